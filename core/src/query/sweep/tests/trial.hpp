// A sweep for the property tests.
#pragma once

#include <gtest/gtest.h>

#include <cmath>

#include <graze/distance.hpp>
#include <graze/sweep.hpp>

#include "core/src/query/intersect/tests/figures.hpp"
#include "core/src/query/sweep/tests/lattice.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze::tests {

inline unsigned seed() { return static_cast<unsigned>(GTEST_FLAG_GET(random_seed)); }

struct Trial {
    Placed a;
    Placed b;
    Motion motion;

    std::optional<Contact> contact(Tuning tuning = {}) const {
        const Shape first = detail::ShapeAccess::prepare(a.geometry, tuning);
        const Shape second = detail::ShapeAccess::prepare(b.geometry, tuning);
        const std::optional<Contact> found = first_contact(first, a.pose, motion, second, b.pose);
        EXPECT_EQ(hits_during(first, a.pose, motion, second, b.pose), found.has_value());
        return found;
    }

    std::optional<Contact> plain_contact() const {
        return first_contact(detail::ShapeAccess::prepare(a.geometry, {.fast_stage = false}), a.pose, motion,
                             detail::ShapeAccess::prepare(b.geometry, {.fast_stage = false}), b.pose);
    }

    Trial swapped() const {
        if (const auto* slide = std::get_if<Slide>(&motion))
            return {b, a, Slide{{-slide->by.x, -slide->by.y}}};
        const auto [about, turn, clockwise] = std::get<Swing>(motion);
        return {b, a, Swing{about, {turn.p, -turn.q}, !clockwise}};
    }

    double angle() const {
        const auto& swing = std::get<Swing>(motion);
        return std::atan2(std::abs(swing.turn.q), swing.turn.p) * (swing.is_clockwise() ? -2 : 2);
    }

    /// `a` at about this time, but exactly on its path if the time is short or the motion a swing.
    Geometry a_at(double time) const {
        if (const auto* slide = std::get_if<Slide>(&motion)) {
            return Collection{{{Collection{{a}}, {{slide->by.x * time, slide->by.y * time}}}}};
        }
        const auto& swing = std::get<Swing>(motion);
        const Turn turn =
            time == 1 ? swing.turn : Turn{std::cos(angle() * time / 2), std::sin(angle() * time / 2)};
        const Placed at_pivot{Collection{{a}}, {{-swing.about.x, -swing.about.y}}};
        return Collection{{{Collection{{at_pivot}}, {swing.about, turn}}}};
    }

    Point velocity(Point point) const {
        if (const auto* slide = std::get_if<Slide>(&motion)) return slide->by;
        const Point about = std::get<Swing>(motion).about;
        return {(about.y - point.y) * angle(), (point.x - about.x) * angle()};
    }
};

inline void expect_a_touch(const Trial& trial, const Contact& contact) {
    ASSERT_TRUE(contact.point && contact.normal);
    EXPECT_LT(distance(trial.a_at(contact.time), {}, trial.b.geometry, trial.b.pose), 1e-8);
    if (contact.time == 0) return;
    EXPECT_LT(distance(*contact.point, trial.a_at(contact.time)), 1e-8);
    EXPECT_LT(distance(*contact.point, {}, trial.b.geometry, trial.b.pose), 1e-8);
    const auto [x, y] = *contact.normal;
    const Point velocity = trial.velocity(*contact.point);
    EXPECT_NEAR(x * x + y * y, 1, 1e-14);
    EXPECT_LT(x * velocity.x + y * velocity.y, 1e-8);
}

inline Geometry with_buffer(Lattice& lattice, const Geometry& core) {
    return buffered(core, std::array{0.5, 1.0, 1.0, 2.0}[lattice.below(4)], lattice.below(2) == 0);
}

inline Trial aimed(Figures& figures, const Geometry& a, const Geometry& b, bool swings) {
    const Placed mover{a, {{-3, figures.between(-1, 1)}, figures.turn()}};
    const Placed target{b, {{0, figures.between(-1, 1)}, figures.turn()}};
    const Point somewhere{figures.between(-2, 0), figures.between(-2, 2)};
    return {mover, target,
            swings ? Motion(Swing{somewhere, figures.turn()}) : Slide{{somewhere.x + 4, somewhere.y}}};
}

}  // namespace graze::tests

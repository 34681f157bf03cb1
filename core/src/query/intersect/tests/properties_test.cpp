// What <graze/hit.hpp> and <graze/distance.hpp> state, on shapes from a lattice so small that they often
// touch.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <graze/graze.hpp>

#include "core/formats/cases/case.hpp"
#include "core/src/query/intersect/open.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {
namespace {

int pick(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

/// The choices behind a shape, which can then be made at any scale.
class Construction {
public:
    Construction() {
        for (double& number : numbers_) number = pick(-3, 3);
    }

    Geometry at_scale(double scale) const {
        return buffer_ > 0 ? buffered(core(scale), buffer_ * scale, is_open_) : core(scale);
    }

    Geometry core(double scale) const {
        const auto point = [&](int i) { return Point{numbers_[i] * scale, numbers_[i + 1] * scale}; };
        const double radius = std::abs(numbers_[2]) * scale;
        const Direction from = Direction::degrees(45 * numbers_[3]);
        const Direction to = Direction::degrees(45 * numbers_[4] + 45);
        switch (kind_) {
            case 0: return point(0);
            case 1: return Segment{point(0), point(2)};
            case 2: return Arc{point(0), radius, from, to};
            case 3:
                return Sector{
                    point(0), radius, from, to, {numbers_[5] > 1, numbers_[6] > 1, numbers_[7] > 1}};
            default: return Polygon{{{point(0), point(2), point(4), point(6), point(8)}}, kind_ == 4};
        }
    }

private:
    int kind_ = pick(0, 5);
    int buffer_ = pick(-2, 2);
    bool is_open_ = pick(0, 1) == 1;
    std::array<double, 10> numbers_{};
};

template <class Property>
void expect_property(const Property& holds) {
    constexpr int pairs_a_run = 10;
    EXPECT_TRUE(rc::check([&] {
        for (int i = 0; i < pairs_a_run; ++i) {
            const Construction a;
            const Construction b;
            RC_ASSERT(holds(a, b, hits(a.at_scale(1), b.at_scale(1))));
        }
    }));
}

TEST(HitProperties, SwappingKeepsTheAnswer) {
    expect_property([](const Construction& a, const Construction& b, bool hit) {
        return hits(b.at_scale(1), a.at_scale(1)) == hit;
    });
}

TEST(HitProperties, ACommonPoseKeepsTheAnswer) {
    expect_property([](const Construction& a, const Construction& b, bool hit) {
        const Pose pose{{pick(-9, 9) * 0.1, pick(-9, 9) * 1e20}, {pick(1, 9) * 0.1, pick(-9, 9) * 0.3}};
        return hits(Collection{{{a.at_scale(1), pose}}}, {}, b.at_scale(1), pose) == hit;
    });
}

TEST(HitProperties, ScalingByAPowerOfTwoKeepsTheAnswer) {
    expect_property([](const Construction& a, const Construction& b, bool hit) {
        const double scale = std::ldexp(1, pick(-1074, 330));
        return hits(a.at_scale(scale), b.at_scale(scale)) == hit;
    });
}

TEST(HitProperties, OpeningNeverMakesAHit) {
    expect_property([](const Construction& a, const Construction& b, bool hit) {
        Geometry opened = a.at_scale(1);
        open_areas(opened);
        return hit || !hits(opened, b.at_scale(1));
    });
}

TEST(HitProperties, TheFastStageChangesNoAnswer) {
    expect_property([](const Construction& a, const Construction& b, bool hit) {
        return hits(detail::ShapeAccess::prepare(a.at_scale(1), {.fast_stage = false}),
                    detail::ShapeAccess::prepare(b.at_scale(1), {.fast_stage = false})) == hit;
    });
}

TEST(HitProperties, WithinAgreesWithTheDistance) {
    expect_property([](const Construction& a, const Construction& b, bool /*hit*/) {
        const Shape first = a.at_scale(1);
        const Shape second = b.at_scale(1);
        const Pose pose{{1.0 * pick(-9, 9), 1.0 * pick(-9, 9)}, {1.0 * pick(1, 3), 1.0 * pick(-3, 3)}};
        const std::optional<double> gap = distance(first, pose, second, {});
        const auto is_within = [&](double limit) { return within(first, pose, second, {}, {limit}); };
        if (!gap) return !is_within(99);
        return is_within(*gap + 1e-12) && is_within(std::max(*gap - 1e-12, 0.0)) == (*gap == 0);
    });
}

TEST(HitProperties, ADiscHitsWhereTheSearchFindsACommonPoint) {
    expect_property([](const Construction& /*a*/, const Construction& b, bool /*hit*/) {
        const Shape disc = Circle{{1.0 * pick(-4, 4), 1.0 * pick(-4, 4)}, 1.0 * pick(1, 3), pick(0, 1) == 1};
        const Shape other = b.core(1);
        if (detail::ShapeAccess::prepared(other).empty()) return true;
        const shape::Part& first = detail::ShapeAccess::prepared(disc).parts().front();
        const shape::Part& second = detail::ShapeAccess::prepared(other).parts().front();
        const Pose none;
        const exact::RelativePose relative(none, none, true);
        exact::PairFrame frame(relative, first.part_frame(), second.part_frame());
        const bool truth = intersect::share_point(frame, first, second);
        return hits(disc, other) == truth && hits(other, disc) == truth;
    });
}

/// A buffered segment along the x axis, as a union without buffers.
Collection spelled_out(double length, double radius, bool open) {
    const Polygon between{{{{0, -radius}, {length, -radius}, {length, radius}, {0, radius}}}, open};
    return {{{Circle{{}, radius, open}, {}}, {Circle{{length, 0}, radius, open}, {}}, {between, {}}}};
}

TEST(HitProperties, ABufferIsTheUnionOfItsPieces) {
    expect_property([](const Construction& /*a*/, const Construction& b, bool /*hit*/) {
        const double length = pick(1, 4);
        const double radius = pick(1, 3);
        const bool open = pick(0, 1) == 1;
        const Collection capsule = spelled_out(length, radius, open);
        const Sector wider{{}, length + radius, {1, 0}, {0, 1}, {.arc = open}};
        const Collection slice{{{capsule, {}}, {capsule, {.turn = {1, 1}}}, {wider, {}}}};

        const Pose pose{{1.0 * pick(-5, 5), 1.0 * pick(-5, 5)}, Turn::degrees(90 * pick(0, 3))};
        const Shape other = b.core(1);
        const auto hit = [&](const Shape& shape) { return hits(shape, pose, other, {}); };
        return hit(Capsule{{}, {length, 0}, radius, open}) == hit(capsule) &&
               hit(buffered(Sector{{}, length, {1, 0}, {0, 1}}, radius, open)) == hit(slice);
    });
}

}  // namespace
}  // namespace graze

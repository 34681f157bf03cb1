#include "bench/suites/pair/curves.hpp"

#include <cmath>
#include <numbers>

#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {
namespace {

using peers::PairCases;
using peers::PairEngine;

constexpr double full_turn = 2 * std::numbers::pi;

/// `count` points at even steps along the arc, which include its ends.
Ring points_along(const Arc& arc, int count) {
    const double from = std::atan2(arc.from.y, arc.from.x);
    const double turned = std::fmod(std::atan2(arc.to.y, arc.to.x) - from + full_turn, full_turn);
    const double step = turned == 0 ? full_turn / count : turned / (count - 1);
    Ring ring;
    for (int i = 0; i < count; ++i) {
        const double angle = from + i * step;
        ring.push_back(
            {arc.center.x + arc.radius * std::cos(angle), arc.center.y + arc.radius * std::sin(angle)});
    }
    return ring;
}

// The centre is a corner only where the sector is clearly less than half a disc.
Ring corners_in(const Sector& sector) {
    const auto& [center, radius, from, to, open] = sector;
    const double sweep = std::atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
    const bool pointed = 0 < sweep && sweep < 0.49 * full_turn;
    Ring ring = points_along({center, radius, from, to}, pointed ? 7 : 8);
    if (pointed) ring.push_back(center);
    return ring;
}

// A small round 8-gon, cut in two, with a half at each end.
Ring corners_round(const Segment& segment) {
    const double heading = std::atan2(segment.b.y - segment.a.y, segment.b.x - segment.a.x);
    constexpr double radius = 0.01;
    Ring ring;
    for (int i = 0; i < 8; ++i) {
        const Point end = i < 4 ? segment.b : segment.a;
        const double angle = heading + (i - 1.5) * full_turn / 8;
        ring.push_back({end.x + radius * std::cos(angle), end.y + radius * std::sin(angle)});
    }
    return ring;
}

class WithOctagons final : public PairEngine {
public:
    WithOctagons(std::unique_ptr<PairEngine> engine, Replaced replaced)
        : engine_(std::move(engine)), replaced_(replaced) {}

    bool accepts(const Geometry& a, const Geometry& b) const override {
        const bool suits = replaced_ == Replaced::curved
                               ? is_curved(a) != is_curved(b)
                               : (is_curved(a) || is_curved(b)) && has_stand_in(a) && has_stand_in(b);
        return suits && engine_->accepts(given(a), given(b));
    }

    void prepare(const PairCases& cases) override {
        PairCases replaced = cases;
        for (Geometry& shape : replaced.pool_a) shape = given(shape);
        for (Geometry& shape : replaced.pool_b) shape = given(shape);
        engine_->prepare(replaced);
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        engine_->test(order, hit);
    }

private:
    static bool has_stand_in(const Geometry& shape) {
        return is_curved(shape) || std::holds_alternative<Point>(shape) ||
               std::holds_alternative<Segment>(shape);
    }

    Geometry given(const Geometry& shape) const {
        return replaced_ == Replaced::both || is_curved(shape) ? octagon_for(shape) : shape;
    }

    std::unique_ptr<PairEngine> engine_;
    Replaced replaced_;
};

class ExactCgal final : public PairEngine {
public:
    bool accepts(const Geometry& a, const Geometry& b) const override { return is_curved(a) || is_curved(b); }

    void prepare(const PairCases& cases) override { cases_ = cases; }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        for (const std::uint32_t i : order) {
            const auto& [a, b, pose_a, pose_b] = cases_.pairs[i];
            hit[i] =
                oracle::ask_cgal(PairCase{{cases_.pool_a[a], pose_a}, {cases_.pool_b[b], pose_b}}).value();
        }
    }

private:
    PairCases cases_;
};

}  // namespace

bool is_curved(const Geometry& shape) {
    return std::holds_alternative<Arc>(shape) || std::holds_alternative<Sector>(shape);
}

Polygon octagon_for(const Geometry& shape) {
    if (const auto* arc = std::get_if<Arc>(&shape)) return {{points_along(*arc, 8)}};
    if (const auto* sector = std::get_if<Sector>(&shape)) return {{corners_in(*sector)}};
    if (const auto* point = std::get_if<Point>(&shape)) return {{corners_round(Segment{*point, *point})}};
    return {{corners_round(std::get<Segment>(shape))}};
}

std::unique_ptr<PairEngine> with_octagons(std::unique_ptr<PairEngine> engine, Replaced replaced) {
    return std::make_unique<WithOctagons>(std::move(engine), replaced);
}

std::unique_ptr<PairEngine> make_exact_cgal() { return std::make_unique<ExactCgal>(); }

}  // namespace graze::bench

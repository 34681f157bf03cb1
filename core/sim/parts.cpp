#include "core/sim/parts.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/sim/plane.hpp"

namespace graze::sim {
namespace {

// In its parent's sizes, a child's size and how far out it sits. Any two figures overlap at that distance.
constexpr double shrinkage = 0.7;
constexpr double stride = 1.2;

/// 36.87 degrees.
constexpr Turn fork{0.9486832980505138, 0.31622776601683794};
constexpr std::array<Turn, 3> thirds{{{1, 0}, {0.5, 0.8660254037844386}, {0.5, -0.8660254037844386}}};

int depth_of(std::uint64_t number) { return static_cast<int>(std::bit_width((number + 2) / 3)); }

/// The bound of a forking part of size 1 with some levels above it. Its centre is on the part's x axis.
struct UnitBound {
    double ahead = 0;
    double radius = 1;
};

UnitBound one_level_taller(UnitBound lower) {
    const Point fork_center = heading(fork) * (stride + shrinkage * lower.ahead);
    UnitBound best{0, infinity};
    for (int step = 0; step <= 64; ++step) {
        const double ahead = fork_center.x * step / 64;
        const double radius =
            std::max(ahead + 1, length(fork_center - Point{ahead, 0}) + shrinkage * lower.radius);
        if (radius < best.radius) best = {ahead, radius};
    }
    return best;
}

const UnitBound& unit_bound_of(int levels) {
    static const auto bounds = [] {
        std::array<UnitBound, 64> table;
        for (std::size_t i = 1; i < table.size(); ++i) table[i] = one_level_taller(table[i - 1]);
        return table;
    }();
    return bounds.at(levels);
}

}  // namespace

Part Part::child(std::uint64_t child_number) const {
    constexpr std::array figures{PartKind::disc, PartKind::pentagon, PartKind::sector};
    const Turn bend =
        number == 0 ? thirds.at(child_number - 1) : Turn{fork.p, child_number % 2 == 0 ? fork.q : -fork.q};
    const Turn outwards = composed(turn, bend);
    return {.at = at + heading(outwards) * (stride * size),
            .turn = outwards,
            .size = shrinkage * size,
            .figure = figures[child_number % 3],
            .depth = depth + 1,
            .number = child_number};
}

Part Part::descendant(std::uint64_t descendant_number) const {
    if (descendant_number == 0) return *this;
    return descendant(descendant_number <= 3 ? 0 : descendant_number / 2 - 1).child(descendant_number);
}

Part Part::moved(Point by) const {
    Part part = *this;
    part.at = at + by;
    return part;
}

Part first_part(BodyKind kind, double radius, Turn turn) {
    const PartKind figure = kind == BodyKind::square     ? PartKind::square
                            : kind == BodyKind::triangle ? PartKind::triangle
                                                         : PartKind::disc;
    return {.turn = normalised(turn), .size = radius, .figure = figure};
}

BoundingCircle bound_of_subtree(const Part& part, std::uint64_t count) {
    if (part.first_child() >= count) return {part.at, part.size};
    const int levels = depth_of(count - 1) - part.depth;
    if (part.number == 0) {
        const UnitBound& arm = unit_bound_of(levels - 1);
        return {part.at, part.size * (stride + shrinkage * (arm.ahead + arm.radius))};
    }
    const UnitBound& unit = unit_bound_of(levels);
    return {part.at + heading(part.turn) * (unit.ahead * part.size), unit.radius * part.size};
}

}  // namespace graze::sim

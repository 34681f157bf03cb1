// An outline is a tree of convex parts, numbered breadth first, and is known by their count alone. A cluster
// has one a generation: three on its first part, and two on every other. The other kinds have only one.
//
// A part follows from its number, and the bound of a subtree from a table, so growth rebuilds nothing.
#pragma once

#include <cstdint>

#include "core/formats/cases/scenario.hpp"
#include "core/sim/figures.hpp"

namespace graze::sim {

struct Part {
    Point at;
    Turn turn;
    double size = 0;
    PartKind figure = PartKind::disc;
    int depth = 0;
    std::uint64_t number = 0;

    [[nodiscard]] std::uint64_t first_child() const { return number == 0 ? 1 : 2 * number + 2; }
    [[nodiscard]] std::uint64_t last_child() const { return 2 * number + 3; }
    [[nodiscard]] Part child(std::uint64_t child_number) const;

    /// Of a first part.
    [[nodiscard]] Part descendant(std::uint64_t descendant_number) const;

    [[nodiscard]] Part moved(Point by) const;
};

Part first_part(BodyKind kind, double radius, Turn turn);

inline std::uint64_t parts_at(BodyKind kind, std::uint64_t generation) {
    return kind == BodyKind::cluster ? generation : 1;
}

struct BoundingCircle {
    Point center;
    double radius = 0;
};

/// Holds the part and all that grows on it, in an outline of `count` parts. It costs O(1).
BoundingCircle bound_of_subtree(const Part& part, std::uint64_t count);

}  // namespace graze::sim

#pragma once

#include <memory>
#include <vector>

#include "core/exact/frame.hpp"
#include "core/shape/primitives.hpp"

namespace graze::shape {

struct Part {
    Primitive primitive;
    std::shared_ptr<const exact::Mount> mount;
    double reach = 0;

    exact::Seat seat() const { return {mount.get(), reach}; }
};

}  // namespace graze::shape

namespace graze::detail {

/// What a Shape holds: the union of its parts, with all nesting flattened.
struct PreparedShape {
    Box box;                   ///< That of the tree's root.
    double radius = 0;         ///< At least the distance of any point from the origin.
    std::uint32_t pieces = 0;  ///< Edges and other primitives: a guide to the cost of a test.
    std::vector<shape::Part> parts;
    shape::BoxTree
        tree;          ///< One part a leaf, in the shape's coordinates. It has no root if there are no parts.
    double reach = 0;  ///< The greatest of the parts'.
    bool fast_stage = true;
    Geometry source;  ///< What it was made from, for a recording.

    bool empty() const { return parts.empty(); }
};

}  // namespace graze::detail

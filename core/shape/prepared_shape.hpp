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
    std::vector<shape::Part> parts;
    shape::BoxTree
        tree;          ///< One part a leaf, in the shape's coordinates. It has no root if there are no parts.
    double reach = 0;  ///< The greatest of the parts'.
    bool fast_stage = true;

    bool empty() const { return parts.empty(); }
};

}  // namespace graze::detail

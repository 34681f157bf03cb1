#pragma once

#include "core/src/shape/prepared_shape.hpp"

namespace graze::gap {

shape::ConvexCore make_convex_core(const detail::PreparedShape& shape);

inline const shape::ConvexCore& convex_core_of(const detail::PreparedShape& shape) {
    return shape.part_list().convex_core.get([&] { return make_convex_core(shape); });
}

}  // namespace graze::gap

#pragma once

#include <memory>

#include <graze/shape.hpp>

#include "core/src/base/tuning.hpp"
#include "core/src/shape/prepared_shape.hpp"

namespace graze::detail {

/// The way into a Shape for the rest of the library.
struct ShapeAccess {
    static const PreparedShape& prepared(const Shape& shape) { return *shape.prepared_; }

    /// Throws InvalidInput. It packs small shapes only under the default tuning.
    static Shape prepare(const Geometry& geometry, Tuning tuning);
};

}  // namespace graze::detail

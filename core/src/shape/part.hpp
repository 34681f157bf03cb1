#pragma once

#include <memory>
#include <optional>

#include "core/src/base/arena.hpp"
#include "core/src/base/lazy.hpp"
#include "core/src/filter/form.hpp"
#include "core/src/predicates/pair_frame.hpp"
#include "core/src/shape/offset.hpp"
#include "core/src/shape/primitives.hpp"

namespace graze::shape {

struct Regularized;

/// It does not own the arrays of its primitive and its forms. Whoever made it keeps them, mostly in an Arena.
struct Part {
    Primitive primitive;
    filter::Form form;  ///< NoForm with a buffer.
    std::shared_ptr<const exact::PartTransform> transform;
    double reach = 0;                      ///< With the offset, like every box and radius of a whole shape.
    std::shared_ptr<const Offset> offset;  ///< Null without a buffer. With one, the primitive is closed.
    std::uint32_t member = 0;              ///< As in FeatureId.
    const filter::Form* core_form = nullptr;  ///< With a buffer, that of the primitive.
    Lazy<Regularized> regularized;
    Lazy<Regularized> merged;

    double approx_offset() const { return offset ? offset->approx : 0; }
    exact::PartFrame part_frame() const { return {transform.get(), reach}; }
};

/// What regularized.hpp has found out about a part.
struct Regularized {
    bool is_itself = false;
    std::optional<Part> other;
    Arena arena;
};

}  // namespace graze::shape

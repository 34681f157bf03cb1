#pragma once

#include "core/src/shape/packed.hpp"

namespace graze::prepare {

/// A closed box as a shape for `shapes_hit`, which becomes another box without allocating.
class BoxShape {
public:
    /// For a valid box. It is good until the next call, which costs next to nothing for the same box.
    const detail::PreparedShape& of(const Box& box, bool fast_stage) {
        if (shape_.empty() || box != shape_.box || fast_stage != shape_.fast_stage) become(box, fast_stage);
        return shape_;
    }

private:
    void become(const Box& box, bool fast_stage);

    shape::PackedRing<4> shape_;
};

}  // namespace graze::prepare

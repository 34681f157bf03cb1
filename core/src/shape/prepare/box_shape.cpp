#include "core/src/shape/prepare/box_shape.hpp"

#include <algorithm>

#include "core/src/shape/prepare/convex_form.hpp"
#include "core/src/shape/prepare/convex_winding.hpp"
#include "core/src/shape/prepare/measures.hpp"

namespace graze::prepare {

void BoxShape::become(const Box& box, bool fast_stage) {
    shape_.corners = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    shape_.pieces = 4;
    if (box.min.x == box.max.x || box.min.y == box.max.y) {
        shape_.corners[1] = box.max;
        shape_.pieces = box.min == box.max ? 1 : 2;
    }
    const std::span<const Point> corners = corners_of(shape_);
    const exact::Sign winding = convex_winding(corners);
    shape_.ring.winding = static_cast<signed char>(winding);
    shape_.box = box;
    shape_.radius = shape_.reach = reach_of(box);
    shape_.fast_stage = fast_stage;
    shape_.form =
        fast_stage ? hull_form({corners, winding, box}, shape_.reach, &shape_.block) : filter::Form{};
    shape_.unpacked = {};
}

}  // namespace graze::prepare

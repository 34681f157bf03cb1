// Which children of a node a figure may come near, in floats.
//
// In units of 2⁻²⁴ of the extent: a box's centre and corners are within 1.5 sizes of its anchor, so rounding
// it moves a corner by less than 6, and carrying it into the other frame by 12 more. The placement adds 1. A
// test then sums at most four products whose sizes add up to less than 5 extents, each after five roundings
// at most, which is 25. Two boxes thus need 50, and the other figures, which are rounded once, less.
#if defined(GRAZE_FILTER_BOXES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_BOXES_INL
#undef GRAZE_FILTER_BOXES_INL
#else
#define GRAZE_FILTER_BOXES_INL
#endif

#include "core/src/base/counts.hpp"
#include "core/src/filter/bounds-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

using Node = OrientedTree::Node;

/// 128 of those units.
HWY_INLINE float box_margin(const Placement& at) { return static_cast<float>(at.extent * 0x1p-17); }

/// Whether a child is a node that is smaller than the margin, as beside a distant corner. Floats cull nothing
/// within it, so the exact test, whose slack goes by each box, is the faster.
HWY_INLINE bool is_too_fine(const Node& node, std::size_t child, float margin) {
    return !OrientedTree::is_leaf(node.links[child]) && node.along[child] + node.across[child] < margin;
}

/// The boxes of a node from number `first` on, grown by a margin.
struct BoxLanes {
    Xy<Lanes<float>> center;
    Xy<Lanes<float>> axis;
    Xy<Lanes<float>> half;

    HWY_INLINE BoxLanes(const Node& node, std::size_t first, float margin)
        : center(load(node.center_x, node.center_y, first)),
          axis(load(node.axis_x, node.axis_y, first)),
          half(load(node.along, node.across, first) + all(Xy<float>{margin, margin})) {}

    /// The centres, from a point, in each box's own coordinates.
    HWY_INLINE Xy<Lanes<float>> seen_from(Xy<float> point) const {
        return seen_along(center - all(point), axis);
    }
};

/// `figure.clear_of(BoxLanes)` tells which boxes it surely misses.
template <class AnyForm>
HWY_INLINE Bits children_near(const Node& node, const AnyForm& figure, float margin) {
    exact::count(&exact::Counts::boxes, node.children);
    Bits clear = 0;
    for (std::size_t i = 0; i < fanout; i += width<float>)
        clear |= figure.clear_of(BoxLanes(node, i, margin)) << i;
    return first_bits(node.children) & ~clear;
}

HWY_INLINE bool is_clear_of(const OrientedBox& box, Xy<float> point, float margin) {
    exact::count(&exact::Counts::boxes);
    const Xy<float> seen = seen_along(point - xy(box.center), xy(box.axis));
    return greater(magnitude(seen.x) - box.along, magnitude(seen.y) - box.across) > margin;
}

struct NearBox {
    OrientedBox box;

    /// Looks for a gap along the axes of each.
    HWY_INLINE Bits clear_of(const BoxLanes& boxes) const {
        const Xy<Lanes<float>> half = all(Xy<float>{box.along, box.across});
        const Xy<Lanes<float>> between = boxes.center - all(xy(box.center));
        const Xy<Lanes<float>> turn = seen_along(boxes.axis, all(xy(box.axis)));
        const Xy<Lanes<float>> lean{magnitude(turn.x), magnitude(turn.y)};
        return gap(seen_along(between, boxes.axis), boxes.half, half, lean) |
               gap(seen_along(between, all(xy(box.axis))), half, boxes.half, lean);
    }

private:
    static HWY_INLINE Bits gap(Xy<Lanes<float>> between, Xy<Lanes<float>> own, Xy<Lanes<float>> other,
                               Xy<Lanes<float>> lean) {
        const Lanes<float> along =
            magnitude(between.x) - mul_add(other.x, lean.x, mul_add(other.y, lean.y, own.x));
        const Lanes<float> across =
            magnitude(between.y) - mul_add(other.x, lean.y, mul_add(other.y, lean.x, own.y));
        return greater(along, across) > all(0.0F);
    }
};

/// How far a stretch with this middle and half-length stays from zero.
HWY_INLINE Lanes<float> shortfall(Lanes<float> middle, Lanes<float> half) {
    return greater(magnitude(middle) - half, all(0.0F));
}

struct NearDisc {
    Xy<float> center;
    float radius;

    HWY_INLINE Bits clear_of(const BoxLanes& boxes) const {
        const Xy<Lanes<float>> seen = boxes.seen_from(center);
        const Xy<Lanes<float>> nearest{shortfall(seen.x, boxes.half.x), shortfall(seen.y, boxes.half.y)};
        return dot(nearest, nearest) > all(radius * radius);
    }
};

/// A long box may reach both the circle and the arc's side of the chord, yet not the arc. So each is first
/// cut down to the stretch that reaches past the chord.
///
/// A box's margin does not move that cut, so the chord needs one of its own. In the box's coordinates, a
/// point (x, y) of the arc has slope·x ≥ the true chord − sideways. The floats are off by less than 50 units
/// in that, so with the chord a margin back, the dividend is below slope·x by 78. A slope is at most 1, so
/// the cut is below x by as much, and the quotient is at most 2⁸².
struct NearArc {
    Xy<float> center;
    float radius;
    Xy<float> middle;
    float chord;  ///< Less `box_margin`.

    HWY_INLINE Bits clear_of(const BoxLanes& boxes) const {
        const Xy<Lanes<float>> seen = boxes.seen_from(center);
        const Xy<Lanes<float>> outward = seen_along(all(middle), boxes.axis);
        const Lanes<float> sideways = mul_add(outward.y, seen.y, magnitude(outward.y) * boxes.half.y);
        // Lengthwise, positive is outward. A slope this small moves nothing by a unit, and spares a 0 / 0.
        const Lanes<float> slope = greater(magnitude(outward.x), all(0x1p-30F));
        const Lanes<float> lengthwise = signed_by(seen.x, outward.x);
        const Lanes<float> high = lengthwise + boxes.half.x;
        const Lanes<float> low = greater(lengthwise - boxes.half.x, (all(chord) - sideways) / slope);

        const Xy<Lanes<float>> nearest{greater(greater(low, -high), all(0.0F)),
                                       shortfall(seen.y, boxes.half.y)};
        const Xy<Lanes<float>> farthest{greater(-low, high), magnitude(seen.y) + boxes.half.y};
        const Lanes<float> rim = all(radius * radius);
        return (low > high) | (dot(nearest, nearest) > rim) | (dot(farthest, farthest) < rim);
    }
};

/// Carries boxes from the frame of the second form into that of the first.
class BoxCarrier {
public:
    HWY_INLINE explicit BoxCarrier(const Placement& at)
        : rotor_(floats(xy(at.rotor))), shift_(floats(xy(at.shift))) {}

    HWY_INLINE NearBox operator()(const OrientedBox& box) const {
        const Xy<float> center = turned(xy(box.center), rotor_) + shift_;
        const Xy<float> axis = turned(xy(box.axis), rotor_);
        return {{{center.x, center.y}, {axis.x, axis.y}, box.along, box.across}};
    }

private:
    Xy<float> rotor_;
    Xy<float> shift_;
};

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

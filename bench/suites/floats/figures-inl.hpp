// Points, discs, segments, arcs and sectors against each other, and against edges and boxes.
#if defined(GRAZE_FLOATS_FIGURES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FLOATS_FIGURES_INL
#undef GRAZE_FLOATS_FIGURES_INL
#else
#define GRAZE_FLOATS_FIGURES_INL
#endif

#include "bench/suites/floats/arithmetic-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::bench::floats::HWY_NAMESPACE {

/// A point this near a point or a curve is on it.
inline constexpr float skin = 1e-4F;

HWY_INLINE Point moved(const Point& /*point*/, const Transform& by) { return {by.at}; }
HWY_INLINE Disc moved(const Disc& disc, const Transform& by) { return {by.at, disc.radius}; }

HWY_INLINE Arc moved(const Arc& arc, const Transform& by) {
    return {moved(arc.center, by), arc.radius, turned(arc.middle, by.axis), arc.cos_half, arc.sin_half};
}

HWY_INLINE Sector moved(const Sector& sector, const Transform& by) { return {moved(sector.arc, by)}; }

HWY_INLINE Disc disc_of(const Point& point) { return {point.at, skin}; }

/// From the centre to an end. `side` is 1 or −1.
HWY_INLINE Segment spoke_of(const Arc& arc, float side) {
    return {arc.center, turned(arc.middle, {arc.cos_half, side * arc.sin_half}) * arc.radius};
}

// Some point of each.
HWY_INLINE Vec point_of(const Disc& disc) { return disc.center; }
HWY_INLINE Vec point_of(const Segment& segment) { return segment.start; }
HWY_INLINE Vec point_of(const Arc& arc) { return arc.center + arc.middle * arc.radius; }
HWY_INLINE Vec point_of(const Sector& sector) { return sector.arc.center; }

/// Whether the direction from the centre is within the arc's angle. Signed squares spare a root.
HWY_INLINE auto spans(const Arc& arc, const auto& offset) {
    const auto along = dot(offset, arc.middle);
    return along * magnitude(along) >= arc.cos_half * magnitude(arc.cos_half) * squared(offset);
}

HWY_INLINE auto holds(const Sector& sector, const auto& point) {
    const Arc& arc = sector.arc;
    return (squared(point - arc.center) <= arc.radius * arc.radius) & spans(arc, point - arc.center);
}

// Against one edge, or eight.

template <class T>
HWY_INLINE auto meets(const Disc& disc, const Edge<T>& edge) {
    return squared(offset_from(edge, disc.center)) <= disc.radius * disc.radius;
}

template <class T>
HWY_INLINE auto meets(const Segment& segment, const Edge<T>& edge) {
    const Xy<T> offset = edge.start - segment.start;
    const T across = cross(segment.along, edge.along);
    const T edge_start = cross(segment.along, offset);
    const T segment_start = cross(offset, edge.along);
    return most(edge_start * (edge_start + across), segment_start * (segment_start - across)) <= 0;
}

// The roots are kept times the edge's squared length, which spares a division.
template <class T>
HWY_INLINE auto meets(const Arc& arc, const Edge<T>& edge) {
    const Xy<T> offset = edge.start - arc.center;
    const T scale = squared(edge.along);
    const T nearest = -dot(offset, edge.along);
    const T discriminant = nearest * nearest - scale * (squared(offset) - arc.radius * arc.radius);
    const T reach = root(discriminant);
    const T spare = (dot(offset, arc.middle) - arc.radius * arc.cos_half) * scale;
    const T slope = dot(edge.along, arc.middle);
    const T entry = nearest - reach;
    const T exit = nearest + reach;
    return (discriminant > 0) & (most(least(least(entry, scale - entry), spare + entry * slope),
                                      least(least(exit, scale - exit), spare + exit * slope)) >= 0);
}

template <class T>
HWY_INLINE auto meets(const Sector& sector, const Edge<T>& edge) {
    return holds(sector, edge.start) | meets(sector.arc, edge) | meets(spoke_of(sector.arc, 1), edge) |
           meets(spoke_of(sector.arc, -1), edge);
}

// Against eight boxes. They may pass a box that is apart.

HWY_INLINE Mask may_meet(const Disc& disc, const OrientedBox<Lanes>& boxes) {
    const Xy<Lanes> gap = distances_in(boxes, disc.center) - boxes.half;
    return squared(Xy<Lanes>{most(gap.x, Lanes{}), most(gap.y, Lanes{})}) <= disc.radius * disc.radius;
}

HWY_INLINE Mask may_meet(const Segment& segment, const OrientedBox<Lanes>& boxes) {
    const Vec half = segment.along * 0.5F;
    const Vec middle = segment.start + half;
    const Xy<Lanes> size = magnitudes(turned_back(half, boxes.axis));
    const Xy<Lanes> gap = distances_in(boxes, middle) - boxes.half - size;
    const Lanes across = magnitude(cross(boxes.center - middle, half));
    return (most(gap.x, gap.y) <= 0) & (across <= boxes.half.x * size.y + boxes.half.y * size.x);
}

HWY_INLINE Mask may_meet(const Arc& arc, const OrientedBox<Lanes>& boxes) {
    const Xy<Lanes> farthest = distances_in(boxes, arc.center) + boxes.half;
    const Lanes highest = dot(boxes.center - arc.center, arc.middle) +
                          spread(boxes.half, turned_back(boxes.axis, arc.middle)).x;
    return may_meet(Disc{arc.center, arc.radius}, boxes) & (squared(farthest) >= arc.radius * arc.radius) &
           (highest >= arc.radius * arc.cos_half);
}

HWY_INLINE Mask may_meet(const Sector& sector, const OrientedBox<Lanes>& boxes) {
    const Arc& arc = sector.arc;
    const Mask in_disc = may_meet(Disc{arc.center, arc.radius}, boxes);
    return (in_disc & spans(arc, boxes.center - arc.center)) | may_meet(spoke_of(arc, 1), boxes) |
           may_meet(spoke_of(arc, -1), boxes) | may_meet(arc, boxes);
}

// Against each other. The first comes no later in `Shape` than the second.

HWY_INLINE bool hits(const Disc& a, const Disc& b) {
    return squared(a.center - b.center) <= (a.radius + b.radius) * (a.radius + b.radius);
}

HWY_INLINE bool hits(const Disc& disc, const Segment& segment) { return meets(disc, segment); }

HWY_INLINE bool hits(const Disc& disc, const Arc& arc) {
    const Vec offset = disc.center - arc.center;
    const Vec nearer_end = spoke_of(arc, cross(arc.middle, offset) > 0 ? 1 : -1).along;
    return (spans(arc, offset) & (magnitude(root(squared(offset)) - arc.radius) <= disc.radius)) |
           (squared(offset - nearer_end) <= disc.radius * disc.radius);
}

HWY_INLINE bool hits(const Point& point, const Sector& sector) { return holds(sector, point.at); }

HWY_INLINE bool hits(const Disc& disc, const Sector& sector) {
    return holds(sector, disc.center) || hits(disc, sector.arc) || meets(disc, spoke_of(sector.arc, 1)) ||
           meets(disc, spoke_of(sector.arc, -1));
}

HWY_INLINE bool hits(const Segment& a, const Segment& b) { return meets(b, a); }
HWY_INLINE bool hits(const Segment& segment, const Arc& arc) { return meets(arc, segment); }
HWY_INLINE bool hits(const Segment& segment, const Sector& sector) { return meets(sector, segment); }

// The crossings are kept times the squared distance of the centres.
HWY_INLINE bool hits(const Arc& a, const Arc& b) {
    const Vec between = b.center - a.center;
    const float scale = squared(between);
    const float along = (scale + a.radius * a.radius - b.radius * b.radius) / 2;
    const float discriminant = scale * a.radius * a.radius - along * along;
    const float across = root(discriminant);
    const float on_a = along * dot(between, a.middle) - scale * a.radius * a.cos_half;
    const float on_b = (along - scale) * dot(between, b.middle) - scale * b.radius * b.cos_half;
    const float off_a = across * cross(between, a.middle);
    const float off_b = across * cross(between, b.middle);
    return least(discriminant, most(least(on_a + off_a, on_b + off_b), least(on_a - off_a, on_b - off_b))) >
           0;
}

HWY_INLINE bool hits(const Arc& arc, const Sector& sector) {
    const bool crosses_spoke = meets(arc, spoke_of(sector.arc, 1)) | meets(arc, spoke_of(sector.arc, -1));
    const bool meets_rest = holds(sector, point_of(arc)) | static_cast<int>(hits(arc, sector.arc));
    return crosses_spoke | meets_rest;
}

HWY_INLINE bool hits(const Sector& a, const Sector& b) {
    return hits(a.arc, b) ||
           (meets(b, spoke_of(a.arc, 1)) | meets(b, spoke_of(a.arc, -1)) | holds(a, b.arc.center));
}

HWY_INLINE bool hits(const Point& a, const Point& b) { return squared(a.at - b.at) <= skin * skin; }
HWY_INLINE bool hits(const Point& point, const Disc& disc) { return hits(Disc{point.at, 0}, disc); }
HWY_INLINE bool hits(const Point& point, const Segment& segment) { return hits(disc_of(point), segment); }

HWY_INLINE bool hits(const Point& point, const Arc& arc) {
    const Vec offset = point.at - arc.center;
    return spans(arc, offset) &
           (magnitude(squared(offset) - arc.radius * arc.radius) <= 2 * skin * arc.radius);
}

}  // namespace graze::bench::floats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

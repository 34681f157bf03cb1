// Rays and boxes among still bodies.
#if defined(GRAZE_FLOATS_QUERIES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FLOATS_QUERIES_INL
#undef GRAZE_FLOATS_QUERIES_INL
#else
#define GRAZE_FLOATS_QUERIES_INL
#endif

#include "bench/suites/floats/convex-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::bench::floats::HWY_NAMESPACE {

/// A ray's way through the cells, along one axis.
struct CellWalk {
    int cell;
    int step;
    float time_a_cell;
    float exit;
};

HWY_INLINE CellWalk walk_of(const StillBodies& bodies, float offset, float by) {
    const int cell = bodies.cell_at(offset);
    const float time_a_cell = 1 / (magnitude(by) * bodies.scale + 1e-30F);
    const float behind = offset * bodies.scale - cell;
    return {cell, by > 0 ? 1 : -1, time_a_cell, (by > 0 ? 1 - behind : behind) * time_a_cell};
}

HWY_INLINE Times times_below(const Convex& convex, const Segment& ray) {
    return times_below(convex, heights(convex, ray.start), ray.along);
}

/// The ray starts in the field.
HWY_INLINE RayHit first_hit(const StillBodies& bodies, const Segment& ray) {
    CellWalk x = walk_of(bodies, ray.start.x - bodies.origin.x, ray.along.x);
    CellWalk y = walk_of(bodies, ray.start.y - bodies.origin.y, ray.along.y);
    RayHit first;
    while (least(x.cell, y.cell) >= 0 && most(x.cell, y.cell) < bodies.side) {
        for (const std::uint32_t body : bodies.listed(y.cell, x.cell)) {
            const Times times = times_below(bodies.polygons[body], ray);
            const float entry = -least(-times.entry);
            if (entry >= least(least(times.exit), first.time)) continue;
            const int lane = std::countr_zero(bits(times.entry == entry));
            const Vec edge = lane_of(bodies.polygons[body].edges.along, lane);
            first = {body, entry, Vec{edge.y, -edge.x} * (1 / root(squared(edge)))};
        }
        if (first.time <= least(x.exit, y.exit)) break;
        const bool goes_in_x = x.exit < y.exit;
        x.cell += goes_in_x ? x.step : 0;
        x.exit += goes_in_x ? x.time_a_cell : 0;
        y.cell += goes_in_x ? 0 : y.step;
        y.exit += goes_in_x ? 0 : y.time_a_cell;
    }
    return first;
}

/// For a box that overlaps the polygon's.
HWY_INLINE bool hits(const Bounds& box, const Convex& convex) {
    const Xy<Lanes> size = magnitudes(convex.edges.along);
    const Vec half = (box.max - box.min) * 0.5F;
    return !any(heights(convex, box.min + half) > half.x * size.y + half.y * size.x);
}

/// A body counts in the cell that holds the lower corner of what its box and this one share.
HWY_INLINE std::size_t query(const StillBodies& bodies, const Bounds& box, std::uint32_t* found) {
    const Vec low = box.min - bodies.origin;
    const Vec high = box.max - bodies.origin;
    std::size_t count = 0;
    for (int row = bodies.cell_at(low.y); row <= bodies.cell_at(high.y); ++row) {
        for (int column = bodies.cell_at(low.x); column <= bodies.cell_at(high.x); ++column) {
            for (const std::uint32_t body : bodies.listed(row, column)) {
                const Vec own = bodies.boxes[body].min - bodies.origin;
                found[count] = body;
                count += bodies.boxes[body].overlaps(box) & (bodies.cell_at(most(own.x, low.x)) == column) &
                         (bodies.cell_at(most(own.y, low.y)) == row);
            }
        }
    }
    std::size_t kept = 0;
    for (const std::uint32_t body : std::span(found, count)) {
        found[kept] = body;
        kept += hits(box, bodies.polygons[body]) ? 1 : 0;
    }
    return kept;
}

}  // namespace graze::bench::floats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#include "oracle/engines/peers/geos_shapes.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>

#include "core/src/base/overloaded.hpp"
#include "oracle/engines/peers/tree_tests.hpp"

namespace graze::peers::geos {
namespace {

struct Session {
    GEOSContextHandle_t handle = GEOS_init_r();
    std::string last_error;
    std::vector<double> coordinates;  ///< Kept, so that only GEOS allocates.

    Session() {
        const auto keep = [](const char* message, void* text) { *static_cast<std::string*>(text) = message; };
        GEOSContext_setErrorMessageHandler_r(handle, keep, &last_error);
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() { GEOS_finish_r(handle); }
};

thread_local Session session;

[[noreturn]] void fail() { throw std::runtime_error("GEOS failed: " + session.last_error); }

bool truth_of(char answer) {
    if (answer == 2) fail();
    return answer == 1;
}

Owned own(GEOSGeometry* geometry) {
    if (geometry == nullptr) fail();
    return Owned(geometry);
}

/// The first point is repeated until there are `count`.
GEOSCoordSequence* sequence_of(std::span<const Point> points, std::size_t count,
                               const RoundedTransform& transform) {
    std::vector<double>& xy = session.coordinates;
    if (xy.size() < 2 * count) xy.resize(2 * count);
    for (std::size_t i = 0; i < count; ++i) {
        const Point moved = transform(points[i < points.size() ? i : 0]);
        xy[2 * i] = moved.x;
        xy[2 * i + 1] = moved.y;
    }
    return GEOSCoordSeq_copyFromBuffer_r(context(), xy.data(), count, 0, 0);
}

Owned line_of(std::span<const Point> points, const RoundedTransform& transform) {
    return own(GEOSGeom_createLineString_r(context(), sequence_of(points, points.size(), transform)));
}

// GEOS takes no ring that is not closed, or that has under four points.
GEOSGeometry* ring_of(const Ring& ring, const RoundedTransform& transform) {
    const std::size_t count = std::max<std::size_t>(4, ring.size() + (ring.front() != ring.back()));
    return own(GEOSGeom_createLinearRing_r(context(), sequence_of(ring, count, transform))).release();
}

Owned polygon_of(const Polygon& polygon, const RoundedTransform& transform) {
    if (polygon.open) return nullptr;
    GEOSGeometry* shell = nullptr;
    std::vector<GEOSGeometry*> holes;
    for (const Ring& ring : polygon.rings) {
        if (!ring.empty()) (shell == nullptr ? shell : holes.emplace_back()) = ring_of(ring, transform);
    }
    if (shell == nullptr) return own(GEOSGeom_createEmptyPolygon_r(context()));
    return own(GEOSGeom_createPolygon_r(context(), shell, holes.data(), holes.size()));
}

// Only a collection of one kind gets an index when it is prepared.
int narrowest_type(const std::vector<Owned>& members) {
    const auto all_are = [&](int type) {
        return std::ranges::all_of(
            members, [&](const Owned& member) { return GEOSGeomTypeId_r(context(), member.get()) == type; });
    };
    if (all_are(GEOS_POLYGON)) return GEOS_MULTIPOLYGON;
    if (all_are(GEOS_LINESTRING)) return GEOS_MULTILINESTRING;
    return all_are(GEOS_POINT) ? GEOS_MULTIPOINT : GEOS_GEOMETRYCOLLECTION;
}

Owned collection_of(const Collection& collection, const RoundedTransform& transform) {
    std::vector<Owned> members;
    for (const auto& [geometry, pose] : collection.members) {
        if (!members.emplace_back(build(geometry, transform.after(RoundedTransform::of(pose)))))
            return nullptr;
    }
    const int type = narrowest_type(members);
    std::vector<GEOSGeometry*> given(members.size());
    std::ranges::transform(members, given.begin(), &Owned::release);
    return own(GEOSGeom_createCollection_r(context(), type, given.data(), given.size()));
}

int side(Point a, Point b, Point c) {
    return GEOSOrientationIndex_r(context(), a.x, a.y, b.x, b.y, c.x, c.y);
}

}  // namespace

GEOSContextHandle_t context() { return session.handle; }

Owned build(const Geometry& geometry, const RoundedTransform& transform) {
    const Overloaded build_kind{
        [&](const Point& point) {
            const Point moved = transform(point);
            return own(GEOSGeom_createPointFromXY_r(context(), moved.x, moved.y));
        },
        [&](const Segment& segment) {
            return line_of({{segment.a, segment.b}}, transform);
        },
        [&](const Chain& chain) { return line_of(chain.points, transform); },
        [&](const Polygon& polygon) { return polygon_of(polygon, transform); },
        [&](const Collection& collection) { return collection_of(collection, transform); },
        [](const auto& /*curved*/) { return Owned(); },
    };
    return std::visit(build_kind, geometry);
}

Prepared prepare(const GEOSGeometry& geometry) {
    Prepared prepared(GEOSPrepare_r(context(), &geometry));
    if (!prepared) fail();
    return prepared;
}

// The index for points is built by the second test of one.
void build_indexes(const GEOSPreparedGeometry& prepared, const GEOSGeometry& geometry) {
    Point low;
    Point high;
    if (GEOSisEmpty_r(context(), &geometry) != 0) return;
    GEOSGeom_getXMin_r(context(), &geometry, &low.x);
    GEOSGeom_getYMin_r(context(), &geometry, &low.y);
    GEOSGeom_getXMax_r(context(), &geometry, &high.x);
    GEOSGeom_getYMax_r(context(), &geometry, &high.y);
    const Point outside{low.x - 1, low.y - 1};
    for (const Geometry& probe : {Geometry(low), Geometry(high), Geometry(Segment{outside, high})}) {
        hits(prepared, *build(probe, {}));
    }
    within(prepared, *build(outside, {}), 2);
}

std::optional<EdgeTree> tree_if_large(const Geometry& geometry) {
    constexpr std::size_t few_edges = 8;
    std::optional<EdgeTree> tree = EdgeTree::of(geometry);
    if (tree && tree->edges() <= few_edges) tree.reset();
    return tree;
}

bool hits(const EdgeTree& a, const RoundedTransform& transform, const EdgeTree& b) {
    return TreeTests<side>::hits(a, transform, b);
}

bool hits(const GEOSPreparedGeometry& prepared, const GEOSGeometry& other) {
    return truth_of(GEOSPreparedIntersects_r(context(), &prepared, &other));
}

bool within(const GEOSPreparedGeometry& prepared, const GEOSGeometry& other, double distance) {
    return truth_of(GEOSPreparedDistanceWithin_r(context(), &prepared, &other, distance));
}

}  // namespace graze::peers::geos

// GEOS prepares one side only and has no poses, so each test builds the other side in the prepared one's
// frame.
#include "oracle/peers/adapter.hpp"
#include "oracle/peers/geos_shapes.hpp"

namespace graze::peers {
namespace {

struct Straight {
    Geometry plain;
    geos::Owned built;
    geos::Prepared prepared;
};

struct Disc {
    Straight center;
    double radius;
};

// GEOS builds each of its indexes when a test first needs it, and that for points on the second.
void build_indexes(const GEOSPreparedGeometry& prepared, const GEOSGeometry& built) {
    Point low;
    Point high;
    if (GEOSisEmpty_r(geos::context(), &built) != 0) return;
    GEOSGeom_getXMin_r(geos::context(), &built, &low.x);
    GEOSGeom_getYMin_r(geos::context(), &built, &low.y);
    GEOSGeom_getXMax_r(geos::context(), &built, &high.x);
    GEOSGeom_getYMax_r(geos::context(), &built, &high.y);
    const Point outside{low.x - 1, low.y - 1};
    for (const Geometry& probe : {Geometry(low), Geometry(high), Geometry(Segment{outside, high})}) {
        geos::hits(prepared, *geos::build(probe, {}));
    }
    geos::within(prepared, *geos::build(outside, {}), 2);
}

std::optional<Straight> straight_of(const Geometry& geometry) {
    geos::Owned built = geos::build(geometry, {});
    if (!built) return std::nullopt;
    geos::Prepared prepared = geos::prepare(*built);
    build_indexes(*prepared, *built);
    return Straight{geometry, std::move(built), std::move(prepared)};
}

struct Geos {
    using Shape = std::variant<Straight, Disc>;

    static std::optional<Shape> shape_of(const Geometry& geometry) {
        const auto* disc = std::get_if<Circle>(&geometry);
        if (disc != nullptr && !disc->open) return Disc{*straight_of(disc->center), disc->radius};
        return straight_of(geometry);
    }

    static Motion place_of(const Motion& motion) { return motion; }

    static bool hits(const Straight& a, const Motion& place_a, const Straight& b, const Motion& place_b) {
        return geos::hits(*b.prepared, *geos::build(a.plain, place_a.seen_from(place_b)));
    }

    static bool hits(const Disc& a, const Motion& place_a, const Straight& b, const Motion& place_b) {
        return geos::within(*b.prepared, *geos::build(a.center.plain, place_a.seen_from(place_b)), a.radius);
    }

    static bool hits(const Disc& a, const Motion& place_a, const Disc& b, const Motion& place_b) {
        const geos::Owned center = geos::build(a.center.plain, place_a.seen_from(place_b));
        return geos::within(*b.center.prepared, *center, a.radius + b.radius);
    }
};

}  // namespace

std::unique_ptr<PairEngine> make_geos() { return std::make_unique<Adapter<Geos>>(); }

}  // namespace graze::peers

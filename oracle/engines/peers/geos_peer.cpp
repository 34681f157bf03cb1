// GEOS prepares one side only and has no poses, so each test builds the other side in the prepared one's
// frame. In a benchmark, two large shapes keep edge trees instead.
#include "oracle/engines/peers/adapter.hpp"
#include "oracle/engines/peers/geos_shapes.hpp"

namespace graze::peers {
namespace {

struct LinearShape {
    Geometry plain;
    geos::Owned built;
    geos::Prepared prepared;
    std::optional<EdgeTree> tree;
};

struct Disc {
    LinearShape center;
    double radius;
};

std::optional<LinearShape> linear_of(const Geometry& geometry) {
    geos::Owned built = geos::build(geometry, {});
    if (!built) return std::nullopt;
    geos::Prepared prepared = geos::prepare(*built);
    geos::build_indexes(*prepared, *built);
    return LinearShape{geometry, std::move(built), std::move(prepared)};
}

template <bool keeps_trees>
struct Geos {
    using Shape = std::variant<LinearShape, Disc>;

    static std::optional<Shape> shape_of(const Geometry& geometry) {
        const auto* disc = std::get_if<Circle>(&geometry);
        if (disc != nullptr && !disc->open) return Disc{*linear_of(disc->center), disc->radius};
        std::optional<LinearShape> linear = linear_of(geometry);
        if (keeps_trees && linear) linear->tree = geos::tree_if_large(geometry);
        return linear;
    }

    static RoundedTransform place_of(const RoundedTransform& transform) { return transform; }

    static bool hits(const LinearShape& a, const RoundedTransform& place_a, const LinearShape& b,
                     const RoundedTransform& place_b) {
        const RoundedTransform transform = place_a.seen_from(place_b);
        if (a.tree && b.tree) return geos::hits(*a.tree, transform, *b.tree);
        return geos::hits(*b.prepared, *geos::build(a.plain, transform));
    }

    static bool hits(const Disc& a, const RoundedTransform& place_a, const LinearShape& b,
                     const RoundedTransform& place_b) {
        return geos::within(*b.prepared, *geos::build(a.center.plain, place_a.seen_from(place_b)), a.radius);
    }

    static bool hits(const Disc& a, const RoundedTransform& place_a, const Disc& b,
                     const RoundedTransform& place_b) {
        const geos::Owned center = geos::build(a.center.plain, place_a.seen_from(place_b));
        return geos::within(*b.center.prepared, *center, a.radius + b.radius);
    }
};

bool is_valid_for_geos(const Geometry& geometry) {
    const geos::Owned built = geos::build(geometry, {});
    return built && GEOSisValid_r(geos::context(), built.get()) == 1;
}

}  // namespace

Peer geos_peer() {
    const oracle::Traits traits =
        basic_traits | oracle::polygons | oracle::Traits{oracle::Trait::chain, oracle::Trait::collection};
    return {.name = "geos",
            .about =
                "GEOS's prepared intersects, or distance for a disc. It has no poses, so each test builds "
                "the simpler shape in the frame of the prepared one. Two shapes of over 8 edges descend "
                "kept edge trees instead, with GEOS's orientation predicate at the leaves",
            .build = installed_library(std::string("GEOS ") + GEOSversion(), GRAZE_GEOS_ASSERTIONS),
            .make = make_engine<Geos<true>>,
            .subject = PeerSubject{.name = "geos",
                                   .make = make_engine<Geos<false>>,
                                   .traits = traits,
                                   .is_valid = is_valid_for_geos}};
}

}  // namespace graze::peers

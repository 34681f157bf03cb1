// GEOS prepares one side only and has no poses, so each test builds the other side in the prepared one's
// frame. In a benchmark, two large shapes keep edge trees instead.
#include "oracle/engines/peers/adapter.hpp"
#include "oracle/engines/peers/geos_shapes.hpp"

namespace graze::peers {
namespace {

struct Straight {
    Geometry plain;
    geos::Owned built;
    geos::Prepared prepared;
    std::optional<EdgeTree> tree;
};

struct Disc {
    Straight center;
    double radius;
};

std::optional<Straight> straight_of(const Geometry& geometry) {
    geos::Owned built = geos::build(geometry, {});
    if (!built) return std::nullopt;
    geos::Prepared prepared = geos::prepare(*built);
    geos::build_indexes(*prepared, *built);
    return Straight{geometry, std::move(built), std::move(prepared)};
}

template <bool keeps_trees>
struct Geos {
    using Shape = std::variant<Straight, Disc>;

    static std::optional<Shape> shape_of(const Geometry& geometry) {
        const auto* disc = std::get_if<Circle>(&geometry);
        if (disc != nullptr && !disc->open) return Disc{*straight_of(disc->center), disc->radius};
        std::optional<Straight> straight = straight_of(geometry);
        if (keeps_trees && straight) straight->tree = geos::tree_if_large(geometry);
        return straight;
    }

    static Motion place_of(const Motion& motion) { return motion; }

    static bool hits(const Straight& a, const Motion& place_a, const Straight& b, const Motion& place_b) {
        const Motion motion = place_a.seen_from(place_b);
        if (a.tree && b.tree) return geos::hits(*a.tree, motion, *b.tree);
        return geos::hits(*b.prepared, *geos::build(a.plain, motion));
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

std::unique_ptr<PairEngine> make_geos() { return std::make_unique<Adapter<Geos<true>>>(); }
std::unique_ptr<PairEngine> make_geos_subject() { return std::make_unique<Adapter<Geos<false>>>(); }

}  // namespace graze::peers

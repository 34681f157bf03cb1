#include "oracle/engines/peers/peer.hpp"

#include <array>

namespace graze::peers {

std::optional<bool> ask(PairEngine& engine, const PairCase& pair) {
    if (!engine.accepts(pair.a.geometry, pair.b.geometry)) return std::nullopt;
    engine.prepare({{pair.a.geometry}, {pair.b.geometry}, {{0, 0, pair.a.pose, pair.b.pose}}});
    std::array<char, 1> hit{};
    engine.test(std::array<std::uint32_t, 1>{0}, hit);
    return hit[0] != 0;
}

std::span<const Peer> available() {
    static constexpr std::array peers{
#ifdef GRAZE_HAS_BOX2D
        Peer{"box2d",
             "Box2D's b2Collide functions, TestPoint and RayCast: float32, convex, up to 8 corners. Its "
             "polygons have a skin of 0.01, so by design it calls some near misses hits",
             make_box2d},
#endif
#ifdef GRAZE_HAS_CHIPMUNK
        Peer{"chipmunk",
             "Chipmunk's cpCollide and its point and segment queries: doubles, convex. Only one shape's "
             "cached coordinates are updated, into the other's frame",
             make_chipmunk},
#endif
#ifdef GRAZE_HAS_GEOS
        Peer{"geos",
             "GEOS's prepared intersects, or distance for a disc. It has no poses, so each test builds the "
             "simpler "
             "shape in the frame of the prepared one. Two shapes of over 8 edges descend kept edge trees "
             "instead, with GEOS's orientation predicate at the leaves",
             make_geos},
#endif
        Peer{"boost",
             "Boost.Geometry's intersects on doubles, or comparable_distance for a disc. Each test composes "
             "the two "
             "poses. A polygon keeps an edge tree, with Boost's side test at the leaves",
             make_boost},
        Peer{"cgal",
             "CGAL's filtered predicates (Epick), or squared_distance for a disc. Each test composes the two "
             "poses "
             "in doubles. A polygon of over 16 edges keeps an edge tree, with CGAL's orientation predicate "
             "at the leaves",
             make_cgal},
    };
    return peers;
}

}  // namespace graze::peers

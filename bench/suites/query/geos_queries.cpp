#include <array>

#include "bench/suites/query/posed_rings.hpp"
#include "oracle/engines/peers/geos_shapes.hpp"

namespace graze::bench {
namespace {

namespace geos = peers::geos;

class GeosQueries {
public:
    explicit GeosQueries(const QueryCases& cases) : posed_(cases), bodies_(cases.bodies.size()) {
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            const auto& [shape, pose] = cases.bodies[i];
            bodies_[i] = {geos::build(cases.pool[shape], peers::RoundedTransform::of(pose)), cases.box_of(i)};
            GEOSSTRtree_insert_r(context_, tree_.get(), bodies_[i].polygon.get(), &bodies_[i]);
        }
        ask(Box{{0, 0}, {1, 1}});  // The first query builds the tree.
    }

    FirstBody ask(const QueryRay& ray) const {
        return posed_.first_on(ray, [&](Point from, Point to, const auto& visit) {
            const geos::Owned piece(GEOSGeom_createLineString_r(context_, sequence_of(std::array{from, to})));
            each_near(*piece, visit);
        });
    }

    /// GEOS has a test of its own for a rectangle, which preparing would not speed up.
    BodySet ask(const Box& box) const {
        const std::array ring{box.min, Point{box.max.x, box.min.y}, box.max, Point{box.min.x, box.max.y},
                              box.min};
        const geos::Owned rectangle(GEOSGeom_createPolygon_r(
            context_, GEOSGeom_createLinearRing_r(context_, sequence_of(ring)), nullptr, 0));
        BodySet set;
        each_near(*rectangle, [&](std::size_t body) {
            if (holds_bounds(box, bodies_[body].bounds) ||
                GEOSIntersects_r(context_, rectangle.get(), bodies_[body].polygon.get()) == 1)
                set.add(body);
        });
        return set;
    }

private:
    struct Indexed {
        geos::Owned polygon;
        Box bounds;
    };

    struct TreeDestroyer {
        void operator()(GEOSSTRtree* tree) const { GEOSSTRtree_destroy_r(geos::context(), tree); }
    };

    GEOSCoordSequence* sequence_of(std::span<const Point> points) const {
        return GEOSCoordSeq_copyFromBuffer_r(context_, &points.front().x, points.size(), 0, 0);
    }

    template <class Visit>
    void each_near(const GEOSGeometry& geometry, const Visit& visit) const {
        auto with_item = [&](void* item) { visit(static_cast<const Indexed*>(item) - bodies_.data()); };
        const auto callback = [](void* item, void* call) {
            (*static_cast<decltype(with_item)*>(call))(item);
        };
        GEOSSTRtree_query_r(context_, tree_.get(), &geometry, callback, &with_item);
    }

    GEOSContextHandle_t context_ = geos::context();
    PosedRings posed_;
    std::vector<Indexed> bodies_;
    std::unique_ptr<GEOSSTRtree, TreeDestroyer> tree_{GEOSSTRtree_create_r(context_, 10)};
};

}  // namespace

void add_geos_queries(QueryEngines& engines) {
    engines.add<GeosQueries>(
        {"geos", Role::peer,
         "GEOS's STR tree, and Intersects with a rectangle. It has no rays, so it finds the "
         "bodies near one piece at a time, and plain code clips the ray"});
}

}  // namespace graze::bench

#include <graze/world.hpp>

#include "bench/suites/query/engine.hpp"

namespace graze::bench {
namespace {

class GrazeQueries {
public:
    explicit GrazeQueries(const QueryCases& cases) {
        const std::vector<Shape> shapes(cases.pool.begin(), cases.pool.end());
        for (std::size_t i = 0; i < cases.bodies.size(); ++i)
            world_.set_value(world_.add_static(shapes[cases.bodies[i].shape], cases.bodies[i].pose), i);
        world_.query_box({}, found_);  // The first query builds the index.
    }

    FirstBody ask(const QueryRay& ray) const {
        const std::optional<CastHit> hit = world_.cast(point_, {ray.from}, Slide{ray.by});
        if (!hit) return {};
        return {static_cast<std::size_t>(world_.value(hit->body)), hit->contact.time, *hit->contact.normal};
    }

    BodySet ask(const Box& box) {
        world_.query_box(box, found_);
        BodySet set;
        for (const BodyId body : found_) set.add(world_.value(body));
        return set;
    }

private:
    World world_;
    Shape point_ = Point{};
    std::vector<BodyId> found_;
};

}  // namespace

QueryEngines query_engines() {
    QueryEngines engines;
    engines.add<GrazeQueries>({"graze", Role::graze, "World::cast of a Point, and World::query_box"});
    add_boost_queries(engines);
    add_float_queries(engines);
#ifdef GRAZE_HAS_BOX2D
    add_box2d_queries(engines);
#endif
#ifdef GRAZE_HAS_CHIPMUNK
    add_chipmunk_queries(engines);
#endif
#ifdef GRAZE_HAS_GEOS
    add_geos_queries(engines);
#endif
    return engines;
}

}  // namespace graze::bench

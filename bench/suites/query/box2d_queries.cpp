#include <box2d/b2_dynamic_tree.h>

#include "bench/suites/query/engine.hpp"
#include "oracle/engines/peers/box2d_shapes.hpp"

namespace graze::bench {
namespace {

namespace box2d = peers::box2d;

class Box2dQueries {
public:
    explicit Box2dQueries(const QueryCases& cases) : bodies_(cases.bodies.size()) {
        for (const Geometry& shape : cases.pool) {
            pool_.push_back(box2d::polygon_of(std::get<Polygon>(shape)).value());
            pool_.back().m_radius = 0;
        }
        for (std::size_t i = 0; i < bodies_.size(); ++i) {
            const auto& [shape, pose] = cases.bodies[i];
            bodies_[i] = {&pool_[shape], box2d::transform_of(peers::RoundedTransform::of(pose))};
            // The tree adds this margin again, which still bodies do not need.
            const b2Vec2 margin{b2_aabbExtension, b2_aabbExtension};
            const b2AABB bounds = bounds_of(cases.box_of(i));
            tree_.CreateProxy({bounds.lowerBound + margin, bounds.upperBound - margin}, &bodies_[i]);
        }
    }

    FirstBody ask(const QueryRay& ray) const {
        struct Callback {
            const Box2dQueries& index;
            FirstBody first;

            /// Returns how much of the ray is left.
            float RayCastCallback(const b2RayCastInput& input, int32 proxy) {
                const Indexed& body = index.body_of(proxy);
                b2RayCastOutput output;
                if (!body.polygon->b2PolygonShape::RayCast(&output, input, body.place, 0))
                    return input.maxFraction;
                first = {index.number_of(body), output.fraction, {output.normal.x, output.normal.y}};
                return output.fraction;
            }
        } callback{*this};
        tree_.RayCast(&callback, {box2d::vector_of(ray.from), box2d::vector_of(ray.at(1)), 1});
        return callback.first;
    }

    BodySet ask(const Box& box) const {
        struct Callback {
            const Box2dQueries& index;
            b2AABB bounds;
            b2PolygonShape rectangle;
            BodySet set;

            bool QueryCallback(int32 proxy) {
                const Indexed& body = index.body_of(proxy);
                if (bounds.Contains(index.tree_.GetFatAABB(proxy)) ||
                    box2d::hits(rectangle, {bounds.GetCenter(), unturned()}, *body.polygon, body.place))
                    set.add(index.number_of(body));
                return true;
            }
        } callback{*this, bounds_of(box)};
        callback.rectangle.SetAsBox(callback.bounds.GetExtents().x, callback.bounds.GetExtents().y);
        callback.rectangle.m_radius = 0;
        tree_.Query(&callback, callback.bounds);
        return callback.set;
    }

private:
    struct Indexed {
        const b2PolygonShape* polygon = nullptr;
        b2Transform place;
    };

    static b2Rot unturned() { return box2d::transform_of({}).q; }
    static b2AABB bounds_of(const Box& box) { return {box2d::vector_of(box.min), box2d::vector_of(box.max)}; }
    const Indexed& body_of(int32 proxy) const { return *static_cast<Indexed*>(tree_.GetUserData(proxy)); }
    std::size_t number_of(const Indexed& body) const { return &body - bodies_.data(); }

    std::vector<b2PolygonShape> pool_;
    std::vector<Indexed> bodies_;
    b2DynamicTree tree_;
};

}  // namespace

void add_box2d_queries(QueryEngines& engines) {
    engines.add<Box2dQueries>(
        {"box2d", Role::peer,
         "Box2D's dynamic tree with tight boxes, and RayCast or b2CollidePolygons, in float32 "
         "and with no skin"});
}

}  // namespace graze::bench

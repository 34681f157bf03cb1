#include <variant>

#include "bench/suites/frame/narrowphase.hpp"
#include "bench/suites/shapes/bounds.hpp"
#include "core/src/base/overloaded.hpp"
#include "oracle/engines/peers/box2d_shapes.hpp"

namespace graze::bench {
namespace {

namespace box2d = peers::box2d;

using Box2dShape = std::variant<b2CircleShape, b2EdgeShape, b2PolygonShape>;

std::optional<Box2dShape> shape_of(const Geometry& geometry) {
    using Result = std::optional<Box2dShape>;
    const Overloaded convert{
        [](const Point& point) -> Result { return box2d::circle_of(box2d::vector_of(point), 0); },
        [](const Segment& segment) -> Result { return box2d::edge_of(segment); },
        [](const Circle& disc) -> Result {
            if (disc.open) return std::nullopt;
            return box2d::circle_of(box2d::vector_of(disc.center), static_cast<float>(disc.radius));
        },
        [](const Polygon& polygon) -> Result { return box2d::polygon_of(polygon); },
        [](const auto& /*other*/) -> Result { return std::nullopt; },
    };
    return std::visit(convert, geometry);
}

class Box2dNarrowphase final : public Narrowphase {
    // Products of two coordinates must fit a float.
    bool accepts(const Geometry& shape, double reach) const override {
        return reach < 1e18 && shape_of(shape);
    }

    void prepare(std::span<const Geometry> shapes) override {
        shapes_.clear();
        for (const Geometry& shape : shapes) shapes_.push_back(shape_of(shape).value_or(Box2dShape()));
    }

    Box place(Index body, std::size_t shape, const Pose& pose) override {
        const b2Transform transform = box2d::transform_of(RoundedTransform::of(pose));
        entry_for(body, bodies_) = {transform, &shapes_[shape]};
        b2AABB box;
        std::visit([&](const auto& kind) { kind.ComputeAABB(&box, transform, 0); }, shapes_[shape]);
        return {{box.lowerBound.x, box.lowerBound.y}, {box.upperBound.x, box.upperBound.y}};
    }

    bool hit(Index a, Index b) override {
        const b2Transform& place_a = bodies_[a].transform;
        const b2Transform& place_b = bodies_[b].transform;
        const auto in_either_order = [&](const auto& first, const auto& second) {
            if constexpr (requires { box2d::hits(first, place_a, second, place_b); }) {
                return box2d::hits(first, place_a, second, place_b);
            } else {
                return box2d::hits(second, place_b, first, place_a);
            }
        };
        return std::visit(in_either_order, *bodies_[a].shape, *bodies_[b].shape);
    }

    struct Posed {
        b2Transform transform;
        const Box2dShape* shape;
    };

    std::vector<Box2dShape> shapes_;
    std::vector<Posed> bodies_;
};

}  // namespace

std::unique_ptr<Narrowphase> make_box2d_narrowphase() { return std::make_unique<Box2dNarrowphase>(); }

}  // namespace graze::bench

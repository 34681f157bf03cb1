#include "oracle/engines/peers/box2d_impact.hpp"

#include <cmath>
#include <vector>

#include <box2d/b2_time_of_impact.h>

#include "core/src/base/overloaded.hpp"
#include "oracle/engines/peers/box2d_shapes.hpp"

namespace graze::peers {
namespace {

/// Box2D's manual asks for a world of under 2 km, which no motion need do more than cross.
constexpr double farthest = 4000;

/// A convex hull with a rounded skin, which is all that Box2D's time of impact knows of a shape.
struct Core {
    std::vector<b2Vec2> corners;
    float radius = 0;

    b2DistanceProxy proxy() const {
        b2DistanceProxy result;
        result.Set(corners.data(), static_cast<int32>(corners.size()), radius);
        return result;
    }
};

std::optional<Core> core_of(const Geometry& geometry) {
    using Result = std::optional<Core>;
    const Overloaded convert{
        [](const Point& point) -> Result { return Core{{box2d::vector_of(point)}}; },
        [](const Circle& disc) -> Result {
            if (disc.open) return std::nullopt;
            return Core{{box2d::vector_of(disc.center)}, static_cast<float>(disc.radius)};
        },
        [](const Segment& segment) -> Result {
            const std::optional<b2EdgeShape> edge = box2d::edge_of(segment);
            return edge ? Result({{edge->m_vertex1, edge->m_vertex2}, edge->m_radius}) : std::nullopt;
        },
        [](const Polygon& polygon) -> Result {
            const std::optional<b2PolygonShape> hull = box2d::polygon_of(polygon);
            if (!hull) return std::nullopt;
            return Core{{hull->m_vertices, hull->m_vertices + hull->m_count}, hull->m_radius};
        },
        [](const auto& /*other*/) -> Result { return std::nullopt; },
    };
    return std::visit(convert, geometry);
}

/// Box2D turns a body about its centre of mass, so that is put at `center`.
b2Sweep at_rest(const Pose& pose, Point center) {
    const RoundedTransform place = RoundedTransform::of(pose);
    const auto angle = static_cast<float>(std::atan2(place.sin, place.cos));
    const b2Vec2 there = box2d::vector_of(center);
    return {box2d::vector_of(RoundedTransform{center}.seen_from(place).at), there, there, angle, angle, 0};
}

b2Sweep moving(const Pose& pose, const Slide& slide) {
    b2Sweep sweep = at_rest(pose, pose.at);
    sweep.c += box2d::vector_of(slide.by);
    return sweep;
}

b2Sweep moving(const Pose& pose, const Swing& swing) {
    b2Sweep sweep = at_rest(pose, swing.about);
    sweep.a += static_cast<float>((swing.is_clockwise() ? -2 : 2) *
                                  std::atan2(std::abs(swing.turn.q), swing.turn.p));
    return sweep;
}

bool stays_near(const SweepCase& sweep) {
    const auto* slide = std::get_if<Slide>(&sweep.motion);
    const auto [x, y] = slide != nullptr ? slide->by : std::get<Swing>(sweep.motion).about;
    return std::abs(x) <= farthest && std::abs(y) <= farthest;
}

}  // namespace

std::optional<SweepAnswer> box2d_impact(const SweepCase& sweep) {
    const std::optional<Core> a = core_of(sweep.a.geometry);
    const std::optional<Core> b = core_of(sweep.b.geometry);
    if (!a || !b || !stays_near(sweep)) return std::nullopt;
    const b2TOIInput input{
        a->proxy(), b->proxy(),
        std::visit([&](const auto& how) { return moving(sweep.a.pose, how); }, sweep.motion),
        at_rest(sweep.b.pose, sweep.b.pose.at), 1};
    b2TOIOutput output{};
    b2TimeOfImpact(&output, &input);
    const bool hit = output.state == b2TOIOutput::e_touching || output.state == b2TOIOutput::e_overlapped;
    return hit ? SweepAnswer{true, output.t} : SweepAnswer{};
}

}  // namespace graze::peers

#include "core/src/query/contact/doubled_edge.hpp"

#include <limits>
#include <optional>
#include <stdexcept>

#include "core/src/query/contact/convolution.hpp"
#include "core/src/query/contact/piece.hpp"
#include "core/src/query/intersect/part_pair.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze::contact {
namespace {

/// Looks for a point on the edges of one part that lies in another, by exact tests of shorter and shorter
/// pieces.
class EdgeBisection {
public:
    EdgeBisection(const Operand& own, const shape::Part& part, const Operand& other,
                  const shape::Part& other_part)
        : own_(own),
          part_(part),
          other_part_(other_part),
          relative_(own.pose, other.pose, own.shape->fast_stage) {}

    /// As if the first part were of `b`.
    std::optional<Separation> find(const shape::PreparedPolygon& polygon) const {
        const std::span<const std::uint32_t> starts = polygon.ring_starts;
        for (std::uint32_t i = 0; i + 1 < polygon.points.size(); ++i) {
            const Segment edge{polygon.points[i], polygon.points[i + 1]};
            if (!std::ranges::binary_search(starts, i + 1) && meets(edge, part_.transform))
                return touch_on(edge, i);
        }
        return std::nullopt;
    }

private:
    bool meets(const Segment& piece, std::shared_ptr<const exact::PartTransform> transform) const {
        const shape::Part part{.primitive = piece.a == piece.b ? shape::Primitive(piece.a) : piece,
                               .transform = std::move(transform),
                               .reach = 4 * part_.reach};
        return intersect::PartPair(*own_.shape->kernels, relative_, part, other_part_).closures_hit();
    }

    Separation touch_on(const Segment& edge, std::uint32_t index) const {
        const Vec way = exact::vec<double>(edge.b) - exact::vec<double>(edge.a);
        // Rounded by its coordinates, a piece of a short edge could pass what the edge meets.
        const auto from_start = std::make_shared<const exact::PartTransform>(
            nested(part_.transform ? *part_.transform : exact::PartTransform{}, {.at = edge.a}));
        double share = 0;
        for (int halvings = 1; halvings <= 52; ++halvings) {
            const double middle = share + std::ldexp(1.0, -halvings);
            if (!meets({{}, point(way * middle)}, from_start)) share = middle;
        }
        const exact::ApproxPose outer = exact::approx_pose(own_.pose);
        const exact::ApproxPose pose = part_.transform ? compose(outer, part_.transform->approx) : outer;
        const Point place = point(pose.carry(exact::vec<double>(edge.a) + way * share));
        const Vec normal = turned(way == Vec{} ? Vec{0, 1} : exact::unit_vector({-way.y, way.x}), pose.rotor);
        return {0, {normal.x, normal.y}, {place, place, {other_part_.member}, feature_of(part_, index)}};
    }

    const Operand& own_;
    const shape::Part& part_;
    const shape::Part& other_part_;
    exact::RelativePose relative_;
};

/// The piece of a shape's boundary on which a point lies, or all but does. The point and the shape are
/// rounded from numbers of up to `magnitude`.
std::optional<FeatureId> feature_at(Point place, double magnitude, const Operand& shape) {
    const Shape dot = Point{};
    const Operand probe{&detail::ShapeAccess::prepared(dot), {place}};
    const LocalFrame frame(probe, {&shape, 1}, magnitude);
    StepBudget budget = StepBudget::unlimited();
    const Convolution convolution{frame, probe, {&shape, 1}, budget, Closure::every_edge};
    RecycledVector<Curve> curves;
    const double least = frame.scale().shrunk(8 * std::numeric_limits<double>::denorm_min());
    convolution.find_within(std::max(frame.size() * 0x1p-30, least), curves);
    if (curves.empty()) return std::nullopt;
    const Curve& nearest = *std::ranges::min_element(curves, {}, [](const Curve& curve) {
        return std::pair(length(curve.at(nearest_point(curve, {}))), curve.order());
    });
    return convolution.points_at(nearest, {}, {}).feature_b;
}

double magnitude_of(const Operand& operand) {
    return operand.shape->reach + exact::taxicab(exact::vec<double>(operand.pose.at));
}

std::optional<Separation> on_edges_of(const Operand& own, const Operand& other) {
    for (const shape::Part& part : own.shape->parts()) {
        const auto* polygon = std::get_if<shape::PreparedPolygon>(&part.primitive);
        if (polygon == nullptr || !polygon->open) continue;
        for (const shape::Part& other_part : other.shape->parts()) {
            const EdgeBisection bisection(own, part, other, other_part);
            std::optional<Separation> found = bisection.find(*polygon);
            if (!found) continue;
            PointPair& points = found->points;
            const double magnitude = magnitude_of(own) + magnitude_of(other);
            points.feature_a = feature_at(points.on_a, magnitude, other).value_or(points.feature_a);
            return found;
        }
    }
    return std::nullopt;
}

}  // namespace

Separation touch_on_doubled_edge(const Operand& a, Obstacles obstacles) {
    for (const Operand& b : obstacles) {
        if (const std::optional<Separation> found = on_edges_of(b, a)) return *found;
        if (std::optional<Separation> found = on_edges_of(a, b)) {
            std::swap(found->points.feature_a, found->points.feature_b);
            return *found;
        }
    }
    throw std::logic_error("graze found no nearest points");
}

}  // namespace graze::contact

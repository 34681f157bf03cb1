#include "core/src/query/sweep/sweep_query.hpp"

namespace graze::sweep {
namespace {

using exact::Transform;

Vec<Real> way_along(Point from, Point to) { return vec<Real>(to) - vec<Real>(from); }

Transform<Real> transform_of(PartOperand operand, Point origin) {
    Transform<Real> posed = exact::rotation<Real>(operand.pose->turn);
    posed.shift = way_along(origin, operand.pose->at) * posed.scale;
    const auto& inner = operand.part->transform;
    return inner ? compose(posed, exact::converted<Real>(inner->exact)) : posed;
}

Real weight_of(const Feature& feature) {
    return feature.kind == Feature::Kind::tip ? root(squared_length(vec<Real>(feature.direction())))
                                              : Real(1.0);
}

}  // namespace

const std::array<Transform<Real>, 2>& SweepQuery::transforms() const {
    if (!transforms_) {
        transforms_ = std::make_unique<const std::array<Transform<Real>, 2>>(
            std::array{transform_of(operands[0], origin), transform_of(operands[1], origin)});
    }
    return *transforms_;
}

Vec<Real> exact_slide(const RelativeMotion& motion) {
    return way_along(motion.way_of_a.a, motion.way_of_a.b) - way_along(motion.way_of_b.a, motion.way_of_b.b);
}

std::array<RealConverter, 2> RealConverter::of(const SweepQuery& query,
                                               const std::array<Feature, 2>& features) {
    const auto& [a, b] = query.transforms();
    const Real weight_a = weight_of(features[0]);
    const Real weight_b = weight_of(features[1]);
    return {RealConverter(a, weight_a, b.scale * weight_b), RealConverter(b, weight_b, a.scale * weight_a)};
}

Vec<Real> RealConverter::input_point(Point point) const {
    return turned(vec<Real>(point), magnified_.rotor) + magnified_.shift;
}

Vec<Real> RealConverter::tip(const Feature& feature) const {
    const Vec<Real> outwards = vec<Real>(feature.direction()) * Real(feature.arc->source.radius);
    return input_point(feature.a) * weight_ + turned(outwards, magnified_.rotor);
}

Vec<Real> RealConverter::heading(Direction source, Vec<double> /*unit*/) const {
    return turned(vec<Real>(source), own_.rotor);
}

LineFeature<Real> RealConverter::edge(const Feature& feature, bool with_length) const {
    const Vec<Real> way = way_along(feature.a, feature.b);
    const Real squared = squared_length(way);
    return {input_point(feature.a), turned(way, own_.rotor), squared * own_.scale * magnified_.scale,
            with_length ? root(squared) * own_.scale : Real()};
}

LineFeature<Real> RealConverter::spoke(const Feature& feature) const {
    const Real size = root(squared_length(vec<Real>(feature.direction()))) * own_.scale;
    return {input_point(feature.a), heading(feature.direction(), {}),
            length(feature.arc->source.radius) * size, size};
}

}  // namespace graze::sweep

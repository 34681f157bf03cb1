#include "core/src/query/sweep/encounter.hpp"

namespace graze::sweep {
namespace {

using exact::Transform;

Vec<Real> exactly(Direction direction) { return {Real(direction.x), Real(direction.y)}; }
Vec<Real> way_along(Point from, Point to) { return vec<Real>(to) - vec<Real>(from); }

Transform<Real> transform_of(Party party, Point origin) {
    Transform<Real> posed = exact::rotation<Real>(party.pose->turn);
    posed.shift = way_along(origin, party.pose->at) * posed.scale;
    if (!party.part->mount) return posed;
    const auto& [rotor, shift, scale] = party.part->mount->exact;
    return compose(posed, {{Real(rotor.x), Real(rotor.y)}, {Real(shift.x), Real(shift.y)}, Real(scale)});
}

Real weight_of(const Feature& feature) {
    return feature.kind == Feature::Kind::tip ? root(squared_length(exactly(feature.direction())))
                                              : Real(1.0);
}

}  // namespace

const std::array<Transform<Real>, 2>& Encounter::transforms() const {
    if (!transforms_) {
        transforms_ = std::make_unique<const std::array<Transform<Real>, 2>>(
            std::array{transform_of(parties[0], origin), transform_of(parties[1], origin)});
    }
    return *transforms_;
}

Vec<Real> exact_slide(const Course& course) {
    return way_along(course.way_of_a.a, course.way_of_a.b) - way_along(course.way_of_b.a, course.way_of_b.b);
}

std::array<RealLens, 2> RealLens::of(const Encounter& encounter, const std::array<Feature, 2>& features) {
    const auto& [a, b] = encounter.transforms();
    const Real weight_a = weight_of(features[0]);
    const Real weight_b = weight_of(features[1]);
    return {RealLens(a, weight_a, b.scale * weight_b), RealLens(b, weight_b, a.scale * weight_a)};
}

Vec<Real> RealLens::site(Point point) const {
    return turned(vec<Real>(point), magnified_.rotor) + magnified_.shift;
}

Vec<Real> RealLens::tip(const Feature& feature) const {
    const Vec<Real> outwards = exactly(feature.direction()) * Real(feature.arc->source.radius);
    return site(feature.a) * weight_ + turned(outwards, magnified_.rotor);
}

Vec<Real> RealLens::heading(Direction source, Vec<double> /*unit*/) const {
    return turned(exactly(source), own_.rotor);
}

Straight<Real> RealLens::edge(const Feature& feature, bool with_length) const {
    const Vec<Real> way = way_along(feature.a, feature.b);
    const Real squared = squared_length(way);
    return {site(feature.a), turned(way, own_.rotor), squared * own_.scale * magnified_.scale,
            with_length ? root(squared) * own_.scale : Real()};
}

Straight<Real> RealLens::spoke(const Feature& feature) const {
    const Real size = root(squared_length(exactly(feature.direction()))) * own_.scale;
    return {site(feature.a), heading(feature.direction(), {}), length(feature.arc->source.radius) * size,
            size};
}

}  // namespace graze::sweep

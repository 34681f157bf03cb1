#include "core/tools/answer/answer_pair.hpp"

#include <graze/contact.hpp>
#include <graze/distance.hpp>
#include <graze/hit.hpp>

#include "core/src/base/stage_counts.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "core/tools/answer/answer.hpp"

namespace graze {
namespace {

std::array<Point, 2> points_of(const PointPair& pair) { return {pair.on_a, pair.on_b}; }
std::array<FeatureId, 2> features_of(const PointPair& pair) { return {pair.feature_a, pair.feature_b}; }

}  // namespace

PreparedPair::PreparedPair(const PairCase& pair, Tuning tuning)
    : pair_(pair),
      tuning_(tuning),
      a_(detail::ShapeAccess::prepare(pair.a.geometry, tuning)),
      b_(detail::ShapeAccess::prepare(pair.b.geometry, tuning)) {}

bool PreparedPair::hit() const {
    return pair_.within ? within(a_, pair_.a.pose, b_, pair_.b.pose, *pair_.within)
                        : hits(a_, pair_.a.pose, b_, pair_.b.pose);
}

Distance PreparedPair::distance() const { return graze::distance(a_, pair_.a.pose, b_, pair_.b.pose); }

ContactAnswer PreparedPair::contact() const {
    if (!hit()) return contact_of_miss();
    if (!pair_.within) return contact_of_hit();
    const PairCase with_buffer{kept_clear(pair_.a, *pair_.within), closed(pair_.b)};
    return PreparedPair(with_buffer, tuning_).contact_of_hit();
}

ContactAnswer PreparedPair::contact_of_miss() const {
    // There is none for an empty shape, nor for shapes that overlap, which miss a strict clearance of 0.
    const std::optional<Separation> gap = separation(a_, pair_.a.pose, b_, pair_.b.pose);
    if (!gap) return {.distance = distance()};
    return {.distance = distance(),
            .normal = gap->normal,
            .points = points_of(gap->points),
            .features = features_of(gap->points)};
}

ContactAnswer PreparedPair::contact_of_hit() const {
    const Penetration overlap = penetration(a_, pair_.a.pose, b_, pair_.b.pose).value();
    ContactAnswer result{.depth = overlap.depth,
                         .normal = overlap.normal,
                         .points = points_of(overlap.points),
                         .features = features_of(overlap.points),
                         .free = free_position(a_, pair_.a.pose, b_, pair_.b.pose)};
    if (const auto& end = overlap.other_end)
        result.other_end = ContactAnswer::End{points_of(end->points), end->depth, features_of(end->points)};
    return result;
}

Stage deciding_stage(const PairCase& pair) {
    const PreparedPair prepared(pair, {});
    const exact::StageCounts before = exact::stage_counts;
    static_cast<void>(prepared.hit());
    if (exact::stage_counts.exact != before.exact) return Stage::exact;
    return exact::stage_counts.bounded != before.bounded ? Stage::bounded : Stage::fast;
}

}  // namespace graze

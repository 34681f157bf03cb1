#include "core/src/query/sweep/shortcut.hpp"

#include <bit>

namespace graze::sweep {
namespace {

using filter::FilterResult;

/// The answer if the parts miss at the start. It holds for open parts too: one that crosses the other goes on
/// inside, and where they touch at the start and do not part, a pair is listed that meets at once.
GRAZE_FLATTEN Shortcut cross_polylines(const SweepQuery& query) {
    const std::optional<Polylines> lines = whole_polylines(query);
    if (!lines || intersect::may_have_spikes(*query.operands[0].part) ||
        intersect::may_have_spikes(*query.operands[1].part))
        return {};
    CandidateEvents candidates(query, *lines, 1, CandidateEvents::Use::lone_crossing);
    if (!candidates.is_complete()) return {};
    if (candidates.listed().empty()) return {{FilterResult::miss}};

    CandidateEvents::Key first = CandidateEvents::none;
    CandidateEvents::Key second = CandidateEvents::none;
    for (const CandidateEvents::Key key : candidates.listed()) {
        second = std::min(second, std::max(first, key));
        first = std::min(first, key);
    }
    const FeaturePair pair = candidates.pair(first);
    Shortcut found{plain_crossing(query, pair.features(query), pair.before), pair};
    if (second != CandidateEvents::none && candidates.earliest(second) <= found.outcome.time + 2 * tolerance)
        found.outcome = {};
    return found;
}

Shortcut cross_polylines(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b) {
    if (a.shape.parts().size() != 1 || b.shape.parts().size() != 1) return {};
    return cross_polylines({motion, {a.shape.parts().data(), &a.pose}, {b.shape.parts().data(), &b.pose}});
}

/// Two discs or points have one pair of features, which needs no list.
FilteredSweep cross_discs(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b) {
    const auto disc_of = [](const filter::Form& form) -> std::optional<Circle> {
        if (form.is<filter::DiscForm>())
            return Circle{point(form.anchor), form.as<filter::DiscForm>().radius};
        return form.is<filter::PointForm>() ? std::optional(Circle{point(form.anchor), 0}) : std::nullopt;
    };
    const std::optional<Circle> mover = disc_of(a.shape.form);
    const std::optional<Circle> other = disc_of(b.shape.form);
    if (!mover || !other) return {};
    return circle_crossing({motion, a.pose, a.shape.reach, b.pose, b.shape.reach}, *mover, *other);
}

bool discs_are_apart(ShapeOperand a, ShapeOperand b) {
    const double radii = a.shape.radius + b.shape.radius;
    return squared_length(vec<double>(a.pose.at) - vec<double>(b.pose.at)) >
           exact::square(radii + exact::box_slack(radii)) + 0x1p-1000;
}

bool possible(const detail::PreparedShape& /*a*/, const Pose& /*of a*/, const detail::PreparedShape& /*b*/,
              const Pose& /*of b*/) {
    return true;
}

/// Of simple shapes it leaves a touch unsure, as `unsettled` does.
FilterResult result_at_start(ShapeOperand a, ShapeOperand b) {
    const auto is_simple = [](const filter::Form& form) {
        return !form.is<filter::NoForm>() && !form.is<filter::PolygonForm>();
    };
    if (!is_simple(a.shape.form) || !is_simple(b.shape.form))
        return intersect::parts_hit(a.shape, a.pose, b.shape, b.pose) ? FilterResult::hit
                                                                      : FilterResult::miss;
    if (!intersect::shapes_hit<possible>(a.shape, a.pose, b.shape, b.pose)) return FilterResult::miss;
    return intersect::shapes_hit<unsettled>(a.shape, a.pose, b.shape, b.pose) ? FilterResult::hit
                                                                              : FilterResult::unsure;
}

}  // namespace

GRAZE_FLATTEN Shortcut swing_hulls(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b) {
    const SweepFrame frame(motion, a.pose, a.shape.reach, b.pose, b.shape.reach);
    const Hulls hulls(a.shape.form, b.shape.form);
    ConvexCandidates candidates;
    list_swing(frame, hulls, candidates);
    if (!candidates.starts_apart) return {};
    const std::uint32_t edges = candidates.edges[0] | candidates.edges[1] << filter::Hull::most_edges;
    if (edges == 0) return {{FilterResult::miss}, {}, true};
    const unsigned side = std::countr_zero(edges) / filter::Hull::most_edges;
    const unsigned edge = std::countr_zero(edges) % filter::Hull::most_edges;
    const std::uint32_t corners = candidates.corners[side][edge];
    if ((edges & (edges - 1)) != 0 || (corners & (corners - 1)) != 0) return {{}, {}, true};
    const FeaturePair pair{side, static_cast<std::uint32_t>(std::countr_zero(corners)), edge, true,
                           outside_of(hulls[1 - side])};
    return {crossing_of(frame, hulls, pair).outcome(), pair, true};
}

Shortcut sweep_polylines(const RelativeMotion& motion, ShapeOperand a, ShapeOperand b) {
    Shortcut found{cross_discs(motion, a, b), {.other_is_edge = false}};
    if (found.outcome.result == FilterResult::unsure) found = cross_polylines(motion, a, b);
    if (found.outcome.result == FilterResult::unsure || discs_are_apart(a, b)) return found;
    if (const FilterResult start = result_at_start(a, b); start != FilterResult::miss)
        found.outcome = {start};
    return found;
}

Shortcut shortcut(const SweepQuery& query) {
    const auto& [a, b] = query.operands;
    if (!Hulls::serve(a.part->form, b.part->form)) return cross_polylines(query);
    if (query.motion.swings) return {};
    if (a.part->transform || b.part->transform) return cross_polylines(query);
    return slide_hulls_or_land(query.motion, {a.part->form, *a.pose}, a.part->reach, {b.part->form, *b.pose},
                               b.part->reach);
}

}  // namespace graze::sweep

#include "core/src/query/sweep/polyline.hpp"

#include <bit>
#include <numbers>

#include "core/src/base/counts.hpp"
#include "core/src/query/sweep/kernels.hpp"

namespace graze::sweep {

bool Polyline::take(const shape::Part& part, const shape::BoxTree::Node& leaf) {
    radius = part.approx_offset();
    const auto* sector = std::get_if<shape::PreparedSector>(&part.primitive);
    if (const auto* polygon = std::get_if<shape::PreparedPolygon>(&part.primitive)) {
        run_ = &polygon->points[leaf.begin];
        first = leaf.begin;
        edges = leaf.end - leaf.begin;
        corners = edges + (!polygon->filled && leaf.end + 1 == polygon->points.size() ? 1 : 0);
    } else if (const auto* segment = std::get_if<Segment>(&part.primitive)) {
        ends_ = {segment->a, segment->b};
        edges = 1;
        corners = 2;
    } else if (const auto* point = std::get_if<Point>(&part.primitive)) {
        ends_[0] = *point;
    } else if (sector != nullptr && sector->arc.angle == shape::ArcAngle::full) {
        ends_[0] = sector->arc.source.center;
        radius += sector->arc.source.radius;
    } else {
        return false;
    }
    return true;
}

std::optional<Polylines> whole_polylines(const SweepQuery& query) {
    constexpr std::uint32_t most_pairs = 1024;
    std::optional<Polylines> lines(std::in_place);
    const auto take = [&](unsigned side) {
        const auto* polygon = std::get_if<shape::PreparedPolygon>(&query.primitive(side));
        const bool is_long =
            polygon != nullptr &&
            (polygon->ring_starts.size() > 1 ||
             polygon->points.size() - 1 > polygon->edges.tuning.threshold(Polyline::most_edges, 4));
        return !is_long && (*lines)[side].take(*query.operands[side].part, root_of(query.primitive(side)));
    };
    if (!take(0) || !take(1) || (*lines)[0].corners * (*lines)[1].corners > most_pairs) lines.reset();
    return lines;
}

Features FeaturePair::features(const SweepQuery& query) const {
    const auto feature = [&](unsigned of) {
        if (of == side) return corner_of(query.primitive(of), corner);
        return other_is_edge ? edge_of(query.primitive(of), other) : corner_of(query.primitive(of), other);
    };
    return {feature(0), feature(1)};
}

CandidateEvents::CandidateEvents(const SweepQuery& asked, const Polylines& both, double cutoff, Use wanted)
    : query(asked), lines(both), use(wanted) {
    exact::count_steps(30 + std::uint64_t{lines[0].corners} * lines[1].corners);
    list_polylines(
        *this, cutoff,
        use == Use::events || lines[0].radius + lines[1].radius > 0 || lines[0].edges + lines[1].edges == 0);
}

FeaturePair CandidateEvents::pair(Key key) const {
    const auto field = [&](unsigned from, unsigned to) {
        return static_cast<std::uint32_t>(key >> from) & ((1U << (to - from)) - 1);
    };
    const unsigned side = field(side_shift, edge_shift);
    return {side, lines[side].first + field(corner_shift, side_shift),
            lines[1 - side].first + field(0, corner_shift), field(edge_shift, negative_shift) != 0,
            field(negative_shift, negative_shift + 1) != 0 ? Sign::negative : Sign::positive};
}

double CandidateEvents::earliest(Key key) const {
    const double progress = std::bit_cast<double>(key & ~name_bits) - least_progress;
    if (!query.motion.swings) return progress * pace;
    const double in_half = progress > 2 ? progress - 2 : progress;
    const double angle = angle_of({1 - in_half, std::min(in_half, 2 - in_half)});
    return (angle + (progress > 2 ? std::numbers::pi : 0)) * (0.5 - 0x1p-40) / query.motion.half_angle();
}

bool search_polylines(const SweepQuery& query, const Polylines& lines, Collector& collector) {
    CandidateEvents candidates(query, lines, collector.cutoff, CandidateEvents::Use::events);
    if (!candidates.is_complete()) return false;
    std::span<CandidateEvents::Key> keys = candidates.listed();
    keys = keys.first(keys.size() - std::ranges::remove(keys, CandidateEvents::none).size());
    std::ranges::sort(keys);
    for (const CandidateEvents::Key key : keys) {
        if (candidates.earliest(key) > collector.cutoff) break;
        const FeaturePair pair = candidates.pair(key);
        find_events(query, pair.features(query), {.before = pair.before}, collector);
    }
    return true;
}

}  // namespace graze::sweep

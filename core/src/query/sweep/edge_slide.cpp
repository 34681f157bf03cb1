#include "core/src/query/sweep/edge_slide.hpp"

#include "core/src/query/intersect/point_polygon.hpp"
#include "core/src/query/sweep/event_search.hpp"
#include "core/src/shape/prepare/convex_winding.hpp"

namespace graze::sweep {
namespace {

/// A ring's last edge ends at its first corner.
std::uint32_t end_of_edge(const shape::PreparedPolygon& polygon, std::uint32_t i) {
    const auto next_ring = std::ranges::upper_bound(polygon.ring_starts, i);
    const std::size_t end = next_ring != polygon.ring_starts.end() ? *next_ring : polygon.points.size();
    return polygon.filled && i + 2 == end ? *(next_ring - 1) : i + 1;
}

/// A point that is a hit if it is in the closure of the other part. Nothing if the core is too thin to find
/// one.
std::optional<Point> inner_point(const SweepQuery& query, const ConvexPart& core) {
    const auto& corners = core.corners;
    if (core.radius > 0 || query.is_buffered()) return corners[0];
    const auto corner = [&](std::size_t i) { return vec<double>(corners[i % corners.size()]); };
    const Vec<double> middle = (corner(0) + corner(1) + corner(2)) * (1.0 / 3);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Sign side = prepare::sure_turn(corner(i + 1) - corner(i), middle - corner(i));
        if (side != (core.clockwise ? Sign::negative : Sign::positive)) return std::nullopt;
    }
    return point(middle);
}

bool starts_inside(const SweepQuery& query, unsigned side, Point point,
                   const shape::PreparedPolygon& polygon) {
    const PartOperand& own = query.operands[side];
    const PartOperand& other = query.operands[1 - side];
    const exact::RelativePose relative(*other.pose, *own.pose, true);
    const exact::PairFrame frame(relative, other.part->part_frame(), own.part->part_frame());
    return intersects(input_point(frame.second(), point), intersect::FramedPolygon{frame.first(), polygon});
}

void find_on_edge(const SweepQuery& query, unsigned side, std::uint32_t i, Collector& collector) {
    const auto& polygon = std::get<shape::PreparedPolygon>(query.primitive(1 - side));
    for_each_feature(query.primitive(side), root_of(query.primitive(side)), [&](const Feature& own) {
        for (const Feature& other :
             {edge_of(polygon, i), corner_of(polygon, i), corner_of(polygon, end_of_edge(polygon, i))}) {
            if (other.is_straight() && other.a == other.b) continue;
            find_events(query, side == 0 ? Features{own, other} : Features{other, own}, {}, collector);
        }
    });
}

}  // namespace

bool slide_on_edges(const SweepQuery& query, unsigned side, const ConvexPart& core, RunCuller& culler,
                    Collector& collector) {
    const auto* polygon = std::get_if<shape::PreparedPolygon>(&query.primitive(1 - side));
    if (polygon == nullptr || (polygon->open && !query.is_buffered())) return false;
    const auto slide_with = [&](const ConvexPart& edge) {
        return side == 0 ? ConvexSlide(query, core, edge) : ConvexSlide(query, edge, core);
    };
    if (!slide_with({}).applies()) return false;
    const std::optional<Point> inner = inner_point(query, core);
    if (!inner) return false;
    if (starts_inside(query, side, *inner, *polygon)) collector.take(Event::start());

    const auto search_leaf = [&](const shape::BoxTree::Node& leaf) {
        for (std::uint32_t i = leaf.begin; i < leaf.end && collector.cutoff >= 0; ++i) {
            ConvexPart edge{{polygon->points[i], polygon->points[i + 1]}};
            if (edge.corners[0] == edge.corners[1]) edge.corners.pop_back();
            const ConvexSlide slide = slide_with(edge);
            if (!slide.ever_hit()) continue;
            if (collector.takes_any || slide.closures_hit_at_start()) return collector.take(Event::start());
            find_on_edge(query, side, i, collector);
        }
    };
    for_each_leaf(query, 1 - side, culler, collector, std::ref(search_leaf));
    return true;
}

}  // namespace graze::sweep

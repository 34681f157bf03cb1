// The interior of a polygon lies on just one side of a stretch that an odd number of edges cover, and on both
// sides or neither of any other. So the odd stretches bound its closure. An even number of them end at any
// point, so they join into rings, and by the even-odd rule it does not matter how.
#include "core/src/shape/regularized.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <tuple>

#include "core/src/predicates/predicates.hpp"
#include "core/src/shape/prepare/polygon_form.hpp"
#include "core/src/shape/prepare/prepare_polygon.hpp"

namespace graze::shape {
namespace {

using exact::Sign;

bool precedes(Point a, Point b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }

struct Stretch {
    std::array<Point, 2> ends;  ///< The second does not precede the first.
    SourceEdge source;
};

std::vector<Stretch> stretches_of(const PreparedPolygon& polygon) {
    const std::span<const Point> points = polygon.points;
    const std::span<const std::uint32_t> starts = polygon.ring_starts;
    std::vector<Stretch> stretches;
    stretches.reserve(points.size());
    for (std::uint32_t ring = 0; ring < starts.size(); ++ring) {
        const std::size_t end = ring + 1 < starts.size() ? starts[ring + 1] : points.size();
        for (std::uint32_t i = starts[ring]; i + 1 < end; ++i) {
            const auto [low, high] = std::minmax(points[i], points[i + 1], precedes);
            const SourceEdge source =
                polygon.source_edges.empty() ? SourceEdge{ring, i - starts[ring]} : polygon.source_edges[i];
            stretches.push_back({{low, high}, source});
        }
    }
    return stretches;
}

/// Orders lines by direction, and parallel ones from right to left.
Sign line_order(const exact::Side& side, const Stretch& a, const Stretch& b) {
    const auto line_of = [&](const Stretch& stretch) {
        return line_through(input_point(side, stretch.ends[0]), input_point(side, stretch.ends[1]));
    };
    const exact::Line first = line_of(a);
    const exact::Line second = line_of(b);
    const Sign turn = orientation(first.heading, second.heading);
    return -(turn != Sign::zero ? turn : exact::side(first, second.origin));
}

/// Stretches that do not overlap, by how many edges cover them.
struct Cover {
    std::vector<Stretch> odd;
    std::vector<Stretch> even;
    bool had_overlap = false;
};

/// For the stretches of one line, in the order of their starts.
void add_line(std::span<const Stretch> line, Cover& cover) {
    std::vector<Point> ends;
    for (const Stretch& stretch : line) ends.insert(ends.end(), stretch.ends.begin(), stretch.ends.end());
    exact::count_sort(ends.size());
    std::ranges::sort(ends, precedes);

    const Stretch* farthest = line.data();
    auto next = line.begin() + 1;
    for (std::size_t i = 0; i + 1 < ends.size(); ++i) {
        for (; next != line.end() && !precedes(ends[i], next->ends[0]); ++next) {
            cover.had_overlap = cover.had_overlap || precedes(next->ends[0], farthest->ends[1]);
            if (precedes(farthest->ends[1], next->ends[1])) farthest = &*next;
        }
        if (ends[i] != ends[i + 1] && precedes(ends[i], farthest->ends[1]))
            (i % 2 == 0 ? cover.odd : cover.even).push_back({{ends[i], ends[i + 1]}, farthest->source});
    }
}

Cover cover_of(std::vector<Stretch> stretches, double reach) {
    const Pose none;
    const exact::Relation relation(none, none, true);
    exact::Frame frame(relation, {.reach = reach}, {});
    std::ranges::sort(stretches, [&](const Stretch& a, const Stretch& b) {
        const Sign order = line_order(frame.first(), a, b);
        if (order != Sign::zero) return order == Sign::negative;
        return a.ends[0] != b.ends[0] ? precedes(a.ends[0], b.ends[0]) : a.source < b.source;
    });

    Cover cover;
    for (auto first = stretches.begin(); first != stretches.end();) {
        const auto last = std::find_if(first + 1, stretches.end(), [&](const Stretch& stretch) {
            return line_order(frame.first(), *first, stretch) != Sign::zero;
        });
        add_line({first, last}, cover);
        first = last;
    }
    return cover;
}

/// The ends of stretch k have the numbers 2k and 2k + 1.
PreparedPolygon joined(const std::vector<Stretch>& stretches, Tuning tuning, Arena& arena) {
    const auto point_at = [&](std::size_t end) { return stretches[end / 2].ends[end % 2]; };
    std::vector<std::size_t> ends(2 * stretches.size());
    std::iota(ends.begin(), ends.end(), 0);
    std::ranges::stable_sort(ends, precedes, point_at);
    std::vector<std::size_t> partner(ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i) partner[ends[i]] = ends[i ^ 1U];

    Polygon polygon{.open = true};
    std::vector<SourceEdge> sources;
    std::vector<bool> used(stretches.size());
    for (const std::size_t start : ends) {
        if (used[start / 2]) continue;
        Ring& ring = polygon.rings.emplace_back();
        for (std::size_t end = start; !used[end / 2]; end = partner[end ^ 1U]) {
            used[end / 2] = true;
            ring.push_back(point_at(end));
            sources.push_back(stretches[end / 2].source);
        }
        sources.push_back(stretches[start / 2].source);
    }
    PreparedPolygon prepared = prepare::prepare_polygon(polygon, tuning, arena);
    prepared.source_edges = arena.copy<SourceEdge>(sources);
    return prepared;
}

/// Takes the rings that are points out of the stretches.
std::vector<Stretch> take_points(std::vector<Stretch>& stretches) {
    const auto is_point = [](const Stretch& stretch) { return stretch.ends[0] == stretch.ends[1]; };
    std::vector<Stretch> points;
    std::ranges::copy_if(stretches, std::back_inserter(points), is_point);
    std::erase_if(stretches, is_point);
    return points;
}

Regularized regularize(const Part& part, const PreparedPolygon& polygon) {
    std::vector<Stretch> stretches = stretches_of(polygon);
    const bool has_point_ring = !take_points(stretches).empty();
    const Cover cover = cover_of(std::move(stretches), part.reach);
    if (!cover.had_overlap && !has_point_ring) return {.is_itself = true};
    if (cover.odd.empty()) return {};

    const Tuning tuning{.fast_stage = !part.form.is<filter::NoForm>()};
    Arena arena;
    PreparedPolygon closure = joined(cover.odd, {.fast_stage = polygon.edges.tuning.fast_stage}, arena);
    const filter::Form form =
        tuning.fast_stage ? prepare::polygon_form(closure, part.reach, tuning, arena) : filter::Form{};
    return {.other = Part{std::move(closure), form, part.transform, part.reach, {}, part.member},
            .arena = std::move(arena)};
}

/// A chain becomes a polygon with every edge doubled, which encloses nothing.
Regularized merge(const Part& part, const PreparedPolygon& polygon) {
    std::vector<Stretch> stretches = stretches_of(polygon);
    std::vector<Stretch> kept = take_points(stretches);
    const Cover cover = cover_of(std::move(stretches), part.reach);
    if (!cover.had_overlap) return {.is_itself = true};
    for (const std::vector<Stretch>* more : {&cover.odd, &cover.even, &cover.even})
        kept.insert(kept.end(), more->begin(), more->end());
    if (!polygon.filled) kept.insert(kept.end(), cover.odd.begin(), cover.odd.end());

    Arena arena;
    PreparedPolygon same = joined(kept, polygon.edges.tuning, arena);
    same.open = polygon.open;
    same.source_edges = {};
    return {.other = Part{std::move(same), {}, part.transform, part.reach, part.offset, part.member},
            .arena = std::move(arena)};
}

}  // namespace

const Part* regularized(const Part& part) {
    const auto* polygon = std::get_if<PreparedPolygon>(&part.primitive);
    if (polygon == nullptr || !polygon->open || polygon->convex_winding != Sign::zero) return &part;
    const Regularized& found = part.regularized.get([&] { return regularize(part, *polygon); });
    if (found.is_itself) return &part;
    return found.other ? &*found.other : nullptr;
}

const Part& merged(const Part& part) {
    const auto* polygon = std::get_if<PreparedPolygon>(&part.primitive);
    if (polygon == nullptr || polygon->convex_winding != Sign::zero) return part;
    const Regularized& found = part.merged.get([&] { return merge(part, *polygon); });
    return found.other ? *found.other : part;
}

}  // namespace graze::shape

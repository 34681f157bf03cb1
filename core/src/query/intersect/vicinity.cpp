// Going round the point from the x axis, each edge that leaves it swaps the inside and the outside of a
// polygon.
#include "core/src/query/intersect/vicinity.hpp"

#include <cmath>
#include <tuple>

#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {
namespace {

/// For a point that takes no step.
const SupportingCurve no_path;

constexpr Vicinity::Strands left_strand = 1;
constexpr Vicinity::Strands middle_strand = 2;
constexpr Vicinity::Strands right_strand = 4;
constexpr Vicinity::Strands all_strands = 7;

// Points and curves have nothing to open.
bool belongs(const PerturbedPoint& point, const InputPoint& input) { return intersects(point, input); }
bool belongs(const PerturbedPoint& point, const FramedSegment& segment) { return intersects(point, segment); }
bool belongs(const PerturbedPoint& point, const FramedArc& arc) { return intersects(point, arc); }

bool intersects(const PerturbedPoint& point, const Spoke& spoke) {
    return side(spoke.ray, point) == Sign::zero && spans(spoke, point);
}

/// The strands of a half-edge that lie left of a heading from the point, and whether the half-edge runs along
/// it.
struct Beside {
    Vicinity::Strands left = 0;
    bool is_along = false;
};

Beside beside(const exact::Heading& heading, const PerturbedPoint& along) {
    const Sign across = leaving(heading, along);
    if (across != Sign::zero) return {across == Sign::positive ? all_strands : 0};
    const Sign way = dot_sign(heading, std::get<Line>(along.path).heading);
    return {way == Sign::positive ? left_strand : right_strand, way == along.step};
}

}  // namespace

PieceName name_of(const FramedSegment& segment) {
    const Point a = segment.a.source;
    const Point b = segment.b.source;
    return std::min(PieceName{a.x, a.y, b.x, b.y}, PieceName{b.x, b.y, a.x, a.y});
}

PieceName name_of(const Spoke& spoke) {
    return {spoke.ray.heading.tip.source.x, spoke.ray.heading.tip.source.y};
}

/// No spoke has a direction of zero.
PieceName name_of(const FramedArc& /*any*/) { return {}; }

Vicinity::Vicinity(const Boundary& shape, const ImplicitPoint& implicit, const Box& near)
    : shape_(shape), implicit_(implicit), near_(near) {
    const PerturbedPoint still{implicit_, near_, no_path};
    if (const FramedPolygon* polygon = shape.polygon()) {
        RecycledVector<std::uint32_t> in_line;
        is_inside_ = is_inside_but_for(in_line, still, *polygon);
        for (const std::uint32_t i : in_line) add_edge(polygon->edge(i));
        return;
    }
    is_inside_ = std::visit([&](const auto& kind) { return intersects(still, kind); }, shape.kind());
    if (!is_inside_) return;
    shape.any_piece_near(near, [&](const auto& piece) {
        if (!has_length(piece) || !intersects(still, piece)) return false;
        pieces.push_back(name_of(piece));
        for (const Sign step : {Sign::positive, Sign::negative})
            half_edges.push_back({piece.support(), step});
        return false;
    });
}

/// For an edge whose line passes through the point.
void Vicinity::add_edge(const FramedSegment& edge) {
    const Line line = edge.support();
    const Sign past_start = edge.has_length() ? ahead(line, implicit_) : Sign::zero;
    if (past_start == Sign::negative) return;
    const Sign past_end = edge.has_length() ? ahead(Line{edge.b, line.heading}, implicit_) : Sign::zero;
    if (past_end == Sign::positive) return;

    pieces.push_back(name_of(edge));
    const auto add_half_edge = [&](const InputPoint& from, const InputPoint& to) {
        const bool is_upper = std::tie(from.source.y, to.source.x) < std::tie(to.source.y, from.source.x);
        half_edges.push_back({line_through(from, to), Sign::positive, is_upper});
    };
    if (past_end == Sign::negative) add_half_edge(edge.a, edge.b);
    if (past_start == Sign::positive) add_half_edge(edge.b, edge.a);
    if (past_start == Sign::zero) corner = edge.a.source;
    if (past_end == Sign::zero) corner = edge.b.source;
}

bool Vicinity::holds_point() const {
    if (const FramedPolygon* framed = shape_.polygon())
        return pieces.empty() ? is_inside_ : !framed->polygon.open;
    const PerturbedPoint still{implicit_, near_, no_path};
    return std::visit([&](const auto& kind) { return belongs(still, kind); }, shape_.kind());
}

Vicinity::Strands Vicinity::strands_of(const HalfEdge& half_edge) const {
    const PerturbedPoint along{implicit_, near_, half_edge.path, half_edge.step};
    if (const FramedPolygon* framed = shape_.polygon()) return strands_in(*framed, along);
    if (pieces.empty() && shape_.is_sector()) return all_strands;
    const auto strands_in_kind = [&](const auto& kind) -> Strands {
        if (!intersects(along, kind)) return 0;
        if (!shape_.is_sector()) return middle_strand;
        const auto strand = [&](Sign aside, Strands which) {
            return belongs(PerturbedPoint{implicit_, near_, half_edge.path, half_edge.step, aside}, kind)
                       ? which
                       : 0;
        };
        return strand(Sign::positive, left_strand) | strand(Sign::zero, middle_strand) |
               strand(Sign::negative, right_strand);
    };
    return std::visit(strands_in_kind, shape_.kind());
}

Vicinity::Strands Vicinity::strands_in(const FramedPolygon& framed, const PerturbedPoint& along) const {
    Strands inside = is_inside_ ? all_strands : 0;
    if (half_edges.empty()) return inside;
    const Strands upper = beside(heading(framed.side, {1, 0}, {1, 0}), along).left;
    bool is_on_edge = false;
    exact::count_steps(half_edges.size());
    for (const HalfEdge& edge : half_edges) {
        const Strands in_its_half = edge.is_upper ? upper : ~upper & all_strands;
        const Beside found = in_its_half != 0 ? beside(std::get<Line>(edge.path).heading, along) : Beside{};
        inside ^= (found.left & in_its_half) | (edge.is_upper ? ~upper : 0);
        is_on_edge = is_on_edge || found.is_along;
    }
    const Strands sides = framed.polygon.filled ? inside & (left_strand | right_strand) : 0;
    const bool holds_middle = is_on_edge ? !framed.polygon.open : sides != 0;
    return sides | (holds_middle ? middle_strand : 0);
}

}  // namespace graze::intersect

// The boundaries of two shapes cut the plane into points, stretches of curve and regions, each wholly in or
// out of each shape. If one is in both, follow it, or a piece of its border, until that piece ends or crosses
// the other boundary. Nothing changes on the way that matters: where a ring only crosses itself, the inside
// just swaps sides, and a doubled edge of an open polygon takes only one point from what crosses it.
//
// So it is enough to look at the ends of all pieces and at the crossings, and an infinitesimal step along and
// beside the pieces from there. That asks nothing of a polygon: rings may cross, double back or collapse.
// Each such point is visited once, however many pieces meet there.
#include "core/src/query/intersect/open.hpp"

#include <map>
#include <set>

#include "core/src/query/intersect/crossings.hpp"
#include "core/src/query/intersect/merging.hpp"
#include "core/src/query/intersect/vicinity.hpp"

namespace graze::intersect {
namespace {

/// The search for a common point. It is one class for all 15 pairs, which differ only in their pieces.
class CommonPointSearch {
public:
    CommonPointSearch(const exact::PairFrame& frame, const Boundary& first, const Boundary& second)
        : frame_(frame), shapes_{&first, &second} {}

    /// The outlines have the pieces whose crossings matter. It is also true if the frame gives up.
    bool finds_point(const Boundary& first_outline, const Boundary& second_outline) {
        return at_ends(0) || at_ends(1) || at_crossings(first_outline, second_outline);
    }

private:
    template <class T>
    using Set = std::set<T, std::less<>, Recycling<T>>;
    using Visits = RecycledVector<std::size_t>;

    bool at_ends(unsigned side) {
        return shapes_[side]->any_piece_near(shapes_[1 - side]->box(),
                                             [&](const auto& piece) { return at_ends(side, piece); });
    }

    bool at_ends(unsigned side, const FramedSegment& segment) {
        return at_corner(side, segment.a) || at_corner(side, segment.b);
    }

    /// Its other end is the arc's.
    bool at_ends(unsigned side, const Spoke& spoke) { return at_corner(side, spoke.circle.center); }

    bool at_ends(unsigned side, const FramedArc& arc) {
        const auto at_end = [&](const Line& ray) {
            const exact::ArcEnd end{arc.circle, ray.heading};
            return visit(side, end, approx_box(end));
        };
        return at_end(arc.from()) || (!arc.is_full() && at_end(arc.to()));
    }

    bool at_corner(unsigned side, const InputPoint& corner) {
        exact::count_steps(16);
        return corners_[side].emplace(corner.source.x, corner.source.y).second &&
               visit(side, corner, approx_box(corner));
    }

    bool at_crossings(const Boundary& first, const Boundary& second) {
        const auto test = [&](const auto& a, const auto& b) {
            return has_length(a) && has_length(b) && at_crossing(a, b);
        };
        const FramedPolygon* polygon = first.whole_polygon();
        const FramedPolygon* other = second.whole_polygon();
        if (polygon != nullptr && other != nullptr) return any_edge_pair(*polygon, *other, test);
        return first.any_piece_pair(second, test);
    }

    /// Segments that do not cut each other can meet only at an end.
    bool at_crossing(const FramedSegment& a, const FramedSegment& b) {
        if (any_visit_to(a, b, [](const ImplicitPoint& /*any*/) { return true; })) return false;
        const Sign end = side(a.a, a.b, b.b);
        if (end == Sign::zero || side(a.a, a.b, b.a) != -end || side(b.a, b.b, a.a) != end ||
            side(b.a, b.b, a.b) != -end)
            return false;
        const exact::LineCrossing crossing = end == Sign::positive
                                                 ? exact::LineCrossing{a.support(), b.support()}
                                                 : exact::LineCrossing{b.support(), a.support()};
        return visit(0, crossing, smallest({approx_box(a), approx_box(b), approx_box(crossing)}));
    }

    template <class A, class B>
    bool at_crossing(const A& a, const B& b) {
        return any_crossing(a, b, [&](const ImplicitPoint& crossing) {
            const auto is_it = [&](const ImplicitPoint& visited) { return is_same(crossing, visited); };
            return !any_visit_to(a, b, is_it) && visit(0, crossing, smallest({approx_box(a), approx_box(b)}));
        });
    }

    /// For two common points of the same two pieces.
    static bool is_same(const ImplicitPoint& crossing, const ImplicitPoint& other) {
        if (const auto* end = std::get_if<exact::ChordEnd>(&crossing)) {
            return ahead(Line{end->circle.center, end->line.heading}, other) !=
                   (end->leaving ? Sign::negative : Sign::positive);
        }
        return std::holds_alternative<exact::LineCrossing>(crossing);
    }

    static Box smallest(std::initializer_list<Box> boxes) {
        return std::ranges::min(boxes, {}, exact::half_perimeter);
    }

    /// Whether `test` holds for some visited point that is on both pieces.
    bool any_visit_to(const auto& a, const auto& b, const auto& test) const {
        exact::count_steps(16);
        const auto of_a = visits_[0].find(name_of(a));
        const auto of_b = visits_[1].find(name_of(b));
        if (of_a == visits_[0].end() || of_b == visits_[1].end()) return false;
        const bool a_has_fewer = of_a->second.size() < of_b->second.size();
        const Visits& fewer = a_has_fewer ? of_a->second : of_b->second;
        const Visits& more = a_has_fewer ? of_b->second : of_a->second;
        exact::count_steps(2 * fewer.size());
        return std::ranges::any_of(
            fewer, [&](std::size_t i) { return std::ranges::binary_search(more, i) && test(visited_[i]); });
    }

    /// The point is on the boundary of that side, so it asks the other first.
    bool visit(unsigned side, const ImplicitPoint& implicit, const Box& near) {
        if (frame_.gives_up()) return true;
        const Vicinity other(*shapes_[1 - side], implicit, near);
        if (other.is_empty()) return false;
        const Vicinity own(*shapes_[side], implicit, near);
        if (any_half_edge_in(own, other) || any_half_edge_in(other, own) ||
            (other.holds_point() && own.holds_point()))
            return true;
        if (other.pieces.empty()) return false;
        note_visit(side, own);
        note_visit(1 - side, other);
        visited_.push_back(implicit);
        return false;
    }

    bool any_half_edge_in(const Vicinity& own, const Vicinity& other) const {
        return std::ranges::any_of(own.half_edges, [&](const HalfEdge& half_edge) {
            if (frame_.gives_up()) return true;
            const Vicinity::Strands strands = other.strands_of(half_edge);
            return strands != 0 && (strands & own.strands_of(half_edge)) != 0;
        });
    }

    void note_visit(unsigned side, const Vicinity& vicinity) {
        exact::count_steps(16 * vicinity.pieces.size());
        for (const PieceName& piece : vicinity.pieces) visits_[side][piece].push_back(visited_.size());
        if (vicinity.corner) corners_[side].emplace(vicinity.corner->x, vicinity.corner->y);
    }

    const exact::PairFrame& frame_;
    std::array<const Boundary*, 2> shapes_;
    std::array<Set<std::pair<double, double>>, 2> corners_;  ///< Those that were visited.
    RecycledVector<ImplicitPoint> visited_;                  ///< Those that are on both boundaries.
    std::array<RecycledMap<std::map, PieceName, Visits, std::less<>>, 2> visits_;
};

}  // namespace

bool share_point(const Boundary& a, const Boundary& b) {
    return CommonPointSearch(a.frame(), a, b).finds_point(a, b);
}

bool share_point(const exact::PairFrame& frame, const shape::Part& first, const shape::Part& second) {
    return merged_if_slow(
        frame, first, second, [&](const shape::Part& a, const shape::Part& b, bool is_merged) {
            const shape::Part* outline_a = is_merged ? shape::regularized(a) : &a;
            const shape::Part* outline_b = is_merged ? shape::regularized(b) : &b;
            if (outline_a == nullptr || outline_b == nullptr) return false;
            const Boundary whole_a(frame.first(), a.primitive);
            const Boundary whole_b(frame.second(), b.primitive);
            return CommonPointSearch(frame, whole_a, whole_b)
                .finds_point({frame.first(), outline_a->primitive}, {frame.second(), outline_b->primitive});
        });
}

}  // namespace graze::intersect

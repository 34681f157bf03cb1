// The boundaries of two shapes cut the plane into points, stretches of curve and regions, each wholly in or
// out of each shape. If one is in both, follow it, or a piece of its border, until that piece ends or crosses
// the other boundary. Nothing changes on the way that matters: where a ring only crosses itself, the inside
// just swaps sides.
//
// So it is enough to look at the ends of all pieces and at the crossings, and an infinitesimal step along and
// beside the pieces from there. That asks nothing of a polygon: rings may cross, double back or collapse.
#include "core/src/query/intersect/open.hpp"

#include "core/src/query/intersect/boundary.hpp"
#include "core/src/query/intersect/crossings.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {
namespace {

using Path = std::variant<Line, InputCircle>;

// Points and curves have nothing to open.
bool belongs(const PerturbedPoint& point, const InputPoint& input) { return touches(point, input); }
bool belongs(const PerturbedPoint& point, const FramedSegment& segment) { return touches(point, segment); }
bool belongs(const PerturbedPoint& point, const FramedArc& arc) { return touches(point, arc); }

/// The search for a common point. It is one class for all 15 pairs, which differ only in their pieces.
class CommonPointSearch {
public:
    CommonPointSearch(const Boundary& first, const Boundary& second) : first_(first), second_(second) {}

    bool finds_point() const {
        return at_ends(first_, second_) || at_ends(second_, first_) || at_crossings();
    }

private:
    bool at_ends(const Boundary& shape, const Boundary& other) const {
        return shape.any_piece_near(other.box(), [&](const auto& piece) { return at_ends(piece); });
    }

    bool at_ends(const FramedSegment& segment) const {
        if (!segment.has_length())
            return in_both(PerturbedPoint{segment.a, approx_box(segment.a), segment.support()});
        return around(segment.a, segment.support()) || around(segment.b, segment.support());
    }

    bool at_ends(const Spoke& spoke) const {
        return around(spoke.circle.center, spoke.ray) ||
               around(exact::ArcEnd{spoke.circle, spoke.ray.heading}, spoke.ray);
    }

    bool at_ends(const FramedArc& arc) const {
        return around(exact::ArcEnd{arc.circle, arc.from().heading}, arc.circle) ||
               around(exact::ArcEnd{arc.circle, arc.to().heading}, arc.circle);
    }

    bool at_crossings() const {
        const auto test = [&](const auto& a, const auto& b) {
            return has_length(a) && has_length(b) && at_crossings(a, b);
        };
        const FramedPolygon* polygon = first_.whole_polygon();
        const FramedPolygon* other = second_.whole_polygon();
        if (polygon != nullptr && other != nullptr) return any_edge_pair(*polygon, *other, test);
        return first_.any_piece_pair(second_, test);
    }

    /// Segments that meet at an end meet at an input point, which is far cheaper than a constructed one.
    bool at_crossings(const FramedSegment& a, const FramedSegment& b) const {
        if (!touches(a, b)) return false;
        for (const auto& [segment, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
            for (const InputPoint* end : {&segment->a, &segment->b}) {
                if (!touches(*end, *other)) continue;
                const bool seen_as_an_end = coincide(other->a, *end) || coincide(other->b, *end);
                return !seen_as_an_end && around(*end, other->support());
            }
        }
        return at_crossings<FramedSegment, FramedSegment>(a, b);
    }

    template <class A, class B>
    bool at_crossings(const A& a, const B& b) const {
        const Box near = std::min(approx_box(a), approx_box(b), [](const Box& one, const Box& another) {
            return exact::half_perimeter(one) < exact::half_perimeter(another);
        });
        const auto test = [&](const ImplicitPoint& implicit) {
            return around(implicit, near, a.support()) || around(implicit, near, b.support());
        };
        return any_crossing(a, b, test);
    }

    bool around(const auto& end, const Path& path) const { return around(end, approx_box(end), path); }

    bool around(const ImplicitPoint& implicit, const Box& near, const Path& path) const {
        const PerturbedPoint still{implicit, near, path};
        if (!in_closure(still, first_) || !in_closure(still, second_)) return false;
        for (const Sign aside : {Sign::positive, Sign::negative, Sign::zero}) {
            for (const Sign step : {Sign::positive, Sign::negative}) {
                if (in_both({implicit, near, path, step, aside})) return true;
            }
        }
        return in_both(still);
    }

    static bool in_closure(const PerturbedPoint& perturbed, const Boundary& shape) {
        return std::visit([&](const auto& kind) { return touches(perturbed, kind); }, shape.kind());
    }

    bool in_both(const PerturbedPoint& perturbed) const {
        const auto holds_point = [&](const auto& kind) { return belongs(perturbed, kind); };
        return std::visit(holds_point, first_.kind()) && std::visit(holds_point, second_.kind());
    }

    const Boundary& first_;
    const Boundary& second_;
};

}  // namespace

bool share_point(const Boundary& a, const Boundary& b) {
    // The simpler shape is asked first, so a polygon is searched only for points that are in the other.
    return (a.index() <= b.index() ? CommonPointSearch(a, b) : CommonPointSearch(b, a)).finds_point();
}

bool share_point(const exact::Frame& frame, const shape::Primitive& first, const shape::Primitive& second) {
    return share_point(Boundary(frame.first(), first), Boundary(frame.second(), second));
}

}  // namespace graze::intersect

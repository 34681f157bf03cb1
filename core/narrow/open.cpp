// The boundaries of two shapes cut the plane into points, stretches of curve and regions, each wholly in or
// out of each shape. If one is in both, follow it, or a piece of its border, until that piece ends or crosses
// the other boundary. Nothing changes on the way that matters: where a ring only crosses itself, the inside
// just swaps sides.
//
// So it is enough to look at the ends of all pieces and at the crossings, and an infinitesimal step along and
// beside the pieces from there. That asks nothing of a polygon: rings may cross, double back or collapse.
#include "core/narrow/open.hpp"

#include "core/narrow/crossings.hpp"
#include "core/narrow/edges.hpp"
#include "core/narrow/pairs.hpp"

namespace graze::narrow {
namespace {

using Path = std::variant<Line, Round>;

// Points and curves have nothing to open.
bool belongs(const Probe& point, const Site& site) { return touches(point, site); }
bool belongs(const Probe& point, const FramedSegment& segment) { return touches(point, segment); }
bool belongs(const Probe& point, const FramedArc& arc) { return touches(point, arc); }

/// A lone point has one piece, of no length.
bool any_piece(const Site& point, const Box& /*near*/, const auto& test) {
    return test(FramedSegment{point, point});
}
bool any_piece(const FramedSegment& segment, const Box& /*near*/, const auto& test) { return test(segment); }
bool any_piece(const FramedArc& arc, const Box& /*near*/, const auto& test) { return test(arc); }
bool any_piece(const FramedPolygon& polygon, const Box& near, const auto& test) {
    return any_edge_near(polygon, near, test);
}
bool any_piece(const FramedSector& sector, const Box& /*near*/, const auto& test) {
    return sector.any_spoke(test) || test(sector.rim);
}

bool has_length(const FramedSegment& segment) { return segment.has_length(); }
bool has_length(const auto& /*arc or spoke*/) { return true; }

/// The search for a common point. It is one class for all 15 pairs, which differ only in their pieces.
class Search {
public:
    using Shape = std::variant<Site, FramedSegment, FramedArc, FramedSector, FramedPolygon>;

    Search(const Shape& first, const Shape& second) : first_(first), second_(second) {}

    bool finds_point() const {
        return at_ends(first_, second_) || at_ends(second_, first_) || at_crossings();
    }

private:
    static Box box_of(const Shape& shape) {
        return std::visit([](const auto& kind) { return rough_box(kind); }, shape);
    }

    static bool any_piece_near(const Shape& shape, const Box& near, const auto& test) {
        return std::visit([&](const auto& kind) { return any_piece(kind, near, test); }, shape);
    }

    bool at_ends(const Shape& shape, const Shape& other) const {
        return any_piece_near(shape, box_of(other), [&](const auto& piece) { return at_ends(piece); });
    }

    bool at_ends(const FramedSegment& segment) const {
        if (!segment.has_length()) return in_both(Probe{segment.a, rough_box(segment.a), segment.support()});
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
        const auto* polygon = std::get_if<FramedPolygon>(&first_);
        const auto* other = std::get_if<FramedPolygon>(&second_);
        if (polygon != nullptr && other != nullptr) return any_edge_pair(*polygon, *other, test);
        return any_piece_near(first_, box_of(second_), [&](const auto& a) {
            return any_piece_near(second_, rough_box(a), [&](const auto& b) { return test(a, b); });
        });
    }

    /// Segments that meet at an end meet at an input point, which is far cheaper than a constructed one.
    bool at_crossings(const FramedSegment& a, const FramedSegment& b) const {
        if (!touches(a, b)) return false;
        for (const auto& [segment, other] : {std::pair{&a, &b}, std::pair{&b, &a}}) {
            for (const Site* end : {&segment->a, &segment->b}) {
                if (!touches(*end, *other)) continue;
                const bool seen_as_an_end = coincide(other->a, *end) || coincide(other->b, *end);
                return !seen_as_an_end && around(*end, other->support());
            }
        }
        return at_crossings<FramedSegment, FramedSegment>(a, b);
    }

    template <class A, class B>
    bool at_crossings(const A& a, const B& b) const {
        const Box near = std::min(rough_box(a), rough_box(b), [](const Box& one, const Box& another) {
            return exact::half_perimeter(one) < exact::half_perimeter(another);
        });
        const auto test = [&](const Spot& spot) {
            return around(spot, near, a.support()) || around(spot, near, b.support());
        };
        return any_crossing(a, b, test);
    }

    bool around(const auto& end, const Path& path) const { return around(end, rough_box(end), path); }

    bool around(const Spot& spot, const Box& near, const Path& path) const {
        const Probe still{spot, near, path};
        if (!in_closure(still, first_) || !in_closure(still, second_)) return false;
        for (const Sign aside : {Sign::positive, Sign::negative, Sign::zero}) {
            for (const Sign step : {Sign::positive, Sign::negative}) {
                if (in_both({spot, near, path, step, aside})) return true;
            }
        }
        return in_both(still);
    }

    static bool in_closure(const Probe& probe, const Shape& shape) {
        return std::visit([&](const auto& kind) { return touches(probe, kind); }, shape);
    }

    bool in_both(const Probe& probe) const {
        const auto holds_probe = [&](const auto& kind) { return belongs(probe, kind); };
        return std::visit(holds_probe, first_) && std::visit(holds_probe, second_);
    }

    const Shape& first_;
    const Shape& second_;
};

Search::Shape framed_shape(const Side& side, const shape::Primitive& primitive) {
    // Left to choose the alternative itself, clang 14 crashes.
    const auto frame = [&](const auto& kind) {
        return Search::Shape(std::in_place_type<decltype(framed(side, kind))>, framed(side, kind));
    };
    return std::visit(frame, primitive);
}

}  // namespace

bool share_point(const exact::Frame& frame, const shape::Primitive& first, const shape::Primitive& second) {
    const Search::Shape a = framed_shape(frame.first(), first);
    const Search::Shape b = framed_shape(frame.second(), second);
    // The simpler shape is asked first, so a polygon is searched only for points that are in the other.
    return (a.index() <= b.index() ? Search(a, b) : Search(b, a)).finds_point();
}

}  // namespace graze::narrow

// Primitives that miss are nearest on their boundaries, which are corners, and edges and arcs without their
// ends. Of two nearest points one is a corner, or the line between them is square to both pieces, and an arc
// then bends away from the other piece or holds its whole circle.
//
// Parallel edges, and arcs about one centre, are as near at a corner as anywhere. They need a case of their
// own only where a sector has lost that corner.
#include "core/src/query/intersect/near_features.hpp"

#include "core/src/predicates/near.hpp"
#include "core/src/query/intersect/edges.hpp"
#include "core/src/query/intersect/merging.hpp"

namespace graze::intersect {
namespace {

using exact::ArcEnd;
using exact::LengthSum;

// The pieces of a boundary. One that is not `kept` has been removed, and so have its ends.

template <class Where>
struct CornerPiece {
    Where at;
    bool kept = true;
};

template <class End>
struct EdgePiece {
    Line line;
    CornerPiece<InputPoint> start;
    CornerPiece<End> end;
    bool kept = true;
    bool goes_on = false;  ///< Whether its end is the start of another edge, and has its turn as that.
};

struct ArcPiece : FramedArc {
    CornerPiece<ArcEnd> first;
    CornerPiece<ArcEnd> last;
    bool kept = true;
};

ArcPiece arc_piece(const FramedArc& arc, OpenPieces open) {
    return {arc,
            {{arc.circle, arc.from().heading}, !open.arc && !open.from},
            {{arc.circle, arc.to().heading}, !open.arc && !open.to},
            !open.arc};
}

/// Along an axis its heading has length 1, which keeps the numbers of a tie short.
Line short_support(const FramedSegment& segment) {
    const exact::Vec<double> way =
        exact::vec<double>(segment.b.source) - exact::vec<double>(segment.a.source);
    if (way.x != 0 && way.y != 0) return segment.support();
    const Direction axis{static_cast<double>(exact::sign(way.x)), static_cast<double>(exact::sign(way.y))};
    return {segment.a, heading(*segment.a.side, axis, exact::vec<double>(axis))};
}

bool any_piece_of(const InputPoint& point, const auto& test) { return test(CornerPiece<InputPoint>{point}); }
bool any_piece_of(const FramedArc& arc, const auto& test) { return test(arc_piece(arc, {})); }

bool any_piece_of(const FramedSegment& segment, const auto& test, bool goes_on = false) {
    if (!segment.has_length()) return any_piece_of(segment.a, test);
    return test(EdgePiece<InputPoint>{short_support(segment), {segment.a}, {segment.b}, true, goes_on});
}

struct PolygonEdge {
    const FramedSegment& segment;
    const FramedPolygon& of;
};

bool any_piece_of(const PolygonEdge& edge, const auto& test) {
    return any_piece_of(edge.segment, test, edge.of.polygon.filled);
}

/// A disc counts as its centre, and its radius as part of the distance.
bool any_piece_of(const FramedSector& sector, const auto& test) {
    const OpenPieces open = sector.open;
    if (sector.is_disc()) return test(CornerPiece<InputPoint>{sector.center(), !open.arc});
    const ArcPiece rim = arc_piece(sector.rim, open);
    const CornerPiece<InputPoint> center{sector.center(), !open.from && !open.to};
    return test(rim) || test(EdgePiece<ArcEnd>{rim.from(), center, rim.first, !open.from}) ||
           test(EdgePiece<ArcEnd>{rim.to(), center, rim.last, !open.to});
}

template <class Kind>
LengthSum with_disc_radius(const LengthSum& distance, const Kind& kind) {
    if constexpr (std::is_same_v<Kind, FramedSector>) {
        if (kind.is_disc()) return distance + kind.circle().radius;
    }
    return distance;
}

Sign past_end(const EdgePiece<InputPoint>& edge, const auto& point) {
    return ahead(Line{edge.end.at, edge.line.heading}, point);
}
Sign past_end(const EdgePiece<ArcEnd>& edge, const auto& point) {
    return ahead(edge.end.at, as_arc_end(point));
}

/// Whether a direction is strictly within an arc's angle. `side_of` tells on which side of a ray it points.
bool points_into(const FramedArc& arc, const auto& side_of) {
    const auto after_from = [&] { return side_of(arc.from()) == Sign::positive; };
    const auto before_to = [&] { return side_of(arc.to()) == Sign::negative; };
    return within_angle(arc.arc.angle, after_from, before_to);
}

bool faces(const FramedArc& arc, const auto& point) {
    return points_into(arc, [&](const Line& ray) { return side(ray, point); });
}

/// Positive if two corners are farther apart than −`sum`, zero if just so far.
Sign farther_than_minus(const LengthSum& sum, const auto& a, const auto& b) {
    return sign(sum) == Sign::positive ? Sign::positive : -points_within(sum, a, b);
}

class NearPieces {
public:
    NearPieces(const LengthSum& distance, Ties ties) : distance_(distance), ties_(ties) {}

    template <class A, class B>
    bool operator()(const A& a, const B& b) const {
        return by_corners(a, b) || by_corners(b, a) || by_middles(a, b) || by_middles(b, a);
    }

private:
    bool counts(Sign room, bool kept) const {
        return room == Sign::zero ? ties_ == Ties::all || (ties_ == Ties::kept && kept)
                                  : room == Sign::positive;
    }

    template <class Where>
    bool by_corners(const CornerPiece<Where>& corner, const auto& other) const {
        return near(corner, other);
    }

    template <class End>
    bool by_corners(const EdgePiece<End>& edge, const auto& other) const {
        return near(edge.start, other) || (!edge.goes_on && near(edge.end, other));
    }

    bool by_corners(const ArcPiece& arc, const auto& other) const {
        return near(arc.first, other) || near(arc.last, other);
    }

    template <class A, class B>
    bool near(const CornerPiece<A>& a, const CornerPiece<B>& b) const {
        return counts(points_within(distance_, a.at, b.at), a.kept && b.kept);
    }

    template <class Where, class End>
    bool near(const CornerPiece<Where>& corner, const EdgePiece<End>& edge) const {
        if (ahead(edge.line, corner.at) <= Sign::zero) return near(corner, edge.start);
        if (past_end(edge, corner.at) >= Sign::zero) return near(corner, edge.end);
        return counts(line_within(distance_, edge.line, corner.at), corner.kept && edge.kept);
    }

    /// The arc's own ends have their turn in `by_corners`.
    template <class Where>
    bool near(const CornerPiece<Where>& corner, const ArcPiece& arc) const {
        return faces(arc, corner.at) ? counts(room_to(arc.circle, corner.at), corner.kept && arc.kept)
                                     : near(corner, arc.first) || near(corner, arc.last);
    }

    Sign room_to(const InputCircle& circle, const auto& point) const {
        return std::min(points_within(distance_ + circle.radius, circle.center, point),
                        farther_than_minus(distance_ - circle.radius, circle.center, point));
    }

    static bool by_middles(const auto& /*any*/, const auto& /*other*/) { return false; }

    /// The points near an edge are a convex set, so with both ends of a spoke they hold all of it.
    template <class End>
    bool by_middles(const EdgePiece<ArcEnd>& spoke, const EdgePiece<End>& edge) const {
        return spoke.kept && !spoke.start.kept && near(CornerPiece<InputPoint>{spoke.start.at}, edge) &&
               near(CornerPiece<ArcEnd>{spoke.end.at}, edge);
    }

    template <class End>
    bool by_middles(const ArcPiece& arc, const EdgePiece<End>& edge) const {
        const auto& [center, radius] = arc.circle;
        if (ahead(edge.line, center) <= Sign::zero || past_end(edge, center) >= Sign::zero) return false;
        if (line_cuts_circle(arc.circle, edge.line) != Sign::negative) return false;
        const Sign way = -side(edge.line, center);
        return points_into(arc,
                           [&](const Line& ray) { return way * dot_sign(ray.heading, edge.line.heading); }) &&
               counts(line_within(distance_ + radius, edge.line, center), arc.kept && edge.kept);
    }

    bool by_middles(const ArcPiece& a, const ArcPiece& b) const {
        const InputCircle& first = a.circle;
        const InputCircle& second = b.circle;
        const bool kept = a.kept && b.kept;
        if (coincide(first.center, second.center))
            return starts_along(a, b) && counts(room_to(second, a.first.at), kept);
        if (!faces(a, second.center) || rims_cross(first, second) != Sign::negative) return false;
        const LengthSum to_second = distance_ + second.radius;
        if (discs_overlap(first, second) == Sign::negative) {
            return faces(b, first.center) &&
                   counts(points_within(to_second + first.radius, first.center, second.center), kept);
        }
        return compare(first.radius, second.radius) == Sign::positive &&
               points_into(b, [&](const Line& ray) { return -side(ray, first.center); }) &&
               counts(farther_than_minus(to_second - first.radius, first.center, second.center), kept);
    }

    /// For arcs about one centre, whether the directions just past the start of `a` are also in `b`.
    static bool starts_along(const ArcPiece& a, const ArcPiece& b) {
        const exact::Heading& start = a.first.at.heading;
        const exact::Heading& other = b.first.at.heading;
        return faces(b, a.first.at) ||
               (orientation(start, other) == Sign::zero && dot_sign(start, other) == Sign::positive);
    }

    LengthSum distance_;
    Ties ties_;
};

template <class A, class B>
bool any_near_pieces(const A& a, const B& b, const NearPieces& test, exact::BoxesWithin near) {
    const auto of_figures = [&](const auto& one, const auto& other) {
        return any_piece_of(one, [&](const auto& piece) {
            return any_piece_of(other, [&](const auto& other_piece) { return test(piece, other_piece); });
        });
    };
    if constexpr (std::is_same_v<A, FramedPolygon> && std::is_same_v<B, FramedPolygon>) {
        const auto of_edges = [&](const FramedSegment& one, const FramedSegment& other) {
            return of_figures(PolygonEdge{one, a}, PolygonEdge{other, b});
        };
        return any_edge_pair(a, b, of_edges, near);
    } else if constexpr (std::is_same_v<A, FramedPolygon>) {
        return any_near_pieces(b, a, test, near);
    } else if constexpr (std::is_same_v<B, FramedPolygon>) {
        return any_edge_near(
            b, approx_box(a),
            [&](const FramedSegment& edge) {
                return of_figures(a, PolygonEdge{edge, b});
            },
            near);
    } else {
        return of_figures(a, b);
    }
}

LengthSum offsets_of(const Side& side, const shape::Part& a, const shape::Part& b) {
    const auto unrounded = [](const shape::Part& part) {
        return part.offset && !part.offset->is_double ? &part.offset->exact : nullptr;
    };
    return LengthSum{.unrounded = {unrounded(a), unrounded(b)}, .side = &side} +
           length(side, a.approx_offset()) + length(side, b.approx_offset());
}

}  // namespace

bool features_within(const exact::PairFrame& frame, const shape::Part& first, const shape::Part& second,
                     double extra, Ties ties) {
    const LengthSum distance = offsets_of(frame.first(), first, second) + length(frame.first(), extra);
    const double reach = distance.approx / frame.shrink();
    const exact::BoxesWithin near{reach + exact::box_slack(reach) + frame.shift_slack()};
    const auto search = [&](const auto& one, const auto& other) {
        const auto a = framed(frame.first(), one);
        const auto b = framed(frame.second(), other);
        return any_near_pieces(a, b, NearPieces(with_disc_radius(with_disc_radius(distance, a), b), ties),
                               near);
    };
    return merged_if_slow(frame, first, second,
                          [&](const shape::Part& a, const shape::Part& b, bool /*merged*/) {
                              return std::visit(search, a.primitive, b.primitive);
                          });
}

}  // namespace graze::intersect

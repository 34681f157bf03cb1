// Parts that miss are nearest on their boundaries, so their gap is the least between two pieces of those.
// Buffers take their offsets from it.
#include "core/src/query/distance/parts_gap.hpp"

#include "core/src/query/distance/branch_and_bound.hpp"
#include "core/src/shape/recentred.hpp"

namespace graze::gap {
namespace {

using exact::ApproxPose;
using shape::PreparedPolygon;

// The pieces of a primitive, in its own shrunk coordinates.

void for_each_piece(Point point, Scale scale, const auto& take) {
    take(SegmentPiece{scale.shrunk(point), scale.shrunk(point)});
}

void for_each_piece(const Segment& segment, Scale scale, const auto& take) {
    take(SegmentPiece{scale.shrunk(segment.a), scale.shrunk(segment.b)});
}

ArcPiece arc_piece_of(const shape::PreparedArc& arc, Scale scale) {
    return {scale.shrunk(arc.source.center), scale.shrunk(arc.source.radius), arc.from_unit, arc.to_unit,
            arc.angle};
}

void for_each_piece(const shape::PreparedArc& arc, Scale scale, const auto& take) {
    take(arc_piece_of(arc, scale));
}

void for_each_piece(const shape::PreparedSector& sector, Scale scale, const auto& take) {
    const ArcPiece rim = arc_piece_of(sector.arc, scale);
    take(rim);
    if (rim.angle == shape::ArcAngle::full) return;
    take(SegmentPiece{rim.center, rim.at(rim.from)});
    take(SegmentPiece{rim.center, rim.at(rim.to)});
}

void for_each_edge(const PreparedPolygon& polygon, const Node& leaf, Scale scale, const auto& take) {
    for (std::uint32_t i = leaf.begin; i < leaf.end; ++i)
        take(SegmentPiece{scale.shrunk(polygon.points[i]), scale.shrunk(polygon.points[i + 1])});
}

class GapSearch {
public:
    GapSearch(Scale scale, bool culls, double limit) : scale_(scale), cutoff_(culls) {
        cutoff_.lower_to(scale.shrunk(limit));
    }

    double least() const { return scale_.grown(least_); }

    template <class A, class B>
    void measure(const A& a, const ApproxPose& pose_a, const B& b, const ApproxPose& pose_b) {
        constexpr bool a_has_tree = std::is_same_v<A, PreparedPolygon>;
        constexpr bool b_has_tree = std::is_same_v<B, PreparedPolygon>;
        if constexpr (a_has_tree && b_has_tree) {
            measure_polygons(a, pose_a, b, pose_b);
        } else if constexpr (a_has_tree) {
            measure(b, pose_b, a, pose_a);
        } else {
            for_each_piece(a, scale_,
                           [&](const auto& piece) { measure_piece(carried(piece, pose_a), b, pose_b); });
        }
    }

private:
    void measure_polygons(const PreparedPolygon& a, const ApproxPose& pose_a, const PreparedPolygon& b,
                          const ApproxPose& pose_b) {
        NearLeaves leaves(a, b, compose(inverse(pose_a), pose_b), scale_, cutoff_);
        leaves.for_each([&](const Node& leaf_a, const Node& leaf_b) {
            for_each_edge(a, leaf_a, scale_, [&](const SegmentPiece& edge) {
                measure_below(carried(edge, pose_a), b, leaf_b, pose_b);
            });
        });
    }

    template <class Piece, class Kind>
    void measure_piece(const Piece& piece, const Kind& kind, const ApproxPose& pose) {
        if constexpr (std::is_same_v<Kind, PreparedPolygon>) {
            measure_below(piece, kind, kind.edges.root(), pose);
        } else {
            for_each_piece(kind, scale_, [&](const auto& other) { note(piece, carried(other, pose)); });
        }
    }

    template <class Piece>
    void measure_below(const Piece& piece, const PreparedPolygon& polygon, const Node& top,
                       const ApproxPose& pose) {
        visit_near_leaves(polygon, top, pose, piece, scale_, cutoff_, [&](const Node& leaf) {
            for_each_edge(polygon, leaf, scale_,
                          [&](const SegmentPiece& edge) { note(piece, carried(edge, pose)); });
        });
    }

    template <class A, class B>
    void note(const A& a, const B& b) {
        exact::count(&exact::Counts::pieces);
        least_ = std::min(least_, gap_between(a, b));
        cutoff_.lower_to_beat(least_);
    }

    Scale scale_;
    Cutoff cutoff_;
    double least_ = infinity;
};

double gap_as_given(GapFrames& frames, const shape::Part& first, const shape::Part& second, double limit) {
    const GapFrame frame = frames.of(first, second);
    const double offsets = first.approx_offset() + second.approx_offset();
    // The factor makes up for rounding the sum here, and the difference below.
    GapSearch search(frame.scale, frames.relative.fast_stage, (limit + offsets) * (1 + 0x1p-50));
    std::visit([&](const auto& a, const auto& b) { search.measure(a, frame.poses[0], b, frame.poses[1]); },
               first.primitive, second.primitive);
    return std::clamp(search.least() - offsets, 0.0, limit);
}

}  // namespace

/// Recentring changes how the gap rounds, so no tuning has a say in it.
double parts_gap(GapFrames& frames, const shape::Part& first, const shape::Part& second, double limit) {
    if (!shape::are_far_out(first, second)) return gap_as_given(frames, first, second, limit);
    Arena arena;
    return gap_as_given(frames, shape::recentred(first, arena), shape::recentred(second, arena), limit);
}

}  // namespace graze::gap

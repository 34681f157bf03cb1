// The guessed edge and the one that faces it are exactly parallel, and their lines keep the rectangles apart
// until they coincide. So if an end of either edge crosses the other edge, that is the first moment.
#include "core/src/query/sweep/flat_landing.hpp"

#include <algorithm>

namespace graze::sweep {
namespace {

std::uint32_t facing_edge(const filter::Hull& hull, const filter::Hull& other, std::uint32_t of_other) {
    const filter::Hull::EdgeBlock& own = hull.blocks[0];
    const filter::Hull::EdgeBlock& theirs = other.blocks[0];
    std::uint32_t edge = 0;
    for (std::uint32_t i = 1; i < filter::Hull::block_edges; ++i) {
        const float cosine =
            own.normal_x[i] * theirs.normal_x[of_other] + own.normal_y[i] * theirs.normal_y[of_other];
        edge += cosine < -0.5F ? i : 0;
    }
    return edge;
}

/// An edge's two corners, the lower number first, and their lateral coordinates times the slide's length.
struct EdgeLaterals {
    EdgeLaterals(const SweepFrame& frame, const Hulls& hulls, unsigned side, std::uint32_t edge)
        : corners{edge == 3 ? 0 : edge, edge == 3 ? 3 : edge + 1} {
        for (const std::size_t i : {0U, 1U})
            laterals[i] =
                cross(frame.motion.by, frame.approx[side].carry(vec<double>(hulls.corner(side, corners[i]))));
    }

    /// Negative outside.
    double depth_of(double lateral) const {
        const auto [least, most] = std::minmax(laterals[0], laterals[1]);
        return std::min(lateral - least, most - lateral);
    }

    std::array<std::uint32_t, 2> corners;
    std::array<double, 2> laterals{};
};

}  // namespace

/// Of the tied events it takes the one that `is_preferred`: a corner of the mover, and the lower number.
///
/// A lateral is off by its point's error and two roundings, times the slide, and by the drift times the
/// extent. The margin is twice what two of them can add up to.
GRAZE_FLATTEN Shortcut land_flat(const SweepFrame& frame, const Hulls& hulls, const FeaturePair& guess) {
    exact::count(&exact::Counts::pieces, 4);
    std::array edges{guess.other, guess.other};
    edges[guess.side] = facing_edge(hulls[guess.side], hulls[1 - guess.side], guess.other);
    const std::array ends{EdgeLaterals(frame, hulls, 0, edges[0]), EdgeLaterals(frame, hulls, 1, edges[1])};
    const RelativeMotion& motion = frame.motion;
    const double margin =
        5 * (exact::taxicab(motion.by) * SweepFrame::point_error + motion.drift) * frame.extent;
    for (unsigned i = 0; i < 4; ++i) {
        const unsigned side = i / 2;
        const double depth = ends[1 - side].depth_of(ends[side].laterals[i % 2]);
        if (depth < -margin) continue;
        const FeaturePair pair{side, ends[side].corners[i % 2], edges[1 - side], true,
                               outside_of(hulls[1 - side])};
        return {crossing_of(frame, hulls, pair).slid(), pair, true};
    }
    return {{}, guess, true};
}

}  // namespace graze::sweep

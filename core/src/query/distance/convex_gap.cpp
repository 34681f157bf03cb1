// By separating axes. The nearest point of the cores' Minkowski difference lies on the edge of it whose line
// is the farthest, so the lowest corner and the reference edge are nearest. Rounding may mislead that choice,
// so the result is proved: nothing of either core lies between the two points, along the line through them.
//
// Every vector target gives the same bits, since no lane's arithmetic is fused or depends on another's.
#include "core/src/query/distance/convex_gap.hpp"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/query/distance/convex_gap.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::gap::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using shape::ConvexCore;
using Row = ConvexCore::Row;
using Vec = exact::Vec<double>;

using Tag = hn::CappedTag<double, 4>;
constexpr Tag d;

struct Corners {
    Row x;
    Row y;
};

HWY_INLINE void carry(const ConvexCore& core, const exact::ApproxPose& pose, Corners& corners) {
    const auto cosine = hn::Set(d, pose.rotor.x);
    const auto sine = hn::Set(d, pose.rotor.y);
    std::size_t i = 0;
    do {
        const auto x = hn::LoadU(d, &core.x[i]);
        const auto y = hn::LoadU(d, &core.y[i]);
        hn::StoreU(hn::Add(hn::Sub(hn::Mul(x, cosine), hn::Mul(y, sine)), hn::Set(d, pose.shift.x)), d,
                   &corners.x[i]);
        hn::StoreU(hn::Add(hn::Add(hn::Mul(x, sine), hn::Mul(y, cosine)), hn::Set(d, pose.shift.y)), d,
                   &corners.y[i]);
        i += hn::Lanes(d);
    } while (i < core.corners + core.corners % 2);
}

/// Writes how high the other core stands over each edge, and returns the most. Two vectors of edges share
/// each corner that is loaded.
HWY_INLINE double find_heights(const ConvexCore& core, const Corners& others, unsigned count, Row& heights) {
    auto most = hn::Set(d, -max_magnitude);
    for (std::size_t i = 0; i < core.corners; i += 2 * hn::Lanes(d)) {
        const std::size_t next = i + hn::Lanes(d);
        const auto height_over = [&](std::size_t first, std::size_t j) HWY_ATTR {
            return hn::Add(hn::Mul(hn::LoadU(d, &core.normal_x[first]), hn::Set(d, others.x[j])),
                           hn::Mul(hn::LoadU(d, &core.normal_y[first]), hn::Set(d, others.y[j])));
        };
        auto one = hn::Min(height_over(i, 0), height_over(i, 1));
        auto other = hn::Min(height_over(next, 0), height_over(next, 1));
        for (std::size_t j = 2; j < count; j += 2) {
            one = hn::Min(one, hn::Min(height_over(i, j), height_over(i, j + 1)));
            other = hn::Min(other, hn::Min(height_over(next, j), height_over(next, j + 1)));
        }
        one = hn::Sub(one, hn::LoadU(d, &core.offset[i]));
        other = hn::Sub(other, hn::LoadU(d, &core.offset[next]));
        hn::StoreU(one, d, &heights[i]);
        hn::StoreU(other, d, &heights[next]);
        most = hn::Max(most, hn::Max(one, other));
    }
    return hn::GetLane(hn::MaxOfLanes(d, most));
}

/// Without a branch on the values, which could not be predicted.
HWY_INLINE unsigned first_place(const Row& row, unsigned count, double value) {
    std::uint32_t places = 0;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(d, hn::Eq(hn::LoadU(d, &row[i]), hn::Set(d, value)), bits.data());
        places |= std::uint32_t{bits[0]} << i;
    }
    return static_cast<unsigned>(hwy::Num0BitsBelowLS1Bit_Nonzero32(places));
}

HWY_INLINE unsigned lowest_corner(const Corners& corners, unsigned count, Vec up) {
    Row heights;
    auto least = hn::Set(d, max_magnitude);
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        const auto height = hn::Add(hn::Mul(hn::LoadU(d, &corners.x[i]), hn::Set(d, up.x)),
                                    hn::Mul(hn::LoadU(d, &corners.y[i]), hn::Set(d, up.y)));
        hn::StoreU(height, d, &heights[i]);
        least = hn::Min(least, height);
    }
    return first_place(heights, count, hn::GetLane(hn::MinOfLanes(d, least)));
}

/// Whether a corner is lower than `floor`.
HWY_INLINE bool any_below(const Row& x, const Row& y, unsigned count, Vec up, double floor) {
    auto least = hn::Set(d, floor);
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        least = hn::Min(least, hn::Add(hn::Mul(hn::LoadU(d, &x[i]), hn::Set(d, up.x)),
                                       hn::Mul(hn::LoadU(d, &y[i]), hn::Set(d, up.y))));
    }
    return !hn::AllFalse(d, hn::Lt(least, hn::Set(d, floor)));
}

class Axes {
public:
    HWY_INLINE explicit Axes(const CorePair& pair) : pair_(pair) {
        const auto& cores = pair.cores;
        std::array<Row, 2> heights;
        carry(*cores[1], pair.seen_by[0], others_[0]);
        carry(*cores[0], pair.seen_by[1], others_[1]);
        const std::array most{find_heights(*cores[0], others_[0], cores[1]->corners, heights[0]),
                              find_heights(*cores[1], others_[1], cores[0]->corners, heights[1])};
        const auto side = static_cast<unsigned>(most[1] >= most[0]);
        height = most[side];
        const unsigned edge = first_place(heights[side], cores[side]->corners, height);
        reference = {side, edge,
                     lowest_corner(others_[side], cores[1 - side]->corners, cores[side]->normal(edge))};
    }

    /// False unless that edge and corner are proved to be nearest, and apart. The choices here could not be
    /// predicted, so none is a branch.
    HWY_INLINE bool measure(Reference at, double error, Separation& found) const {
        const ConvexCore& own = *pair_.cores[at.side];
        const ConvexCore& other = *pair_.cores[1 - at.side];
        const Corners& corners = others_[at.side];
        const Vec corner{corners.x[at.corner], corners.y[at.corner]};
        const Vec up = own.normal(at.edge);
        const Vec along = left_of(up) * own.winding;
        const Vec offset = corner - own.corner(at.edge);
        const Vec place{dot(offset, along), dot(offset, up)};
        const double x =
            hn::GetLane(hn::Min(hn::Max(hn::Set(d, place.x), hn::Zero(d)), hn::Set(d, own.length[at.edge])));
        const auto beyond = hn::Set(d, place.x - x);
        const double overhang =
            hn::GetLane(hn::IfThenElseZero(hn::Gt(hn::Abs(beyond), hn::Set(d, error / 2)), beyond));
        const double gap = std::sqrt(overhang * overhang + place.y * place.y);
        // A short way between two corners has no sure direction.
        if (gap < 8 * error || std::abs(overhang) * error * 0x1p10 > gap * gap) return false;
        const Vec unit = along * (overhang / gap) + up * (place.y / gap);
        const Vec foot = own.corner(at.edge) + along * x;
        if (any_below(corners.x, corners.y, other.corners, unit, dot(unit, corner) - error) ||
            any_below(own.x, own.y, own.corners, -unit, -dot(unit, foot) - error))
            return false;

        const exact::ApproxPose& pose = pair_.poses[at.side];
        const Vec normal = turned(unit, pose.rotor);
        const Vec near = pose.carry(foot) + normal * own.radius;
        const Vec outward = normal * (2.0 * at.side - 1);
        const std::array points{&found.points.on_a, &found.points.on_b};
        const std::array features{&found.points.feature_a, &found.points.feature_b};
        const std::array<unsigned, 2> ends{at.edge, own.next[at.edge]};
        found.distance = gap - (own.radius + other.radius);
        found.normal = {outward.x + 0.0, outward.y + 0.0};
        *points[at.side] = point(near);
        *points[1 - at.side] = point(near + normal * found.distance);
        *features[at.side] = own.features[ends[static_cast<unsigned>(overhang > 0)]];
        *features[1 - at.side] = other.features[at.corner];
        return std::abs(found.distance) > 8 * error;
    }

    /// Of two parallel edges, any of the four corners may be the one that is nearest to the other edge.
    HWY_NOINLINE bool measure_beside(double error, Separation& found) const {
        const auto [side, edge, corner] = reference;
        const unsigned end = pair_.cores[side]->next[edge];
        const unsigned after = pair_.cores[1 - side]->next[corner];
        const unsigned before = pair_.cores[1 - side]->previous[corner];
        const std::array<Reference, 6> beside{{{side, edge, after},
                                               {side, edge, before},
                                               {1 - side, corner, edge},
                                               {1 - side, before, edge},
                                               {1 - side, corner, end},
                                               {1 - side, before, end}}};
        for (const Reference& each : beside) {
            if (measure(each, error, found)) return true;
        }
        return false;
    }

    Reference reference;
    double height;  ///< Of the lowest corner over that edge.

private:
    const CorePair& pair_;
    std::array<Corners, 2> others_;
};

Reference reference_of(const CorePair& pair) { return Axes(pair).reference; }

HWY_FLATTEN bool gap_of(PosedCore a, PosedCore b, Separation& found) {
    const double error = height_error(a, b);
    if (error == 0) return false;
    const CorePair pair(a, b);
    const Axes axes(pair);
    if (axes.height < -error && a.core.corners + b.core.corners > 2) {
        found.distance = axes.height;
        return true;
    }
    return axes.measure(axes.reference, error, found) ||
           (axes.height > error && axes.measure_beside(error, found));
}

}  // namespace graze::gap::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::gap {

HWY_EXPORT(reference_of);
HWY_EXPORT(gap_of);

Reference find_reference(const CorePair& pair) { return HWY_DYNAMIC_DISPATCH(reference_of)(pair); }

bool convex_gap(PosedCore a, PosedCore b, Separation& found) {
    return HWY_DYNAMIC_DISPATCH(gap_of)(a, b, found);
}

}  // namespace graze::gap
#endif

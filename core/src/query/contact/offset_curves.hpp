#pragma once

#include <span>

#include "core/src/base/recycling.hpp"
#include "core/src/query/contact/depth_search.hpp"

namespace graze::contact {

/// Names one of the lists of curves that an OffsetCurves holds.
struct CurveList {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

struct CurveBounds {
    Box box;
    Vec nearest;  ///< To the origin.
    double distance = 0;
    bool nearest_may_be_free = false;
};

/// Ties between curves go by this.
bool precedes(const Curve& one, const Curve& other);

/// The curves of a convolution, each moved outwards by some room, and lists of those in a square. A square is
/// given by its middle and half its side.
class OffsetCurves {
public:
    explicit OffsetCurves(double room) : room_(room) {}

    /// Replaces them with those within a range of the origin, and lists them all. The grid may be null.
    CurveList find(const Convolution& convolution, double range, SearchGrid* grid);

    std::size_t size() const { return curves_.size(); }
    const Curve& operator[](std::uint32_t i) const { return curves_[i]; }
    const CurveBounds& bounds(std::uint32_t i) const { return bounds_[i]; }

    /// Valid until another list is made.
    std::span<const std::uint32_t> listed(CurveList list) const {
        return std::span(lists_).subspan(list.begin, list.end - list.begin);
    }

    /// With the room around it.
    Box square(Vec middle, double half) const {
        return exact::grown(exact::box_around(point(middle)), half + room_);
    }

    /// Lists those that may enter a square.
    CurveList entering(CurveList curves, Vec middle, double half);

    /// Nearest first, and each curve once. Copies of a shape would multiply the crossings.
    CurveList distinct_in_order(CurveList list);

    /// Whether one of them shows that the shapes hit all over a square.
    bool is_covered(CurveList curves, Vec middle, double half) const;

    /// How far a place is from the curves as they were before they were moved out, up to the room.
    double clearance_at(Vec place, CurveList curves) const;

    /// To a place on two curves, or on one that is given twice. It takes the room back, unless the place lies
    /// in a wedge so thin that its tip is far away.
    WayOut way_out(std::array<std::uint32_t, 2> on, Vec place) const;

private:
    const Curve* outermost_arc(CurveList curves, Vec place) const;

    double room_;
    RecycledVector<Curve> curves_;
    RecycledVector<CurveBounds> bounds_;
    RecycledVector<std::uint32_t> lists_;
};

}  // namespace graze::contact

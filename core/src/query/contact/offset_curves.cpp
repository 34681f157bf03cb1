#include "core/src/query/contact/offset_curves.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/src/query/distance/branch_and_bound.hpp"

namespace graze::contact {

bool precedes(const Curve& one, const Curve& other) {
    const bool goes_by_source = one.is_arc() == other.is_arc() && one.source != other.source;
    return goes_by_source ? one.source < other.source : one.order() < other.order();
}

CurveList OffsetCurves::find(const Convolution& convolution, double range, SearchGrid* grid) {
    convolution.find_within(range + 4 * room_, curves_, grid);
    bounds_.clear();
    for (Curve& curve : curves_) {
        curve.radius += room_;
        const CurvePoint on_curve = nearest_point(curve, {});
        const Vec nearest = curve.at(on_curve);
        // Where a curve faces the origin, the way to it leads through free places.
        bounds_.push_back({exact::grown(box_of(curve), 4 * room_), nearest, length(nearest),
                           dot(nearest, on_curve.normal) > -room_});
    }
    lists_.resize(curves_.size());
    std::iota(lists_.begin(), lists_.end(), 0);
    return {0, static_cast<std::uint32_t>(curves_.size())};
}

/// The solid arc that reaches farthest past a place. Under a wide buffer, it hides most of the others.
const Curve* OffsetCurves::outermost_arc(CurveList curves, Vec place) const {
    if (listed(curves).size() <= 32) return nullptr;
    const Curve* outermost = nullptr;
    double most = -gap::infinity;
    for (const std::uint32_t i : listed(curves)) {
        const Curve& curve = curves_[i];
        if (!curve.is_arc() || !curve.is_solid) continue;
        const double reach = curve.radius - length(place - curve.start);
        if (reach > most) outermost = &curve;
        most = std::max(most, reach);
    }
    return outermost;
}

CurveList OffsetCurves::entering(CurveList curves, Vec middle, double half) {
    const Curve* outermost = outermost_arc(curves, middle);
    const double wider = half + 4 * room_;
    const Box box = square(middle, half);
    const auto begin = static_cast<std::uint32_t>(lists_.size());
    for (std::uint32_t place = curves.begin; place < curves.end; ++place) {
        const std::uint32_t i = lists_[place];
        if (exact::overlap(bounds_[i].box, box) && may_enter(curves_[i], middle, wider) &&
            (outermost == nullptr || !lies_under(curves_[i], *outermost, middle, wider, 3 * room_)))
            lists_.push_back(i);
    }
    return {begin, static_cast<std::uint32_t>(lists_.size())};
}

CurveList OffsetCurves::distinct_in_order(CurveList list) {
    const std::span<std::uint32_t> curves = std::span(lists_).subspan(list.begin, listed(list).size());
    const auto key = [&](std::uint32_t i) {
        return std::tuple(bounds_[i].nearest.x, bounds_[i].nearest.y, curves_[i].geometry());
    };
    std::ranges::sort(curves, [&](std::uint32_t i, std::uint32_t j) {
        if (bounds_[i].distance != bounds_[j].distance) return bounds_[i].distance < bounds_[j].distance;
        const auto order = key(i) <=> key(j);
        return order != 0 ? order < 0 : precedes(curves_[i], curves_[j]);
    });
    return {list.begin, list.end - static_cast<std::uint32_t>(std::ranges::unique(curves, {}, key).size())};
}

bool OffsetCurves::is_covered(CurveList curves, Vec middle, double half) const {
    return std::ranges::any_of(listed(curves),
                               [&](std::uint32_t i) { return covers(curves_[i], middle, half + 2 * room_); });
}

double OffsetCurves::clearance_at(Vec place, CurveList curves) const {
    double least = room_ * room_;
    for (const std::uint32_t i : listed(curves)) {
        if (!exact::overlap(bounds_[i].box, exact::box_around(point(place)))) continue;
        const CurvePoint on_curve = nearest_point(curves_[i], place);
        least = std::min(
            least, squared_length(on_curve.core + on_curve.normal * (curves_[i].radius - room_) - place));
    }
    return std::sqrt(least);
}

WayOut OffsetCurves::way_out(std::array<std::uint32_t, 2> on, Vec place) const {
    const auto [one, other] = on;
    const CurvePoint on_curve = nearest_point(curves_[one], one == other ? Vec{} : place);
    const Vec sum = on_curve.normal + (one == other ? on_curve : nearest_point(curves_[other], place)).normal;
    const bool is_thin = squared_length(sum) < 1.0 / 64;

    WayOut found{curves_[one], on_curve};
    found.curve.radius -= room_;
    found.lean = (squared_length(sum) > 0x1p-60 ? sum * (2 / squared_length(sum)) : on_curve.normal) * room_;
    found.translation = is_thin ? place : place - found.lean;
    if (one == other && !on_curve.is_end) {
        found.normal = on_curve.normal;
        found.translation = on_curve.normal * (dot(found.curve.start, on_curve.normal) + found.curve.radius);
        return found;
    }
    if (one != other) found.on_curve = nearest_point(found.curve, found.translation);
    const Vec way = length(found.translation) > room_ ? found.translation : found.lean;
    found.normal = exact::unit_vector({way.x, way.y});
    return found;
}

}  // namespace graze::contact

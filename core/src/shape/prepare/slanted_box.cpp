// A thin shape lies along a diagonal of the least box around it, so those two directions are all to try.
#include "core/src/shape/prepare/slanted_box.hpp"

#include <algorithm>
#include <limits>

#include "core/src/shape/packed.hpp"

namespace graze::prepare {
namespace {

using exact::Vec;
using exact::vec;

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr Box around_nothing{{endless, endless}, {-endless, -endless}};

/// The box around a carried primitive, but for rounding. Of a polygon it takes only one point in `stride`.
class CarriedBox {
public:
    CarriedBox(const shape::Primitive& primitive, const exact::ApproxPose& pose, std::size_t stride)
        : pose_(pose), stride_(stride) {
        std::visit([this](const auto& kind) { add(kind); }, primitive);
    }

    CarriedBox(std::span<const Point> points, const exact::ApproxPose& pose) : pose_(pose) { add(points); }

    const Box& box() const { return box_; }

private:
    void add(Point at) { add_carried(pose_.carry(vec<double>(at))); }
    void add_carried(Vec<double> at) { box_ = exact::merged(box_, exact::box_around(point(at))); }

    void add(const Segment& segment) {
        add(segment.a);
        add(segment.b);
    }

    void add(const shape::PreparedPolygon& polygon) { add(polygon.points); }

    void add(std::span<const Point> points) {
        exact::count_steps(points.size() / stride_);
        for (std::size_t i = 0; i < points.size(); i += stride_) add(points[i]);
    }

    void add(const shape::PreparedSector& sector) {
        add(sector.arc.source.center);
        add(sector.arc);
    }

    /// Rounding can hide that a minor arc passes an axis only if an end is as good as on that axis.
    void add(const shape::PreparedArc& arc) {
        const Vec<double> center = pose_.carry(vec<double>(arc.source.center));
        const Vec<double> from = turned(arc.from_unit, pose_.rotor);
        const Vec<double> to = turned(arc.to_unit, pose_.rotor);
        for (const Vec<double> way : {from, to}) add_carried(center + way * arc.source.radius);
        for (const Vec<double> axis : {Vec<double>{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
            if (arc.angle != shape::ArcAngle::minor || (cross(from, axis) >= 0 && cross(axis, to) >= 0))
                add_carried(center + axis * arc.source.radius);
        }
    }

    exact::ApproxPose pose_;
    std::size_t stride_ = 1;
    Box box_ = around_nothing;
};

shape::OrientedBox box_along(std::span<const shape::Part> parts, double reach, Vec<double> rotor,
                             std::size_t stride = 1) {
    const exact::ApproxPose back{conjugate(rotor)};
    Box all = around_nothing;
    exact::count_steps(8 * parts.size());
    for (const shape::Part& part : parts) {
        const CarriedBox own(part.primitive, part.transform ? compose(back, part.transform->approx) : back,
                             stride);
        all = exact::merged(all, exact::grown(own.box(), part.approx_offset()));
    }
    return {rotor, exact::grown(all, exact::box_slack(reach))};
}

double lesser_side(const Box& box) { return std::min(box.max.x - box.min.x, box.max.y - box.min.y); }

bool is_thin(const shape::OrientedBox& slanted, const Box& upright) {
    return 4 * lesser_side(slanted.box) < lesser_side(upright);
}

Vec<double> rising_diagonal(const Box& box) {
    return exact::unit_vector({box.max.x - box.min.x, box.max.y - box.min.y});
}

/// Spares most shapes the search: no rectangle around a triangle is thinner than its least height, and no
/// side of the triangle is longer than the box's diagonal.
bool holds_wide_triangle(std::span<const Point> points, const Box& box) {
    const auto third = [&](std::size_t i) { return vec<double>(points[i * points.size() / 3]); };
    const double lesser = lesser_side(box);
    const double past_diagonal = exact::half_perimeter(box) - lesser / 2;
    return 4 * std::abs(cross(third(1) - third(0), third(2) - third(0))) > lesser * past_diagonal;
}

bool is_plainly_wide(const shape::Part& part, const Box& box) {
    if (const auto* sector = std::get_if<shape::PreparedSector>(&part.primitive))
        return sector->arc.angle != shape::ArcAngle::minor;
    const auto* polygon = std::get_if<shape::PreparedPolygon>(&part.primitive);
    return polygon != nullptr && holds_wide_triangle(polygon->points, box);
}

}  // namespace

std::optional<shape::OrientedBox> slanted_box(const detail::PreparedShape& shape,
                                              std::span<const shape::Part> parts) {
    if (lesser_side(shape.box) == 0 || (parts.size() == 1 && is_plainly_wide(parts.front(), shape.box)))
        return std::nullopt;
    // The box of a turned part may be loose.
    const bool is_tight =
        std::ranges::none_of(parts, [](const shape::Part& part) { return part.transform != nullptr; });
    shape::OrientedBox best =
        is_tight ? shape::OrientedBox{.box = shape.box} : box_along(parts, shape.reach, {1, 0});
    if (lesser_side(best.box) > 0) {
        const Vec<double> rising = rising_diagonal(best.box);
        // If a sample of the points is not thin, neither is the whole.
        const std::size_t stride = shape.pieces / 8;
        for (const Vec<double> diagonal : {rising, conjugate(rising)}) {
            if (stride > 1 && !is_thin(box_along(parts, shape.reach, diagonal, stride), shape.box)) continue;
            const shape::OrientedBox other = box_along(parts, shape.reach, diagonal);
            if (lesser_side(other.box) < lesser_side(best.box)) best = other;
        }
    }
    if (is_thin(best, shape.box)) return best;
    return std::nullopt;
}

Slant slant_of_ring(const detail::PreparedShape& packed) {
    if (holds_wide_triangle(shape::corners_of(packed), packed.box)) return Slant::none;
    const shape::OrientedBox rising = box_along_diagonal(packed, false);
    const shape::OrientedBox falling = box_along_diagonal(packed, true);
    const bool falls = lesser_side(falling.box) < lesser_side(rising.box);
    if (!is_thin(falls ? falling : rising, packed.box)) return Slant::none;
    return falls ? Slant::falling : Slant::rising;
}

shape::OrientedBox box_along_diagonal(const detail::PreparedShape& packed, bool falling) {
    const Vec<double> rising = rising_diagonal(packed.box);
    const Vec<double> rotor = falling ? conjugate(rising) : rising;
    const CarriedBox carried(shape::corners_of(packed), {conjugate(rotor)});
    return {rotor, exact::grown(carried.box(), exact::box_slack(packed.reach))};
}

}  // namespace graze::prepare

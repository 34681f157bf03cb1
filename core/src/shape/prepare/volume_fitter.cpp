#include "core/src/shape/prepare/volume_fitter.hpp"

#include <algorithm>
#include <numbers>

#include "core/src/shape/prepare/convex_form.hpp"
#include "core/src/shape/prepare/convex_winding.hpp"
#include "core/src/shape/prepare/forms.hpp"
#include "core/src/shape/prepare/measures.hpp"
#include "core/src/shape/prepare/prepare_arc.hpp"

namespace graze::prepare {
namespace {

using exact::vec;
using filter::FilterResult;
using filter::Form;

/// How far a volume keeps from the corner or edge that it is fitted to, as a share of the polygon's size.
constexpr double clearance = 0x1p-10;

/// Of a disc or sector. It only ranks guesses, so a close estimate of the angle will do.
double area_of(const Form& form) {
    if (const auto* disc = std::get_if<filter::DiscForm>(&form.figure)) {
        return std::numbers::pi * exact::square(disc->radius);
    }
    const auto* sector = std::get_if<filter::SectorForm>(&form.figure);
    if (sector == nullptr) return 0;
    const filter::ArcForm& rim = sector->rim;
    const double quarter_sweep = std::sqrt(std::max(0.0, 1 - std::abs(rim.chord) / rim.radius));
    const double half_sweep = std::numbers::pi / 2 * quarter_sweep;
    return (rim.reflex > 0 ? std::numbers::pi - half_sweep : half_sweep) * exact::square(rim.radius);
}

}  // namespace

VolumeFitter::VolumeFitter(const shape::PreparedPolygon& polygon, const Form& form, Tuning tuning,
                           Arena& arena)
    : polygon_(polygon), area_(form), edges_(form), tuning_(tuning), arena_(arena) {
    std::get<filter::PolygonForm>(edges_.figure).filled = false;
}

Form VolumeFitter::outer(Volume kind) const {
    switch (kind) {
        case Volume::disc: return prepare::form_of(Circle{point(area_.anchor), area_.size}, area_.span);
        case Volume::rectangle: return form_of(rectangle_around());
        case Volume::sector: return outer_sector();
        default: return {};
    }
}

Form VolumeFitter::inner(Volume kind) const {
    switch (kind) {
        case Volume::disc: return inner_disc();
        case Volume::rectangle: return inner_rectangle();
        case Volume::sector: return inner_sector();
        default: return {};
    }
}

/// Along the main direction of the edges. It needs no proof: the clearance is over 2⁻³¹ of any coordinate,
/// and the roundings here and in its corners are under 2⁻⁴⁸.
VolumeFitter::Rectangle VolumeFitter::rectangle_around() const {
    const exact::Vec<float> direction = area_.as<filter::PolygonForm>().outline->tree.box.axis;
    const Vector axis = exact::unit_vector({direction.x, direction.y});
    const auto seen = [&](Point corner) {
        return exact::box_around(point(turned(vec<double>(corner) - area_.anchor, conjugate(axis))));
    };
    Box box = seen(polygon_.points.front());
    for (const Point corner : polygon_.points) box = exact::merged(box, seen(corner));
    box = exact::grown(box, clearance * area_.size);
    return {area_.anchor + turned(exact::middle_of(box), axis), axis, exact::half_of(box)};
}

/// A sector holds the polygon if it holds the start of every ring, and no edge leaves through its arc or a
/// spoke.
Form VolumeFitter::outer_sector() const {
    Form best = outer(Volume::disc);
    for (const Wedge& wedge : wedges(-clearance)) {
        const double radius = farthest(polygon_.points, wedge.apex) + clearance * area_.size;
        const Form sector = form_of(wedge, radius);
        if (!sector.is<filter::SectorForm>() || area_of(sector) >= area_of(best)) continue;

        // Rounding the far end of a spoke moves it by less than the error that a form is allowed.
        const auto spoke_is_clear = [&](Vector spoke) {
            const Segment segment{point(wedge.apex), point(wedge.apex + spoke)};
            return segment.a != segment.b && clear_of_edges(prepare::form_of(segment, sector.span));
        };
        const auto holds_start = [&](std::uint32_t i) {
            return holds(sector, vec<double>(polygon_.points[i]));
        };
        const filter::ArcForm& rim = sector.as<filter::SectorForm>().rim;
        if (spoke_is_clear(rim.start) && spoke_is_clear(rim.end) &&
            std::ranges::all_of(polygon_.ring_starts, holds_start)) {
            best = sector;
        }
    }
    return best;
}

/// A figure is inside if one of its points is, and no edge touches it or lies in it. It bisects among 32
/// scales, but first tries the greatest below the limit, which mostly fits.
Form VolumeFitter::largest_inside(Vector center, const auto& make, double limit) const {
    constexpr int scales = 32;
    Form best;
    int fits = 0;
    int fails = static_cast<int>(std::ceil(std::min(limit, 1.0) * scales));
    for (int next = fails - 1; next > fits; next = (fits + fails) / 2) {
        const Form guess = make(static_cast<double>(next) / scales);
        const bool is_inside = clear_of_edges(guess) && holds(guess, center);
        if (is_inside) best = guess;
        (is_inside ? fits : fails) = next;
    }
    return best;
}

Form VolumeFitter::inner_disc() const {
    const std::optional<Vector> center = point_inside();
    if (!center) return {};
    double nearest = HUGE_VAL;
    for (const Point corner : polygon_.points)
        nearest = std::min(nearest, squared_length(vec<double>(corner) - *center));
    const auto disc = [&](double scale) {
        return prepare::form_of(Circle{point(*center), scale * area_.size}, reach_at(*center));
    };
    return largest_inside(*center, disc, std::sqrt(nearest) / area_.size);
}

Form VolumeFitter::inner_rectangle() const {
    const std::optional<Vector> center = point_inside();
    if (!center) return {};
    const Rectangle around = rectangle_around();
    return largest_inside(*center, [&](double scale) {
        return form_of({*center, around.axis, around.half * scale});
    });
}

Form VolumeFitter::inner_sector() const {
    Form best = inner_disc();
    for (const Wedge& wedge : wedges(clearance)) {
        const Form unit = form_of(wedge, 1);
        if (!unit.is<filter::SectorForm>()) continue;
        const Vector within = wedge.apex + unit.as<filter::SectorForm>().rim.middle * (area_.size / 32);
        if (!holds(area_, within)) continue;
        const Form sector =
            largest_inside(within, [&](double scale) { return form_of(wedge, 2 * scale * area_.size); });
        if (area_of(sector) > area_of(best)) best = sector;
    }
    return best;
}

/// Tries the anchor, and then the middles between corners that are half the boundary apart.
std::optional<filter::Vector> VolumeFitter::point_inside() const {
    if (holds(area_, area_.anchor)) return area_.anchor;
    const std::span<const Point> points = polygon_.points;
    for (std::size_t eighth = 0; eighth < 4; ++eighth) {
        const std::size_t i = points.size() * eighth / 8;
        const Vector middle = (vec<double>(points[i]) + vec<double>(points[i + points.size() / 2])) * 0.5;
        if (holds(area_, middle)) return middle;
    }
    return std::nullopt;
}

/// Both wedges at the few corners of the first ring with the longest edges, each with its apex moved
/// `inward`.
std::vector<VolumeFitter::Wedge> VolumeFitter::wedges(double inward) const {
    const std::span<const Point> points = polygon_.points;
    const std::size_t edges = (polygon_.ring_starts.size() > 1 ? polygon_.ring_starts[1] : points.size()) - 1;
    const auto arms = [&](std::size_t i) {
        const Vector corner = vec<double>(points[i]);
        return std::pair{vec<double>(points[i + 1]) - corner,
                         vec<double>(points[(i + edges - 1) % edges]) - corner};
    };
    const auto shorter_arm = [&](std::size_t i) {
        return std::min(exact::taxicab(arms(i).first), exact::taxicab(arms(i).second));
    };
    std::vector<std::size_t> corners;
    for (std::size_t i = 0; i < edges; ++i) {
        if (shorter_arm(i) > 0) corners.push_back(i);
    }
    const auto few = corners.begin() + std::min<std::ptrdiff_t>(3, std::ssize(corners));
    std::ranges::partial_sort(corners, few, std::greater(), shorter_arm);
    corners.erase(few, corners.end());

    std::vector<Wedge> found;
    for (const std::size_t i : corners) {
        const auto [next, previous] = arms(i);
        for (const auto& [from, to] : {std::pair{next, previous}, std::pair{previous, next}}) {
            Wedge wedge{vec<double>(points[i]), {from.x, from.y}, {to.x, to.y}};
            const Form unit = form_of(wedge, 1);
            if (!unit.is<filter::SectorForm>()) continue;
            wedge.apex = wedge.apex + unit.as<filter::SectorForm>().rim.middle * (inward * area_.size);
            found.push_back(wedge);
        }
    }
    return found;
}

Form VolumeFitter::form_of(const Rectangle& rectangle) const {
    const auto corner = [&](double along, double across) {
        const Vector offset{along * rectangle.half.x, across * rectangle.half.y};
        return point(rectangle.center + turned(offset, rectangle.axis));
    };
    const std::array ring{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)};
    const std::span<const Point> corners = arena_.copy<Point>(ring).first(4);
    return convex_form({corners, convex_winding(corners), box_of(corners)}, reach_at(rectangle.center),
                       tuning_, arena_);
}

Form VolumeFitter::form_of(const Wedge& wedge, double radius) const {
    const shape::PreparedArc arc = prepare_arc({point(wedge.apex), radius, wedge.from, wedge.to});
    return prepare::form_of(shape::PreparedSector{arc}, reach_at(wedge.apex));
}

/// A test gets to a volume's anchor by way of the polygon's.
double VolumeFitter::reach_at(Vector anchor) const {
    return area_.span + exact::taxicab(anchor - area_.anchor);
}

FilterResult VolumeFitter::test(const Form& a, const Form& b) const {
    const filter::Placement at(a, b, exact::ApproxPose{});
    return at.in_range() ? kernels_.test(a, b, at) : FilterResult::unsure;
}

bool VolumeFitter::holds(const Form& area, Vector where) const {
    const FilterResult result = test(area, prepare::form_of(point(where), reach_at(where)));
    return result == FilterResult::hit || result == FilterResult::closures_hit;
}

bool VolumeFitter::clear_of_edges(const Form& figure) const {
    return test(edges_, figure) == FilterResult::miss;
}

}  // namespace graze::prepare

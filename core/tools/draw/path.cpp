#include "core/tools/draw/path.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace graze::draw {
namespace {

/// A pixel as a complex number. Its y runs downwards, so angles run clockwise.
using Spot = std::complex<long double>;

Spot spot_of(Pixel pixel) { return {pixel.x, pixel.y}; }

Pixel clamped(Spot spot) {
    const auto tame = [](long double x) { return static_cast<double>(std::fmax(-1e5L, std::fmin(x, 1e5L))); };
    return {tame(spot.real()), tame(spot.imag())};
}

Spot spot_of(Point point, const Picture& picture) {
    return Spot(point.x - picture.center.x, picture.center.y - point.y) / picture.units_per_pixel +
           spot_of(Pixel{picture.size.width / 2, picture.size.height / 2});
}

double angle_of(const Swing& swing) {
    return (swing.is_clockwise() ? -2 : 2) * std::atan2(std::abs(swing.turn.q), swing.turn.p);
}

Placed at_time(const Placed& shape, const Motion& motion, double time) {
    if (const auto* slide = std::get_if<Slide>(&motion))
        return {Collection{{shape}}, {.at = {slide->by.x * time, slide->by.y * time}}};
    const auto& swing = std::get<Swing>(motion);
    const double half = angle_of(swing) * time / 2;
    const Placed centred{Collection{{shape}}, {.at = {-swing.about.x, -swing.about.y}}};
    return {Collection{{centred}}, {swing.about, {std::cos(half), std::sin(half)}}};
}

Spot at_time(Spot start, const Motion& motion, long double time, const Picture& picture) {
    if (const auto* slide = std::get_if<Slide>(&motion))
        return start + Spot(slide->by.x, -slide->by.y) * time / picture.units_per_pixel;
    const auto& swing = std::get<Swing>(motion);
    const Spot pivot = spot_of(swing.about, picture);
    return pivot + (start - pivot) * std::polar(1.0L, -angle_of(swing) * time);
}

/// Enough outlines on the way to keep all of a swing in view.
int steps_of(const Motion& motion) {
    const auto* swing = std::get_if<Swing>(&motion);
    return swing != nullptr ? 1 + static_cast<int>(std::abs(angle_of(*swing)) / (std::numbers::pi / 7.5)) : 1;
}

void add_arrow(Node parent, const std::vector<Spot>& spots, Pen pen) {
    const Spot last_step = spots.back() - spots[spots.size() - 2];
    if (!(std::abs(last_step) > 0.01L)) return;
    Path path;
    path.move_to(clamped(spots.front()));
    for (const Spot spot : spots) path.line_to(clamped(spot));
    for (const long double side : {-3.5L, 3.5L}) {
        path.move_to(clamped(spots.back()));
        path.line_to(clamped(spots.back() + last_step / std::abs(last_step) * Spot(-7, side)));
    }
    add(parent, "path",
        {{"d", path.data()}, {"fill", "none"}, {"stroke", pen.color}, {"stroke-width", pen.width}});
}

void add_trail(Node parent, Spot start, const Motion& motion, const Picture& picture, Pen pen) {
    constexpr int pieces = 72;
    std::vector<Spot> spots;
    for (int i = 0; i <= pieces; ++i) spots.push_back(at_time(start, motion, 1.0L * i / pieces, picture));
    add_arrow(parent, spots, pen);
}

/// A point at the pivot would show no way.
Spot clear_of_pivot(Spot spot, const Motion& motion, const Picture& picture) {
    constexpr long double least_arm = 20;
    const auto* swing = std::get_if<Swing>(&motion);
    if (swing == nullptr) return spot;
    const Spot pivot = spot_of(swing->about, picture);
    return std::abs(spot - pivot) < least_arm ? pivot + least_arm : spot;
}

void add_pivot(Node parent, Spot pivot) {
    for (const Spot half : {Spot(4, 4), Spot(4, -4)})
        add_line(parent, clamped(pivot - half), clamped(pivot + half), {ink, 1});
}

bool touches_on_the_way(const SweepAnswer& answer) { return answer.time > 0.0 && answer.time <= 1.0; }

}  // namespace

Pixel pixel_of(Point point, const Picture& picture) { return clamped(spot_of(point, picture)); }

void add_contact(Node parent, const Picture& picture, Point point, const std::optional<Direction>& normal) {
    const Spot spot = spot_of(point, picture);
    const auto [x, y] = clamped(spot);
    add(parent, "circle",
        {{"cx", tenths(x)}, {"cy", tenths(y)}, {"r", 3.5}, {"fill", ink}, {"fill-opacity", 1}});
    if (normal) add_arrow(parent, {spot, spot + Spot(normal->x, -normal->y) * 28.0L}, {ink});
}

MotionTrail::MotionTrail(const Placed& shape, const Motion& motion, const SweepAnswer& answer,
                         std::vector<Placed>& shown)
    : motion_(motion),
      answer_(answer),
      start_(shown.size()),
      end_(start_ + steps_of(motion)),
      stops_(touches_on_the_way(answer)) {
    const int steps = steps_of(motion);
    shown.push_back(shape);
    for (int i = 1; i <= steps; ++i) shown.push_back(at_time(shape, motion, 1.0 * i / steps));
    if (stops_) shown.push_back(at_time(shape, motion, answer.time.value_or(0)));
    if (answer.point) met_.push_back({.point = answer.point, .normal = answer.normal});
}

MotionTrail::MotionTrail(const Placed& shape, Point walk, const WalkAnswer& answer,
                         std::vector<Placed>& shown)
    : MotionTrail(shape, Slide{walk}, SweepAnswer{}, shown) {
    stops_ = answer.at.has_value();
    if (answer.at) shown.push_back({shape.geometry, {*answer.at, shape.pose.turn}});
    if (answer.contacts) met_ = *answer.contacts;
}

void MotionTrail::add_to(Node parent, const Picture& picture, std::string_view color) const {
    const std::optional<Pixel>& anchor = picture.figures[start_].anchor;
    if (!anchor) return;
    for (std::size_t i = start_ + 1; i <= end_; ++i)
        add_outline(parent, picture.figures[i], {color, 1.2}, i < end_ ? 0.18 : 0.5);
    if (const auto* swing = std::get_if<Swing>(&motion_)) add_pivot(parent, spot_of(swing->about, picture));
    if (stops_) add_outline(parent, picture.figures[end_ + 1], {color, 1.5}, 1);

    // The arrow follows the point that touches, or else any.
    const Spot start =
        touches_on_the_way(answer_) && answer_.point
            ? at_time(spot_of(*answer_.point, picture), motion_, -answer_.time.value_or(0), picture)
            : clear_of_pivot(spot_of(*anchor), motion_, picture);
    add_trail(parent, start, motion_, picture, {color, 0.8});
    for (const WalkAnswer::Met& met : met_) {
        if (met.point) add_contact(parent, picture, *met.point, met.normal);
    }
}

}  // namespace graze::draw

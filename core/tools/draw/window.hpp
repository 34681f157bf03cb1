// From outlines to pixels.
//
// Under magnification an edge can be 1e400 pixels long, and a viewer has only floats. So an edge is halved
// until each piece is either near the window, and drawn as it is, or wholly beyond one side, and drawn
// between its ends pulled in to a guard box. Nothing crosses the window while it is pulled, so the even-odd
// fill there is kept.
#pragma once

#include <span>

#include "core/tools/draw/outline.hpp"
#include "core/tools/draw/picture.hpp"

namespace graze::draw {

template <class Number>
class Window {
public:
    Window(Size size, const Vec<Number>& center, const Number& units_per_pixel)
        : size_(size), center_(center), scale_(1 / units_per_pixel) {}

    /// Shows all of `extent`, inside a margin.
    static Window around(const Extent<Number>& extent, Size size) {
        constexpr double margins = 56;
        const Vec<Number> sides = extent.max - extent.min;
        const Number needed =
            std::max<Number>(sides.x / (size.width - margins), sides.y / (size.height - margins));
        return {size, midpoint(extent.min, extent.max), needed > 0 ? needed : Number(0.01)};
    }

    /// Pulled in to the guard box.
    Pixel pixel(const Vec<Number>& point) const {
        const Vec<Number> offset = (point - center_) * scale_;
        return {size_.width / 2 + guarded(offset.x), size_.height / 2 - guarded(offset.y)};
    }

    Picture picture(std::span<const Outline<Number>> outlines) const {
        Picture result = blank();
        for (const Outline<Number>& outline : outlines) result.figures.push_back(figure(outline));
        return result;
    }

private:
    static constexpr double guard = 2000;  ///< Pixels from the centre.

    struct PathPoint {
        Vec<Number> point;
        Pixel pixel;
    };

    static double guarded(const Number& offset) {
        return static_cast<double>(std::clamp<long double>(static_cast<long double>(offset), -guard, guard));
    }

    Picture blank() const {
        const auto narrow = [](const Number& number) { return static_cast<long double>(number); };
        return {size_, {}, 1 / narrow(scale_), {narrow(center_.x), narrow(center_.y)}};
    }

    DrawnShape figure(const Outline<Number>& outline) const {
        DrawnShape result;
        for (const Part<Number>& part : outline.parts) {
            const std::optional<Extent<Number>> extent = extent_of(part);
            if (!extent || is_beyond_one_side(pixel(extent->min), pixel(extent->max))) continue;
            const Pixel first = pixel(part.contours.front().front().at);
            if (!result.anchor) result.anchor = first;
            if (extent->longer_side() * scale_ > 2) {
                result.strokes.push_back({path(part), part.filled, part.border, part.role});
            } else if (part.border != Border::none) {
                result.dots.push_back({first, part.border == Border::dashed});
            }
        }
        return result;
    }

    Path path(const Part<Number>& part) const {
        Path result;
        for (const Contour<Number>& contour : part.contours) {
            PathPoint here = stop(contour.front().at);
            result.move_to(here.pixel);
            if (contour.size() == 1) result.line_to(here.pixel);
            for (std::size_t i = 1; i < contour.size(); ++i) {
                trace(here, stop(contour[i].at), contour[i - 1].rim.get(), result);
            }
        }
        return result;
    }

    /// Leaves `here` at `end`. The stack is explicit because there may be 2,000 halvings.
    void trace(PathPoint& here, const PathPoint& end, const Rim<Number>* rim, Path& out) const {
        const long double radius = rim ? static_cast<long double>(rim->radius * scale_) : 0;
        const bool clockwise = rim && cross(here.point - rim->center, end.point - rim->center) < 0;
        for (std::vector<PathPoint> ahead{end}; !ahead.empty();) {
            if (draw_if_simple(here.pixel, ahead.back().pixel, radius, clockwise, out)) {
                here = ahead.back();
                ahead.pop_back();
            } else {
                const Vec<Number> half = midpoint(here.point, ahead.back().point);
                ahead.push_back(
                    stop(rim ? rim->center + with_length(half - rim->center, rim->radius) : half));
            }
        }
    }

    bool draw_if_simple(Pixel from, Pixel to, long double radius, bool clockwise, Path& out) const {
        constexpr double unseen_bulge = 0.05;
        const double chord = std::hypot(to.x - from.x, to.y - from.y);
        const bool is_flat = radius == 0 || chord * chord / (8 * radius) < unseen_bulge;
        const bool is_near = is_inside_guard(from) && is_inside_guard(to);
        if (is_beyond_one_side(from, to) || (is_near && is_flat)) {
            out.line_to(to);
        } else if (is_near && radius < guard) {
            out.arc_to(to, static_cast<double>(radius), clockwise);
        } else {
            return false;
        }
        return true;
    }

    PathPoint stop(const Vec<Number>& point) const { return {point, pixel(point)}; }

    bool is_inside_guard(Pixel p) const {
        return std::max(std::abs(p.x - size_.width / 2), std::abs(p.y - size_.height / 2)) < guard - 1;
    }

    bool is_beyond_one_side(Pixel a, Pixel b) const {
        constexpr double pen = 10;
        return std::max(a.x, b.x) < -pen || std::min(a.x, b.x) > size_.width + pen ||
               std::max(a.y, b.y) < -pen || std::min(a.y, b.y) > size_.height + pen;
    }

    Size size_;
    Vec<Number> center_;
    Number scale_;  ///< Pixels a unit.
};

}  // namespace graze::draw

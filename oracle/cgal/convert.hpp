// From plain geometry to figures.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "oracle/cgal/figure.hpp"

namespace graze::oracle::by_cgal {

/// How the lengths of a case are read. All are multiplied by one power of two, which changes no answer, and
/// keeps intervals from underflowing and overflowing.
class Scale {
public:
    Scale() = default;

    /// For a case with no greater length. Whole words of shift keep exact numbers as short as they were.
    explicit Scale(double largest) {
        if (largest > 0) factor_ = std::ldexp(1.0, std::min(-std::ilogb(largest) / 64 * 64, 1023));
    }

    Number operator()(double length) const { return Number(length) * factor_; }
    Xy operator()(Point point) const { return {(*this)(point.x), (*this)(point.y)}; }

private:
    double factor_ = 1;
};

/// What holds for all shapes of a case. Under a clearance, each has half of it as a buffer, so that two hit
/// if they were within it.
struct CaseSettings {
    Scale scale;
    std::optional<Clearance> within;
};

/// A turn about the origin, and then a shift.
struct Transformation {
    Xy shift;
    std::optional<Xy> spin;  ///< The cosine and sine.

    Xy turned(const Xy& v) const {
        return spin ? Xy{v.x * spin->x - v.y * spin->y, v.x * spin->y + v.y * spin->x} : v;
    }

    Xy operator()(const Xy& point) const { return turned(point) + shift; }

    /// First `inner`, then this.
    Transformation operator*(const Transformation& inner) const {
        return {(*this)(inner.shift), inner.spin ? turned(*inner.spin) : spin};
    }
};

/// `half` is the direction of half of the angle.
inline Xy spin_of(const Xy& half) {
    const Number p_squared = square(half.x);
    const Number q_squared = square(half.y);
    return Xy{p_squared - q_squared, half.x * half.y * 2} / (p_squared + q_squared);
}

inline Transformation transformation_of(const Pose& pose, const Scale& scale) {
    if (pose.turn.q == 0) return {scale(pose.at)};
    return {scale(pose.at), spin_of(of_moderate_length(pose.turn.p, pose.turn.q))};
}

/// Appends the figures of a geometry, as seen through the poses around it.
class Converter {
public:
    Converter(std::vector<Figure>& figures, Scale scale, Transformation transform,
              std::optional<Buffer> buffer)
        : figures_(figures), scale_(scale), transform_(std::move(transform)), buffer_(std::move(buffer)) {}

    void add(const Geometry& geometry, const Pose& pose) const {
        if (pose == Pose{}) return std::visit(*this, geometry);
        std::visit(Converter(figures_, scale_, transform_ * transformation_of(pose, scale_), buffer_),
                   geometry);
    }

    void operator()(const Collection& collection) const {
        for (const Placed& member : collection.members) add(member.geometry, member.pose);
    }

    /// The radii of nested buffers add up, and only the outermost can be open.
    void operator()(const Buffered& shape) const {
        if (shape.open && shape.radius == 0) return;
        Converter inner = *this;
        inner.buffer_ = buffer_ ? Buffer{buffer_->radius + scale_(shape.radius), buffer_->open}
                                : Buffer{scale_(shape.radius), shape.open};
        inner(shape.core);
    }

    void operator()(const Point& point) const { add_chain({&point, 1}); }
    void operator()(const Segment& segment) const { add_chain(std::array{segment.a, segment.b}); }
    void operator()(const Chain& chain) const { add_chain(chain.points); }

    void operator()(const Polygon& polygon) const {
        Figure& figure = figures_.emplace_back();
        figure.filled = true;
        figure.closed = !polygon.open || buffer_;
        std::size_t corners = 0;
        for (const Ring& ring : polygon.rings) corners += ring.size();
        figure.edges.reserve(corners);
        for (const Ring& ring : polygon.rings) draw_path(figure, ring);
        finish(figure);
    }

    void operator()(const Arc& arc) const { add_circular({arc.center, arc.radius, arc.from, arc.to}, false); }
    void operator()(const Sector& sector) const { add_circular(sector, true); }

    void operator()(const Circle& circle) const {
        add_circular({.center = circle.center, .radius = circle.radius, .open = {.arc = circle.open}}, true);
    }

private:
    Xy place(Point point) const { return transform_(scale_(point)); }

    std::optional<Wedge> wedge_of(Direction from, Direction to) const {
        const Xy start = of_moderate_length(from.x, from.y);
        const Xy end = of_moderate_length(to.x, to.y);
        const CGAL::Sign bend = from == to ? CGAL::ZERO : sign_of_cross(start, end);
        if (bend == CGAL::ZERO && sign_of_dot(start, end) == CGAL::POSITIVE) return std::nullopt;
        return Wedge{transform_.turned(start), transform_.turned(end), bend == CGAL::NEGATIVE};
    }

    void add_chain(std::span<const Point> points) const {
        Figure& figure = figures_.emplace_back();
        figure.edges.reserve(points.size());
        draw_path(figure, points);
        finish(figure);
    }

    /// That of a filled figure returns to its start.
    void draw_path(Figure& figure, std::span<const Point> points) const {
        if (points.empty()) return;
        const Xy& first = figure.anchors.emplace_back(place(points.front()));
        bool has_begun = false;
        for (std::size_t i = 1; i < points.size() + (figure.filled ? 1 : 0); ++i) {
            const Point point = points[i < points.size() ? i : 0];
            if (point == points[i - 1]) continue;
            figure.edges.push_back(segment_edge(has_begun ? figure.edges.back().target : first,
                                                point == points.front() ? first : place(point)));
            figure.edges.back().continues = std::exchange(has_begun, true);
        }
        if (!has_begun) figure.edges.push_back({first, first, bounds_of(first), nullptr, true});
    }

    static void draw_circular(Figure& figure, const CircularFigure& circular) {
        const Xy& center = circular.center;
        const Xy east{circular.radius, 0};
        figure.edges.reserve(3);
        figure.edges.push_back(
            {center + east, center - east, grown(bounds_of(center), circular.radius.rough()), &circular});
        if (!circular.wedge) return;
        figure.edges.push_back(segment_edge(center, center + circular.wedge->from * circular.radius));
        figure.edges.push_back(segment_edge(center, center + circular.wedge->to * circular.radius));
    }

    void add_circular(const Sector& sector, bool filled) const {
        std::optional<Wedge> wedge = wedge_of(sector.from, sector.to);
        OpenPieces open = wedge ? sector.open : OpenPieces{.arc = sector.open.arc};
        if (sector.radius == 0) {
            if (!open.any()) (*this)(sector.center);
            return;
        }
        if (buffer_) open = {};
        const Number radius = scale_(sector.radius);
        Figure& figure = figures_.emplace_back();
        figure.circular = std::make_unique<CircularFigure>(
            CircularFigure{place(sector.center), radius, square(radius), std::move(wedge), open});
        figure.filled = filled;
        figure.closed = !open.any();
        const CircularFigure& circular = *figure.circular;
        draw_circular(figure, circular);
        figure.anchors.push_back(filled ? circular.center
                                        : on_rim(circular, circular.wedge ? circular.wedge->from : Xy{1, 0}));
        finish(figure);
    }

    /// Of the last figure.
    void finish(Figure& figure) const {
        if (figure.edges.empty()) return figures_.pop_back();
        figure.index = BoxIndex(figure.edges);
        figure.bounds = figure.index.bounds();
        if (buffer_ && buffer_->radius > 0) {
            figure.buffer = buffer_;
            figure.bounds = grown(figure.bounds, buffer_->radius.rough());
        }
    }

    std::vector<Figure>& figures_;
    Scale scale_;
    Transformation transform_;
    std::optional<Buffer> buffer_;
};

inline Shape convert(const Geometry& geometry, const Pose& pose, const CaseSettings& terms,
                     Transformation then = {}) {
    Shape shape;
    const std::optional<Clearance>& within = terms.within;
    if (within && within->strict && within->distance == 0) return shape;
    std::optional<Buffer> half;
    if (within) half = {terms.scale(within->distance) * 0.5, within->strict};
    Converter(shape.figures, terms.scale, std::move(then), std::move(half)).add(geometry, pose);
    shape.index = BoxIndex(shape.figures);
    return shape;
}

}  // namespace graze::oracle::by_cgal

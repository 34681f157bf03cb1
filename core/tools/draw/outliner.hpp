// From plain geometry to its outline.
#pragma once

#include <span>
#include <utility>

#include <graze/geometry.hpp>

#include "core/tools/draw/band.hpp"

namespace graze::draw {

template <class Number>
class Outliner {
public:
    static Outline<Number> outline(const Geometry& geometry, const Pose& pose) {
        Outline<Number> result;
        Outliner(result).add(geometry, pose);
        return result;
    }

private:
    using V = Vec<Number>;

    struct Buffer {
        Number radius;
        Border border;
    };

    explicit Outliner(Outline<Number>& result) : result_(result) {}

    void add(const Geometry& geometry, const Pose& pose) const {
        Outliner inner = *this;
        inner.origin_ = placed(pose.at);
        if (pose.turn.q != 0) inner.rotation_ = turned(rotation(pose.turn));
        std::visit([&](const auto& kind) { inner.add(kind); }, geometry);
    }

    void add(const Collection& collection) const {
        for (const Placed& member : collection.members) add(member.geometry, member.pose);
    }

    /// Only the outermost buffer can be open, but one that is empty stays so.
    void add(const Buffered& shape) const {
        if (shape.open && shape.radius == 0) return;
        Outliner inner = *this;
        if (!buffer_) inner.buffer_ = Buffer{0, border(shape.open)};
        inner.buffer_->radius += shape.radius;
        result_.magnitude = std::max(result_.magnitude, shape.radius);
        inner.add(shape.core);
    }

    void add(const Point& point) const { add_line({{placed(point)}}); }
    void add(const Segment& segment) const { add_line({{placed(segment.a)}, {placed(segment.b)}}); }

    void add(const Chain& chain) const {
        if (!chain.points.empty()) add_line(contour(chain.points));
    }

    void add(const Polygon& polygon) const {
        Part<Number> part{.filled = true, .border = border(polygon.open)};
        for (const Ring& ring : polygon.rings) {
            if (ring.empty()) continue;
            part.contours.push_back(contour(ring));
            if (ring.back() != ring.front()) part.contours.back().push_back({placed(ring.front())});
        }
        if (!part.contours.empty()) add_part(std::move(part));
    }

    void add(const Arc& arc) const { add_line(curve(placed(arc.center, arc.radius), arc.from, arc.to)); }

    void add(const Circle& circle) const {
        add(Sector{.center = circle.center, .radius = circle.radius, .open = {.arc = circle.open}});
    }

    void add(const Sector& sector) const {
        const Rim<Number> rim = placed(sector.center, sector.radius);
        const Contour<Number> arc = curve(rim, sector.from, sector.to);
        const bool is_full = !arc.front().is_corner;
        const auto [from, to, rim_is_open] = sector.open;
        if (buffer_ && sector.radius == 0 && (is_full ? rim_is_open : sector.open.any())) return;
        if (is_full) return add_area(arc, border(rim_is_open));

        Contour<Number> whole = arc;
        whole.insert(whole.end(), {{rim.center}, {arc.front().at}});
        if (buffer_ || (from == to && to == rim_is_open)) return add_area(whole, border(from));
        if (sector.radius == 0) return add_area(whole, Border::dashed);
        add_area(whole, Border::none);
        add_line({{rim.center}, {arc.front().at}}, border(from));
        add_line({{rim.center}, {arc.back().at}}, border(to));
        add_line(arc, border(rim_is_open));
    }

    void add_line(Contour<Number> line, Border style = Border::solid) const {
        add_part({{std::move(line)}, false, style});
    }

    void add_area(const Contour<Number>& around, Border style) const { add_part({{around}, true, style}); }

    void add_part(Part<Number> part) const {
        if (buffer_) part.border = buffer_->border;
        if (buffer_ && buffer_->radius > 0) {
            Part<Number> band{.filled = true, .border = buffer_->border, .role = PartRole::band};
            for (const Contour<Number>& core : part.contours)
                Band<Number>::add(core, buffer_->radius, band.contours);
            result_.parts.push_back(std::move(band));
            part.border = Border::none;
            part.role = PartRole::core;
        }
        result_.parts.push_back(std::move(part));
    }

    Contour<Number> contour(std::span<const Point> points) const {
        Contour<Number> result;
        result.reserve(points.size() + 1);
        for (const Point point : points) result.push_back({placed(point)});
        return result;
    }

    Contour<Number> curve(const Rim<Number>& rim, Direction from, Direction to) const {
        return along(rim, turned(vec<Number>(from)), turned(vec<Number>(to)), sweep_of(from, to));
    }

    static Border border(bool open) { return open ? Border::dashed : Border::solid; }

    /// As exact::rotor_of, which is for doubles alone.
    static V rotation(Turn turn) {
        const Number p = turn.p;
        const Number q = turn.q;
        return V{(p - q) * (p + q), 2 * p * q} * (1 / (p * p + q * q));
    }

    V turned(const V& v) const { return rotation_ ? exact::turned(v, *rotation_) : v; }

    V placed(Point point) const {
        result_.magnitude = std::max({result_.magnitude, std::abs(point.x), std::abs(point.y)});
        return origin_ + turned(vec<Number>(point));
    }

    Rim<Number> placed(Point center, double radius) const {
        result_.magnitude = std::max(result_.magnitude, radius);
        return {placed(center), radius};
    }

    Outline<Number>& result_;
    V origin_;
    std::optional<V> rotation_;     ///< Cosine and sine.
    std::optional<Buffer> buffer_;  ///< All those above a member, as one.
};

}  // namespace graze::draw

#include "oracle/compare/judge/boundary.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "oracle/compare/judge/placement.hpp"

namespace graze::oracle {
namespace {

/// Above 0, and a full turn for the same direction twice. The fused products keep the sign exact.
Real angle_between(Vec from, Vec to) {
    const Real product = from.imag() * to.real();
    const Real sine = std::fma(from.real(), to.imag(), -product) - std::fma(from.imag(), to.real(), -product);
    const Real angle = std::atan2(sine, inner(from, to));
    return angle > 0 ? angle : angle + 2 * std::numbers::pi_v<Real>;
}

class BoundaryTracer {
public:
    /// What the collections and buffers around a shape do to it.
    struct Enclosure {
        Vec origin;
        Vec spin = 1;
        Real buffer = 0;
        std::vector<Pose> poses;
        bool is_empty = false;

        Vec place(Point point) const { return origin + spin * vec(point); }
    };

    void trace(const Placed& shape, Enclosure around) {
        const Vec half(shape.pose.turn.p, shape.pose.turn.q);
        around.origin = around.place(shape.pose.at);
        around.spin *= half * half / inner(half, half);
        around.poses.push_back(shape.pose);
        const Collection* members = std::get_if<Collection>(&shape.geometry);
        if (const auto* buffer = std::get_if<Buffered>(&shape.geometry)) {
            around.buffer += buffer->radius;
            around.is_empty = around.is_empty || (buffer->open && buffer->radius == 0);
            members = &buffer->core;
        }
        if (members != nullptr) {
            for (const Placed& member : members->members) trace(member, around);
            return;
        }
        around_ = std::move(around);
        if (!around_.is_empty) std::visit([this](const auto& kind) { this->add(kind); }, shape.geometry);
        ++member_;
    }

    Boundary boundary;

private:
    void add(const Collection& /*traced above*/) {}
    void add(const Buffered& /*traced above*/) {}
    void add(Point point) { add_path({point, point}); }
    void add(const Segment& segment) { add_path({segment.a, segment.b}); }
    void add(const Chain& chain) { add_path(chain.points); }
    void add(const Circle& disc) { add(Sector{disc.center, disc.radius, {}, {}, {.arc = disc.open}}); }

    void add(const Polygon& polygon) {
        for (std::uint32_t i = 0; i < polygon.rings.size(); ++i) {
            Ring ring = polygon.rings[i];
            if (!ring.empty()) ring.push_back(ring.front());
            add_path(ring, i);
        }
    }

    void add(const Arc& arc) {
        const Vec center = around_.place(arc.center);
        const auto on_rim = [&](Direction ray) {
            return center + around_.spin * unit(vec(ray)) * Real{arc.radius};
        };
        const Curve curve{on_rim(arc.from), on_rim(arc.to), center, arc.radius,
                          angle_between(vec(arc.from), vec(arc.to))};
        boundary.push_back(
            {.curve = curve, .buffer = around_.buffer, .feature = {member_}, .is_concave = true});
    }

    void add(const Sector& sector) {
        if (sector.radius == 0 && sector.open.arc) return;
        add(Arc{sector.center, sector.radius, sector.from, sector.to});
        boundary.back().is_concave = false;
        const Curve arc = boundary.back().curve;
        // Only an exact full turn, which has no straight edges, is as wide both ways round.
        if (arc.angle > 4 && angle_between(vec(sector.to), vec(sector.from)) > 4) return;
        boundary.push_back({{arc.center, arc.start}, around_.buffer, {member_, 0, 1}});
        boundary.push_back({{arc.center, arc.end}, around_.buffer, {member_, 0, 2}});
    }

    void add_path(const std::vector<Point>& points, std::uint32_t ring = 0) {
        const auto poses = std::make_shared<const std::vector<Pose>>(around_.poses);
        for (std::uint32_t i = 0; i + 1 < points.size(); ++i) {
            const Curve edge{around_.place(points[i]), around_.place(points[i + 1])};
            boundary.push_back({edge, around_.buffer, {member_, ring, i}, {points[i], points[i + 1]}, poses});
        }
    }

    Enclosure around_;
    std::uint32_t member_ = 0;
};

}  // namespace

Placed BoundaryPiece::placed(Geometry geometry) const {
    Placed shape{std::move(geometry)};
    for (std::size_t depth = poses->size(); depth-- > 0;) shape = under(std::move(shape), (*poses)[depth]);
    return shape;
}

Boundary boundary_of(const Placed& shape) {
    BoundaryTracer tracer;
    tracer.trace(shape, {});
    return std::move(tracer.boundary);
}

Extent extent_of(const Boundary& boundary) {
    Extent box;
    for (const BoundaryPiece& piece : boundary) box.cover(piece.curve.extent(), piece.buffer);
    return box;
}

Boundary pieces_near(const Boundary& boundary, Vec point, Real reach) {
    Boundary near;
    std::ranges::copy_if(boundary, std::back_inserter(near),
                         [&](const BoundaryPiece& piece) { return piece.distance(point) <= reach; });
    return near;
}

}  // namespace graze::oracle

#include "oracle/distance/outline.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/src/base/overloaded.hpp"

namespace graze::oracle::gap {
namespace {

Xy exactly(auto vector) { return {Ratio(vector.x), Ratio(vector.y)}; }
Xy snapped(const Xy& point) { return {whole(point.x), whole(point.y)}; }

bool is_full_turn(const Xy& from, const Xy& to) { return outer(from, to) == 0 && inner(from, to) > 0; }

/// The images of the origin and of the two axes.
struct Motion {
    Xy origin;
    Xy east{1, 0};
    Xy north{0, 1};

    Xy turn(const Xy& vector) const { return east * vector.x + north * vector.y; }
    Xy move(const Xy& point) const { return origin + turn(point); }
};

class Tracer {
public:
    explicit Tracer(Ratio steps) : steps_(std::move(steps)) {}

    void trace(const Placed& shape, const Motion& around) {
        const Ratio p(shape.pose.turn.p);
        const Ratio q(shape.pose.turn.q);
        const Ratio cosine = (p * p - q * q) / (p * p + q * q);
        const Ratio sine = 2 * p * q / (p * p + q * q);
        const Motion motion{place(shape.pose.at, around), around.turn({cosine, sine}),
                            around.turn({-sine, cosine})};
        std::visit([&](const auto& kind) { this->add(kind, motion); }, shape.geometry);
    }

    Outline outline;

private:
    Xy place(Point point, const Motion& motion) const { return motion.move(exactly(point) * steps_); }

    void add(const Collection& all, const Motion& motion) {
        for (const Placed& member : all.members) trace(member, motion);
    }

    void add(Point point, const Motion& motion) { add_path({point, point}, motion); }
    void add(const Segment& segment, const Motion& motion) { add_path({segment.a, segment.b}, motion); }
    void add(const Chain& chain, const Motion& motion) { add_path(chain.points, motion); }
    void add(const Circle& circle, const Motion& motion) { add(Arc{circle.center, circle.radius}, motion); }

    void add(const Polygon& polygon, const Motion& motion) {
        for (Ring ring : polygon.rings) {
            if (!ring.empty()) ring.push_back(ring.front());
            add_path(ring, motion);
        }
    }

    /// A full turn's two spokes lie inside it, and so are nearer to nothing that misses it.
    void add(const Sector& sector, const Motion& motion) {
        const std::size_t first = outline.bows.size();
        add(Arc{sector.center, sector.radius, sector.from, sector.to}, motion);
        const Xy center = snapped(outline.bows.back().center);
        outline.edges.push_back({center, outline.bows[first].chord.start});
        outline.edges.push_back({center, outline.bows.back().chord.end});
    }

    void add(const Arc& arc, const Motion& motion) {
        const Xy center = place(arc.center, motion);
        const Ratio radius = Ratio(arc.radius) * steps_;
        const Xy from = motion.turn(exactly(arc.from));
        const Xy to = motion.turn(exactly(arc.to));
        if (outer(from, to) < 0 || is_full_turn(from, to)) {
            add_bow(center, radius, {from, from * -1});
            add_bow(center, radius, {from * -1, to});
        } else {
            add_bow(center, radius, {from, to});
        }
    }

    void add_bow(const Xy& center, const Ratio& radius, const Cone& cone) {
        const auto on_rim = [&](const Xy& ray) {
            const Ratio stretch = radius * radius / inner(ray, ray);
            const auto part = [&](const Ratio& of_ray) {
                return Ratio(sgn(of_ray) * root(of_ray * of_ray * stretch));
            };
            return snapped(center) + Xy{part(ray.x), part(ray.y)};
        };
        outline.bows.push_back({center, radius, cone, {on_rim(cone.first), on_rim(cone.last)}});
    }

    void add_path(const std::vector<Point>& points, const Motion& motion) {
        std::vector<Xy> corners;
        corners.reserve(points.size());
        for (const Point point : points) corners.push_back(snapped(place(point, motion)));
        for (std::size_t i = 1; i < corners.size(); ++i)
            outline.edges.push_back({corners[i - 1], corners[i]});
    }

    Ratio steps_;
};

double largest(Point point) { return std::max(std::abs(point.x), std::abs(point.y)); }
double largest(const Segment& segment) { return std::max(largest(segment.a), largest(segment.b)); }
double largest(const Placed& member) { return size_of(member); }

template <class Item>
double largest(const std::vector<Item>& items) {
    double most = 0;
    for (const Item& item : items) most = std::max(most, largest(item));
    return most;
}

bool has_vanished(const Geometry& geometry) {
    if (const auto* circle = std::get_if<Circle>(&geometry)) return circle->radius == 0 && circle->open;
    const auto* sector = std::get_if<Sector>(&geometry);
    if (sector == nullptr || sector->radius > 0) return false;
    return is_full_turn(exactly(sector->from), exactly(sector->to)) ? sector->open.arc : sector->open.any();
}

}  // namespace

Ratio steps_for(double size) {
    const int bits = 99 - std::ilogb(std::max(size, std::numeric_limits<double>::denorm_min()));
    return bits >= 0 ? Ratio(Ratio(1) << bits) : Ratio(Ratio(1) >> -bits);
}

Outline outline_of(const Placed& shape, const Ratio& steps) {
    Tracer tracer(steps);
    tracer.trace(shape, {});
    return std::move(tracer.outline);
}

double size_of(const Placed& shape) {
    const double own = std::visit(
        Overloaded{[](const Point& point) { return largest(point); },
                   [](const Segment& segment) { return largest(segment); },
                   [](const Chain& chain) { return largest(chain.points); },
                   [](const Polygon& polygon) { return largest(polygon.rings); },
                   [](const Collection& all) { return largest(all.members); },
                   [](const auto& round) { return std::max(largest(round.center), round.radius); }},
        shape.geometry);
    return std::max(own, largest(shape.pose.at));
}

Placed without_vanished(Placed shape) {
    if (has_vanished(shape.geometry)) shape.geometry = Collection{};
    if (auto* all = std::get_if<Collection>(&shape.geometry)) {
        for (Placed& member : all->members) member = without_vanished(std::move(member));
    }
    return shape;
}

}  // namespace graze::oracle::gap

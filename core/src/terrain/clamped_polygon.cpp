// Clamping each coordinate bends an edge only where it crosses a side's line, and moves no point across the
// box. So a ring winds about each point inside as it did.
#include "core/src/terrain/clamped_polygon.hpp"

#include <algorithm>

#include "core/src/numeric/part_transform.hpp"

namespace graze::terrain {
namespace {

using exact::Exact;

/// Places the points of a part exactly, and only then rounds them.
class Clamp {
public:
    Clamp(const PosedPart& posed, const Box& box)
        : transform_(exact::posed_part(posed.pose, posed.part.transform.get())), box_(box) {}

    /// Adds the points of a ring or a chain, and the bends between them.
    void add(std::span<const Point> line, std::vector<Point>& points) const {
        Vec<Exact> from = placed(line.front());
        points.push_back(clamped(from, transform_.scale));
        for (const Point next : line.subspan(1)) {
            const Vec<Exact> to = placed(next);
            add_edge(from, to, points);
            from = to;
        }
    }

private:
    /// Magnified by the transform's scale.
    Vec<Exact> placed(Point point) const {
        return turned(vec<Exact>(point), transform_.rotor) + transform_.shift;
    }

    Point clamped(const Vec<Exact>& place, const Exact& divisor) const {
        return {std::clamp(quotient(place.x, divisor), box_.min.x, box_.max.x),
                std::clamp(quotient(place.y, divisor), box_.min.y, box_.max.y)};
    }

    void add_edge(const Vec<Exact>& from, const Vec<Exact>& to, std::vector<Point>& points) const {
        const Vec<double> start = vec<double>(points.back());
        const std::size_t first = points.size();
        const auto add_bend = [&](Exact Vec<Exact>::*axis, double side) {
            const Exact line = Exact(side) * transform_.scale;
            const Exact way(static_cast<double>((to.*axis - from.*axis).sign()));
            const Exact before = (line - from.*axis) * way;
            const Exact after = (to.*axis - line) * way;
            if (std::min(before.sign(), after.sign()) != exact::Sign::positive) return;
            points.push_back(clamped(from * after + to * before, (before + after) * transform_.scale));
        };
        for (const Point corner : {box_.min, box_.max}) {
            add_bend(&Vec<Exact>::x, corner.x);
            add_bend(&Vec<Exact>::y, corner.y);
        }
        // Both coordinates are monotonic along an edge, even clamped.
        std::ranges::stable_sort(std::span(points).subspan(first), {},
                                 [&](Point bend) { return exact::taxicab(vec<double>(bend) - start); });
        points.push_back(clamped(to, transform_.scale));
    }

    exact::Transform<Exact> transform_;
    Box box_;
};

}  // namespace

ClampedPolygon::ClampedPolygon(const PosedPart& posed, const shape::PreparedPolygon& polygon,
                               const Rect& rect) {
    // From the sides of the box, the buffer reaches no centre.
    const double offset = posed.part.approx_offset();
    const Box box = exact::grown(
        {{1.0 * rect.x.begin, 1.0 * rect.y.begin}, {1.0 * rect.x.end, 1.0 * rect.y.end}}, 1 + 2 * offset);
    const Clamp clamp(posed, box);
    for (std::size_t ring = 0; ring < polygon.ring_starts.size(); ++ring) {
        ring_starts_.push_back(static_cast<std::uint32_t>(points_.size()));
        clamp.add(polygon.ring(ring), points_);
    }
    auto& clamped = part_.primitive.emplace<shape::PreparedPolygon>();
    clamped.points = points_;
    clamped.ring_starts = ring_starts_;
    clamped.filled = polygon.filled;
    part_.reach = exact::taxicab(vec<double>(box.max)) + 2 * offset;
    part_.offset = posed.part.offset;
}

}  // namespace graze::terrain

#include "core/src/shape/source.hpp"

#include "core/src/base/overloaded.hpp"

namespace graze::shape {
namespace {

Collection members_without_points(const Collection& collection) {
    Collection emptied;
    emptied.members.reserve(collection.members.size());
    for (const auto& [geometry, pose] : collection.members)
        emptied.members.push_back({without_points(geometry), pose});
    return emptied;
}

Geometry geometry_of(const PreparedPolygon& prepared) {
    const auto first = prepared.points.begin();
    if (!prepared.filled && prepared.points.size() == 2) return Segment{first[0], first[1]};
    if (!prepared.filled) return Chain{{first, prepared.points.end()}};
    Polygon polygon;
    for (std::size_t ring = 0; ring < prepared.ring_starts.size(); ++ring) {
        const std::span<const Point> points = prepared.ring(ring);
        polygon.rings.emplace_back(points.begin(), points.end() - (prepared.was_closed ? 0 : 1));
    }
    polygon.open = prepared.open;
    return polygon;
}

Geometry geometry_of(const PreparedSector& sector) {
    const auto& [center, radius, from, to] = sector.arc.source;
    if (from == Direction{} && to == Direction{}) return Circle{center, radius, sector.open.arc};
    return Sector{center, radius, from, to, sector.open};
}

Geometry geometry_of(const PreparedArc& arc) { return arc.source; }
Geometry geometry_of(const Segment& segment) { return segment; }
Geometry geometry_of(Point point) { return point; }

/// Meets the members in the order of their numbers, which is that of the parts.
class PointFiller {
public:
    explicit PointFiller(std::span<const Part> parts) : rest_(parts) {}

    void fill(Geometry& geometry) {
        auto* with_buffer = std::get_if<Buffered>(&geometry);
        if (auto* collection =
                with_buffer != nullptr ? &with_buffer->core : std::get_if<Collection>(&geometry)) {
            for (Placed& member : collection->members) fill(member.geometry);
            return;
        }
        const std::uint32_t member = next_member_++;
        if (rest_.empty() || rest_.front().member != member) return;
        if (const auto* polygon = std::get_if<PreparedPolygon>(&rest_.front().primitive))
            geometry = geometry_of(*polygon);
        rest_ = rest_.subspan(1);
    }

private:
    std::span<const Part> rest_;
    std::uint32_t next_member_ = 0;
};

}  // namespace

Geometry without_points(const Geometry& geometry) {
    const Overloaded empty{
        [](const Polygon& /*polygon*/) -> Geometry { return Polygon{}; },
        // In a file an empty chain is no member, so those after it would change their numbers.
        [](const Chain& /*chain*/) -> Geometry { return Polygon{}; },
        [](const Collection& collection) -> Geometry { return members_without_points(collection); },
        [](const Buffered& shape) -> Geometry {
            return Buffered{members_without_points(shape.core), shape.radius, shape.open};
        },
        [](const auto& figure) -> Geometry { return figure; },
    };
    return std::visit(empty, geometry);
}

Geometry source_of(const detail::PreparedShape& shape) {
    const PartsOnStack list(shape);
    if (shape.layout != Layout::general)
        return std::visit([](const auto& kind) { return geometry_of(kind); }, list->parts.front().primitive);
    Geometry geometry = static_cast<const GeneralShape&>(shape).structure;
    PointFiller(list->parts).fill(geometry);
    return geometry;
}

}  // namespace graze::shape

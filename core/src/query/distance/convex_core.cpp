#include "core/src/query/distance/convex_core.hpp"

#include "core/src/query/distance/pieces.hpp"
#include "core/src/shape/convex_part.hpp"
#include "core/src/shape/feature_id.hpp"

namespace graze::gap {
namespace {

using shape::ConvexCore;

void set_ring(ConvexCore& core, std::span<const Point> ring, const shape::Part& part) {
    const auto corners = static_cast<unsigned>(ring.size());
    for (unsigned place = 0; place < ConvexCore::most_corners; ++place) {
        const unsigned i = std::min(place, corners - 1);
        const Vec corner = exact::vec<double>(ring[i]);
        const Vec edge = exact::vec<double>(ring[(i + 1) % corners]) - corner;
        if (corners > 1 && squared_length(edge) < negligible_square) return;
        const double size = length(edge);
        const Vec normal = corners > 1 ? Vec{edge.y / size, -edge.x / size} * core.winding : Vec{0, 1};
        core.x[place] = corner.x;
        core.y[place] = corner.y;
        core.normal_x[place] = normal.x;
        core.normal_y[place] = normal.y;
        core.offset[place] = dot(normal, corner);
        core.length[place] = size;
        if (corners > 2) core.shortest = std::min(core.shortest, size);
        core.next[place] = static_cast<std::uint8_t>((i + 1) % corners);
        core.previous[place] = static_cast<std::uint8_t>((i + corners - 1) % corners);
        core.features[place] = feature_of(part, corners > 2 ? i : 0);
    }
    core.corners = corners;
}

}  // namespace

ConvexCore make_convex_core(const detail::PreparedShape& shape) {
    ConvexCore core{.size = exact::half_perimeter(shape.box), .reach = shape.reach};
    if (shape.parts().size() != 1 || shape.parts().front().transform) return core;
    const shape::Part& part = shape.parts().front();
    if (const std::optional<shape::ConvexPart> convex = shape::ConvexPart::of(part)) {
        core.radius = part.approx_offset() + convex->radius;
        core.winding = convex->clockwise ? -1 : 1;
        set_ring(core, {convex->corners.data(), convex->corners.size()}, part);
    }
    return core;
}

}  // namespace graze::gap

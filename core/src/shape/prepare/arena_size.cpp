#include "core/src/shape/prepare/arena_size.hpp"

#include "core/src/base/overloaded.hpp"
#include "core/src/filter/form.hpp"
#include "core/src/shape/prepare/prepare_polygon.hpp"

namespace graze::prepare {
namespace {

/// Besides the leaves of its tree. A ring that may be convex gets room for either form.
std::size_t bytes_for_form(const RingCounts& counts, bool filled) {
    using filter::Hull;
    const std::size_t edges = counts.points - counts.rings;
    if (!filled || counts.rings > 1 || edges > filter::Loop::most_edges)
        return Arena::bytes_for<filter::PolygonVolumes>();
    return Arena::bytes_for<filter::Loop>() +
           Arena::bytes_for<Hull::EdgeBlock>(edges <= Hull::most_edges ? Hull::blocks_for(edges) : 0);
}

ArenaSize room_for_rings(std::span<const Ring> rings, bool filled, Tuning tuning) {
    const RingCounts counts(rings, filled, tuning);
    const std::size_t exact =
        Arena::bytes_for<Point>(counts.points) + Arena::bytes_for<std::uint32_t>(counts.rings) +
        Arena::bytes_for<shape::BoxTree::Node>(shape::BoxTree::nodes_for(counts.leaves));
    if (!tuning.fast_stage) return {1, exact};
    const bool has_one_node = counts.leaves > 1 && counts.leaves <= filter::fanout;
    return {1, exact + bytes_for_form(counts, filled) + Arena::bytes_for<filter::Vector>(counts.rings) +
                   Arena::bytes_for<filter::OrientedTree::Leaf>(counts.leaves) +
                   Arena::bytes_for<filter::OrientedTree::Node>(has_one_node ? 1 : 0)};
}

ArenaSize room_for_members(const Collection& collection, Tuning tuning) {
    ArenaSize all;
    for (const Placed& member : collection.members) {
        const ArenaSize room = room_for(member.geometry, tuning);
        all = {all.most_parts + room.most_parts, all.bytes + room.bytes};
    }
    return all;
}

}  // namespace

ArenaSize room_for(const Polygon& polygon, Tuning tuning) {
    return room_for_rings(polygon.rings, true, tuning);
}

ArenaSize room_for(const Geometry& geometry, Tuning tuning) {
    const Overloaded measure{
        [&](const Polygon& polygon) { return room_for(polygon, tuning); },
        [&](const Chain& chain) {
            return room_for_rings({&chain.points, 1}, false, tuning);
        },
        [&](const Collection& collection) { return room_for_members(collection, tuning); },
        [&](const Buffered& shape) {
            const ArenaSize core = room_for_members(shape.core, tuning);
            return ArenaSize{core.most_parts,
                             core.bytes + core.most_parts * Arena::bytes_for<filter::Form>()};
        },
        [](const auto& /*figure*/) {
            return ArenaSize{1, 0};
        },
    };
    return std::visit(measure, geometry);
}

}  // namespace graze::prepare

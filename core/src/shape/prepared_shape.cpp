#include "core/src/shape/prepared_shape.hpp"

#include "core/src/shape/packed.hpp"
#include "core/src/shape/prepare/slanted_box.hpp"

namespace graze {
namespace {

using detail::PreparedShape;
using shape::Layout;

constexpr std::array<std::uint32_t, 1> one_ring{0};

shape::Primitive primitive_of(const PreparedShape& packed) {
    if (packed.layout == Layout::figure) return static_cast<const shape::PackedFigure&>(packed).primitive;
    return shape::PreparedPolygon{.ring_starts = one_ring,
                                  .open = packed.ring.open,
                                  .was_closed = packed.ring.was_closed,
                                  .convex_winding = static_cast<exact::Sign>(packed.ring.winding)};
}

}  // namespace

shape::Unpacked::Unpacked(const PreparedShape& packed)
    : part_{.primitive = primitive_of(packed), .form = packed.form, .reach = packed.reach} {
    const Tuning tuning{.fast_stage = packed.fast_stage};
    parts = {&part_, 1};
    tree.restart(&part_leaf_, tuning);
    tree.add_leaf(packed.box, 0, 1);
    if (auto* polygon = std::get_if<PreparedPolygon>(&part_.primitive)) {
        const std::span<const Point> corners = corners_of(packed);
        for (std::size_t i = 0; i < points_.size(); ++i) points_[i] = corners[i < corners.size() ? i : 0];
        polygon->points = {points_.data(), corners.size() + 1};
        polygon->edges.restart(&edge_leaf_, tuning);
        polygon->edges.add_leaf(packed.box, 0, packed.pieces);
    } else if (const auto* arc = std::get_if<PreparedArc>(&part_.primitive)) {
        arc_radius = arc->source.radius;
    }
}

shape::OrientedBox PreparedShape::slanted_box() const {
    if (layout == Layout::general) return static_cast<const shape::GeneralShape&>(*this).slanted;
    if (layout == Layout::figure) return static_cast<const shape::PackedFigure&>(*this).slanted;
    return prepare::box_along_diagonal(*this, ring.slant_falls);
}

}  // namespace graze

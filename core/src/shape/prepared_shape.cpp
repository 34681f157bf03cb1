#include "core/src/shape/prepared_shape.hpp"

#include "core/src/base/compiler.hpp"
#include "core/src/shape/packed.hpp"
#include "core/src/shape/prepare/slanted_box.hpp"

namespace graze {
namespace {

using detail::PreparedShape;
using shape::Layout;

constexpr std::array<std::uint32_t, 1> one_ring{0};

}  // namespace

/// It sets member by member, since g++ would first zero a whole aggregate with a slow string instruction.
shape::Unpacked::Unpacked(const PreparedShape& packed) {
    const Tuning tuning{.fast_stage = packed.fast_stage};
    part_.form = packed.form;
    part_.reach = packed.reach;
    parts = {&part_, 1};
    tree.restart(&part_leaf_, tuning);
    tree.add_leaf(packed.box, 0, 1);
    if (packed.layout == Layout::figure) {
        part_.primitive = static_cast<const PackedFigure&>(packed).primitive;
        if (const auto* arc = std::get_if<PreparedArc>(&part_.primitive)) arc_radius = arc->source.radius;
        return;
    }
    const std::span<const Point> corners = corners_of(packed);
    GRAZE_UNROLL(5)
    for (std::size_t i = 0; i < points_.size(); ++i) points_[i] = corners[i < corners.size() ? i : 0];
    PreparedPolygon& polygon = part_.primitive.emplace<PreparedPolygon>();
    polygon.points = {points_.data(), corners.size() + 1};
    polygon.ring_starts = one_ring;
    polygon.edges.restart(&edge_leaf_, tuning);
    polygon.edges.add_leaf(packed.box, 0, packed.pieces);
    polygon.open = packed.ring.open;
    polygon.was_closed = packed.ring.was_closed;
    polygon.convex_winding = static_cast<exact::Sign>(packed.ring.winding);
}

shape::OrientedBox PreparedShape::slanted_box() const {
    if (layout == Layout::general) return static_cast<const shape::GeneralShape&>(*this).slanted;
    if (layout == Layout::figure) return static_cast<const shape::PackedFigure&>(*this).slanted;
    return prepare::box_along_diagonal(*this, ring.slant_falls);
}

}  // namespace graze

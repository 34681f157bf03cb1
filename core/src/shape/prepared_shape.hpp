#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/src/base/in_place.hpp"
#include "core/src/filter/centred_discs.hpp"
#include "core/src/filter/kernels.hpp"
#include "core/src/shape/convex_core.hpp"
#include "core/src/shape/oriented_box.hpp"
#include "core/src/shape/part.hpp"

namespace graze::detail {
struct PreparedShape;
}

namespace graze::shape {

/// The parts of a shape, with all nesting flattened.
struct PartList {
    std::span<const Part> parts;
    BoxTree tree;           ///< One part a leaf, in the shape's coordinates. With no parts it has no root.
    double arc_radius = 0;  ///< The greatest of any bare arc, whose box may lack its centre.
    Lazy<ConvexCore> convex_core;
};

/// The list of a packed shape (packed.hpp), which must outlive it.
class Unpacked : public PartList {
public:
    explicit Unpacked(const detail::PreparedShape& packed);
    Unpacked(const Unpacked&) = delete;

private:
    Part part_;
    BoxTree::Node part_leaf_;
    BoxTree::Node edge_leaf_;
    std::array<Point, filter::Hull::block_edges + 1> points_;
};

/// Which type a PreparedShape is the base of: GeneralShape, PackedFigure or a PackedRing.
enum class Layout : std::uint8_t { general, figure, triangle, quadrilateral };

/// What a PackedRing keeps in the spare byte of its base.
struct RingFlags {
    signed char winding : 2 = 0;  ///< These three as in PreparedPolygon.
    bool open : 1 = false;
    bool was_closed : 1 = false;
    bool slant_falls : 1 = false;  ///< Along which diagonal its slanted box lies.
};

}  // namespace graze::shape

namespace graze::detail {

/// What a Shape holds: the union of its parts. Its form is a copy of the part's, if there is just one and it
/// has no part transform.
///
/// Every byte here counts against the 400 of a packed shape. What only some queries need belongs in PartList.
struct PreparedShape : filter::HasForm {
    explicit PreparedShape(shape::Layout derived) : layout(derived) {}
    PreparedShape(const PreparedShape&) = delete;

    Box box;                   ///< That of the tree's root.
    double reach = 0;          ///< The greatest of the parts'.
    std::uint32_t pieces = 0;  ///< Edges and other primitives, up to the largest such number.
    bool fast_stage = true;
    bool is_slanted = false;  ///< Whether it has a `slanted_box`.
    shape::Layout layout;
    shape::RingFlags ring;

    double centred_radius = filter::no_centred_disc;
    const filter::Kernels* kernels = &filter::current_kernels();
    Lazy<shape::Unpacked> unpacked;

    bool empty() const { return pieces == 0; }

    /// A packed shape allocates its list at the first call, and keeps it. PartsOnStack avoids that.
    const shape::PartList& part_list() const;
    std::span<const shape::Part> parts() const { return part_list().parts; }
    const shape::BoxTree& tree() const { return part_list().tree; }

    /// Holds it, and is far thinner than `box`.
    shape::OrientedBox slanted_box() const;
};

}  // namespace graze::detail

namespace graze::shape {

/// Any shape. Its parts, and all that they point to, lie in its arena.
struct GeneralShape : detail::PreparedShape {
    GeneralShape() : PreparedShape(Layout::general) {}
    ~GeneralShape() { std::destroy(list.parts.begin(), list.parts.end()); }

    PartList list;
    OrientedBox slanted;
    Geometry structure;  ///< What it was made from, `without_points` (source.hpp).
    Arena arena;
};

/// The list of any shape for one test. It allocates nothing, and leaves a packed shape as small as it was.
class PartsOnStack {
public:
    explicit PartsOnStack(const detail::PreparedShape& shape)
        : list_(shape.layout == Layout::general
                    ? static_cast<const GeneralShape&>(shape).list
                    : static_cast<const PartList&>(own_.set([&] { return Unpacked(shape); }))) {}

    const PartList& operator*() const { return list_; }
    const PartList* operator->() const { return &list_; }

private:
    InPlace<Unpacked> own_;
    const PartList& list_;
};

}  // namespace graze::shape

inline const graze::shape::PartList& graze::detail::PreparedShape::part_list() const {
    if (layout == shape::Layout::general) return static_cast<const shape::GeneralShape&>(*this).list;
    return unpacked.get([this] { return shape::Unpacked(*this); });
}

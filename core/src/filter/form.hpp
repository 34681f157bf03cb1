// A part of a shape as the fast stage sees it: rounded, and measured from an anchor near its middle.
//
// A form owns nothing. What it points to lies with its shape.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <variant>

#include "core/src/base/compiler.hpp"
#include "core/src/filter/oriented_tree.hpp"
#include "core/src/numeric/sign.hpp"

namespace graze::filter {

/// Stands for whatever has no fast test. Its result is always `unsure`.
struct NoForm {};

struct PointForm {};

struct DiscForm {
    double radius = 0;
};

/// Anchored at its middle.
struct SegmentForm {
    Vector half;
    Vector unit;
    double half_length = 0;
};

/// Anchored at its centre. It is the part of its circle where dot(point, middle) ≥ chord.
struct ArcForm {
    double radius = 0;
    Vector start;
    Vector end;
    Vector middle;  ///< A unit vector.
    double chord = 0;
    double reflex = 0;  ///< 1 if it spans more than half a turn, else -1.
};

/// Never a full turn.
struct SectorForm {
    ArcForm rim;
};

/// A ring of few edges, of any shape. Spare lanes repeat its last point.
struct Loop {
    static constexpr std::size_t most_edges = 4 * fanout;

    std::size_t edges = 0;
    double radius = 0;       ///< Of a disc about the anchor that holds it.
    exact::Vec<float> half;  ///< Of a box about the anchor that holds its rounded points.
    std::array<float, most_edges + 1> x, y;
    OrientedTree tree;

    void set(std::size_t i, exact::Vec<float> point) {
        x[i] = point.x;
        y[i] = point.y;
        half = {std::max(half.x, std::abs(point.x)), std::max(half.y, std::abs(point.y))};
    }
};

/// A small, strictly convex polygon.
struct Hull {
    static constexpr std::size_t most_edges = 2 * fanout;
    static constexpr std::size_t block_edges = 4;
    using Row = std::array<float, block_edges>;

    /// Spare lanes repeat the last edge.
    struct EdgeBlock {
        Row normal_x, normal_y;  ///< Outward unit normals.
        Row offset;              ///< The dot product of the normal with any point of the edge.
        Row x, y;                ///< Each edge's first corner.
        Row middle;              ///< The cross product of the normal with the edge's middle.
        Row half_length;
    };

    const EdgeBlock* blocks = nullptr;
    std::size_t edges = 0;
    const Point* corners = nullptr;  ///< Exact, and not measured from the anchor.
    const Loop* loop = nullptr;      ///< Null for a hull of one block: see small_hull.hpp.

    static constexpr std::size_t blocks_for(std::size_t count) {
        return (count + block_edges - 1) / block_edges;
    }

    exact::Vec<float> corner(std::size_t i) const {
        const EdgeBlock& block = blocks[i / block_edges];
        return {block.x[i % block_edges], block.y[i % block_edges]};
    }
};

struct ConvexForm {
    Hull hull;
    exact::Sign winding = exact::Sign::zero;  ///< Of the corners. Positive if they run counter-clockwise.
    bool open = false;
};

/// A rectangle with its sides along the axes.
struct BoxForm : ConvexForm {
    Box box;  ///< Exact, and not measured from the anchor.
};

/// Never open, since a ring that doubles back has edges with no interior beside them.
struct LoopForm {
    const Loop* loop = nullptr;
};

struct PolygonVolumes;

/// Any polygon or, if not `filled`, a chain.
struct PolygonForm {
    const PolygonVolumes* outline = nullptr;
    bool filled = true;
    bool open = false;
};

/// A test takes place in the frame of the form that comes later in this list.
using AnyForm = std::variant<NoForm, PointForm, DiscForm, SegmentForm, ArcForm, SectorForm, ConvexForm,
                             BoxForm, LoopForm, PolygonForm>;

struct Form {
    /// Within these sizes, no square of a length or of an error bound leaves the range of a float.
    static constexpr double least_size = 0x1p-40;
    static constexpr double most_size = 0x1p40;

    /// A size counts as no less than this share of the way to the anchor: see placement.hpp.
    static constexpr double least_share = 0x1p-21;

    Vector anchor;    ///< In the part's coordinates.
    double size = 0;  ///< At least the distance of any of its points from the anchor.
    double span = 0;  ///< At least the size, plus the lengths of the anchor and of the part's own shift.
    bool anchored_at_origin = false;

    /// It holds the disc of this radius about the origin or, if that is negative, comes that near the origin.
    /// It is short by far more than a double rounds.
    float inradius = -std::numeric_limits<float>::infinity();
    AnyForm figure;

    std::size_t kind() const { return figure.index(); }

    template <class Kind>
    bool is() const {
        return std::holds_alternative<Kind>(figure);
    }

    /// For a caller who knows that it `is` one.
    template <class Kind>
    const Kind& as() const {
        if (!is<Kind>()) unreachable();
        return *std::get_if<Kind>(&figure);
    }
};

/// Null unless it is a small convex polygon, which may be a box.
inline const ConvexForm* convex_of(const Form& form) {
    if (const auto* box = std::get_if<BoxForm>(&form.figure)) return box;
    return std::get_if<ConvexForm>(&form.figure);
}

struct PolygonVolumes {
    OrientedTree tree;
    Form outer;  ///< Holds the polygon, or is NoForm.
    Form inner;  ///< Lies in the polygon's interior, or is NoForm.
};

}  // namespace graze::filter

// A part's boundary, as pieces that each know their outward normals.
//
// Which side of a tangled ring is inside is not known here, so an edge may have a normal on both sides, and a
// corner counts as convex from wherever it looks so. Every piece lies in its part all the same.
#pragma once

#include <array>

#include <graze/manifold.hpp>

#include "core/src/query/contact/local_frame.hpp"
#include "core/src/shape/feature_id.hpp"

namespace graze::contact {

/// A shorter edge is left out, so that products of a few lengths in the frame do not underflow.
inline constexpr double shortest_edge = 0x1p-100;

/// Its point with the unit normal n is a point of its core, plus radius·n.
struct Piece {
    enum class Kind : std::uint8_t {
        edge,    ///< From `at` along the first arm.
        corner,  ///< At `at`.
        dot,     ///< Half the normals of a point that no edge leaves.
        rim,     ///< Up to a quarter of a circle about `at`. Its inner side has a negative radius.
    };

    Kind kind = Kind::edge;
    bool two_sided = false;   ///< Whether an edge also has the opposite normal.
    std::uint32_t index = 0;  ///< Of a polygon's point, or else as FeatureId numbers edges.
    double radius = 0;
    Vec at;

    // Its normals, of any length, run counter-clockwise from one to the other, by at most half a turn.
    Vec from;
    Vec to;

    std::array<Vec, 2> arms;  ///< The edges that leave `at`, or zero.
    std::array<std::uint32_t, 2> arm_indices{};

    /// It may err by rounding, and so lets in a little more. A corner that is straight has both normals.
    bool has_normal(Vec normal) const {
        const double slack = exact::taxicab(normal) * 0x1p-46;
        return cross(from, normal) >= -slack * exact::taxicab(from) &&
               cross(normal, to) >= -slack * exact::taxicab(to) &&
               (kind != Kind::rim || dot(normal, from + to) > 0);
    }
};

/// Whether a polygon is so small in its frame that one point stands for it. All its curves would coincide.
inline bool is_negligible(const PlacedPart& part, const shape::PreparedPolygon& polygon) {
    return part.scale.shrunk(exact::half_perimeter(polygon.edges.root().box)) < part.error / 8;
}

/// Those of a whole primitive, or of one leaf of a polygon's tree.
class Pieces {
public:
    Pieces(const PlacedPart& part, const shape::BoxTree::Node& leaf);

    std::span<const Piece> edges() const { return {edges_.items.data(), edges_.size}; }
    std::span<const Piece> others() const { return {others_.items.data(), others_.size}; }

private:
    template <std::size_t Most>
    struct List {
        List() {}  // NOLINT(modernize-use-equals-default): the items are left unset.
        void add(const Piece& piece) { items[size++] = piece; }

        union {
            std::array<Piece, Most> items;
        };
        std::size_t size = 0;
    };

    void add(Point point);
    void add(const Segment& segment);
    void add(const shape::PreparedArc& arc);
    void add(const shape::PreparedSector& sector);
    void add(const shape::PreparedPolygon& polygon, const shape::BoxTree::Node& leaf);

    void add_edge(std::uint32_t index, Vec at, Vec way, exact::Sign winding = exact::Sign::zero);
    void add_corner(std::uint32_t index, Vec at, std::array<Vec, 2> ways, std::array<Vec, 2> arms,
                    std::array<std::uint32_t, 2> arm_indices = {});
    void add_dots(std::uint32_t index, Vec at, double radius);
    void add_rims(const shape::PreparedArc& arc, double side);
    void add_tips(const shape::PreparedArc& arc, bool has_spokes);

    const PlacedPart& part_;
    double offset_;
    List<shape::PreparedPolygon::most_leaf_edges> edges_;
    List<2 * (shape::PreparedPolygon::most_leaf_edges + 1)> others_;
};

}  // namespace graze::contact

// A primitive of any kind as the pieces of its boundary: segments, spokes and arcs.
//
// These pieces are closed and made of predicate terms. A sweep needs a boundary cut differently, into corners
// and pieces without their ends (sweep/feature.hpp), and a distance needs only rounded pieces
// (distance/parts_gap.cpp).
#pragma once

#include <algorithm>
#include <span>
#include <variant>

#include "core/src/query/intersect/edges.hpp"

namespace graze::intersect {

class Boundary {
public:
    using Kind = std::variant<InputPoint, FramedSegment, FramedArc, FramedSector, FramedPolygon>;

    /// If edges of a polygon are listed, they are its only pieces. It is still the whole polygon as a set.
    Boundary(const Side& side, const shape::Primitive& primitive, std::span<const std::uint32_t> edges = {})
        : frame_(*side.frame), kind_(kind_of(side, primitive)), edges_(edges) {}

    const Kind& kind() const { return kind_; }
    const exact::PairFrame& frame() const { return frame_; }
    bool is_sector() const { return std::holds_alternative<FramedSector>(kind_); }

    // Null for the other kinds, and the second also if edges are listed.
    const FramedPolygon* polygon() const { return std::get_if<FramedPolygon>(&kind_); }
    const FramedPolygon* whole_polygon() const { return edges_.empty() ? polygon() : nullptr; }

    Box box() const {
        return std::visit([](const auto& kind) { return approx_box(kind); }, kind_);
    }

    /// Whether `test` holds for some piece that comes near an approximate box. A lone point is a piece of no
    /// length.
    bool any_piece_near(const Box& near, const auto& test) const {
        return std::visit([&](const auto& kind) { return this->any_piece(kind, near, test); }, kind_);
    }

    /// The same for two pieces near each other.
    bool any_piece_pair(const Boundary& other, const auto& test) const {
        return any_piece_near(other.box(), [&](const auto& a) {
            return other.any_piece_near(approx_box(a), [&](const auto& b) { return test(a, b); });
        });
    }

private:
    static Kind kind_of(const Side& side, const shape::Primitive& primitive) {
        // Left to choose the alternative itself, clang 14 crashes.
        const auto frame = [&](const auto& kind) {
            return Kind(std::in_place_type<decltype(framed(side, kind))>, framed(side, kind));
        };
        return std::visit(frame, primitive);
    }

    static bool any_piece(const InputPoint& point, const Box& /*near*/, const auto& test) {
        return test(FramedSegment{point, point});
    }

    static bool any_piece(const FramedSegment& segment, const Box& /*near*/, const auto& test) {
        return test(segment);
    }

    static bool any_piece(const FramedArc& arc, const Box& /*near*/, const auto& test) { return test(arc); }

    static bool any_piece(const FramedSector& sector, const Box& /*near*/, const auto& test) {
        return sector.any_spoke(test) || test(sector.rim);
    }

    bool any_piece(const FramedPolygon& polygon, const Box& near, const auto& test) const {
        if (edges_.empty()) return any_edge_near(polygon, near, test);
        return std::ranges::any_of(edges_, [&](std::uint32_t i) { return test(polygon.edge(i)); });
    }

    const exact::PairFrame& frame_;
    Kind kind_;
    std::span<const std::uint32_t> edges_;
};

inline bool has_length(const FramedSegment& segment) { return segment.has_length(); }
inline bool has_length(const FramedArc& /*any*/) { return true; }
inline bool has_length(const Spoke& /*any*/) { return true; }

}  // namespace graze::intersect

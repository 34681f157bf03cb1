// An area is tested by a curve's midpoint or another area's centre first, and then by its boundary.
#pragma once

#include "oracle/engines/naive/curves.hpp"

namespace graze::naive {

/// The points that satisfy three inequalities: the two of the arc, and that of its disc.
struct Sector {
    explicit Sector(const Arc& rim, OpenPieces strict_pieces = {});
    Sector(const Arc& rim, const Line& first_edge, const Line& last_edge, OpenPieces strict_pieces)
        : arc(rim), from_edge(first_edge), to_edge(last_edge), strict(strict_pieces) {}

    Arc arc;
    Line from_edge;
    Line to_edge;
    OpenPieces strict;

    /// Whether `test` holds for a piece of the boundary, strict or not.
    template <class Test>
    bool any_piece(const Test& test) const {
        return test(arc) || (!arc.is_full && (test(from_edge) || test(to_edge)));
    }
};

Sector carried(const Sector& sector, const RoundedTransform& transform);

bool hits(Point point, const Sector& sector);
bool hits(const Line& line, const Sector& sector);
bool hits(const Arc& arc, const Sector& sector);
bool hits(const Sector& first, const Sector& second);

bool meets_boundary(const Line& line, const Sector& sector);

}  // namespace graze::naive

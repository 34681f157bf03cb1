#include "oracle/engines/naive/sector.hpp"

namespace graze::naive {
namespace {

Line edge_towards(const Arc& arc, Point direction) {
    return {arc.center, arc.center + arc.radius * unit(direction)};
}

bool satisfies(double value, bool is_strict) { return is_strict ? value > 0 : value >= 0; }

bool meets_boundary(const Arc& arc, const Sector& sector) {
    return sector.any_piece([&](const auto& piece) { return hits(arc, piece); });
}

}  // namespace

Sector::Sector(const Arc& rim, OpenPieces strict_pieces)
    : Sector(rim, edge_towards(rim, rim.from), edge_towards(rim, rim.to), strict_pieces) {}

Sector carried(const Sector& sector, const RoundedTransform& transform) {
    return {carried(sector.arc, transform), carried(sector.from_edge, transform),
            carried(sector.to_edge, transform), sector.strict};
}

bool meets_boundary(const Line& line, const Sector& sector) {
    return sector.any_piece([&](const auto& piece) { return hits(line, piece); });
}

bool hits(Point point, const Sector& sector) {
    count(&Counts::pieces);
    const Arc& arc = sector.arc;
    const Point offset = point - arc.center;
    return satisfies(arc.radius * arc.radius - dot(offset, offset), sector.strict.arc) &&
           (arc.is_full || (satisfies(cross(arc.from, offset), sector.strict.from) &&
                            satisfies(cross(offset, arc.to), sector.strict.to)));
}

bool hits(const Line& line, const Sector& sector) {
    return hits(midpoint(line), sector) || meets_boundary(line, sector);
}

bool hits(const Arc& arc, const Sector& sector) {
    return hits(midpoint(arc), sector) || meets_boundary(arc, sector);
}

bool hits(const Sector& first, const Sector& second) {
    return hits(first.arc.center, second) || hits(second.arc.center, first) ||
           first.any_piece([&](const auto& piece) { return meets_boundary(piece, second); });
}

}  // namespace graze::naive

#include "core/src/query/sweep/convex.hpp"

#include <bit>

#include "core/src/query/sweep/convex_kernel.hpp"

namespace graze::sweep {
namespace {

template <class Visit>
void for_each_bit(std::uint32_t bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(static_cast<std::uint32_t>(std::countr_zero(bits)));
}

void search_corner(const Encounter& encounter, unsigned side, std::uint32_t corner, std::uint32_t edge,
                   Collector& collector) {
    const auto& other = std::get<shape::PreparedPolygon>(encounter.primitive(1 - side));
    const Feature point = corner_of(encounter.primitive(side), corner);
    const auto meets = [&](const Feature& feature, Sign before) {
        return find_events(encounter, {side == 0 ? point : feature, side == 0 ? feature : point},
                           {.before = before}, collector);
    };
    // It comes to the edge's line from outside just once, so between the ends or at one.
    if (meets(edge_of(other, edge), outside_of(other, *hull_of(encounter.parties[1 - side].part->form))))
        return;
    meets(corner_of(other, edge), Sign::positive);
    meets(corner_of(other, edge + 2 < other.points.size() ? edge + 1 : 0), Sign::positive);
}

}  // namespace

Shortlist shortlist_of(const Encounter& encounter) {
    Shortlist shortlist;
    const auto [a, b] = hulls_of(encounter.parties[0].part->form, encounter.parties[1].part->form);
    if (a != nullptr) list_convex(encounter, *a, *b, shortlist);
    return shortlist;
}

void search_events(const Encounter& encounter, const Shortlist& shortlist, Collector& collector) {
    for (const unsigned side : {0U, 1U}) {
        for_each_bit(shortlist.edges[side], [&](std::uint32_t edge) {
            for_each_bit(shortlist.corners[side][edge], [&](std::uint32_t corner) {
                if (collector.cutoff >= 0) search_corner(encounter, side, corner, edge, collector);
            });
        });
    }
}

}  // namespace graze::sweep

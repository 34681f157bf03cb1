#include "core/src/query/sweep/convex.hpp"

#include "core/src/query/sweep/kernels.hpp"

namespace graze::sweep {
namespace {

void search_corner(const SweepQuery& query, unsigned side, std::uint32_t corner, std::uint32_t edge,
                   Collector& collector) {
    const auto& other = std::get<shape::PreparedPolygon>(query.primitive(1 - side));
    const Feature point = corner_of(query.primitive(side), corner);
    const auto meets = [&](const Feature& feature, Sign before) {
        return find_events(query, {side == 0 ? point : feature, side == 0 ? feature : point},
                           {.before = before}, collector);
    };
    // It comes to the edge's line from outside just once, so between the ends or at one.
    if (meets(edge_of(other, edge), outside_of(hulls_of(query)[1 - side]))) return;
    meets(corner_of(other, edge), Sign::positive);
    meets(corner_of(other, edge + 2 < other.points.size() ? edge + 1 : 0), Sign::positive);
}

}  // namespace

ConvexCandidates convex_candidates(const SweepQuery& query) {
    ConvexCandidates candidates;
    if (query.motion.swings && Hulls::serve(query.operands[0].part->form, query.operands[1].part->form))
        list_swing(query, hulls_of(query), candidates);
    return candidates;
}

void search_events(const SweepQuery& query, const ConvexCandidates& candidates, Collector& collector) {
    for (const unsigned side : {0U, 1U}) {
        for_each_bit(candidates.edges[side], [&](std::uint32_t edge) {
            for_each_bit(candidates.corners[side][edge], [&](std::uint32_t corner) {
                if (collector.cutoff >= 0) search_corner(query, side, corner, edge, collector);
            });
        });
    }
}

}  // namespace graze::sweep

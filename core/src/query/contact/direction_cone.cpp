#include "core/src/query/contact/direction_cone.hpp"

#include "core/src/numeric/error_free.hpp"
#include "core/src/query/contact/piece.hpp"
#include "core/src/shape/neighbours.hpp"

namespace graze::contact {

std::optional<DirectionCone> direction_cone_of(const shape::PreparedPolygon& polygon,
                                               const shape::BoxTree::Node& run, gap::Scale scale) {
    const double shortest = std::max(scale.grown(2 * shortest_edge), exact::loses_nothing_above);
    const auto way = [&](std::uint32_t from, std::uint32_t to) {
        return exact::vec<double>(polygon.points[to]) - exact::vec<double>(polygon.points[from]);
    };
    const bool has_loose_end = !polygon.filled && (run.begin == 0 || run.end + 1 == polygon.points.size());
    if (run.begin == run.end || has_loose_end) return std::nullopt;
    const Vec whole = way(run.begin, run.end);
    if (whole == Vec{}) return std::nullopt;
    DirectionCone cone{exact::unit_vector({whole.x, whole.y})};
    Vec edge = way(shape::neighbours_of(polygon, run.begin)[0], run.begin);
    for (std::uint32_t i = run.begin;; edge = way(i, i + 1), ++i) {
        const double aside = std::abs(cross(cone.chord, edge));
        const double ahead = dot(cone.chord, edge);
        if (aside >= ahead || ahead < shortest) return std::nullopt;
        if (aside > cone.spread * ahead) cone.spread = aside / ahead;
        if (i == run.end) return cone;
    }
}

}  // namespace graze::contact

#include "bench/suites/claims/series.hpp"
#include "bench/suites/claims/worst_cases.hpp"
#include "bench/suites/frame/workloads.hpp"

namespace graze::bench::claims {
namespace {

using AllSeries = std::vector<Series>;
using Kinds = std::vector<figures::Maker>;

/// At this many units of area a body, its box overlaps about 1.6 others.
constexpr double usual_area = 7.3;
constexpr std::size_t frames_in_a_loop = 8;

Axis bodies() { return {"n", {100, 300, 1'000, 3'000, 10'000, 30'000, 100'000, 300'000, 1'000'000}, 3'000}; }

Sequence teleporting(Kinds kinds, double area_a_body, std::size_t count, std::size_t edges = 8) {
    return sequence_of({.kinds = std::move(kinds), .area_a_body = area_a_body, .edges = edges}, count);
}

/// One body a shape, and in each frame `pose_of(frame, body)`.
template <class PoseOf>
Sequence posed_by(std::vector<Geometry> shapes, const PoseOf& pose_of) {
    Sequence sequence{std::move(shapes), Step{.restart = true}, std::vector<Step>(frames_in_a_loop)};
    for (Index body = 0; body < sequence.shapes.size(); ++body) {
        sequence.setup->add.push_back({.shape = body});
        for (std::size_t frame = 0; frame < frames_in_a_loop; ++frame)
            sequence.loop[frame].move.push_back({body, pose_of(frame, body)});
    }
    return sequence;
}

// Without a cache, this pair costs either engine all of its edges.
void add_cached_pairs(AllSeries& all) {
    const auto add = [&](const char* name, const std::string& how, Pose (*pose_in)(double frame)) {
        all.push_back(
            {"C5", name, "A disc in a collar. Both " + how, edges_from(16), 0, [=](std::size_t edges) {
                 Random random(edges);
                 return posed_by({neck(random, edges), collar(random, edges)},
                                 [&](std::size_t frame, Index /*body*/) { return pose_in(frame); });
             }});
    };
    add("slide", "move by one offset each frame.", [](double frame) {
        return Pose::degrees({frame, -3 * frame}, 20);
    });
    add("spin", "take one new turn each frame, about their common origin.",
        [](double frame) { return Pose::degrees({}, 10 + 37 * frame); });
}

Sequence with_outlier(Sequence sequence) {
    for (Step& step : sequence.loop) step.move[0].pose.at = {1e9, 1e9};
    return sequence;
}

void add_grids(AllSeries& all) {
    const auto discs = [](std::size_t count) { return teleporting({figures::disc}, usual_area, count); };
    all.push_back({"C6", "uniform", "Average: discs that teleport within a square.", bodies(), 1, discs});
    all.push_back({"C6", "outlier", "Worst case: the same, with one disc far away.", bodies(), 2,
                   [=](std::size_t count) { return with_outlier(discs(count)); }});
    all.push_back({"C6", "pile", "Worst case: discs that all overlap.",
                   Axis{"n", {25, 50, 100, 200, 400, 800, 1600, 3200}, 200}, 2,
                   [](std::size_t count) { return teleporting({figures::disc}, 1e-6, count); }});
}

Geometry small_star(Random& random, std::size_t /*edges*/) { return figures::star(random, 8); }
Geometry any_star(Random& random, std::size_t /*edges*/) {
    return figures::star(random, 4U << random.below(6));
}

// They tremble, so that no cache can answer.
Sequence wound_strands(std::size_t all_edges) {
    const auto count = static_cast<std::size_t>(std::lround(std::sqrt(all_edges / 4.0)));
    Random random(count);
    return posed_by(std::vector<Geometry>(count, strand(count)), [&](std::size_t /*frame*/, Index body) {
        return Pose::degrees({random.between(0, 1e-6), random.between(0, 1e-6)}, 360.0 * body / count);
    });
}

void add_frames(AllSeries& all) {
    const auto add = [&](const char* name, const char* about, Axis axis, int exponent,
                         Sequence (*input)(std::size_t)) {
        all.push_back({"C7", name, about, std::move(axis), exponent, input});
    };
    add("sparse", "Best case: stars of 8 edges that seldom come near each other.", bodies(), 1,
        [](std::size_t count) { return teleporting({small_star}, 1000, count); });
    add("crowd", "Average: teleporting stars of 4 to 128 edges.", bodies(), 1,
        [](std::size_t count) { return teleporting({any_star}, usual_area, count); });
    add("convex", "Average: 100 teleporting convex polygons of E edges.", edges_from(4), 1,
        [](std::size_t edges) { return teleporting({figures::convex}, usual_area, 100, edges); });
    add("stars", "Average: 100 teleporting stars of E edges.", edges_from(4), 1,
        [](std::size_t edges) { return teleporting({figures::star}, usual_area, 100, edges); });
    add("mixed", "Average: the same, but three in four have only 8 edges.", edges_from(4), 1,
        [](std::size_t edges) {
            return teleporting({figures::star, small_star, small_star, small_star}, usual_area, 100, edges);
        });
    Axis product = edges_from(64);
    product.name = "n·E";
    add("strands", "Worst case: n spirals of 4n edges, all wound into each other without touching.", product,
        2, wound_strands);
}

}  // namespace

std::vector<Series> frame_series() {
    AllSeries all;
    add_cached_pairs(all);
    add_grids(all);
    add_frames(all);
    return all;
}

}  // namespace graze::bench::claims

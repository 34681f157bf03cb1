#include "bench/suites/frame/workloads.hpp"

#include <cmath>

#include "bench/suites/broad/workloads.hpp"
#include "core/sim/body_geometry.hpp"
#include "core/sim/random_scenario.hpp"
#include "core/sim/simulation.hpp"

namespace graze::bench {
namespace {

using Moves = FrameWorkload::Moves;

class Region {
public:
    Region(double area, Random& random) : side_(std::sqrt(area)), random_(&random) {}

    Pose anywhere() {
        const Point at{random_->between(0, side_), random_->between(0, side_)};
        return Pose::degrees(at, random_->degrees());
    }

private:
    double side_;
    Random* random_;
};

/// Sums of such numbers are exact, so bodies that move by one of them keep their relative pose.
double on_lattice(double number) { return std::round(number * 1024) / 1024; }

void teleport_one_in(std::size_t stride, Sequence& sequence, Region& field) {
    for (Step& step : sequence.loop) {
        for (Index body = 0; body < sequence.setup->add.size(); body += stride) {
            step.move.push_back({body, field.anywhere()});
        }
    }
}

void move_together(Sequence& sequence, Random& random) {
    std::vector<NewBody>& bodies = sequence.setup->add;
    for (NewBody& body : bodies) body.pose.at = {on_lattice(body.pose.at.x), on_lattice(body.pose.at.y)};
    for (Step& step : sequence.loop) {
        const Point by{on_lattice(random.between(-8, 8)), on_lattice(random.between(-8, 8))};
        for (Index body = 0; body < bodies.size(); ++body) {
            const auto [at, turn] = bodies[body].pose;
            step.move.push_back({body, {{at.x + by.x, at.y + by.y}, turn}});
        }
    }
}

/// The loop plays the run forwards and then backwards, so that no body ever jumps.
void add_bouncing_crowd(std::size_t count, std::uint64_t seed, Sequence& sequence) {
    constexpr double start = 0.5;  // By then the grid that they came in on has dissolved.
    const auto first = static_cast<Index>(sequence.setup->add.size());
    const std::size_t frames = sequence.loop.size();
    sim::Simulation simulation(sim::random_scenario(count, seed));
    for (std::size_t frame = 0; frame <= frames / 2; ++frame) {
        simulation.run_until(start + frame / 60.0);
        for (Index body = 0; body < count; ++body) {
            const sim::BodySnapshot seen = simulation.body(body);
            const Move move{first + body, {seen.state.at, seen.turn}};
            if (frame == 0) sequence.setup->add.push_back({0, move.pose});
            if (frame > 0) sequence.loop[frame - 1].move.push_back(move);
            if (frame < frames / 2) sequence.loop[frames - 1 - frame].move.push_back(move);
        }
    }
}

// The bodies of one run never hit, and an answer that is always empty would check nothing.
Sequence two_bouncing_crowds(std::size_t count) {
    Sequence sequence{.shapes = {sim::outline_of(BodyKind::face, 1, 1)},
                      .setup = Step{.restart = true},
                      .loop = std::vector<Step>(std::max<std::size_t>(frames_for(count), 12))};
    add_bouncing_crowd(count / 2, 1, sequence);
    add_bouncing_crowd(count - count / 2, 2, sequence);
    return sequence;
}

/// A game keeps each body's id beside its pose. Every world gives out the same ids.
Sequence with_ids(Sequence sequence) {
    const Shape point = Point{};
    World world;
    std::vector<BodyId> ids(sequence.setup->add.size());
    for (BodyId& id : ids) id = world.add(point);
    for (Step& step : sequence.loop) {
        step.move_by_id.reserve(step.move.size());
        for (const auto& [index, pose] : step.move) step.move_by_id.push_back({ids[index], pose});
    }
    return sequence;
}

}  // namespace

std::span<const FrameWorkload> frame_workloads() {
    using namespace figures;
    static const std::vector<FrameWorkload> workloads{
        {"octagons",
         "Convex octagons, all of which teleport and turn every frame.",
         {convex},
         7.3,
         {"boost-box2d", "cgal-geos", "boost-boxes"}},
        {"mixed",
         "Points, segments, arcs, sectors and octagons, all of which teleport and turn every frame.",
         {point, segment, arc, sector, convex},
         2.4},
        {.name = "sleepers",
         .about = "Convex octagons, of which one in a hundred teleports and turns, and the rest stay.",
         .kinds = {convex},
         .area_a_body = 7.3,
         .left_out = {"cgal-geos", "cgal-boxes"},
         .moves = Moves::few_teleport},
        {.name = "convoy",
         .about = "Stars of 256 edges, all of which move by the same offset, so no pair's answer changes.",
         .kinds = {star},
         .area_a_body = 9.7,
         .left_out = {"boost-boxes"},
         .moves = Moves::all_together,
         .edges = 256,
         .sizes = {100, 300, 1'000, 10'000},
         .largest_quick_size = 1'000,
         .not_in_summary = "only graze has a pair cache that answers for bodies that move together"},
        {.name = "faces",
         .about = "The outlines of two runs of graze simulate --random, laid over each other, at 60 frames a "
                  "second.",
         .left_out = {"boost-box2d", "boost-boxes"},
         .moves = Moves::bouncing,
         .sizes = {1'000, 10'000, 100'000}},
    };
    return workloads;
}

Sequence sequence_of(const FrameWorkload& workload, std::size_t count) {
    if (workload.moves == Moves::bouncing) return with_ids(two_bouncing_crowds(count));
    Random random(count);
    const std::size_t frames = workload.moves == Moves::all_together ? 4 : frames_for(count);
    Sequence sequence{.setup = Step{.restart = true}, .loop = std::vector<Step>(frames)};
    for (int i = 0; i < 16; ++i) {
        for (const figures::Maker make : workload.kinds)
            sequence.shapes.push_back(make(random, workload.edges));
    }

    Region field(count * workload.area_a_body, random);
    for (Index body = 0; body < count; ++body) {
        sequence.setup->add.push_back({random.below(sequence.shapes.size()), field.anywhere()});
    }
    if (workload.moves == Moves::all_together) {
        move_together(sequence, random);
    } else {
        teleport_one_in(workload.moves == Moves::few_teleport ? 100 : 1, sequence, field);
    }
    return with_ids(std::move(sequence));
}

}  // namespace graze::bench

#include "bench/suites/frame/benchmarks.hpp"

#include "bench/suites/frame/fixture.hpp"
#include "bench/suites/frame/float_world.hpp"
#include "bench/suites/frame/naive_world.hpp"
#include "bench/suites/frame/workloads.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::bench {
namespace {

/// A scene of the workload that is small enough to draw.
Sequence sample_of(const FrameWorkload& workload) {
    return sequence_of(workload, workload.edges > 8 ? 24 : 150);
}

std::string picture_of_workload(const FrameWorkload& workload) {
    const Sequence sample = sample_of(workload);
    SceneCase scene;
    for (const NewBody& body : sample.setup->add)
        scene.shapes.push_back({{sample.shapes[body.shape], body.pose}});
    return io::to_json(Case{.id = {std::string(workload.name)}, .problem = std::move(scene)});
}

Fixture record_fixture(const FrameWorkload& workload, std::size_t count, const Effort& effort,
                       const FrameEngines& engines) {
    const auto sequence = std::make_shared<const Sequence>(sequence_of(workload, count));
    Fixture fixture = frame_fixture(sequence, Preparation::untimed, effort.oracle_edges, engines);
    fixture.picture = picture_of_workload(workload);
    if (workload.moves == FrameWorkload::Moves::few_teleport) fixture.least_steps = 32;
    return fixture;
}

}  // namespace

std::vector<Benchmark> frame_benchmarks(const Effort& effort, const FrameEngines& engines) {
    // They join late, so that they never stand in for a missing peer.
    const FrameEngines baselines{naive_frame_engine(), float_frame_engine()};
    FrameEngines all = engines;
    all.insert(all.end(), baselines.begin(), baselines.end());

    std::vector<Benchmark> benchmarks;
    for (const FrameWorkload& workload : frame_workloads()) {
        std::vector<EngineInfo> engine_infos = infos_for(sample_of(workload), engines);
        std::erase_if(engine_infos, [&](const EngineInfo& info) {
            return !info.skip_reason.empty() || std::ranges::count(workload.left_out, info.name) > 0;
        });
        for (const auto& baseline : baselines) engine_infos.push_back(baseline.info);
        for (const std::size_t count : workload.sizes) {
            benchmarks.push_back({
                .group = "frame",
                .workload = std::string(workload.name),
                .about = std::string(workload.about),
                .size = count,
                .quick = count <= workload.largest_quick_size,
                .engine_infos = engine_infos,
                .record = [&workload, count, effort,
                           all] { return record_fixture(workload, count, effort, all); },
                .not_in_summary = workload.not_in_summary.empty() ? stand_in_note(engine_infos)
                                                                  : std::string(workload.not_in_summary),
            });
        }
    }
    return benchmarks;
}

}  // namespace graze::bench

#include "bench/suites/frame/contests.hpp"

#include "bench/suites/frame/course.hpp"
#include "bench/suites/frame/naive_world.hpp"
#include "bench/suites/frame/workloads.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::bench {
namespace {

/// A scene of the workload that is small enough to draw.
Script sample_of(const FrameWorkload& workload) { return script_of(workload, workload.edges > 8 ? 24 : 150); }

std::string picture_of_workload(const FrameWorkload& workload) {
    const Script sample = sample_of(workload);
    SceneCase scene;
    for (const Arrival& body : sample.opening->add)
        scene.shapes.push_back({{sample.shapes[body.shape], body.pose}});
    return io::to_json(Case{.id = {std::string(workload.name)}, .problem = std::move(scene)});
}

Course record_course(const FrameWorkload& workload, std::size_t count, const Effort& effort,
                     const FrameEngines& engines) {
    const auto script = std::make_shared<const Script>(script_of(workload, count));
    Course course = frame_course(script, Preparation::untimed, effort.oracle_edges, engines);
    course.picture = picture_of_workload(workload);
    if (workload.traffic == FrameWorkload::Traffic::few_teleport) course.least_steps = 32;
    return course;
}

}  // namespace

std::vector<Contest> frame_contests(const Effort& effort, const FrameEngines& engines) {
    // It joins late, so that it never stands in for a missing peer.
    FrameEngines with_naive = engines;
    with_naive.push_back(naive_frame_engine());

    std::vector<Contest> contests;
    for (const FrameWorkload& workload : frame_workloads()) {
        std::vector<Entrant> entrants = entrants_for(sample_of(workload), engines);
        std::erase_if(entrants, [&](const Entrant& entrant) {
            return !entrant.excuse.empty() || std::ranges::count(workload.left_out, entrant.name) > 0;
        });
        entrants.push_back(with_naive.back().entrant);
        for (const std::size_t count : workload.sizes) {
            contests.push_back({
                .group = "frame",
                .workload = std::string(workload.name),
                .about = std::string(workload.about),
                .size = count,
                .quick = count <= workload.largest_quick_size,
                .entrants = entrants,
                .record = [&workload, count, effort,
                           with_naive] { return record_course(workload, count, effort, with_naive); },
                .not_in_summary = workload.not_in_summary.empty() ? stand_in_note(entrants)
                                                                  : std::string(workload.not_in_summary),
            });
        }
    }
    return contests;
}

}  // namespace graze::bench

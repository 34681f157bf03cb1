#include "bench/frame/workloads.hpp"

#include <cmath>

#include "bench/broad/workloads.hpp"

namespace graze::bench {

std::span<const FrameWorkload> frame_workloads() {
    using namespace figures;
    static const std::vector<FrameWorkload> workloads{
        {"octagons", "Convex octagons, all of which teleport and turn every frame.", {convex}, 7.3},
        {"mixed",
         "Points, segments, arcs, sectors and octagons, all of which teleport and turn every frame.",
         {point, segment, arc, sector, convex},
         2.4},
    };
    return workloads;
}

Script script_of(const FrameWorkload& workload, std::size_t count) {
    Random random(count);
    Script script{.opening = Step{.restart = true}, .loop = std::vector<Step>(frames_for(count))};
    for (int i = 0; i < 16; ++i) {
        for (const figures::Maker make : workload.kinds) script.shapes.push_back(make(random, 8));
    }

    const double side = std::sqrt(count * workload.area_a_body);
    const auto anywhere = [&] {
        const Point at{random.between(0, side), random.between(0, side)};
        return Pose::degrees(at, random.degrees());
    };
    for (Index body = 0; body < count; ++body) {
        script.opening->add.push_back({random.below(script.shapes.size()), anywhere()});
        for (Step& step : script.loop) step.move.push_back({body, anywhere()});
    }
    return script;
}

}  // namespace graze::bench

// A baseline that skipped work would make exactness look dearer than it is.
#include <gtest/gtest.h>

#include "bench/suites/broad/benchmarks.hpp"
#include "bench/suites/frame/float_world.hpp"
#include "bench/suites/frame/graze_world.hpp"
#include "bench/suites/frame/workloads.hpp"
#include "bench/suites/pair/float_pairs.hpp"
#include "bench/suites/pair/preparation.hpp"
#include "bench/suites/pair/workloads.hpp"

namespace graze::bench {
namespace {

TEST(FloatBaseline, IsRightOnNearlyAllPairs) {
    constexpr std::uint32_t count = 200;
    for (const PairWorkload& workload : pair_workloads()) {
        // Rounding decides each of these.
        if (workload.name == "turned-tiles" || workload.name == "rounded-tiles") continue;
        for (const std::size_t edges : workload.sizes.quick) {
            if (edges > 256) continue;
            const PairCases cases = cases_of(workload, edges, count);
            const auto engine = float_pair_engine().make();
            engine->prepare(cases);
            std::vector<char> hit(count);
            std::size_t wrong = 0;
            for (std::uint32_t i = 0; i < count; ++i) {
                engine->test({&i, 1}, hit);
                wrong += (hit[i] != 0) != workload.should_hit(i) ? 1 : 0;
            }
            EXPECT_LE(wrong, 1) << workload.name << "/" << edges;
        }
    }
}

PairList sorted_pairs(FrameEngine& engine, const Step& step) {
    engine.apply(step);
    engine.find_pairs();
    PairList pairs = engine.pairs();
    for (IndexPair& pair : pairs) std::ranges::sort(pair);
    std::ranges::sort(pairs);
    return pairs;
}

TEST(FloatBaseline, FindsNearlyTheSamePairsInEveryFrame) {
    for (const FrameWorkload& workload : frame_workloads()) {
        const Sequence sequence = sequence_of(workload, 300);
        GrazeWorld exact(Strategy::automatic);
        const auto inexact = float_frame_engine().make();
        for (FrameEngine* engine : {static_cast<FrameEngine*>(&exact), inexact.get()}) {
            engine->look_ahead(sequence);
            engine->prepare(sequence.shapes);
            engine->apply(*sequence.setup);
        }
        for (const Step& step : sequence.loop) {
            PairList differing;
            const PairList right = sorted_pairs(exact, step);
            std::ranges::set_symmetric_difference(right, sorted_pairs(*inexact, step),
                                                  std::back_inserter(differing));
            EXPECT_LE(differing.size(), 1) << workload.name;
            EXPECT_GT(right.size(), 10) << workload.name;
        }
    }
}

void expect_right(const Benchmark& benchmark, std::string_view engine) {
    const auto runner = benchmark.record().make_runner(engine);
    for (int step = 0; step < 2; ++step) {
        runner->step();
        EXPECT_EQ(runner->mistakes(), 0) << benchmark.workload << ", " << engine;
    }
}

TEST(FloatBaseline, PairsBoxes) { expect_right(broad_benchmarks().front(), "float"); }

TEST(FloatBaseline, PreparesTrianglesAsGrazeDoes) {
    for (const char* engine : {"graze", "float"}) expect_right(preparation_benchmark(), engine);
}

}  // namespace
}  // namespace graze::bench

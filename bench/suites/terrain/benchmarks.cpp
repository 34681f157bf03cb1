#include "bench/suites/terrain/benchmarks.hpp"

#include <array>
#include <numeric>

#include "bench/suites/terrain/workloads.hpp"

namespace graze::bench {
namespace {

constexpr std::size_t slice = 64;

const std::vector<Engine<TerrainEngine>> engines{
    {{"graze", Role::graze, "The library."}, make_graze_terrain},
    {{"naive", Role::baseline, "A byte a pixel, and one visit to each pixel of the region."},
     make_naive_terrain},
};

struct Recording {
    Operation operation;
    Mask terrain;
    EditInputs inputs;
    std::vector<std::uint8_t> rgba;
    std::vector<Placement> placements;
    std::vector<std::uint64_t> results;

    /// A pass of edits done twice leaves what it does once. So after a first pass, all give the same results.
    std::unique_ptr<TerrainEngine> after_a_pass(std::unique_ptr<TerrainEngine> engine) const {
        std::vector<std::uint64_t> unheeded(placements.size());
        engine->prepare(terrain, inputs);
        engine->work(operation, placements, unheeded);
        return engine;
    }
};

class RegionRunner final : public Runner {
public:
    RegionRunner(std::shared_ptr<const Recording> recording, std::unique_ptr<TerrainEngine> engine)
        : recording_(std::move(recording)), engine_(recording_->after_a_pass(std::move(engine))) {}

    void step() override {
        played_ = std::exchange(next_, (next_ + slice) % recording_->placements.size());
        engine_->work(recording_->operation, std::span(recording_->placements).subspan(played_, slice),
                      results_);
    }

    std::size_t mistakes() override {
        return std::transform_reduce(results_.begin(), results_.end(), &recording_->results[played_],
                                     std::size_t{0}, std::plus{}, std::not_equal_to{});
    }

private:
    std::shared_ptr<const Recording> recording_;
    std::unique_ptr<TerrainEngine> engine_;
    std::array<std::uint64_t, slice> results_{};
    std::size_t played_ = 0;
    std::size_t next_ = 0;
};

/// The right results are those of the naive engine, which no random place brings near a tie.
Fixture record_region(Operation operation, int side, const Effort& effort) {
    const std::size_t count = (effort.pair_cases + slice - 1) / slice * slice;
    const auto recording = std::make_shared<Recording>(Recording{operation, hills(side), edit_inputs()});
    recording->placements = operation == Operation::query ? query_placements(recording->terrain, count)
                                                          : edit_placements(side, count);
    if (operation == Operation::refresh) {
        recording->rgba = rgba_of(std::exchange(recording->terrain, Mask(side, side)));
        recording->inputs.image = {recording->rgba, side, side};
    }
    recording->results.resize(count);
    recording->after_a_pass(make_naive_terrain())->work(operation, recording->placements, recording->results);
    return {.steps = count / slice,
            .iterations_a_step = slice,
            .make_runner = [recording](std::string_view name) {
                return std::make_unique<RegionRunner>(recording, make_engine(engines, name));
            }};
}

struct Picture {
    std::vector<std::uint8_t> rgba;
    int side;
    std::uint64_t solid;
};

class BuildRunner final : public Runner {
public:
    BuildRunner(std::shared_ptr<const Picture> picture, std::unique_ptr<TerrainEngine> engine,
                ParallelLoop loop = {})
        : picture_(std::move(picture)), engine_(std::move(engine)), loop_(std::move(loop)) {}

    void step() override { solid_ = engine_->build({picture_->rgba, picture_->side, picture_->side}, loop_); }
    std::size_t mistakes() override { return solid_ == picture_->solid ? 0 : 1; }

private:
    std::shared_ptr<const Picture> picture_;
    std::unique_ptr<TerrainEngine> engine_;
    ParallelLoop loop_;
    std::uint64_t solid_ = 0;
};

Fixture record_build(int side) {
    const Mask ground = hills(side);
    const auto picture = std::make_shared<Picture>(Picture{rgba_of(ground), side, ground.solid_count()});
    Fixture fixture{.make_runner = [picture](std::string_view name) {
        return std::make_unique<BuildRunner>(picture, make_engine(engines, name));
    }};
    if (side >= 4096) {
        fixture.make_threaded_runner = [picture](const ParallelLoop& loop) {
            return std::make_unique<BuildRunner>(picture, make_graze_terrain(), loop);
        };
    }
    return fixture;
}

}  // namespace

std::vector<Benchmark> terrain_benchmarks(const Effort& effort) {
    std::vector<Benchmark> benchmarks;
    const auto add = [&](const char* workload, const char* about, bool quick,
                         const std::function<Fixture(int)>& record) {
        for (const int side : {256, 1024, 4096, 16384}) {
            benchmarks.push_back({"terrain", workload, about, static_cast<std::size_t>(side),
                                  quick && side <= 1024, infos_of(engines), [=] { return record(side); }});
        }
    };
    const auto with = [&](Operation operation) {
        return [=](int side) { return record_region(operation, side, effort); };
    };
    add("build", "The whole terrain from an RGBA image.", true, record_build);
    add("stamp", "A ragged blot of 101 × 101 pixels, filled or carved anywhere.", true,
        with(Operation::stamp));
    add("carve", "A disc 101 pixels across, filled or carved anywhere.", true, with(Operation::disc));
    add("carve-polygon", "The same with a star of 16 edges.", false, with(Operation::polygon));
    add("refresh", "101 × 101 pixels read anew from an RGBA image.", false, with(Operation::refresh));
    add("query", "A disc 101 pixels across, within ten of resting on rough ground. Half hit.", true,
        with(Operation::query));
    return benchmarks;
}

}  // namespace graze::bench

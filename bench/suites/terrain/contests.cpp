#include "bench/suites/terrain/contests.hpp"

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
    Tool tool;
    Mask terrain;
    Workshop workshop;
    std::vector<std::uint8_t> rgba;
    std::vector<Stroke> strokes;
    std::vector<std::uint64_t> results;

    /// A lap of edits done twice leaves what it does once. So after a first lap, all give the same results.
    std::unique_ptr<TerrainEngine> after_a_lap(std::unique_ptr<TerrainEngine> engine) const {
        std::vector<std::uint64_t> unheeded(strokes.size());
        engine->prepare(terrain, workshop);
        engine->work(tool, strokes, unheeded);
        return engine;
    }
};

class RegionRunner final : public Runner {
public:
    RegionRunner(std::shared_ptr<const Recording> recording, std::unique_ptr<TerrainEngine> engine)
        : recording_(std::move(recording)), engine_(recording_->after_a_lap(std::move(engine))) {}

    void step() override {
        played_ = std::exchange(next_, (next_ + slice) % recording_->strokes.size());
        engine_->work(recording_->tool, std::span(recording_->strokes).subspan(played_, slice), results_);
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
Course record_region(Tool tool, int side, const Effort& effort) {
    const std::size_t count = (effort.pair_cases + slice - 1) / slice * slice;
    const auto recording = std::make_shared<Recording>(Recording{tool, hills(side), tools()});
    recording->strokes =
        tool == Tool::query ? query_strokes(recording->terrain, count) : edit_strokes(side, count);
    if (tool == Tool::refresh) {
        recording->rgba = rgba_of(std::exchange(recording->terrain, Mask(side, side)));
        recording->workshop.image = {recording->rgba, side, side};
    }
    recording->results.resize(count);
    recording->after_a_lap(make_naive_terrain())->work(tool, recording->strokes, recording->results);
    return {.steps = count / slice, .iterations_a_step = slice, .enter = [recording](std::string_view name) {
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

Course record_build(int side) {
    const Mask ground = hills(side);
    const auto picture = std::make_shared<Picture>(Picture{rgba_of(ground), side, ground.solid_count()});
    Course course{.enter = [picture](std::string_view name) {
        return std::make_unique<BuildRunner>(picture, make_engine(engines, name));
    }};
    if (side >= 4096) {
        course.enter_on_threads = [picture](const ParallelLoop& loop) {
            return std::make_unique<BuildRunner>(picture, make_graze_terrain(), loop);
        };
    }
    return course;
}

}  // namespace

std::vector<Contest> terrain_contests(const Effort& effort) {
    std::vector<Contest> contests;
    const auto add = [&](const char* workload, const char* about, bool quick,
                         const std::function<Course(int)>& record) {
        for (const int side : {256, 1024, 4096, 16384}) {
            contests.push_back({"terrain", workload, about, static_cast<std::size_t>(side),
                                quick && side <= 1024, entrants_of(engines), [=] { return record(side); }});
        }
    };
    const auto with = [&](Tool tool) { return [=](int side) { return record_region(tool, side, effort); }; };
    add("build", "The whole terrain from an RGBA image.", true, record_build);
    add("stamp", "A ragged blot of 101 × 101 pixels, filled or carved anywhere.", true, with(Tool::stamp));
    add("carve", "A disc 101 pixels across, filled or carved anywhere.", true, with(Tool::disc));
    add("carve-polygon", "The same with a star of 16 edges.", false, with(Tool::polygon));
    add("refresh", "101 × 101 pixels read anew from an RGBA image.", false, with(Tool::refresh));
    add("query", "A disc 101 pixels across, within ten of resting on rough ground. Half hit.", true,
        with(Tool::query));
    return contests;
}

}  // namespace graze::bench

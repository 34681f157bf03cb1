#include "core/tools/answer/answer_terrain.hpp"

#include <algorithm>

#include "core/src/shape/prepare/prepare.hpp"
#include "core/src/terrain/access.hpp"
#include "core/tools/answer/threads.hpp"

namespace graze {
namespace {

using detail::TerrainAccess;
using Reports = std::vector<TerrainTrace::Report>;

/// Queues edits until the terrain is looked at.
class EditRunner {
public:
    EditRunner(const Mask& start, const Settings& settings)
        : tuning_(settings.tuning),
          terrain_(TerrainAccess::build(start, loop_on_threads(settings.threads), tuning_)) {}

    void play(const Step& step) {
        std::visit([this](const auto& kind) { this->take(kind); }, step);
    }

    const Terrain& terrain() {
        for (const TerrainChange& change : terrain_.apply(queue_)) reports_.push_back({change});
        return terrain_;
    }

    /// Of the steps up to the last look at the terrain.
    const Reports& reports() const { return reports_; }

private:
    Shape prepared(const Placed& shape) const {
        return detail::ShapeAccess::prepare(shape.geometry, tuning_);
    }

    void take(const PaintStep& step) {
        const Shape shape = prepared(step.shape);
        step.mode == Paint::fill ? queue_.fill(shape, step.shape.pose) : queue_.carve(shape, step.shape.pose);
    }

    void take(const StampStep& step) {
        queue_.stamp(std::make_shared<Terrain>(TerrainAccess::build(step.stamp)), step.at, step.mode);
    }

    void take(const QueryStep& step) {
        const Shape shape = prepared(step.shape);
        TerrainTrace::Report report;
        if (!step.motion) {
            report.pixel = terrain().query(shape, step.shape.pose);
        } else if (const auto hit = terrain().cast(shape, step.shape.pose, std::get<Slide>(*step.motion))) {
            report = {.pixel = hit->pixel, .contact = hit->contact};
        }
        reports_.push_back(report);
    }

    Tuning tuning_;
    Terrain terrain_;
    DeformationQueue queue_;
    Reports reports_;
};

}  // namespace

TerrainAnswer answer_terrain(const TerrainCase& asked, const Settings& settings) {
    EditRunner runner(asked.terrain, settings);
    TerrainAnswer answer;
    for (const Step& step : asked.steps) {
        runner.play(step);
        if (std::holds_alternative<QueryStep>(step))
            answer.hits.push_back(runner.reports().back().pixel.has_value());
    }
    answer.solid = runner.terrain().solid_count();
    answer.end = TerrainAccess::mask_of(runner.terrain());
    return answer;
}

TerrainTrace trace_terrain(const TerrainCase& asked, const std::vector<std::size_t>& moments) {
    EditRunner runner(asked.terrain, {});
    TerrainTrace trace;
    for (std::size_t done = 0; done <= asked.steps.size(); ++done) {
        if (done > 0) runner.play(asked.steps[done - 1]);
        const Terrain& terrain = runner.terrain();
        if (std::ranges::binary_search(moments, done))
            trace.snapshots.push_back({done, TerrainAccess::mask_of(terrain)});
    }
    trace.reports = runner.reports();
    return trace;
}

}  // namespace graze

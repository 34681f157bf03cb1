#include "bench/suites/claims/fast_movers.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <graze/world.hpp>

#include "bench/harness/timing.hpp"
#include "bench/suites/claims/contacts.hpp"
#include "bench/suites/shapes/figures.hpp"
#include "core/src/base/counts.hpp"
#include "oracle/engines/naive/world.hpp"

namespace graze::bench::claims {
namespace {

constexpr double area_a_mover = 12;
constexpr std::size_t pool_size = 16;
constexpr int moments_a_frame = 4;

using Pairs = std::set<IndexPair>;

struct Scene : MoverScene {
    explicit Scene(const MoverWorkload& workload) {
        Random random(workload.bodies);
        const double side = std::sqrt(area_a_mover * workload.bodies);
        for (std::size_t i = 0; i < pool_size; ++i) pool.push_back(figures::star(random, 32));
        for (std::size_t i = 0; i < workload.bodies; ++i) {
            start.push_back(
                Pose::degrees({random.between(0, side), random.between(0, side)}, random.degrees()));
        }
        frames.emplace_back(start.begin(), start.begin() + workload.movers);
        for (int i = 0; i < (workload.quick ? 3 : 9); ++i) {
            frames.push_back(frames.back());
            for (Pose& pose : frames.back()) pose.at = step_from(pose.at, 2 * workload.speed, side, random);
        }
    }

    static Point step_from(Point from, double distance, double side, Random& random) {
        for (;;) {
            const double angle = random.between(0, 2 * std::numbers::pi);
            const Point to{from.x + distance * std::cos(angle), from.y + distance * std::sin(angle)};
            if (std::min(to.x, to.y) >= 0 && std::max(to.x, to.y) <= side) return to;
        }
    }
};

class MoverEngine {
public:
    virtual ~MoverEngine() = default;
    virtual void play(std::span<const Pose> movers) = 0;

    /// Adds those of the last frame.
    virtual void report(Pairs& pairs) const = 0;
};

class NaiveMovers final : public MoverEngine {
public:
    explicit NaiveMovers(const Scene& scene) {
        for (const Geometry& shape : scene.pool) pool_.push_back(naive::shape_of(shape).value());
        for (std::size_t i = 0; i < scene.start.size(); ++i)
            world_.add(pool_[i % pool_size], scene.start[i], {});
    }

    void play(std::span<const Pose> movers) override {
        for (Index i = 0; i < movers.size(); ++i) world_.move(i, movers[i]);
        pairs_ = world_.pairs();
    }

    void report(Pairs& pairs) const override { pairs.insert(pairs_.begin(), pairs_.end()); }

private:
    std::vector<naive::Shape> pool_;
    naive::World world_;
    std::span<const IndexPair> pairs_;
};

class GrazeMovers final : public MoverEngine {
public:
    GrazeMovers(const Scene& scene, bool continuous) : continuous_(continuous) {
        const std::vector<Shape> pool(scene.pool.begin(), scene.pool.end());
        for (std::size_t i = 0; i < scene.start.size(); ++i) {
            ids_.push_back(world_.add(pool[i % pool_size], scene.start[i]));
            world_.set_value(ids_.back(), i);
        }
    }

    void play(std::span<const Pose> movers) override {
        moves_.clear();
        for (std::size_t i = 0; i < movers.size(); ++i) moves_.push_back({ids_[i], movers[i]});
        if (continuous_) {
            contacts_ = world_.slide(moves_);
        } else {
            for (const auto& [body, pose] : moves_) world_.move(body, pose);
        }
        pairs_ = world_.pairs();
    }

    void report(Pairs& pairs) const override {
        const auto add = [&](BodyPair pair) {
            IndexPair numbers{static_cast<Index>(world_.value(pair.first)),
                              static_cast<Index>(world_.value(pair.second))};
            std::ranges::sort(numbers);
            pairs.insert(numbers);
        };
        std::ranges::for_each(pairs_, add);
        std::ranges::for_each(contacts_, add, &BodyContact::bodies);
    }

private:
    bool continuous_;
    World world_;
    std::vector<BodyId> ids_;
    std::vector<BodyMove> moves_;
    std::span<const BodyPair> pairs_;
    std::span<const BodyContact> contacts_;
};

std::unique_ptr<MoverEngine> make_driver(const Scene& scene, std::string_view engine) {
    if (engine == "naive") return std::make_unique<NaiveMovers>(scene);
    return std::make_unique<GrazeMovers>(scene, engine == "continuous");
}

/// What still tests find along each frame. Where the sweeps find less, the oracle decides.
std::vector<Pairs> sampled_contacts(const Scene& scene) {
    GrazeMovers driver(scene, false);
    std::vector<Pairs> found(scene.frames.size() - 1);
    for (std::size_t frame = 0; frame < found.size(); ++frame) {
        for (int moment = 0; moment <= moments_a_frame; ++moment) {
            std::vector<Pose> movers = scene.frames[frame];
            for (std::size_t i = 0; i < movers.size(); ++i) {
                const Point to = scene.frames[frame + 1][i].at;
                const double share = 1.0 * moment / moments_a_frame;
                movers[i].at = {std::lerp(movers[i].at.x, to.x, share),
                                std::lerp(movers[i].at.y, to.y, share)};
            }
            driver.play(movers);
            driver.report(found[frame]);
        }
    }
    return found;
}

struct Observed {
    std::vector<Pairs> frames;
    std::vector<double> nanoseconds;
};

Observed watch(const Scene& scene, std::string_view engine) {
    const std::unique_ptr<MoverEngine> driver = make_driver(scene, engine);
    driver->play(scene.frames.front());
    std::vector<Pairs> frames;
    // A frame cannot be played twice, so each is a repetition of one iteration. The engines are not
    // interleaved, since a single frame would then meet cold caches.
    const auto next_frame = [&](benchmark::State& state) {
        Pairs& seen = frames.emplace_back();
        const std::vector<Pose>& movers = scene.frames.at(frames.size());
        if (engine != "continuous") driver->report(seen);
        while (state.KeepRunning()) driver->play(movers);
        driver->report(seen);
    };
    const Timing timing{
        .body = next_frame, .repetitions = static_cast<int>(scene.frames.size() - 1), .iterations = 1};
    std::vector<double> times = nanoseconds_of(run_interleaved({&timing, 1}).front());
    return {std::move(frames), std::move(times)};
}

}  // namespace

std::vector<MoverWorkload> mover_workloads() {
    std::vector<MoverWorkload> all;
    for (const std::size_t percent : {1, 10, 100}) {
        for (const double speed : {0.1, 1.0, 10.0}) all.push_back({true, 300, 3 * percent, speed});
        for (const double speed : {0.1, 0.3, 1.0, 3.0, 10.0})
            all.push_back({false, 2000, 20 * percent, speed});
    }
    return all;
}

MoverReport run_movers(const MoverWorkload& workload) {
    const Scene scene(workload);
    std::array<Observed, fast_mover_engines.size()> seen;
    for (std::size_t i = 0; i < seen.size(); ++i) seen.at(i) = watch(scene, fast_mover_engines.at(i));

    const auto [contacts, judged, unjudged, overturned] =
        judge_contacts(scene, seen.back().frames, sampled_contacts(scene), workload.quick ? 3 : 27);
    MoverReport report{.oracle_checked = judged, .oracle_unchecked = unjudged, .wrong = overturned};
    for (std::size_t frame = 0; frame < contacts.size(); ++frame) {
        report.contacts += contacts[frame].size();
        for (std::size_t i = 0; i < seen.size(); ++i) {
            const auto is_missed = [&](IndexPair pair) { return !seen.at(i).frames[frame].contains(pair); };
            report.engines.at(i).missed += std::ranges::count_if(contacts[frame], is_missed);
            report.engines.at(i).nanoseconds = seen.at(i).nanoseconds;
        }
    }
    return report;
}

double spared_tests(const MoverWorkload& workload, std::string_view engine) {
    const Scene scene(workload);
    const auto tests = [&](MoverEngine& driver, std::size_t frame) {
        exact::counts = {};
        driver.play(scene.frames[frame]);
        return static_cast<double>(exact::counts.pair_tests);
    };
    const double afresh = tests(*make_driver(scene, engine == "continuous" ? "graze" : engine), 1);
    const std::unique_ptr<MoverEngine> warm = make_driver(scene, engine);
    warm->play(scene.frames.front());
    return std::max(0.0, 1 - tests(*warm, 1) / afresh);
}

}  // namespace graze::bench::claims

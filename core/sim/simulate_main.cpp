// graze simulate: runs scenarios of bouncing bodies.
#include <algorithm>
#include <iostream>
#include <map>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/formats/write/case_writer.hpp"
#include "core/formats/write/files.hpp"
#include "core/formats/write/scenario_words.hpp"
#include "core/sim/player/page.hpp"
#include "core/sim/random_scenario.hpp"
#include "core/sim/recording.hpp"
#include "core/tools/cli/case_messages.hpp"
#include "core/tools/cli/options.hpp"

namespace graze::cli {
namespace {

struct Options {
    std::vector<std::string> files;
    std::optional<std::size_t> random;
    std::uint64_t seed = 1;
    std::optional<double> duration;
    BodyKind body = BodyKind::face;
    MassRule mass = MassRule::equal;
    sim::Limits limits;
    bool json = false;
    std::optional<std::string> html;
    std::optional<std::string> record;
    std::optional<std::size_t> frames;
};

Case without_hits(const CaseId& id, SceneCase scene) {
    const std::size_t lists = scene.frames.size() + 1;
    return {.id = id, .problem = std::move(scene), .expected = {.pairs = std::vector<PairList>(lists)}};
}

class Runner {
public:
    explicit Runner(const Options& options) : options_(options) {}

    /// Throws sim::SimulationError, but first keeps the animation and the recording up to it.
    void run(const CaseId& id, const std::string& name, const ScenarioCase& scenario) {
        sim::Simulation simulation(scenario, options_.limits);
        sim::Recording recording(scenario);
        if (options_.html) timelines_.emplace_back(id.is_number ? name : id.text, scenario);
        try {
            if (options_.record) record(simulation, scenario, recording);
            advance(simulation, scenario.duration);
        } catch (const sim::SimulationError& error) {
            if (options_.record) recording.take(simulation);
            keep(id, simulation, std::move(recording), error.what());
            throw;
        }
        keep(id, simulation, std::move(recording), "");
        const ScenarioAnswer end = simulation.answer();
        std::cout << (options_.json ? io::answer_json(id, end) : name + ": " + io::in_words(end)) << '\n';
    }

    /// A file is left as it is if no scenario ran.
    void write_files() const {
        if (!timelines_.empty()) io::replace_file(*options_.html, player::page(timelines_));
        if (!scenes_.empty()) io::replace_file(*options_.record, scenes_);
    }

private:
    void advance(sim::Simulation& simulation, double until) {
        while (const sim::Step* step = simulation.step(until)) {
            if (options_.html) timelines_.back().note(*step, simulation);
        }
    }

    void record(sim::Simulation& simulation, const ScenarioCase& scenario, sim::Recording& recording) {
        const std::size_t affordable = 500'000 / std::max<std::size_t>(sim::spawns_in(scenario), 1);
        const std::size_t frames = options_.frames.value_or(std::clamp<std::size_t>(affordable, 1, 200));
        for (std::size_t frame = 0; frame <= frames; ++frame) {
            advance(simulation, sim::time_of_frame(frame, frames, scenario.duration));
            recording.take(simulation);
        }
    }

    void keep(const CaseId& id, const sim::Simulation& simulation, sim::Recording recording,
              const char* error) {
        if (options_.html) timelines_.back().finish(simulation, error);
        if (options_.record) scenes_ += io::to_json(without_hits(id, std::move(recording).scene())) + '\n';
    }

    const Options& options_;
    std::vector<player::Timeline> timelines_;
    std::string scenes_;
};

/// Returns how many cases were bad: 0 or 1.
std::size_t run_random(const Options& options, Runner& runner) {
    ScenarioCase scenario = sim::random_scenario(*options.random, options.seed);
    scenario.duration = options.duration.value_or(scenario.duration);
    if (!(scenario.duration >= 0 && scenario.duration <= max_magnitude))
        throw InvalidInput("--duration must be from 0 to 1e100");
    scenario.body = options.body;
    scenario.mass = options.mass;
    const std::string name = fmt::format("random-{}-seed-{}", *options.random, options.seed);
    try {
        runner.run({name}, name, scenario);
        return 0;
    } catch (const sim::SimulationError& error) {
        refuse({name}, {"--random", 1}, options.json, error.what());
        return 1;
    }
}

/// Returns how many cases were bad.
std::size_t run_files(const Options& options, Runner& runner) {
    std::size_t others = 0;
    const std::size_t bad =
        for_each_case(options.files, options.json, [&](Case&& given, const Source& source) {
            if (const auto* scenario = std::get_if<ScenarioCase>(&given.problem))
                return runner.run(given.id, name_for_people(given.id, source), *scenario);
            ++others;
            refuse(given.id, source, options.json,
                   R"(it is no scenario, which has a "box" and a "duration". `graze collide` answers it.)");
        });
    return bad + others;
}

Status simulate(const Options& options) {
    if (!options.random && options.files.empty())
        throw InvalidInput("give a FILE of scenarios, or --random N. --help has examples.");
    Runner runner(options);
    const std::size_t bad = options.random ? run_random(options, runner) : run_files(options, runner);
    runner.write_files();
    return bad == 0 ? Status::fine : Status::bad_input;
}

const std::map<std::string, BodyKind> body_kinds{{"face", BodyKind::face},
                                                 {"square", BodyKind::square},
                                                 {"triangle", BodyKind::triangle},
                                                 {"cluster", BodyKind::cluster}};
const std::map<std::string, MassRule> mass_rules{{"equal", MassRule::equal},
                                                 {"generation", MassRule::generation}};

template <class Value>
CLI::Option* add_choice(CLI::App& app, const char* flag, Value& value, const char* about,
                        const std::map<std::string, Value>& choices) {
    const auto choose = [&value, &choices](const std::string& name) { value = choices.at(name); };
    return app.add_option_function<std::string>(flag, choose, about)->check(CLI::IsMember(choices));
}

void add_random_options(CLI::App& app, Options& options, CLI::Option* files) {
    CLI::Option* random =
        app.add_option(
               "--random", options.random,
               "In place of a file: this many bodies that fill a tenth of their box, at 10 radii a second")
            ->check(CLI::Range(1, 10'000'000))
            ->excludes(files);
    app.add_option("--seed", options.seed, "Of --random")->capture_default_str()->needs(random);
    app.add_option("--duration", options.duration, "Of --random, in seconds")
        ->default_str("10")
        ->needs(random);
    add_choice(app, "--body", options.body, "Of --random", body_kinds)->default_str("face")->needs(random);
    add_choice(app, "--mass", options.mass, "Of --random", mass_rules)->default_str("equal")->needs(random);
}

void add_options(CLI::App& app, Options& options) {
    add_random_options(app, options,
                       app.add_option("FILE", options.files, "Scenarios; - for standard input"));
    app.add_flag("--json", options.json, "Print one JSON line a scenario");
    app.add_option("--html", options.html, "Write a page that plays the runs")->type_name("FILE");
    CLI::Option* record =
        app.add_option("--record", options.record, "Write each run as a scene, for check and bench --scene")
            ->type_name("FILE");
    app.add_option("--frames", options.frames, "Of --record. The default is 200, or fewer past 2,500 bodies")
        ->check(CLI::Range(1, 1'000'000))
        ->needs(record);
    app.add_option("--max-bounces", options.limits.bounces,
                   "A run that needs more bounces stops with an error")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 50))
        ->capture_default_str();
}

}  // namespace
}  // namespace graze::cli

int main(int argc, char** argv) {
    CLI::App app("Runs bodies that bounce in a box and gain a generation with each collision.",
                 "graze simulate");
    app.footer(R"text(Examples:
  graze simulate --random 30 --html faces.html
  echo '{"box": [9, 4], "duration": 5, "events": [{"time": 0, "add": {"at": [2, 2], "velocity": [3, 0]}}]}' |
    graze simulate --json -)text");
    graze::cli::Options options;
    graze::cli::add_options(app, options);
    return graze::cli::run(app, argc, argv, [&] { return graze::cli::simulate(options); });
}

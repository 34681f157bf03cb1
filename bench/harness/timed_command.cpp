#include "bench/harness/timed_command.hpp"

#include <chrono>
#include <cmath>
#include <numeric>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <graze/error.hpp>

#include "core/formats/read/json_values.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/cli/command.hpp"
#include "oracle/engines/subjects/guarded.hpp"
#include "oracle/engines/subjects/subprocess_client.hpp"

namespace graze::bench {
namespace {

using Cause = Untimed::Cause;

/// Time for a compiler that works at run time to warm up.
constexpr double least_seconds_timed = 0.05;
constexpr double most_steps_asked = 100'000;
constexpr double bytes_read_a_second = 2e6;

struct Playback {
    std::vector<double> units;  ///< The seconds of each run of steps that is timed as one.
    std::size_t wrong_steps = 0;
    double wall_seconds = 0;
};

double total(std::span<const double> seconds) { return std::reduce(seconds.begin(), seconds.end()); }

double read_seconds(const io::Json& value) {
    const double seconds = io::read_number(value);
    if (seconds < 0) throw InvalidInput(fmt::format("the time {} is negative", seconds));
    return seconds;
}

PairList read_pair_list(const io::Json& list) {
    return io::read_list(list, "pair", [](const io::Json& pair) {
        if (!pair.is_array() || pair.size() != 2) io::wrong_form(pair, "two indexes");
        return IndexPair{io::read_uint32(pair[0]), io::read_uint32(pair[1])};
    });
}

template <class Read>
auto read_counted(io::Members& reply, const char* name, std::size_t count, Read read) {
    return reply.required(name, [&](const io::Json& list) {
        auto entries = io::read_list(list, "entry", read);
        if (entries.size() == count) return entries;
        throw InvalidInput(fmt::format("expected {} entries, but found {}", count, entries.size()));
    });
}

Playback read_played(const std::string& line, const Replay& replay, std::size_t passes, double wall_seconds) {
    const io::Json value = io::Json::parse(line, nullptr, /*allow_exceptions=*/false);
    if (!value.is_object()) throw InvalidInput("it is not one JSON object");
    io::Members reply(value);
    if (const io::Json* error = reply.find("error"))
        throw Untimed(Cause::unsupported, "it abstains: " + error->dump(-1, ' ', true).substr(0, 200));
    if (!reply.has("seconds")) throw Untimed(Cause::unsupported, R"(its reply has no "seconds")");

    const std::size_t length = replay.setup_steps + replay.steps;
    const std::vector<double> seconds = read_counted(reply, "seconds", passes * length, read_seconds);
    // A clock may tick only every millisecond.
    if (total(seconds) > wall_seconds + 0.002) {
        throw InvalidInput(fmt::format("its times add up to {:.3g} s, but it replied after {:.3g} s",
                                       total(seconds), wall_seconds));
    }
    Playback played{.wall_seconds = wall_seconds};
    for (std::size_t start = 0; start < seconds.size(); start += length) {
        for (std::size_t step = replay.setup_steps; step < length; step += replay.steps_timed_as_one)
            played.units.push_back(
                total(std::span(seconds).subspan(start + step, replay.steps_timed_as_one)));
    }
    if (!replay.are_right) return played;
    const std::vector<PairList> pairs = read_counted(reply, "pairs", length, read_pair_list);
    for (std::size_t step = 0; step < replay.steps; ++step)
        played.wrong_steps += replay.are_right(step, pairs[replay.setup_steps + step]) ? 0 : 1;
    return played;
}

/// `patience` is how long the passes may take.
Playback play(const oracle::Subject& subject, const Replay& replay, std::size_t passes, double patience) {
    const std::string request = fmt::format(R"({{"id":0,"passes":{},{}}})", passes, replay.members);
    try {
        const auto start = std::chrono::steady_clock::now();
        const std::string line =
            subject.client()->reply_to(request, patience + request.size() / bytes_read_a_second);
        const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
        return read_played(line, replay, passes, wall.count());
    } catch (const oracle::SubjectFailure& failure) {
        throw Untimed(failure.kind() == std::string_view("hang") ? Cause::too_slow : Cause::failed,
                      failure.what());
    } catch (const InvalidInput& error) {
        throw Untimed(Cause::failed, fmt::format("The subject's reply is bad: {}.", error.what()));
    }
}

/// Enough for six repetitions after the warm-up, and for them all if the wall clock allows.
std::size_t passes_wanted(const Playback& played, std::size_t passes, std::size_t steps,
                          const Effort& effort) {
    const double seconds =
        std::max(least_seconds_timed, 1.5 * effort.repetitions * effort.repetition_seconds);
    const auto units = static_cast<double>(played.units.size());
    const double ample = std::max(seconds / total(played.units), 1.5 * effort.repetitions / units);
    const double affordable = std::min(2 / played.wall_seconds, most_steps_asked / (passes * steps));
    const double growth = std::max(9 / units, std::min(ample, affordable));
    return growth < 1.5 && units >= 9 ? passes : static_cast<std::size_t>(std::ceil(growth * passes));
}

/// The first third warms the engine up.
SelfTiming repetitions_in(std::span<const double> units, std::size_t steps_a_unit, std::size_t most) {
    const std::size_t usable = units.size() - units.size() / 3;
    const std::size_t count = std::min(most, usable);
    const std::size_t each = usable / count;
    SelfTiming timing{.steps_a_repetition = each * steps_a_unit};
    for (units = units.last(count * each); !units.empty(); units = units.subspan(each))
        timing.seconds.push_back(total(units.first(each)) / timing.steps_a_repetition);
    if (std::ranges::min(timing.seconds) > 0) return timing;
    throw Untimed(Cause::failed, "The subject says that it takes no time. It needs a finer clock.");
}

}  // namespace

Replay Replay::of_boxes(const std::vector<std::span<const Box>>& frames) {
    std::string members = R"("boxes":[)";
    for (const std::span<const Box>& boxes : frames) {
        members += &boxes == frames.data() ? "[" : ",[";
        for (const Box& box : boxes) {
            fmt::format_to(std::back_inserter(members), "{}[{},{},{},{}]", &box == boxes.data() ? "" : ",",
                           box.min.x, box.min.y, box.max.x, box.max.y);
        }
        members += ']';
    }
    return {members + ']', frames.size()};
}

Replay Replay::of_scene(const SceneCase& scene) {
    const std::string object = io::to_json(Case{{"0", true}, scene});
    const std::size_t steps = 1 + scene.frames.size();
    const std::size_t start = object.find(R"("shapes")");
    return {object.substr(start, object.size() - 1 - start), steps, 0, steps};
}

Replay Replay::of_cases(const std::vector<Problem>& cases, std::string_view ask) {
    std::vector<std::string> objects;
    objects.reserve(cases.size());
    for (const Problem& problem : cases) objects.push_back(io::to_json(Case{{"0", true}, problem}));
    return {fmt::format(R"("ask":{},"cases":[{}])", ask, fmt::join(objects, ","))};
}

void require_sendable(std::size_t items) {
    if (items > 2'500'000) throw Untimed(Cause::unsupported, "too large to send to a command");
}

TimedCommand::TimedCommand(std::string its_name, const std::string& subject_name)
    : name(std::move(its_name)), subject(oracle::subject_on_command_line(subject_name)) {
    std::string refusal;
    const auto times = [&](const char* what, const Replay& replay) {
        try {
            play(subject, replay, 1, 0);
            return true;
        } catch (const Untimed& untimed) {
            if (untimed.cause != Cause::unsupported) {
                throw std::runtime_error(fmt::format("{} failed when asked to time {}. {}",
                                                     cli::printable(subject_name), what, untimed.what()));
            }
            if (refusal.empty()) refusal = fmt::format("given {}, {}", what, untimed.what());
            return false;
        }
    };
    const std::vector<Box> boxes{{{0, 0}, {1, 1}}};
    times_boxes = times("boxes", Replay::of_boxes({boxes}));
    for (const Placed& shape : {Placed{Polygon{{{{0, 0}, {1, 0}, {0, 1}}}}}, Placed{Circle{.radius = 1}}}) {
        if (!times_scenes) times_scenes = times("a scene", Replay::of_scene({.shapes = {{shape}}}));
        times_cases = times_cases || times("cases", Replay::of_cases({PairCase{shape, shape}}, "[]"));
    }
    if (!times_boxes && !times_scenes && !times_cases) {
        throw std::runtime_error(
            fmt::format(R"({} does not time itself: {}. benchmarks.md, under "Your engine", says how.)",
                        cli::printable(subject_name), cli::printable(refusal)));
    }

    const oracle::Declaration declared = subject.declaration().value_or(oracle::Declaration{});
    promises = oracle::Overrides{}.applied_to(declared);
    if (declared.runtime != "native") runtime = declared.runtime.empty() ? "undeclared" : declared.runtime;
    about = (declared.engine.empty() ? cli::printable(subject_name) : declared.engine) + ", timed by itself";
}

SelfTiming TimedCommand::time(const Replay& replay, const Effort& effort) const {
    std::size_t passes = 1;
    Playback played = play(subject, replay, passes, 4 * effort.step_limit_seconds);
    if (total(played.units) > replay.steps * effort.step_limit_seconds)
        throw Untimed(Cause::too_slow, fmt::format("over {} s a frame", effort.step_limit_seconds));
    std::size_t wrong_steps = played.wrong_steps;
    for (int request = 0; request < 3; ++request) {
        const std::size_t wanted = passes_wanted(played, passes, replay.steps, effort);
        if (wanted == passes) break;
        played = play(subject, replay, wanted, 3 * played.wall_seconds * wanted / passes);
        wrong_steps = std::max(wrong_steps, played.wrong_steps);
        passes = wanted;
    }
    SelfTiming timing = repetitions_in(played.units, replay.steps_timed_as_one, effort.repetitions);
    timing.wrong_steps = wrong_steps;
    return timing;
}

bool TimedCommand::admits(const Problem& problem) const {
    oracle::ShapeConstraints limits = promises.shapes;
    limits.float32 = false;
    return limits.admits(problem);
}

TimedCommands start_commands(const std::vector<std::string>& subject_names) {
    TimedCommands commands;
    std::set<std::string> seen;
    int unnamed = 0;
    for (const std::string& subject_name : subject_names) {
        if (!seen.insert(subject_name).second) continue;
        if (oracle::is_command(subject_name)) {
            const std::string name = ++unnamed == 1 ? "command" : fmt::format("command-{}", unnamed);
            commands.push_back(std::make_shared<TimedCommand>(name, subject_name));
        } else if (oracle::runs_as_command(subject_name)) {
            commands.push_back(std::make_shared<TimedCommand>(subject_name, subject_name));
        } else if (subject_name == "float32") {
            throw InvalidInput("the subject float32 has no benchmarks");
        } else {
            oracle::subject_named(subject_name);
        }
    }
    return commands;
}

}  // namespace graze::bench

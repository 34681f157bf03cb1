#include "fuzz/targets/session.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>
#include <utility>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/formats/write/files.hpp"
#include "core/tools/cli/clock.hpp"
#include "fuzz/generate/choices.hpp"
#include "fuzz/properties/reading.hpp"
#include "fuzz/targets/target.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

/// Some faults are met thousands of times a minute.
constexpr std::uint64_t faults_kept_a_signature = 3;

bool is_in_sample(std::span<const std::uint8_t> bytes, std::string_view target) {
    // A pair's relations mostly vary settings that the generator varies too. Other targets have invariants,
    // and a contact's cost little beside its oracles.
    const std::size_t inputs_a_full_check = target == "pair" ? 128 : target == "contact" ? 8 : 32;
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return std::hash<std::string_view>{}(text) % inputs_a_full_check == 0;
}

std::string seed_of(std::span<const std::uint8_t> bytes) {
    const auto seed = bytes.first(std::min(bytes.size(), Choices::seed_bytes));
    return {seed.begin(), seed.end()};
}

bool is_worth_keeping(const Finding& finding, const FaultTally& before) {
    std::uint64_t count = 0;
    for (const auto& [error, faults] : before) count += faults;
    // Any one of the suspected hangs may be the true one.
    return count < faults_kept_a_signature || finding.relative_error > before.rbegin()->first ||
           finding.fault.kind == "hang";
}

/// libFuzzer would report a plain `exit` as a crash of the case in hand.
[[noreturn]] void give_up(int status, const std::exception& error) {
    std::cerr << "graze: " << error.what() << '\n';
    std::_Exit(status);
}

std::string environment(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0' ? value : otherwise;
}

oracle::Subject subject_or_exit(const std::string& name) {
    try {
        return oracle::subject_on_command_line(name);
    } catch (const InvalidInput& error) {
        give_up(2, error);
    }
}

/// What is no number comes out negative.
std::optional<double> number_from_environment(const char* name) {
    const std::string text = environment(name, "");
    if (text.empty()) return std::nullopt;
    double number = -1;
    const char* end = text.data() + text.size();
    return std::from_chars(text.data(), end, number).ptr == end ? number : -1;
}

TrialOptions options_or_exit(const oracle::Subject& subject) {
    oracle::Overrides given{number_from_environment("GRAZE_TOLERANCE"),
                            number_from_environment("GRAZE_PRECISION")};
    if (const char* words = std::getenv("GRAZE_SHAPES")) given.shapes = words;
    try {
        // A campaign gives both, having asked the subject once for all its processes.
        return given.applied_to(given.sets_tolerance() && given.shapes ? std::nullopt
                                                                       : subject.declaration());
    } catch (const InvalidInput& error) {
        give_up(2, error);
    } catch (const std::runtime_error& error) {
        give_up(3, error);
    }
}

std::string random_name() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

}  // namespace

std::optional<Checks> checks_from_environment() {
    const std::string word = environment("GRAZE_CHECKS", "");
    if (word.empty()) return std::nullopt;
    if (word != "all" && word != "sampled")
        give_up(2, InvalidInput("GRAZE_CHECKS must be all or sampled, not " + io::quoted(word)));
    return word == "all" ? Checks::all : Checks::sampled;
}

Session::Session(std::string target, std::string subject_name, std::filesystem::path out,
                 TrialOptions options)
    : target_(std::move(target)),
      subject_name_(std::move(subject_name)),
      subject_(subject_or_exit(subject_name_)),
      out_(std::move(out)),
      options_(std::move(options)),
      unique_name_(target_ + '-' + random_name()) {}

Session::Session(std::string target, Isolation guard)
    : Session(std::move(target), environment("GRAZE_SUBJECT", "graze"), environment("GRAZE_FUZZ_OUT", "")) {
    options_ = options_or_exit(subject_);
    if (subject_.is_guarded() && !out_.empty()) recall_an_answered_case();
    if (guard == Isolation::isolate) subject_ = oracle::isolated(std::move(subject_));
}

Session::~Session() {
    if (!out_.empty() && tally_.cases > 0) save_counts();
}

bool Session::judge(std::span<const std::uint8_t> bytes, Checks checks) {
    return judge(decode(target_, bytes, options_, subject_name_), seed_of(bytes),
                 checks == Checks::sampled && can_sample() && !is_in_sample(bytes, target_));
}

void Session::complete(std::span<const std::uint8_t> bytes) {
    Trial trial = decode(target_, bytes, options_, subject_name_);
    const Outcome outcome = run_and_keep_fault(trial, seed_of(bytes), /*cgal_may_suffice=*/false);
    if (!out_.empty()) tally_.count_completion(outcome);
}

bool Session::judge(Trial trial, const Seed& seed, bool cgal_may_suffice) {
    if (!options_.shapes.admits(trial.problem) || !filter_.would_ask(trial.problem)) return true;
    const double start = cpu_seconds();
    const Outcome outcome = run_and_keep_fault(trial, seed, cgal_may_suffice);
    if (!trial.cost) filter_.learn(trial.problem, outcome);
    if (outcome.work && on_work) on_work(*outcome.work);
    if (!out_.empty()) {
        tally_.count(trial.problem, outcome);
        tally_.count_time(trial.problem, outcome, cpu_seconds() - start);
        save_counts_when_due();
    }
    return !outcome.oracle_results.skips_boost;
}

Outcome Session::run_and_keep_fault(Trial& trial, const Seed& seed, bool cgal_may_suffice) {
    trial.options = options_;
    Outcome outcome = outcome_or_exit(trial, cgal_may_suffice);
    if (outcome.fault) {
        const auto [source, shown] = with_failing_settings(trial, outcome, subject_);
        keep(make_finding(source, shown, target_, subject_name_), seed);
    }
    return outcome;
}

Outcome Session::outcome_or_exit(const Trial& trial, bool cgal_may_suffice) {
    const auto run = [&] {
        Outcome outcome = run_trial(trial, subject_, /*only_faults_matter=*/true, cgal_may_suffice);
        if (subject_.is_foreign() && !out_.empty()) watch_for_lapse(trial, outcome);
        return outcome;
    };
    if (!subject_.is_guarded()) return run();
    try {
        return run();
    } catch (const std::runtime_error& error) {
        give_up(3, error);
    }
}

/// So that a lapse that began between two processes is seen too.
void Session::recall_an_answered_case() {
    std::ifstream file(out_ / "answered" / (target_ + ".json"));
    if (std::string line; std::getline(file, line)) {
        lapses_.observe({io::parse_case(line).problem}, /*answered=*/true, subject_);
        has_saved_answered_case_ = true;
    }
}

void Session::watch_for_lapse(const Trial& trial, const Outcome& outcome) {
    const bool answered = oracle::was_answered(outcome);
    if (!answered && outcome.fault) return;
    lapses_.observe(trial, answered, subject_);
    tally_.has_lapsed = lapses_.has_lapsed();
    if (answered && !std::exchange(has_saved_answered_case_, true))
        write("answered", target_, io::to_json(Case{.id = {"answered"}, .problem = trial.problem}));
}

void Session::read(std::string_view text) {
    if (const std::optional<Fault> fault = try_reading(text)) keep(make_finding(text, *fault));
    if (out_.empty()) return;
    ++tally_.cases;
    save_counts_when_due();
}

void Session::keep(const Finding& finding, const Seed& seed) {
    if (out_.empty()) {
        // libFuzzer compares this token to stay on one fault while it minimises.
        std::cerr << "DEDUP_TOKEN: " << finding.fault.signature << '\n' << finding_line(finding) << '\n';
        std::abort();
    }
    const bool is_repeat =
        seed && !counted_.emplace(*seed, finding.fault.signature, finding.relative_error).second;
    if (is_repeat && finding.fault.kind != "hang") return;
    FaultTally& errors = tally_.faults[finding.fault.signature];
    if (is_worth_keeping(finding, errors)) write("faults", finding.id, finding_line(finding));
    ++errors[finding.relative_error];
}

void Session::save_counts_when_due() {
    if (std::chrono::steady_clock::now() >= next_save_) save_counts();
}

void Session::save_counts() {
    tally_.cpu_seconds = cpu_seconds();
    write("stats", unique_name_, to_json(tally_, target_));
    next_save_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
}

void Session::write(const char* folder, const std::string& name, const std::string& line) const {
    try {
        std::filesystem::create_directories(out_ / folder);
        io::replace_file(out_ / folder / (name + ".json"), line + '\n');
    } catch (const std::system_error& error) {
        give_up(3, error);
    }
}

}  // namespace graze::fuzz

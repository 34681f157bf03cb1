// Every fuzz target, on the library with the mutant schemata. GRAZE_MUTANTS lists mutants by number.
//
// With GRAZE_RECORD, libFuzzer runs that target for GRAZE_SECONDS of CPU time, and no mutant is on. Each
// input gives a line of output: the CPU time so far, a bit for each listed mutant that it reached, and its
// bytes.
//
// Otherwise the listed mutants are on. Each line of input holds a target, a limit in CPU seconds, and bytes.
// A dot is printed before each is judged, and the first fault ends the program.
//
// Bytes are in base64, after ':' if they get every check, and after '~' if the checks are sampled.
#include <sys/resource.h>
#include <sys/time.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <map>
#include <sstream>

#include "core/formats/read/base64.hpp"
#include "core/formats/read/case_reader.hpp"
#include "core/tools/cli/clock.hpp"
#include "fuzz/mutation/switch.hpp"
#include "fuzz/targets/coverage_feedback.hpp"
#include "fuzz/targets/mutator.hpp"
#include "fuzz/targets/session.hpp"
#include "fuzz/targets/target.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace graze::fuzz::mutation {
namespace {

constexpr std::size_t numbers = 1 << 16;
std::array<bool, numbers> active;
std::array<std::atomic<bool>, numbers> reached;

std::string setting(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::vector<int> listed_mutants() {
    std::istringstream words(setting("GRAZE_MUTANTS"));
    return {std::istream_iterator<int>(words), {}};
}

Trial stored_trial(std::string_view json) {
    const std::optional<Finding> finding = read_finding(json);
    return finding ? std::get<Trial>(finding->input) : trial_of(io::parse_case(json));
}

Session& session_of(const std::string& target) {
    static std::map<std::string, Session> sessions;
    return sessions.try_emplace(target, target).first->second;
}

std::span<const std::uint8_t> bytes_of(std::string_view input) {
    return {reinterpret_cast<const std::uint8_t*>(input.data()), input.size()};
}

/// The inputs of the target "regressions" are stored findings and cases.
void judge(const std::string& target, std::string_view input, Checks checks) {
    if (target == "regressions") {
        session_of(target).judge(stored_trial(input));
    } else if (reads_text(target)) {
        session_of(target).read(input);
    } else {
        session_of(target).judge(bytes_of(input), checks);
    }
}

/// As libfuzzer_main.cpp does. An input that libFuzzer may keep has had every check.
bool offer(const std::string& target, std::string_view input) {
    if (target == "regressions" || reads_text(target) || input.empty()) {
        judge(target, input, Checks::all);
        return true;
    }
    static CoverageFeedback feedback(session_of(target), std::nullopt, edge_counters());
    return feedback.offer(bytes_of(input), is_mutating);
}

bool record(std::string_view input) {
    static const std::string target = setting("GRAZE_RECORD");
    static const double seconds = std::stod(setting("GRAZE_SECONDS"));
    static const std::vector<int> listed = listed_mutants();
    const bool may_keep = offer(target, input);

    std::string bits(listed.size(), '0');
    for (std::size_t i = 0; i < listed.size(); ++i) {
        if (reached[listed[i]].load(std::memory_order_relaxed)) bits[i] = '1';
        reached[listed[i]].store(false, std::memory_order_relaxed);
    }
    const double now = cpu_seconds();
    std::cout << std::to_string(now) << ' ' << bits << (may_keep ? " :" : " ~") << graze::io::to_base64(input)
              << '\n';
    if (now < seconds) return may_keep;
    std::cout.flush();
    std::_Exit(0);
}

[[noreturn]] void replay() {
    const rlimit memory{4UL << 30, 4UL << 30};
    const rlimit no_core{};
    setrlimit(RLIMIT_DATA, &memory);
    setrlimit(RLIMIT_CORE, &no_core);
    for (const int number : listed_mutants()) active.at(number) = true;

    std::string target;
    std::string input;
    for (itimerval limit{}; std::cin >> target >> limit.it_value.tv_sec >> input;) {
        setitimer(ITIMER_PROF, &limit, nullptr);
        std::cout << '.' << std::flush;
        judge(target, graze::io::from_base64(input.substr(1)),
              input.front() == ':' ? Checks::all : Checks::sampled);
    }
    std::_Exit(0);
}

}  // namespace

bool reach(int number) {
    reached[number].store(true, std::memory_order_relaxed);
    return active[number];
}

}  // namespace graze::fuzz::mutation

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    if (graze::fuzz::mutation::setting("GRAZE_RECORD").empty()) graze::fuzz::mutation::replay();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return graze::fuzz::mutation::record({reinterpret_cast<const char*>(data), size}) ? 0 : -1;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned int seed) {
    static const bool is_text = graze::fuzz::reads_text(graze::fuzz::mutation::setting("GRAZE_RECORD"));
    return is_text ? LLVMFuzzerMutate(data, size, max_size)
                   : graze::fuzz::mutate_choices(data, size, max_size, seed);
}

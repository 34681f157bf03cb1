// fuzz-large: judges seeded cases that are too large for libFuzzer.
#include <iostream>

#include "core/formats/write/case_writer.hpp"
#include "core/tools/cli/options.hpp"
#include "fuzz/generate/large.hpp"
#include "fuzz/targets/session.hpp"

namespace graze::fuzz {
namespace {

cli::Status print_cases(std::uint64_t seed, unsigned count) {
    for (unsigned i = 0; i < count; ++i) {
        const CaseId id{"large-" + std::to_string(seed) + '-' + std::to_string(i)};
        std::cout << io::to_json(Case{id, large_trial(seed, i).problem}) << '\n';
    }
    return cli::Status::fine;
}

cli::Status judge_cases(std::uint64_t seed, unsigned count) {
    Session session("large");
    for (unsigned i = 0; i < count; ++i) session.judge(large_trial(seed, i));
    return cli::Status::fine;
}

}  // namespace
}  // namespace graze::fuzz

int main(int argc, char** argv) {
    CLI::App app("Judges, in turn, scenes of 100,000 teleporting shapes and pairs of 10,000-edge polygons.",
                 "fuzz-large");
    app.footer(
        "GRAZE_SUBJECT and GRAZE_FUZZ_OUT act as on the other targets.\n"
        "Example:\n  GRAZE_FUZZ_OUT=out fuzz-large --seed 7 --count 4");
    std::uint64_t seed = 1;
    unsigned count = 2;
    bool print = false;
    app.add_option("--seed", seed, "The same seed gives the same cases")->capture_default_str();
    app.add_option("--count", count, "How many cases")->capture_default_str();
    app.add_flag("--print", print, "Write the cases, one a line, and judge nothing");
    return graze::cli::run(app, argc, argv, [&] {
        return print ? graze::fuzz::print_cases(seed, count) : graze::fuzz::judge_cases(seed, count);
    });
}

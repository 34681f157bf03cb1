// fuzz-blind: judges seeded cases without libFuzzer, for a subject whose code it could not watch.
#include <array>
#include <bit>
#include <filesystem>
#include <limits>

#include "core/tools/cli/options.hpp"
#include "fuzz/generate/choices.hpp"
#include "fuzz/targets/session.hpp"
#include "fuzz/targets/target.hpp"

int main(int argc, char** argv) {
    CLI::App app("Judges a target's cases in seeded order, with no coverage to guide it.", "fuzz-blind");
    app.footer(
        "GRAZE_SUBJECT, GRAZE_TOLERANCE, GRAZE_SHAPES and GRAZE_FUZZ_OUT act as on the other targets.\n"
        "Example:\n  GRAZE_SUBJECT=geos GRAZE_FUZZ_OUT=out fuzz-blind pair --count 5000");
    std::string target;
    std::string stop_file;
    std::uint64_t seed = 1;
    std::uint64_t count = std::numeric_limits<std::uint64_t>::max();
    std::vector<std::string> names = graze::fuzz::target_names();
    std::erase_if(names, graze::fuzz::reads_text);
    app.add_option("TARGET", target, "One of " + CLI::detail::join(names, ", "))->required();
    app.add_option("--seed", seed, "The same seed gives the same cases")->capture_default_str();
    app.add_option("--count", count, "End after making this many cases, whether or not they were asked");
    app.add_option("--stop-file", stop_file, "End once this file exists");
    return graze::cli::run(app, argc, argv, [&] {
        graze::fuzz::Session session(target, graze::fuzz::Session::Isolation::isolate);
        graze::fuzz::Choices seeds(seed);
        for (; count > 0 && !std::filesystem::exists(stop_file); --count) {
            auto input = std::bit_cast<std::array<std::uint8_t, 8>>(seeds.below(SIZE_MAX));
            graze::fuzz::Choices::mark_some(input);
            session.judge(input);
        }
        return graze::cli::Status::fine;
    });
}

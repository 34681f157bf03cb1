// Prints the member "straightening" of benchmarks.json.
#include <iostream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bench/cli/program.hpp"
#include "bench/suites/sweep/straightening.hpp"

namespace graze::bench {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 2;

Json point_of(int radius, int degrees, std::size_t sweeps, const Straightening& found) {
    return {{"radius", radius},
            {"degrees", degrees},
            {"exact_nanoseconds", found.exact_nanoseconds},
            {"straightened_nanoseconds", found.straightened_nanoseconds},
            {"missed", found.missed},
            {"invented", found.invented},
            {"time_error", found.time_error},
            {"point_error", found.point_error},
            {"oracle_checked", found.oracle_checked},
            {"oracle_unchecked", sweeps - found.oracle_checked},
            {"wrong", found.wrong}};
}

cli::Status run(bool quick) {
    const std::size_t sweeps = quick ? 1000 : 10'000;
    Json points = Json::array();
    std::size_t wrong = 0;
    for (const int radius : {2, 4, 8, 16, 32, 64, 128}) {
        for (const int degrees : {5, 15, 45, 120, 360}) {
            const Straightening found = measure_straightening(radius, degrees, sweeps);
            points.push_back(point_of(radius, degrees, sweeps, found));
            wrong += found.wrong;
        }
    }
    std::cout << Json{{"format", format_version}, {"sweeps", sweeps}, {"points", points}}.dump(1) << '\n';
    if (wrong == 0) return cli::Status::fine;
    fmt::print(stderr, "The oracle found {} of graze's exact sweeps wrong.\n", wrong);
    return cli::Status::fault;
}

}  // namespace
}  // namespace graze::bench

int main(int argc, char** argv) {
    return graze::bench::run_study("Measures the straightened arc for `graze bench`, and prints JSON.", argc,
                                   argv, graze::bench::run);
}

// Prints the member "straightening" of benchmarks.json. Its one option is --quick.
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "bench/suites/sweep/straightening.hpp"

int main(int argc, char** argv) {
    const bool quick = argc == 2 && std::string_view(argv[1]) == "--quick";
    if (argc > 1 && !quick) {
        fmt::print(stderr,
                   "Measures the straightened arc for `graze bench`, and prints JSON. The only option is "
                   "--quick.\n");
        return 2;
    }
    const std::size_t sweeps = quick ? 1000 : 10'000;
    fmt::print(R"({{"format": 1, "sweeps": {}, "points": [)", sweeps);
    const char* separator = "";
    std::size_t wrong = 0;
    for (const int radius : {2, 4, 8, 16, 32, 64, 128}) {
        for (const int degrees : {5, 15, 45, 120, 360}) {
            const graze::bench::Straightening found =
                graze::bench::measure_straightening(radius, degrees, sweeps);
            fmt::print(
                R"({}{{"radius": {}, "degrees": {}, "exact_nanoseconds": {}, "straightened_nanoseconds": {}, )"
                R"("missed": {}, "invented": {}, "time_error": {}, "point_error": {}, )"
                R"("oracle_checked": {}, "oracle_unchecked": {}, "wrong": {}}})",
                std::exchange(separator, ",\n"), radius, degrees, found.exact_nanoseconds,
                found.straightened_nanoseconds, found.missed, found.invented, found.time_error,
                found.point_error, found.oracle_checked, sweeps - found.oracle_checked, found.wrong);
            wrong += found.wrong;
        }
    }
    fmt::print("]}}\n");
    if (wrong == 0) return 0;
    fmt::print(stderr, "The oracle found {} of graze's exact sweeps wrong.\n", wrong);
    return 1;
}

// Reads lines of `SERIES ENGINE SIZE`, and answers each with the primitive tests of an iteration. For the
// fast movers, SIZE is a point's number and the answer is the share of pair tests spared.
#include <algorithm>
#include <iostream>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "bench/cli/program.hpp"
#include "bench/suites/claims/counting.hpp"
#include "bench/suites/claims/fast_movers.hpp"
#include "bench/suites/claims/series_runner.hpp"
#include "core/src/base/counts.hpp"

namespace graze::bench::claims {
namespace {

static_assert(exact::counting, "link core_counted and naive_counted");

cli::Status run() {
    const std::vector<Series> all = all_series();
    const std::vector<MoverWorkload> workload = mover_workloads();
    std::string name;
    std::string engine;
    std::size_t size = 0;
    while (std::cin >> name >> engine >> size) {
        if (name == fast_movers_name && size < workload.size() &&
            std::ranges::count(fast_mover_engines, engine) > 0) {
            fmt::print("{}\n", spared_tests(workload[size], engine));
            continue;
        }
        const auto series = std::ranges::find(all, name, &Series::name);
        if (series == all.end() || std::ranges::count(engines, engine) == 0 ||
            std::ranges::count(series->axis.sizes, size) == 0) {
            throw InvalidInput(cli::printable(fmt::format("{} {} {}", name, engine, size)) +
                               " is no point of a series");
        }
        fmt::print("{}\n", tests_an_iteration(series->input(size), engine));
    }
    if (!std::cin.eof()) throw InvalidInput("expected lines of SERIES ENGINE SIZE");
    return cli::Status::fine;
}

}  // namespace
}  // namespace graze::bench::claims

int main(int argc, char** argv) {
    CLI::App app("Counts the primitive tests at the points of the claims that are named on its input.");
    return graze::bench::run_program(
        app, argc, argv, [](const std::string& /*vector_target*/) { return graze::bench::claims::run(); });
}

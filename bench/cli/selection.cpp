#include "bench/cli/selection.hpp"

#include <regex>

#include <graze/error.hpp>

#include "core/tools/cli/command.hpp"

namespace graze::bench {
namespace {

std::regex compile(const std::string& filter) {
    try {
        return std::regex(filter);
    } catch (const std::regex_error& error) {
        throw InvalidInput("--filter " + cli::printable(filter) +
                           " is not a regular expression: " + error.what());
    }
}

}  // namespace

std::function<bool(const std::string& name)> matcher(const std::string& filter) {
    return [pattern = compile(filter)](const std::string& name) { return std::regex_search(name, pattern); };
}

std::vector<Benchmark> select_rows(std::vector<Benchmark> benchmarks, const std::string& filter, bool quick) {
    const auto matches = matcher(filter);
    for (Benchmark& benchmark : benchmarks) {
        std::erase_if(benchmark.engine_infos,
                      [&](const EngineInfo& info) { return !matches(benchmark.row(info)); });
    }
    std::erase_if(benchmarks, [](const Benchmark& benchmark) { return benchmark.engine_infos.empty(); });
    if (benchmarks.empty()) {
        throw InvalidInput("--filter " + cli::printable(filter) +
                           " matches no benchmark. Names are GROUP/WORKLOAD/ENGINE/SIZE, such as "
                           "broad/uniform/cgal/100000; docs/benchmarks.md lists them.");
    }
    if (quick && std::ranges::any_of(benchmarks, &Benchmark::quick)) {
        std::erase_if(benchmarks, [](const Benchmark& benchmark) { return !benchmark.quick; });
    }
    return benchmarks;
}

}  // namespace graze::bench

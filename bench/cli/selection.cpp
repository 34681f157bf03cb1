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

std::vector<Contest> select_rows(std::vector<Contest> contests, const std::string& filter, bool quick) {
    const auto matches = matcher(filter);
    for (Contest& contest : contests) {
        std::erase_if(contest.entrants,
                      [&](const Entrant& entrant) { return !matches(contest.row(entrant)); });
    }
    std::erase_if(contests, [](const Contest& contest) { return contest.entrants.empty(); });
    if (contests.empty()) {
        throw InvalidInput("--filter " + cli::printable(filter) +
                           " matches no benchmark. Names are GROUP/WORKLOAD/ENGINE/SIZE, such as "
                           "broad/uniform/cgal/100000; docs/benchmarks.md lists them.");
    }
    if (quick && std::ranges::any_of(contests, &Contest::quick)) {
        std::erase_if(contests, [](const Contest& contest) { return !contest.quick; });
    }
    return contests;
}

}  // namespace graze::bench

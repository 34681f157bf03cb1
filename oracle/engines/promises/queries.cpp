#include "oracle/engines/promises/queries.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <graze/error.hpp>

#include "core/formats/read/text.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/src/base/overloaded.hpp"

namespace graze::oracle {
namespace {

constexpr std::array<std::string_view, 15> ask_names{"hit",   "within",     "distance", "nearest", "depth",
                                                     "slide", "swing",      "scene",    "query",   "ray",
                                                     "cast",  "continuous", "terrain",  "escape",  "walk"};

Asks asks_of_scene(const SceneCase& scene) {
    Asks asks;
    for (const Query& query : scene.queries) asks.merge(asks_of(query));
    if (std::ranges::any_of(scene.frames, &Frame::continuous)) asks.insert(QueryKind::continuous);
    if (asks.empty()) asks.insert(QueryKind::scene);
    if (scene.within) asks.insert(QueryKind::within);
    return asks;
}

}  // namespace

Asks asks_named(std::string_view names) {
    Asks asks;
    for (const std::string_view name : split(names, '+')) {
        const auto* found = std::ranges::find(ask_names, name);
        if (found == ask_names.end()) {
            throw InvalidInput(fmt::format("there is no query {}; the queries are {}", io::quoted(name),
                                           fmt::join(ask_names, ", ")));
        }
        asks.insert(static_cast<QueryKind>(found - ask_names.begin()));
    }
    return asks;
}

bool is_ray(const Query& query) {
    return query.motion && std::holds_alternative<Slide>(*query.motion) &&
           std::holds_alternative<Point>(query.shape.geometry);
}

Asks asks_of(const Query& query) {
    if (query.escape) return {QueryKind::escape};
    if (query.walk) return {QueryKind::walk};
    if (!query.motion) return {QueryKind::query};
    if (std::holds_alternative<Swing>(*query.motion)) return {QueryKind::cast, QueryKind::swing};
    return {is_ray(query) ? QueryKind::ray : QueryKind::cast};
}

Asks asks_of(const Problem& problem) {
    const Overloaded of_kind{
        [](const PairCase& pair) { return Asks{pair.within ? QueryKind::within : QueryKind::hit}; },
        [](const SweepCase& sweep) {
            return Asks{std::holds_alternative<Slide>(sweep.motion) ? QueryKind::slide : QueryKind::swing};
        },
        [](const SceneCase& scene) { return asks_of_scene(scene); },
        [](const TerrainCase& /*terrain*/) { return Asks{QueryKind::terrain}; },
        [](const ScenarioCase& /*scenario*/) { return Asks{}; },
    };
    return std::visit(of_kind, problem);
}

std::vector<std::string_view> split(std::string_view list, char separator) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start < list.size();) {
        const std::size_t end = std::min(list.find(separator, start), list.size());
        words.push_back(io::trimmed(list.substr(start, end - start)));
        start = end + 1;
    }
    return words;
}

}  // namespace graze::oracle

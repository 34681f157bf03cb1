// The kinds of question that an engine may answer. docs/your-engine.md describes each.
#pragma once

#include <set>
#include <string_view>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::oracle {

enum class QueryKind {
    hit,
    within,
    distance,
    nearest,
    depth,
    slide,
    swing,
    scene,
    query,
    ray,
    cast,
    continuous,
    terrain,
    escape,
    walk
};

using Asks = std::set<QueryKind>;

/// The words of a list, without the blanks around them.
std::vector<std::string_view> split(std::string_view list, char separator);

/// From names with a plus sign between them, as in "hit+slide". Throws InvalidInput.
Asks asks_named(std::string_view names);

/// A cast of a point along a line.
bool is_ray(const Query& query);

Asks asks_of(const Query& query);

/// Apart from any distance or contact.
Asks asks_of(const Problem& problem);

}  // namespace graze::oracle

// One reader a kind of case. Each fills in the problem and what is expected of it, or throws InvalidInput.
#pragma once

#include "core/io/json_values.hpp"
#include "core/model/case.hpp"

namespace graze::io {

void read_pair(Members& members, Case& result);
void read_sweep(Members& members, Case& result);
void read_scene(Members& members, Case& result);
void read_feature_collection(Members& members, Case& result);

/// The shapes `a` and `b`.
PairCase read_both_sides(Members& members);

/// An entry of `found` that answers the cast at this place among the queries.
CastAnswer read_cast_answer(const Json& value, std::size_t query, Warnings& warnings);

/// Refuses a member whose meaning this version cannot compute, since ignoring it would change the answer.
inline void refuse_unsupported(Members& members, std::string_view name, std::string_view what) {
    if (!members.has(name)) return;
    throw InvalidInput("this version of graze does not answer " + std::string(what) + " (\"" +
                       std::string(name) + "\")");
}

}  // namespace graze::io

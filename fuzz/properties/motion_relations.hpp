// Changes to a sweep whose effect on the answer is known.
#pragma once

#include <optional>

#include "core/formats/cases/case.hpp"

namespace graze::fuzz {

/// `b` moves the other way, and `a` stays.
SweepCase reversed(SweepCase sweep);

/// The whole case, a quarter turn on.
SweepCase quarter_turned(SweepCase sweep);

/// `b` alone in a scene, with a cast of `a` for each of two parts of the motion. Nothing if doubles cannot
/// hold the parts exactly.
std::optional<SceneCase> split_in_two(const SweepCase& sweep);

/// Whether a sweep hits exactly if either part does, and from the start only if the first does.
bool parts_add_up(const SweepAnswer& whole, const SceneAnswer& parts);

/// Whether both hit or miss, and could be right about one time.
bool are_alike(const SweepAnswer& first, const SweepAnswer& second);

/// Whether `second` is a miss, or could be right about a time no earlier than that of `first`.
bool is_no_earlier(const SweepAnswer& first, const SweepAnswer& second);

}  // namespace graze::fuzz

// Runs plain cases through the library.
#pragma once

#include <string>
#include <vector>

#include "core/formats/cases/case.hpp"
#include "core/formats/cases/settings.hpp"

namespace graze {

/// Throws InvalidInput if the settings name a vector target that is not in `vector_targets()`.
Answer answer(const Problem& problem, const Settings& settings = {});

/// The same, but a scene may be left without its first shapes, which spares a large one much memory.
Answer answer_once(Problem& problem, const Settings& settings);

/// Throws as `answer` does.
Distance measure(const PairCase& pair, const Settings& settings = {});

/// Throws as `answer` does, and InvalidInput past `max_depth_steps`.
ContactAnswer measure_contact(const PairCase& pair, const Settings& settings = {});

/// `answer` leaves `free` out of a sweep's answer. Throws as that does.
std::optional<Point> free_position(const SweepCase& sweep, const Settings& settings = {});

/// What `--contact` asks: returns the contact of a pair, or adds `free` to the answer of a sweep.
std::optional<ContactAnswer> add_contact(const Problem& problem, Answer& result,
                                         const Settings& settings = {});

/// The instruction sets that this build can use on this machine, best first.
std::vector<std::string> vector_targets();

enum class Stage {
    fast,     ///< Plain floating point, against an error bound.
    bounded,  ///< Numbers that carry their error.
    exact,    ///< Numbers of any length.
};

/// The last stage that the library needs for this pair.
Stage deciding_stage(const PairCase& pair);

}  // namespace graze

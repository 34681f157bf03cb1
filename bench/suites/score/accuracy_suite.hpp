// The cases of the scoreboard.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/formats/cases/case.hpp"
#include "oracle/engines/promises/queries.hpp"

namespace graze::bench {

using oracle::QueryKind;

enum class Setting { ordinary, touching, far };

struct ScoreTable {
    QueryKind ask;
    std::string_view query;
    std::string_view name;
    std::string_view about;
    std::size_t quick_cases;              ///< In each of its sets. A full run has eight times as many.
    Setting setting = Setting::ordinary;  ///< Of hits. The other queries have ordinary and touching sets.
};

inline constexpr std::array score_tables{
    ScoreTable{QueryKind::hit, "hit", "ordinary", "Shapes a few units across, turned and placed at random.",
               125},
    ScoreTable{QueryKind::hit, "hit", "touching",
               "Unturned shapes on a lattice: a third touch exactly, a third are 5e-9 apart, and a third "
               "overlap by as much.",
               125, Setting::touching},
    ScoreTable{QueryKind::hit, "hit", "far", "The ordinary cases, a million units from the origin.", 125,
               Setting::far},
    ScoreTable{QueryKind::distance, "distance", "distance",
               "From a convex polygon to a point, or to another. Two thirds are random, and timed, and the "
               "rest are 5e-9.",
               40},
    ScoreTable{QueryKind::depth, "depth", "depth and normal",
               "Convex polygons that hit: half at random, which are timed, and half by at most 5e-9.", 20},
    ScoreTable{
        QueryKind::ray, "ray", "ray",
        "The time, point and normal at which a ray meets a convex polygon. Half are random, and timed, "
        "and half graze it.",
        25},
    ScoreTable{
        QueryKind::slide, "slide", "time of impact",
        "A convex polygon is cast at another. Half of the casts are random, and timed, and half graze it.",
        20},
    ScoreTable{QueryKind::scene, "scene", "broadphase",
               "An answer is all the pairs of 32 convex polygons, through four frames of teleports, adds and "
               "removals. A time is of one frame.",
               4},
};

/// Cases whose shapes are of two given kinds.
struct CaseSet {
    std::vector<Problem> cases;
    bool is_timed = false;  ///< Every peer has these kinds, so times on them compare.
};

/// Sets of this many cases each.
std::vector<CaseSet> accuracy_suite(const ScoreTable& table, std::size_t cases);

}  // namespace graze::bench

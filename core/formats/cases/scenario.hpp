// Bodies that bounce in a box, and how they end, as plain data.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include <graze/pose.hpp>

namespace graze {

enum class BodyKind { face, square, triangle, cluster };

enum class MassRule { equal, generation };

/// A body comes in, at generation 1.
struct Spawn {
    Point at;
    Point velocity;
    Turn turn;

    bool operator==(const Spawn&) const = default;
};

struct Resize {
    Point box;

    bool operator==(const Resize&) const = default;
};

struct ScenarioEvent {
    double time = 0;
    std::variant<Spawn, Resize> change;

    bool operator==(const ScenarioEvent&) const = default;
};

struct ScenarioCase {
    Point box;  ///< The corner opposite the origin.
    double duration = 0;
    BodyKind body = BodyKind::face;
    double radius = 1;
    MassRule mass = MassRule::equal;
    std::vector<ScenarioEvent> events;  ///< In any order. Those of one time happen as they are listed.

    bool operator==(const ScenarioCase&) const = default;
};

struct BodyState {
    Point at;
    Point velocity;
    std::uint64_t generation = 1;

    bool operator==(const BodyState&) const = default;
};

/// What has found no room by the end. Both lists are sorted.
struct Waiting {
    std::vector<std::uint32_t> events;    ///< By their places in the scenario.
    std::vector<std::uint32_t> outlines;  ///< The bodies whose outlines lag behind their generations.

    bool operator==(const Waiting&) const = default;
};

struct ScenarioAnswer {
    std::vector<BodyState> bodies;  ///< In the order in which they came in.
    std::uint64_t collisions = 0;
    std::uint64_t wall_hits = 0;
    Waiting waiting;

    bool operator==(const ScenarioAnswer&) const = default;
};

}  // namespace graze

// The questions that case files ask, and their answers, as plain data.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <graze/geometry.hpp>
#include <graze/options.hpp>

namespace graze {

struct PairCase {
    Placed a;
    Placed b;

    bool operator==(const PairCase&) const = default;
};

/// A shape's number in a scene: those given at the start count from 0, and added ones take the next unused.
using Index = std::uint32_t;

struct Body {
    Placed shape;
    Filter filter;

    bool operator==(const Body&) const = default;
};

/// Replaces the outermost pose of a shape.
struct Move {
    Index index = 0;
    Pose pose;

    bool operator==(const Move&) const = default;
};

/// Applied in the order of its members.
struct Frame {
    std::vector<Index> remove;
    std::vector<Body> add;
    std::vector<Move> move;

    bool operator==(const Frame&) const = default;
};

struct SceneCase {
    std::vector<Body> shapes;
    std::vector<Frame> frames;
    std::vector<Body> queries;  ///< Asked after the last frame.

    bool operator==(const SceneCase&) const = default;
};

using Problem = std::variant<PairCase, SceneCase>;

using IndexList = std::vector<Index>;
using IndexPair = std::array<Index, 2>;
using PairList = std::vector<IndexPair>;

/// Every list is sorted, and a pair has its lower index first.
struct SceneAnswer {
    std::vector<PairList> pairs;   ///< One list for the start, and one after each frame.
    std::vector<IndexList> found;  ///< One list a query.

    bool operator==(const SceneAnswer&) const = default;
};

/// Whether a pair hits, or what a scene holds.
using Answer = std::variant<bool, SceneAnswer>;

/// The gap between the shapes of a pair, taken as closed; nothing if one is empty. It is a question of its
/// own, since it is rounded and an Answer is not.
using Distance = std::optional<double>;

/// What a case says of its own answer. Only the members given are compared.
struct Expectation {
    std::optional<bool> hit;
    std::optional<std::vector<PairList>> pairs;
    std::optional<std::vector<IndexList>> found;
    std::optional<Distance> distance;

    bool operator==(const Expectation&) const = default;
};

/// A file may name a case with a string or a number, and gets it back in the same form.
struct CaseId {
    std::string text;
    bool is_number = false;

    bool operator==(const CaseId&) const = default;
};

struct Case {
    CaseId id;
    Problem problem;
    Expectation expected;
    std::string note;
    std::string finding;  ///< The JSON object in which the fuzzer recorded a fault, or empty.

    bool operator==(const Case&) const = default;
};

/// The expectation that only this answer meets.
Expectation expecting(const Answer& answer);

/// Opens every boundary of every shape that has area.
void open_areas(Geometry& geometry);
void open_areas(Problem& problem);

/// The pair with every boundary closed.
PairCase closed(PairCase pair);

}  // namespace graze

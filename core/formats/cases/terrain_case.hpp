// Edits and queries of a terrain, and their answers, as plain data.
#pragma once

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

#include <graze/geometry.hpp>
#include <graze/motion.hpp>

#include "core/src/base/mask.hpp"

namespace graze {

/// Acts on the pixels whose centres are in the shape.
struct PaintStep {
    Placed shape;
    Paint mode = Paint::fill;

    bool operator==(const PaintStep&) const = default;
};

/// Acts on the pixels under the stamp's solid ones.
struct StampStep {
    Mask stamp;
    Point at;  ///< Whole numbers: where its pixel (0, 0) goes.
    Paint mode = Paint::fill;

    bool operator==(const StampStep&) const = default;
};

/// Asks whether a shape hits a solid pixel; with a motion, at any moment.
struct QueryStep {
    Placed shape;
    std::optional<Motion> motion;  ///< Never a swing.

    bool operator==(const QueryStep&) const = default;
};

using Step = std::variant<PaintStep, StampStep, QueryStep>;

struct TerrainCase {
    Mask terrain;
    std::vector<Step> steps;

    bool operator==(const TerrainCase&) const = default;
};

/// An engine need tell only the hits.
struct TerrainAnswer {
    std::vector<bool> hits;              ///< One a query.
    std::optional<std::uint64_t> solid;  ///< At the end.
    std::optional<Mask> end;             ///< No file holds it.

    bool operator==(const TerrainAnswer&) const = default;
};

struct TerrainExpectation {
    std::optional<std::vector<bool>> hits;
    std::optional<std::uint64_t> solid;

    bool operator==(const TerrainExpectation&) const = default;
};

/// All that the library said on the way to an answer.
struct TerrainTrace {
    /// An edit has the first member, and a query what it has found of the others.
    struct Report {
        TerrainChange change;
        std::optional<Pixel> pixel;
        std::optional<Contact> contact;
    };

    /// The terrain after this many steps.
    struct Snapshot {
        std::size_t steps = 0;
        Mask terrain;
    };

    std::vector<Report> reports;  ///< One a step.
    std::vector<Snapshot> snapshots;
};

inline std::size_t query_count(const TerrainCase& terrain) {
    return std::ranges::count_if(terrain.steps,
                                 [](const Step& step) { return std::holds_alternative<QueryStep>(step); });
}

/// The shape of a step, or null for a stamp. `AnyStep` is Step, or const Step.
template <class AnyStep>
auto* shape_of_step(AnyStep& step) {
    auto* paint = std::get_if<PaintStep>(&step);
    auto* query = std::get_if<QueryStep>(&step);
    return paint != nullptr ? &paint->shape : query != nullptr ? &query->shape : nullptr;
}

}  // namespace graze

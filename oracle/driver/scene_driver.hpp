// Which shapes a scene holds after each frame. Bookkeeping only: nothing here looks at a coordinate.
//
// The Boost oracle must not use this folder: it applies frames itself, and so checks this code too.
#pragma once

#include <cstddef>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::oracle {

bool may_pair(Filter a, Filter b);

struct SceneBody {
    const Geometry* geometry = nullptr;
    Pose pose;
    Filter filter;
    Point previous_at;  ///< Its `at` before the latest frame's moves.
    bool present = true;
    bool changed = true;  ///< Added, moved or removed by the latest frame.
};

/// Refers to the geometry in the bodies that it is given, which must outlive it.
class SceneDriver {
public:
    /// Of bodies or of queries.
    explicit SceneDriver(const auto& bodies) {
        for (const Body& body : bodies) add(body);
    }

    void apply(const Frame& frame);

    [[nodiscard]] std::size_t size() const { return bodies_.size(); }
    const SceneBody& operator[](Index index) const { return bodies_[index]; }

private:
    void add(const Body& body);
    SceneBody& change(Index index);

    std::vector<SceneBody> bodies_;
};

}  // namespace graze::oracle

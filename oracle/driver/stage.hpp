// Which shapes a scene holds after each frame. Bookkeeping only: nothing here looks at a coordinate.
#pragma once

#include <cstddef>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::oracle {

bool may_pair(Filter a, Filter b);

/// Refers to the geometry in the bodies that it is given, which must outlive it.
class Stage {
public:
    struct Actor {
        const Geometry* geometry = nullptr;
        Pose pose;
        Filter filter;
        Point came_from;  ///< Its `at` before the latest frame's moves.
        bool present = true;
        bool changed = true;  ///< Added, moved or removed by the latest frame.
    };

    /// Of bodies or of queries.
    explicit Stage(const auto& bodies) {
        for (const Body& body : bodies) add(body);
    }

    void apply(const Frame& frame);

    [[nodiscard]] std::size_t size() const { return actors_.size(); }
    const Actor& operator[](Index index) const { return actors_[index]; }

private:
    void add(const Body& body);
    Actor& change(Index index);

    std::vector<Actor> actors_;
};

}  // namespace graze::oracle

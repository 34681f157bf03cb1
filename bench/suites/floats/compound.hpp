#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bench/suites/floats/shapes.hpp"

namespace graze::bench::floats {

/// A union of posed parts, in a kept tree with eight children a node.
struct Compound {
    struct Part {
        Shape shape;
        Transform pose;
    };

    /// A part, or else a node.
    struct Child {
        std::uint32_t index = 0;
        bool is_part = false;
    };

    struct alignas(sizeof(Lanes)) Node : OrientedBox<Lanes> {
        std::array<Child, lane_count> children;
    };

    /// One shape that the baseline has, or a collection of some.
    explicit Compound(const Geometry& geometry);

    std::vector<Part> parts;
    std::vector<Node> nodes;
    Child root;
    OrientedBox<float> box{};
};

}  // namespace graze::bench::floats

// The steps of a frame that take a body or a pair in each lane, compiled once for each instruction set.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <variant>

#include <graze/broadphase.hpp>

#include "core/src/filter/filter_result.hpp"
#include "core/src/world/bodies.hpp"

namespace graze::world {

/// Of two bodies, in either order. Unlike BoxPair, an array of them costs nothing to make.
struct Positions {
    std::uint32_t first;
    std::uint32_t second;
};

struct BatchKernels {
    static constexpr std::uint32_t kinds = std::variant_size_v<filter::AnyForm>;
    static constexpr std::uint32_t groups = kinds * kinds;

    /// For two kinds of form, the later one first.
    static constexpr std::uint32_t group_of(std::uint32_t first, std::uint32_t second) {
        return first * kinds + second;
    }

    /// For 1 to `FilterResults::most` pairs, all of one group and in its order.
    using Test = filter::FilterResults (*)(const Body*, std::span<const Positions>);

    /// For as many pairs of any kinds: whether they hit or, if the distance is positive, are nearer than
    /// that. It prefetches the bodies of as many of the `next`, since in a large world each is a cache miss.
    filter::FilterResults (*test_discs)(const Body*, std::span<const BoxPair> pairs, double distance,
                                        std::span<const BoxPair> next);

    std::array<Test, groups> tests;  ///< Null for a group that has none.

    /// Writes the very boxes that `Body::box` gives.
    void (*boxes)(std::span<const Body>, Box*);
};

/// For the best instruction set of this machine, or the one that a test has forced.
const BatchKernels& batch_kernels();

}  // namespace graze::world

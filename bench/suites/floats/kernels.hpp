// The loops of the baseline `float`. Each runs on the instruction set that graze runs on, with its tests
// inlined.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <graze/broadphase.hpp>

#include "bench/suites/floats/compound.hpp"
#include "bench/suites/floats/grid.hpp"
#include "bench/suites/floats/shapes.hpp"
#include "bench/suites/floats/still_bodies.hpp"

namespace graze::bench::floats {

struct BodyPair {
    Body a;
    Body b;
};

struct Nearest {
    float distance;
    Vec on_a;
    Vec on_b;
};

/// At time 1, it met nothing.
struct RayHit {
    std::uint32_t body = 0;
    float time = 1;
    Vec normal{};
};

/// Sets `hit[i]` for each pair `i` in `order`. All pairs have the kinds of the first.
void test_pairs(std::span<const BodyPair> pairs, std::span<const std::uint32_t> order, std::span<char> hit);

bool compounds_hit(const Compound& a, const Transform& pose_a, const Compound& b, const Transform& pose_b);

/// Moves the pairs that hit to the front, and returns how many they are.
std::size_t keep_hitting(std::span<const Body> bodies, std::span<BoxPair> pairs);

/// The overlapping pairs. They are kept in `room`, which only grows.
std::span<BoxPair> overlaps(const SortedGrid& grid, std::vector<BoxPair>& room);

/// Of convex polygons that are apart.
Nearest nearest(const Body& a, const Body& b);

/// Of convex polygons that start apart.
std::optional<float> first_contact(const Body& a, Vec slide, const Body& b);

RayHit first_on_ray(const StillBodies& bodies, const Segment& ray);

/// `room` is longer than the list of bodies.
std::span<const std::uint32_t> bodies_in(const StillBodies& bodies, const Bounds& box,
                                         std::span<std::uint32_t> room);

}  // namespace graze::bench::floats

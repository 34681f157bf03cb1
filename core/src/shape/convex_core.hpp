#pragma once

#include <array>

#include <graze/manifold.hpp>

#include "core/src/filter/form.hpp"

namespace graze::shape {

/// A shape that is one ConvexPart, or would be without its straight corners, with its edges laid out for
/// vectors. It is made at the first contact.
struct ConvexCore {
    static constexpr unsigned most_corners = filter::Hull::most_edges;
    using Row = std::array<double, most_corners>;

    exact::Vec<double> corner(unsigned i) const { return {x[i], y[i]}; }
    exact::Vec<double> normal(unsigned i) const { return {normal_x[i], normal_y[i]}; }

    unsigned corners = 0;  ///< 0 if the shape is not of this kind. A segment has two, and an edge each way.
    bool spans_edges = false;  ///< Whether straight corners were left out.
    double radius = 0;
    double winding = 1;
    double size = 0;                  ///< Half the perimeter of the shape's box.
    double reach = 0;                 ///< The shape's.
    double shortest = max_magnitude;  ///< Of a polygon's edges.

    // By corner, and by the edge that leaves it. Spare places repeat the last.
    Row x{};
    Row y{};
    Row normal_x{};
    Row normal_y{};
    Row offset{};  ///< The dot product of the edge's unit normal with any of its points.
    Row length{};
    std::array<std::uint8_t, most_corners> next{};
    std::array<std::uint8_t, most_corners> previous{};
    std::array<FeatureId, most_corners> features;
    std::array<std::uint32_t, most_corners> point_numbers{};  ///< In the prepared polygon.
};

}  // namespace graze::shape

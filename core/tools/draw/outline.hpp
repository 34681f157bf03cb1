// A shape with its poses applied, as runs of straight and bent edges.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/tools/draw/vec.hpp"

namespace graze::draw {

enum class Border { solid, dashed, none };

/// A buffered shape is the union of its cores and the bands around their edges.
enum class PartRole { plain, core, band };

template <class Number>
struct Rim {
    Vec<Number> center;
    Number radius = 0;
};

template <class Number>
struct Vertex {
    Vec<Number> at;
    std::shared_ptr<const Rim<Number>> rim;  ///< The edge to the next vertex runs along it, or is straight.
    bool is_corner = true;                   ///< False where an arc was merely cut.
    bool is_inner = false;                   ///< That edge only completes a band, inside it.
};

/// Arcs are cut where they point along an axis, so every edge lies in the box of its two ends.
/// A closed contour ends with its first point.
template <class Number>
using Contour = std::vector<Vertex<Number>>;

/// What is drawn as one path. It has contours, and each has vertices.
template <class Number>
struct Part {
    std::vector<Contour<Number>> contours;
    bool filled = false;
    Border border = Border::solid;
    PartRole role = PartRole::plain;
};

template <class Number>
struct Outline {
    std::vector<Part<Number>> parts;
    double magnitude = 0;  ///< Of the largest length that went into it, which bounds its rounding errors.
};

template <class Number>
void include(std::optional<Extent<Number>>& extent, const Part<Number>& part) {
    for (const Contour<Number>& contour : part.contours) {
        if (!extent) extent = {contour.front().at, contour.front().at};
        for (const Vertex<Number>& vertex : contour) extent->include(vertex.at);
    }
}

template <class Number>
void include(std::optional<Extent<Number>>& extent, const Outline<Number>& outline) {
    for (const Part<Number>& part : outline.parts) include(extent, part);
}

/// Of a part or an outline; nothing if it is empty.
template <class Number, template <class> class Piece>
std::optional<Extent<Number>> extent_of(const Piece<Number>& piece) {
    std::optional<Extent<Number>> extent;
    include(extent, piece);
    return extent;
}

}  // namespace graze::draw

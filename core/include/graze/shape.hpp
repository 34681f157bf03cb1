#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <utility>

#include <graze/error.hpp>
#include <graze/geometry.hpp>
#include <graze/options.hpp>

namespace graze {

namespace detail {
struct ShapeAccess;
struct PreparedShape;
}  // namespace detail

/// Geometry that has been checked and prepared for testing. Immutable, cheap to copy, and safe to share
/// between bodies and threads.
class Shape {
public:
    /// Throws InvalidInput for a number out of range, a negative radius or buffer, a zero direction or turn,
    /// a chain of one point, or collections nested more than 200 deep.
    Shape(const Geometry& geometry);
    Shape(const Geometry& geometry, ShapeOptions options);

    template <std::convertible_to<Geometry> Kind>
    Shape(Kind geometry) requires(!std::same_as<Kind, Polygon>)
        : Shape(static_cast<const Geometry&>(Geometry(std::move(geometry)))) {}

    /// Spares the copy that a Geometry would take.
    template <std::same_as<Polygon> Kind>
    Shape(const Kind& polygon) : prepared_(prepare(polygon)) {}

    // Copied even when moved, so that no Shape is ever hollow.
    Shape(const Shape&) = default;
    Shape& operator=(const Shape&) = default;

    /// A box that holds the posed shape, and is larger only by rounding. Nothing if the shape is empty.
    [[nodiscard]] std::optional<Box> bounds(const Pose& pose = {}) const;

private:
    friend struct detail::ShapeAccess;
    explicit Shape(std::shared_ptr<const detail::PreparedShape> prepared) : prepared_(std::move(prepared)) {}

    static std::shared_ptr<const detail::PreparedShape> prepare(const Polygon& polygon);

    std::shared_ptr<const detail::PreparedShape> prepared_;
};

}  // namespace graze

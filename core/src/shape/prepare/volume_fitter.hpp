// Fits simple figures around and inside a polygon. A guess counts only once a sure result of the fast stage
// has proved it, so a poor guess costs speed and never an answer.
#pragma once

#include <optional>
#include <vector>

#include "core/src/filter/kernels.hpp"
#include "core/src/shape/primitives.hpp"

namespace graze::prepare {

class VolumeFitter {
public:
    /// `form` is the polygon's PolygonForm. Both must outlive the fitter.
    VolumeFitter(const shape::PreparedPolygon& polygon, const filter::Form& form, Tuning tuning,
                 Arena& arena);

    // NoForm if none is asked for, or none is found.
    filter::Form outer(Volume kind) const;
    filter::Form inner(Volume kind) const;

private:
    using Vector = filter::Vector;

    struct Rectangle {
        Vector center;
        Vector axis;
        Vector half;
    };

    /// The wedge at a corner, on one side of its two edges.
    struct Wedge {
        Vector apex;
        Direction from;
        Direction to;
    };

    Rectangle rectangle_around() const;
    filter::Form outer_sector() const;
    filter::Form inner_sector() const;
    filter::Form inner_disc() const;
    filter::Form inner_rectangle() const;

    /// The largest of a family of figures around `center`, a point of the interior, that is proved to lie
    /// inside. `make` takes a scale below 1. None is expected to fit from the scale `limit` on.
    filter::Form largest_inside(Vector center, const auto& make, double limit = 1) const;
    std::optional<Vector> point_inside() const;
    std::vector<Wedge> wedges(double inward) const;

    filter::Form form_of(const Rectangle& rectangle) const;
    filter::Form form_of(const Wedge& wedge, double radius) const;
    double reach_at(Vector anchor) const;

    filter::FilterResult test(const filter::Form& a, const filter::Form& b) const;
    bool holds(const filter::Form& area, Vector where) const;
    bool clear_of_edges(const filter::Form& figure) const;

    const shape::PreparedPolygon& polygon_;
    const filter::Form& area_;
    filter::Form edges_;  ///< The same polygon, unfilled.
    const filter::Kernels& kernels_ = filter::current_kernels();
    Tuning tuning_;
    Arena& arena_;
};

}  // namespace graze::prepare

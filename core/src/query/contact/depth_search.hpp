#pragma once

#include <optional>

#include "core/src/query/contact/convolution.hpp"

namespace graze::contact {

/// The nearest translation at which the shapes miss, in the frame's units.
struct WayOut {
    Curve curve;  ///< On which it lies.
    CurvePoint on_curve;
    Vec translation;
    Vec normal;

    /// The exact test said miss at the translation plus this, which is tiny, or at the translation itself.
    Vec lean;
};

/// At least the distance between the doubles near the `at` of `a`, in the frame's units.
double spacing_of_doubles(const Convolution& convolution);

/// The room that a place should have, in the frame's units: 2⁻³⁸ of the size, or up to 2⁻²⁶ where the doubles
/// are coarser, since `free` must be one of those.
double least_room(const Convolution& convolution);

/// Of the places with this much room. Nothing if none is within the limit. Those nearer than `least` are
/// not tried.
std::optional<WayOut> nearest_way_out(const Convolution& convolution, double room, double limit,
                                      double least = 0);

}  // namespace graze::contact

// A polygon's outer bound or inner volume, tested in constant time.
#pragma once

#include <variant>

#include "oracle/engines/naive/sector.hpp"

namespace graze::naive {

/// A rectangle is upright in its polygon's frame, and is tested by its ranges. As four lines, two of its
/// sides would have no slope, and that fault would be ours and not the method's.
using Volume = std::variant<Box, Sector>;

bool hits(Point point, const Box& rectangle);
bool hits(const Line& line, const Box& rectangle);
bool hits(const Arc& arc, const Box& rectangle);
bool hits(const Sector& sector, const Box& rectangle);

template <class Simple>
bool hits_volume(const Simple& shape, const Volume& volume) {
    return std::visit([&](const auto& figure) { return hits(shape, figure); }, volume);
}

/// `transform` carries `first` into the frame of `second`.
bool hits(const Volume& first, const RoundedTransform& transform, const Volume& second);

Box box_around(const Volume& volume, const RoundedTransform& transform);

}  // namespace graze::naive

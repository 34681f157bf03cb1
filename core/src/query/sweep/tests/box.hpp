#pragma once

#include <graze/geometry.hpp>

namespace graze::tests {

inline Polygon box(Point low, Point high, bool open = false) {
    return {{{low, {high.x, low.y}, high, {low.x, high.y}}}, open};
}

}  // namespace graze::tests

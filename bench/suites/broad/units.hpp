#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include <graze/geometry.hpp>

namespace graze::bench {

/// Game engines want things about one unit long and near the origin, so their users convert. The conversion
/// is monotone: boxes that overlap still do.
class Units {
public:
    Units() = default;
    explicit Units(std::span<const Box> boxes);

    /// Within ±1e15.
    Box operator()(const Box& box) const { return {convert(box.min), convert(box.max)}; }

private:
    Point convert(Point point) const {
        return {std::clamp((point.x - origin_.x) * scale_, -1e15, 1e15),
                std::clamp((point.y - origin_.y) * scale_, -1e15, 1e15)};
    }

    Point origin_;
    double scale_ = 1;
};

/// How far a box moved, or zero if that was a jump, from which nothing can be predicted.
inline Point drift(Point from, Point to) {
    const Point step{to.x - from.x, to.y - from.y};
    return std::abs(step.x) + std::abs(step.y) < 0.5 ? step : Point();
}

}  // namespace graze::bench

#pragma once

#include <algorithm>
#include <cmath>

#include "bench/suites/floats/grid.hpp"
#include "bench/suites/shapes/bounds.hpp"

namespace graze::bench::floats {

/// bench::Bounds in single precision: a shape's own box, turned, and cut to the disc about its origin.
class Reach {
public:
    explicit Reach(const Geometry& geometry) : radius_(static_cast<float>(bench::Bounds(geometry).radius())) {
        const auto [min, max] = Bounds::of(tight_box(geometry, {}));
        center_ = {(min.x + max.x) / 2, (min.y + max.y) / 2};
        half_ = {(max.x - min.x) / 2, (max.y - min.y) / 2};
    }

    float radius() const { return radius_; }

    Bounds under(const Transform& pose) const {
        const auto [cos, sin] = pose.axis;
        const Vec center{cos * center_.x - sin * center_.y, sin * center_.x + cos * center_.y};
        const Vec half{std::abs(cos) * half_.x + std::abs(sin) * half_.y,
                       std::abs(sin) * half_.x + std::abs(cos) * half_.y};
        return {{pose.at.x + std::max(center.x - half.x, -radius_),
                 pose.at.y + std::max(center.y - half.y, -radius_)},
                {pose.at.x + std::min(center.x + half.x, radius_),
                 pose.at.y + std::min(center.y + half.y, radius_)}};
    }

private:
    Vec center_{};
    Vec half_{};
    float radius_;
};

}  // namespace graze::bench::floats

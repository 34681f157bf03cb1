#pragma once

#include <cstddef>
#include <optional>

#include <graze/geometry.hpp>

namespace graze::bench {

/// Asks the CGAL oracle, which is thousands of times slower than the engines, until its time is spent.
class Referee {
public:
    explicit Referee(double seconds) : seconds_left_(seconds) {}

    /// Whether the shapes hit; nothing once the time is spent.
    std::optional<bool> hits(const Geometry& a, const Pose& pose_a, const Geometry& b, const Pose& pose_b);

    std::size_t judged() const { return judged_; }

private:
    double seconds_left_;
    std::size_t judged_ = 0;
};

}  // namespace graze::bench

#include "bench/shapes/referee.hpp"

#include "core/model/clock.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench {

std::optional<bool> Referee::hits(const Geometry& a, const Pose& pose_a, const Geometry& b,
                                  const Pose& pose_b) {
    if (seconds_left_ <= 0) return std::nullopt;
    const double start = cpu_seconds();
    const std::optional<bool> opinion = oracle::ask_cgal(PairCase{{a, pose_a}, {b, pose_b}});
    seconds_left_ -= cpu_seconds() - start;
    if (opinion) ++judged_;
    return opinion;
}

}  // namespace graze::bench

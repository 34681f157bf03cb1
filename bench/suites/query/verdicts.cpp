#include "bench/suites/query/verdicts.hpp"

#include <algorithm>

#include "bench/suites/shapes/exact_answers.hpp"

namespace graze::bench {
namespace {

/// Of the figure, which lies between two corners.
BodySet hit_by_oracle(const QueryCases& cases, const Geometry& figure, Point a, Point b) {
    constexpr double reach = 1.01 * QueryCases::radius;
    const auto is_near = [](double at, double one, double other) {
        return std::min(one, other) - reach <= at && at <= std::max(one, other) + reach;
    };
    BodySet set;
    for (std::size_t i = 0; i < cases.bodies.size(); ++i) {
        const auto& [shape, pose] = cases.bodies[i];
        if (is_near(pose.at.x, a.x, b.x) && is_near(pose.at.y, a.y, b.y) &&
            oracle_hits(figure, {}, cases.pool[shape], pose))
            set.add(i);
    }
    return set;
}

}  // namespace

bool is_right_answer(const QueryCases& cases, std::size_t ray, const FirstBody& first) {
    const auto hit_until = [&, asked = cases.rays[ray]](double time) {
        return hit_by_oracle(cases, Segment{asked.from, asked.at(time)}, asked.from, asked.at(time));
    };
    if (first.body == FirstBody::none) return hit_until(1) == BodySet();
    BodySet only;
    only.add(first.body);
    return hit_until(first.time - 1e-9) == BodySet() && hit_until(first.time + 1e-9) == only;
}

bool is_right_answer(const QueryCases& cases, std::size_t box, const BodySet& set) {
    const auto [min, max] = cases.boxes[box];
    return hit_by_oracle(cases, Polygon{{{min, {max.x, min.y}, max, {min.x, max.y}}}}, min, max) == set;
}

}  // namespace graze::bench

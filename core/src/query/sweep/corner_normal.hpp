// Where two points meet, the normal is not given. It should part the pieces that leave them, their *arms*,
// and oppose the motion.
#pragma once

#include <span>

#include <boost/container/static_vector.hpp>

#include "core/src/query/sweep/instant.hpp"

namespace graze::sweep {

using Arms = boost::container::static_vector<Vec<double>, 4>;

/// Of an event of two points, as unit vectors. Those of the second are reversed, so a normal that parts them
/// is within a quarter turn of all.
Arms arms_at(const SweepQuery& query, const Event& event, const Instant& instant);

/// Those of one side.
Arms arms_at(const SweepQuery& query, const Event& event, const Instant& instant, unsigned side);

/// The unit vector against the way in which the first point arrives.
Vec<double> way_back(const SweepQuery& query, const Event& event);

struct CornerNormal {
    Vec<double> normal;
    bool parts = true;  ///< Whether it parts the arms. In a concave corner none does.
};

/// Of the normals that part the arms or come nearest to it, the one nearest to `back`. The order of the arms
/// does not matter.
CornerNormal corner_normal(std::span<const Vec<double>> arms, Vec<double> back);

}  // namespace graze::sweep

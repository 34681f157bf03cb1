#include "oracle/engines/peers/promises.hpp"

#include <algorithm>
#include <array>

#include "oracle/distance/gap_oracle.hpp"
#include "oracle/engines/peers/box2d_impact.hpp"

namespace graze::peers {
namespace {

using oracle::Trait;
using oracle::Traits;

constexpr Traits plain{Trait::point,  Trait::segment, Trait::convex,
                       Trait::layers, Trait::frames,  Trait::queries};
[[maybe_unused]] constexpr Traits of_games = plain | Traits{Trait::disc, Trait::posed, Trait::turned};

/// Nobody promises anything where products of lengths overflow or underflow.
constexpr double double_reach = 1e30;
constexpr double least_size = 1e-30;

}  // namespace

bool Promise::covers(const Problem& problem) const {
    bool holds = traits.includes(oracle::traits_of(problem));
    oracle::for_each_shape(problem, [&](const Placed& shape) {
        const double size = oracle::largest_length(shape);
        holds = holds && size <= reach && (size == 0 || size >= least_size) &&
                (is_valid == nullptr || is_valid(shape.geometry));
    });
    const auto* scene = std::get_if<SceneCase>(&problem);
    const auto stays_near = [&](const Move& move) {
        return oracle::largest_length({.pose = move.pose}) <= reach;
    };
    return holds && (scene == nullptr || std::ranges::all_of(scene->frames, [&](const Frame& frame) {
                         return std::ranges::all_of(frame.move, stays_near);
                     }));
}

// GEOS and Boost.Geometry have neither poses nor discs. The benchmarks lend them both, in rounded arithmetic
// that is not theirs to answer for.
std::span<const Promise> promises() {
    static constexpr std::array all{
#ifdef GRAZE_HAS_BOX2D
        // Its manual asks for a world of under 2 km. Each polygon and edge has a skin of b2_polygonRadius.
        Promise{"box2d", make_box2d_subject, of_games, 2000, 0.02, nullptr, box2d_impact},
#endif
#ifdef GRAZE_HAS_CHIPMUNK
        Promise{"chipmunk", make_chipmunk_subject, of_games, double_reach},
#endif
#ifdef GRAZE_HAS_GEOS
        Promise{"geos", make_geos_subject, plain | oracle::polygons | Traits{Trait::chain, Trait::collection},
                double_reach, 0, is_valid_for_geos},
#endif
        Promise{"boost-double", make_boost_subject, plain | Traits{Trait::concave}, double_reach},
    };
    return all;
}

}  // namespace graze::peers

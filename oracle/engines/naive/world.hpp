#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/formats/cases/case.hpp"
#include "oracle/engines/naive/grid.hpp"
#include "oracle/engines/naive/shape.hpp"

namespace graze::naive {

/// The grid and the pair cache. Bodies are numbered in the order of their arrival.
class World {
public:
    /// The shape must outlive the world.
    void add(const Shape& shape, const Pose& pose, Filter filter);
    void remove(Index body) { bodies_.at(body).shape = nullptr; }
    void move(Index body, const Pose& pose) { bodies_.at(body).place = RoundedTransform::of(pose); }

    /// Ends a frame. The pairs that hit, unsorted, each with its lower number first.
    const PairList& pairs();

    /// The bodies that a shape would pair with, sorted. It is tested against every one.
    IndexList query(const Shape& shape, const Pose& pose, Filter filter) const;

private:
    struct Body {
        const Shape* shape;  ///< Null once removed.
        RoundedTransform place;
        Filter filter;
    };

    struct CachedPair {
        RoundedTransform relative;
        bool hit;
    };

    using Cache = std::unordered_map<std::uint64_t, CachedPair>;

    bool hit_by_cache(Index a, Index b);

    std::vector<Body> bodies_;
    std::vector<Index> present_;
    std::vector<Box> boxes_;
    Grid grid_;
    Cache last_frame_;
    Cache this_frame_;
    PairList pairs_;
};

}  // namespace graze::naive

#pragma once

#include <span>
#include <vector>

#include <graze/graze.hpp>

#include "bench/broad/engine.hpp"
#include "bench/frame/script.hpp"
#include "bench/shapes/bounds.hpp"

namespace graze::bench {

/// The bodies of a script and their boxes, kept without a graze::World. Empty shapes have no box.
class Stage {
public:
    explicit Stage(std::span<const Geometry> shapes);

    /// Returns which boxes changed. Valid until the next call.
    Changes apply(const Step& step);

    std::span<const Box> boxes() const { return boxes_; }
    Index number(std::uint32_t box) const { return numbers_[box]; }
    const Arrival& body(std::uint32_t box) const { return bodies_[number(box)]; }

    bool may_pair(BoxPair pair) const {
        const Filter a = body(pair.first).filter;
        const Filter b = body(pair.second).filter;
        return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0;
    }

    bool hit(BoxPair pair) const {
        const Arrival& a = body(pair.first);
        const Arrival& b = body(pair.second);
        return hits(shapes_[a.shape], a.pose, shapes_[b.shape], b.pose);
    }

private:
    static constexpr std::uint32_t no_box = -1;

    void renumber(const Step& step);

    std::vector<Shape> shapes_;
    std::vector<Bounds> bounds_;
    std::vector<Arrival> bodies_;
    std::vector<std::uint32_t> box_of_;
    std::vector<Box> boxes_;
    std::vector<Index> numbers_;
    std::vector<std::uint32_t> moved_;
};

}  // namespace graze::bench

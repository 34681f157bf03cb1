#pragma once

#include <graze/hit.hpp>

#include "bench/suites/frame/narrowphase.hpp"
#include "bench/suites/shapes/bounds.hpp"

namespace graze::bench {

/// graze's pair test without its World.
class GrazeNarrowphase final : public Narrowphase {
public:
    bool accepts(const Geometry& /*shape*/, double /*reach*/) const override { return true; }

    void prepare(std::span<const Geometry> shapes) override {
        shapes_ = std::vector<Shape>(shapes.begin(), shapes.end());
        bounds_ = std::vector<Bounds>(shapes.begin(), shapes.end());
    }

    Box place(Index body, std::size_t shape, const Pose& pose) override {
        entry_for(body, bodies_) = {shape, pose};
        return bounds_[shape].under(pose);
    }

    bool hit(Index a, Index b) override {
        return hits(shapes_[bodies_[a].shape], bodies_[a].pose, shapes_[bodies_[b].shape], bodies_[b].pose);
    }

private:
    struct Posed {
        std::size_t shape = 0;
        Pose pose;
    };

    std::vector<Shape> shapes_;
    std::vector<Bounds> bounds_;
    std::vector<Posed> bodies_;
};

}  // namespace graze::bench

#pragma once

#include "fuzz/generate/number_pool.hpp"

namespace graze::fuzz::generate {

/// What the bodies of one scene look like and where they may stand.
class SceneLayout {
public:
    /// Leaves room for about this many bodies, so that each meets only a few others.
    SceneLayout(Choices& choices, std::size_t bodies);

    Geometry shape();
    Pose pose();
    double cell_size() const { return cell_size_; }

    /// A shape that spans all or much of the scene.
    Geometry giant();

private:
    enum class Spread { square, row, column, diagonal, clump, islands };

    Point cell();
    Geometry plain_shape();

    Choices& choices_;
    NumberPool pool_;
    Spread spread_;
    int side_;          ///< In cells, were they laid out in a square.
    double cell_size_;  ///< A tile of this size touches its neighbours.
    bool on_lattice_;
    bool turning_;
    bool mixed_sizes_;
    std::size_t one_ornate_in_;  ///< Curves and polygons cost the oracles far more than tiles do.
};

}  // namespace graze::fuzz::generate

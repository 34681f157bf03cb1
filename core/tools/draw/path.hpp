// The way that a shape goes, and where it first touches another.
#pragma once

#include <string_view>
#include <vector>

#include "core/formats/cases/case.hpp"
#include "core/tools/draw/svg.hpp"

namespace graze::draw {

/// A moving shape as several of the shapes in a picture.
class MotionTrail {
public:
    /// Appends the shape at moments of its motion to those that are to be shown.
    MotionTrail(const Placed& shape, const Motion& motion, const SweepAnswer& answer,
                std::vector<Placed>& shown);

    /// The slide that a walk asks for, with the place where it ends instead and all that it meets.
    MotionTrail(const Placed& shape, Point walk, const WalkAnswer& answer, std::vector<Placed>& shown);

    /// Faint outlines on the way, an arrow along it, and the shape at its first contact, with the point and
    /// normal.
    void add_to(Node parent, const Picture& picture, std::string_view color) const;

private:
    Motion motion_;
    SweepAnswer answer_;
    std::size_t start_;  ///< Its figure, after which come those on the way, up to that at the end.
    std::size_t end_;
    bool stops_ = false;  ///< Whether the figure after the end shows it where it touches, or ends a walk.
    std::vector<WalkAnswer::Met> met_;
};

Pixel pixel_of(Point point, const Picture& picture);

/// A dot, and an arrow from it.
void add_contact(Node parent, const Picture& picture, Point point, const std::optional<Direction>& normal);

}  // namespace graze::draw

#include "bench/suites/frame/animation.hpp"

#include <numeric>

#include <fmt/format.h>

#include "bench/suites/broad/workloads.hpp"
#include "bench/suites/shapes/bounds.hpp"
#include "core/src/base/validate.hpp"

namespace graze::bench {
namespace {

/// The usual gap between the bodies of a scene, and 1 if it has no extent to speak of.
double spacing_in(const Box& extent, std::size_t bodies) {
    const double side = std::max(extent.max.x - extent.min.x, extent.max.y - extent.min.y);
    return side > 1e-140 ? side / std::sqrt(bodies) : 1;
}

std::vector<Point> grid_of_offsets(const Box& extent, std::size_t copies) {
    const double gap = spacing_in(extent, 1) / 16;
    const Point pitch{std::max(0.0, extent.max.x - extent.min.x) + gap,
                      std::max(0.0, extent.max.y - extent.min.y) + gap};
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(copies)));
    std::vector<Point> offsets;
    for (std::size_t copy = 0; copy < copies; ++copy) {
        const std::size_t row = copy / columns;
        offsets.push_back({pitch.x * (copy % columns), pitch.y * row});
    }
    return offsets;
}

Pose shifted(const Pose& pose, Point by) { return {{pose.at.x + by.x, pose.at.y + by.y}, pose.turn}; }

Step multiplied(const Step& step, std::span<const Point> offsets) {
    const auto copy_of = [](const Pose& pose, Point offset) {
        const Pose copy = shifted(pose, offset);
        if (!is_valid(copy))
            throw InvalidInput("--copies would put shapes beyond 1e100, the range of a coordinate");
        return copy;
    };
    const Index copies = offsets.size();
    Step all{.restart = step.restart};
    for (const Index body : step.remove) {
        for (Index copy = 0; copy < copies; ++copy) all.remove.push_back(body * copies + copy);
    }
    for (const NewBody& body : step.add) {
        for (const Point offset : offsets)
            all.add.push_back({body.shape, copy_of(body.pose, offset), body.filter});
    }
    for (const auto& [body, pose] : step.move) {
        for (Index copy = 0; copy < copies; ++copy)
            all.move.push_back({body * copies + copy, copy_of(pose, offsets[copy])});
    }
    return all;
}

/// A body that has a box, where it starts.
struct MovableBody {
    Index number;
    Pose pose;
    Box box;
    bool is_point;

    Pose moved_by(Point offset) const {
        const auto [at, turn] = shifted(pose, offset);
        return {{std::clamp(at.x, -max_magnitude, max_magnitude),
                 std::clamp(at.y, -max_magnitude, max_magnitude)},
                turn};
    }
};

std::vector<MovableBody> movable_bodies(const Sequence& still) {
    const std::vector<Bounds> bounds(still.shapes.begin(), still.shapes.end());
    const std::vector<NewBody>& bodies = still.loop.front().add;
    std::vector<MovableBody> movable;
    for (Index i = 0; i < bodies.size(); ++i) {
        const Bounds& own = bounds[bodies[i].shape];
        const bool is_point = std::holds_alternative<Point>(still.shapes[bodies[i].shape]);
        if (!own.empty()) movable.push_back({i, bodies[i].pose, own.under(bodies[i].pose), is_point});
    }
    return movable;
}

/// At least one, unless the share is 0. In the order of their numbers.
std::vector<MovableBody> share_of(std::vector<MovableBody> movable, double share, Random& random) {
    random.shuffle(movable);
    const std::size_t count = std::max<std::size_t>(share > 0 ? 1 : 0, std::lround(share * movable.size()));
    movable.resize(std::min(count, movable.size()));
    std::ranges::sort(movable, {}, &MovableBody::number);
    return movable;
}

void teleport(const MovableBody& mover, std::span<const MovableBody> movable, std::span<Step> loop,
              Random& random) {
    const Point middle{std::midpoint(mover.box.min.x, mover.box.max.x),
                       std::midpoint(mover.box.min.y, mover.box.max.y)};
    for (Step& step : loop) {
        const auto [min, max] = movable[random.below(movable.size())].box;
        const Point offset{random.between(min.x, max.x) - middle.x, random.between(min.y, max.y) - middle.y};
        step.move.push_back({mover.number, mover.moved_by(offset)});
    }
}

// A point has no size, so it drifts by the scene's spacing.
void drift(const MovableBody& mover, double spacing, std::span<Step> loop, Random& random) {
    const auto [min, max] = mover.box;
    const double size = mover.is_point ? spacing : std::max(max.x - min.x, max.y - min.y);
    const Point velocity{size * random.between(-0.03, 0.03), size * random.between(-0.03, 0.03)};
    for (std::size_t frame = 0; frame < loop.size(); ++frame) {
        const double steps = std::min(frame, loop.size() - frame);
        loop[frame].move.push_back({mover.number, mover.moved_by({steps * velocity.x, steps * velocity.y})});
    }
}

}  // namespace

Sequence multiplied(Sequence sequence, std::size_t copies) {
    if (copies == 1) return sequence;
    const std::size_t bodies = std::max<std::size_t>(1, bodies_in(sequence));
    if (copies > most_copied_bodies / bodies) {
        throw InvalidInput(fmt::format("--copies {} of {} shapes is past the limit of {} bodies", copies,
                                       bodies, most_copied_bodies));
    }
    const std::vector<Point> offsets = grid_of_offsets(extent_of(sequence), copies);
    for (Step& step : sequence.loop) step = multiplied(step, offsets);
    return sequence;
}

Sequence set_moving(const Sequence& still, Movement movement, double share) {
    const std::vector<MovableBody> movable = movable_bodies(still);
    Sequence sequence{.shapes = still.shapes, .setup = still.loop.front(), .within = still.within};
    // Large shapes have branches enough in a few frames.
    sequence.loop.resize(std::min<std::size_t>(8, frames_for(std::max<std::size_t>(1, movable.size()))));

    Random random(movable.size());
    const double spacing = spacing_in(extent_of(still), movable.size());
    for (const MovableBody& mover : share_of(movable, share, random)) {
        if (movement == Movement::teleport) {
            teleport(mover, movable, sequence.loop, random);
        } else {
            drift(mover, spacing, sequence.loop, random);
        }
    }
    return sequence;
}

}  // namespace graze::bench

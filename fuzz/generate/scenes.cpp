#include "fuzz/generate/scenes.hpp"

#include "fuzz/generate/buffers.hpp"
#include "fuzz/generate/layouts.hpp"
#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/pairs.hpp"
#include "fuzz/generate/transforms.hpp"

namespace graze::fuzz::generate {
namespace {

/// One turn after another, kept near 1 by a power of two.
Turn both(Turn first, Turn second) {
    const Point product = Point{first.p, first.q} * Point{second.p, second.q};
    const double size = std::abs(product.x) + std::abs(product.y);
    if (second == Turn{} || size == 0) return first;
    return {std::scalbn(product.x, -std::ilogb(size)), std::scalbn(product.y, -std::ilogb(size))};
}

/// Makes a scene's parts in order, keeping track of which shapes are there and where.
class SceneBuilder {
public:
    SceneBuilder(Choices& choices, std::size_t bodies)
        : choices_(choices), layout_(choices, bodies), layered_(choices.one_in(4)), one_odd_in_(8 + bodies) {}

    std::vector<Body> add(std::size_t count) {
        std::vector<Body> bodies;
        while (bodies.size() < count) {
            if (choices_.one_in(one_odd_in_)) {
                PairCase pair = close_pair(choices_);
                bodies.insert(bodies.end(), {{std::move(pair.a), filter()}, {std::move(pair.b), filter()}});
            } else {
                bodies.push_back(body());
            }
        }
        for (const Body& added : bodies) present_.push_back({next_index_++, added.shape.pose});
        return bodies;
    }

    std::vector<Index> remove(int percent) {
        std::vector<Index> removed;
        std::vector<Move> kept;
        for (const Move& shape : present_) {
            if (choices_.between(1, 100) <= percent) {
                removed.push_back(shape.index);
            } else {
                kept.push_back(shape);
            }
        }
        present_ = std::move(kept);
        return shuffled(removed);
    }

    std::vector<Move> move(int percent) {
        std::vector<Move> moves;
        for (Move& shape : present_) {
            if (choices_.between(1, 100) > percent) continue;
            shape.pose = next_pose(shape.pose);
            moves.push_back(shape);
        }
        return shuffled(moves);
    }

    /// Up to this many go, come or move, whatever the size of the scene.
    Frame small_frame(int changes) {
        Frame frame;
        if (!present_.empty() && choices_.one_in(5)) {
            std::swap(any_present(), present_.back());
            frame.remove = {present_.back().index};
            present_.pop_back();
        }
        if (choices_.one_in(5)) frame.add = add(1);
        for (int left = choices_.between(0, changes); left > 0 && !present_.empty(); --left) {
            Move& shape = any_present();
            shape.pose = next_pose(shape.pose);
            frame.move.push_back(shape);
        }
        return frame;
    }

    /// Gives them one motion. Where a number rounds or is nudged, they move only nearly together.
    std::vector<Move> move_together(int percent) {
        const Pose motion = common_motion();
        const bool on_the_spot = choices_.one_in(8);
        const bool nudged = choices_.one_in(3);
        std::vector<Move> moves;
        for (Move& shape : present_) {
            if (choices_.between(1, 100) > percent) continue;
            if (!on_the_spot) shape.pose.at = carried(shape.pose.at, motion);
            shape.pose.turn = both(shape.pose.turn, motion.turn);
            if (nudged && choices_.one_in(3)) nudge(Numbers(shape.pose), choices_);
            moves.push_back(shape);
        }
        return shuffled(moves);
    }

    std::vector<Query> queries(int count) {
        std::vector<Query> bodies;
        while (std::ssize(bodies) < count) {
            bodies.push_back({body()});
            if (!present_.empty() && choices_.one_in(2))
                bodies.back().shape.pose = choices_.pick(present_).pose;
        }
        return bodies;
    }

    /// On a lattice, many shapes are exactly that far apart.
    std::optional<Clearance> clearance() { return perhaps_clearance(layout_.cell_size(), choices_); }

private:
    Move& any_present() { return present_[choices_.below(present_.size())]; }

    Pose common_motion() {
        Pose motion;
        if (choices_.one_in(2)) motion.turn = any_turn(choices_);
        if (choices_.one_in(4)) return motion;
        // A tiny shift moves only what lies on an axis, and leaves rounded differences as they were.
        const Point heading = pythagorean_vector(choices_);
        motion.at = heading * choices_.pick({1.0, 1.0, 0.5, 0.1, 0x1p30, 0x1p52, 0x1p-60});
        return motion;
    }

    Body body() {
        Geometry geometry = choices_.one_in(2 * one_odd_in_) ? layout_.giant() : layout_.shape();
        return {{std::move(geometry), place()}, filter()};
    }

    Pose place() {
        Pose pose = layout_.pose();
        if (choices_.one_in(2 * one_odd_in_)) {
            const Point outwards = pythagorean_vector(choices_);
            pose.at = outwards * std::ldexp(1, choices_.pick({10, 24, 40, 70, 140}));
        }
        return pose;
    }

    Pose next_pose(Pose pose) {
        switch (choices_.below(12)) {
            case 0: return pose;
            case 1: return {pose.at, any_turn(choices_)};
            case 2: return choices_.pick(present_).pose;
            case 3: nudge(Numbers(pose), choices_); return pose;
            case 4: return {{layout_.pose().at.x, pose.at.y}, pose.turn};
            case 5: return {{pose.at.x, layout_.pose().at.y}, pose.turn};
            default: return place();
        }
    }

    Filter filter() {
        if (!layered_) return {};
        const auto bits = [&] {
            return choices_.pick<std::uint32_t>({0, 1, 1, 2, 3, 3, 0x80000000, 0xFFFFFFFF, 0xFFFFFFFF});
        };
        return {bits(), bits()};
    }

    /// std::shuffle differs between standard libraries.
    template <class T>
    std::vector<T> shuffled(std::vector<T> list) {
        for (std::size_t i = list.size(); i > 1; --i) std::swap(list[i - 1], list[choices_.below(i)]);
        return list;
    }

    Choices& choices_;
    SceneLayout layout_;
    bool layered_;
    std::size_t one_odd_in_;  ///< Close pairs, giants and outliers are a few to a scene, whatever its size.
    std::vector<Move> present_;  ///< Each shape's index and latest pose.
    Index next_index_ = 0;
};

Frame any_frame(SceneBuilder& builder, Choices& choices, int bodies) {
    if (choices.one_in(3)) return {.move = builder.move_together(choices.pick({30, 100, 100}))};
    Frame frame;
    frame.remove = builder.remove(choices.weighted<int>({{10, 0}, {6, 15}, {3, 60}, {1, 100}}));
    if (choices.one_in(2)) frame.add = builder.add(choices.between(1, 2 + bodies / 2));
    frame.move = builder.move(choices.pick({0, 10, 30, 60, 100, 100}));
    return frame;
}

/// A long run in which few bodies change, and now and then many.
std::vector<Frame> quiet_frames(SceneBuilder& builder, Choices& choices, int bodies) {
    std::vector<Frame> frames(choices.between(4, bodies > 20 ? 10 : 24));
    for (Frame& frame : frames) {
        frame =
            choices.one_in(8) ? any_frame(builder, choices, bodies) : builder.small_frame(2 + bodies / 20);
    }
    return frames;
}

/// Far from the origin, single precision cannot tell neighbours apart.
void move_away(SceneCase& scene, Choices& choices) {
    const Point heading = pythagorean_vector(choices);
    const Point by = heading * std::ldexp(1, choices.between(8, 44));
    const auto move_all = [&](auto& bodies) {
        for (Body& body : bodies) body.shape.pose.at = body.shape.pose.at + by;
    };
    move_all(scene.shapes);
    move_all(scene.queries);
    for (Frame& frame : scene.frames) {
        move_all(frame.add);
        for (Move& move : frame.move) move.pose.at = move.pose.at + by;
    }
}

}  // namespace

SceneCase any_scene(Choices& choices) {
    const int bodies = choices.between(0, choices.weighted<int>({{30, 6}, {22, 20}, {7, 80}, {1, 600}}));
    SceneBuilder builder(choices, bodies);
    SceneCase scene{.shapes = builder.add(bodies)};
    if (bodies <= 80 && choices.one_in(5)) {
        scene.frames = quiet_frames(builder, choices, bodies);
    } else {
        scene.frames.resize(choices.between(0, bodies > 20 ? 2 : 5));
        for (Frame& frame : scene.frames) frame = any_frame(builder, choices, bodies);
    }
    scene.queries = builder.queries(choices.between(0, 3));
    if (bodies <= 80) scene.within = builder.clearance();
    if (choices.one_in(6)) move_away(scene, choices);
    // Among subnormals boxes may cull nothing, which only a small scene can afford.
    if (bodies <= 80) stretch_range(Numbers(scene), choices);
    make_valid(Numbers(scene));
    return scene;
}

SceneCase large_scene(Choices& choices, std::size_t shapes) {
    SceneBuilder builder(choices, shapes);
    SceneCase scene{builder.add(shapes),
                    {{.move = builder.move(100)},
                     {builder.remove(5), builder.add(shapes / 20), builder.move(10)},
                     builder.small_frame(static_cast<int>(shapes / 20))},
                    builder.queries(20)};
    make_valid(Numbers(scene));
    return scene;
}

}  // namespace graze::fuzz::generate

#include "fuzz/properties/limit_invariants.hpp"

#include <algorithm>
#include <numeric>

#include "core/src/broadphase/broadphase_state.hpp"
#include "core/src/world/world_state.hpp"
#include "fuzz/properties/refusal.hpp"
#include "fuzz/properties/require.hpp"
#include "oracle/driver/scene_driver.hpp"

namespace graze::fuzz {
namespace {

/// Each check builds three worlds.
constexpr std::size_t most_limited_bodies = 32;

/// A search counts its pairs a few thousand at a time, and so many boxes in a pile have more.
constexpr std::size_t boxes_in_a_pile = 100;

/// `count` gives the number of pairs under a limit.
void check_limit(const auto& count) {
    const std::size_t pairs = count(max_pairs);
    std::size_t at_limit = 0;
    require(!is_refused([&] { return at_limit = count(pairs); }) && at_limit == pairs, "refused-good-input",
            "A frame with as many pairs as the limit is refused, or loses some.");
    require(pairs == 0 || is_refused([&] { return count(pairs - 1); }), "accepted-bad-input",
            "A frame with more pairs than the limit is accepted.");
}

void check_pile(std::size_t more, const Settings& settings) {
    const std::vector<Box> pile(boxes_in_a_pile + more, {{0, 0}, {1, 1}});
    check_limit([&](std::size_t limit) {
        return detail::BroadphaseState(settings.strategy, settings.tuning, {}, limit).pairs(pile).size();
    });
}

/// Boxes that lie apart join a pile a few at a time, so that the pairs come from the kept index.
void check_growing_pile(std::size_t step, const Settings& settings) {
    check_limit([&](std::size_t limit) {
        detail::BroadphaseState broadphase(settings.strategy, settings.tuning, {}, limit);
        std::vector<Box> boxes(4 * boxes_in_a_pile);
        for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i] = {{2.0 * i, 0}, {2.0 * i + 1, 1}};
        std::vector<std::uint32_t> changed(step);
        std::size_t pairs = 0;
        for (std::size_t piled = step; piled <= boxes_in_a_pile; piled += step) {
            std::iota(changed.begin(), changed.end(), piled - step);
            std::fill_n(boxes.begin(), piled, boxes.front());
            pairs = broadphase.pairs(boxes, changed).size();
            require(pairs == piled * (piled - 1) / 2, "boxes-pairs",
                    "The pairs of a growing pile are wrong.");
        }
        return pairs;
    });
}

class LimitedWorlds {
public:
    LimitedWorlds(const oracle::SceneDriver& bodies, const Settings& settings)
        : bodies_(bodies), settings_(settings) {}

    World make(std::size_t limit) {
        World world = detail::WorldState::make_world({settings_.strategy}, settings_.tuning, {limit});
        slides_.clear();
        for (Index i = 0; i < bodies_.size(); ++i) {
            const oracle::SceneBody& body = bodies_[i];
            if (body.present)
                slides_.push_back({world.add(*body.geometry, {body.previous_at}, body.filter), body.pose});
        }
        return world;
    }

    /// From where the bodies were before the frame, and not turned, to where they are.
    std::size_t count_slides(std::size_t limit) {
        World world = make(limit);
        try {
            return world.slide(slides_).size();
        } catch (const InvalidInput&) {
            const auto is_unturned = [&](BodyId body) { return world.pose(body).turn == Turn{}; };
            require(std::ranges::all_of(world.bodies(), is_unturned), "world-body",
                    "A refused frame has turned a body.");
            throw;
        }
    }

private:
    const oracle::SceneDriver& bodies_;
    const Settings& settings_;
    std::vector<BodyMove> slides_;
};

}  // namespace

void check_pair_limit(const SceneCase& scene, const Settings& settings) {
    oracle::SceneDriver bodies(scene.shapes);
    LimitedWorlds worlds(bodies, settings);
    for (const Frame& frame : scene.frames) {
        bodies.apply(frame);
        if (frame.continuous && bodies.size() <= most_limited_bodies)
            check_limit([&](std::size_t limit) { return worlds.count_slides(limit); });
    }
    if (bodies.size() > most_limited_bodies) {
        check_pile(bodies.size() % 32, settings);
        return check_growing_pile(4 + bodies.size() % 16, settings);
    }
    check_limit([&](std::size_t limit) {
        World world = worlds.make(limit);
        return (scene.within ? world.pairs_within(*scene.within) : world.pairs()).size();
    });
}

}  // namespace graze::fuzz

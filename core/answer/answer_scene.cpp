#include "core/answer/answer_scene.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_map>

#include "core/answer/threads.hpp"
#include "core/world/world_state.hpp"

namespace graze {
namespace {

/// A world whose bodies go by their indices in a scene.
class IndexedWorld {
public:
    explicit IndexedWorld(const Settings& settings)
        : tuning_(settings.tuning),
          world_(detail::WorldState::make_world({settings.strategy, loop_on_threads(settings.threads)},
                                                tuning_)) {}

    void add(const std::vector<Body>& bodies) {
        for (const auto& [shape, filter] : bodies) {
            ids_.push_back(
                world_.add(detail::ShapeAccess::prepare(shape.geometry, tuning_), shape.pose, filter));
            indices_[ids_.back()] = static_cast<Index>(ids_.size() - 1);
        }
    }

    void apply(const Frame& frame) {
        for (const Index index : frame.remove) world_.remove(ids_.at(index));
        add(frame.add);
        for (const auto& [index, pose] : frame.move) world_.move(ids_.at(index), pose);
    }

    PairList pairs() {
        // The sort by index below would hide it from the fuzzer if the world broke its promise of order.
        const std::span<const BodyPair> pairs = world_.pairs();
        assert(std::ranges::is_sorted(pairs));
        PairList result;
        for (const auto [first, second] : pairs) {
            assert(first < second);
            const auto [low, high] = std::minmax(indices_.at(first), indices_.at(second));
            result.push_back({low, high});
        }
        std::ranges::sort(result);
        return result;
    }

    IndexList found(const Body& query) const {
        const Shape shape = detail::ShapeAccess::prepare(query.shape.geometry, tuning_);
        const std::vector<BodyId> ids = world_.query(shape, query.shape.pose, query.filter);
        assert(std::ranges::is_sorted(ids));
        IndexList result;
        for (const BodyId id : ids) result.push_back(indices_.at(id));
        std::ranges::sort(result);
        return result;
    }

private:
    Tuning tuning_;
    World world_;
    std::vector<BodyId> ids_;
    std::unordered_map<BodyId, Index> indices_;
};

}  // namespace

SceneAnswer answer_scene(const SceneCase& scene, const Settings& settings) {
    IndexedWorld world(settings);
    world.add(scene.shapes);
    SceneAnswer result;
    result.pairs.push_back(world.pairs());
    for (const Frame& frame : scene.frames) {
        world.apply(frame);
        result.pairs.push_back(world.pairs());
    }
    for (const Body& query : scene.queries) result.found.push_back(world.found(query));
    return result;
}

}  // namespace graze

#include "core/tools/answer/answer_scene.hpp"

#include <algorithm>
#include <cassert>

#include "core/src/world/world_state.hpp"
#include "core/tools/answer/answer_sweep.hpp"
#include "core/tools/answer/threads.hpp"

namespace graze {
namespace {

/// A world whose bodies go by their indices in a scene. Those are their values, which also settle a cast's
/// ties.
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
            world_.set_value(ids_.back(), ids_.size() - 1);
        }
    }

    /// Returns the contacts on the way, if it is continuous.
    std::span<const BodyContact> apply(const Frame& frame) {
        for (const Index index : frame.remove) world_.remove(ids_.at(index));
        add(frame.add);
        if (!frame.continuous) {
            for (const auto& [index, pose] : frame.move) world_.move(ids_.at(index), pose);
            return {};
        }
        std::vector<BodyMove> moves;
        moves.reserve(frame.move.size());
        for (const auto& [index, pose] : frame.move) moves.push_back({ids_.at(index), pose});
        return world_.slide(moves);
    }

    static IndexPair indices_of(const BodyPair& pair) {
        return {static_cast<Index>(pair.first_value), static_cast<Index>(pair.second_value)};
    }

    /// Those that hit now, and those that did on the way.
    PairList pairs(std::span<const BodyContact> on_the_way = {}) {
        // The sort by index below would hide it from the fuzzer if the world broke its promise of order.
        const std::span<const BodyPair> pairs = world_.pairs();
        assert(std::ranges::is_sorted(pairs));
        PairList result;
        const auto add_pair = [&](BodyPair pair) {
            assert(pair.first < pair.second);
            std::ranges::sort(result.emplace_back(indices_of(pair)));
        };
        std::ranges::for_each(pairs, add_pair);
        for (const BodyContact& contact : on_the_way) {
            if (!std::ranges::binary_search(pairs, contact.bodies)) add_pair(contact.bodies);
        }
        std::ranges::sort(result);
        return result;
    }

    IndexList found(const Body& query) const {
        const Shape shape = detail::ShapeAccess::prepare(query.shape.geometry, tuning_);
        const std::vector<BodyId> ids = world_.query(shape, query.shape.pose, query.filter);
        assert(std::ranges::is_sorted(ids));
        IndexList result;
        for (const BodyId id : ids) result.push_back(index_of(id));
        std::ranges::sort(result);
        return result;
    }

    CastAnswer cast(std::size_t number, const Body& query, const Motion& motion) const {
        const Shape shape = detail::ShapeAccess::prepare(query.shape.geometry, tuning_);
        const std::optional<CastHit> met = world_.cast(shape, query.shape.pose, motion, query.filter);
        return met ? CastAnswer{number, answer_of(met->contact), index_of(met->body)} : CastAnswer{number};
    }

private:
    Index index_of(BodyId body) const { return static_cast<Index>(world_.value(body)); }

    Tuning tuning_;
    World world_;
    std::vector<BodyId> ids_;
};

}  // namespace

SceneAnswer answer_scene(const SceneCase& scene, const Settings& settings, const ContactWatcher& watch) {
    IndexedWorld world(settings);
    world.add(scene.shapes);
    SceneAnswer result;
    result.pairs.push_back(world.pairs());
    for (std::size_t frame = 0; frame < scene.frames.size(); ++frame) {
        const std::span<const BodyContact> on_the_way = world.apply(scene.frames[frame]);
        for (const auto& [bodies, contact] : on_the_way) {
            if (watch) watch(frame, IndexedWorld::indices_of(bodies), contact);
        }
        result.pairs.push_back(world.pairs(on_the_way));
    }
    for (const Query& query : scene.queries) {
        if (query.motion) result.casts.push_back(world.cast(result.found.size(), query, *query.motion));
        result.found.push_back(query.motion ? IndexList{} : world.found(query));
    }
    return result;
}

}  // namespace graze

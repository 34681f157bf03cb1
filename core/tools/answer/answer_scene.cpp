#include "core/tools/answer/answer_scene.hpp"

#include <algorithm>
#include <cassert>

#include "core/src/world/world_state.hpp"
#include "core/tools/answer/answer_sweep.hpp"
#include "core/tools/answer/sliding_clearance.hpp"
#include "core/tools/answer/threads.hpp"

namespace graze {
namespace {

/// A world whose bodies go by their indices in a scene. Those are their values, which also settle a cast's
/// ties.
class IndexedWorld {
public:
    IndexedWorld(const Settings& settings, std::optional<Clearance> within)
        : tuning_(settings.tuning),
          within_(within),
          world_(detail::WorldState::make_world({settings.strategy, loop_on_threads(settings.threads)},
                                                tuning_)) {}

    void add(const Body& body) {
        const auto& [shape, filter] = body;
        ids_.push_back(world_.add(within_ ? prepared(closed(shape)) : prepared(shape), shape.pose, filter));
        world_.set_value(ids_.back(), ids_.size() - 1);
    }

    /// Returns the contacts on the way, if it is continuous and there is no clearance.
    std::span<const BodyContact> apply(const Frame& frame) {
        for (const Index index : frame.remove) world_.remove(ids_.at(index));
        for (const Body& body : frame.add) add(body);
        std::vector<BodyMove> moves;
        moves.reserve(frame.move.size());
        for (const auto& [index, pose] : frame.move) moves.push_back({ids_.at(index), pose});
        if (frame.continuous && !within_) return world_.slide(moves);
        world_.move(moves);
        return {};
    }

    static IndexPair indices_of(const BodyPair& pair) {
        return {static_cast<Index>(pair.first_value), static_cast<Index>(pair.second_value)};
    }

    /// Those that hit now, and those that did on the way.
    PairList pairs(std::span<const BodyContact> on_the_way = {}) {
        // The sort by index below would hide it from the fuzzer if the world broke its promise of order.
        const std::span<const BodyPair> pairs = within_ ? world_.pairs_within(*within_) : world_.pairs();
        assert(std::ranges::is_sorted(pairs));
        PairList result;
        result.reserve(pairs.size());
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

    /// Adds the query's answer.
    void ask(const Query& query, SceneAnswer& answers) const {
        const std::size_t number = answers.found.size();
        const Shape shape = within_ ? prepared(kept_clear(query.shape, *within_)) : prepared(query.shape);
        if (query.motion) answers.casts.push_back(cast(number, shape, query));
        if (query.escape) answers.escapes.push_back(escape(number, shape, query));
        if (query.walk) answers.walks.push_back(walk(number, shape, query));
        answers.found.push_back(query.asks_what_it_hits() ? found(shape, query) : IndexList{});
    }

private:
    IndexList found(const Shape& shape, const Query& query) const {
        const auto ids = world_.query(shape, query.shape.pose, query.filter);
        assert(std::ranges::is_sorted(ids));
        IndexList result;
        for (const BodyId id : ids) result.push_back(index_of(id));
        std::ranges::sort(result);
        return result;
    }

    CastAnswer cast(std::size_t number, const Shape& shape, const Query& query) const {
        const std::optional<CastHit> met = world_.cast(shape, query.shape.pose, *query.motion, query.filter);
        return met ? CastAnswer{number, answer_of(met->contact), index_of(met->body)} : CastAnswer{number};
    }

    EscapeAnswer escape(std::size_t number, const Shape& shape, const Query& query) const {
        const std::optional<Escape> out = world_.escape(shape, query.shape.pose, query.filter);
        return out ? EscapeAnswer{number, true, out->depth, out->normal, out->free} : EscapeAnswer{number};
    }

    WalkAnswer walk(std::size_t number, const Shape& shape, const Query& query) const {
        std::vector<WalkContact> contacts;
        const Point at = world_.walk(shape, query.shape.pose, *query.walk, contacts, query.filter);
        std::vector<WalkAnswer::Met> met;
        met.reserve(contacts.size());
        for (const WalkContact& contact : contacts)
            met.push_back({index_of(contact.body), contact.point, contact.normal});
        return {number, at, std::move(met)};
    }

    Shape prepared(const Placed& shape) const {
        return detail::ShapeAccess::prepare(shape.geometry, tuning_);
    }

    Index index_of(BodyId body) const { return static_cast<Index>(world_.value(body)); }

    Tuning tuning_;
    std::optional<Clearance> within_;
    World world_;
    std::vector<BodyId> ids_;
};

bool slides_with_clearance(const SceneCase& scene) {
    return scene.within && std::ranges::any_of(scene.frames, &Frame::continuous);
}

/// For a world that has the first shapes. It reads those again only if the scene `slides_with_clearance`.
SceneAnswer play_scene(IndexedWorld& world, const SceneCase& scene, const Settings& settings,
                       const ContactWatcher& watch) {
    SceneAnswer result;
    result.pairs.push_back(world.pairs());
    for (std::size_t frame = 0; frame < scene.frames.size(); ++frame) {
        const std::span<const BodyContact> on_the_way = world.apply(scene.frames[frame]);
        for (const auto& [bodies, contact] : on_the_way) {
            if (watch) watch(frame, IndexedWorld::indices_of(bodies), contact);
        }
        result.pairs.push_back(world.pairs(on_the_way));
    }
    if (slides_with_clearance(scene)) {
        std::vector<PairList> sliding = pairs_within_while_sliding(scene, settings);
        for (std::size_t frame = 0; frame < scene.frames.size(); ++frame) {
            if (scene.frames[frame].continuous) result.pairs[frame + 1] = std::move(sliding[frame + 1]);
        }
    }
    for (const Query& query : scene.queries) world.ask(query, result);
    return result;
}

}  // namespace

SceneAnswer answer_scene(const SceneCase& scene, const Settings& settings, const ContactWatcher& watch) {
    IndexedWorld world(settings, scene.within);
    for (const Body& body : scene.shapes) world.add(body);
    return play_scene(world, scene, settings, watch);
}

SceneAnswer answer_and_free_scene(SceneCase&& scene, const Settings& settings) {
    if (slides_with_clearance(scene)) return answer_scene(scene, settings);
    IndexedWorld world(settings, scene.within);
    for (Body& body : std::vector(std::move(scene.shapes))) world.add(Body(std::move(body)));
    return play_scene(world, scene, settings, {});
}

}  // namespace graze

#include "fuzz/properties/world_invariants.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include <graze/recorder.hpp>

#include "core/formats/read/case_reader.hpp"
#include "core/src/shape/source.hpp"
#include "core/src/world/world_state.hpp"
#include "core/tools/answer/answer_scene.hpp"
#include "core/tools/answer/threads.hpp"
#include "core/tools/answer/vector_target.hpp"
#include "fuzz/properties/refusal.hpp"
#include "fuzz/properties/require.hpp"

namespace graze::fuzz {
namespace {

using Pairs = std::vector<BodyPair>;

/// In every how manyth frame a caller makes each call; 0 is never. After the last frame it makes all.
struct CallPattern {
    std::size_t step;
    std::size_t pairs;
    std::size_t query;
    bool asks_early;  ///< Also asks before a frame's moves.
    bool records;
};

constexpr std::array call_patterns{
    CallPattern{.step = 1, .pairs = 0, .query = 0, .asks_early = false, .records = true},
    CallPattern{.step = 5, .pairs = 1, .query = 2, .asks_early = false, .records = false},
    CallPattern{.step = 2, .pairs = 3, .query = 1, .asks_early = true, .records = false},
};

Pairs without(const Pairs& all, const Pairs& some) {
    Pairs rest;
    std::ranges::set_difference(all, some, std::back_inserter(rest));
    return rest;
}

/// A world, and what its caller knows of it.
class WorldChecker {
public:
    explicit WorldChecker(const Settings& settings) : settings_(settings), world_(new_world()) {}

    void play(const SceneCase& scene, const SceneAnswer& right, const CallPattern& pattern) {
        for (std::size_t number = 0; number <= scene.frames.size(); ++number) {
            apply(number == 0 ? Frame{.add = scene.shapes} : scene.frames[number - 1], pattern.asks_early);
            const auto is_due = [&](std::size_t period) {
                return number == scene.frames.size() || (period != 0 && number % period == 0);
            };
            const Pairs now = by_id(right.pairs[number]);
            if (is_due(pattern.query)) check_query(now, number);
            if (is_due(pattern.step)) check_step(now);
            if (is_due(pattern.pairs)) check_pairs(now);
            if (pattern.records) record(now);
        }
        check_bodies();
        if (!pattern.records) return;
        check_cache();
        check_recording();
    }

private:
    struct ModelBody {
        Shape shape;
        Pose pose;
        Filter filter;
    };

    World new_world() const {
        return detail::WorldState::make_world({settings_.strategy, loop_on_threads(settings_.threads)},
                                              settings_.tuning);
    }

    void apply(const Frame& frame, bool asks_early) {
        for (const Index index : frame.remove) {
            world_.remove(ids_[index]);
            present_.erase(ids_[index]);
        }
        for (const Body& body : frame.add) add(body);
        if (asks_early) {
            static_cast<void>(world_.pairs());
            static_cast<void>(world_.query(Point{}));
        }
        std::vector<BodyMove> slides;
        for (const auto& [index, pose] : frame.move) {
            frame.continuous ? slides.push_back({ids_[index], pose}) : world_.move(ids_[index], pose);
            present_.at(ids_[index]).pose = pose;
        }
        if (frame.continuous) world_.slide(slides);
    }

    void add(const Body& body) {
        ModelBody known{detail::ShapeAccess::prepare(body.shape.geometry, settings_.tuning), body.shape.pose,
                        body.filter};
        ids_.push_back(world_.add(known.shape, known.pose, known.filter));
        std::uint64_t& value = values_[ids_.back()];
        if (ids_.size() % 3 != 0) world_.set_value(ids_.back(), value = ~ids_.size());
        present_.emplace(ids_.back(), std::move(known));
    }

    Pairs by_id(const PairList& indexed) const {
        Pairs pairs;
        for (const auto [i, j] : indexed)
            pairs.push_back({std::min(ids_[i], ids_[j]), std::max(ids_[i], ids_[j])});
        std::ranges::sort(pairs);
        return pairs;
    }

    bool have_values(std::span<const BodyPair> pairs) const {
        return std::ranges::all_of(pairs, [&](const BodyPair& pair) {
            return pair.first_value == values_.at(pair.first) && pair.second_value == values_.at(pair.second);
        });
    }

    void check_pairs(const Pairs& now) {
        require(std::ranges::equal(world_.pairs(), now), "world-pairs",
                "The list of pairs is wrong or unsorted when other calls come between.");
    }

    void check_step(const Pairs& now) {
        const PairChanges changes = world_.step();
        require(std::ranges::equal(changes.began, without(now, last_step_)), "world-began",
                "The pairs that began are not those gained since the last step, in order.");
        require(std::ranges::equal(changes.ended, without(last_step_, now)), "world-ended",
                "The pairs that ended are not those lost since the last step, in order.");
        require(have_values(changes.began) && have_values(changes.ended), "world-values",
                "A pair that began or ended does not carry its bodies' last values.");
        last_step_ = now;
    }

    /// Apart from itself, a body's double finds just its partners.
    void check_query(const Pairs& now, std::size_t number) const {
        if (present_.empty()) return;
        const auto& [id, known] = *std::next(present_.begin(), 7 * number % present_.size());
        std::vector<BodyId> partners;
        for (const auto [first, second] : now) {
            if (first == id || second == id) partners.push_back(first == id ? second : first);
        }
        std::vector<BodyId> found = world_.query(known.shape, known.pose, known.filter);
        std::erase(found, id);
        require(found == partners, "world-query", "A query between frames does not find a body's partners.");
    }

    void check_bodies() {
        for (const auto& [id, known] : present_) {
            require(
                world_.contains(id) && world_.pose(id) == known.pose && world_.value(id) == values_.at(id),
                "world-body", "A body has lost its pose or its value.");
        }
        std::vector<BodyId> stale;
        std::ranges::copy_if(ids_, std::back_inserter(stale),
                             [&](BodyId id) { return !present_.contains(id); });
        const bool refused = stale.size() + present_.size() == ids_.size() &&
                             std::ranges::none_of(stale, [&](BodyId id) { return world_.contains(id); }) &&
                             (stale.empty() || refuses(stale[stale.size() / 2]));
        require(refused, "world-stale-id", "The id of a removed body is accepted, or was given out again.");
    }

    bool refuses(BodyId id) {
        return is_refused([&] { world_.move(id, {}); }) && is_refused([&] { world_.remove(id); }) &&
               is_refused([&] { world_.set_value(id, 1); }) && is_refused([&] { return world_.value(id); }) &&
               is_refused([&] { return world_.pose(id); });
    }

    void check_cache() const {
        World fresh = new_world();
        for (const auto& [id, known] : present_) fresh.add(known.shape, known.pose, known.filter);
        fresh.step();
        const auto held = detail::WorldState::of(world_).cached_pairs();
        const auto expected = detail::WorldState::of(fresh).cached_pairs();
        require(!held || !expected || held == expected, "world-cache",
                "The pair cache holds more or fewer pairs than that of a new world with these bodies.");
    }

    void record(const Pairs& now) {
        recorder_.record(world_);
        PairList& pairs = recorded_.emplace_back();
        for (const auto [first, second] : now) {
            const std::array indices{recorder_.index(first), recorder_.index(second)};
            pairs.push_back({std::ranges::min(indices), std::ranges::max(indices)});
        }
        std::ranges::sort(pairs);
    }

    /// Whether the scene ends with the world's bodies, number for number, as their shapes keep them.
    bool ends_as_the_world_does(const SceneCase& scene) const {
        std::vector<Body> bodies = scene.shapes;
        for (const Frame& frame : scene.frames) {
            bodies.insert(bodies.end(), frame.add.begin(), frame.add.end());
            for (const auto& [index, pose] : frame.move) bodies[index].shape.pose = pose;
        }
        return std::ranges::all_of(present_, [&](const auto& entry) {
            const auto& [id, known] = entry;
            const Geometry source = shape::source_of(detail::ShapeAccess::prepared(known.shape));
            return bodies.at(recorder_.index(id)) == Body{{source, known.pose}, known.filter};
        });
    }

    void check_recording() const {
        const Case read = io::parse_case(recorder_.json());
        const auto& scene = std::get<SceneCase>(read.problem);
        require(ends_as_the_world_does(scene) && answer_scene(scene, settings_).pairs == recorded_,
                "world-recording", "A recording does not read back with the world's bodies and pairs.");
    }

    const Settings& settings_;
    World world_;
    std::vector<BodyId> ids_;  ///< By index in the scene.
    std::map<BodyId, ModelBody> present_;
    std::map<BodyId, std::uint64_t> values_;  ///< Also of those removed.
    Pairs last_step_;
    Recorder recorder_;
    std::vector<PairList> recorded_;
};

}  // namespace

std::optional<Fault> check_world_invariants(const SceneCase& scene, const Settings& settings,
                                            const SceneAnswer& right) {
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    return fault_in([&] {
        for (const CallPattern& pattern : call_patterns) WorldChecker(settings).play(scene, right, pattern);
    });
}

}  // namespace graze::fuzz

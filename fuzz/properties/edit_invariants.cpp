#include "fuzz/properties/edit_invariants.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <thread>

#include "core/src/shape/prepare/prepare.hpp"
#include "core/src/world/world_state.hpp"
#include "fuzz/properties/refusal.hpp"
#include "fuzz/properties/require.hpp"

namespace graze::fuzz {
namespace {

/// Each frame builds a world anew.
constexpr std::size_t most_edited_bodies = 64;
constexpr std::size_t most_edited_frames = 4;

/// A world whose bodies have their indices in the scene as values, and what its caller knows of them.
class EditChecker {
public:
    EditChecker(const SceneCase& scene, const Settings& settings)
        : within_(scene.within),
          tuning_(settings.tuning),
          world_(detail::WorldState::make_world({settings.strategy}, tuning_)) {
        for (const Body& body : scene.shapes) add(body);
    }

    void play(const Frame& frame) {
        for (const Index index : frame.remove) {
            world_.remove(known_.at(index).id);
            known_.erase(index);
        }
        for (const Body& body : frame.add) add(body);
        if (frame.continuous) check_slide(frame.move);
        for (const auto& [index, pose] : frame.move)
            world_.move(known_.at(index).id, known_.at(index).pose = pose);
        if (!known_.empty()) edit_a_body();
        step_a_copy();
        check_state();
    }

    void check_after_refusals() {
        if (known_.empty()) return;
        check_refusals(world_, known_.begin()->second.id);
        check_state();
    }

    /// Two threads start together, so that one may find the other bringing the index up to date.
    void check_sharing() const {
        if (known_.empty()) return;
        const World shared = world_;
        const ModelBody& asked = known_.begin()->second;
        std::atomic<int> starting = 2;
        const auto ask = [&] {
            for (--starting; starting > 0;) std::this_thread::yield();
            return shared.query(asked.shape, asked.pose);
        };
        std::future<std::vector<BodyId>> other = std::async(std::launch::async, ask);
        const std::vector<BodyId> own = ask();
        require(other.get() == own && ask() == own, "world-sharing",
                "Threads that share a world find different bodies.");
    }

private:
    struct ModelBody {
        BodyId id;
        Shape shape;
        Pose pose;
        Filter filter;
    };

    /// In runs, so that neighbours are.
    static bool is_static(Index index) { return index % 5 >= 3; }

    void add(const Body& body) {
        const auto& [geometry, pose] = body.shape;
        const Shape shape = detail::ShapeAccess::prepare(geometry, tuning_);
        const BodyId id = is_static(added_) ? world_.add_static(shape, pose, body.filter)
                                            : world_.add(shape, pose, body.filter);
        world_.set_value(id, added_);
        known_.emplace(added_++, ModelBody{id, shape, pose, body.filter});
    }

    /// One takes the shape of another, which takes its filter.
    void edit_a_body() {
        ++edits_;
        ModelBody& one = std::next(known_.begin(), 3 * edits_ % known_.size())->second;
        ModelBody& other = std::next(known_.begin(), (edits_ - 1) % known_.size())->second;
        world_.set_shape(one.id, one.shape = other.shape);
        world_.set_filter(other.id, other.filter = one.filter);
    }

    /// The copy goes on in the world's place.
    void step_a_copy() {
        if (edits_ % 2 == 0) static_cast<void>(world_.query(Point{}));
        World copy = world_;
        const PairChanges own = world_.step();
        const PairChanges copied = copy.step();
        require(std::ranges::equal(own.began, copied.began) && std::ranges::equal(own.ended, copied.ended),
                "world-copy", "A copy of a world has other events.");
        if (edits_ % 4 >= 2) world_ = copy;
    }

    /// With no static body. Its ids go to `ids`, by index.
    World plain_world(std::map<Index, BodyId>& ids) const {
        World plain({Strategy::brute});
        for (const auto& [index, body] : known_)
            plain.set_value(ids[index] = plain.add(body.shape, body.pose, body.filter), index);
        return plain;
    }

    template <class Items, class PairOf = std::identity>
    static PairList indices_of(const Items& items, bool with_statics, PairOf pair_of = {}) {
        PairList pairs;
        for (const auto& item : items) {
            const BodyPair& pair = std::invoke(pair_of, item);
            IndexPair both{static_cast<Index>(pair.first_value), static_cast<Index>(pair.second_value)};
            std::ranges::sort(both);
            if (with_statics || !std::ranges::all_of(both, is_static)) pairs.push_back(both);
        }
        std::ranges::sort(pairs);
        return pairs;
    }

    void check_slide(const std::vector<Move>& moves) {
        std::map<Index, BodyId> ids;
        World plain = plain_world(ids);
        std::vector<BodyMove> own;
        std::vector<BodyMove> of_plain;
        for (const auto& [index, pose] : moves) {
            own.push_back({known_.at(index).id, pose});
            of_plain.push_back({ids.at(index), pose});
        }
        require(indices_of(world_.slide(own), true, &BodyContact::bodies) ==
                    indices_of(plain.slide(of_plain), false, &BodyContact::bodies),
                "world-edits", "With static or edited bodies, a slide has other pairs than in a new world.");
    }

    void check_state() {
        std::map<Index, BodyId> ids;
        World plain = plain_world(ids);
        const auto pairs_of = [&](World& world) {
            return within_ ? world.pairs_within(*within_) : world.pairs();
        };
        require(indices_of(pairs_of(world_), true) == indices_of(pairs_of(plain), false), "world-edits",
                "With static or edited bodies, the pairs are not those of a new world.");
        const auto is_known = [&](BodyId id) {
            const auto index = static_cast<Index>(world_.value(id));
            const ModelBody& body = known_.at(index);
            return body.id == id && world_.pose(id) == body.pose && world_.filter(id) == body.filter &&
                   world_.is_static(id) == is_static(index);
        };
        const std::vector<BodyId> bodies = world_.bodies();
        require(world_.size() == known_.size() && bodies.size() == known_.size() &&
                    std::ranges::all_of(bodies, is_known),
                "world-body", "A body is lost, or has lost its pose, its filter or its type.");
    }

    std::optional<Clearance> within_;
    Tuning tuning_;
    World world_;
    std::map<Index, ModelBody> known_;
    Index added_ = 0;
    std::size_t edits_ = 0;
};

}  // namespace

void check_edits(const SceneCase& scene, Settings settings) {
    const bool is_small = scene.shapes.size() <= most_edited_bodies;
    if (!is_small && settings.threads == 1) return;
    settings.tuning.fast_stage = true;
    EditChecker checker(scene, settings);
    if (settings.threads > 1) checker.check_sharing();
    if (!is_small) return;
    checker.play({});
    for (std::size_t i = 0; i < std::min(scene.frames.size(), most_edited_frames); ++i)
        checker.play(scene.frames[i]);
    // An exception takes as long as a small frame.
    if (scene.frames.size() == 1) checker.check_after_refusals();
}

}  // namespace graze::fuzz

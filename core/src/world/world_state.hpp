#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/src/world/candidates.hpp"
#include "core/src/world/hit_pairs.hpp"
#include "core/src/world/pair_tester.hpp"
#include "core/src/world/slider.hpp"

namespace graze::detail {

/// What a World holds. Its lists live on between frames, so that a warm frame need not allocate them.
///
/// Changes are only noted until pairs are asked for. If few bodies changed, only their pairs are found again:
/// they meet each other through the strategy, and the rest through the index. If over a tenth of the dynamic
/// ones did, all pairs are, and nothing that serves the first way is kept up.
class WorldState {
public:
    /// What the last update that had work to do was given by the broadphase, and how many of those hit.
    struct PairCounts {
        std::size_t candidates = 0;
        std::size_t hits = 0;
    };

    static World make_world(WorldOptions options, Tuning tuning, world::PairLimit pair_limit = {});
    static const WorldState& of(const World& world) { return *world.state_; }

    WorldState(WorldOptions options, Tuning tuning, world::PairLimit pair_limit = {});

    /// Other threads may be querying the original. Its cached answers are left behind.
    WorldState(const WorldState& other);
    WorldState& operator=(const WorldState&) = delete;

    /// Notes that the body came, changed or is about to go.
    void touch(BodyId body);

    BodyId add(const world::PosedShape& body, world::BodyType type);
    void set_shape(BodyId body, const Shape& shape);

    /// In any floating-point mode, true only of a valid pose, and of all but the most extreme. It takes half
    /// the time of `is_valid`.
    static bool is_plainly_valid(const Pose& pose) {
        const double turn = pose.turn.p * pose.turn.p + pose.turn.q * pose.turn.q;
        return turn > 0 &&
               turn + (pose.at.x * pose.at.x + pose.at.y * pose.at.y) < max_magnitude * max_magnitude / 2;
    }

    /// For a body that is there, and a valid pose.
    void move(BodyId body, const Pose& pose) {
        Pose& held = bodies.pose_in(world::slot_of(body));
        const bool is_news = lists_changes() && differ(pose, held);
        held = pose;
        if (is_news) touch(body);
    }

    void move(std::span<const BodyMove> moves);

    PairChanges step();
    std::span<const BodyPair> pairs();
    std::span<const BodyPair> pairs_within(Clearance clearance);
    std::span<const BodyContact> slide(std::span<const BodyMove> moves);

    /// Threads may call it at once.
    const world::BodyIndex& updated_index() const;

    Tuning tuning() const { return tuning_; }

    PairCounts yield() const { return yield_; }

    /// Nothing if a costly candidate may have been left out of the cache.
    std::optional<std::size_t> cached_pairs() const {
        return is_cache_whole_ ? std::optional(tester_.cache().size()) : std::nullopt;
    }

    world::Bodies bodies;

private:
    /// False once so many bodies have changed that `touch` has nothing to note.
    bool lists_changes() const { return !changed_.has_all() || !index_.is_all_outdated(); }

    /// By their bits, which tell subnormals apart even where they are flushed.
    static bool differ(const Pose& a, const Pose& b) {
        using Bits = std::array<std::uint64_t, 4>;
        return std::bit_cast<Bits>(a) != std::bit_cast<Bits>(b);
    }

    bool check(std::span<const BodyMove> moves);
    bool change_many(std::span<const BodyMove> moves) const;
    world::HitPairs& updated_pairs(world::HitPairs::PairOutput wanted);
    void update_changed(world::HitPairs::PairOutput wanted);
    std::span<world::IdPair> find_hits();

    WorldOptions options_;
    Tuning tuning_;
    world::PairLimit pair_limit_;
    broadphase::Workers workers_;
    mutable world::BodyIndex index_;  ///< A query is const, and may find it out of date.
    world::Scratch scratch_;
    world::PairSorter sorter_;
    world::SlotSet changed_ = world::SlotSet::all();
    world::Slider slider_;
    world::CandidateFinder candidates_;
    world::PairTester tester_;
    world::HitPairs hit_pairs_;
    std::vector<world::IdPair> found_;
    std::vector<BodyPair> began_, ended_, near_;  ///< What the caller was last given.
    PairCounts yield_;
    bool is_cache_whole_ = true;
    std::size_t updates_ = 0;
};

}  // namespace graze::detail

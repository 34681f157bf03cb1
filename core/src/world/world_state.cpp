#include "core/src/world/world_state.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <utility>

#include "core/src/base/validate.hpp"
#include "core/src/world/lists.hpp"

namespace graze::detail {

World WorldState::make_world(WorldOptions options, Tuning tuning, world::PairLimit pair_limit) {
    return World(std::make_unique<WorldState>(std::move(options), tuning, pair_limit));
}

WorldState::WorldState(WorldOptions options, Tuning tuning, world::PairLimit pair_limit)
    : options_(std::move(options)),
      tuning_(tuning),
      pair_limit_(pair_limit),
      workers_(options_.parallel),
      index_(bodies, tuning),
      sorter_(tuning, workers_, scratch_),
      slider_(bodies, options_, tuning, pair_limit, workers_),
      candidates_(bodies, index_, options_, tuning, workers_, scratch_),
      tester_(bodies, tuning, workers_),
      hit_pairs_(bodies, tuning, workers_, sorter_, scratch_) {}

WorldState::WorldState(const WorldState& other)
    : WorldState(other.options_, other.tuning_, other.pair_limit_) {
    bodies = other.bodies;
    index_.copy_trees(other.index_);
    changed_ = other.changed_;
    hit_pairs_.copy_pairs(other.hit_pairs_);
    updates_ = other.updates_;
}

void WorldState::touch(BodyId body) {
    index_.of(bodies.type(body)).touch(world::slot_of(body));
    changed_.insert(world::slot_of(body));
}

BodyId WorldState::add(const world::PosedShape& body, world::BodyType type) {
    const BodyId id = bodies.add(body, type);
    touch(id);
    return id;
}

void WorldState::set_shape(BodyId body, const Shape& shape) {
    touch(body);
    tester_.cache().forget(world::slot_of(body));
    bodies.set_shape(body, shape);
}

/// Throws InvalidInput for the first bad move. True only if all bodies are dynamic and their ids ascend, so
/// that none comes twice.
bool WorldState::check(std::span<const BodyMove> moves) {
    std::atomic<bool> are_valid = true;
    std::atomic<bool> are_orderly = true;
    world::in_light_batches(workers_, moves.size(), tuning_, [&](std::size_t begin, std::size_t end) {
        BodyId last = begin == 0 ? BodyId{} : moves[begin - 1].body;
        bool is_orderly = true;
        for (const auto& [body, pose] : moves.subspan(begin, end - begin)) {
            if (!bodies.contains(body) || !is_plainly_valid(pose)) return are_valid.store(false);
            if (body <= last ||
                bodies.type_at(bodies.position(world::slot_of(body))) != world::BodyType::dynamic_body)
                is_orderly = false;
            last = body;
        }
        if (!is_orderly) are_orderly = false;
    });
    for (std::size_t i = 0; !are_valid && i < moves.size(); ++i) {
        at_place("move", i, [&] {
            bodies.checked(moves[i].body);
            validate(moves[i].pose);
        });
    }
    return are_valid && are_orderly;
}

/// Whether over a third of the dynamic bodies get a new pose, by a sample. It decides only the cost.
bool WorldState::change_many(std::span<const BodyMove> moves) const {
    const std::uint64_t samples = tuning_.threshold(64, 2);
    const std::uint64_t third = bodies.solid(world::BodyType::dynamic_body).size() / 3;
    if (moves.size() < std::max(4 * samples, third)) return false;
    std::uint64_t news = 0;
    for (std::uint32_t i = 0; i < samples; ++i) {
        // Steps of the golden ratio fall in with no pattern of the caller's.
        const std::uint32_t share = i * 0x9E3779B9U;
        const BodyMove& move = moves[static_cast<std::size_t>(std::uint64_t{share} * moves.size() >> 32)];
        news += differ(move.pose, bodies.in(world::slot_of(move.body)).pose) ? 1 : 0;
    }
    return news * moves.size() > third * samples;
}

void WorldState::move(std::span<const BodyMove> moves) {
    if (!check(moves) || !change_many(moves)) {
        for (std::size_t i = 0; i < moves.size(); ++i) {
            if (i + 8 < moves.size()) bodies.in(world::slot_of(moves[i + 8].body)).prefetch();
            move(moves[i].body, moves[i].pose);
        }
        return;
    }
    changed_.insert_all();
    index_.of(world::BodyType::dynamic_body).touch_all();
    world::in_light_batches(workers_, moves.size(), tuning_, [&](std::size_t begin, std::size_t end) {
        for (const auto& [body, pose] : moves.subspan(begin, end - begin))
            bodies.pose_in(world::slot_of(body)) = pose;
    });
}

PairChanges WorldState::step() {
    world::BodyValues& values = bodies.values();
    updated_pairs(world::HitPairs::PairOutput::changes).end_frame([&](const world::IdPairChanges& changes) {
        values.attach(changes.began, began_);
        values.attach_to_ended(changes.ended, ended_);
    });
    values.end_frame();
    return {began_, ended_};
}

std::span<const BodyPair> WorldState::pairs() {
    return updated_pairs(world::HitPairs::PairOutput::list).listed();
}

std::span<const BodyPair> WorldState::pairs_within(Clearance clearance) {
    const auto test = [&](std::span<const BoxPair> some) {
        tester_.append(some, clearance, found_);
        pair_limit_.check(found_.size());
    };
    const std::size_t limit = pair_limit_.of_candidates(bodies.solid().size(), near_.size(), tuning_);
    found_.clear();
    if (const broadphase::Found listed = candidates_.within(clearance.distance, limit)) {
        test(*listed);
    } else {
        candidates_.in_crowd(world::SlotSet::all(), clearance.distance, std::cref(test));
    }
    sorter_.sort(found_, bodies.slot_count());
    bodies.values().attach(found_, near_);
    return near_;
}

world::HitPairs& WorldState::updated_pairs(world::HitPairs::PairOutput wanted) {
    if (changed_.empty()) return hit_pairs_;
    if (changed_.has_all()) {
        bodies.end_loading();
        hit_pairs_.replace_all([this] { return find_hits(); }, wanted);
    } else {
        update_changed(wanted);
    }
    ++updates_;
    // On its own, a body costs about ten times what it does in an update of all.
    changed_.clear(bodies.solid(world::BodyType::dynamic_body).size() / tuning_.threshold(10, 2));
    return hit_pairs_;
}

void WorldState::update_changed(world::HitPairs::PairOutput wanted) {
    // A world that is loaded and then lies mostly still may never need that much again.
    if (updates_ == 1) candidates_.free_scratch();
    const std::span<const world::IdPair> hits = find_hits();
    if (hits.data() != found_.data()) {
        world::resize(found_, hits.size());
        std::ranges::copy(hits, found_.begin());
    }
    hit_pairs_.replace(changed_.slots(), found_, wanted);
}

/// The hits of the changed bodies, which lie in the scratch or in `found_`. The cache holds misses too, so it
/// takes none in a crowded frame, or once earlier frames have filled it to the limit.
std::span<world::IdPair> WorldState::find_hits() {
    const std::size_t limit = pair_limit_.of_candidates(bodies.solid().size(), hit_pairs_.size(), tuning_);
    const bool is_all = changed_.has_all();
    const broadphase::Found listed = is_all ? candidates_.of_all(limit) : candidates_.of(changed_, limit);
    const bool caches = listed && (is_all || tester_.cache().size() <= limit);
    is_cache_whole_ = caches && (is_all || is_cache_whole_);

    const std::span<const BoxPair> cached = caches ? *listed : std::span<const BoxPair>();
    std::span<world::IdPair> hits = tester_.test(cached, changed_, scratch_);
    std::size_t count = cached.size();
    if (!caches) {
        const auto test = [&](std::span<const BoxPair> some) {
            count += some.size();
            tester_.append(some, std::nullopt, found_);
            pair_limit_.check(found_.size());
        };
        found_.clear();
        listed ? test(*listed) : candidates_.in_crowd(changed_, 0, std::cref(test));
        hits = found_;
    }
    yield_ = {count, hits.size()};
    return hits;
}

const world::BodyIndex& WorldState::updated_index() const {
    index_.update_for_query();
    return index_;
}

std::span<const BodyContact> WorldState::slide(std::span<const BodyMove> moves) {
    check(moves);
    // Also after a refusal, since the index has let go of the movers.
    const auto touch_movers = [&] {
        for (const BodyMove& move : moves) touch(move.body);
    };
    try {
        const std::span<const BodyContact> found = slider_.slide(moves, index_);
        touch_movers();
        return found;
    } catch (...) {
        touch_movers();
        throw;
    }
}

}  // namespace graze::detail

#include "core/src/world/pair_cache.hpp"

#include <bit>

namespace graze::world {
namespace {

std::size_t hash(IdPair pair) {
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
    return (slot_of(pair.first) * golden + slot_of(pair.second)) * golden >> 32;
}

}  // namespace

std::span<const PairCache::Entry> PairCache::update(const Bodies& bodies, const SlotSet& changed,
                                                    std::span<const IdPair> asked) {
    if (changed.has_all()) {
        store_.take_all(earlier_);
    } else {
        store_.take(changed.slots(), earlier_);
    }
    if (asked.empty()) return {};

    index_earlier();
    const std::span<Entry> entries = store_.extend(asked.size());
    in_batches(workers_, asked.size(), tuning_.threshold(64, 2), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            entries[i] = answer(bodies.in(slot_of(asked[i].first)), bodies.in(slot_of(asked[i].second)));
        }
    });
    return entries;
}

void PairCache::index_earlier() {
    table_.assign(std::bit_ceil(2 * earlier_.size() + 1), none);
    for (std::uint32_t i = 0; i < earlier_.size(); ++i) table_[probe(earlier_[i])] = i;
}

/// The pair's place in the table, or the free place that it would take.
std::size_t PairCache::probe(IdPair pair) const {
    const std::size_t mask = table_.size() - 1;
    std::size_t place = hash(pair) & mask;
    while (table_[place] != none && pair != earlier_[table_[place]]) place = (place + 1) & mask;
    return place;
}

PairCache::Entry PairCache::answer(const Body& a, const Body& b) const {
    const IdPair pair{a.id, b.id};
    const TwoPoses poses{a.pose, b.pose};
    const std::uint32_t known = table_[probe(pair)];
    if (known == none || !moved_together(earlier_[known].poses, poses)) return {pair, poses, hit(a, b)};
    exact::count(&exact::Counts::reused_answers);
    return {pair, poses, earlier_[known].hit};
}

}  // namespace graze::world

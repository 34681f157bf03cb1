#include "core/src/world/pair_log.hpp"

#include "core/src/world/lists.hpp"

namespace graze::world {
namespace {

void append(std::span<const IdPair> pairs, std::vector<IdPair>& list) {
    make_room(list, list.size() + pairs.size());
    list.insert(list.end(), pairs.begin(), pairs.end());
}

/// For sorted lists. Each pair of one cancels at most one of the other.
void strike_common(std::vector<IdPair>& a, std::vector<IdPair>& b) {
    auto next_a = a.begin();
    auto next_b = b.begin();
    auto kept_a = next_a;
    auto kept_b = next_b;
    while (next_a != a.end() && next_b != b.end()) {
        const int only_a = static_cast<int>(precedes(*next_a, *next_b));
        const int only_b = static_cast<int>(precedes(*next_b, *next_a));
        *kept_a = *next_a;
        *kept_b = *next_b;
        kept_a += only_a;
        kept_b += only_b;
        next_a += 1 - only_b;
        next_b += 1 - only_a;
    }
    a.erase(kept_a, next_a);
    b.erase(kept_b, next_b);
}

}  // namespace

void PairLog::gain(std::span<const IdPair> pairs) { append(pairs, gained_); }
void PairLog::lose(std::span<const IdPair> pairs) { append(pairs, lost_); }

void PairLog::clear() {
    gained_.clear();
    lost_.clear();
}

IdPairChanges PairLog::settle(PairSorter& sorter, Slot slot_count) {
    sorter.sort(gained_, slot_count);
    sorter.sort(lost_, slot_count);
    strike_common(gained_, lost_);
    return {gained_, lost_};
}

}  // namespace graze::world

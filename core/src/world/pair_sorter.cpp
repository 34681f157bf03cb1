#include "core/src/world/pair_sorter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/src/base/counts.hpp"
#include "core/src/broadphase/radix_sort.hpp"
#include "core/src/world/lists.hpp"

namespace graze::world {
namespace {

constexpr std::size_t most_bin_bits = 11;
constexpr std::size_t most_shares = 16;

/// The slot of the first body, without its lowest bits.
std::size_t key(const IdPair& pair, int shift) { return std::size_t{slot_of(pair.first)} >> shift; }

/// The two lists may be one.
void insertion_sort(std::span<const IdPair> pairs, std::span<IdPair> sorted) {
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const IdPair pair = pairs[i];
        std::size_t place = i;
        for (; place > 0 && precedes(pair, sorted[place - 1]); --place) sorted[place] = sorted[place - 1];
        sorted[place] = pair;
    }
}

/// How a bucket is cut up.
struct Bins {
    int shift;
    std::size_t mask;
    std::size_t crowded;  ///< A bin with more pairs is too much for an insertion sort.

    std::size_t of(const IdPair& pair) const { return key(pair, shift) & mask; }
};

/// It needs a cursor a bin. `binned` is its scratch, and may be `sorted` if the bucket is not.
void sort_bucket(std::span<const IdPair> bucket, std::span<IdPair> binned, std::span<IdPair> sorted,
                 Bins bins, std::span<std::uint32_t> cursors) {
    const auto bin_at = [bucket, bins](std::size_t i) { return bins.of(bucket[i]); };
    std::ranges::fill(cursors, 0);
    broadphase::read_then_write(bucket.size(), bin_at, [&](std::size_t, std::size_t bin) { ++cursors[bin]; });

    std::uint32_t total = 0;
    std::uint32_t fullest = 0;
    for (std::uint32_t& cursor : cursors) {
        fullest = std::max(fullest, cursor);
        total += std::exchange(cursor, total);
    }
    broadphase::read_then_write(
        bucket.size(), [&](std::size_t i) { return cursors[bin_at(i)]++; },
        [&](std::size_t i, std::uint32_t place) { binned[place] = bucket[i]; });

    if (fullest > bins.crowded) {
        std::uint32_t begin = 0;
        for (const std::uint32_t end : cursors)
            std::sort(binned.begin() + std::exchange(begin, end), binned.begin() + end);
    }
    insertion_sort(binned, sorted);
}

}  // namespace

void PairSorter::sort(std::span<IdPair> pairs, Slot slot_count) {
    if (std::ranges::is_sorted(pairs, precedes))
        return exact::count(&exact::Counts::pairs_handled, pairs.size());
    const std::span<IdPair> copy = scratch_.take<IdPair>(pairs.size());
    std::ranges::copy(pairs, copy.begin());
    sort(copy, pairs, slot_count);
}

void PairSorter::sort(std::span<IdPair> pairs, std::span<IdPair> sorted, Slot slot_count) {
    exact::count(&exact::Counts::pairs_handled, pairs.size());
    if (pairs.size() < tuning_.threshold(24, 3)) return insertion_sort(pairs, sorted);

    const std::size_t last_slot = slot_count - 1;
    const auto shift = static_cast<int>(std::bit_width(last_slot / (2 * pairs.size())));
    const std::size_t bin_count = (last_slot >> shift) + 1;
    const std::size_t crowded = tuning_.threshold(48, 2);
    const bool is_one_bucket = bin_count <= tuning_.threshold(1 << 15, 6);
    const std::span<std::uint32_t> cursors = scratch_.take_more<std::uint32_t>(is_one_bucket ? bin_count : 0);
    if (!cursors.empty())
        return sort_bucket(pairs, sorted, sorted, {shift, ~std::size_t{0}, crowded}, cursors);

    const auto bin_bits = static_cast<int>(
        std::min<std::size_t>(tuning_.threshold(most_bin_bits, 2), std::bit_width(bin_count - 1)));
    const Bins bins{shift, (std::size_t{1} << bin_bits) - 1, crowded};
    const std::size_t buckets = (last_slot >> (shift + bin_bits)) + 1;
    const std::span<const std::size_t> ends = distribute(pairs, sorted, buckets, shift + bin_bits);
    workers_.for_items(pairs.size(), tuning_).run(buckets, [&](std::size_t number) {
        const std::size_t begin = number == 0 ? 0 : ends[number - 1];
        const std::span<IdPair> bucket = sorted.subspan(begin, ends[number] - begin);
        std::array<std::uint32_t, std::size_t{1} << most_bin_bits> own_cursors;
        sort_bucket(bucket, pairs.subspan(begin, bucket.size()), bucket, bins,
                    std::span(own_cursors).first(bins.mask + 1));
    });
}

/// Returns where each bucket ends.
std::span<const std::size_t> PairSorter::distribute(std::span<const IdPair> pairs, std::span<IdPair> bucketed,
                                                    std::size_t buckets, int shift) {
    const std::size_t share = std::max(tuning_.threshold(8192, 2), pairs.size() / most_shares + 1);
    const std::size_t shares = (pairs.size() + share - 1) / share;
    const std::size_t pitch = buckets + 8;  // Keeps two threads' cursors off one cache line.
    const auto for_each_share = [&](const auto& visit) {
        in_batches(workers_.for_items(pairs.size(), tuning_), pairs.size(), share,
                   [&](std::size_t begin, std::size_t end) {
                       visit(pairs.subspan(begin, end - begin), &cursors_[begin / share * pitch]);
                   });
    };

    cursors_.reserve(most_shares * pitch);
    cursors_.assign(shares * pitch, 0);
    for_each_share([shift](std::span<const IdPair> some, std::size_t* counts) {
        broadphase::read_then_write(
            some.size(), [&](std::size_t i) { return key(some[i], shift); },
            [&](std::size_t, std::size_t bucket) { ++counts[bucket]; });
    });

    std::size_t total = 0;
    for (std::size_t bucket = 0; bucket < buckets; ++bucket) {
        for (std::size_t i = 0; i < shares; ++i) total += std::exchange(cursors_[i * pitch + bucket], total);
    }
    for_each_share([shift, bucketed](std::span<const IdPair> some, std::size_t* cursors) {
        broadphase::read_then_write(
            some.size(), [&](std::size_t i) { return cursors[key(some[i], shift)]++; },
            [&](std::size_t i, std::size_t place) { bucketed[place] = some[i]; });
    });
    return std::span(cursors_).subspan((shares - 1) * pitch, buckets);
}

}  // namespace graze::world

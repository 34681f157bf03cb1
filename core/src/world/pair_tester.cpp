#include "core/src/world/pair_tester.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <limits>

#include "core/src/broadphase/radix_sort.hpp"
#include "core/src/world/batch_kernels.hpp"

namespace graze::world {
namespace {

using filter::FilterResults;

constexpr std::size_t largest_batch = 512;

// No two kinds have this number, since the later kind comes first.
constexpr std::uint32_t costly_group = BatchKernels::group_of(0, 1);

}  // namespace

struct PairTester::Question {
    std::optional<Clearance> clearance;  ///< Without one it asks for hits.
    /// Two bodies with this many pieces are set aside for the cache.
    std::uint64_t costly_pieces = std::numeric_limits<std::uint64_t>::max();

    bool finds_nothing() const { return clearance && clearance->strict && clearance->distance == 0; }
};

/// Room for one pair a candidate, which threads fill with hits from the front and costly pairs from the back.
class PairTester::Sink {
public:
    explicit Sink(std::span<IdPair> room) : room_(room) {}

    void add_hits(std::span<const IdPair> pairs) {
        std::ranges::copy(pairs, room_.subspan(hits_.fetch_add(pairs.size())).begin());
    }

    void add_costly(std::span<const IdPair> pairs) {
        std::ranges::copy(pairs, room_.last(costly_.fetch_add(pairs.size()) + pairs.size()).begin());
    }

    std::size_t hit_count() const { return hits_; }
    std::span<const IdPair> costly() const { return room_.last(costly_); }

private:
    std::span<IdPair> room_;
    std::atomic<std::size_t> hits_ = 0;
    std::atomic<std::size_t> costly_ = 0;
};

/// Each step is a loop of its own with no branch on a pair, so that the processor overlaps many pairs.
class PairTester::Batch {
public:
    Batch(const Bodies& bodies, const Question& question, Tuning tuning)
        : bodies_(bodies.all().data()),
          question_(question),
          uses_discs_(tuning.fast_stage && !question.finds_nothing()) {}

    /// Takes the candidates in this range. Returns how many were tested singly.
    std::size_t test(std::span<const BoxPair> candidates, broadphase::Range range, Sink& sink) {
        for (std::size_t i = range.begin; i < range.end; i += FilterResults::most) {
            const std::size_t count = std::min(FilterResults::most, range.end - i);
            sift(candidates.subspan(i, count), candidates.subspan(i + count));
        }
        test_left();
        sink.add_hits(take_found());
        for (const Positions pair : members(costly_group)) add(pair);
        sink.add_costly(take_found());
        return single_tests_;
    }

private:
    template <class Visit>
    static void for_each_bit(std::uint64_t bits, const Visit& visit) {
        for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
    }

    /// Settles what the discs and the filters can, and leaves the rest.
    void sift(std::span<const BoxPair> pairs, std::span<const BoxPair> next) {
        const std::size_t count = pairs.size();
        const double distance = question_.clearance ? question_.clearance->distance : 0;
        const FilterResults results =
            uses_discs_ ? kernels_.test_discs(bodies_, pairs, distance, next) : FilterResults::none_of(count);
        const auto for_each_allowed = [&](std::uint64_t bits, const auto& visit) {
            for_each_bit(bits, [&](int i) {
                const auto [a, b] = pairs[i];
                if (may_pair(bodies_[a].filter, bodies_[b].filter)) visit(Positions{a, b});
            });
        };
        const std::size_t before = found_count_;
        for_each_allowed(results.hits, [&](Positions pair) { add(pair); });
        for_each_allowed(results.unsure, [&](Positions pair) { leave(pair); });
        exact::count(&exact::Counts::pair_tests,
                     found_count_ - before + count - std::popcount(results.hits | results.unsure));
    }

    void leave(Positions pair) {
        const detail::PreparedShape& a = bodies_[pair.first].prepared();
        const detail::PreparedShape& b = bodies_[pair.second].prepared();
        const auto kind_a = static_cast<std::uint32_t>(a.form.kind());
        const auto kind_b = static_cast<std::uint32_t>(b.form.kind());
        const std::uint32_t swaps = 0 - static_cast<std::uint32_t>(kind_a < kind_b);
        const std::uint32_t swap = (pair.first ^ pair.second) & swaps;
        const std::uint32_t change = (kind_a ^ kind_b) & swaps;
        const bool is_costly = std::uint64_t{a.pieces} + b.pieces >= question_.costly_pieces;
        groups_[left_count_] =
            is_costly ? costly_group : BatchKernels::group_of(kind_a ^ change, kind_b ^ change);
        left_[left_count_++] = {pair.first ^ swap, pair.second ^ swap};
    }

    void test_left() {
        std::array<std::uint32_t, largest_batch> ranks;
        broadphase::counting_sort<Positions>(
            std::span(left_).first(left_count_), [&](std::size_t i) { return groups_[i]; }, starts_,
            ranks.data(), grouped_.data());
        for (std::uint32_t group = 0; group < BatchKernels::groups; ++group) {
            const std::span<const Positions> pairs = members(group);
            if (pairs.empty() || group == costly_group) continue;
            const BatchKernels::Test kernel = question_.clearance ? nullptr : kernels_.tests[group];
            for (std::size_t i = 0; i < pairs.size(); i += FilterResults::most)
                test_chunk(pairs.subspan(i, std::min(FilterResults::most, pairs.size() - i)), kernel);
        }
    }

    void test_chunk(std::span<const Positions> pairs, BatchKernels::Test kernel) {
        FilterResults results =
            kernel != nullptr ? kernel(bodies_, pairs) : FilterResults::none_of(pairs.size());
        exact::count(&exact::Counts::pair_tests, pairs.size() - std::popcount(results.unsure));
        for_each_bit(results.unsure, [&](int i) {
            const Body& a = bodies_[pairs[i].first];
            const Body& b = bodies_[pairs[i].second];
            results.hits |=
                std::uint64_t{question_.clearance ? within(a, b, *question_.clearance) : hit(a, b)} << i;
            ++single_tests_;
        });
        for_each_bit(results.hits, [&](int i) { add(pairs[i]); });
    }

    std::span<const Positions> members(std::uint32_t group) const {
        return std::span(grouped_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
    }

    void add(Positions pair) {
        found_[found_count_++] = pair_of(bodies_[pair.first].id, bodies_[pair.second].id);
    }
    std::span<const IdPair> take_found() { return std::span(found_).first(std::exchange(found_count_, 0)); }

    const Body* bodies_;
    const Question& question_;
    const BatchKernels& kernels_ = batch_kernels();
    bool uses_discs_;

    std::array<Positions, largest_batch> left_;  ///< The body of the later kind is first.
    std::array<std::uint32_t, largest_batch> groups_;
    std::size_t left_count_ = 0;
    std::array<Positions, largest_batch> grouped_;
    std::array<std::uint32_t, BatchKernels::groups + 1> starts_;

    std::array<IdPair, largest_batch> found_;
    std::size_t found_count_ = 0;
    std::size_t single_tests_ = 0;
};

std::span<IdPair> PairTester::test(std::span<const BoxPair> candidates, const SlotSet& changed,
                                   Scratch& scratch) {
    const std::span<IdPair> room = scratch.take<IdPair>(candidates.size());
    Sink sink(room);
    test_all(candidates, {.costly_pieces = cache_.costly_pieces()}, sink);
    std::size_t count = sink.hit_count();
    for (const PairCache::Entry& answer : cache_.update(bodies_, changed, sink.costly())) {
        if (answer.hit) room[count++] = answer;
    }
    scratch.give_back<IdPair>(room.size() - count);
    return room.first(count);
}

void PairTester::append(std::span<const BoxPair> candidates, std::optional<Clearance> clearance,
                        std::vector<IdPair>& found) {
    const std::size_t before = found.size();
    const std::size_t size = before + candidates.size();
    if (size > found.capacity()) make_room(found, size + before);
    found.resize(size);
    Sink sink({found.data() + before, candidates.size()});
    test_all(candidates, {.clearance = clearance}, sink);
    found.resize(before + sink.hit_count());
}

void PairTester::test_all(std::span<const BoxPair> candidates, const Question& question, Sink& sink) {
    if (candidates.empty()) return;
    // In light items, a pair is worth about 2. A single test is worth 16 or more, and so is a pair in a world
    // too large for the cache.
    const bool are_dear = were_tests_dear_ || bodies_.all().size() > tuning_.threshold(32768, 16);
    const std::size_t items = candidates.size() * (are_dear ? 16 : 2);
    std::atomic<std::size_t> single_tests = 0;
    in_batches(workers_.for_items(items, tuning_), candidates.size(), tuning_.threshold(largest_batch, 11),
               [&](std::size_t begin, std::size_t end) {
                   single_tests += Batch(bodies_, question, tuning_).test(candidates, {begin, end}, sink);
               });
    were_tests_dear_ = single_tests > candidates.size() / 8;
}

}  // namespace graze::world

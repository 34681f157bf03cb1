// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include <bit>
#include <numeric>

#include "core/src/base/compiler.hpp"
#include "core/src/base/counts.hpp"
#include "core/src/broadphase/bvh/box_index.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/broadphase/bvh/box_index_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/src/broadphase/pair_sink-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {
namespace {

using Tree = BoxIndex::Tree;
using Visitor = std::function<void(std::uint32_t)>;
using Visits = BoxIndex::BatchScratch::Visits;
constexpr std::size_t width = BoxNode::width;

/// A bit for each of the node's boxes that overlaps this one.
HWY_INLINE std::uint32_t overlaps(const BoxNode& node, const Box& box) {
    exact::count(&exact::Counts::boxes, width);
    const hn::CappedTag<double, 8> tag;
    std::uint32_t bits = 0;
    GRAZE_UNROLL(4)
    for (std::size_t i = 0; i < width; i += hn::Lanes(tag)) {
        const auto in_x = hn::And(hn::Le(hn::Load(tag, &node.min_x[i]), hn::Set(tag, box.max.x)),
                                  hn::Ge(hn::Load(tag, &node.max_x[i]), hn::Set(tag, box.min.x)));
        const auto in_y = hn::And(hn::Le(hn::Load(tag, &node.min_y[i]), hn::Set(tag, box.max.y)),
                                  hn::Ge(hn::Load(tag, &node.max_y[i]), hn::Set(tag, box.min.y)));
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(tag, hn::And(in_x, in_y), bytes.data());
        bits |= std::uint32_t{bytes[0]} << i;
    }
    return bits;
}

void find_below(const Tree& tree, std::size_t level, std::size_t node, const Box& asked,
                const Visitor& visit) {
    const std::uint32_t children = overlaps(tree.rows[level][node], asked);
    // The leaves of a large tree are not in the cache, so all that will be needed are sent for at once.
    for (std::uint32_t bits = level == 1 ? children : 0; bits != 0; bits &= bits - 1)
        tree.prefetch_leaf(node * width + std::countr_zero(bits));
    for (std::uint32_t bits = children; bits != 0; bits &= bits - 1) {
        const std::size_t child = node * width + std::countr_zero(bits);
        if (level == 0) {
            visit(tree.positions[child]);
        } else {
            find_below(tree, level - 1, child, asked, visit);
        }
    }
}

/// Takes a batch down the tree a level at a time. No branch depends on a box, so the loads of many overlap.
class Descent {
public:
    Descent(const Tree& tree, std::span<const Box> asked, BoxIndex::BatchScratch& search,
            ReusedList<BoxPair>& found, std::size_t limit)
        : tree_(tree), asked_(asked), visits_(search.levels.data()), found_(found), limit_(limit) {}

    void run() {
        Visits& top = visits_[tree_.levels];
        for (std::size_t begin = 0; begin < asked_.size(); begin += slice) {
            const std::size_t count = std::min(slice, asked_.size() - begin);
            const std::span<std::uint32_t> asked = top.asked.reset(count);
            std::iota(asked.begin(), asked.end(), static_cast<std::uint32_t>(begin));
            std::ranges::fill(top.reached.reset(count), 0);
            go_on_from(tree_.levels);
        }
    }

private:
    /// Going depth first by slices bounds the memory, however many boxes are found.
    static constexpr std::size_t slice = 128;

    void go_on_from(std::size_t level) {
        const std::span<const std::uint32_t> asked = visits_[level].asked.items();
        const std::span<const std::uint32_t> reached = visits_[level].reached.items();
        if (level == 0) return report(asked, reached);
        for (std::size_t begin = 0; begin < asked.size() && found_.size() <= limit_; begin += slice) {
            const std::size_t count = std::min(slice, asked.size() - begin);
            open(tree_.rows[level - 1], asked.subspan(begin, count), &reached[begin], visits_[level - 1]);
            go_on_from(level - 1);
        }
    }

    void open(const BoxNode* row, std::span<const std::uint32_t> asked, const std::uint32_t* nodes,
              Visits& next) {
        const IdTag tag;
        std::uint32_t* const next_asked = next.asked.reset(slice * width).data();
        std::uint32_t* const next_reached = next.reached.reset(slice * width).data();
        // All nodes are read before the stores, whose places depend on them; see `read_then_write`.
        std::array<std::uint32_t, slice> masks;
        for (std::size_t i = 0; i < asked.size(); ++i) masks[i] = overlaps(row[nodes[i]], asked_[asked[i]]);
        std::size_t count = 0;
        for (std::size_t i = 0; i < asked.size(); ++i) {
            for (std::uint32_t lane = 0; lane < width; lane += hn::Lanes(tag)) {
                const Packing<IdTag> chosen(masks[i] >> lane);
                const Ids children = lane_numbers(tag, nodes[i] * width + lane);
                hn::StoreU(hn::Set(tag, asked[i]), tag, next_asked + count);
                hn::StoreU(chosen(children), tag, next_reached + count);
                count += chosen.count();
            }
        }
        next.asked.keep_until(next_asked + count);
        next.reached.keep_until(next_reached + count);
    }

    void report(std::span<const std::uint32_t> asked, std::span<const std::uint32_t> places) {
        BoxPair* out = found_.room_for(asked.size());
        for (std::size_t i = 0; i < asked.size(); ++i) *out++ = {asked[i], tree_.positions[places[i]]};
        found_.keep_until(out);
    }

    const Tree& tree_;
    std::span<const Box> asked_;
    Visits* visits_;  ///< Entry k lists which asked box overlaps which box of level k.
    ReusedList<BoxPair>& found_;
    std::size_t limit_;
};

/// Walks the tree against itself, for the pairs whose earlier box is in a given range of leaves.
class Join {
public:
    Join(const Tree& tree, Range leaves, FoundPairs& found) : tree_(tree), leaves_(leaves), found_(found) {}

    void run() {
        constexpr double endless = std::numeric_limits<double>::infinity();
        join(tree_.levels - 1, 0, 0, {{-endless, -endless}, {endless, endless}});
        sink_.drain(cursor_, found_);
    }

private:
    /// Node `a` is not after node `b`.
    void join(std::size_t level, std::size_t a, std::size_t b, const Box& around_b) {
        const std::size_t leaves_a_node = std::size_t{1} << (std::countr_zero(width) * level);
        if ((a + 1) * leaves_a_node <= leaves_.begin || a * leaves_a_node >= leaves_.end) return;
        if (level == 0) return join_leaves(a, b, around_b);
        if (found_.overflows()) return;

        const BoxNode* const row = tree_.rows[level];
        for (std::uint32_t near = overlaps(row[a], around_b); near != 0; near &= near - 1) {
            const int i = std::countr_zero(near);
            const std::uint32_t wanted = a == b ? ~0U << i : ~0U;
            for (std::uint32_t bits = overlaps(row[b], row[a].box(i)) & wanted; bits != 0; bits &= bits - 1) {
                const int j = std::countr_zero(bits);
                join(level - 1, a * width + i, b * width + j, row[b].box(j));
            }
        }
    }

    void join_leaves(std::size_t a, std::size_t b, const Box& around_b) {
        const IdTag tag;
        const BoxNode* const row = tree_.rows[0];
        const std::uint32_t always = a == b ? 0 : ~0U;
        PairSink::Cursor cursor = cursor_;
        for (std::uint32_t near = overlaps(row[a], around_b); near != 0; near &= near - 1) {
            const int i = std::countr_zero(near);
            const std::uint32_t bits = overlaps(row[b], row[a].box(i)) & (always | ~1U << i);
            for (std::size_t lane = 0; lane < width; lane += hn::Lanes(tag)) {
                sink_.add(cursor, Packing<IdTag>(bits >> lane), hn::Set(tag, tree_.positions[a * width + i]),
                          hn::LoadU(tag, tree_.positions + b * width + lane));
            }
            if (cursor >= PairSink::full) sink_.drain(std::exchange(cursor, 0), found_);
        }
        cursor_ = cursor;
    }

    PairSink sink_;
    const Tree& tree_;
    Range leaves_;
    FoundPairs& found_;
    PairSink::Cursor cursor_ = 0;
};

}  // namespace

void find_one(const Tree& tree, const Box& asked, const Visitor& visit) {
    find_below(tree, tree.levels - 1, 0, asked, visit);
}

void find_many(const Tree& tree, std::span<const Box> asked, BoxIndex::BatchScratch& search,
               ReusedList<BoxPair>& found, std::size_t limit) {
    Descent(tree, asked, search, found, limit).run();
}

void find_within(const Tree& tree, Range leaves, FoundPairs& found) { Join(tree, leaves, found).run(); }

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(find_one);
HWY_EXPORT(find_many);
HWY_EXPORT(find_within);

void BoxIndex::Tree::find(const Box& asked, const std::function<void(std::uint32_t)>& visit) const {
    if (levels > 0) HWY_DYNAMIC_DISPATCH(find_one)(*this, asked, visit);
}

void BoxIndex::find(std::span<const Box> asked, BatchScratch& search, ReusedList<BoxPair>& found,
                    std::size_t limit) const {
    if (levels_ > 0) HWY_DYNAMIC_DISPATCH(find_many)(tree(), asked, search, found, limit);
}

void BoxIndex::find_pairs(std::size_t share, std::size_t shares, FoundPairs& found) const {
    if (levels_ > 0)
        HWY_DYNAMIC_DISPATCH(find_within)(tree(), share_of(row_starts_[1], share, shares), found);
}

}  // namespace graze::broadphase
#endif

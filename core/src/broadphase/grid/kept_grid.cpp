// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/broadphase/grid/kept_grid.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/src/base/compiler.hpp"
#include "core/src/base/counts.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/broadphase/grid/kept_grid.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/src/broadphase/grid/matches-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {
namespace {

constexpr std::size_t width = KeptGrid::width;

/// Lists the buckets for a few boxes, then scans them, and then asks the doubles. Few branches depend on a
/// box, so the loads of many overlap.
class LookUp {
public:
    LookUp(const KeptGrid::Table& table, std::span<const Box> asked, std::uint32_t first,
           std::span<const Box> boxes, FoundPairs& found)
        : table_(table), asked_(asked), first_(first), boxes_(boxes.data()), found_(found) {}

    bool run() {
        std::array<CellBox, width> steps;
        for (std::size_t begin = 0; begin < asked_.size() && !found_.overflows(); begin += width) {
            const std::size_t count = std::min(width, asked_.size() - begin);
            for (std::size_t row = 0; row < count; ++row) {
                steps[row] = table_.plan.quantize(asked_[begin + row]);
                if (!steps[row].fits()) return false;
                rows_.set(row, steps[row]);
            }
            Visit* end = visits_.data();
            for (std::uint32_t row = 0; row < count; ++row) end = list_visits(row, steps[row], end);
            scan({visits_.data(), end}, static_cast<std::uint32_t>(begin));
        }
        confirm(scanned_count_);
        return true;
    }

private:
    struct Visit {
        std::uint32_t row;
        std::uint32_t node;
    };

    HWY_INLINE Visit* list_visits(std::uint32_t row, const CellBox& box, Visit* out) {
        const CellSteps x{box.x.min - table_.widest, box.x.max};
        const CellSteps y{box.y.min - table_.tallest, box.y.max};
        const std::uint32_t more_columns = x.more_cells();
        const std::uint32_t more_rows = y.more_cells();
        const GridPlan plan = table_.plan;
        const std::uint32_t corner = plan.cell(x.first_cell(), y.first_cell());
        // Whether it covers one cell or two cannot be predicted, so cells go two by two each way.
        for (std::uint32_t up = 0; up <= more_rows; up += 2) {
            for (std::uint32_t across = 0; across <= more_columns; across += 2) {
                const std::uint32_t cell = corner + plan.cell(across, up);
                const int goes_right = static_cast<int>(across < more_columns);
                const int goes_up = static_cast<int>(up < more_rows);
                out[0] = {row, plan.bucket(cell)};
                out[1] = {row, plan.bucket(cell + 1)};
                out += 1 + goes_right;
                out[0] = {row, plan.bucket(cell + plan.stride)};
                out[1] = {row, plan.bucket(cell + plan.stride + 1)};
                out += goes_up << goes_right;
            }
        }
        return out;
    }

    HWY_INLINE std::uint32_t overlaps(std::size_t row, const KeptGrid::Node& node) const {
        exact::count(&exact::Counts::boxes, width);
        const hn::CappedTag<std::uint16_t, width> tag;
        const hn::RebindToSigned<decltype(tag)> with_sign;
        const BoxSides sides{node.min_x.data(), node.min_y.data(), node.max_x.data(), node.max_y.data()};
        std::uint32_t apart = 0;
        for (std::size_t i = 0; i < width; i += hn::Lanes(tag)) {
            const auto gap = gaps(tag, hn::Set(tag, rows_.min_x[row]), hn::Set(tag, rows_.min_y[row]),
                                  hn::Set(tag, rows_.max_x[row]), hn::Set(tag, rows_.max_y[row]), sides, i);
            std::array<std::uint8_t, 8> bytes{};
            hn::StoreMaskBits(with_sign, hn::Lt(gap, hn::Zero(with_sign)), bytes.data());
            apart |= (std::uint32_t{bytes[0]} | std::uint32_t{bytes[1]} << 8) << i;
        }
        return ~apart;
    }

    HWY_INLINE void scan(std::span<const Visit> visits, std::uint32_t first_row) {
        const KeptGrid::Node* const nodes = table_.nodes.data();
        const KeptGrid::Link* const links = table_.links.data();
        std::size_t count = scanned_count_;
        for (auto [row, node] : visits) {
            do {
                matches_.masks()[count] =
                    static_cast<std::uint16_t>(overlaps(row, nodes[node]) & links[node].taken);
                scanned_[count] = {first_row + row, node};
                if (HWY_UNLIKELY(++count == scanned_.size())) confirm(std::exchange(count, 0));
                node = links[node].next;
            } while (HWY_UNLIKELY(node != 0));
        }
        scanned_count_ = count;
    }

    HWY_NOINLINE void confirm(std::size_t count) {
        const Box* const asked = asked_.data();
        const Box* const boxes = boxes_;
        const std::uint32_t first = first_;
        const auto* const positions = table_.positions.data();
        const std::size_t earlier = found_.size();
        matches_.drain(count, found_, [&](std::size_t mask, std::size_t bit, BoxPair& pair) HWY_ATTR {
            const std::uint32_t position = positions[scanned_[mask].node][bit];
            prefetch(&boxes[position].min.x);
            prefetch(&boxes[position].max.y);
            pair = {first + scanned_[mask].row, position};
            return true;
        });
        const std::span<BoxPair> likely = found_.items().subspan(earlier);
        found_.keep_until(std::remove_if(likely.data(), likely.data() + likely.size(), [=](BoxPair pair) {
            // With branches, unlike `exact::overlap`: nearly all pass, and no later load need wait for these.
            const Box& a = asked[pair.first - first];
            const Box& b = boxes[pair.second];
            return a.min.x > b.max.x || b.min.x > a.max.x || a.min.y > b.max.y || b.min.y > a.max.y;
        }));
    }

    /// A box in the grid is at most two cells long.
    static constexpr std::size_t most_cells = max_cell_span + 2;

    KeptGrid::Node rows_;  ///< The boxes that are being looked up.
    std::array<Visit, width * most_cells * most_cells + 2> visits_;
    Matches matches_;
    std::array<Visit, Matches::capacity> scanned_;  ///< What each mask is of.
    std::size_t scanned_count_ = 0;
    const KeptGrid::Table& table_;
    std::span<const Box> asked_;
    std::uint32_t first_;
    const Box* boxes_;
    FoundPairs& found_;
};

}  // namespace

bool look_up(const KeptGrid::Table& table, std::span<const Box> asked, std::uint32_t first,
             std::span<const Box> boxes, FoundPairs& found) {
    return LookUp(table, asked, first, boxes, found).run();
}

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(look_up);

bool KeptGrid::build(std::span<const Box> boxes, Tuning tuning) {
    table_.plan = plan_fine_grid(boxes, tuning);
    table_.widest = table_.tallest = 0;
    const std::size_t buckets = table_.plan.bucket_count;
    table_.nodes.resize(buckets + buckets / 2);
    table_.positions.resize(table_.nodes.size());
    table_.links.reserve(table_.nodes.size());
    table_.links.assign(buckets, {});
    places_.resize(boxes.size());
    return insert(boxes, {});
}

/// Sending for the buckets of a few boxes first lets their cache misses overlap.
bool KeptGrid::insert(std::span<const Box> boxes, std::span<const std::uint32_t> positions) {
    const GridPlan plan = table_.plan;
    std::array<CellBox, width> steps{};
    std::array<std::uint32_t, width> buckets{};
    for (std::size_t begin = 0; begin < boxes.size(); begin += width) {
        const std::size_t count = std::min(width, boxes.size() - begin);
        for (std::size_t i = 0; i < count; ++i) {
            steps[i] = plan.quantize(boxes[begin + i]);
            buckets[i] = plan.bucket(plan.cell(steps[i].x.first_cell(), steps[i].y.first_cell()));
            prefetch(&table_.links[buckets[i]]);
            prefetch(&table_.nodes[buckets[i]].min_x);
            prefetch(&table_.nodes[buckets[i]].max_x);
            prefetch(&table_.positions[buckets[i]]);
        }
        for (std::size_t i = 0; i < count; ++i) {
            const auto position =
                positions.empty() ? static_cast<std::uint32_t>(begin + i) : positions[begin + i];
            if (!steps[i].fits() || !insert(steps[i], buckets[i], position)) return false;
        }
    }
    return true;
}

inline bool KeptGrid::insert(const CellBox& box, std::uint32_t bucket, std::uint32_t position) {
    constexpr std::size_t longest_chain = 6;
    table_.widest = std::max(table_.widest, box.x.max - box.x.min);
    table_.tallest = std::max(table_.tallest, box.y.max - box.y.min);
    if (std::max(table_.widest, table_.tallest) > 2 << step_bits) return false;

    std::vector<Link>& links = table_.links;
    std::uint32_t node = bucket;
    for (std::size_t length = 1; links[node].taken == (1U << width) - 1; ++length, node = links[node].next) {
        if (links[node].next != 0) continue;
        if (length == longest_chain || links.size() == table_.nodes.size()) return false;
        links[node].next = static_cast<std::uint32_t>(links.size());
        links.emplace_back();
    }
    const int lane = std::countr_one(links[node].taken);
    links[node].taken |= 1U << lane;
    table_.nodes[node].set(lane, box);
    table_.positions[node][lane] = position;
    places_[position] = static_cast<std::uint32_t>(node * width + lane);
    return true;
}

void KeptGrid::erase(std::uint32_t position) {
    const std::uint32_t place = places_[position];
    table_.links[place / width].taken &= ~(1U << place % width);
}

bool KeptGrid::find(std::span<const Box> asked, std::uint32_t first, std::span<const Box> boxes,
                    FoundPairs& found) const {
    return HWY_DYNAMIC_DISPATCH(look_up)(table_, asked, first, boxes, found);
}

}  // namespace graze::broadphase
#endif

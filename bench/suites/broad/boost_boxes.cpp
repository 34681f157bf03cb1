#define BOOST_ALLOW_DEPRECATED_HEADERS

#include <algorithm>

#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "bench/suites/broad/keeping_engine.hpp"

namespace graze::bench {
namespace {

namespace bg = boost::geometry;

using TreeBox = bg::model::box<bg::model::point<double, 2, bg::cs::cartesian>>;
using Entry = std::pair<TreeBox, std::uint32_t>;

struct SamePosition {
    bool operator()(const Entry& a, const Entry& b) const { return a.second == b.second; }
};

using Tree = bg::index::rtree<Entry, bg::index::linear<16>, bg::index::indexable<Entry>, SamePosition>;

Entry entry(std::span<const Box> boxes, std::uint32_t position) {
    const auto [min, max] = boxes[position];
    return {{{min.x, min.y}, {max.x, max.y}}, position};
}

template <class Visit>
void each_overlap(const Tree& tree, const TreeBox& box, const Visit& visit) {
    tree.query(bg::index::intersects(box),
               boost::make_function_output_iterator([&](const Entry& found) { visit(found.second); }));
}

/// Two trees: one of the boxes at rest, which is kept, and one of the movers, which is packed each frame.
class BoostBoxes : public KeepingEngine {
    void find_all(std::span<const Box> boxes) override {
        entries_.clear();
        for (std::uint32_t i = 0; i < boxes.size(); ++i) entries_.push_back(entry(boxes, i));
        resting_ = Tree(entries_);
        // The tree's own order keeps one query's nodes in cache for the next.
        for (const Entry& each : resting_) report_later_ones(resting_, each);
    }

    void change_movers(std::span<const Box> boxes, Positions before, Positions now) override {
        for (const std::uint32_t mover : now) {
            if (!std::ranges::binary_search(before, mover)) resting_.remove(entries_[mover]);
        }
        for (const std::uint32_t stopped : before) {
            if (!is_mover(stopped)) resting_.insert(entries_[stopped] = entry(boxes, stopped));
        }
    }

    void find_moved(std::span<const Box> boxes, Positions movers) override {
        moving_.clear();
        for (const std::uint32_t mover : movers) moving_.push_back(entry(boxes, mover));
        const Tree moving(moving_);
        for (const Entry& each : moving) {
            report_later_ones(moving, each);
            each_overlap(resting_, each.first, [&](std::uint32_t other) { report(each.second, other); });
        }
    }

    void report_later_ones(const Tree& tree, const Entry& each) {
        each_overlap(tree, each.first, [&](std::uint32_t other) {
            if (each.second < other) report(each.second, other);
        });
    }

    std::vector<Entry> entries_;  ///< By position, as each went into `resting_`.
    std::vector<Entry> moving_;
    Tree resting_;
};

}  // namespace

std::unique_ptr<BoxEngine> make_boost_boxes() { return std::make_unique<BoostBoxes>(); }

}  // namespace graze::bench

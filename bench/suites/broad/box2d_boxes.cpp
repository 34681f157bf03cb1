#include <utility>

#include <box2d/b2_dynamic_tree.h>

#include "bench/suites/broad/keeping_engine.hpp"
#include "bench/suites/broad/units.hpp"

namespace graze::bench {
namespace {

b2Vec2 rounded(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

/// As Box2D's own world does, it keeps the pairs of fattened boxes, and searches again only for a box that
/// left its fattened one.
class Box2dBoxes : public KeepingEngine {
    struct Proxy {
        int32 id = b2_nullNode;
        Point corner;
    };

    void find_all(std::span<const Box> boxes) override {
        if (!tree_ || proxies_.size() != boxes.size()) {
            plant(boxes);
        } else {
            for (std::uint32_t i = 0; i < boxes.size(); ++i) move(boxes, i);
        }
        renew_near_pairs();
        for (const auto [i, j] : near_pairs_) propose(boxes, i, j);
    }

    void change_movers(std::span<const Box> /*boxes*/, Positions /*before*/, Positions /*now*/) override {}

    void find_moved(std::span<const Box> boxes, Positions movers) override {
        for (const std::uint32_t mover : movers) move(boxes, mover);
        for (const std::uint32_t mover : movers) {
            each_near(in_floats(units_(boxes[mover])), [&](std::uint32_t other) {
                if (!is_mover(other) || mover < other) propose(boxes, mover, other);
            });
        }
    }

    static b2AABB in_floats(const Box& box) { return {rounded(box.min), rounded(box.max)}; }

    void plant(std::span<const Box> boxes) {
        units_ = Units(boxes);
        tree_.emplace();
        near_pairs_.clear();
        proxies_.resize(boxes.size());
        is_replanted_.assign(boxes.size(), 1);
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            const Box box = units_(boxes[i]);
            proxies_[i] = {tree_->CreateProxy(in_floats(box), &proxies_[i]), box.min};
        }
    }

    void move(std::span<const Box> boxes, std::uint32_t position) {
        const Box box = units_(boxes[position]);
        Proxy& proxy = proxies_[position];
        const Point step = drift(std::exchange(proxy.corner, box.min), box.min);
        if (tree_->MoveProxy(proxy.id, in_floats(box), rounded(step))) is_replanted_[position] = 1;
    }

    void renew_near_pairs() {
        std::erase_if(near_pairs_, [&](BoxPair pair) {
            return is_replanted_[pair.first] != 0 || is_replanted_[pair.second] != 0;
        });
        for (std::uint32_t i = 0; i < proxies_.size(); ++i) {
            if (is_replanted_[i] == 0) continue;
            each_near(tree_->GetFatAABB(proxies_[i].id), [&](std::uint32_t other) {
                if (is_replanted_[other] == 0 || i < other) near_pairs_.push_back({i, other});
            });
        }
        std::ranges::fill(is_replanted_, 0);
    }

    template <class Visit>
    void each_near(const b2AABB& box, const Visit& visit) const {
        struct Callback {
            const Box2dBoxes& engine;
            const Visit& visit;

            bool QueryCallback(int32 id) const {
                visit(static_cast<const Proxy*>(engine.tree_->GetUserData(id)) - engine.proxies_.data());
                return true;
            }
        } callback{*this, visit};
        tree_->Query(&callback, box);
    }

    Units units_;
    std::optional<b2DynamicTree> tree_;
    std::vector<Proxy> proxies_;
    std::vector<char> is_replanted_;  ///< Since `near_pairs_` was renewed.
    std::vector<BoxPair> near_pairs_;
};

}  // namespace

std::unique_ptr<BoxEngine> make_box2d_boxes() { return std::make_unique<Box2dBoxes>(); }

}  // namespace graze::bench

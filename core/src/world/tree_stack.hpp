#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "core/src/broadphase/bvh/box_index.hpp"
#include "core/src/world/bodies.hpp"
#include "core/src/world/slot_set.hpp"

namespace graze::world {

/// The boxes of the solid bodies of one type. It is brought up to date only when it is needed.
///
/// A packed tree is quick to search but takes no insertions. So this is a stack of them, each several times
/// smaller than the one below. Inserted bodies form a new top layer, which is merged with those below that
/// are not much larger. A body is thus packed O(log n) times a move, and a search visits O(log n) layers.
class TreeStack {
public:
    TreeStack(const Bodies& bodies, BodyType type, Tuning tuning)
        : bodies_(bodies), type_(type), tuning_(tuning), order_(tuning) {}

    /// Notes that the slot's body came, went or moved.
    void touch(Slot slot) {
        outdated_.insert(slot);
        state_.store(State::outdated, std::memory_order_relaxed);
    }
    void touch_all() {
        outdated_.insert_all();
        state_.store(State::outdated, std::memory_order_relaxed);
    }
    bool is_all_outdated() const { return outdated_.has_all(); }
    bool empty() const { return depth_ == 0; }

    /// After this it holds every body.
    void update();

    /// Threads may call this and the const functions at once. One of them updates it. The others wait for no
    /// longer than a pass over the bodies would take, and then make that pass in `for_each_tree`.
    void update_for_query();

    /// For the same bodies. It stays outdated if the other is.
    void copy_trees(const TreeStack& other);

    /// After this it holds every body that is not one of these, which are few. Bodies that keep moving
    /// are so never packed at all.
    void update_without(const SlotSet& movers);

    /// Appends {the number of a box, the position of a body near it} for all of the boxes. It stops soon
    /// after the list is longer than `limit`.
    void find(std::span<const Box> boxes, broadphase::BoxIndex::BatchScratch& search,
              broadphase::ReusedList<BoxPair>& found, std::size_t limit) const;

    /// Calls `visit` with trees that together hold each body once, and know it by its slot. After
    /// `update_without`, they lack the movers.
    template <class Visit>
    void for_each_tree(const Visit& visit) const {
        if (state() == State::current || state() == State::lacks_movers) {
            for (const Layer& layer : std::span(layers_).first(depth_)) visit(layer.tree.tree());
            return;
        }
        for (std::size_t first = 0; first < members().size(); first += broadphase::BoxNode::width)
            visit(Leaf(members().subspan(first)).tree());
    }

private:
    enum class State { outdated, being_updated, lacks_movers, current };

    struct Layer {
        broadphase::BoxIndex tree;  ///< It knows a body by its slot.
        std::uint32_t begin = 0;  ///< The places of all layers are numbered through, and its own start here.
        std::size_t live = 0;
    };

    std::span<Layer> layers() { return std::span(layers_).first(depth_); }
    std::uint32_t places_below(std::size_t depth) const;
    std::span<const Body> members() const { return bodies_.solid(type_); }
    State state() const { return state_.load(std::memory_order_acquire); }

    /// Up to one node's worth of bodies.
    struct Leaf {
        explicit Leaf(std::span<const Body> bodies);
        broadphase::BoxIndex::Tree tree() const { return {1, {&node}, slots.data()}; }

        broadphase::BoxNode node{};
        std::array<Slot, broadphase::BoxNode::width> slots{};
    };

    void repack_without(const SlotSet& movers);
    void erase(Slot slot);
    void replace_outdated(const SlotSet& movers);
    void replace_all(const SlotSet& movers);
    std::size_t layers_that_stay(std::size_t inserted) const;
    broadphase::BoxIndex& merge_layers_from(std::size_t first);
    void pack_top_layer();

    const Bodies& bodies_;
    BodyType type_;
    Tuning tuning_;
    std::atomic<State> state_ = State::current;  ///< While it is being updated, one thread owns all below.
    SlotSet outdated_ = SlotSet::all();
    std::vector<Layer> layers_;  ///< Those past `depth_` only keep their memory.
    std::size_t depth_ = 0;
    std::vector<std::uint32_t> place_of_;  ///< By slot.
    broadphase::CurveOrder order_;
    bool has_packed_ = false;
};

}  // namespace graze::world

#include "core/src/world/tree_stack.hpp"

#include <algorithm>
#include <utility>

#include "core/src/world/lists.hpp"

namespace graze::world {
namespace {

/// A layer is merged into a new one unless it is more than this many times as large as that.
constexpr std::size_t layer_ratio = 4;

}  // namespace

TreeStack::Leaf::Leaf(std::span<const Body> bodies) {
    for (std::size_t i = 0; i < slots.size(); ++i) {
        if (i < bodies.size()) {
            node.set(i, bodies[i].box());
            slots[i] = slot_of(bodies[i].id);
        } else {
            node.vacate(i);
        }
    }
}

void TreeStack::update() {
    if (state() != State::current) update_without({});
}

void TreeStack::update_for_query() {
    State seen = state();
    if (seen == State::current) return;
    if (seen == State::being_updated || !state_.compare_exchange_strong(seen, State::being_updated)) {
        std::size_t polls = members().size();
        while (polls > 0 && state() == State::being_updated) --polls;
        return;
    }
    try {
        update_without({});
    } catch (...) {
        outdated_ = SlotSet::all();
        state_ = State::outdated;
        throw;
    }
}

void TreeStack::copy_trees(const TreeStack& other) {
    const bool is_current = other.state() == State::current;
    state_ = is_current ? State::current : State::outdated;
    if (!is_current) return;
    outdated_ = other.outdated_;
    layers_.assign(other.layers_.begin(), other.layers_.begin() + static_cast<std::ptrdiff_t>(other.depth_));
    depth_ = other.depth_;
    place_of_ = other.place_of_;
    has_packed_ = other.has_packed_;
}

void TreeStack::update_without(const SlotSet& movers) {
    // A world with no body of this type spends no memory on it.
    if (depth_ > 0 || !members().empty()) repack_without(movers);
    const bool is_whole = members().empty() || outdated_.empty();
    state_.store(is_whole ? State::current : State::lacks_movers, std::memory_order_release);
}

void TreeStack::repack_without(const SlotSet& movers) {
    make_room(place_of_, bodies_.slot_count());
    place_of_.resize(bodies_.slot_count(), none);
    if (outdated_.has_all()) {
        replace_all(movers);
    } else {
        replace_outdated(movers);
    }
    outdated_.clear(members().size() / tuning_.threshold(layer_ratio, 1));
    for (const Slot slot : movers.slots()) {
        if (bodies_.is_solid(slot, type_)) outdated_.insert(slot);
    }
}

void TreeStack::replace_outdated(const SlotSet& movers) {
    for (const Slot slot : movers.slots()) erase(slot);
    for (const Slot slot : outdated_.slots()) erase(slot);
    const auto is_inserted = [&](Slot slot) { return bodies_.is_solid(slot, type_) && !movers.has(slot); };
    const std::size_t inserted = std::ranges::count_if(outdated_.slots(), is_inserted);
    const std::size_t staying = layers_that_stay(inserted);
    if (staying == depth_ && inserted == 0) return;
    if (staying == 0) return replace_all(movers);

    broadphase::BoxIndex& top = merge_layers_from(staying);
    for (const Slot slot : outdated_.slots()) {
        if (is_inserted(slot)) top.add(slot);
    }
    pack_top_layer();
}

/// Goes by the list of bodies, whose order is kinder to the cache than that of a tree.
void TreeStack::replace_all(const SlotSet& movers) {
    for (const Layer& layer : layers()) {
        for (const Slot slot : layer.tree.positions()) {
            if (slot != broadphase::BoxIndex::vacant) place_of_[slot] = none;
        }
    }
    depth_ = 0;
    broadphase::BoxIndex& only = merge_layers_from(0);
    for (const Body& body : members()) {
        if (!movers.has(slot_of(body.id))) only.add(slot_of(body.id));
    }
    pack_top_layer();
}

void TreeStack::erase(Slot slot) {
    const std::uint32_t place = std::exchange(place_of_[slot], none);
    if (place == none) return;
    Layer* layer = &layers().back();
    while (layer->begin > place) --layer;
    layer->tree.erase(place - layer->begin);
    --layer->live;
}

std::uint32_t TreeStack::places_below(std::size_t depth) const {
    if (depth == 0) return 0;
    const Layer& last = layers_[depth - 1];
    return last.begin + static_cast<std::uint32_t>(last.tree.positions().size());
}

/// All but those that are small beside the inserted bodies, or none if the vacant places outnumber the
/// bodies.
std::size_t TreeStack::layers_that_stay(std::size_t inserted) const {
    if (places_below(depth_) + inserted > 2 * members().size()) return 0;
    const std::size_t ratio = tuning_.threshold(layer_ratio, 1);
    std::size_t staying = depth_;
    for (std::size_t size = inserted; staying > 0 && layers_[staying - 1].live <= ratio * size;)
        size += layers_[--staying].live;
    return staying;
}

/// Makes one top layer of them, which is empty if there are none, and is yet to be packed.
broadphase::BoxIndex& TreeStack::merge_layers_from(std::size_t first) {
    if (first == layers_.size()) layers_.emplace_back();
    broadphase::BoxIndex& top = layers_[first].tree;
    if (first == depth_) top.clear();
    for (std::size_t above = first + 1; above < depth_; ++above) {
        for (const Slot slot : layers_[above].tree.positions()) {
            if (slot != broadphase::BoxIndex::vacant) top.add(slot);
        }
    }
    depth_ = first + 1;
    return top;
}

void TreeStack::pack_top_layer() {
    Layer& top = layers().back();
    top.tree.pack(
        order_, [&](Slot slot) { return bodies_.in(slot).box(); },
        [&](Slot slot) { bodies_.in(slot).prefetch(); });
    const std::span<const Slot> slots = top.tree.positions();
    top.begin = places_below(depth_ - 1);
    top.live = slots.size();
    for (std::uint32_t place = 0; place < slots.size(); ++place) place_of_[slots[place]] = top.begin + place;
    if (slots.empty()) --depth_;

    // A world that is loaded and then lies mostly still may never pack that many again.
    if (!std::exchange(has_packed_, true)) order_ = broadphase::CurveOrder(tuning_);
}

void TreeStack::find(std::span<const Box> boxes, broadphase::BoxIndex::BatchScratch& search,
                     broadphase::ReusedList<BoxPair>& found, std::size_t limit) const {
    const std::size_t before = found.size();
    for (const Layer& layer : std::span(layers_).first(depth_)) layer.tree.find(boxes, search, found, limit);
    for (BoxPair& pair : found.items().subspan(before)) pair.second = bodies_.position(pair.second);
}

}  // namespace graze::world

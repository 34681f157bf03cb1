#include "core/world/body_index.hpp"

#include <algorithm>
#include <utility>

#include "core/world/lists.hpp"

namespace graze::world {
namespace {

/// A layer is swallowed unless it is more than this many times as large as the new one.
constexpr std::size_t layer_ratio = 4;

}  // namespace

void BodyIndex::update() {
    if (!outdated_.empty()) update_without({});
}

void BodyIndex::update_without(const SlotSet& movers) {
    make_room(entry_of_, bodies_.slot_count());
    entry_of_.resize(bodies_.slot_count(), none);
    const auto enter = [&](Slot slot) {
        if (bodies_.is_solid(slot) && !movers.has(slot)) entries_.push_back(slot);
    };

    if (outdated_.has_all()) {
        for (const Slot slot : entries_) {
            if (slot != none) entry_of_[slot] = none;
        }
        depth_ = 0;
        entries_.clear();
        make_room(entries_, bodies_.solid().size() + bodies_.solid().size() / 2);
        for (const Body& body : bodies_.solid()) enter(slot_of(body.id));
        pack_from(0);
    } else {
        for (const Slot slot : movers.slots()) erase(slot);
        for (const Slot slot : outdated_.slots()) erase(slot);
        const auto begin = static_cast<std::uint32_t>(entries_.size());
        for (const Slot slot : outdated_.slots()) enter(slot);
        pack_from(swallow_layers(begin));
    }

    outdated_.clear(bodies_.solid().size() / tuning_.threshold(layer_ratio, 1));
    for (const Slot slot : movers.slots()) outdated_.insert(slot);
}

void BodyIndex::erase(Slot slot) {
    const std::uint32_t entry = std::exchange(entry_of_[slot], none);
    if (entry == none) return;
    Layer* layer = &layers().back();
    while (layer->begin > entry) --layer;
    layer->tree.erase(entry - layer->begin);
    --layer->live;
    entries_[entry] = none;
}

/// Takes off the layers that the newcomers have outgrown, or all if the erased entries outnumber the bodies.
/// Returns where the new layer begins.
std::uint32_t BodyIndex::swallow_layers(std::uint32_t newcomers_begin) {
    const bool mostly_erased = entries_.size() > 2 * bodies_.solid().size();
    const std::size_t ratio = tuning_.threshold(layer_ratio, 1);
    std::size_t size = entries_.size() - newcomers_begin;
    std::uint32_t begin = newcomers_begin;
    for (; depth_ > 0 && (mostly_erased || layers().back().live <= ratio * size); --depth_) {
        size += layers().back().live;
        begin = layers().back().begin;
    }
    return begin;
}

/// Makes the entries from here on the top layer.
void BodyIndex::pack_from(std::uint32_t begin) {
    entries_.erase(std::remove(entries_.begin() + begin, entries_.end(), none), entries_.end());
    const std::span<const Slot> slots = std::span(entries_).subspan(begin);
    if (slots.empty()) return;
    resize(positions_, slots.size());
    for (std::uint32_t i = 0; i < slots.size(); ++i) {
        entry_of_[slots[i]] = begin + i;
        positions_[i] = bodies_.position(slots[i]);
    }

    if (depth_ == layers_.size()) layers_.push_back({broad::BoxIndex(tuning_)});
    Layer& layer = layers_[depth_++];
    layer.begin = begin;
    layer.live = slots.size();
    const std::span<const Body> solid = bodies_.solid();
    layer.tree.build(
        slots.size(), [&](std::uint32_t i) { return solid[positions_[i]].box(); },
        [&](std::uint32_t i) { solid[positions_[i]].prefetch(); });
}

std::vector<std::uint32_t> BodyIndex::find(const Box& box) const {
    std::vector<std::uint32_t> found;
    for (const Layer& layer : std::span(layers_).first(depth_)) {
        const std::size_t before = found.size();
        layer.tree.find(box, found);
        for (std::uint32_t& entry : std::span(found).subspan(before)) entry = position(layer, entry);
    }
    return found;
}

void BodyIndex::find(std::span<const Box> boxes, broad::Buffer<BoxPair>& found) {
    for (const Layer& layer : layers()) {
        const std::size_t before = found.size();
        layer.tree.find(boxes, search_, found);
        for (BoxPair& pair : found.items().subspan(before)) pair.second = position(layer, pair.second);
    }
}

}  // namespace graze::world

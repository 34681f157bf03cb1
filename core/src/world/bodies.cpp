#include "core/src/world/bodies.hpp"

#include <limits>
#include <utility>

namespace graze::world {

BodyId Bodies::add(const PosedShape& body) {
    if (free_.empty()) {
        slots_.emplace_back();
        free_.push_back(slot_count() - 1);
    }
    const Slot slot = free_.back();
    const BodyId id = id_of(slot, slots_[slot].uses + 1);
    const auto last = static_cast<std::uint32_t>(bodies_.size());
    bodies_.push_back({body, id});
    free_.pop_back();
    slots_[slot] = {last, slots_[slot].uses + 1};
    if (!body.prepared().empty()) swap_places(last, solid_count_++);
    return id;
}

void Bodies::remove(BodyId id) {
    const Slot slot = checked(id);
    const bool worn_out = slots_[slot].uses == std::numeric_limits<std::uint32_t>::max();
    if (!worn_out) free_.push_back(slot);
    values_.remove(slot, slot_count());

    if (is_solid(slot)) swap_places(position(slot), --solid_count_);
    swap_places(position(slot), static_cast<std::uint32_t>(bodies_.size() - 1));
    bodies_.pop_back();
    slots_[slot].position = none;
}

std::uint64_t Bodies::value(BodyId id) const { return values_.in(checked(id)); }
void Bodies::set_value(BodyId id, std::uint64_t value) { values_.set(checked(id), slot_count(), value); }

void Bodies::refuse() { throw InvalidInput("this body is not in the world: it was removed, or never added"); }

void Bodies::swap_places(std::uint32_t a, std::uint32_t b) {
    if (a == b) return;
    std::swap(bodies_[a], bodies_[b]);
    slots_[slot_of(bodies_[a].id)].position = a;
    slots_[slot_of(bodies_[b].id)].position = b;
}

}  // namespace graze::world

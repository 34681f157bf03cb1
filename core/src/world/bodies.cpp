#include "core/src/world/bodies.hpp"

#include <limits>
#include <utility>

#include "core/src/world/lists.hpp"

namespace graze::world {

void Bodies::list_ids(std::vector<BodyId>& ids) const {
    ids.clear();
    ids.reserve(bodies_.size());
    for (Slot slot = 0; slot < slot_count(); ++slot) {
        if (position(slot) != none) ids.push_back(id_of(slot, slots_[slot].uses));
    }
}

BodyId Bodies::add(const PosedShape& body, BodyType type) {
    if (bodies_.size() == bodies_.capacity())
        bodies_.reserve(bodies_.size() + bodies_.size() / (is_loading() ? 2 : 8) + 4);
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
    move_to(group_of(body, type), slot);
    return id;
}

void Bodies::end_loading() {
    if (!is_loading()) return;
    trim(bodies_);
    trim(slots_);
    loaded_ = bodies_.size();
}

void Bodies::remove(BodyId id) {
    const Slot slot = checked(id);
    const bool worn_out = slots_[slot].uses == std::numeric_limits<std::uint32_t>::max();
    if (!worn_out) free_.push_back(slot);
    values_.remove(slot, slot_count());

    move_to(dynamic_empty, slot);
    swap_places(position(slot), static_cast<std::uint32_t>(bodies_.size() - 1));
    bodies_.pop_back();
    slots_[slot].position = none;
}

void Bodies::set_shape(BodyId id, const Shape& shape) {
    Body& body = bodies_[position(checked(id))];
    body.shape = shape;
    move_to(group_of(body, type(id)), slot_of(id));
}

std::uint64_t Bodies::value(BodyId id) const { return values_.in(checked(id)); }
void Bodies::set_value(BodyId id, std::uint64_t value) { values_.set(checked(id), slot_count(), value); }

void Bodies::refuse() { throw InvalidInput("this body is not in the world: it was removed, or never added"); }

Bodies::Group Bodies::group_of(const PosedShape& body, BodyType type) {
    if (type == BodyType::static_body) return body.prepared().empty() ? static_empty : static_solid;
    return body.prepared().empty() ? dynamic_empty : dynamic_solid;
}

/// The body passes each border on its way by changing places with the body next to that.
void Bodies::move_to(Group group, Slot slot) {
    for (int border = 0; border < group; ++border) {
        if (position(slot) < ends_[border]) swap_places(position(slot), --ends_[border]);
    }
    for (int border = dynamic_empty - 1; border >= group; --border) {
        if (position(slot) >= ends_[border]) swap_places(position(slot), ends_[border]++);
    }
}

void Bodies::swap_places(std::uint32_t a, std::uint32_t b) {
    if (a == b) return;
    std::swap(bodies_[a], bodies_[b]);
    slots_[slot_of(bodies_[a].id)].position = a;
    slots_[slot_of(bodies_[b].id)].position = b;
}

}  // namespace graze::world

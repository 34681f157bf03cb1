#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/src/base/compiler.hpp"
#include "core/src/world/body_values.hpp"
#include "core/src/world/posed_shape.hpp"

namespace graze::world {

/// All that a pair test needs of a body, in one cache line.
struct alignas(64) Body : PosedShape {
    BodyId id;

    void prefetch() const { graze::prefetch(this); }
};

enum class BodyType { dynamic_body, static_body };

/// The bodies of a world, without gaps. A body keeps its slot for life; its position in the list changes
/// when others come and go.
class Bodies {
public:
    std::span<const Body> all() const { return bodies_; }

    /// Those whose shapes are not empty. They come first, so their positions are the same in both lists.
    std::span<const Body> solid() const { return all().first(ends_[static_solid]); }

    /// Of those, the dynamic ones come first.
    std::span<const Body> solid(BodyType type) const {
        return type == BodyType::dynamic_body ? solid().first(ends_[dynamic_solid])
                                              : solid().subspan(ends_[dynamic_solid]);
    }

    BodyType type_at(std::uint32_t position) const {
        const bool is_static = position >= ends_[dynamic_solid] && position < ends_[static_empty];
        return is_static ? BodyType::static_body : BodyType::dynamic_body;
    }
    bool are_both_static(std::uint32_t a, std::uint32_t b) const {
        return type_at(a) == BodyType::static_body && type_at(b) == BodyType::static_body;
    }

    Slot slot_count() const { return static_cast<Slot>(slots_.size()); }
    std::uint32_t position(Slot slot) const { return slots_[slot].position; }
    bool is_solid(Slot slot) const { return position(slot) < ends_[static_solid]; }
    bool is_solid(Slot slot, BodyType type) const {
        return is_solid(slot) && type_at(position(slot)) == type;
    }
    const Body& in(Slot slot) const { return bodies_[position(slot)]; }
    Pose& pose_in(Slot slot) { return bodies_[position(slot)].pose; }

    bool contains(BodyId id) const {
        const Slot slot = slot_of(id);
        return slot < slots_.size() && slots_[slot].uses == uses_of(id) && position(slot) != none;
    }

    /// Replaces the contents of `ids` with all of them, sorted.
    void list_ids(std::vector<BodyId>& ids) const;

    BodyId add(const PosedShape& body, BodyType type);

    /// Gives back the spare room, if the number of bodies has doubled since it last did.
    void end_loading();

    // These throw InvalidInput for a body that is not there.
    Slot checked(BodyId id) const {
        if (!contains(id)) refuse();
        return slot_of(id);
    }
    void remove(BodyId id);
    const Body& at(BodyId id) const { return in(checked(id)); }
    BodyType type(BodyId id) const { return type_at(position(checked(id))); }
    void set_shape(BodyId id, const Shape& shape);
    Filter& filter(BodyId id) { return bodies_[position(checked(id))].filter; }
    Pose& pose(BodyId id) { return bodies_[position(checked(id))].pose; }
    std::uint64_t value(BodyId id) const;
    void set_value(BodyId id, std::uint64_t value);

    BodyValues& values() { return values_; }
    const BodyValues& values() const { return values_; }

private:
    /// The list holds these in order, so that a body needs no room for its type.
    enum Group { dynamic_solid, static_solid, static_empty, dynamic_empty };

    struct Entry {
        std::uint32_t position = none;
        std::uint32_t uses = 0;
    };

    bool is_loading() const { return bodies_.size() > 2 * loaded_; }

    [[noreturn]] static void refuse();
    static Group group_of(const PosedShape& body, BodyType type);
    void move_to(Group group, Slot slot);
    void swap_places(std::uint32_t a, std::uint32_t b);

    std::vector<Body> bodies_;
    std::array<std::uint32_t, dynamic_empty> ends_{};  ///< Of each group but the last.
    std::vector<Entry> slots_;
    std::vector<Slot> free_;
    BodyValues values_;
    std::size_t loaded_ = 0;
};

}  // namespace graze::world

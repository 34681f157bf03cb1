// Each body keeps within a square until its next event, so it can only meet those whose squares meet its own.
//
// The squares are the bodies of a graze::World. One doubles while its body flies undisturbed and halves in a
// crowd, so neither an empty box nor a clump in its corner is slow, whatever the box's size.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <graze/world.hpp>

namespace graze::sim {

class Territories {
public:
    /// A body that lies within `reach` of `at`.
    struct Tenant {
        std::uint32_t body = 0;
        Point at;
        Point drift;
        double reach = 0;
    };

    /// Sees that the body has a square around it, and returns the bodies whose squares meet that, itself
    /// among them. Bodies come first in the order of their numbers. Valid until the next call of this or
    /// `near`.
    std::span<const std::uint32_t> settle(const Tenant& tenant);

    /// At least those within `reach` of the point.
    std::span<const std::uint32_t> near(Point at, double reach);

    [[nodiscard]] double time_to_leave(const Tenant& tenant) const;

    void note_leaving(std::uint32_t body) { squares_[body].is_left = true; }
    void note_bounce(std::uint32_t body) { squares_[body].quiet_moves = 0; }

private:
    struct Square {
        BodyId id{};
        Point center;
        int level = 0;  ///< Its side is 2^(level + 1).
        bool is_left = false;
        std::size_t crowd = 0;
        std::size_t quiet_moves = 0;  ///< Since its body last bounced.

        /// A crowd costs less than moving on again and again, as a flock would.
        [[nodiscard]] std::size_t bearable_crowd() const { return 24 + 4 * quiet_moves; }
    };

    [[nodiscard]] double room_of(const Tenant& tenant) const;
    void place(const Tenant& tenant, int level);
    std::span<const std::uint32_t> meeting(Point center, int level);
    const Shape& shape_of(int level);

    World world_;
    std::vector<Square> squares_;
    std::vector<Shape> shapes_;  ///< By level.
    std::vector<std::uint32_t> found_;
};

}  // namespace graze::sim

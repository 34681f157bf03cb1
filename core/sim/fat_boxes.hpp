// The broadphase. Each body stays within a fat box until its next event, so it can only collide with its
// neighbours: the bodies whose fat boxes overlap its own.
//
// The fat boxes are squares in a graze::World. One doubles while its body flies undisturbed, and halves when
// it has many neighbours, so neither empty space nor a dense clump is slow.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include <graze/world.hpp>

namespace graze::sim {

class FatBoxes {
public:
    /// A body that lies within `reach` of `at`.
    struct Proxy {
        std::uint32_t body = 0;
        Point at;
        Point velocity;
        double reach = 0;
    };

    /// Makes sure that the body's fat box holds it, and returns its neighbours, itself among them. New bodies
    /// come in the order of their indices. Valid until the next call of this or `query`.
    std::span<const std::uint32_t> update(const Proxy& proxy);

    /// At least those within `reach` of the point.
    std::span<const std::uint32_t> query(Point at, double reach);

    /// Until its next update, it has no fat box.
    void remove(std::uint32_t body);

    /// Infinite without a fat box.
    [[nodiscard]] double time_to_leave(const Proxy& proxy) const;
    [[nodiscard]] bool has_left(std::uint32_t body) const {
        return body < boxes_.size() && boxes_[body].is_left;
    }

    void note_leaving(std::uint32_t body) { boxes_[body].is_left = true; }
    void note_bounce(std::uint32_t body) { boxes_[body].quiet_moves = 0; }

    /// Notes a change in the body's fat box, as moving that does.
    void disturb(std::uint32_t body);

    /// Inserts at least the bodies whose fat boxes overlap one that was disturbed since the last call.
    void take_disturbed(std::set<std::uint32_t>& bodies);

private:
    struct FatBox {
        BodyId id{};
        Point center;
        int level = 0;  ///< Its side is 2^(level + 1).
        bool is_left = false;
        std::size_t neighbours = 0;
        std::size_t quiet_moves = 0;  ///< Since its body last bounced.

        /// For bodies that travel together, many neighbours cost less than moving the box again and again.
        [[nodiscard]] std::size_t max_neighbours() const { return 24 + 4 * quiet_moves; }
    };

    [[nodiscard]] double room_of(const Proxy& proxy) const;
    void place(const Proxy& proxy, int level);
    std::span<const std::uint32_t> overlapping(Point center, int level);
    const Shape& shape_of(int level);

    World world_;
    std::vector<FatBox> boxes_;
    std::vector<Shape> shapes_;  ///< By level.
    std::vector<std::uint32_t> found_;
    std::vector<std::pair<Point, int>> disturbed_;  ///< Centres and levels.
    bool are_all_disturbed_ = false;
};

}  // namespace graze::sim

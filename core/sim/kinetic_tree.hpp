// The broadphase of convoys. Bodies that travel together leave their fat boxes again and again, and never
// meet. A node here bounds their places and their velocities, so it moves with them, and they need no such
// events.
#pragma once

#include <vector>

#include "core/sim/double_double.hpp"
#include "core/sim/fat_boxes.hpp"

namespace graze::sim {

class KineticTree {
public:
    using Proxy = FatBoxes::Proxy;

    KineticTree() = default;

    /// Of bodies as they are `now`. It is laid out for a while of about `span`, and is right at any later
    /// time.
    KineticTree(std::vector<Proxy> members, DoubleDouble now, double span);

    [[nodiscard]] bool empty() const { return nodes_.empty(); }
    [[nodiscard]] bool holds(std::uint32_t body) const { return body < is_held_.size() && is_held_[body]; }

    /// For a body whose trajectory or outline changes. False if it was not held.
    bool remove(std::uint32_t body);

    /// Appends at least the members that come within reach of the proxy in the next while.
    void find_near(const Proxy& proxy, DoubleDouble now, double within, std::vector<std::uint32_t>& found);

    /// The nodes that searches have visited beyond a fair number each. It grows as the members drift apart.
    [[nodiscard]] std::size_t excess() const { return excess_; }

private:
    /// The left child follows its parent.
    struct Node {
        Box places;  ///< At `since_`.
        Box velocities;
        std::uint32_t body = 0;  ///< Of a leaf.
        std::uint32_t end = 0;   ///< The node after its subtree.
    };

    void build(std::span<Proxy> members, double span);

    DoubleDouble since_;
    std::vector<Node> nodes_;
    std::vector<bool> is_held_;
    std::size_t excess_ = 0;
};

}  // namespace graze::sim

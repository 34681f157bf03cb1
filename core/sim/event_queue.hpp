// Which body's next event comes first: a tournament tree, in which a change costs O(log n).
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/sim/double_double.hpp"

namespace graze::sim {

class EventQueue {
public:
    /// Of several at one time, the lowest body comes first.
    struct Entry {
        DoubleDouble time = never;
        std::uint32_t body = 0;

        auto operator<=>(const Entry&) const = default;
    };

    explicit EventQueue(std::size_t bodies) : nodes_(2 * std::max<std::size_t>(bodies, 1)) {}

    [[nodiscard]] const Entry& first() const { return nodes_[1]; }

    void set(std::uint32_t body, DoubleDouble time) {
        std::size_t node = nodes_.size() / 2 + body;
        nodes_[node] = {time, body};
        for (; node > 1; node /= 2) {
            const Entry& winner = std::min(nodes_[node], nodes_[node ^ 1]);
            if (winner == nodes_[node / 2]) return;
            nodes_[node / 2] = winner;
        }
    }

private:
    std::vector<Entry> nodes_;
};

}  // namespace graze::sim

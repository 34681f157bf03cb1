#pragma once

#include <span>
#include <vector>

#include "bench/suites/broad/engine.hpp"
#include "bench/suites/frame/narrowphase.hpp"
#include "bench/suites/frame/sequence.hpp"

namespace graze::bench {

/// The bodies of a sequence and their boxes, kept without a graze::World. Empty shapes have no box.
class BodyTable {
public:
    /// The narrowphase and the shapes must outlive the table.
    BodyTable(Narrowphase& narrowphase, std::span<const Geometry> shapes);

    /// Returns which boxes changed. Valid until the next call.
    Changes apply(const Step& step);

    std::span<const Box> boxes() const { return boxes_; }
    std::size_t bodies_added() const { return bodies_.size(); }

    /// The body that has this box.
    Index number(std::uint32_t box) const { return numbers_.size() == bodies_.size() ? box : numbers_[box]; }

    std::size_t shape(Index body) const { return bodies_[body].shape; }

    bool may_pair(Index a, Index b) const {
        if (!filtered_) return true;
        const Filter first = bodies_[a].filter;
        const Filter second = bodies_[b].filter;
        return (first.layer & second.mask) != 0 && (second.layer & first.mask) != 0;
    }

private:
    static constexpr std::uint32_t no_box = -1;

    struct Member {
        std::uint32_t shape = 0;
        std::uint32_t box = no_box;
        Filter filter;
    };

    void restart();
    void remove(Index body);
    void add(const NewBody& new_body);

    Narrowphase* narrowphase_;
    std::vector<char> is_empty_;
    std::vector<Member> bodies_;
    bool filtered_ = false;
    std::vector<Box> boxes_;
    std::vector<Index> numbers_;
    std::vector<std::uint32_t> moved_;
};

/// Calls `visit(table)` after each step of the loop.
template <class Visit>
void for_each_step(const Sequence& sequence, Narrowphase& narrowphase, const Visit& visit) {
    BodyTable table(narrowphase, sequence.shapes);
    if (sequence.setup) table.apply(*sequence.setup);
    for (const Step& step : sequence.loop) {
        table.apply(step);
        visit(table);
    }
}

}  // namespace graze::bench

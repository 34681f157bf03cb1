#include "core/src/shape/prepare/loop_form.hpp"

#include "core/src/shape/prepare/forms.hpp"
#include "core/src/shape/prepare/measures.hpp"

namespace graze::prepare {

const filter::Loop* make_loop(std::span<const Point> ring, filter::Vector anchor, double size, Tuning tuning,
                              Arena& arena) {
    auto* loop = new (arena.take<filter::Loop>()) filter::Loop;
    loop->edges = ring.size() - 1;
    loop->radius = size;
    const auto rounded = [&](Point corner) {
        return exact::Vec<float>{static_cast<float>(corner.x - anchor.x),
                                 static_cast<float>(corner.y - anchor.y)};
    };
    loop->x.fill(rounded(ring.back()).x);
    loop->y.fill(rounded(ring.back()).y);
    for (std::size_t i = 0; i < loop->edges; ++i) loop->set(i, rounded(ring[i]));
    loop->tree = filter::oriented_tree(ring, std::array<std::uint32_t, 1>{0}, anchor, size, tuning, arena);
    return loop;
}

filter::Form loop_form(std::span<const Point> ring, filter::Vector anchor, double reach, Tuning tuning,
                       Arena& arena) {
    return anchored(anchor, farthest(ring, anchor), reach, [&](double size) {
        return filter::LoopForm{make_loop(ring, anchor, size, tuning, arena)};
    });
}

}  // namespace graze::prepare

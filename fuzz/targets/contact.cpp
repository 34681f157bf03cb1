#include "fuzz/targets/contact.hpp"

#include <cmath>

#include "core/answer/answer.hpp"
#include "core/model/overloaded.hpp"
#include "fuzz/trial/numbers.hpp"

namespace graze::fuzz {
namespace {

void close_areas(Geometry& geometry) {
    std::visit(Overloaded{[](Collection& collection) {
                              for (Placed& member : collection.members) close_areas(member.geometry);
                          },
                          [](auto& shape) {
                              if constexpr (requires { shape.open; }) shape.open = {};
                          }},
               geometry);
}

void close_areas(PairCase& pair) {
    close_areas(pair.a.geometry);
    close_areas(pair.b.geometry);
}

bool hit(const Problem& pair) { return std::get<bool>(answer(pair)); }

bool come_apart(PairCase pair) {
    // At the bottom of the range there is no room for a smaller step.
    const Numbers numbers(pair);
    if (numbers.size() < 0x1p-900) scale(numbers, 900);

    // No edge is likely to run in this direction, so one way along it leads away.
    const double step = numbers.size() > 0 ? std::ldexp(1, std::ilogb(numbers.size()) - 90) : 1;
    const auto misses = [&](double way) {
        return !hit(PairCase{posed(pair.a, {.at = {887 * way, 509 * way}}), pair.b});
    };
    return misses(step) || misses(-step);
}

}  // namespace

bool is_close(PairCase pair) {
    close_areas(pair);
    return deciding_stage(pair) != Stage::fast;
}

bool touches(PairCase pair) {
    close_areas(pair);
    const Problem closed = pair;
    if (!hit(closed)) return false;
    Problem opened = closed;
    open_areas(opened);
    return opened == closed ? come_apart(std::move(pair)) : !hit(opened);
}

}  // namespace graze::fuzz

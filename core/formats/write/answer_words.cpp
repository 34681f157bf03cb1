#include "core/formats/write/answer_words.hpp"

#include <fmt/core.h>

namespace graze::io {
namespace {

std::string contact_in_words(const SweepAnswer& sweep) {
    std::string text;
    if (sweep.time) text += fmt::format(" at time {}", *sweep.time);
    if (sweep.point) text += fmt::format(", point ({}, {})", sweep.point->x, sweep.point->y);
    if (sweep.normal) text += fmt::format(", normal ({}, {})", sweep.normal->x, sweep.normal->y);
    return text;
}

}  // namespace

std::string in_words(const SweepAnswer& sweep) {
    return sweep.hit ? "hit" + contact_in_words(sweep) : "miss";
}

std::string in_words(const CastAnswer& cast) {
    if (!cast.sweep.hit) return "nothing";
    return (cast.index ? fmt::format("shape {}", *cast.index) : "a shape") + contact_in_words(cast.sweep);
}

}  // namespace graze::io

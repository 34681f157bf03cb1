#include <graze/broadphase.hpp>

#include "core/broad/pair_finder.hpp"
#include "core/model/validate.hpp"

namespace graze {
namespace {

bool is_valid_range(double low, double high) {
    return -max_magnitude <= low && low <= high && high <= max_magnitude;
}

[[noreturn]] void refuse(const Box& box) {
    for (const double number : {box.min.x, box.min.y, box.max.x, box.max.y}) validate(number);
    throw InvalidInput("its min is above its max");
}

}  // namespace

broad::Finder broad::make_finder(Strategy strategy, Tuning tuning, ParallelLoop parallel) {
    const Workers workers(std::move(parallel));
    switch (strategy) {
        case Strategy::strips:
        case Strategy::sap:
        case Strategy::automatic: return make_automatic(tuning);
        case Strategy::grid: return make_grid(tuning);
        case Strategy::tree: return make_tree(tuning, workers);
        case Strategy::brute: return make_brute();
    }
    throw InvalidInput("there is no such broadphase strategy");
}

Broadphase::Broadphase(Strategy strategy) : finder_(broad::make_finder(strategy, {})) {}
Broadphase::Broadphase(Broadphase&&) noexcept = default;
Broadphase& Broadphase::operator=(Broadphase&&) noexcept = default;
Broadphase::~Broadphase() = default;

std::span<const BoxPair> Broadphase::pairs(std::span<const Box> boxes) {
    for (const Box& box : boxes) {
        if (is_valid_range(box.min.x, box.max.x) && is_valid_range(box.min.y, box.max.y)) continue;
        within("box", static_cast<std::size_t>(&box - boxes.data()), [&] { refuse(box); });
    }
    return finder_->pairs(boxes);
}

}  // namespace graze

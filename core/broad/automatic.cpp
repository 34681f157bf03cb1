#include "core/broad/pair_finder.hpp"

namespace graze::broad {
namespace {

/// The grid, unless there are so few boxes that planning one costs more than trying every pair.
class Automatic final : public detail::PairFinder {
public:
    explicit Automatic(Tuning tuning) : grid_from_(tuning.threshold(64, 4)), grid_(make_grid(tuning)) {}

    std::span<const BoxPair> pairs(std::span<const Box> boxes) override {
        return (boxes.size() < grid_from_ ? brute_ : grid_)->pairs(boxes);
    }

private:
    std::size_t grid_from_;
    Finder grid_;
    Finder brute_ = make_brute();
};

}  // namespace

Finder make_automatic(Tuning tuning) { return std::make_unique<Automatic>(tuning); }

}  // namespace graze::broad

// The strip search, whatever it costs.
#include "core/src/broadphase/pair_finder.hpp"
#include "core/src/broadphase/strips/strip_search.hpp"

namespace graze::broadphase {
namespace {

class Strips final : public detail::PairFinder {
public:
    Strips(Tuning tuning, const Workers& workers) : search_(tuning, workers) {}

    Found pairs(std::span<const Box> boxes, std::size_t limit) override {
        return search_.pairs(boxes, limit, Validation::checked_already, StripSearch::IfSlow::go_on);
    }

    Found checked_pairs(std::span<const Box> boxes, std::size_t limit) override {
        return search_.pairs(boxes, limit, Validation::to_be_checked, StripSearch::IfSlow::go_on);
    }

private:
    StripSearch search_;
};

}  // namespace

Finder make_strips(Tuning tuning, const Workers& workers) {
    return std::make_unique<Strips>(tuning, workers);
}

}  // namespace graze::broadphase

// Strips, which are fastest wherever one quantizer an axis can tell the boxes apart. They count their own
// work, and where it is wasted the tree takes over. No clock is read, so the same frames always take the same
// path.
#include "core/src/broadphase/pair_finder.hpp"
#include "core/src/broadphase/strips/strip_search.hpp"

namespace graze::broadphase {
namespace {

class Automatic final : public detail::PairFinder {
public:
    Automatic(Tuning tuning, const Workers& workers)
        : tuning_(tuning),
          strips_(tuning, workers),
          tree_(make_tree(tuning, workers)),
          brute_(make_brute(tuning, workers)) {}

    Found pairs(std::span<const Box> boxes, std::size_t limit) override {
        return find(boxes, limit, Validation::checked_already);
    }

    Found checked_pairs(std::span<const Box> boxes, std::size_t limit) override {
        return find(boxes, limit, Validation::to_be_checked);
    }

private:
    Found find(std::span<const Box> boxes, std::size_t limit, Validation validation) {
        const auto by = [&](detail::PairFinder& finder) {
            return validation == Validation::to_be_checked ? finder.checked_pairs(boxes, limit)
                                                           : finder.pairs(boxes, limit);
        };
        if (boxes.size() < tuning_.threshold(20, 4)) return by(*brute_);
        if (tree_frames_left_ > 0) {
            --tree_frames_left_;
            return by(*tree_);
        }
        const Found found = strips_.pairs(boxes, limit, validation, StripSearch::IfSlow::give_up);
        if (found || strips_.has_overflowed()) {
            backoff_ = 0;
            return found;
        }
        // Each failure in a row doubles the wait, so that trying again adds little to the tree's time.
        backoff_ = std::min(2 * backoff_ + 1, tuning_.threshold(63, 1));
        tree_frames_left_ = backoff_;
        return tree_->pairs(boxes, limit);
    }

    Tuning tuning_;
    StripSearch strips_;
    Finder tree_;
    Finder brute_;
    std::size_t backoff_ = 0;
    std::size_t tree_frames_left_ = 0;
};

}  // namespace

Finder make_automatic(Tuning tuning, const Workers& workers) {
    return std::make_unique<Automatic>(tuning, workers);
}

}  // namespace graze::broadphase

#include "core/src/broadphase/broadphase_state.hpp"

#include <atomic>
#include <string>
#include <utility>

#include "core/src/broadphase/radix_sort.hpp"

namespace graze::detail {
namespace {

// In the time that one box takes in a whole search.
constexpr std::size_t cost_of_moved_box = 10;
constexpr std::size_t cost_of_indexing = 4;
/// So many pairs at rest are looked through in that time.
constexpr std::size_t pairs_a_box = 16;

constexpr std::size_t longest_wait = 64;

void check_position(std::uint32_t position, std::size_t count) {
    if (position < count) return;
    throw InvalidInput("box " + std::to_string(position) + " is listed as changed, but there are only " +
                       std::to_string(count) + " boxes");
}

}  // namespace

// Brute force is the plain twin of all this too.
BroadphaseState::BroadphaseState(Strategy strategy, Tuning tuning, ParallelLoop parallel,
                                 std::size_t most_pairs)
    : tuning_(tuning),
      most_pairs_(most_pairs),
      may_keep_(strategy != Strategy::brute),
      workers_(parallel),
      finder_(broadphase::make_finder(strategy, tuning, std::move(parallel))),
      order_(tuning) {}

std::span<const BoxPair> BroadphaseState::pairs(std::span<const Box> boxes) {
    count_ = 0;
    grid_wait_.passed = 0;
    const std::span<const BoxPair> found = within_limit(search_all(boxes));
    count_ = boxes.size();
    return found;
}

std::span<const BoxPair> BroadphaseState::pairs(std::span<const Box> boxes,
                                                std::span<const std::uint32_t> changed) {
    const bool continues = std::exchange(count_, 0) == boxes.size();
    if (!changed.empty()) check_position(std::ranges::max(changed), boxes.size());
    // A moved box costs twice as much once the index has outgrown the caches.
    const std::size_t cost =
        cost_of_moved(changed.size()) * (boxes.size() > tuning_.threshold(1 << 18, 64) ? 2 : 1);
    if (!may_keep_ || !continues || cost >= boxes.size()) return pairs(boxes);

    const bool is_grid_due = index_ == Index::none && ++grid_wait_.passed >= grid_wait_.frames;
    const std::span<const BoxPair> found =
        within_limit(is_grid_due             ? build_grid(boxes)
                     : index_ == Index::grid ? search_by_grid(boxes, changed)
                                             : search_by_tree(boxes, changed));
    count_ = boxes.size();
    return found;
}

std::span<const BoxPair> BroadphaseState::within_limit(broadphase::Found found) const {
    if (!found || found->size() > most_pairs_)
        broadphase::refuse_so_many("pairs of overlapping boxes", most_pairs_);
    return *found;
}

broadphase::Found BroadphaseState::search_all(std::span<const Box> boxes) {
    start_over();
    return finder_->checked_pairs(boxes, most_pairs_);
}

void BroadphaseState::start_over() {
    if (index_ != Index::none) {
        const bool has_paid = savings_ >= cost_of_indexing * is_moved_.size();
        std::size_t& wait = (index_ == Index::grid ? grid_wait_ : tree_wait_).frames;
        wait = has_paid ? 2 : std::min(2 * wait, tuning_.threshold(longest_wait, 2));
    }
    forget_moved();
    tree_wait_.passed = 0;
    savings_ = 0;
    index_ = Index::none;
}

void BroadphaseState::forget_moved() {
    for (const std::uint32_t position : moved_) is_moved_[position] = 0;
    moved_.clear();
    wasted_ = 0;
}

std::size_t BroadphaseState::cost_of_moved(std::size_t count) const {
    return count * tuning_.threshold(cost_of_moved_box, 2);
}

/// Returns those that had not moved before.
std::span<const std::uint32_t> BroadphaseState::mark_moved(std::span<const Box> boxes,
                                                           std::span<const std::uint32_t> changed) {
    const std::size_t moved_before = moved_.size();
    is_moved_.resize(boxes.size());
    for (const std::uint32_t position : changed) {
        if (is_moved_[position] != 0) continue;
        moved_.push_back(position);
        is_moved_[position] = 1;
    }
    // Gathering first lets the cache misses overlap.
    const std::span<Box> gathered = moved_boxes_.reset(moved_.size());
    for (std::size_t i = 0; i < moved_.size(); ++i) gathered[i] = boxes[moved_[i]];
    if (!broadphase::all_valid(gathered)) broadphase::check_boxes(boxes);
    return std::span(moved_).subspan(moved_before);
}

void BroadphaseState::keep_pairs(std::span<const BoxPair> all) {
    std::ranges::copy(all, pairs_.reset(all.size()).begin());
    resting_pairs_ = all.size();
}

/// Takes newly moved boxes out of the index, and leaves only the pairs at rest.
void BroadphaseState::withdraw(std::span<const std::uint32_t> positions) {
    for (const std::uint32_t position : positions) {
        if (index_ == Index::grid) {
            grid_.erase(position);
        } else {
            tree_.erase(places_.items()[position]);
        }
    }
    BoxPair* const resting = pairs_.items().data();
    if (!positions.empty()) {
        const std::uint8_t* const is_moved = is_moved_.data();
        std::size_t kept = 0;
        broadphase::read_then_write(
            resting_pairs_,
            [=](std::size_t i) { return is_moved[resting[i].first] | is_moved[resting[i].second]; },
            [&](std::size_t i, int has_moved) {
                resting[kept] = resting[i];
                kept += 1 - has_moved;
            });
        resting_pairs_ = kept;
    }
    pairs_.keep_until(resting + resting_pairs_);
}

/// After the pairs at rest, the list holds {number of a moved box, position in the index}.
broadphase::Found BroadphaseState::with_pairs_of_moved() {
    for (BoxPair& pair : pairs_.items().subspan(resting_pairs_))
        pair = broadphase::in_order(moved_[pair.first], pair.second);
    for (const BoxPair pair : within_limit(finder_->pairs(moved_boxes_.items(), most_pairs_)))
        pairs_.push(broadphase::in_order(moved_[pair.first], moved_[pair.second]));
    return pairs_.items();
}

broadphase::Found BroadphaseState::build_grid(std::span<const Box> boxes) {
    const std::span<const BoxPair> all = within_limit(search_all(boxes));
    grid_wait_.passed = 0;
    if (grid_.build(boxes, tuning_)) {
        index_ = Index::grid;
        is_moved_.resize(boxes.size());
        keep_pairs(all);
    } else {
        grid_wait_.frames = tuning_.threshold(longest_wait, 4);
    }
    return all;
}

broadphase::Found BroadphaseState::search_by_grid(std::span<const Box> boxes,
                                                  std::span<const std::uint32_t> changed) {
    if (!return_to_grid(changed)) return search_all(boxes);
    withdraw(mark_moved(boxes, changed));
    if (!look_up_in_grid(boxes)) return search_all(boxes);
    savings_ += boxes.size() - cost_of_moved(changed.size()) / 2;
    return with_pairs_of_moved();
}

/// Puts the moved boxes back where the last frame saw them, once those that rest have cost as much as it
/// would to take the others out again. False if one does not suit the grid.
bool BroadphaseState::return_to_grid(std::span<const std::uint32_t> changed) {
    const std::size_t again =
        std::ranges::count_if(changed, [&](std::uint32_t position) { return is_moved_[position] != 0; });
    wasted_ += cost_of_moved(moved_.size() - std::min(again, moved_.size()));
    if (wasted_ <= cost_of_moved(again) + resting_pairs_ / pairs_a_box) return true;

    if (!grid_.insert(moved_boxes_.items(), moved_)) return false;
    forget_moved();
    resting_pairs_ = pairs_.size();
    return true;
}

/// False if a moved box does not suit the grid, or there are too many pairs.
bool BroadphaseState::look_up_in_grid(std::span<const Box> boxes) {
    const std::size_t tasks = workers_.tasks_for(2 * moved_.size(), tuning_);
    std::atomic<bool> all_suit = true;
    looked_up_.start(tasks, most_pairs_);
    looked_up_.fill(workers_, [&](std::size_t task, broadphase::FoundPairs& found) {
        const broadphase::Range some = broadphase::share_of(moved_.size(), task, tasks);
        if (!grid_.find(moved_boxes_.items().subspan(some.begin, some.size()),
                        static_cast<std::uint32_t>(some.begin), boxes, found))
            all_suit = false;
    });
    const broadphase::Found found = looked_up_.joined(workers_);
    if (!found || !all_suit) return false;
    pairs_.keep_until(std::ranges::copy(*found, pairs_.room_for(found->size())).out);
    return true;
}

broadphase::Found BroadphaseState::search_by_tree(std::span<const Box> boxes,
                                                  std::span<const std::uint32_t> changed) {
    const std::span<const std::uint32_t> newly_moved = mark_moved(boxes, changed);
    if (!is_worth_keeping(changed.size())) return search_all(boxes);
    if (index_ == Index::tree) {
        withdraw(newly_moved);
    } else if (++tree_wait_.passed >= tree_wait_.frames && would_tree_pay(newly_moved.size())) {
        build_tree(boxes);
    } else {
        return finder_->pairs(boxes, most_pairs_);
    }
    tree_.find(moved_boxes_.items(), search_, pairs_);
    return with_pairs_of_moved();
}

bool BroadphaseState::is_worth_keeping(std::size_t changed) {
    const std::size_t whole_search = is_moved_.size();
    if (cost_of_moved(moved_.size()) >= whole_search) return false;
    if (index_ == Index::none) return true;
    savings_ += whole_search - cost_of_moved(moved_.size());
    wasted_ += cost_of_moved(moved_.size() - std::min(changed, moved_.size()));
    // Starting over costs the wait for a tree, and then the tree.
    return wasted_ <= (tree_wait_.frames + cost_of_indexing) * whole_search;
}

/// The saving a frame falls evenly to nothing as more boxes move.
bool BroadphaseState::would_tree_pay(std::size_t newly_moved) const {
    const std::size_t saving = is_moved_.size() - cost_of_moved(moved_.size());
    const std::size_t frames = saving / (cost_of_moved(newly_moved) + 1);
    return frames * saving / 2 >= tuning_.threshold(cost_of_indexing, 0) * is_moved_.size();
}

void BroadphaseState::build_tree(std::span<const Box> boxes) {
    keep_pairs(within_limit(finder_->pairs(boxes, most_pairs_)));
    tree_.build(boxes, order_);
    const std::span<std::uint32_t> places = places_.reset(boxes.size());
    for (std::uint32_t place = 0; place < places.size(); ++place) places[tree_.positions()[place]] = place;
    index_ = Index::tree;
    withdraw(moved_);
}

}  // namespace graze::detail

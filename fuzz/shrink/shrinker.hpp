// The best trial so far, and the passes that try to better it.
#pragma once

#include "fuzz/shrink/budget.hpp"
#include "fuzz/shrink/complexity.hpp"

namespace graze::fuzz {

class Shrinker {
public:
    Shrinker(Trial failing, const StillFails& still_fails, ShrinkLimits effort);
    Shrinker(const Shrinker&) = delete;
    Shrinker& operator=(const Shrinker&) = delete;

    const Trial& best() const { return best_; }
    /// Of `best`, for reading. An attempt that succeeds replaces them.
    const Parts& parts() const { return parts_; }
    Complexity cost() const { return cost_; }
    const Budget& budget() const { return budget_; }

    /// Edits a copy of the best, and keeps it if it is valid, cheaper and still fails.
    bool attempt(const std::function<void(Trial&)>& edit);
    bool attempt_on_parts(const std::function<void(const Parts&)>& edit);

    /// Calls `visit` with each position in one list of the parts, which may get shorter meanwhile.
    template <class Item, class Visit>
    void for_each(std::vector<Item> Parts::*list, Visit visit) {
        for (std::size_t i = 0; i < (parts_.*list).size() && !budget_.is_spent(); ++i) visit(i);
    }

    /// Drops runs of the list that `select` finds in a trial.
    template <class Select>
    void drop_items(Select select) {
        drop_runs(budget_, select(best_).size(), [&](std::size_t first, std::size_t last) {
            return attempt([&](Trial& trial) {
                auto& list = select(trial);
                list.erase(list.begin() + first, list.begin() + last);
            });
        });
    }

private:
    Trial best_;
    Parts parts_;
    Complexity cost_;
    const StillFails& still_fails_;
    Budget budget_;
};

void shrink_scene(Shrinker& shrinker);
void shrink_terrain(Shrinker& shrinker);
void shrink_scenario(Shrinker& shrinker);
void shrink_shapes(Shrinker& shrinker);
void shrink_poses(Shrinker& shrinker);
void shrink_numbers(Shrinker& shrinker);

}  // namespace graze::fuzz

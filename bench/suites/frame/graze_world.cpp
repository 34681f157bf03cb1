#include "bench/suites/frame/graze_world.hpp"

#include "core/src/world/world_state.hpp"

namespace graze::bench {

void GrazeWorld::prepare(std::span<const Geometry> shapes) {
    if (within_ != nullptr) shapes = within_->shapes;
    shapes_ = std::vector<Shape>(shapes.begin(), shapes.end());
}

void GrazeWorld::apply(const Step& step) {
    if (step.restart) {
        world_.emplace(options_);
        ids_.clear();
        ids_.reserve(step.add.size());
        numbered_ = 0;
    }
    World& world = *world_;
    for (const Index body : step.remove) world.remove(ids_[body]);
    for (const NewBody& body : step.add)
        ids_.push_back(world.add(shapes_[body.shape], body.pose, body.filter));
    if (!step.move_by_id.empty()) return world.move(step.move_by_id);
    for (const Move& move : step.move) world.move(ids_[move.index], move.pose);
}

PairList GrazeWorld::pairs() const {
    if (numbered_ == 0) numbers_.clear();
    for (; numbered_ < ids_.size(); ++numbered_) numbers_[ids_[numbered_]] = numbered_;
    PairList numbered;
    numbered.reserve(pairs_.size());
    for (const auto [a, b] : pairs_) numbered.push_back({numbers_.at(a), numbers_.at(b)});
    return numbered;
}

std::optional<CandidateCounts> GrazeWorld::candidate_counts() const {
    if (within_ != nullptr) return std::nullopt;
    const auto [candidates, hits] = detail::WorldState::of(*world_).yield();
    return CandidateCounts{candidates, hits};
}

}  // namespace graze::bench

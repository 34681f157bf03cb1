#include <graze/world.hpp>

#include "core/model/validate.hpp"
#include "core/world/world_state.hpp"

namespace graze {
namespace {

const Pose& checked(const Pose& pose) {
    if (!is_valid(pose)) within("pose", [&] { validate(pose); });
    return pose;
}

}  // namespace

World::World(WorldOptions options) : World(detail::WorldState::make_world(std::move(options), {})) {}
World::World(std::unique_ptr<detail::WorldState> state) : state_(std::move(state)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

BodyId World::add(const Shape& shape, const Pose& pose, Filter filter) {
    return state_->slots.add({shape, checked(pose), filter});
}

void World::remove(BodyId body) { state_->slots.remove(body); }
void World::move(BodyId body, const Pose& pose) { state_->slots.at(body).pose = checked(pose); }
std::span<const BodyPair> World::pairs() { return state_->pairs(); }

std::vector<BodyId> World::query(const Shape& shape, const Pose& pose, Filter filter) const {
    return state_->query({shape, checked(pose), filter});
}

}  // namespace graze

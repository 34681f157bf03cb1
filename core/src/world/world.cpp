#include <graze/world.hpp>

#include <utility>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/world/world_state.hpp"

namespace graze {

World::World(WorldOptions options) : World(detail::WorldState::make_world(std::move(options), {})) {}
World::World(std::unique_ptr<detail::WorldState> state) : state_(std::move(state)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

World::World(const World& other)
    : state_(other.state_ ? std::make_unique<detail::WorldState>(*other.state_) : nullptr) {}

World& World::operator=(const World& other) { return *this = World(other); }

BodyId World::add(const Shape& shape, const Pose& pose, Filter filter) {
    return state_->add({shape, checked(pose), filter}, world::BodyType::dynamic_body);
}

BodyId World::add_static(const Shape& shape, const Pose& pose, Filter filter) {
    return state_->add({shape, checked(pose), filter}, world::BodyType::static_body);
}

void World::remove(BodyId body) {
    state_->touch(body);
    state_->bodies.remove(body);
}

void World::set_shape(BodyId body, const Shape& shape) { state_->set_shape(body, shape); }

void World::set_filter(BodyId body, Filter filter) {
    if (std::exchange(state_->bodies.filter(body), filter) != filter) state_->touch(body);
}

void World::move(BodyId body, const Pose& pose) {
    state_->bodies.checked(body);
    state_->move(body, detail::WorldState::is_plainly_valid(pose) ? pose : checked(pose));
}

void World::move(std::span<const BodyMove> moves) {
    in_default_float_mode([&] { state_->move(moves); });
}

std::span<const BodyContact> World::slide(std::span<const BodyMove> moves) {
    return in_default_float_mode([&] { return state_->slide(moves); });
}

bool World::contains(BodyId body) const { return state_->bodies.contains(body); }
bool World::is_static(BodyId body) const { return state_->bodies.type(body) == world::BodyType::static_body; }
Pose World::pose(BodyId body) const { return state_->bodies.at(body).pose; }
Shape World::shape(BodyId body) const { return state_->bodies.at(body).shape; }
Filter World::filter(BodyId body) const { return state_->bodies.at(body).filter; }
std::uint64_t World::value(BodyId body) const { return state_->bodies.value(body); }
void World::set_value(BodyId body, std::uint64_t value) { state_->bodies.set_value(body, value); }

std::size_t World::size() const { return state_->bodies.all().size(); }

std::vector<BodyId> World::bodies() const {
    std::vector<BodyId> found;
    bodies(found);
    return found;
}

void World::bodies(std::vector<BodyId>& found) const { state_->bodies.list_ids(found); }

PairChanges World::step() {
    return in_default_float_mode([&] { return state_->step(); });
}
std::span<const BodyPair> World::pairs() {
    return in_default_float_mode([&] { return state_->pairs(); });
}

std::span<const BodyPair> World::pairs_within(Clearance clearance) {
    return in_default_float_mode([&] {
        validate(clearance);
        return state_->pairs_within(clearance);
    });
}

}  // namespace graze

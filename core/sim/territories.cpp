#include "core/sim/territories.hpp"

#include <algorithm>

#include "core/sim/plane.hpp"

namespace graze::sim {
namespace {

double half_side(int level) { return static_cast<double>(std::uint64_t{1} << level); }

int level_above(double length) { return std::max(std::ilogb(length) + 1, 0); }

int least_level(double reach) { return level_above(1.5 * reach); }

double largest_part(Point a) { return std::max(std::abs(a.x), std::abs(a.y)); }

}  // namespace

std::span<const std::uint32_t> Territories::settle(const Tenant& tenant) {
    if (tenant.body == squares_.size()) squares_.emplace_back();
    Square& square = squares_[tenant.body];
    const int least = least_level(tenant.reach);
    if (square.is_left) {
        ++square.quiet_moves;
        const bool has_room = 6 * square.crowd <= square.bearable_crowd();
        place(tenant, std::max(square.level + (has_room ? 1 : 0), least));
    } else if (square.id == BodyId{} || largest_part(tenant.at - square.center) > room_of(tenant)) {
        place(tenant, std::max(square.level, least));
    }
    while (meeting(square.center, square.level).size() > square.bearable_crowd() && square.level > least)
        place(tenant, square.level - 1);
    square.crowd = found_.size();
    return found_;
}

std::span<const std::uint32_t> Territories::near(Point at, double reach) {
    return meeting(at, level_above(reach));
}

double Territories::time_to_leave(const Tenant& tenant) const {
    const Point offset = tenant.at - squares_[tenant.body].center;
    double soonest = infinity;
    for (const Axis axis : axes) {
        const double speed = tenant.drift.*axis;
        const double ahead = room_of(tenant) - (speed < 0 ? -(offset.*axis) : offset.*axis);
        if (speed != 0) soonest = std::min(soonest, std::max(ahead, 0.0) / std::abs(speed));
    }
    return soonest;
}

/// How far the body's centre may be from the square's.
double Territories::room_of(const Tenant& tenant) const {
    return half_side(squares_[tenant.body].level) - tenant.reach;
}

/// Most of the square lies ahead of the body.
void Territories::place(const Tenant& tenant, int level) {
    Square& square = squares_[tenant.body];
    const Point ahead = tenant.drift == Point{} ? Point{} : tenant.drift / largest_part(tenant.drift);
    square.center = tenant.at + ahead * (0.75 * (half_side(level) - tenant.reach));
    square.is_left = false;
    if (square.id != BodyId{}) {
        if (level == square.level) return world_.move(square.id, {square.center});
        world_.remove(square.id);
    }
    square.level = level;
    square.id = world_.add(shape_of(level), {square.center});
    world_.set_value(square.id, tenant.body);
}

std::span<const std::uint32_t> Territories::meeting(Point center, int level) {
    found_.clear();
    for (const BodyId id : world_.query(shape_of(level), {center}))
        found_.push_back(static_cast<std::uint32_t>(world_.value(id)));
    return found_;
}

const Shape& Territories::shape_of(int level) {
    while (std::ssize(shapes_) <= level) {
        const double half = half_side(static_cast<int>(shapes_.size()));
        shapes_.emplace_back(Polygon{{{{-half, -half}, {half, -half}, {half, half}, {-half, half}}}});
    }
    return shapes_[level];
}

}  // namespace graze::sim

#include "core/sim/fat_boxes.hpp"

#include <algorithm>

#include "core/sim/plane.hpp"

namespace graze::sim {
namespace {

double half_side(int level) { return static_cast<double>(std::uint64_t{1} << level); }

int level_above(double length) { return std::max(std::ilogb(length) + 1, 0); }

int least_level(double reach) { return level_above(1.5 * reach); }

double largest_part(Point a) { return std::max(std::abs(a.x), std::abs(a.y)); }

}  // namespace

std::span<const std::uint32_t> FatBoxes::update(const Proxy& proxy) {
    if (proxy.body == boxes_.size()) boxes_.emplace_back();
    FatBox& box = boxes_[proxy.body];
    const int least = least_level(proxy.reach);
    if (box.is_left) {
        ++box.quiet_moves;
        const bool has_room = 6 * box.neighbours <= box.max_neighbours();
        place(proxy, std::max(box.level + (has_room ? 1 : 0), least));
    } else if (box.id == BodyId{} || largest_part(proxy.at - box.center) > room_of(proxy)) {
        place(proxy, std::max(box.level, least));
    }
    while (overlapping(box.center, box.level).size() > box.max_neighbours() && box.level > least)
        place(proxy, box.level - 1);
    box.neighbours = found_.size();
    return found_;
}

std::span<const std::uint32_t> FatBoxes::query(Point at, double reach) {
    return overlapping(at, level_above(reach));
}

void FatBoxes::remove(std::uint32_t body) {
    if (boxes_[body].id != BodyId{}) world_.remove(boxes_[body].id);
    boxes_[body] = {};
}

double FatBoxes::time_to_leave(const Proxy& proxy) const {
    if (boxes_[proxy.body].id == BodyId{}) return infinity;
    const Point offset = proxy.at - boxes_[proxy.body].center;
    double soonest = infinity;
    for (const Axis axis : axes) {
        const double speed = proxy.velocity.*axis;
        const double ahead = room_of(proxy) - (speed < 0 ? -(offset.*axis) : offset.*axis);
        if (speed != 0) soonest = std::min(soonest, std::max(ahead, 0.0) / std::abs(speed));
    }
    return soonest;
}

void FatBoxes::disturb(std::uint32_t body) {
    are_all_disturbed_ = are_all_disturbed_ || disturbed_.size() > boxes_.size();
    if (!are_all_disturbed_ && body < boxes_.size())
        disturbed_.emplace_back(boxes_[body].center, boxes_[body].level);
}

void FatBoxes::take_disturbed(std::set<std::uint32_t>& bodies) {
    if (std::exchange(are_all_disturbed_, false)) {
        disturbed_.clear();
        for (std::uint32_t body = 0; body < boxes_.size(); ++body) bodies.insert(bodies.end(), body);
    }
    for (const auto& [center, level] : disturbed_) {
        for (const std::uint32_t body : overlapping(center, level)) bodies.insert(body);
    }
    disturbed_.clear();
}

/// How far the body's centre may be from the box's.
double FatBoxes::room_of(const Proxy& proxy) const {
    return half_side(boxes_[proxy.body].level) - proxy.reach;
}

/// Most of the box lies ahead of the body.
void FatBoxes::place(const Proxy& proxy, int level) {
    FatBox& box = boxes_[proxy.body];
    const Point ahead = proxy.velocity == Point{} ? Point{} : proxy.velocity / largest_part(proxy.velocity);
    if (box.id != BodyId{}) disturb(proxy.body);
    box.center = proxy.at + ahead * (0.75 * (half_side(level) - proxy.reach));
    box.is_left = false;
    const int old_level = std::exchange(box.level, level);
    disturb(proxy.body);
    if (box.id != BodyId{}) {
        if (level == old_level) return world_.move(box.id, {box.center});
        world_.remove(box.id);
    }
    box.id = world_.add(shape_of(level), {box.center});
    world_.set_value(box.id, proxy.body);
}

std::span<const std::uint32_t> FatBoxes::overlapping(Point center, int level) {
    found_.clear();
    for (const BodyId id : world_.query(shape_of(level), {center}))
        found_.push_back(static_cast<std::uint32_t>(world_.value(id)));
    return found_;
}

const Shape& FatBoxes::shape_of(int level) {
    while (std::ssize(shapes_) <= level) {
        const double half = half_side(static_cast<int>(shapes_.size()));
        shapes_.emplace_back(Polygon{{{{-half, -half}, {half, -half}, {half, half}, {-half, half}}}});
    }
    return shapes_[level];
}

}  // namespace graze::sim

#include "core/sim/collider.hpp"

#include <stdexcept>

#include <graze/hit.hpp>
#include <graze/sweep.hpp>

namespace graze::sim {
namespace {

/// Below this cosine, a contact takes one part less deep into the other's skin than rounding does.
constexpr double least_closing = 0x1p-48;

constexpr std::size_t deepest = 64;

/// A turned disc is the same disc, and cheaper unturned.
Pose pose_of(const Part& part, Point origin) {
    return {part.at - origin, part.figure == PartKind::disc ? Turn{} : part.turn};
}

}  // namespace

const Shape& Collider::shape_of(const Part& part, Skin skin) {
    constexpr std::array<double, skin_count> gaps_a_pair{0.25, 0.375, 0.5, 1, 2};
    auto& by_depth = shapes_[static_cast<std::size_t>(part.figure)][skin];
    by_depth.resize(deepest);
    std::optional<Shape>& shape = by_depth[part.depth];
    if (!shape)
        shape.emplace(geometry_of(part.figure, padded(part.figure, part.size, gaps_a_pair[skin] * gap_ / 2)));
    return *shape;
}

bool Collider::touch(const Part& a, const Part& b, Skin skin) {
    return hits(shape_of(a, skin), pose_of(a, b.at), shape_of(b, skin), pose_of(b, b.at));
}

std::optional<Impact> Collider::first_impact(const Subtree& a, const Subtree& b, Point direction,
                                             double until) {
    std::optional<Impact> first;
    const auto sweep = [&](const Part& of_a, const Part& of_b, double from) {
        const std::optional<Impact> impact = impact_of_parts(of_a, of_b, direction, from);
        if (!impact || impact->distance >= until) return;
        first = impact;
        until = impact->distance;
    };
    PairTraversal(direction, slack(), until, sweep).walk(a, b);
    return first;
}

// The sweep starts where the bounds meet and is just long enough to pass, since its time is only promised to
// 1e-9 of its length.
std::optional<Impact> Collider::impact_of_parts(const Part& a, const Part& b, Point direction, double from) {
    const bool are_discs = a.figure == PartKind::disc && b.figure == PartKind::disc;
    if (are_discs && dot(a.at - b.at, direction) >= 0) return std::nullopt;

    const Pose start = pose_of(a.moved(direction * from), b.at);
    const double span = 2 * (a.size + b.size + slack());
    bool is_near = false;
    for (const Skin skin : {outer, middle, inner}) {
        const std::optional<Contact> contact = first_contact(
            shape_of(a, skin), start, Slide{direction * span}, shape_of(b, skin), pose_of(b, b.at));
        if (!contact) return std::nullopt;
        if (contact->time == 0) {
            if (skin == inner) throw std::logic_error("two bodies have come nearer than they may");
            is_near = true;
            continue;
        }
        const Point normal{contact->normal->x, contact->normal->y};
        if (-dot(direction, normal) < least_closing) continue;
        return Impact{
            is_near ? from : verified(from + contact->time * span - gap_ / 2, a, b, direction, skin), normal};
    }
    return std::nullopt;
}

/// The distance, or as little less as leaves the skins apart.
double Collider::verified(double distance, const Part& a, const Part& b, Point direction, Skin skin) {
    for (double retreat = gap_ / 2; distance > 0 && touch(a.moved(direction * distance), b, skin);
         retreat *= 2)
        distance -= retreat;
    return std::max(distance, 0.0);
}

std::optional<Part> Collider::obstacle(const Subtree& a, const Subtree& b) {
    std::optional<Part> found;
    double until = 0;
    const auto test = [&](const Part& of_a, const Part& of_b, double /*from*/) {
        if (!touch(of_a, of_b, blocking)) return;
        found = of_b;
        until = -1;
    };
    PairTraversal(Point{1, 0}, slack(), until, test).walk(a, b);
    return found;
}

// Convex parts separate only once, which is their first contact on the way back.
double Collider::distance_to_clear(const Part& a, const Part& b, Point direction) {
    const double cores = a.size * inradius(a.figure) + b.size * inradius(b.figure);
    const std::optional<DistanceRange> deep = range_within(cores, a.at - b.at, direction);
    if (deep && deep->from == 0 && deep->to > gap_) return deep->to;

    const double span = 2 * (a.size + b.size + slack());
    const std::optional<Contact> back =
        first_contact(shape_of(a, clearing), pose_of(a.moved(direction * span), b.at),
                      Slide{direction * -span}, shape_of(b, clearing), pose_of(b, b.at));
    return std::max(back ? (1 - back->time) * span : 0, gap_ / 2);
}

}  // namespace graze::sim

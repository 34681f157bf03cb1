#include "core/src/world/walker.hpp"

#include <graze/contact.hpp>

#include "core/src/query/contact/overlap.hpp"
#include "core/src/query/sweep/first_event.hpp"
#include "core/src/world/escape.hpp"
#include "core/src/world/swept_volume.hpp"

namespace graze::world {
namespace {

/// How far along a face a walker is tried, in tolerances, to see whether another body hides that face.
constexpr double probe = 0x1p14;

std::array<Vector, 4> doubles_around(Vector place) {
    const auto next = [&](double x, double y) {
        return Vector{std::nextafter(place.x, x * HUGE_VAL), std::nextafter(place.y, y * HUGE_VAL)};
    };
    return {next(-1, -1), next(1, -1), next(-1, 1), next(1, 1)};
}

}  // namespace

void Surface::add_to(std::vector<WalkContact>& contacts, double depth) const {
    const auto is_same = [&](const WalkContact& known) {
        return known.body == body && exact::taxicab(exact::vec<double>(known.normal) - normal) < 0x1p-32;
    };
    // A long walk need not look far back, as it has left those surfaces.
    if (std::ranges::any_of(std::span(contacts).last(std::min<std::size_t>(contacts.size(), 64)), is_same))
        return;
    contacts.push_back(contact());
    contacts.back().depth = depth;
}

Walker::Walker(const PosedShape& shape, const Bodies& bodies, const BodyIndex& index, Blocks blocks,
               std::vector<WalkContact>& contacts)
    : shape_(shape), blocks_(blocks), selection_{bodies, index, shape.filter, counts_} {
    gather();
    if (hits_near(at())) escape_hits(contacts);
}

void Walker::escape_hits(std::vector<WalkContact>& contacts) {
    for (const Body* body : around_.bodies()) {
        const std::optional<Penetration> deep =
            penetration(shape_.shape, shape_.pose, body->shape, body->pose);
        if (deep && !blocks_({body->id, deep->points.on_b, deep->normal, deep->depth}))
            rejected_.push_back(body->id);
    }
    is_gathered_ = false;
    if (!hits_any(shape_, selection_)) return;
    const Escape way_out = escape(shape_, selection_);
    shape_.pose.at = way_out.free;
    const auto push = [&](const Surface& surface) {
        return dot(surface.normal, exact::vec<double>(way_out.normal));
    };
    double most = 0;
    for (const Surface& surface : find_surfaces()) most = std::max(most, push(surface));
    // One that is all but square to the way out was only passed, unless all are.
    for (const Surface& surface : surfaces_) {
        if (push(surface) > most * 0x1p-12) surface.add_to(contacts, way_out.depth);
    }
}

/// The tolerance goes by the largest body that is near, so a first guess at it may fall short.
void Walker::gather() {
    if (is_gathered_ && gathered_at_ == at()) return;
    double margin = 0x1p-20 * exact::half_perimeter(shape_.prepared().box) + 0x1p-30 * exact::taxicab(at());
    for (;; margin = 4 * probe * tolerance_) {
        around_.gather(shape_, margin, selection_);
        const contact::LocalFrame frame(operand_of(shape_), around_.obstacles());
        tolerance_ = contact::touch_tolerance(frame, shape_.pose.at);
        size_ = frame.scale().grown(frame.size());
        if (2 * probe * tolerance_ <= margin) break;
    }
    is_gathered_ = true;
    gathered_at_ = at();
}

std::span<const Surface> Walker::find_surfaces() {
    do {
        gather();
        const contact::Operand walker = operand_of(shape_);
        find_touches(contact::LocalFrame(walker, around_.obstacles()), walker, around_.obstacles(), touches_);
        mark_far_sides();
        surfaces_.clear();
        for (const contact::Touch& touch : touches_) {
            if (!is_hidden(touch)) surfaces_.push_back({touch, around_.bodies()[touch.obstacle]->id});
        }
    } while (rejects_a_body());
    return surfaces_;
}

/// At a seam, the corner of a tile is touched beside the floor, and so is the end of its side.
bool Walker::is_hidden(const contact::Touch& touch) const {
    // A face stands for the arc that it runs into. If that face is hidden, the way on is over the arc.
    const auto stands_for_it = [&](const contact::Touch& other) {
        const double cosine = dot(other.normal, touch.normal);
        // On a small arc, the normal turns far within the tolerance.
        const bool is_near =
            other.obstacle == touch.obstacle && cosine > 0 && (1 - cosine) * touch.radius <= 4 * tolerance_;
        return !other.is_convex_arc && (cosine > same_normal || is_near) &&
               !(touch.is_blunt && is_hidden(other));
    };
    if (touch.is_far_side) return true;
    if (touch.is_convex_arc) return std::ranges::any_of(touches_, stands_for_it);
    if (touch.inward == Vector{}) return false;
    // Only a surface that faces against the way inward can hide it, and not if its end stands out of that.
    const auto may_hide = [&](const contact::Touch& other) {
        const double slope = -dot(other.normal, touch.inward);
        return slope > 0x1p-12 && slope * touch.from_end <= 4 * tolerance_;
    };
    if (std::ranges::none_of(touches_, may_hide)) return false;
    const Vector along = at() + touch.inward * (probe * tolerance_);
    return hits_near(along + touch.normal * (clearance() - touch.gap)) && hits_near(along);
}

/// Where two curves touch, each side of either has a normal, and only the exact sweep knows which is ours.
void Walker::mark_far_sides() {
    // In a corner, the way straight out may be blocked too.
    const auto can_leave = [&](Vector normal) {
        return std::ranges::any_of(std::array{0.0, probe, -probe}, [&](double aside) {
            return !first_contact(at(), at() + (normal * 4 + left_of(normal) * aside) * tolerance_);
        });
    };
    int tested = 0;
    for (contact::Touch& touch : touches_) {
        const auto is_opposite = [&](const contact::Touch& other) {
            return dot(other.normal, touch.normal) < -same_normal;
        };
        // The walker may be past a body that is thinner than the tolerance.
        if ((touch.is_sure && touch.gap >= 0) || std::ranges::none_of(touches_, is_opposite)) continue;
        if (++tested > most_tested_touches) return;
        touch.is_far_side = !can_leave(touch.normal) && can_leave(-touch.normal);
    }
}

bool Walker::hits_near(Vector place) const {
    return contact::hits_any({&shape_.prepared(), {point(place), shape_.pose.turn}}, around_.obstacles());
}

/// A body stays if the caller accepts any of its surfaces.
bool Walker::rejects_a_body() {
    const std::size_t before = rejected_.size();
    for (const Body* body : around_.bodies()) {
        const auto is_own = [&](const Surface& surface) { return surface.body == body->id; };
        const auto blocks = [&](const Surface& surface) {
            return is_own(surface) && blocks_(surface.contact());
        };
        if (std::ranges::any_of(surfaces_, is_own) && std::ranges::none_of(surfaces_, blocks))
            rejected_.push_back(body->id);
    }
    is_gathered_ = rejected_.size() == before;
    return !is_gathered_;
}

std::optional<CastHit> Walker::first_contact(Vector from, Vector to) const {
    if (from == to) return std::nullopt;
    return first_contact(from, sweep::RelativeMotion(Segment{point(from), point(to)}, Segment{}));
}

std::optional<CastHit> Walker::first_contact(Vector from, const sweep::RelativeMotion& motion) const {
    const PosedShape mover{shape_.shape, {point(from), shape_.pose.turn}, shape_.filter};
    std::optional<Contact> first;
    BodyId met{};
    double cutoff = 1;
    const auto rank = [&](double time, BodyId body) {
        return std::tuple(time, selection_.bodies.value(body), body);
    };
    SweptVolume(mover, motion).for_each_body(selection_.index, cutoff, [&](std::uint32_t position) {
        const Body& body = selection_.bodies.solid()[position];
        if (!selection_.has(body)) return;
        exact::count(&exact::Counts::pair_tests);
        const std::optional<Contact> contact =
            sweep::first_contact(motion, {mover.prepared(), mover.pose}, {body.prepared(), body.pose});
        if (!contact || (first && rank(first->time, met) < rank(contact->time, body.id))) return;
        first = contact;
        met = body.id;
        cutoff = std::min(first->time + 0x1p-28, 1.0);  // More than the error of two times.
    });
    return first ? std::optional(CastHit{met, *first}) : std::nullopt;
}

std::optional<Surface> Walker::touched_face(BodyId body, Predicate<const contact::Touch&> is_wanted) const {
    const auto found = std::ranges::find_if(touches_, [&](const contact::Touch& touch) {
        return !touch.is_convex_arc && is_wanted(touch) && around_.bodies()[touch.obstacle]->id == body;
    });
    return found != touches_.end() ? std::optional(Surface{*found, body}) : std::nullopt;
}

bool Walker::rejects(const WalkContact& contact) {
    if (std::ranges::find(surfaces_, contact.body, &Surface::body) != surfaces_.end() || blocks_(contact))
        return false;
    rejected_.push_back(contact.body);
    is_gathered_ = false;
    return true;
}

bool Walker::try_exact_step(Vector step, BodyId body) {
    const Body& other = selection_.bodies.at(body);
    const sweep::RelativeMotion slide(Slide{point(step)});
    if (sweep::ever_hit(slide, {shape_.prepared(), shape_.pose}, {other.prepared(), other.pose}))
        return false;
    const Vector end = at() + step;
    const std::array near_ends = doubles_around(end);
    if (std::ranges::any_of(near_ends, [&](Vector near) { return try_slide(near); })) return true;
    // A gap on the way may be too narrow for any slide between doubles.
    if (!first_contact(at(), slide)) {
        for (const Vector near : near_ends) {
            const sweep::RelativeMotion to_exact_end({point(near), point(at())}, {point(step), {}});
            if (first_contact(near, to_exact_end)) continue;
            place(near);
            return true;
        }
    }
    // In a slanted passage with less than an ulp to spare, only some of the doubles along the way are free.
    const double ulp = std::max(exact::taxicab(end) / exact::taxicab(step), 1.0) * 0x1p-52;
    for (int i = 1; i < 128; ++i) {
        const double short_by = i <= 64 ? i * ulp : std::ldexp(64 * ulp, i - 64);
        if (short_by > 0.5) break;
        if (try_slide(at() + step * (1 - short_by))) return true;
    }
    return false;
}

bool Walker::try_slide(Vector to) {
    if (first_contact(at(), to)) return false;
    place(to);
    return true;
}

}  // namespace graze::world

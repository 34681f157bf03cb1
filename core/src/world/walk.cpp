// A walk is a series of straight legs. Rounded normals only propose a leg, and the exact sweep then says how
// far it is free. So no rounding can lead into a hit or through a wall.
//
// A leg is the rest of the walk, less what points into one of the surfaces that are touched; the longest that
// is free wins. Where rounding would tilt a leg into its surface, it leans out by the walker's clearance.
#include <algorithm>
#include <limits>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/world/walker.hpp"
#include "core/src/world/world_state.hpp"

namespace graze {
namespace world {
namespace {

/// A walk along a finely divided concave wall takes a leg an edge, and a huge one may go round for ever.
constexpr int max_walk_legs = 10'000;

/// A leg may round to nothing, or be nothing beside the rest. So many chords are more than a full turn.
constexpr int max_idle_legs = 64;

/// An angle, in radians, far above the error of any normal. Anything flatter is left to the exact sweep.
constexpr double grazing = 0x1p-12;

/// The length of any vector, where its square may be out of range.
double length_of(Vector way) { return way == Vector{} ? 0 : dot(way, exact::unit_vector({way.x, way.y})); }

struct Leg {
    Vector step;
    Vector rest;  ///< What is left of the walk at its end.
};

/// Where a leg is stopped.
struct Stop {
    Contact contact;
    Vector to;  ///< The end of the whole leg.
    Vector rest;
    double way = 0;  ///< How far it got.
};

/// A concave arc is followed by chords, and the rest of the walk turns with it.
std::optional<Leg> chord_along(const Surface& arc, Vector step) {
    const double radius = -arc.radius;
    const Vector along = exact::unit_vector({step.x, step.y});
    const double whole = dot(step, along);
    const double wanted = std::min(whole / radius, 0.125);
    const Vector end = arc.end_normals[cross(along, arc.normal) > 0 ? 1 : 0];
    const double to_end = -dot(end, along) / (1 + dot(end, arc.normal));
    // The tangent of half the angle, for a rational turn.
    const double half = std::min(wanted / 2 * (1 + wanted * wanted / 12), to_end);
    if (!(to_end > 0x1p-30)) return std::nullopt;
    const Vector rotor = exact::rotor_of({1, half});
    const double gone = half < to_end ? wanted : 2 * half / (1 + half * half / 3);
    const bool is_last = half < to_end && wanted < 0.125;
    return Leg{
        (along + arc.normal * half) * (radius * rotor.y),
        (along * rotor.x + arc.normal * rotor.y) * (is_last ? 0 : std::max(whole - gone * radius, 0.0))};
}

class Walk {
public:
    Walk(Walker& walker, Vector by, std::vector<WalkContact>& contacts)
        : walker_(walker), rest_(by), contacts_(contacts) {}

    void run() {
        for (int legs = 0; legs < max_walk_legs && !(rest_ == Vector{}); ++legs) {
            surfaces_ = walker_.find_surfaces();
            heading_ = exact::unit_vector({rest_.x, rest_.y});
            const Vector from = walker_.at();
            const double left = length_of(rest_);
            const bool goes_on = settle() || take_a_leg();
            const bool is_idle = length_of(walker_.at() - from) <= walker_.tolerance() ||
                                 length_of(rest_) >= left * (1 - 0x1p-40);
            idle_legs_ = is_idle ? idle_legs_ + 1 : 0;
            note_contacts(heading_, walker_.at() - from);
            if (!goes_on || idle_legs_ > max_idle_legs) return note_what_stops();
        }
    }

private:
    static bool is_pressed(const contact::Touch& surface, Vector heading) {
        return dot(surface.normal, heading) < -0x1p-44;
    }

    /// Those that are in the way along the others.
    void note_what_stops() {
        for (const Surface& surface : surfaces_) {
            const Vector tangent = left_of(surface.normal);
            if (is_pressed(surface, heading_)) note_contacts(tangent * dot(tangent, heading_));
        }
        for (const Surface& surface : hidden_stops_) surface.add_to(contacts_);
    }

    /// A surface that the walker has gone past was not in its way.
    void note_contacts(Vector heading, Vector gone = {}) {
        const double past = std::max(2 * walker_.tolerance(), grazing * exact::taxicab(gone));
        for (const Surface& surface : surfaces_) {
            if (is_pressed(surface, heading) && -dot(surface.normal, gone) <= past) surface.add_to(contacts_);
        }
    }

    /// An open shape comes to lie exactly on an upright surface, so that it fits a passage of its own width.
    bool settle() {
        const double rounding = 0x1p-52 * (exact::taxicab(walker_.at()) + walker_.size());
        return std::ranges::any_of(surfaces_, [&](const Surface& surface) {
            if (!surface.is_open || !surface.is_upright() || surface.gap <= 2 * rounding ||
                !is_pressed(surface, heading_))
                return false;
            const Vector from = walker_.at();
            // Across the gap, it may yet pass the surface's end.
            if (!(surface.inward == Vector{}) && !walker_.first_contact(from, from + rest_)) return false;
            const auto try_gap = [&](double gap) {
                const Vector to = from - surface.normal * (surface.gap - gap);
                return !(to == from) && walker_.try_slide(to);
            };
            return settled_++ < 4 && (try_gap(0) || try_gap(rounding));
        });
    }

    /// False if there is no way on.
    bool take_a_leg() {
        longest_.reset();
        hidden_stops_.clear();
        tried_surfaces_ = 0;
        const bool may_go_straight = !is_surely_blocked(rest_);
        if (may_go_straight && try_leg({rest_}, {}, {})) return true;
        const Surface* last = nullptr;
        while (const Surface* surface = next_after(last)) {
            if (try_along(*surface)) return true;
            last = surface;
        }
        if (may_go_straight && try_lifting_off()) return true;
        if (!hidden_stops_.empty() && try_along_hidden(hidden_stops_.front())) return true;
        // In a narrowing gap, the sides are touched well before the walker is held fast.
        return squeezes_++ < 8 && ((longest_ && stop_before(*longest_)) || cross_passage());
    }

    /// A leg along the side that is pressed may point into the other, so it must start away from that.
    bool cross_passage() {
        return std::ranges::any_of(surfaces_, [&](const Surface& side) {
            const auto is_across = [&](const Surface& other) {
                return dot(other.normal, side.normal) < -same_normal && other.gap < side.gap / 4;
            };
            const Vector to = walker_.at() - side.normal * (0.875 * side.gap);
            return is_pressed(side, heading_) && std::ranges::any_of(surfaces_, is_across) &&
                   !(to == walker_.at()) && walker_.try_slide(to);
        });
    }

    /// It takes a copy, since a leg may add to the list.
    bool try_along_hidden(Surface surface) {
        const auto longest_way = [&] { return longest_ ? longest_->way : 0; };
        const double before = longest_way();
        const bool went = try_along(surface);
        // The longest leg that was stopped is taken if no other is free.
        if (went || longest_way() > before) surface.add_to(contacts_);
        return went;
    }

    /// A sliver of a face may stop it at once, at the end of a surface that it is leaving.
    bool try_lifting_off() {
        return std::ranges::any_of(surfaces_, [&](const Surface& surface) {
            const Vector lift = surface.normal * walker_.clearance();
            return dot(surface.normal, heading_) > grazing && try_leg({rest_}, lift, lift);
        });
    }

    /// The surfaces that the rest points into or grazes, the one that takes the least from it first.
    const Surface* next_after(const Surface* last) const {
        const auto rank = [&](const Surface* surface) {
            return std::pair(-dot(surface->normal, heading_), surface);
        };
        const Surface* next = nullptr;
        for (const Surface& surface : surfaces_) {
            const bool is_twin = last != nullptr && surface.normal == last->normal && !surface.is_concave() &&
                                 !last->is_concave();
            if (rank(&surface).first < -grazing || is_twin ||
                (last != nullptr && rank(&surface) <= rank(last)))
                continue;
            if (next == nullptr || rank(&surface) < rank(next)) next = &surface;
        }
        return next;
    }

    bool is_surely_blocked(Vector step) const {
        const Vector way = exact::unit_vector({step.x, step.y});
        // Among subnormals, rounding tilts a step by far more than that angle.
        const auto is_faced = [&](const Surface& surface) {
            return dot(surface.normal, way) < -grazing &&
                   dot(surface.normal, step) < -4 * std::numeric_limits<double>::denorm_min();
        };
        return std::ranges::any_of(surfaces_, [&](const Surface& surface) {
            // The walker may be past a body that is thinner than the tolerance.
            if (!surface.is_sure || surface.gap < 0 || !is_faced(surface)) return false;
            // From a corner, a way may lead behind one face and yet pass the other.
            const auto agrees = [&](const Surface& other) {
                return other.body != surface.body || is_faced(other);
            };
            if (surface.inward == Vector{}) return true;
            // From beyond the end of a face, even a way that leads inward may pass it.
            return surface.from_end > walker_.clearance() && dot(surface.inward, way) > grazing &&
                   std::ranges::all_of(surfaces_, agrees);
        });
    }

    bool try_along(const Surface& surface) {
        const Vector tangent = left_of(surface.normal);
        if (std::abs(dot(heading_, tangent)) < 0x1p-48) return false;
        const bool pressed = dot(surface.normal, heading_) < 0;
        const Vector step = pressed ? tangent * dot(rest_, tangent) : rest_;
        if (step == Vector{} || is_surely_blocked(step) || ++tried_surfaces_ > most_tested_touches)
            return false;

        const std::optional<Leg> chord = surface.is_concave() ? chord_along(surface, step) : std::nullopt;
        const Leg leg = chord.value_or(Leg{step});
        const Vector lean = surface.normal * (walker_.clearance() - surface.gap);
        // A lift also clears a step that rounding has left between two tiles.
        const Vector lift = surface.normal * walker_.clearance();
        if (surface.is_upright() && !chord)
            return (pressed && try_leg(leg, {}, {})) || try_leg(leg, lift, lift);
        if (!try_leg(leg, {}, lean) && !try_leg(leg, lift, lift) && !try_leg(leg, {}, {})) return false;
        // A concave arc turns even a walk that does not point into it, which `note_contacts` would miss.
        if (chord) surface.add_to(contacts_);
        return true;
    }

    /// Goes along a leg with its ends moved a little, unless a surface that is touched already stops it.
    bool try_leg(const Leg& leg, Vector at_start, Vector at_end) {
        const Vector from = walker_.at() + at_start;
        const Vector to = walker_.at() + (leg.step + at_end);
        const std::optional<CastHit> hit = walker_.first_contact(from, to);
        if (!hit) {
            if (!walker_.try_slide(from)) return false;
            walker_.place(to);
            rest_ = leg.rest;
            return true;
        }
        if (at_end == Vector{} && walker_.try_exact_step(leg.step, hit->body)) {
            const double short_by = length_of(to - walker_.at());
            rest_ = leg.rest;
            if (short_by > 4 * walker_.tolerance())
                rest_ = rest_ + leg.step * (short_by / length_of(leg.step));
            return true;
        }
        const Contact& contact = hit->contact;
        // Never nothing, so that a contact at the very end is still noted.
        const Stop stop{contact, to, leg.step * std::max(1 - contact.time, 0x1p-60) + leg.rest,
                        length_of(leg.step) * contact.time};
        if (is_new(stop, leg.step) && walker_.try_slide(from) && stop_before(stop)) return true;
        const Direction back{-heading_.x, -heading_.y};
        if (walker_.rejects(
                {hit->body, contact.point.value_or(point(from)), contact.normal.value_or(back)})) {
            idle_legs_ = 0;
            return true;
        }
        if (contact.time > 0 || at_start == Vector{}) {
            if (const std::optional<Surface> hidden = hidden_in_way(*hit, leg.step))
                hidden_stops_.push_back(*hidden);
        }
        if (at_start == Vector{} && stop.way > (longest_ ? longest_->way : 16 * walker_.tolerance()))
            longest_ = stop;
        return false;
    }

    /// A contact at time 0 has the normal of any touch. There the step tells the face, if no other explains
    /// it.
    std::optional<Surface> hidden_in_way(const CastHit& hit, Vector step) const {
        const Vector way = exact::unit_vector({step.x, step.y});
        const auto is_met = [&](const contact::Touch& touch) {
            if (hit.contact.time == 0) return is_pressed(touch, way);
            return dot(touch.normal, exact::vec<double>(*hit.contact.normal)) > same_normal;
        };
        return std::ranges::any_of(surfaces_, is_met) ? std::nullopt : walker_.touched_face(hit.body, is_met);
    }

    bool is_new(const Stop& stop, Vector step) const {
        if (stop.way <= walker_.tolerance() / 2) return false;
        const Vector normal = exact::vec<double>(*stop.contact.normal);
        const auto is_alike = [&](const Surface& surface) {
            // A tangent crosses the clearance and meets the same arc, whose normal has turned on the way.
            return dot(surface.normal, normal) > same_normal ||
                   (surface.is_concave() &&
                    length_of(surface.normal - normal) * -surface.radius < 2 * stop.way);
        };
        return -dot(step, normal) * stop.contact.time > 2 * walker_.tolerance() ||
               stop.way > walker_.size() / 16 || std::ranges::none_of(surfaces_, is_alike);
    }

    /// False if it stays: in a slanted passage of its own width, no double on the way may be free.
    bool stop_before(const Stop& stop) {
        const Vector from = walker_.at();
        const Vector way = (stop.to - from) * stop.contact.time;
        const Vector normal = exact::vec<double>(*stop.contact.normal);
        if (walker_.try_slide(from + (way + normal * walker_.clearance()))) {
            rest_ = stop.rest;
            return true;
        }
        const double first = std::max(walker_.clearance() / length_of(way), 0x1p-52);
        for (int doublings = 0; std::ldexp(first, doublings) < 1; ++doublings) {
            const double short_by = std::ldexp(first, doublings);
            const Vector end = way * (1 - short_by);
            // In a thin wedge, the end may round into the side that the leg runs along.
            const Vector to_middle = normal * (dot(way, normal) * short_by / 2);
            if (!walker_.try_slide(from + end) && !walker_.try_slide(from + (end + to_middle))) continue;
            if (walker_.at() == from) return false;
            rest_ = stop.rest + way * short_by;
            return true;
        }
        return false;
    }

    Walker& walker_;
    Vector rest_;
    Vector heading_;
    std::span<const Surface> surfaces_;
    std::optional<Stop> longest_;           ///< Of the legs that a touched surface stopped.
    RecycledVector<Surface> hidden_stops_;  ///< Faces that stopped a leg, but are too small to be surfaces.
    int tried_surfaces_ = 0;                ///< For this leg.
    int squeezes_ = 0;
    int settled_ = 0;
    int idle_legs_ = 0;  ///< In a row, that went hardly anywhere or left hardly less to go.
    std::vector<WalkContact>& contacts_;
};

Point walk(const PosedShape& shape, Vector by, const detail::WorldState& state, Walker::Blocks blocks,
           std::vector<WalkContact>& contacts) {
    if (shape.prepared().empty()) return point(exact::vec<double>(shape.pose.at) + by);
    Walker walker(shape, state.bodies, state.updated_index(), blocks, contacts);
    Walk(walker, by, contacts).run();
    return point(walker.at());
}

}  // namespace
}  // namespace world

Point World::walk(const Shape& shape, const Pose& pose, Point by, std::vector<WalkContact>& contacts,
                  Filter filter, Predicate<const WalkContact&> blocks) const {
    return in_default_float_mode([&] {
        const world::PosedShape walker{shape, checked(pose), filter};
        const auto check = [](const char* name, Point place) {
            if (!in_range(place)) at_place(name, [&] { validate(in_range(place.x) ? place.y : place.x); });
        };
        check("walk", by);
        contacts.clear();
        const Point end = world::walk(walker, exact::vec<double>(by), *state_, blocks, contacts);
        check("end of the walk", end);
        return end;
    });
}

}  // namespace graze

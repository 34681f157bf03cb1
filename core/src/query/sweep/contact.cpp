#include "core/src/query/sweep/contact.hpp"

#include "core/src/query/sweep/corner_normal.hpp"
#include "core/src/query/sweep/crossing.hpp"

namespace graze::sweep {
namespace {

Vec<double> unit_along(Vec<double> way) { return exact::unit_vector({way.x, way.y}); }

/// Two features at the moment of their event, as the second part sees it.
class Touch {
public:
    Touch(const Encounter& encounter, const Event& event)
        : event_(event), encounter_(encounter), instant_(instant_of(encounter, event)) {}

    Contact contact() const {
        const auto [point, normal] = event_.has_straight() ? on_straight() : between_rounds();
        return *Outcome{fast::Verdict::hit, instant_.time, point, normal}.contact(encounter_.course);
    }

private:
    struct Place {
        Vec<double> point;
        Vec<double> normal;
    };

    /// Of a round, in the world.
    Vec<double> center(unsigned side) const {
        const Feature& round = event_.features[side];
        const Vec<double> local = round.kind == Feature::Kind::tip ? round.rough_tip() : vec<double>(round.a);
        const Vec<double> at_start = encounter_.parties[side].seen_from({}).carry(local);
        if (side == 1) return at_start;
        return at_start + (instant_.shift + turned(encounter_.rough[0].carry(local), instant_.bend));
    }

    /// The normal is towards the side that the round came from.
    Place on_straight() const {
        const unsigned round = mover_of(event_.features);
        const Feature& straight = event_.features[1 - round];
        const Vec<double> local = straight.kind == Feature::Kind::spoke
                                      ? straight.unit()
                                      : unit_along(vec<double>(straight.b) - vec<double>(straight.a));
        Vec<double> left = left_of(turned(local, encounter_.rough[1 - round].rotor));
        if (round == 1) left = left + turned(left, instant_.bend);
        const auto [side, before] = event_.approach;
        return {center(round) - signed_by(side, left) * event_.features[round].radius(),
                signed_by(round == 0 ? before : -before, left)};
    }

    Place between_rounds() const {
        if (event_.is_of_points()) return {center(1), normal_between_points(encounter_, event_, instant_)};
        const auto [side, before] = event_.approach;
        const Vec<double> apart = unit_along(event_.is_concentric() ? towards_pivot() : instant_.apart);
        return {
            center(1) + signed_by(outwards_of(event_.features, side), apart) * event_.features[1].radius(),
            signed_by(before, apart)};
    }

    /// Rims that become one circle start a hit, with no other event, only where both end at the pivot.
    Vec<double> towards_pivot() const {
        const Vec<double> way = -encounter_.rough[1].carry(vec<double>(event_.features[1].a));
        return way.x == 0 && way.y == 0 ? Vec<double>{1, 0} : way;
    }

    const Event& event_;
    const Encounter& encounter_;
    Instant instant_;
};

}  // namespace

Contact contact_of(const Event& event) {
    if (event.is_start()) return {};
    const Encounter encounter = event.encounter();
    const unsigned side = mover_of(event.features);
    const Feature& corner = event.features[side];
    const Feature& edge = event.features[1 - side];
    if (corner.kind == Feature::Kind::corner && edge.kind == Feature::Kind::edge) {
        const Crossing crossing(encounter, side, corner.a, {edge.a, edge.b}, event.approach.before);
        const Outcome plain = crossing.outcome();
        if (plain.verdict == fast::Verdict::hit) return *plain.contact(encounter.course);
    }
    return Touch(encounter, event).contact();
}

}  // namespace graze::sweep

#include "core/src/query/sweep/contact.hpp"

#include "core/src/query/sweep/corner_normal.hpp"
#include "core/src/query/sweep/crossing.hpp"

namespace graze::sweep {
namespace {

Vec<double> unit_along(Vec<double> way) { return exact::unit_vector({way.x, way.y}); }

/// Two features at the moment of their event, as the second part sees it.
class FeatureContact {
public:
    FeatureContact(const SweepQuery& query, const Event& event)
        : event_(event), query_(query), instant_(instant_of(query, event)) {}

    Contact contact() const {
        const auto [point, normal] = event_.has_straight() ? on_line() : between_circles();
        return *FilteredSweep{filter::FilterResult::hit, instant_.time, point, normal}.contact(query_.motion);
    }

private:
    struct PointAndNormal {
        Vec<double> point;
        Vec<double> normal;
    };

    double offset(unsigned side) const { return query_.operands[side].part->approx_offset(); }

    /// The sign of f on the side that the circle came from. Buffered parts are apart only on the meeting's
    /// side. So are pieces that become tangent at the pivot, although their lines or circles crossed before.
    Sign from() const {
        return query_.is_buffered() || event_.at_an_end ? event_.approach.side : event_.approach.before;
    }

    /// Of a circle or point, in the world.
    Vec<double> center(unsigned side) const {
        const Vec<double> local = event_.features[side].approx_center();
        const Vec<double> at_start = query_.operands[side].seen_from({}).carry(local);
        if (side == 1) return at_start;
        return at_start + (instant_.shift + turned(query_.approx[0].carry(local), instant_.bend));
    }

    /// The normal is towards the side that the circle came from.
    PointAndNormal on_line() const {
        const unsigned circle = mover_of(event_.features);
        const Feature& line = event_.features[1 - circle];
        const Vec<double> local = line.kind == Feature::Kind::spoke
                                      ? line.unit()
                                      : unit_along(vec<double>(line.b) - vec<double>(line.a));
        Vec<double> left = left_of(turned(local, query_.approx[1 - circle].rotor));
        if (circle == 1) left = left + turned(left, instant_.bend);
        const Sign side = event_.approach.side;
        const double radius = event_.features[circle].radius() + offset(circle);
        return {center(circle) - signed_by(side, left) * radius,
                signed_by(circle == 0 ? from() : -from(), left)};
    }

    PointAndNormal between_circles() const {
        if (event_.is_of_points()) {
            const Arms arms = arms_at(query_, event_, instant_);
            return {center(1), corner_normal({arms.data(), arms.size()}, way_back(query_, event_)).normal};
        }
        const Vec<double> apart = unit_along(instant_.apart);
        const Vec<double> outwards = signed_by(outwards_of(event_.features, event_.approach.side), apart);
        const Vec<double> normal = signed_by(from(), apart);
        return {center(1) + outwards * event_.features[1].radius() + normal * offset(1), normal};
    }

    const Event& event_;
    const SweepQuery& query_;
    Instant instant_;
};

}  // namespace

Contact contact_of(const Event& event) {
    if (event.is_start()) return {};
    const SweepQuery query = event.query();
    const auto [side, before] = event.approach;
    if (!event.at_an_end && (side == Sign::zero || side == before)) {
        const FilteredSweep plain = plain_crossing(query, event.features, before);
        if (plain.result == filter::FilterResult::hit) return *plain.contact(query.motion);
    }
    return FeatureContact(query, event).contact();
}

}  // namespace graze::sweep

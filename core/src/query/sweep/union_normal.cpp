#include "core/src/query/sweep/union_normal.hpp"

#include "core/src/query/sweep/contact.hpp"
#include "core/src/query/sweep/ordered_events.hpp"
#include "core/src/query/sweep/piece_normal.hpp"
#include "core/src/shape/regularized.hpp"

namespace graze::sweep {
namespace {

/// Which events a search hands over at a tie depends on its stage. Which parts they are of does not.
class PartsAtMoment final : public Collector {
public:
    explicit PartsAtMoment(const Event& moment) : moment_(moment) { cutoff = moment.latest(); }

    void take(Event&& event) override {
        const bool is_listed = !found.empty() && found.back()[0].part == event.operands[0].part &&
                               found.back()[1].part == event.operands[1].part;
        if (!is_listed && compare_moments(event, moment_) == Sign::zero) found.push_back(event.operands);
    }

    RecycledVector<std::array<PartOperand, 2>> found;

private:
    const Event& moment_;
};

/// A piece counts as arms that allow its own normal alone.
Arms arms_about(Vec<double> normal) { return {normal, left_of(normal), -left_of(normal)}; }

}  // namespace

Box box_at(const Event& event, unsigned side, const Pose& pose) {
    const PartOperand& operand = event.operands[side];
    const Vec<double> local = event.features[side].approx_center();
    const Point place =
        point(turned(operand.seen_from(pose.at).carry(local), conjugate(exact::rotor_of(pose.turn))));
    return exact::grown({place, place},
                        exact::box_slack(operand.extent_of_origin(pose.at) + operand.part->reach));
}

UnionNormal::PosedFeature UnionNormal::PosedFeature::of(const Event& event, unsigned side) {
    const Feature& feature = event.features[side];
    return {event.operands[side].pose, event.operands[side].part, feature.kind, feature.index};
}

void UnionNormal::add(const Event& first, ShapeOperand a, ShapeOperand b) {
    PartsAtMoment parts(first);
    RunCuller culler(*first.motion, a.shape, a.pose);
    if (a.shape.parts().size() == 1 && b.shape.parts().size() == 1) {
        parts.found.push_back(first.operands);
    } else {
        search_shapes(*first.motion, a, b, culler, parts);
    }
    for (const auto& [of_a, of_b] : parts.found) {
        const SweepQuery query(*first.motion, of_a, of_b);
        for (const Event& event :
             events_beside(query, first, culler, a.shape.fast_stage && b.shape.fast_stage))
            add(event, true);
    }
    if (a.shape.parts().size() > 1) add_touched(first, {a, b}, 0);
    if (b.shape.parts().size() > 1) add_touched(first, {a, b}, 1);
}

void UnionNormal::add_touched(const Event& first, const std::array<ShapeOperand, 2>& shapes, unsigned side) {
    if (!first.is_of_points()) return;
    const ShapeOperand own = shapes[side];
    const bool fast_stage = shapes[0].shape.fast_stage && shapes[1].shape.fast_stage;
    const auto add_part = [&](const shape::BoxTree::Node& leaf) {
        const shape::Part& part = own.shape.parts()[leaf.begin];
        if (!intersect::is_open(part) && !first.operands[1 - side].is_open()) return false;
        std::array operands = first.operands;
        operands[side] = {shape::regularized(part), &own.pose};
        if (operands[side].part == nullptr) return false;
        const SweepQuery query(*first.motion, operands[0], operands[1]);
        RunCuller culler(*first.motion, shapes[0].shape, shapes[0].pose);
        const std::size_t known = arms_.size();
        bool is_met = false;
        for (const Event& event : events_beside(query, first, culler, fast_stage)) {
            if (PosedFeature::of(event, 1 - side) != PosedFeature::of(first, 1 - side)) continue;
            if (has_met(event)) {
                is_met = true;
            } else {
                add(event, false);
            }
        }
        if (arms_.size() == known && !is_met) add_passed(first, side, operands[side], fast_stage);
        return false;
    };
    own.shape.tree().any_leaf(box_at(first, side, own.pose), add_part);
}

bool UnionNormal::has_met(const Event& event) const {
    const std::array places{PosedFeature::of(event, 0), PosedFeature::of(event, 1)};
    return std::ranges::any_of(arms_, [&](const Arm& arm) { return arm.is_met && arm.places == places; });
}

/// A piece that is slid along has no event. But it holds the point that is met, with which it moves.
void UnionNormal::add_passed(const Event& first, unsigned side, PartOperand passed, bool fast_stage) {
    const SweepQuery beside(*first.motion, first.operands[side], passed);
    const std::optional<Vec<double>> outwards = piece_normal_at(beside, first.features[side], fast_stage);
    if (!outwards) return;
    const SweepQuery query = first.query();
    const Instant instant = instant_of(query, first);
    const Vec<double> normal = side == 1 ? *outwards : -(*outwards + turned(*outwards, instant.bend));
    // A curve's outside is wherever the other shape lies.
    double towards_other = 0;
    for (const Vec<double> arm : arms_at(query, first, instant, 1 - side)) towards_other += dot(arm, normal);
    add(arms_about(is_bare_curve(*passed.part) && towards_other < 0 ? -normal : normal), first, false);
}

void UnionNormal::add(const Event& event, bool is_met) {
    if (event.is_of_points()) {
        const SweepQuery query = event.query();
        add(arms_at(query, event, instant_of(query, event)), event, is_met);
    } else if (!event.grazes && !event.at_an_end) {
        add(arms_about(vec<double>(*contact_of(event).normal)), event, is_met);
    }
}

void UnionNormal::add(const Arms& arms, const Event& event, bool is_met) {
    for (const Vec<double> arm : arms)
        arms_.push_back({arm, {PosedFeature::of(event, 0), PosedFeature::of(event, 1)}, is_met});
}

/// What is only touched, such as the floor under a shape that meets a wall, counts in full if a normal parts
/// it too. Else it chooses among those that part what is met, so the foot of a ramp has the normal of its
/// slope.
CornerNormal UnionNormal::normal_of(const Event* only, Vec<double> back) const {
    const auto of_arms = [&](bool met, bool touched, Vec<double> towards) {
        RecycledVector<Vec<double>> ways;
        for (const auto& [way, places, is_met] : arms_) {
            const bool is_here = only == nullptr || places[0] == PosedFeature::of(*only, 0) ||
                                 places[1] == PosedFeature::of(*only, 1);
            if (is_here && (is_met ? met : touched)) ways.push_back(way);
        }
        return corner_normal(ways, towards);
    };
    if (const CornerNormal of_all = of_arms(true, true, back); of_all.parts) return of_all;
    const CornerNormal of_touched = of_arms(false, true, back);
    const CornerNormal leaning = of_arms(true, false, of_touched.normal);
    const bool opposes = of_touched.parts && leaning.parts && dot(leaning.normal, back) > 0;
    return opposes ? leaning : of_arms(true, false, back);
}

/// If no normal parts everything, the event's own point decides, unless they only glance there.
Direction UnionNormal::at(const Event& event) const {
    const Vec<double> back = way_back(event.query(), event);
    CornerNormal found = normal_of(nullptr, back);
    if (!found.parts) {
        const CornerNormal own = normal_of(&event, back);
        if (dot(own.normal, back) > 0x1p-40) found = own;
    }
    return {found.normal.x + 0.0, found.normal.y + 0.0};
}

}  // namespace graze::sweep

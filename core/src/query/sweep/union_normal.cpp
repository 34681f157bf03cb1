#include "core/src/query/sweep/union_normal.hpp"

#include "core/src/query/sweep/contact.hpp"
#include "core/src/query/sweep/timeline.hpp"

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

}  // namespace

UnionNormal::Place UnionNormal::Place::of(const Event& event, unsigned side) {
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
            add(event);
    }
}

/// A piece counts as arms that allow its own normal alone.
void UnionNormal::add(const Event& event) {
    Arms arms;
    if (event.is_of_points()) {
        const SweepQuery query = event.query();
        arms = arms_at(query, event, instant_of(query, event));
    } else if (!event.grazes && !event.at_an_end) {
        const Vec<double> normal = vec<double>(*contact_of(event).normal);
        arms = {normal, left_of(normal), -left_of(normal)};
    }
    arms_.insert(arms_.end(), arms.begin(), arms.end());
    places_.resize(arms_.size(), {Place::of(event, 0), Place::of(event, 1)});
}

/// If no normal parts everything, the event's own point decides, unless they only glance there.
Direction UnionNormal::at(const Event& event) const {
    const Vec<double> back = way_back(event.query(), event);
    CornerNormal found = corner_normal(arms_, back);
    if (!found.parts) {
        RecycledVector<Vec<double>> here;
        for (std::size_t i = 0; i < arms_.size(); ++i) {
            if (places_[i][0] == Place::of(event, 0) || places_[i][1] == Place::of(event, 1))
                here.push_back(arms_[i]);
        }
        const CornerNormal own = corner_normal(here, back);
        if (dot(own.normal, back) > 0x1p-40) found = own;
    }
    return {found.normal.x + 0.0, found.normal.y + 0.0};
}

}  // namespace graze::sweep

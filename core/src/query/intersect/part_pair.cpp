// Two parts go through the filter, and if that is unsure, through the exact test of their closures
// (pairs.hpp). Shapes that miss when closed also miss when open, so open.cpp runs only for a hit that may lie
// wholly on a removed piece.
//
// With a buffer or a clearance, the question is whether the primitives are within a positive distance: their
// closures hit, or two of their features are near (near_features.hpp).
#include "core/src/query/intersect/part_pair.hpp"

#include <boost/mp11/algorithm.hpp>

#include "core/src/base/compiler.hpp"
#include "core/src/filter/near.hpp"
#include "core/src/filter/upright.hpp"
#include "core/src/filter/volumes.hpp"
#include "core/src/query/intersect/convex_polygons.hpp"
#include "core/src/query/intersect/merging.hpp"
#include "core/src/query/intersect/open.hpp"
#include "core/src/query/intersect/pairs.hpp"
#include "core/src/shape/regularized.hpp"

namespace graze::intersect {
namespace {

using filter::FilterResult;
using shape::Part;
using shape::Primitive;

template <class Kind>
constexpr std::size_t rank = boost::mp11::mp_find<Primitive, Kind>::value;

const filter::Form& core_form_of(const Part& part) { return part.core_form ? *part.core_form : part.form; }

bool closures_intersect(const exact::PairFrame& frame, const Part& first, const Part& second) {
    const filter::ConvexForm* convex_a = convex_of(core_form_of(first));
    const filter::ConvexForm* convex_b = convex_of(core_form_of(second));
    if (convex_a != nullptr && convex_b != nullptr)
        return convex_polygons_meet(frame, *convex_a, *convex_b, false);
    return merged_if_slow(frame, first, second, [&](const Part& a, const Part& b, bool /*merged*/) {
        return primitives_intersect(frame, a.primitive, b.primitive);
    });
}

bool is_plain_box(const Part& part) { return part.form.is<filter::BoxForm>() && !part.transform; }

/// Null unless it is a disc.
const Point* disc_center(const Part& part) {
    const auto* sector = std::get_if<shape::PreparedSector>(&part.primitive);
    return sector != nullptr && sector->arc.angle == shape::ArcAngle::full ? &sector->arc.source.center
                                                                           : nullptr;
}

/// `near` is as `PartPair::near`, for two parts and no extra. An open part has points as near as one likes to
/// any point of its true closure, so only a tie needs care.
bool buffers_hit(const Part& first, const Part& second, const auto& near) {
    const Part* a = shape::regularized(first);
    const Part* b = shape::regularized(second);
    const Ties ties = is_wholly_open(first) || is_wholly_open(second) ? Ties::none : Ties::kept;
    return a != nullptr && b != nullptr && near(*a, *b, ties);
}

}  // namespace

/// With a variant, a missing pair is a compile error.
bool primitives_intersect(const exact::PairFrame& frame, const Primitive& first, const Primitive& second) {
    const auto in_order = [&]<class A, class B>(const A& a, const B& b) {
        if constexpr (rank<A> <= rank<B>) {
            return intersects(framed(frame.first(), a), framed(frame.second(), b));
        } else {
            return intersects(framed(frame.second(), b), framed(frame.first(), a));
        }
    };
    return std::visit(in_order, first, second);
}

bool is_open(const Part& part) {
    const auto* sector = std::get_if<shape::PreparedSector>(&part.primitive);
    return (sector != nullptr && sector->open.any()) || is_wholly_open(part);
}

bool is_wholly_open(const Part& part) {
    if (part.offset) return part.offset->open;
    if (const auto* polygon = std::get_if<shape::PreparedPolygon>(&part.primitive)) return polygon->open;
    const auto* sector = std::get_if<shape::PreparedSector>(&part.primitive);
    return sector != nullptr && sector->open.arc &&
           (sector->arc.angle == shape::ArcAngle::full || (sector->open.from && sector->open.to));
}

bool may_have_spikes(const Part& part) {
    const auto* polygon = std::get_if<shape::PreparedPolygon>(&part.primitive);
    return polygon != nullptr && polygon->open && convex_of(part.form) == nullptr;
}

bool buffers_hit(const exact::PairFrame& frame, const Part& first, const Part& second) {
    return buffers_hit(first, second, [&](const Part& a, const Part& b, Ties ties) {
        return features_within(frame, a, b, 0, ties) || closures_intersect(frame, a, b);
    });
}

bool is_disc(const Part& part) { return disc_center(part) != nullptr; }

bool hit_with_disc(const exact::PairFrame& frame, const Part& first, const Part& second) {
    const Point* center = disc_center(first);
    return buffers_hit(first, second, [&](const Part& a, const Part& b, Ties ties) {
        return features_within(frame, a, b, 0, ties) ||
               (center != nullptr ? primitives_intersect(frame, *center, b.primitive)
                                  : primitives_intersect(frame, a.primitive, *disc_center(second)));
    });
}

bool PartPair::hit() {
    if (has_offset()) return hit_with_offset();
    if (is_plain_box(a_) && is_plain_box(b_)) {
        const FilterResult upright = test_upright(a_.form.as<filter::BoxForm>(), relative_.first_pose,
                                                  b_.form.as<filter::BoxForm>(), relative_.second_pose);
        if (upright != FilterResult::unsure) return upright == FilterResult::hit;
    }
    const filter::ConvexForm* convex_a = convex_of(a_.form);
    const filter::ConvexForm* convex_b = convex_of(b_.form);
    if (convex_a != nullptr && convex_b != nullptr) {
        const FilterResult fast = fast_result();
        if (fast != FilterResult::unsure) return fast == FilterResult::hit;
        return convex_polygons_meet(frame(), *convex_a, *convex_b, convex_a->open || convex_b->open);
    }
    const FilterResult found = result();
    if (found != FilterResult::closures_hit) return found == FilterResult::hit;

    // A hit found without a tie is a proper crossing or a point strictly inside, and so reaches the interior.
    const bool tied = frame_.get() != nullptr && frame_.get()->saw_tie();
    const bool in_doubt =
        may_have_spikes(a_) || may_have_spikes(b_) || (tied && (is_open(a_) || is_open(b_)));
    return !in_doubt || hit_when_open();
}

bool PartPair::regularized_hit() const {
    const Part* a = shape::regularized(a_);
    const Part* b = shape::regularized(b_);
    return a != nullptr && b != nullptr && PartPair(kernels_, relative_, *a, *b).closures_hit();
}

GRAZE_NOINLINE bool PartPair::hit_with_offset() {
    return buffers_hit(a_, b_, [&](const Part& a, const Part& b, Ties ties) {
        return PartPair(kernels_, relative_, a, b).near(0, ties);
    });
}

GRAZE_NOINLINE bool PartPair::hit_when_open() {
    return is_disc(a_) || is_disc(b_) ? hit_with_disc(frame(), a_, b_) : share_point(frame(), a_, b_);
}

bool PartPair::near(double extra, Ties ties) {
    const filter::Form& form_a = core_form_of(a_);
    const filter::Form& form_b = core_form_of(b_);
    const filter::Placement at(form_a, form_b, relative_.between(a_.transform.get(), b_.transform.get()));
    const FilterResult features =
        test_near(kernels_, form_a, form_b, at, a_.approx_offset() + b_.approx_offset() + extra);
    if (features == FilterResult::hit) return true;
    const FilterResult cores = filtered(form_a, form_b, at);
    if (cores == FilterResult::hit || cores == FilterResult::closures_hit) return true;

    if (features == FilterResult::unsure) {
        exact::PairFrame wide(relative_, {a_.transform.get(), a_.reach + extra}, b_.part_frame());
        if (features_within(wide, a_, b_, extra, ties)) return true;
    }
    return cores == FilterResult::unsure && closures_intersect(frame(), a_, b_);
}

FilterResult PartPair::result() {
    const FilterResult found = fast_result();
    if (found != FilterResult::unsure) return found;
    return closures_intersect(frame(), a_, b_) ? FilterResult::closures_hit : FilterResult::miss;
}

FilterResult PartPair::fast_result() {
    const filter::Placement at(a_.form, b_.form, relative_.between(a_.transform.get(), b_.transform.get()));
    return filtered(a_.form, b_.form, at);
}

FilterResult PartPair::filtered(const filter::Form& a, const filter::Form& b, const filter::Placement& at) {
    const FilterResult found = test_parts(kernels_, a, b, at, this);
    return stopped_filter_ ? FilterResult::unsure : found;
}

bool PartPair::edges_intersect(std::uint32_t edge_a, std::uint32_t edge_b) {
    stopped_filter_ = ++doubtful_pairs_ > most_doubts(a_, b_);
    if (stopped_filter_) return true;
    const FramedSegment a =
        framed(frame().first(), std::get<shape::PreparedPolygon>(a_.primitive)).edge(edge_a);
    const FramedSegment b =
        framed(frame().second(), std::get<shape::PreparedPolygon>(b_.primitive)).edge(edge_b);
    // Neighbours on a map repeat each other's corners, which needs no arithmetic.
    const auto is_end_of_b = [&](const InputPoint& end) {
        return end.source == b.a.source || end.source == b.b.source;
    };
    if (!frame().sides_coincide() || !(is_end_of_b(a.a) || is_end_of_b(a.b))) return intersects(a, b);
    frame().note_tie();
    return true;
}

}  // namespace graze::intersect

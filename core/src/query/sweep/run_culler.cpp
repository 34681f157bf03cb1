#include "core/src/query/sweep/run_culler.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/src/query/sweep/capsules.hpp"
#include "core/src/shape/turned_boxes.hpp"

namespace graze::sweep {
namespace {

const shape::PreparedPolygon* polygon_of(const Run& run) {
    return run.shape == nullptr ? std::get_if<shape::PreparedPolygon>(&run.operand.part->primitive) : nullptr;
}

/// A leaf of a shape is its part, and a figure has no nodes. A polygon has the lateral range of its edges,
/// unless it may hold a pivot.
Run simplest(Run run, bool swings) {
    if (run.shape != nullptr) {
        if (!run.node->is_leaf()) return run;
        run = {{&run.shape->parts()[run.node->begin], run.operand.pose}};
    }
    const shape::PreparedPolygon* polygon = polygon_of(run);
    if (polygon == nullptr) return {run.operand};
    if (run.node == nullptr && !(swings && polygon->filled)) run.node = &polygon->edges.root();
    return run;
}

/// Whether its capsule may have a wider lateral range than it has.
bool is_cut_from_a_disc(const shape::Primitive& primitive) {
    const auto* sector = std::get_if<shape::PreparedSector>(&primitive);
    return sector != nullptr ? sector->arc.angle != shape::ArcAngle::full
                             : std::holds_alternative<shape::PreparedArc>(primitive);
}

/// From its centre, along a unit vector.
double reach_along(const shape::TurnedBox& box, Vec<double> way) {
    return std::abs(dot(box.axis, way)) * box.half.x + std::abs(cross(box.axis, way)) * box.half.y;
}

double extent_of(const shape::TurnedBox& box) {
    return std::sqrt(squared_length(box.center)) + exact::taxicab(box.half);
}

}  // namespace

double RunCuller::earliest(const Runs& runs, Passing passing, double cutoff, std::size_t leaves) {
    if (!coordinates_) coordinates_.emplace(motion_);
    const double by_boxes = advanced(box_of(runs[0]), box_of(runs[1]), cutoff);
    if (by_boxes > cutoff) return by_boxes;

    std::array allowed{leaves, leaves};
    const Bounds* a = find(0, runs[0], known_of(0).bounds, allowed[0]);
    const Bounds* b = find(1, runs[1], known_of(1).bounds, allowed[1]);
    if (a == nullptr || b == nullptr) return by_boxes;
    const double overlap = a->span.lateral_overlap(b->span);
    const bool passes = overlap < 0 || (overlap <= a->excess + b->excess &&
                                        pass(exactly(0, runs[0]), exactly(1, runs[1]), passing));
    return passes ? MotionCoordinates::never : by_boxes;
}

/// Carrying a box and projecting it cost less than 200u of its extent.
shape::TurnedBox RunCuller::box_of(Run run) const {
    run = simplest(run, false);
    const PartOperand& operand = run.operand;
    shape::TurnedBox box;
    double margin = 0;
    if (run.shape != nullptr) {
        box = shape::turned_box(run.shape->part_list(), *run.node);
    } else if (const shape::PreparedPolygon* polygon = polygon_of(run)) {
        box = shape::turned_box(*polygon, *run.node);
    } else {
        const BoundingCapsule capsule = capsule_of(operand.part->primitive);
        box = shape::box_along(capsule.a, capsule.b);
        margin = capsule.radius;
    }
    const bool is_part = run.shape == nullptr;
    const exact::ApproxPose pose =
        is_part ? operand.seen_from(origin_) : exact::approx_pose(*operand.pose, origin_);
    const double shifts = is_part ? operand.extent_of_origin(origin_) : exact::taxicab(pose.shift);
    margin +=
        coordinates_->slack(shifts + extent_of(box) + margin) + (is_part ? operand.part->approx_offset() : 0);
    box.half = box.half + Vec<double>{margin, margin};
    return box.carried(pose);
}

/// A swing closes a gap more slowly than its speed allows. So the first box is turned as far as is safe, and
/// measured again. Each round costs 11u of its extent, of the 300u that its slack has to spare.
double RunCuller::advanced(shape::TurnedBox a, const shape::TurnedBox& b, double cutoff) const {
    double step = earliest(a, b);
    if (!motion_.swings) return step;
    const double half_angle = motion_.half_angle();
    double done = 0;
    for (int round = 0; round < 8 && step > done * 0x1p-12 && done + step <= cutoff; ++round) {
        const double tangent = step * half_angle;  // Of a half angle that is less than itself.
        if (tangent < 0x1p-100) break;
        a = a.carried({exact::rotor_of({1, motion_.clockwise ? -tangent : tangent})});
        done += angle_of({1, tangent}) / half_angle * (1 - 0x1p-40);
        step = earliest(a, b);
    }
    return done + step;
}

/// The gap along each of their axes must close.
double RunCuller::earliest(const shape::TurnedBox& a, const shape::TurnedBox& b) const {
    exact::count(&exact::Counts::boxes, 2);
    const double farthest = std::min(extent_of(a), extent_of(b));
    double latest = 0;
    for (const Vec<double> axis : {a.axis, left_of(a.axis), b.axis, left_of(b.axis)}) {
        const double ahead = dot(axis, b.center - a.center);
        const double gap = std::abs(ahead) - (reach_along(a, axis) + reach_along(b, axis));
        if (gap > 0)
            latest = std::max(latest, coordinates_->time_for(gap, ahead > 0 ? axis : -axis, farthest));
    }
    return latest;
}

const ExactRange& RunCuller::exactly(unsigned side, const Run& run) {
    std::size_t allowed = std::numeric_limits<std::size_t>::max();
    return *find(side, run, known_of(side).ranges, allowed);
}

const ExactRange& RunCuller::exactly(unsigned side, const PartOperand& operand, const Feature& feature) {
    return laterals_of(side, operand).of(feature);
}

template <class Value>
const Value* RunCuller::find(unsigned side, Run run, Memo<Value>& known, std::size_t& allowed) {
    exact::count_steps(4);
    run = simplest(run, motion_.swings);
    const void* key = run.node != nullptr ? static_cast<const void*>(run.node) : run.operand.part;
    if (const auto found = known.find(key); found != known.end()) return &found->second;
    if (allowed == 0) return nullptr;

    const shape::PreparedPolygon* polygon = polygon_of(run);
    if (run.node == nullptr && polygon != nullptr) {
        const Value* boundary = find(side, {run.operand, &polygon->edges.root()}, known, allowed);
        return boundary != nullptr ? &(known[key] = filled(side, run, *boundary)) : nullptr;
    }
    if (run.node == nullptr || run.node->is_leaf()) {
        --allowed;
        Value& value = known[key];
        measure(side, run, value);
        return &value;
    }
    const shape::BoxTree& tree = polygon != nullptr ? polygon->edges : run.shape->tree();
    const Value* left = find(side, {run.operand, &tree.left(*run.node), run.shape}, known, allowed);
    const Value* right = find(side, {run.operand, &tree.right(*run.node), run.shape}, known, allowed);
    return left != nullptr && right != nullptr ? &(known[key] = joined(*left, *right)) : nullptr;
}

void RunCuller::measure(unsigned /*side*/, const Run& leaf, Bounds& bounds) {
    const shape::Part& part = *leaf.operand.part;
    const shape::PreparedPolygon* polygon = polygon_of(leaf);
    const BoundingCapsule whole =
        polygon != nullptr ? BoundingCapsule::around(leaf.node->box) : capsule_of(part.primitive);
    const double slack = coordinates_->slack(leaf.operand.extent_of_origin(origin_) + whole.extent());
    const exact::ApproxPose pose = leaf.operand.seen_from(origin_);
    const auto span_of = [&](const BoundingCapsule& local) {
        exact::count(&exact::Counts::boxes);
        return coordinates_->span(local.carried(pose, slack + part.approx_offset()), Span::nowhere());
    };
    bounds.excess = 2 * (slack + (is_cut_from_a_disc(part.primitive) ? whole.radius : 0));
    const auto edge = [&](std::uint32_t i) { return capsule_of(edge_of(*polygon, i)); };
    bounds.span = span_of(polygon != nullptr ? edge(leaf.node->begin) : whole);
    if (polygon == nullptr) return;
    for (std::uint32_t i = leaf.node->begin + 1; i < leaf.node->end; ++i)
        bounds.span = bounds.span.joined_laterally(span_of(edge(i)));
}

/// A corner's range holds those of its edges.
void RunCuller::measure(unsigned side, const Run& leaf, ExactRange& range) {
    ExactLaterals& laterals = laterals_of(side, leaf.operand);
    range = laterals.of({.index = leaf.node != nullptr ? leaf.node->begin : 0});
    if (leaf.node == nullptr) return;
    for_each_feature(leaf.operand.part->primitive, *leaf.node, [&](const Feature& feature) {
        if (feature.is_point() && feature.index != leaf.node->begin)
            range = joined(range, laterals.of(feature));
    });
}

RunCuller::Bounds RunCuller::filled(unsigned /*side*/, const Run& run, Bounds boundary) const {
    const shape::TurnedBox box = box_of(run);
    const bool may_hold_pivot = std::abs(dot(box.axis, box.center)) <= box.half.x &&
                                std::abs(cross(box.axis, box.center)) <= box.half.y;
    if (may_hold_pivot && boundary.span.least_lateral > 0)
        boundary.excess += std::exchange(boundary.span.least_lateral, 0);
    return boundary;
}

ExactRange RunCuller::filled(unsigned side, const Run& run, const ExactRange& boundary) {
    return laterals_of(side, run.operand).filled(boundary);
}

ExactLaterals& RunCuller::laterals_of(unsigned side, const PartOperand& operand) {
    return known_of(side).laterals.try_emplace(operand.part, motion_, operand, origin_).first->second;
}

}  // namespace graze::sweep

// Two parts go through the filter, and if that is unsure, through the exact test of their closures
// (pairs.hpp). Shapes that miss when closed also miss when open, so open.cpp runs only for a hit that may lie
// wholly on a removed piece.
#include "core/src/query/intersect/part_pair.hpp"

#include "core/src/filter/upright.hpp"
#include "core/src/filter/volumes.hpp"
#include "core/src/query/intersect/open.hpp"
#include "core/src/query/intersect/pairs.hpp"

namespace graze::intersect {
namespace {

using filter::Verdict;
using shape::Part;
using shape::Primitive;

template <class Kind, std::size_t Index = 0>
constexpr std::size_t rank() {
    if constexpr (std::is_same_v<Kind, std::variant_alternative_t<Index, Primitive>>) {
        return Index;
    } else {
        return rank<Kind, Index + 1>();
    }
}

/// With a variant, a missing pair is a compile error.
bool closures_touch(const exact::Frame& frame, const Primitive& first, const Primitive& second) {
    const auto in_order = [&]<class A, class B>(const A& a, const B& b) {
        if constexpr (rank<A>() <= rank<B>()) {
            return touches(framed(frame.first(), a), framed(frame.second(), b));
        } else {
            return touches(framed(frame.second(), b), framed(frame.first(), a));
        }
    };
    return std::visit(in_order, first, second);
}

bool is_upright_box(const Part& part, const Pose& pose) {
    return part.form.is<filter::BoxForm>() && !part.transform && exact::is_upright(pose.turn);
}

}  // namespace

bool is_open(const shape::Primitive& primitive) {
    if (const auto* polygon = std::get_if<shape::PreparedPolygon>(&primitive)) return polygon->open;
    const auto* sector = std::get_if<shape::PreparedSector>(&primitive);
    return sector != nullptr && sector->open.any();
}

bool may_be_hollow(const Part& part) {
    const auto* polygon = std::get_if<shape::PreparedPolygon>(&part.primitive);
    return polygon != nullptr && polygon->open && !part.form.is<filter::ConvexForm>() &&
           !part.form.is<filter::BoxForm>();
}

bool PartPair::hit() {
    const Pose& pose_a = relation_.first_pose;
    const Pose& pose_b = relation_.second_pose;
    if (is_upright_box(a_, pose_a) && is_upright_box(b_, pose_b)) {
        return upright_boxes_hit(a_.form.as<filter::BoxForm>(), pose_a, b_.form.as<filter::BoxForm>(),
                                 pose_b);
    }
    const Verdict found = verdict();
    if (found != Verdict::closures_hit) return found == Verdict::hit;

    // A hit found without a tie is a proper crossing or a point strictly inside, and so reaches the interior.
    const bool tied = frame_ && frame_->saw_tie();
    const bool in_doubt =
        may_be_hollow(a_) || may_be_hollow(b_) || (tied && (is_open(a_.primitive) || is_open(b_.primitive)));
    return !in_doubt || share_point(frame(), a_.primitive, b_.primitive);
}

Verdict PartPair::verdict() {
    const Verdict found = fast_verdict();
    if (found != Verdict::unsure) return found;
    return closures_touch(frame(), a_.primitive, b_.primitive) ? Verdict::closures_hit : Verdict::miss;
}

Verdict PartPair::fast_verdict() {
    const filter::Placement at(a_.form, b_.form, relation_.between(a_.transform.get(), b_.transform.get()));
    return test_parts(kernels_, a_.form, b_.form, at, *this);
}

bool PartPair::edges_touch(std::uint32_t edge_a, std::uint32_t edge_b) {
    const FramedSegment a =
        framed(frame().first(), std::get<shape::PreparedPolygon>(a_.primitive)).edge(edge_a);
    const FramedSegment b =
        framed(frame().second(), std::get<shape::PreparedPolygon>(b_.primitive)).edge(edge_b);
    // Neighbours on a map repeat each other's corners, which needs no arithmetic.
    const auto is_end_of_b = [&](const InputPoint& end) {
        return end.source == b.a.source || end.source == b.b.source;
    };
    if (!frame().sides_coincide() || !(is_end_of_b(a.a) || is_end_of_b(a.b))) return touches(a, b);
    frame().note_tie();
    return true;
}

}  // namespace graze::intersect

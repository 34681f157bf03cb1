// From two shapes to the pairs of their parts, and from each pair to its test.
#include "core/narrow/shapes_hit.hpp"

#include "core/narrow/open.hpp"
#include "core/narrow/pairs.hpp"

namespace graze::narrow {
namespace {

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

bool is_open_polygon(const Primitive& primitive) {
    const auto* polygon = std::get_if<shape::PreparedPolygon>(&primitive);
    return polygon != nullptr && polygon->open;
}

bool is_open_sector(const Primitive& primitive) {
    const auto* sector = std::get_if<shape::PreparedSector>(&primitive);
    return sector != nullptr && sector->open.any();
}

bool parts_hit(const exact::Relation& relation, const Part& a, const Part& b) {
    exact::Frame frame(relation, a.seat(), b.seat());
    if (!closures_touch(frame, a.primitive, b.primitive)) return false;

    // A hit found without a tie is a proper crossing or a point strictly inside, and so reaches a sector's
    // interior. An open polygon may have no interior there, if its edges double back.
    const bool in_doubt = is_open_polygon(a.primitive) || is_open_polygon(b.primitive) ||
                          (frame.saw_tie() && (is_open_sector(a.primitive) || is_open_sector(b.primitive)));
    return !in_doubt || share_point(frame, a.primitive, b.primitive);
}

bool closed_parts_hit(const exact::Relation& relation, const Part& a, const Part& b) {
    exact::Frame frame(relation, a.seat(), b.seat());
    return closures_touch(frame, a.primitive, b.primitive);
}

template <auto Test>
bool any_parts(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
               const Pose& pose_b) {
    if (a.empty() || b.empty()) return false;
    const exact::Relation relation(pose_a, pose_b, a.fast_stage && b.fast_stage);
    if (a.parts.size() == 1 && b.parts.size() == 1) return Test(relation, a.parts.front(), b.parts.front());

    const shape::TreePair trees(a.tree, b.tree, relation.second_in_first, relation.slack(a.reach + b.reach));
    return trees.any_leaves([&](const auto& leaf_a, const auto& leaf_b) {
        return Test(relation, a.parts[leaf_a.begin], b.parts[leaf_b.begin]);
    });
}

}  // namespace

bool shapes_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                const Pose& pose_b) {
    return any_parts<parts_hit>(a, pose_a, b, pose_b);
}

bool closures_hit(const detail::PreparedShape& a, const Pose& pose_a, const detail::PreparedShape& b,
                  const Pose& pose_b) {
    return any_parts<closed_parts_hit>(a, pose_a, b, pose_b);
}

}  // namespace graze::narrow

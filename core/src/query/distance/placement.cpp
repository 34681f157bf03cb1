#include "core/src/query/distance/placement.hpp"

namespace graze::gap {
namespace {

using exact::Exact;
using exact::RoughPose;
using shape::Part;

RoughPose mount_of(const Part& part) { return part.mount ? part.mount->rough : RoughPose{}; }

/// Whether the rounded shifts of the mounts are too coarse: they are subnormal, or dwarf all else, as when
/// nested poses go far away and come back.
bool needs_exact_offset(double shifts, double extent) { return extent < 0x1p-960 || shifts > 0.875 * extent; }

Vec exact_offset(const exact::Relation& relation, const Part& first, const Part& second, Scale scale) {
    const auto in_world = [](const Pose& pose, const Part& part) {
        const exact::Transform<Exact> outer = exact::transform<Exact>(pose);
        return part.mount ? compose(outer, part.mount->exact) : outer;
    };
    const exact::Transform<Exact> a = in_world(relation.first_pose, first);
    const exact::Transform<Exact> b = in_world(relation.second_pose, second);
    const exact::Vec<Exact> offset = (b.shift * a.scale - a.shift * b.scale) * Exact(scale.shrunk(1.0));
    const Exact divisor = a.scale * b.scale;
    return {quotient(offset.x, divisor), quotient(offset.y, divisor)};
}

}  // namespace

Placement place(const exact::Relation& relation, const Part& first, const Part& second) {
    const double extent = relation.distance + (first.reach + second.reach);
    const Scale scale(extent);
    const auto turned_mount = [&](const Pose& pose, const Part& part) {
        const RoughPose mount = mount_of(part);
        return compose(RoughPose{exact::rotor_of(pose.turn)},
                       RoughPose{mount.rotor, scale.shrunk(mount.shift)});
    };
    const RoughPose a = turned_mount(relation.first_pose, first);
    const RoughPose b = turned_mount(relation.second_pose, second);

    const double shifts = exact::taxicab(mount_of(first).shift) + exact::taxicab(mount_of(second).shift);
    const Vec apart =
        exact::vec<double>(relation.second_pose.at) - exact::vec<double>(relation.first_pose.at);
    const Vec offset = (first.mount || second.mount) && needs_exact_offset(shifts, extent)
                           ? exact_offset(relation, first, second, scale)
                           : scale.shrunk(apart) + (b.shift - a.shift);
    return {scale, {RoughPose{a.rotor, offset * -0.5}, RoughPose{b.rotor, offset * 0.5}}};
}

}  // namespace graze::gap

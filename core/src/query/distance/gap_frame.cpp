#include "core/src/query/distance/gap_frame.hpp"

namespace graze::gap {
namespace {

using exact::ApproxPose;
using exact::Exact;
using shape::Part;

ApproxPose part_transform_of(const Part& part) {
    return part.transform ? part.transform->approx : ApproxPose{};
}

/// Whether the rounded shifts of the part transforms are too coarse: they are subnormal, or dwarf all else,
/// as when nested poses go far away and come back.
bool needs_exact_offset(double shifts, double extent) { return extent < 0x1p-960 || shifts > 0.875 * extent; }

}  // namespace

Vec GapFrames::exact_offset(const Part& first, const Part& second, Scale scale) {
    const std::array transforms{first.transform, second.transform};
    if (!last_ || last_->transforms != transforms) {
        const exact::Transform<Exact> a = exact::posed_part(relative.first_pose, first.transform.get());
        const exact::Transform<Exact> b = exact::posed_part(relative.second_pose, second.transform.get());
        last_ = {transforms, b.shift * a.scale - a.shift * b.scale, a.scale * b.scale};
    }
    const exact::Vec<Exact> way = last_->way * Exact(scale.shrunk(1.0));
    return {quotient(way.x, last_->divisor), quotient(way.y, last_->divisor)};
}

GapFrame GapFrames::of(const Part& first, const Part& second) {
    const double extent = relative.distance + (first.reach + second.reach);
    const Scale scale(extent);
    const auto turned_transform = [&](const Pose& pose, const Part& part) {
        const ApproxPose transform = part_transform_of(part);
        return compose(ApproxPose{exact::rotor_of(pose.turn)},
                       ApproxPose{transform.rotor, scale.shrunk(transform.shift)});
    };
    const ApproxPose a = turned_transform(relative.first_pose, first);
    const ApproxPose b = turned_transform(relative.second_pose, second);

    const double shifts =
        exact::taxicab(part_transform_of(first).shift) + exact::taxicab(part_transform_of(second).shift);
    const Vec apart =
        exact::vec<double>(relative.second_pose.at) - exact::vec<double>(relative.first_pose.at);
    const Vec offset = (first.transform || second.transform) && needs_exact_offset(shifts, extent)
                           ? exact_offset(first, second, scale)
                           : scale.shrunk(apart) + (b.shift - a.shift);
    return {scale, {ApproxPose{a.rotor, offset * -0.5}, ApproxPose{b.rotor, offset * 0.5}}};
}

}  // namespace graze::gap

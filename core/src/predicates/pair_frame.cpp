#include "core/src/predicates/pair_frame.hpp"

#include <tuple>
#include <type_traits>

#include "core/src/base/compiler.hpp"

namespace graze::exact {
namespace {

template <class N>
Transform<N> transform_of(const PartTransform& transform) {
    if constexpr (std::is_same_v<N, Bounded>) {
        return transform.bounded;
    } else {
        return converted<N>(transform.exact);
    }
}

template <class N>
Viewed<N> with_viewer_unmoved(const Transform<N>& far, View view) {
    return {{.rotor = {far.scale, N()}, .scale = far.scale}, far, view, true};
}

template <class N>
Viewed<N> over_common_scale(const Transform<N>& near, const Transform<N>& far, View view) {
    return {magnified(near, far.scale), magnified(far, near.scale), view};
}

template <class N>
Viewed<N> viewed_along(const RecycledVector<Pose>& way) {
    Transform<N> far;
    for (const Pose& step : way) far = compose(far, transform<N>(step));
    return with_viewer_unmoved(far, {0, 0b11U});
}

/// The viewer's, and the other. A turn that is not needed gives way to one that is, so that the two cancel.
std::array<Pose, 2> poses_in(View view, const RelativePose& relative) {
    std::array poses{relative.first_pose, relative.second_pose};
    if ((view.turns & 0b01U) == 0) poses[0].turn = view.turns == 0 ? Turn{} : poses[1].turn;
    if ((view.turns & 0b10U) == 0) poses[1].turn = poses[0].turn;
    return {poses[view.viewer], poses[1 - view.viewer]};
}

/// With a part transform, the viewer is the first side.
template <class N>
Viewed<N> viewed_by_poses(View view, const RelativePose& relative, const PartTransform* first,
                          const PartTransform* second) {
    const auto [viewer, pose] = poses_in(view, relative);
    if constexpr (std::is_same_v<N, Exact>) {
        if ((first != nullptr && first->is_deferred) || (second != nullptr && second->is_deferred))
            return over_common_scale(posed_part(viewer, first, viewer.at),
                                     posed_part(pose, second, viewer.at), view);
    }
    Transform<N> far = viewer.turn == pose.turn && relative.fast_stage ? seen_under_one_turn<N>(viewer, pose)
                                                                       : seen_from<N>(viewer, pose);
    if (second != nullptr) far = compose(far, transform_of<N>(*second));
    return first == nullptr ? with_viewer_unmoved(far, view)
                            : over_common_scale(transform_of<N>(*first), far, view);
}

}  // namespace

const RecycledVector<Pose>* PairFrame::way_by_chains() const {
    if (!std::exchange(sought_way_, true))
        way_ =
            short_way(relative_.first_pose, part_transforms_[0], relative_.second_pose, part_transforms_[1]);
    return way_ ? &*way_ : nullptr;
}

/// The viewer is the side with the most to turn: a line, say, and not the point that is tested against it.
GRAZE_INLINE std::optional<View> PairFrame::view_for(unsigned leading, unsigned off_origin) const {
    if (sides_coincide()) return std::nullopt;
    if (!fast_stage()) return View{0, 0b11U};
    // A member's own origin need not be its shape's.
    const unsigned members =
        (part_transforms_[0] != nullptr ? 0b01U : 0) | (part_transforms_[1] != nullptr ? 0b10U : 0);
    if (members != 0) return View{0, off_origin | members};
    if (off_origin == 0b11U) return View{leading, off_origin};
    if (relative_.first_pose.at == relative_.second_pose.at) return std::nullopt;
    return View{off_origin == 0b10U ? 1U : 0U, off_origin};
}

template <class N>
const Viewed<N>* PairFrame::viewed(unsigned leading, unsigned off_origin) {
    const std::optional<View> needed = view_for(leading, off_origin);
    if (!needed) return nullptr;
    View view = *needed;
    InPlace<Viewed<N>>& cached = std::get<Lazy<N>&>(std::tie(bounded_, expansion_, exact_))[view.viewer];
    if (const Viewed<N>* known = cached.get()) {
        if ((view.turns & ~known->view.turns) == 0) return known;
        view.turns |= known->view.turns;
    }
    return &cached.set([&] {
        return way() != nullptr
                   ? viewed_along<N>(*way())
                   : viewed_by_poses<N>(view, relative_, part_transforms_[0], part_transforms_[1]);
    });
}

template const Viewed<Bounded>* PairFrame::viewed(unsigned, unsigned);
template const Viewed<Expansion>* PairFrame::viewed(unsigned, unsigned);
template const Viewed<Exact>* PairFrame::viewed(unsigned, unsigned);

}  // namespace graze::exact

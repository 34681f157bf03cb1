#include "core/src/predicates/frame.hpp"

#include <tuple>
#include <type_traits>

namespace graze::exact {
namespace {

template <class N>
Transform<N> transform_of(const PartTransform& transform) {
    if constexpr (std::is_same_v<N, Exact>) {
        return transform.exact;
    } else {
        return converted<N>(transform.bounded);
    }
}

template <class N>
std::array<Transform<N>, 2> common_transforms(const Relation& relation, const PartTransform* first,
                                              const PartTransform* second) {
    Transform<N> far = seen_from<N>(relation.first_pose, relation.second_pose);
    if (second != nullptr) far = compose(far, transform_of<N>(*second));
    if (first == nullptr) return {Transform<N>{.rotor = {far.scale, N()}, .scale = far.scale}, far};

    const Transform<N> near = transform_of<N>(*first);
    return {magnified(near, far.scale), magnified(far, near.scale)};
}

}  // namespace

template <class N>
const std::array<Transform<N>, 2>& Frame::transforms() {
    Lazy<N>& cached = std::get<Lazy<N>&>(std::tie(bounded_, expansion_, exact_));
    if (!cached) cached = common_transforms<N>(relation_, part_transforms_[0], part_transforms_[1]);
    return *cached;
}

template const std::array<Transform<Bounded>, 2>& Frame::transforms();
template const std::array<Transform<Expansion>, 2>& Frame::transforms();
template const std::array<Transform<Exact>, 2>& Frame::transforms();

}  // namespace graze::exact

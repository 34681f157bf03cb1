#include "core/exact/frame.hpp"

#include <type_traits>

namespace graze::exact {
namespace {

template <class N>
auto& for_stage(auto& bounded, auto& exact) {
    if constexpr (std::is_same_v<N, Bounded>) {
        return bounded;
    } else {
        return exact;
    }
}

template <class N>
std::array<Transform<N>, 2> common_transforms(const Relation& relation, const Mount* first,
                                              const Mount* second) {
    Transform<N> far = seen_from<N>(relation.first_pose, relation.second_pose);
    if (second != nullptr) far = compose(far, for_stage<N>(second->bounded, second->exact));
    if (first == nullptr) return {Transform<N>{.rotor = {far.scale, N()}, .scale = far.scale}, far};

    const Transform<N>& near = for_stage<N>(first->bounded, first->exact);
    return {magnified(near, far.scale), magnified(far, near.scale)};
}

}  // namespace

template <class N>
const std::array<Transform<N>, 2>& Frame::transforms() {
    Lazy<N>& cached = for_stage<N>(bounded_, exact_);
    if (!cached) cached = common_transforms<N>(relation_, mounts_[0], mounts_[1]);
    return *cached;
}

template const std::array<Transform<Bounded>, 2>& Frame::transforms();
template const std::array<Transform<Exact>, 2>& Frame::transforms();

}  // namespace graze::exact

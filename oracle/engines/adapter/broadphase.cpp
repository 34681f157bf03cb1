#include "oracle/engines/adapter/adapted.hpp"

namespace graze::adapter {

Broadphase::Broadphase(const graze_adapter& adapter)
    : adapter_(adapter),
      state_(adapter.new_broadphase != nullptr ? adapter.new_broadphase() : nullptr, [&adapter](void* state) {
          if (adapter.free_broadphase != nullptr) adapter.free_broadphase(state);
      }) {}

const std::vector<BoxPair>& Broadphase::pairs(std::span<const Box> boxes,
                                              const std::optional<std::span<const std::uint32_t>>& moved) {
    static_assert(sizeof(Box) == sizeof(graze_box));
    // An empty list must not pass for a missing one.
    static constexpr std::uint32_t none = 0;
    const std::uint32_t* positions = !moved ? nullptr : moved->empty() ? &none : moved->data();
    const auto report = [](void* pairs, std::uint32_t first, std::uint32_t second) {
        static_cast<std::vector<BoxPair>*>(pairs)->push_back({first, second});
    };
    pairs_.clear();
    adapter_.find_pairs(state_.get(), reinterpret_cast<const graze_box*>(boxes.data()), boxes.size(),
                        positions, moved ? moved->size() : 0, report, &pairs_);
    return pairs_;
}

}  // namespace graze::adapter

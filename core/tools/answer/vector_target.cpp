#include "core/tools/answer/vector_target.hpp"

#include <hwy/targets.h>

#include <graze/error.hpp>

namespace graze::broadphase {
namespace {

/// Asked once, before anything is forced.
const std::vector<std::int64_t>& usable_targets() {
    static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    return targets;
}

/// Compilers get different plain fallbacks. One name for both lets a finding replay under either.
std::string_view name_of(std::int64_t target) {
    return target == HWY_SCALAR || target == HWY_EMU128 ? "PLAIN" : hwy::TargetName(target);
}

}  // namespace

std::vector<std::string> vector_targets() {
    std::vector<std::string> names;
    for (const std::int64_t target : usable_targets()) names.emplace_back(name_of(target));
    return names;
}

ForcedVectorTarget::ForcedVectorTarget(std::string_view name) : forced_(!name.empty()) {
    if (!forced_) return;
    for (const std::int64_t target : usable_targets()) {
        if (name_of(target) != name) continue;
        hwy::SetSupportedTargetsForTest(target);
        return;
    }
    throw InvalidInput("this machine cannot use the vector target " + std::string(name));
}

ForcedVectorTarget::~ForcedVectorTarget() {
    if (forced_) hwy::SetSupportedTargetsForTest(0);
}

}  // namespace graze::broadphase

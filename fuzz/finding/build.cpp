#include <cstdlib>

#include <fmt/format.h>

#include "fuzz/finding/finding.hpp"

#ifdef __has_feature
#define GRAZE_BUILT_WITH(feature) __has_feature(feature)
#else
#define GRAZE_BUILT_WITH(feature) 0
#endif

namespace graze::fuzz {
namespace {

std::string compiler() {
#ifdef __clang__
    return fmt::format("clang {}.{}.{}", __clang_major__, __clang_minor__, __clang_patchlevel__);
#else
    return fmt::format("g++ {}.{}.{}", __GNUC__, __GNUC_MINOR__, __GNUC_PATCHLEVEL__);
#endif
}

std::string sanitizer() {
    std::string names;
#if GRAZE_BUILT_WITH(address_sanitizer)
    names += ",address";
#endif
#if GRAZE_BUILT_WITH(memory_sanitizer)
    names += ",memory";
#endif
#if GRAZE_BUILT_WITH(undefined_behavior_sanitizer)
    names += ",undefined";
#endif
    return names.empty() ? "none" : names.substr(1);
}

}  // namespace

Build this_build() {
    const char* commit = std::getenv("GRAZE_COMMIT");
    return {compiler(), sanitizer(), commit != nullptr ? commit : "unknown"};
}

}  // namespace graze::fuzz

// A program that is linked with -ffast-math flushes subnormals to zero, and some engines switch that on by
// hand. Exactness needs them, so every public function that computes goes through `keeping_subnormals`.
#pragma once

#include <cfenv>
#include <cfloat>
#include <limits>

namespace graze {

static_assert(std::numeric_limits<double>::is_iec559 && FLT_EVAL_METHOD == 0,
              "graze needs IEEE doubles that are rounded after each operation; on 32-bit x86, use SSE2");
#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__
#error "graze's own sources must be compiled without -ffast-math; code that calls it may use the flag"
#endif

/// Volatile, so that the processor answers and not the compiler.
inline const volatile double least_double = std::numeric_limits<double>::denorm_min();

/// Tried out, as that costs less than reading the control register.
inline bool flushes_subnormals() {
    const double least = least_double;
    return !(least + least > 0);
}

/// While it lives, this thread keeps subnormals. Throws std::runtime_error if the platform will not.
class SubnormalsKept {
public:
    SubnormalsKept();
    SubnormalsKept(const SubnormalsKept&) = delete;
    SubnormalsKept& operator=(const SubnormalsKept&) = delete;
    ~SubnormalsKept();

private:
#ifdef __SSE2__
    unsigned saved_;
#else
    std::fenv_t saved_;
#endif
};

/// Out of line, so that the usual path needs no stack frame.
template <class Work, class... Arguments>
[[gnu::noinline]] decltype(auto) with_flushing_off(Work work, const Arguments&... arguments) {
    const SubnormalsKept kept;
    return work(arguments...);
}

template <class Work, class... Arguments>
[[gnu::always_inline]] inline decltype(auto) keeping_subnormals(Work work, const Arguments&... arguments) {
    if (flushes_subnormals()) [[unlikely]]
        return with_flushing_off(work, arguments...);
    return work(arguments...);
}

}  // namespace graze

// Exactness needs subnormals, and rounding to nearest. A program that is linked with -ffast-math flushes
// subnormals to zero, and interval arithmetic changes the rounding. So every public function that computes
// goes through `in_default_float_mode`.
#pragma once

#include <cfenv>
#include <cfloat>
#include <limits>

#include "core/src/base/compiler.hpp"

namespace graze {

static_assert(std::numeric_limits<double>::is_iec559 && FLT_EVAL_METHOD == 0,
              "graze needs IEEE doubles that are rounded after each operation; on 32-bit x86, use SSE2");
#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__ || defined(_M_FP_FAST)
#error "graze's own sources must be compiled without -ffast-math; code that calls it may use the flag"
#endif

/// Volatile, so that the processor answers and not the compiler.
inline const volatile double least_double = std::numeric_limits<double>::denorm_min();

/// Tried out, as that costs less than reading the control register. Rounding in any one direction moves
/// either 1 + tiny or 1 − tiny off 1.
inline bool is_default_float_mode() {
    const double least = least_double;
    const double tiny = least + least;
    return tiny > 0 && !(1 - tiny < 1 + tiny);
}

/// While it lives, this thread keeps subnormals and rounds to nearest. Throws std::runtime_error if the
/// platform will not.
class DefaultFloatMode {
public:
    DefaultFloatMode();
    DefaultFloatMode(const DefaultFloatMode&) = delete;
    DefaultFloatMode& operator=(const DefaultFloatMode&) = delete;
    ~DefaultFloatMode();

private:
#ifdef __SSE2__
    unsigned saved_;
#else
    std::fenv_t saved_;
#endif
};

/// Out of line, so that the usual path needs no stack frame.
template <class Work, class... Arguments>
GRAZE_NOINLINE decltype(auto) switching_float_mode(Work work, const Arguments&... arguments) {
    const DefaultFloatMode mode;
    return work(arguments...);
}

template <class Work, class... Arguments>
GRAZE_INLINE decltype(auto) in_default_float_mode(Work work, const Arguments&... arguments) {
    if (!is_default_float_mode()) [[unlikely]]
        return switching_float_mode(work, arguments...);
    return work(arguments...);
}

}  // namespace graze

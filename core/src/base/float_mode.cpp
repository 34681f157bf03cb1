#include "core/src/base/float_mode.hpp"

#include <stdexcept>

#ifdef __SSE2__
#include <pmmintrin.h>
#endif

namespace graze {

#ifdef __SSE2__

DefaultFloatMode::DefaultFloatMode() : saved_(_mm_getcsr()) {
    _mm_setcsr(saved_ &
               ~static_cast<unsigned>(_MM_FLUSH_ZERO_MASK | _MM_DENORMALS_ZERO_MASK | _MM_ROUND_MASK));
}

DefaultFloatMode::~DefaultFloatMode() { _mm_setcsr(saved_); }

#else

DefaultFloatMode::DefaultFloatMode() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
    if (is_default_float_mode()) return;
    std::fesetenv(&saved_);
    throw std::runtime_error(
        "graze cannot be exact, as this thread cannot be set to IEEE's default arithmetic");
}

DefaultFloatMode::~DefaultFloatMode() { std::fesetenv(&saved_); }

#endif

}  // namespace graze

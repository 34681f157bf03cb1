#include "core/model/subnormals.hpp"

#include <stdexcept>

#ifdef __SSE2__
#include <pmmintrin.h>
#endif

namespace graze {

#ifdef __SSE2__

SubnormalsKept::SubnormalsKept() : saved_(_mm_getcsr()) {
    _mm_setcsr(saved_ & ~static_cast<unsigned>(_MM_FLUSH_ZERO_MASK | _MM_DENORMALS_ZERO_MASK));
}

SubnormalsKept::~SubnormalsKept() { _mm_setcsr(saved_); }

#else

SubnormalsKept::SubnormalsKept() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
    if (!flushes_subnormals()) return;
    std::fesetenv(&saved_);
    throw std::runtime_error("graze cannot be exact, as this thread flushes subnormal numbers to zero");
}

SubnormalsKept::~SubnormalsKept() { std::fesetenv(&saved_); }

#endif

}  // namespace graze

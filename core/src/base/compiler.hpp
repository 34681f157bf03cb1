// What standard C++ cannot tell a compiler, in words that g++, clang and MSVC all take. No other file of the
// library names an extension.
#pragma once

#if defined(__GNUC__) || defined(__clang__)

#define GRAZE_NOINLINE [[gnu::noinline]]
#define GRAZE_INLINE [[gnu::always_inline]] inline
#define GRAZE_FLATTEN [[gnu::flatten]]
#define GRAZE_PRAGMA(words) _Pragma(#words)
/// Goes on the line before a loop.
#define GRAZE_UNROLL(times) GRAZE_PRAGMA(GCC unroll times)

namespace graze {

GRAZE_INLINE void prefetch(const void* address) {
    __builtin_prefetch(address);
    asm volatile("");  // Or g++ drops every call of a function that only prefetches.
}

/// For data that is needed later, and would crowd the first cache.
GRAZE_INLINE void prefetch_for_later(const void* address) { __builtin_prefetch(address, 0, 2); }

[[noreturn]] GRAZE_INLINE void unreachable() { __builtin_unreachable(); }

}  // namespace graze

#else

#include <intrin.h>

// MSVC has no flag that takes back a surrounding /fp:contract, so the build includes this file first.
#pragma fp_contract(off)

#define GRAZE_NOINLINE __declspec(noinline)
#define GRAZE_INLINE __forceinline
#define GRAZE_FLATTEN
#define GRAZE_UNROLL(times)

namespace graze {

#ifdef _M_ARM64
inline void prefetch(const void* address) { __prefetch(address); }
#else
inline void prefetch(const void* address) { _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0); }
#endif

inline void prefetch_for_later(const void* address) { prefetch(address); }

[[noreturn]] inline void unreachable() { __assume(false); }

}  // namespace graze

#endif

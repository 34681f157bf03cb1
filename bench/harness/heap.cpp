#include "bench/harness/heap.hpp"

#include <cerrno>
#include <cstdlib>

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define GRAZE_SANITIZER_OWNS_MALLOC
#endif
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define GRAZE_SANITIZER_OWNS_MALLOC
#endif

namespace graze::bench {
namespace {

constinit thread_local std::uint64_t allocations = 0;
constinit thread_local HeapMeter* active_meter = nullptr;

}  // namespace

std::uint64_t allocations_so_far() { return allocations; }

HeapMeter::Watching::Watching(HeapMeter& meter) { active_meter = &meter; }
HeapMeter::Watching::~Watching() { active_meter = nullptr; }

}  // namespace graze::bench

#if !defined(__GLIBC__) || defined(GRAZE_SANITIZER_OWNS_MALLOC)

bool graze::bench::heap_is_watched() { return false; }

#else

#include <malloc.h>

bool graze::bench::heap_is_watched() { return true; }

namespace {

using graze::bench::active_meter;

/// Inside a timer no meter is active, so a peer pays one increment and one branch.
template <class Allocate>
void* counted(const Allocate& allocate) {
    ++graze::bench::allocations;
    if (active_meter == nullptr) [[likely]]
        return allocate();
    void* block = allocate();
    active_meter->add(malloc_usable_size(block));
    return block;
}

void forget(void* block) {
    if (active_meter != nullptr) [[unlikely]]
        active_meter->add(-static_cast<std::ptrdiff_t>(malloc_usable_size(block)));
}

}  // namespace

// A program's own definitions take the place of glibc's in every library. glibc keeps its under other names.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void* __libc_realloc(void* block, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);
void __libc_free(void* block);

void* malloc(std::size_t size) noexcept {
    return counted([=] { return __libc_malloc(size); });
}

void* calloc(std::size_t count, std::size_t size) noexcept {
    return counted([=] { return __libc_calloc(count, size); });
}

void* realloc(void* block, std::size_t size) noexcept {
    forget(block);
    return counted([=] { return __libc_realloc(block, size); });
}

void* memalign(std::size_t alignment, std::size_t size) noexcept {
    return counted([=] { return __libc_memalign(alignment, size); });
}

void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept { return memalign(alignment, size); }

int posix_memalign(void** place, std::size_t alignment, std::size_t size) noexcept {
    void* block = memalign(alignment, size);
    if (block == nullptr) return ENOMEM;
    *place = block;
    return 0;
}

void free(void* block) noexcept {
    forget(block);
    __libc_free(block);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#endif

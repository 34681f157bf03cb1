#pragma once

#include <atomic>
#include <memory>

#include "core/src/base/compiler.hpp"

namespace graze {

/// A value that is made when it is first asked for. Threads that ask at once may each make it, and all get
/// the same one. A copy starts without it.
template <class T>
class Lazy {
public:
    Lazy() = default;
    Lazy(const Lazy& /*other*/) noexcept {}
    ~Lazy() { delete value_.load(std::memory_order_relaxed); }

    Lazy& operator=(const Lazy& other) noexcept {
        if (this != &other) delete value_.exchange(nullptr);
        return *this;
    }

    template <class Make>
    const T& get(const Make& make) const {
        const T* known = value_.load(std::memory_order_acquire);
        return known != nullptr ? *known : first(make);
    }

private:
    template <class Make>
    GRAZE_NOINLINE const T& first(const Make& make) const {
        const T* known = nullptr;
        std::unique_ptr<const T> made(new const T(make()));  // In place, since T may point into itself.
        return value_.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
    }

    mutable std::atomic<const T*> value_ = nullptr;
};

}  // namespace graze

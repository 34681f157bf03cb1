#pragma once

#include <memory>
#include <new>

namespace graze {

/// Room for a large value that is seldom made. A std::optional would do, but g++ fills an empty one with
/// zeros.
template <class T>
class InPlace {
public:
    InPlace() {}  // NOLINT(modernize-use-equals-default): the union forbids it.
    InPlace(const InPlace&) = delete;
    InPlace& operator=(const InPlace&) = delete;
    ~InPlace() { reset(); }

    /// Null until it is set.
    T* get() const { return made_; }

    /// To the result of `make`, which is neither copied nor moved.
    template <class Make>
    T& set(const Make& make) {
        reset();
        made_ = new (&value_) T(make());
        return *made_;
    }

private:
    void reset() {
        if (made_ != nullptr) std::destroy_at(made_);
        made_ = nullptr;
    }

    T* made_ = nullptr;
    union {
        T value_;
    };
};

}  // namespace graze

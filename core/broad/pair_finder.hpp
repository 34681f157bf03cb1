#pragma once

#include <memory>
#include <span>

#include <graze/broadphase.hpp>

#include "core/model/settings.hpp"

namespace graze::detail {

/// A broadphase strategy: boxes in, overlapping pairs out. It may keep memory between frames.
class PairFinder {
public:
    virtual ~PairFinder() = default;

    /// As `Broadphase::pairs`, for boxes that are known to be finite and in order.
    virtual std::span<const BoxPair> pairs(std::span<const Box> boxes) = 0;
};

}  // namespace graze::detail

namespace graze::broad {

using Finder = std::unique_ptr<detail::PairFinder>;

Finder make_finder(Strategy strategy, Tuning tuning);

Finder make_automatic(Tuning tuning);
Finder make_brute();
Finder make_grid(Tuning tuning);

}  // namespace graze::broad

// The bounds on work that the manual states, and the sizes that they are in terms of.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/src/base/counts.hpp"

namespace graze::fuzz {

struct InputSize {
    std::uint64_t edges = 0;  ///< The manual's E.
    std::uint64_t items = 0;  ///< The manual's K, whose meaning depends on the claim.
    std::uint64_t bits = 0;   ///< B in README.md.

    /// The manual's L: how much longer exact arithmetic may take than on ordinary numbers.
    std::uint64_t length_factor() const { return 1 + bits * bits / 65'536; }
};

/// work ≤ L·(fixed + per_edge·E + per_square·E² + per_item·K)
struct Claim {
    std::string_view subject;
    std::string_view name;
    std::string_view about;
    std::uint64_t fixed = 0;
    std::uint64_t per_edge = 0;
    std::uint64_t per_square = 0;
    std::uint64_t per_item = 0;

    /// Whether L applies.
    bool is_exact() const { return subject == "graze" && name != "simulation"; }
    double bound(InputSize size) const;
    /// As the manual writes it.
    std::string formula() const;
};

std::span<const Claim> claims();

/// Whether any claim is about the subject.
bool counts_work(std::string_view subject);

/// The counts, each weighed by its time. A unit takes about a nanosecond.
double work_of(const exact::Counts& counts);

/// What one input cost. All but its time is the same on every machine.
struct Work {
    std::size_t claim_number = 0;
    InputSize size;
    exact::Counts counts;
    double cpu_seconds = 0;  ///< Of counting, for a campaign's rates alone.

    const Claim& claim() const { return claims()[claim_number]; }
    double done() const { return work_of(counts); }
    double bound() const { return claim().bound(size); }
    double share() const { return done() / bound(); }
};

}  // namespace graze::fuzz

#include "fuzz/generate/choices.hpp"

#include <algorithm>
#include <array>

namespace graze::fuzz {
namespace {

/// The end of a marked seed.
using Mark = std::array<std::uint8_t, 3>;
constexpr Mark mixing_mark{'m', 'i', 'x'};
constexpr Mark buffer_mark{'b', 'u', 'f'};
constexpr Mark mark_of_both{'m', '+', 'b'};
constexpr Mark lattice_mark{'l', 'a', 't'};
constexpr Mark directed_mark{'d', 'i', 'r'};
constexpr std::size_t mark_start = Choices::seed_bytes - sizeof(Mark);

bool has_mark(std::span<const std::uint8_t> bytes, const Mark& mark) {
    return bytes.size() >= Choices::seed_bytes &&
           std::ranges::equal(bytes.subspan(mark_start, mark.size()), mark);
}

/// SplitMix64. The standard's engines cost more to seed than a small case costs to make.
std::uint64_t split_mix(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

}  // namespace

Choices::Choices(std::span<const std::uint8_t> bytes)
    : edits_(bytes.subspan(std::min(seed_bytes, bytes.size()))),
      mixes_magnitudes_(has_mark(bytes, mixing_mark) || has_mark(bytes, mark_of_both)),
      adds_buffers_(has_mark(bytes, buffer_mark) || has_mark(bytes, mark_of_both)),
      is_on_lattice_(has_mark(bytes, lattice_mark)),
      is_directed_(has_mark(bytes, directed_mark)) {
    for (std::size_t i = 0; i < bytes.size() - edits_.size(); ++i)
        state_ |= std::uint64_t{bytes[i]} << (8 * i);
}

void Choices::mark_some(std::span<std::uint8_t> seed) {
    if (seed.size() < seed_bytes) return;
    const int lot = seed[mark_start] % 32;
    if (lot % 8 == 0) std::ranges::copy(lot == 0 ? mark_of_both : mixing_mark, &seed[mark_start]);
    if (lot % 8 == 1) std::ranges::copy(buffer_mark, &seed[mark_start]);
    if (lot == 2) std::ranges::copy(lattice_mark, &seed[mark_start]);
    if (lot % 8 >= 4) std::ranges::copy(directed_mark, &seed[mark_start]);
}

std::size_t Choices::below(std::size_t count) { return next() % count; }

double Choices::fraction() {
    // Multiplying spreads an edit from the lowest bits to the highest.
    return static_cast<double>((next() * 0x9E3779B97F4A7C15) >> 11) * 0x1p-53;
}

std::uint64_t Choices::next() {
    std::uint64_t choice = split_mix(state_);
    if (!edits_.empty()) {
        choice += edits_.front();
        edits_ = edits_.subspan(1);
    }
    return choice;
}

}  // namespace graze::fuzz

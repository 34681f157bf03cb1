#include "fuzz/targets/mutator.hpp"

#include <algorithm>

#include "fuzz/generate/choices.hpp"
#include "fuzz/targets/coverage_feedback.hpp"

namespace graze::fuzz {

std::size_t mutate_choices(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned int seed) {
    is_mutating = true;
    Choices choices(seed);
    const auto any_byte = [&] { return static_cast<std::uint8_t>(choices.below(256)); };

    if (size < Choices::seed_bytes || max_size <= Choices::seed_bytes || choices.one_in(2)) {
        const std::size_t fresh = std::min(Choices::seed_bytes, max_size);
        std::generate_n(data, fresh, any_byte);
        Choices::mark_some({data, fresh});
        return fresh;
    }

    // A pair takes some 60 choices.
    const std::size_t reach =
        std::min(max_size - Choices::seed_bytes, choices.pick<std::size_t>({48, 48, 96, 400}));
    const std::size_t place = Choices::seed_bytes + choices.below(reach);
    if (place >= size) std::fill(data + size, data + place, 0);
    data[place] = any_byte();
    return std::max(size, place + 1);
}

}  // namespace graze::fuzz

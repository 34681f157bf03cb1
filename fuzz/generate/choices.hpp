// The source of every decision that a generator makes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

namespace graze::fuzz {

/// An endless stream of choices made from any bytes.
///
/// The first `seed_bytes` seed a pseudo-random stream. Each later byte is added to one choice, in order. So a
/// short input is a whole random case, and changing a later byte changes one decision in it.
///
/// Compilers evaluate arguments and operands in different orders. For the same bytes to mean the same
/// everywhere, draw at most once in an expression, or else inside braces, which run from left to right.
class Choices {
public:
    static constexpr std::size_t seed_bytes = 8;

    explicit Choices(std::span<const std::uint8_t> bytes);
    explicit Choices(std::uint64_t seed) : state_(seed) {}

    /// Marks one random seed in eight for mixed magnitudes, about one in six for buffers and clearances, one
    /// in 32 for the smallest lattice, and every second one for a directed case. Chance all but never makes a
    /// mark, so a stored input keeps its meaning.
    static void mark_some(std::span<std::uint8_t> seed);
    bool mixes_magnitudes() const { return mixes_magnitudes_; }
    bool adds_buffers() const { return adds_buffers_; }
    bool is_on_lattice() const { return is_on_lattice_; }
    bool is_directed() const { return is_directed_; }
    void add_buffers(bool adds) { adds_buffers_ = adds; }

    /// `count` is at least 1.
    std::size_t below(std::size_t count);

    bool one_in(std::size_t count) { return below(count) == 0; }
    double sign() { return one_in(2) ? 1 : -1; }

    /// Both ends included.
    int between(int least, int most) { return least + static_cast<int>(below(most - least + 1)); }

    /// In [0, 1), with all 53 bits random.
    double fraction();

    /// In [−1, 1).
    double signed_fraction() { return 2 * fraction() - 1; }

    template <class T>
    T pick(std::initializer_list<T> options) {
        return options.begin()[below(options.size())];
    }

    template <class T>
    T pick(const std::vector<T>& options) {
        return options[below(options.size())];
    }

    /// Picks each option as often as the weight before it.
    template <class T>
    T weighted(std::initializer_list<std::pair<std::size_t, T>> options) {
        std::size_t total = 0;
        for (const auto& option : options) total += option.first;
        const auto* option = options.begin();
        for (std::size_t left = below(total); left >= option->first; ++option) left -= option->first;
        return option->second;
    }

private:
    std::uint64_t next();

    std::uint64_t state_ = 0;
    std::span<const std::uint8_t> edits_;
    bool mixes_magnitudes_ = false;
    bool adds_buffers_ = false;
    bool is_on_lattice_ = false;
    bool is_directed_ = false;
};

}  // namespace graze::fuzz

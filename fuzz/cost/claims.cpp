#include "fuzz/cost/claims.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

namespace graze::fuzz {
namespace {

using exact::Counts;

/// A test holds the tables in the docs to these. The tutorial is held to what it claims on average.
constexpr std::array all_claims{
    Claim{"graze", "pair", "`hits` or `within`", 1'000'000, 44'000, 2, 20'000},
    Claim{"graze", "distance", "`distance`", 1'000'000, 44'000, 2, 20'000},
    Claim{"graze", "slide", "a slide", 1'000'000, 44'000, 2, 20'000},
    Claim{"graze", "swing", "a swing", 1'000'000, 44'000, 2, 20'000},
    Claim{"graze", "depth", "a contact, or a sweep or cast that starts in one", 4'000'000'000, 44'000, 2,
          20'000},
    Claim{"graze", "frame", "a world's frames", 1'000'000, 20'000, 2, 60'000},
    Claim{"graze", "continuous", "frames of which one is continuous", 1'000'000, 100'000, 2, 60'000},
    Claim{"graze", "terrain", "a terrain's edits and queries", 1'000'000, 44'000, 0, 6'000},
    Claim{"graze", "simulation", "a simulation", 1'000'000, 50'000, 0, 100'000},
    Claim{"naive", "C3", "a pair with at most one polygon", 4'000, 200, 0, 0},
    Claim{"naive", "C4", "two polygons", 4'000, 200, 0, 0},
    Claim{"naive", "C6", "frames without polygons", 4'000, 600, 0, 100},
    Claim{"naive", "C7", "frames with polygons", 4'000, 600, 0, 300},
};

/// Fitted to the times of the release build, on inputs that the target `cost` made.
constexpr std::array<std::pair<std::uint64_t Counts::*, double>, 12> weights{{
    {&Counts::boxes, 10},
    {&Counts::pieces, 8},
    {&Counts::signs, 12},
    {&Counts::bounded_signs, 70},
    {&Counts::short_signs, 300},
    {&Counts::body_boxes, 60},
    {&Counts::pair_tests, 30},
    {&Counts::reused_answers, 30},
    {&Counts::pairs_handled, 60},
    {&Counts::steps, 3},
    {&Counts::exact_operations, 100},
    {&Counts::exact_words, 1},
}};

std::string with_commas(std::uint64_t number) {
    return number < 1000 ? fmt::to_string(number)
                         : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

}  // namespace

double Claim::bound(InputSize size) const {
    const auto edges = static_cast<double>(size.edges);
    const double ordinary =
        fixed + per_edge * edges + per_square * edges * edges + per_item * static_cast<double>(size.items);
    return is_exact() ? ordinary * static_cast<double>(size.length_factor()) : ordinary;
}

std::string Claim::formula() const {
    const auto term = [](std::uint64_t factor, const char* of) {
        return factor > 0 ? " + " + with_commas(factor) + of : "";
    };
    const std::string sum =
        with_commas(fixed) + term(per_edge, " E") + term(per_square, " E²") + term(per_item, " K");
    return is_exact() ? "L (" + sum + ")" : sum;
}

std::span<const Claim> claims() { return all_claims; }

bool counts_work(std::string_view subject) {
    return std::ranges::count(all_claims, subject, &Claim::subject) > 0;
}

double work_of(const Counts& counts) {
    double work = 0;
    for (const auto& [count, weight] : weights) work += weight * static_cast<double>(counts.*count);
    return work;
}

}  // namespace graze::fuzz

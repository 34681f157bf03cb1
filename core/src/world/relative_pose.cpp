// Take points as complex numbers, and a turn as h = p + iq, which multiplies them by h / h̄. A body that goes
// from the turn h to h′ has turned by g = h′·h̄. Two bodies moved together exactly when
//   - they turned alike, so that their g are parallel, and
//   - the offset d between them turned with them: d′ = d·g / ḡ, or d′·ḡ = d·g.
#include "core/src/world/relative_pose.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/src/numeric/bounded.hpp"
#include "core/src/numeric/error_free.hpp"
#include "core/src/numeric/exact.hpp"
#include "core/src/numeric/vec.hpp"
#include "core/src/world/residue.hpp"

namespace graze::world {
namespace {

using exact::Sign;
using exact::Vec;

/// a − b as its rounded value and what the rounding lost. No other difference has both.
exact::Split exact_difference(double a, double b) { return exact::two_sum(a, -b); }

bool same_offset(const TwoPoses& before, const TwoPoses& after) {
    return exact_difference(before.b.at.x, before.a.at.x) == exact_difference(after.b.at.x, after.a.at.x) &&
           exact_difference(before.b.at.y, before.a.at.y) == exact_difference(after.b.at.y, after.a.at.y);
}

template <class N>
Vec<N> turn_between(Turn before, Turn after) {
    return turned(Vec<N>{N(after.p), N(after.q)}, Vec<N>{N(before.p), N(-before.q)});
}

template <class N>
Vec<N> offset(const TwoPoses& poses) {
    return exact::vec<N>(poses.b.at) - exact::vec<N>(poses.a.at);
}

/// All zero exactly when the bodies moved together. Degree 4.
template <class N>
std::array<N, 3> mismatch(const TwoPoses& before, const TwoPoses& after) {
    const Vec<N> g = turn_between<N>(before.a.turn, after.a.turn);
    const Vec<N> slip = turned(offset<N>(after), conjugate(g)) - turned(offset<N>(before), g);
    const bool share_turns = before.a.turn == before.b.turn && after.a.turn == after.b.turn;
    return {slip.x, slip.y, share_turns ? N() : cross(g, turn_between<N>(before.b.turn, after.b.turn))};
}

}  // namespace

bool moved_together(const TwoPoses& before, const TwoPoses& after) {
    if (before.a.turn == after.a.turn && before.b.turn == after.b.turn) return same_offset(before, after);

    // Bodies that turn together but for rounding are common, and no error bound tells them from the rest.
    if (!std::ranges::all_of(mismatch<Residue>(before, after), &Residue::is_zero)) return false;

    const auto is_surely_zero = [](const exact::Bounded& n) { return n.certain_sign() == Sign::zero; };
    const auto is_zero = [](const exact::Exact& n) { return n.sign() == Sign::zero; };
    return std::ranges::all_of(mismatch<exact::Bounded>(before, after), is_surely_zero) ||
           std::ranges::all_of(mismatch<exact::Exact>(before, after), is_zero);
}

}  // namespace graze::world

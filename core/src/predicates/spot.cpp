#include "core/src/predicates/spot.hpp"

#include <type_traits>

#include "core/src/predicates/spot_formulas.hpp"
#include "core/src/predicates/staged.hpp"

namespace graze::exact {
namespace {

template <class N>
constexpr Surd<N> surd(const N& whole, const N& multiple, const N& radicand) {
    return {whole, multiple, radicand};
}

/// Applies a formula that takes a lens, `against` and a recipe, or `of_site` where the spot needs no recipe.
template <class Formula, class Term>
Sign sign_at(const Spot& spot, Formula formula, const Term& against,
             Sign (*of_site)(const Term&, const Site&)) {
    const auto sign_for = [&]<class Recipe>(const Recipe& recipe) {
        if constexpr (std::is_same_v<Recipe, Site>) {
            return of_site(against, recipe);
        } else if constexpr (std::is_same_v<Recipe, LineCrossing>) {
            // There is no root, so nothing need be squared.
            return sign_of([](const auto&... all) { return Formula{}(all...).whole; }, against, recipe);
        } else {
            return sign_of_surd(formula, against, recipe);
        }
    };
    return std::visit(sign_for, spot);
}

}  // namespace

Sign side(const Line& line, const Spot& spot) {
    const auto formula = [](const auto& see, const Line& l, const auto& recipe) {
        const auto p = solve(see, recipe);
        const auto u = see(l.heading);
        return surd(cross(u, p.from(see(l.origin))), cross(u, p.spread), p.radicand);
    };
    return sign_at(spot, formula, line, side);
}

Sign ahead(const Line& line, const Spot& spot) {
    const auto formula = [](const auto& see, const Line& l, const auto& recipe) {
        const auto p = solve(see, recipe);
        const auto u = see(l.heading);
        return surd(dot(u, p.from(see(l.origin))), dot(u, p.spread), p.radicand);
    };
    return sign_at(spot, formula, line, ahead);
}

Sign depth(const Round& circle, const Spot& spot) {
    const auto formula = [](const auto& see, const Round& c, const auto& recipe) {
        const auto p = solve(see, recipe);
        const auto offset = p.from(see(c.center));
        const auto whole =
            square(see(c.radius) * p.weight) - squared_length(offset) - squared_length(p.spread) * p.radicand;
        return surd(whole, -twice(dot(offset, p.spread)), p.radicand);
    };
    return sign_at(spot, formula, circle, depth);
}

}  // namespace graze::exact

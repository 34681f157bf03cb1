#include "core/src/predicates/implicit_point.hpp"

#include <type_traits>

#include "core/src/predicates/constructions.hpp"
#include "core/src/predicates/evident_ties.hpp"
#include "core/src/predicates/staged.hpp"

namespace graze::exact {
namespace {

/// Whether a construction puts its point on the line.
bool is_built_on(const Line& line, const ImplicitPoint& implicit) {
    if (const auto* crossing = std::get_if<LineCrossing>(&implicit))
        return is_evidently_on(line, crossing->first) || is_evidently_on(line, crossing->second);
    if (const auto* end = std::get_if<ArcEnd>(&implicit))
        return is_evidently_on(line, Line{end->circle.center, end->heading});
    const auto* end = std::get_if<ChordEnd>(&implicit);
    return end != nullptr && is_evidently_on(line, end->line);
}

bool is_built_on(const InputCircle& circle, const ImplicitPoint& implicit) {
    const auto is_it = [&](const InputCircle& other) {
        return circle.radius.source == other.radius.source && are_evidently_same(circle.center, other.center);
    };
    if (const auto* crossing = std::get_if<RimCrossing>(&implicit))
        return is_it(crossing->first) || is_it(crossing->second);
    if (const auto* end = std::get_if<ArcEnd>(&implicit)) return is_it(end->circle);
    const auto* end = std::get_if<ChordEnd>(&implicit);
    return end != nullptr && is_it(end->circle);
}

/// Applies a formula that takes a converter, `against` and a construction, or `of_input` where the point
/// needs no construction.
template <class Formula, class Term>
Sign sign_at(const ImplicitPoint& implicit, Formula formula, const Term& against,
             Sign (*of_input)(const Term&, const InputPoint&)) {
    const auto sign_for = [&]<class Construction>(const Construction& construction) {
        if constexpr (std::is_same_v<Construction, InputPoint>) {
            return of_input(against, construction);
        } else if constexpr (std::is_same_v<Construction, LineCrossing>) {
            // There is no root, so nothing need be squared.
            return sign_of([](const auto&... all) { return Formula{}(all...).whole; }, against, construction);
        } else {
            return sign_of_surd(formula, against, construction);
        }
    };
    return std::visit(sign_for, implicit);
}

}  // namespace

Sign side(const Line& line, const ImplicitPoint& implicit) {
    PairFrame& frame = sides_of(line).frame();
    if (frame.fast_stage() && is_built_on(line, implicit)) return evident_tie(frame);
    const auto formula = [](const auto& convert, const Line& l, const auto& construction) {
        const auto p = solve(convert, construction);
        const auto u = convert(l.heading);
        return surd(cross(u, p.from(convert(l.origin))), cross(u, p.spread), p.radicand);
    };
    return sign_at(implicit, formula, line, side);
}

Sign ahead(const Line& line, const ImplicitPoint& implicit) {
    const auto formula = [](const auto& convert, const Line& l, const auto& construction) {
        const auto p = solve(convert, construction);
        const auto u = convert(l.heading);
        return surd(dot(u, p.from(convert(l.origin))), dot(u, p.spread), p.radicand);
    };
    return sign_at(implicit, formula, line, ahead);
}

Sign in_circle(const InputCircle& circle, const ImplicitPoint& implicit) {
    PairFrame& frame = sides_of(circle).frame();
    if (frame.fast_stage() && is_built_on(circle, implicit)) return evident_tie(frame);
    const auto formula = [](const auto& convert, const InputCircle& c, const auto& construction) {
        const auto p = solve(convert, construction);
        const auto offset = p.from(convert(c.center));
        const auto whole = square(convert(c.radius) * p.weight) - squared_length(offset) -
                           squared_length(p.spread) * p.radicand;
        return surd(whole, -twice(dot(offset, p.spread)), p.radicand);
    };
    return sign_at(implicit, formula, circle, in_circle);
}

}  // namespace graze::exact

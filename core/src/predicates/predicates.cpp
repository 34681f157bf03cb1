#include "core/src/predicates/predicates.hpp"

#include "core/src/predicates/spot.hpp"
#include "core/src/predicates/spot_formulas.hpp"
#include "core/src/predicates/staged.hpp"

namespace graze::exact {

Sign side(const Line& line, const Site& point) {
    const auto formula = [](const auto& see, const Line& l, const Site& p) {
        return cross(see(l.heading), see(p) - see(l.origin));
    };
    return sign_of(formula, line, point);
}

Sign side(const Site& a, const Site& b, const Site& point) {
    const auto formula = [](const auto& see, const Site& from, const Site& to, const Site& p) {
        const auto origin = see(from);
        return cross(see(to) - origin, see(p) - origin);
    };
    return sign_of(formula, a, b, point);
}

Sign ahead(const Line& line, const Site& point) {
    const auto formula = [](const auto& see, const Line& l, const Site& p) {
        return dot(see(l.heading), see(p) - see(l.origin));
    };
    return sign_of(formula, line, point);
}

Sign depth(const Round& circle, const Site& point) {
    const auto formula = [](const auto& see, const Round& c, const Site& p) {
        return square(see(c.radius)) - squared_length(see(p) - see(c.center));
    };
    return sign_of(formula, circle, point);
}

Sign depth(const Round& circle, const Line& line) {
    const auto formula = [](const auto& see, const Round& c, const Line& l) {
        return solve(see, ChordEnd{l, c}).radicand;
    };
    return sign_of(formula, circle, line);
}

Sign depth(const Round& a, const Round& b) {
    const auto formula = [](const auto& see, const Round& c, const Round& d) {
        return square(see(c.radius) + see(d.radius)) - squared_length(see(d.center) - see(c.center));
    };
    return sign_of(formula, a, b);
}

Sign rims_cross(const Round& a, const Round& b) {
    const auto formula = [](const auto& see, const Round& c, const Round& d) {
        return solve(see, RimCrossing{c, d}).radicand;
    };
    return sign_of(formula, a, b);
}

Sign veer(const Heading& from, const Heading& to) {
    return sign_of([](const auto& see, const Heading& u, const Heading& v) { return cross(see(u), see(v)); },
                   from, to);
}

Sign agreement(const Heading& a, const Heading& b) {
    return sign_of([](const auto& see, const Heading& u, const Heading& v) { return dot(see(u), see(v)); }, a,
                   b);
}

}  // namespace graze::exact

#include "core/src/predicates/predicates.hpp"

#include <algorithm>

#include "core/src/predicates/constructions.hpp"
#include "core/src/predicates/evident_ties.hpp"
#include "core/src/predicates/implicit_point.hpp"
#include "core/src/predicates/staged.hpp"

namespace graze::exact {
namespace {

constexpr auto side_formula = [](const auto& convert, const InputPoint& a, const InputPoint& b,
                                 const InputPoint& p) {
    return cross(convert(Heading{a, b}), convert(p) - convert(a));
};

}  // namespace

Sign side(const Line& line, const InputPoint& point) {
    const auto formula = [](const auto& convert, const Line& l, const InputPoint& p) {
        return cross(convert(l.heading), convert(p) - convert(l.origin));
    };
    return sign_unless([&] { return is_evidently_on(line, point); }, formula, line, point);
}

Sign side(const InputPoint& a, const InputPoint& b, const InputPoint& point) {
    return sign_unless([&] { return are_evidently_in_line(a, b, point); }, side_formula, a, b, point);
}

bool any_clearly_on(Sign which, const InputPoint& a, const InputPoint& b,
                    std::span<const InputPoint> points) {
    return std::ranges::any_of(
        points, [&](const InputPoint& p) { return fast_sign_of(side_formula, a, b, p) == which; });
}

Sign ahead(const Line& line, const InputPoint& point) {
    return sign_unless([&] { return are_evidently_same(line.origin, point); }, ahead_formula, line, point);
}

Sign in_circle(const InputCircle& circle, const InputPoint& point) {
    const auto formula = [](const auto& convert, const InputCircle& c, const InputPoint& p) {
        return square(convert(c.radius)) - squared_length(convert(p) - convert(c.center));
    };
    return sign_of(formula, circle, point);
}

Sign line_cuts_circle(const InputCircle& circle, const Line& line) {
    const auto formula = [](const auto& convert, const InputCircle& c, const Line& l) {
        return solve(convert, ChordEnd{l, c}).radicand;
    };
    return sign_of(formula, circle, line);
}

Sign discs_overlap(const InputCircle& a, const InputCircle& b) {
    const auto formula = [](const auto& convert, const InputCircle& c, const InputCircle& d) {
        return square(convert(c.radius) + convert(d.radius)) -
               squared_length(convert(d.center) - convert(c.center));
    };
    return sign_of(formula, a, b);
}

Sign rims_cross(const InputCircle& a, const InputCircle& b) {
    const auto formula = [](const auto& convert, const InputCircle& c, const InputCircle& d) {
        return solve(convert, RimCrossing{c, d}).radicand;
    };
    return sign_of(formula, a, b);
}

Sign orientation(const Heading& from, const Heading& to) {
    const auto formula = [](const auto& convert, const Heading& u, const Heading& v) {
        return cross(convert(u), convert(v));
    };
    return sign_unless([&] { return are_evidently_parallel(from, to); }, formula, from, to);
}

Sign dot_sign(const Heading& a, const Heading& b) {
    return sign_of(
        [](const auto& convert, const Heading& u, const Heading& v) { return dot(convert(u), convert(v)); },
        a, b);
}

}  // namespace graze::exact

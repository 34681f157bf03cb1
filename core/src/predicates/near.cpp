// The end of an arc is c + r·u/√(u·u). The fast stage takes it as a rounded point, and the later ones
// multiply the formula by its root.
#include "core/src/predicates/near.hpp"

#include "core/src/predicates/constructions.hpp"
#include "core/src/predicates/staged.hpp"

namespace graze::exact {
namespace {

/// For the fast stage only. It is off by 6u of the radius more than a carried point, and a reach counts the
/// radius twice.
InputPoint rounded(const ArcEnd& end) {
    const auto& [center, radius] = end.circle;
    return {center.approx + end.heading.tip.approx * radius.approx, {}, center.side};
}

// These two are factored so that a tie along an axis multiplies by zero, which Bounded can prove.

/// r² − d·d
constexpr auto points_formula = [](const auto& convert, const LengthSum& sum, const InputPoint& a,
                                   const InputPoint& b) {
    const auto r = convert(sum);
    const auto d = convert(a) - convert(b);
    const auto both = d.x + d.y;
    return (r - both) * (r + both) + twice(d.x * d.y);
};

/// r²(u·u) − (u × d)²
constexpr auto line_formula = [](const auto& convert, const LengthSum& sum, const Line& line,
                                 const InputPoint& point) {
    const auto r = convert(sum);
    const auto u = convert(line.heading);
    const auto across = cross(u, convert(point) - convert(line.origin));
    const auto both = r * (u.x + u.y);
    return (both - across) * (both + across) - twice(u.x * u.y) * r * r;
};

/// a + b·√(u·u) + c·√(v·v) + d·√(u·u)·√(v·v)
template <class N>
constexpr Surd<Surd<N>, N> two_roots(const Vec<N>& u, const Vec<N>& v, const std::array<N, 4>& factors) {
    const N uu = squared_length(u);
    return {{factors[0], factors[1], uu}, {factors[2], factors[3], uu}, squared_length(v)};
}

}  // namespace

Sign sign(const LengthSum& sum) {
    return sign_of([](const auto& convert, const LengthSum& s) { return convert(s); }, sum);
}

Sign points_within(const LengthSum& sum, const InputPoint& a, const InputPoint& b) {
    return sign_of(points_formula, sum, a, b);
}

Sign points_within(const LengthSum& sum, const ArcEnd& a, const ArcEnd& b) {
    if (const auto sure = fast_sign_of(points_formula, sum, rounded(a), rounded(b))) return *sure;
    const auto formula = [](const auto& convert, const LengthSum& s, const ArcEnd& p, const ArcEnd& q) {
        const auto d = convert(p.circle.center) - convert(q.circle.center);
        const auto u = convert(p.heading);
        const auto v = convert(q.heading);
        const auto rp = convert(p.circle.radius);
        const auto rq = convert(q.circle.radius);
        return two_roots(u, v,
                         {twice(rp * rq) * dot(u, v), twice(rq) * dot(d, v), -twice(rp) * dot(d, u),
                          square(convert(s)) - squared_length(d) - square(rp) - square(rq)});
    };
    return sign_of_surd(formula, sum, a, b);
}

Sign line_within(const LengthSum& sum, const Line& line, const InputPoint& point) {
    return sign_of(line_formula, sum, line, point);
}

Sign line_within(const LengthSum& sum, const Line& line, const ArcEnd& end) {
    if (const auto sure = fast_sign_of(line_formula, sum, line, rounded(end))) return *sure;
    const auto formula = [](const auto& convert, const LengthSum& s, const Line& l, const ArcEnd& p) {
        const auto u = convert(l.heading);
        const auto v = convert(p.heading);
        const auto vv = squared_length(v);
        const auto to_center = cross(u, convert(p.circle.center) - convert(l.origin));
        const auto onwards = convert(p.circle.radius) * cross(u, v);
        return surd(line_formula(convert, s, l, p.circle.center) * vv - square(onwards),
                    -twice(to_center * onwards), vv);
    };
    return sign_of_surd(formula, sum, line, end);
}

Sign ahead(const ArcEnd& end, const ArcEnd& corner) {
    const Line onwards{rounded(end), end.heading};
    if (const auto sure = fast_sign_of(ahead_formula, onwards, rounded(corner))) return *sure;
    const auto formula = [](const auto& convert, const ArcEnd& p, const ArcEnd& q) {
        const auto d = convert(p.circle.center) - convert(q.circle.center);
        const auto u = convert(p.heading);
        const auto v = convert(q.heading);
        return two_roots(u, v,
                         {convert(p.circle.radius) * dot(u, v), dot(d, v), {}, -convert(q.circle.radius)});
    };
    return sign_of_surd(formula, corner, end);
}

}  // namespace graze::exact

#include "oracle/compare/contact/verifier.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "oracle/boost/boost_oracle.hpp"
#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/judge/placement.hpp"
#include "oracle/compare/judge/rough_normal.hpp"
#include "oracle/compare/tolerance/tolerance.hpp"

namespace graze::oracle {

std::string shown(Real number) { return fmt::format("{}", static_cast<double>(number)); }
std::string shown(Vec point) { return fmt::format("({}, {})", shown(point.real()), shown(point.imag())); }

Vec claimed(Point point) {
    if (!(length(vec(point)) < 1e110L)) object("out-of-range", shown(vec(point)) + " is out of range");
    return vec(point);
}

Vec claimed(Direction normal, double tolerance) {
    if (!is_unit(vec(normal), tolerance))
        object("wrong-normal", "the normal " + shown(vec(normal)) + " is no unit vector");
    return vec(normal);
}

bool hits_on_the_way(const Placed& a, Point from, Point to, const Placed& b) {
    const Frame slide{.move = {{0, {to, a.pose.turn}}}, .continuous = true};
    const SceneResult result = ask_cgal(SceneCase{{{placed_at(a, from)}, {b}}, {slide}});
    return !result.hits.pairs.back().empty();
}

void Verifier::allow_for(Real size, Real largest_length) {
    const Real of_doubles = 1e-13L * largest_length + 16 * Real{std::numeric_limits<double>::denorm_min()};
    result.error = static_cast<double>(1e-9L * size + of_doubles + std::min(result.tolerance, 1e110));
}

void Verifier::expect_given(bool is_given, const char* member) const {
    if (needs_every_member && !is_given) object("missing-member", fmt::format("there is no {}", member));
}

void Verifier::expect_miss(const PairCase& pair, const char* name, const std::string& what) {
    const PairResult cgal = ask_cgal(pair);
    const PairResult boost = ask_boost(pair);
    if (contradict(cgal, boost)) object("oracles-disagree", "CGAL and Boost disagree on whether " + what);
    if (!cgal && !boost) {
        result.is_undecided = true;
    } else if ((cgal == true || boost == true) && !is_excusable(pair, false, result.tolerance)) {
        object(name, what);
    }
}

bool Verifier::is_off(Vec point, const Placed& shape, Real reach) {
    const PairResult is_near =
        ask_cgal(PairCase{{nearest_point(point)}, shape, Clearance{static_cast<double>(reach)}});
    result.is_undecided = result.is_undecided || !is_near;
    return is_near == false;
}

}  // namespace graze::oracle

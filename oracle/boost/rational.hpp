// Exact rational points, adapted to Boost.Geometry.
#pragma once

#define BOOST_ALLOW_DEPRECATED_HEADERS  // Boost.Geometry 1.74 includes some itself.

#include <boost/geometry.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/multiprecision/gmp.hpp>

namespace graze::oracle::by_boost {

namespace bg = boost::geometry;

using Rational =
    boost::multiprecision::number<boost::multiprecision::gmp_rational, boost::multiprecision::et_off>;

inline Rational exactly(double number) {
    Rational value;
    mpq_set_d(value.backend().data(), number);
    return value;
}

/// Within one unit in the last place: GMP truncates, subnormals too.
inline double roughly(const Rational& value) { return mpq_get_d(value.backend().data()); }

struct Vec {
    Rational x;
    Rational y;

    friend bool operator==(const Vec& u, const Vec& v) { return u.x == v.x && u.y == v.y; }
    friend bool operator<(const Vec& u, const Vec& v) { return u.x == v.x ? u.y < v.y : u.x < v.x; }
    friend Vec operator+(const Vec& u, const Vec& v) { return {u.x + v.x, u.y + v.y}; }
    friend Vec operator-(const Vec& u, const Vec& v) { return {u.x - v.x, u.y - v.y}; }
    friend Vec operator-(const Vec& v) { return {-v.x, -v.y}; }
    friend Vec operator*(const Vec& v, const Rational& k) { return {v.x * k, v.y * k}; }
};

inline Rational dot(const Vec& u, const Vec& v) { return u.x * v.x + u.y * v.y; }
inline Rational cross(const Vec& u, const Vec& v) { return u.x * v.y - u.y * v.x; }
inline Vec turned_left(const Vec& v) { return {-v.y, v.x}; }
inline Vec halfway(const Vec& u, const Vec& v) { return {(u.x + v.x) / 2, (u.y + v.y) / 2}; }

}  // namespace graze::oracle::by_boost

BOOST_GEOMETRY_REGISTER_POINT_2D(graze::oracle::by_boost::Vec, graze::oracle::by_boost::Rational,
                                 cs::cartesian, x, y)

// Boost orders points along a segment by a double where it can, and that double is wrong near 1e-300.
// With the same value for every ratio, it always compares the rationals.
template <>
inline void boost::geometry::segment_ratio<graze::oracle::by_boost::Rational>::initialize() {
    if (m_denominator < 0) {
        m_numerator = -m_numerator;
        m_denominator = -m_denominator;
    }
    m_approximation = 0;
}

// The floats in which contacts are magnified. Slow to compile, so only projection.cpp includes this.
#pragma once

#include <boost/multiprecision/cpp_bin_float.hpp>

#include "core/tools/draw/vec.hpp"

namespace graze::draw {

/// From the smallest subnormal to 1e100 is 1,407 bits. Sliding a tangent along by that subnormal opens a gap
/// of about its square, which beside ordinary numbers takes 2,150.
inline constexpr int wide_bits = 2304;

using BigFloat = boost::multiprecision::number<
    boost::multiprecision::cpp_bin_float<wide_bits, boost::multiprecision::digit_base_2>,
    boost::multiprecision::et_off>;

/// By Newton's method, since Boost takes roots one bit at a time.
template <>
inline BigFloat inverse_root(const BigFloat& square) {
    int exponent = 0;
    frexp(square, &exponent);
    const int half = exponent / 2;
    const BigFloat near_one = ldexp(square, -2 * half);
    BigFloat root = inverse_root(static_cast<long double>(near_one));
    for (int good_bits = 48; good_bits < wide_bits; good_bits *= 2) {
        root = ldexp(root * (3 - near_one * root * root), -1);
    }
    return ldexp(root, -half);
}

}  // namespace graze::draw

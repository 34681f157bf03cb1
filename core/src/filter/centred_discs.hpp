// Two discs, each centred on its own origin: the commonest pair in games, and so cheap that choosing a kernel
// for it would cost more than the test.
#pragma once

#include <cmath>

#include "core/src/base/counts.hpp"
#include "core/src/filter/filter_result.hpp"
#include "core/src/filter/form.hpp"

namespace graze::filter {

/// No sum of it and a radius is positive.
inline constexpr double no_centred_disc = -4 * Form::most_size;

/// The radius of a disc or point at the origin. One so small that its square may underflow does not count.
inline double centred_radius(const Form& form) {
    if (!form.anchored_at_origin) return no_centred_disc;
    if (form.is<PointForm>()) return 0;
    const bool counts = form.is<DiscForm>() && form.as<DiscForm>().radius >= Form::least_size;
    return counts ? form.as<DiscForm>().radius : no_centred_disc;
}

/// `reach` is the sum of the radii, and is positive. The places are valid.
///
/// The squared distance is off by 4u of itself and the squared reach by 3u, so where the two are close, their
/// difference is off by less than 8u of the latter. The margin is 16u, so that it also holds where the caller
/// rounds in one direction, which doubles each error. What flushing subnormals takes is far less.
inline FilterResult test_centred_discs(double reach, Point a, Point b) {
    exact::count(&exact::Counts::pieces);
    const double room = reach * reach - squared_length(exact::vec<double>(b) - exact::vec<double>(a));
    if (std::abs(room) <= reach * reach * 0x1p-49) [[unlikely]]
        return FilterResult::unsure;
    return static_cast<FilterResult>(room > 0);
}

}  // namespace graze::filter

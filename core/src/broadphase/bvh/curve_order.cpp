#include "core/src/broadphase/bvh/curve_order.hpp"

#include <algorithm>
#include <cmath>

#include "core/src/broadphase/radix_sort.hpp"
#include "core/src/numeric/box.hpp"

namespace graze::broad {
namespace {

using Stop = CurveOrder::Stop;

constexpr unsigned axis_bits = 12;

// Each quadrant holds a copy of the curve, which may be mirrored in either diagonal.
constexpr unsigned transposed = 1;
constexpr unsigned inverted = 2;

/// Four levels of the curve at once: from (mirrors, 4 bits of x, 4 bits of y) to (mirrors, 8 bits along).
constexpr std::array<std::uint16_t, 1024> curve_table = [] {
    std::array<std::uint16_t, 1024> table{};
    for (unsigned entry = 0; entry < table.size(); ++entry) {
        unsigned mirrors = entry >> 8;
        unsigned along = 0;
        for (int bit = 3; bit >= 0; --bit) {
            const unsigned flip = mirrors / inverted;
            unsigned right = (entry >> (4 + bit) & 1) ^ flip;
            unsigned up = (entry >> bit & 1) ^ flip;
            if ((mirrors & transposed) != 0) std::swap(right, up);
            along = along << 2 | ((3 * right) ^ up);
            if (up == 0) mirrors ^= transposed | (right * inverted);
        }
        table[entry] = static_cast<std::uint16_t>(mirrors << 8 | along);
    }
    return table;
}();

std::uint32_t along_curve(std::uint32_t x, std::uint32_t y) {
    const auto digits = [=](unsigned shift) { return (x >> shift & 15) << 4 | (y >> shift & 15); };
    const std::uint32_t high = curve_table[digits(8)];
    const std::uint32_t middle = curve_table[(high & 0x300) | digits(4)];
    const std::uint32_t low = curve_table[(middle & 0x300) | digits(0)];
    return (high & 0xFF) << 16 | (middle & 0xFF) << 8 | (low & 0xFF);
}

/// Twice the centre, which orders boxes as well.
Point middle_of(const Box& box) { return {box.min.x + box.max.x, box.min.y + box.max.y}; }

/// How many usual boxes, each with its share of the empty space, lie side by side in this length.
double boxes_across(const BoxNode* boxes, std::span<const Stop> stops, double Point::*axis, double length) {
    if (length == 0) return 0;
    std::array<double, 9> sizes{};
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        const Box box = box_in(boxes, stops[i * stops.size() / sizes.size()].box);
        sizes[i] = box.max.*axis - box.min.*axis;
    }
    std::ranges::sort(sizes);
    const double share = std::min(2 * sizes[sizes.size() / 2] / length, 1e9);
    return 1 / (share + 1 / std::sqrt(static_cast<double>(stops.size())));
}

/// Lays a curve over the middles, with cells of the boxes' own shape. Returns false if they all coincide.
bool place_on_curve(const BoxNode* boxes, std::span<Stop> stops) {
    Box all = exact::box_around(middle_of(box_in(boxes, stops[0].box)));
    for (const Stop& stop : stops)
        all = exact::merged(all, exact::box_around(middle_of(box_in(boxes, stop.box))));
    if (all.min == all.max) return false;

    const Point length{all.max.x - all.min.x, all.max.y - all.min.y};
    const Point across{boxes_across(boxes, stops, &Point::x, length.x),
                       boxes_across(boxes, stops, &Point::y, length.y)};
    const double cells_a_box = ((1 << axis_bits) - 1) / std::max(across.x, across.y);
    // By dividing, as a subnormal length has no reciprocal.
    const auto cell = [&](Point middle, double Point::*axis) {
        const double share = length.*axis > 0 ? (middle.*axis - all.min.*axis) / length.*axis : 0;
        return static_cast<std::uint32_t>(share * (across.*axis * cells_a_box));
    };
    for (Stop& stop : stops) {
        const Point middle = middle_of(box_in(boxes, stop.box));
        stop.along = along_curve(cell(middle, &Point::x), cell(middle, &Point::y));
    }
    return true;
}

}  // namespace

void CurveOrder::arrange(const BoxNode* boxes, std::span<std::uint32_t> labels) {
    const std::span<Stop> stops = stops_.reset(labels.size());
    for (std::uint32_t i = 0; i < stops.size(); ++i) stops[i].box = i;
    arrange(boxes, stops);
    for (Stop& stop : stops) stop.box = labels[stop.box];
    std::ranges::transform(stops, labels.begin(), &Stop::box);
}

/// Each level narrows one axis 4000 times, so the range of a double bounds the depth.
void CurveOrder::arrange(const BoxNode* boxes, std::span<Stop> stops) {
    const std::size_t few = tuning_.threshold(BoxNode::width, 1);
    if (stops.size() <= few || !place_on_curve(boxes, stops)) return;
    sort(stops);
    for (std::size_t begin = 0; begin + few < stops.size();) {
        std::size_t end = begin + 1;
        if (stops[begin + few].along == stops[begin].along) {
            while (end < stops.size() && stops[end].along == stops[begin].along) ++end;
            arrange(boxes, stops.subspan(begin, end - begin));
        }
        begin = end;
    }
}

void CurveOrder::sort(std::span<Stop> stops) {
    if (stops.size() < tuning_.threshold(64, 8)) {
        std::ranges::sort(stops, {}, &Stop::along);
        return;
    }
    // Either way the passes are even in number, and end where they began.
    const unsigned bits = stops.size() < tuning_.threshold(2048, 32) ? axis_bits / 2 : axis_bits;
    std::span<Stop> from = stops;
    std::span<Stop> to = spare_.reset(stops.size());
    for (unsigned shift = 0; shift < 2 * axis_bits; shift += bits) {
        const auto digit = [shift, mask = (1U << bits) - 1](const Stop& stop) {
            return stop.along >> shift & mask;
        };
        sort_by_digit<Stop>(from, digit, std::size_t{1} << bits, places_, to.data());
        std::swap(from, to);
    }
}

}  // namespace graze::broad

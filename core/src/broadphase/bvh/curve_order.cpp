#include "core/src/broadphase/bvh/curve_order.hpp"

#include <algorithm>
#include <cmath>

#include "core/src/broadphase/radix_sort.hpp"
#include "core/src/numeric/box.hpp"

namespace graze::broadphase {
namespace {

using CurveKey = CurveOrder::CurveKey;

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
double boxes_across(const BoxNode* boxes, std::span<const CurveKey> keys, double Point::*axis,
                    double length) {
    if (length == 0) return 0;
    std::array<double, 9> sizes{};
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        const Box box = box_in(boxes, keys[i * keys.size() / sizes.size()].box);
        sizes[i] = box.max.*axis - box.min.*axis;
    }
    std::ranges::sort(sizes);
    const double share = std::min(2 * sizes[sizes.size() / 2] / length, 1e9);
    return 1 / (share + 1 / std::sqrt(static_cast<double>(keys.size())));
}

/// Lays a curve over the middles, with cells of the boxes' own shape. Returns false if they all coincide.
bool place_on_curve(const BoxNode* boxes, std::span<CurveKey> keys) {
    Box all = exact::box_around(middle_of(box_in(boxes, keys[0].box)));
    for (const CurveKey& key : keys)
        all = exact::merged(all, exact::box_around(middle_of(box_in(boxes, key.box))));
    if (all.min == all.max) return false;

    const Point length{all.max.x - all.min.x, all.max.y - all.min.y};
    const Point across{boxes_across(boxes, keys, &Point::x, length.x),
                       boxes_across(boxes, keys, &Point::y, length.y)};
    const double cells_a_box = ((1 << axis_bits) - 1) / std::max(across.x, across.y);
    // By dividing, as a subnormal length has no reciprocal.
    const auto cell = [&](Point middle, double Point::*axis) {
        const double share = length.*axis > 0 ? (middle.*axis - all.min.*axis) / length.*axis : 0;
        return static_cast<std::uint32_t>(share * (across.*axis * cells_a_box));
    };
    for (CurveKey& key : keys) {
        const Point middle = middle_of(box_in(boxes, key.box));
        key.along = along_curve(cell(middle, &Point::x), cell(middle, &Point::y));
    }
    return true;
}

}  // namespace

void CurveOrder::arrange(const BoxNode* boxes, std::span<std::uint32_t> labels) {
    const std::span<CurveKey> keys = keys_.reset(labels.size());
    for (std::uint32_t i = 0; i < keys.size(); ++i) keys[i].box = i;
    arrange(boxes, keys);
    for (CurveKey& key : keys) key.box = labels[key.box];
    std::ranges::transform(keys, labels.begin(), &CurveKey::box);
}

/// Each level narrows one axis 4000 times, so the range of a double bounds the depth.
void CurveOrder::arrange(const BoxNode* boxes, std::span<CurveKey> keys) {
    const std::size_t few = tuning_.threshold(BoxNode::width, 1);
    if (keys.size() <= few || !place_on_curve(boxes, keys)) return;
    sort(keys);
    for (std::size_t begin = 0; begin + few < keys.size();) {
        std::size_t end = begin + 1;
        if (keys[begin + few].along == keys[begin].along) {
            while (end < keys.size() && keys[end].along == keys[begin].along) ++end;
            arrange(boxes, keys.subspan(begin, end - begin));
        }
        begin = end;
    }
}

void CurveOrder::sort(std::span<CurveKey> keys) {
    if (keys.size() < tuning_.threshold(64, 8)) {
        std::ranges::sort(keys, {}, &CurveKey::along);
        return;
    }
    // Either way the passes are even in number, and end where they began.
    const unsigned bits = keys.size() < tuning_.threshold(2048, 32) ? axis_bits / 2 : axis_bits;
    std::span<CurveKey> from = keys;
    std::span<CurveKey> to = spare_.reset(keys.size());
    for (unsigned shift = 0; shift < 2 * axis_bits; shift += bits) {
        const auto digit = [shift, mask = (1U << bits) - 1](const CurveKey& key) {
            return key.along >> shift & mask;
        };
        sort_by_digit<CurveKey>(from, digit, std::size_t{1} << bits, places_, to.data());
        std::swap(from, to);
    }
}

}  // namespace graze::broadphase

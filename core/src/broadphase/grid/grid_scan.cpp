// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/broadphase/grid/grid_scan.hpp"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/broadphase/grid/grid_scan.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint16_t, scan_lanes>;

HWY_INLINE std::uint32_t bits_of(hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag(), mask, bytes.data());
    return std::uint32_t{bytes[0]} | std::uint32_t{bytes[1]} << 8 | std::uint32_t{bytes[2]} << 16 |
           std::uint32_t{bytes[3]} << 24;
}

/// Boxes in one cell are far less than 2¹⁵ steps apart, so a wrapped difference has its top bit set exactly
/// if it is negative. Boxes of other cells that share the bucket may pass by chance.
HWY_INLINE std::uint32_t matches(const Columns& bucket, std::size_t row, std::size_t column) {
    const Tag tag;
    const auto gap_x =
        hn::Or(hn::Sub(hn::LoadU(tag, bucket.max_x + column), hn::Set(tag, bucket.min_x[row])),
               hn::Sub(hn::Set(tag, bucket.max_x[row]), hn::LoadU(tag, bucket.min_x + column)));
    const auto gap_y =
        hn::Or(hn::Sub(hn::LoadU(tag, bucket.max_y + column), hn::Set(tag, bucket.min_y[row])),
               hn::Sub(hn::Set(tag, bucket.max_y[row]), hn::LoadU(tag, bucket.min_y + column)));
    const auto apart = hn::And(hn::Or(gap_x, gap_y), hn::Set(tag, 0x8000));
    const auto reported_elsewhere =
        hn::And(hn::LoadU(tag, bucket.marks + column), hn::Set(tag, bucket.marks[row]));
    return bits_of(hn::Eq(hn::Or(apart, reported_elsewhere), hn::Zero(tag)));
}

Match* scan_rows(const Columns& columns, std::size_t begin, std::size_t end, Match* out) {
    const Columns bucket = columns;
    for (std::size_t row = begin; row < end; ++row) {
        for (std::size_t column = row + 1; column < bucket.count; column += hn::Lanes(Tag())) {
            const std::uint64_t real = (std::uint64_t{1} << std::min(bucket.count - column, scan_lanes)) - 1;
            const auto mask = static_cast<std::uint32_t>(matches(bucket, row, column) & real);
            *out = {static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(column), mask};
            out += static_cast<int>(mask != 0);
        }
    }
    return out;
}

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(scan_rows);

Match* scan(const Columns& bucket, std::size_t begin, std::size_t end, Match* out) {
    return HWY_DYNAMIC_DISPATCH(scan_rows)(bucket, begin, end, out);
}

}  // namespace graze::broadphase
#endif

// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/terrain/words.hpp"

#include <array>
#include <bit>
#include <cassert>

#include "core/src/base/compiler.hpp"
#include "core/src/base/counts.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/terrain/words.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::terrain::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, line_words>;
using Words = hn::Vec<Tag>;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(Tag())); }

/// Each word counts as one primitive test.
HWY_INLINE void count_words(Interval rows) { exact::count(&exact::Counts::pieces, rows.size()); }

template <Paint Mode>
HWY_INLINE void paint_words(Words marks, Word* words) {
    const Words old = hn::Load(Tag(), words);
    hn::Store(Mode == Paint::fill ? hn::Or(old, marks) : hn::AndNot(marks, old), Tag(), words);
}

/// For each row, the bits of a column from some pixel on.
HWY_INLINE Words bits_from(const std::int32_t* pixels, int column) {
    const hn::Rebind<std::int32_t, Tag> narrow;
    const hn::RebindToSigned<Tag> wide;
    const auto offsets = hn::Sub(hn::LoadU(narrow, pixels), hn::Set(narrow, column * tile_side));
    const auto shifts = hn::PromoteTo(wide, hn::Max(offsets, hn::Zero(narrow)));
    const auto ones = hn::VecFromMask(wide, hn::Lt(shifts, hn::Set(wide, tile_side)));
    return hn::Shl(hn::BitCast(Tag(), ones),
                   hn::BitCast(Tag(), hn::And(shifts, hn::Set(wide, tile_side - 1))));
}

HWY_INLINE Words bits_in(const Spans& spans, int column, int y) {
    const int row = y & (tile_side - 1);
    return hn::AndNot(bits_from(&spans.ends[row], column), bits_from(&spans.begins[row], column));
}

template <Paint Mode>
HWY_INLINE void paint_spans_as(PixelStore& store, const Spans& spans) {
    const Interval columns = tiles_over(spans.rect.x);
    const Interval lines = spans.lines();
    for (int column = columns.begin; column < columns.end; ++column) {
        if (store.pyramid.is_saturated(column, spans.band(), Mode)) continue;
        count_words(lines);
        Word* words = store.bits.column(column);
        for (int y = lines.begin; y < lines.end; y += lanes())
            paint_words<Mode>(bits_in(spans, column, y), words + y);
    }
}

void paint_spans_in(PixelStore& store, const Spans& spans, Paint mode) {
    mode == Paint::fill ? paint_spans_as<Paint::fill>(store, spans)
                        : paint_spans_as<Paint::carve>(store, spans);
}

/// One column of a field as a stamp covers it: the high bits of one of its columns and the low bits of the
/// next.
class Overlay {
public:
    HWY_INLINE Overlay(const Bitmap& stamp, Pixel at, const Rect& rect, int column) : top_(at.y) {
        const int first = column * tile_side - at.x;
        const int left = first >> tile_level;
        shift_ = first & (tile_side - 1);
        // Where a column is missing another stands in, since the rectangle has no bits there.
        left_ = stamp.column(std::max(left, 0));
        right_ = stamp.column(std::min(left + 1, stamp.columns() - 1));
        covered_ = bits_of(rect.x, column);
    }

    HWY_INLINE Words at_row(int y) const {
        const Words low = hn::ShiftRightSame(hn::LoadU(Tag(), left_ + (y - top_)), shift_);
        const Words high = hn::ShiftLeft<1>(hn::LoadU(Tag(), right_ + (y - top_)));
        return hn::And(hn::Or(low, hn::ShiftLeftSame(high, tile_side - 1 - shift_)),
                       hn::Set(Tag(), covered_));
    }

private:
    const Word* left_;
    const Word* right_;
    Word covered_;
    int shift_;
    int top_;
};

template <Paint Mode>
HWY_INLINE void paint_stamp_as(PixelStore& store, const Bitmap& stamp, Pixel at, const Rect rect) {
    const Interval columns = tiles_over(rect.x);
    const Interval bands = tiles_over(rect.y);
    const Interval lines = whole_lines(rect.y);
    for (int column = columns.begin; column < columns.end; ++column) {
        const Overlay overlay(stamp, at, rect, column);
        Word* words = store.bits.column(column);
        for (int band = bands.begin; band < bands.end; ++band) {
            if (store.pyramid.is_saturated(column, band, Mode)) continue;
            const Interval rows = lines & pixels_of(band);
            count_words(rows);
            for (int y = rows.begin; y < rows.end; y += lanes())
                paint_words<Mode>(overlay.at_row(y), words + y);
        }
        for (int beyond = store.bounds().y.end; beyond < lines.end; ++beyond) words[beyond] = 0;
    }
}

void paint_stamp_in(PixelStore& store, const Bitmap& stamp, Pixel at, const Rect& rect, Paint mode) {
    mode == Paint::fill ? paint_stamp_as<Paint::fill>(store, stamp, at, rect)
                        : paint_stamp_as<Paint::carve>(store, stamp, at, rect);
}

/// A bit for each of up to 64 pixels, set if it has alpha.
HWY_INLINE Word alpha_bits(const std::uint8_t* rgba, int pixels) {
    Word bits = 0;
    int done = 0;
#if HWY_TARGET != HWY_SCALAR
    const hn::CappedTag<std::uint32_t, 8> whole;
    const auto step = static_cast<int>(hn::Lanes(whole));
    const auto alpha =
        hn::Set(whole, std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{0, 0, 0, 255}));
    for (; done + step <= pixels; done += step) {
        const auto bytes = hn::LoadU(hn::Repartition<std::uint8_t, decltype(whole)>(), rgba + 4L * done);
        std::array<std::uint8_t, 8> clear{};
        hn::StoreMaskBits(whole, hn::Eq(hn::And(hn::BitCast(whole, bytes), alpha), hn::Zero(whole)),
                          clear.data());
        bits |= Word{clear[0] ^ ((1U << step) - 1)} << done;
    }
#endif
    for (; done < pixels; ++done) bits |= Word{rgba[4 * done + 3] != 0} << done;
    return bits;
}

void read_alpha_in(Bitmap& bits, const RgbaImage& image, const Rect& rect) {
    const Interval columns = tiles_over(rect.x);
    for (int y = rect.y.begin; y < rect.y.end; ++y) {
        const std::uint8_t* row = image.bytes.data() + image.stride * y;
        for (int column = columns.begin; column < columns.end; ++column) {
            const Interval part = rect.x & pixels_of(column);
            const Word read = alpha_bits(row + 4L * part.begin, part.size()) << (part.begin % tile_side);
            Word& word = bits.column(column)[y];
            word = (word & ~bits_of(part, column)) | read;
        }
    }
}

HWY_INLINE int count_bits(const Word* words, Interval rows, Word mask) {
    count_words(rows);
    int count = 0;
    GRAZE_UNROLL(8)
    for (int y = rows.begin; y < rows.end; ++y) count += std::popcount(words[y] & mask);
    return count;
}

int count_tile_in(const Bitmap& bits, int column, int band) {
    return count_bits(bits.column(column) + pixels_of(band).begin, {0, tile_side}, ~Word{0});
}

std::uint64_t recount_in(PixelStore& store, const Rect& rect, std::optional<Paint> mode) {
    const Interval columns = tiles_over(rect.x);
    const Interval bands = tiles_over(rect.y);
    std::uint64_t solid = 0;
    for (int column = columns.begin; column < columns.end; ++column) {
        const Word mask = bits_of(rect.x, column);
        for (int band = bands.begin; band < bands.end; ++band) {
            if (!mode || !store.pyramid.is_saturated(column, band, *mode))
                store.pyramid.set(column, band, count_tile_in(store.bits, column, band));
            const Interval rows = rect.y & pixels_of(band);
            const int area = std::popcount(mask) * rows.size();
            const int in_tile = store.pyramid.solid_in(column, band);
            const bool is_told =
                in_tile == 0 || in_tile == CountPyramid::full_tile || area == CountPyramid::full_tile;
            solid += is_told ? std::min(in_tile, area) : count_bits(store.bits.column(column), rows, mask);
        }
    }
    return solid;
}

/// One row from `y` on has a solid pixel in its span.
HWY_INLINE Pixel first_solid_from(const Word* words, const Spans& spans, int column, int y) {
    while ((words[y] & bits_of(spans.row(y), column)) == 0) ++y;
    assert(y < spans.lines().end);
    return {column * tile_side + std::countr_zero(words[y] & bits_of(spans.row(y), column)), y};
}

std::optional<Pixel> first_solid_in(const PixelStore& store, const Spans& spans) {
    const Interval columns = tiles_over(spans.rect.x);
    const Interval lines = spans.lines();
    for (int column = columns.begin; column < columns.end; ++column) {
        if (store.pyramid.solid_in(column, spans.band()) == 0) continue;
        count_words(lines);
        const Word* words = store.bits.column(column);
        for (int y = lines.begin; y < lines.end; y += lanes()) {
            const Words met = hn::And(hn::Load(Tag(), words + y), bits_in(spans, column, y));
            if (!hn::AllTrue(Tag(), hn::Eq(met, hn::Zero(Tag()))))
                return first_solid_from(words, spans, column, y);
        }
    }
    return std::nullopt;
}

}  // namespace graze::terrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::terrain {

HWY_EXPORT(paint_spans_in);
HWY_EXPORT(paint_stamp_in);
HWY_EXPORT(read_alpha_in);
HWY_EXPORT(count_tile_in);
HWY_EXPORT(recount_in);
HWY_EXPORT(first_solid_in);

void paint_spans(PixelStore& store, const Spans& spans, Paint mode) {
    HWY_DYNAMIC_DISPATCH(paint_spans_in)(store, spans, mode);
}

void paint_stamp(PixelStore& store, const Bitmap& stamp, Pixel at, const Rect& rect, Paint mode) {
    HWY_DYNAMIC_DISPATCH(paint_stamp_in)(store, stamp, at, rect, mode);
}

void read_alpha(Bitmap& bits, const RgbaImage& image, const Rect& rect) {
    HWY_DYNAMIC_DISPATCH(read_alpha_in)(bits, image, rect);
}

std::uint64_t recount(PixelStore& store, const Rect& rect, std::optional<Paint> mode) {
    return HWY_DYNAMIC_DISPATCH(recount_in)(store, rect, mode);
}

int count_tile(const Bitmap& bits, int column, int band) {
    return HWY_DYNAMIC_DISPATCH(count_tile_in)(bits, column, band);
}

std::optional<Pixel> first_solid(const PixelStore& store, const Spans& spans) {
    return HWY_DYNAMIC_DISPATCH(first_solid_in)(store, spans);
}

}  // namespace graze::terrain
#endif

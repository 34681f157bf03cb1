// What is done to a field's bits by whole words and vectors. Tiles that cannot matter are passed over.
#pragma once

#include <optional>

#include <graze/terrain.hpp>

#include "core/src/terrain/pixel_store.hpp"
#include "core/src/terrain/spans.hpp"

namespace graze::terrain {

// These three leave the summary to `recount`.

void paint_spans(PixelStore& store, const Spans& spans, Paint mode);

/// `rect` is all that the stamp covers of the field, when its pixel (0, 0) is on `at`.
void paint_stamp(PixelStore& store, const Bitmap& stamp, Pixel at, const Rect& rect, Paint mode);

/// The image is checked, has its stride set, and is as large as the bitmap.
void read_alpha(Bitmap& bits, const RgbaImage& image, const Rect& rect);

/// Brings the summary up to date with a rectangle, and returns how many of its pixels are solid. `mode` is
/// that of all edits since the summary was last right, if they had one.
std::uint64_t recount(PixelStore& store, const Rect& rect, std::optional<Paint> mode);

int count_tile(const Bitmap& bits, int column, int band);

/// The first solid pixel in the spans: by column, then by row, then from the left.
std::optional<Pixel> first_solid(const PixelStore& store, const Spans& spans);

}  // namespace graze::terrain

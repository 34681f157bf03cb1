#include "core/src/terrain/build.hpp"

#include <string>

#include "core/src/base/workers.hpp"
#include "core/src/terrain/words.hpp"

namespace graze::terrain {
namespace {

/// Bands share no word, but they do share the summary's upper tiers. So tasks only count their tiles.
template <class Read>
void build_by_bands(PixelStore& store, const ParallelLoop& parallel, const Read& read) {
    const Rect all = store.bounds();
    const int columns = store.bits.columns();
    const int bands = tiles_over(all.y).end;
    std::vector<int> counts(std::size_t{1} * columns * bands);
    broadphase::Workers(parallel).run(bands, [&](std::size_t task) {
        const auto band = static_cast<int>(task);
        read(Rect{all.x, all.y & pixels_of(band)});
        for (int column = 0; column < columns; ++column)
            counts[band * columns + column] = count_tile(store.bits, column, band);
    });
    for (int band = 0; band < bands; ++band) {
        for (int column = 0; column < columns; ++column)
            store.pyramid.set(column, band, counts[band * columns + column]);
    }
}

}  // namespace

RgbaImage checked(RgbaImage image) {
    validate_terrain_size(image.width, image.height);
    const std::size_t row = std::size_t{4} * image.width;
    if (image.stride == 0) image.stride = row;
    if (image.stride < row) {
        throw InvalidInput("the image's stride is " + std::to_string(image.stride) +
                           " bytes, but a row takes " + std::to_string(row));
    }
    const std::size_t size = image.bytes.size();
    if (row > 0 && image.height > 0 && (size < row || (size - row) / image.stride < image.height - 1U)) {
        throw InvalidInput("the image has " + std::to_string(size) + " bytes, too few for " +
                           std::to_string(image.height) + " rows of " + std::to_string(image.stride));
    }
    return image;
}

void build(PixelStore& store, const RgbaImage& checked_image, const ParallelLoop& parallel) {
    if (store.bounds().empty()) return;
    build_by_bands(store, parallel, [&](const Rect& band) { read_alpha(store.bits, checked_image, band); });
}

void build(PixelStore& store, const Mask& mask, const ParallelLoop& parallel) {
    build_by_bands(store, parallel, [&](const Rect& band) {
        for (int column = 0; column < store.bits.columns(); ++column) {
            for (int y = band.y.begin; y < band.y.end; ++y)
                store.bits.column(column)[y] = mask.word(column, y);
        }
    });
}

Mask mask_of(const PixelStore& store) {
    const Rect all = store.bounds();
    Mask mask(all.x.end, all.y.end);
    for (int band = 0; band < tiles_over(all.y).end; ++band) {
        const Interval rows = all.y & pixels_of(band);
        for (int column = 0; column < store.bits.columns(); ++column) {
            if (store.pyramid.solid_in(column, band) == 0) continue;
            for (int y = rows.begin; y < rows.end; ++y)
                mask.set_word(column, y, store.bits.column(column)[y]);
        }
    }
    return mask;
}

}  // namespace graze::terrain

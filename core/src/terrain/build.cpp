#include "core/src/terrain/build.hpp"

#include <string>

#include "core/src/base/workers.hpp"
#include "core/src/terrain/words.hpp"

namespace graze::terrain {
namespace {

/// Bands share no word, but they do share the summary's upper tiers. So tasks only count their tiles.
template <class Read>
void build_by_bands(Field& field, const ParallelLoop& parallel, const Read& read) {
    const Rect all = field.bounds();
    const int columns = field.bits.columns();
    const int bands = tiles_over(all.y).end;
    std::vector<int> counts(std::size_t{1} * columns * bands);
    broadphase::Workers(parallel).run(bands, [&](std::size_t task) {
        const auto band = static_cast<int>(task);
        read(Rect{all.x, all.y & pixels_of(band)});
        for (int column = 0; column < columns; ++column)
            counts[band * columns + column] = count_tile(field.bits, column, band);
    });
    for (int band = 0; band < bands; ++band) {
        for (int column = 0; column < columns; ++column)
            field.summary.set(column, band, counts[band * columns + column]);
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

void build(Field& field, const RgbaImage& checked_image, const ParallelLoop& parallel) {
    if (field.bounds().empty()) return;
    build_by_bands(field, parallel, [&](const Rect& band) { read_alpha(field.bits, checked_image, band); });
}

void build(Field& field, const Mask& mask, const ParallelLoop& parallel) {
    build_by_bands(field, parallel, [&](const Rect& band) {
        for (int column = 0; column < field.bits.columns(); ++column) {
            for (int y = band.y.begin; y < band.y.end; ++y)
                field.bits.column(column)[y] = mask.word(column, y);
        }
    });
}

Mask mask_of(const Field& field) {
    const Rect all = field.bounds();
    Mask mask(all.x.end, all.y.end);
    for (int band = 0; band < tiles_over(all.y).end; ++band) {
        const Run rows = all.y & pixels_of(band);
        for (int column = 0; column < field.bits.columns(); ++column) {
            if (field.summary.solid_in(column, band) == 0) continue;
            for (int y = rows.begin; y < rows.end; ++y)
                mask.set_word(column, y, field.bits.column(column)[y]);
        }
    }
    return mask;
}

}  // namespace graze::terrain

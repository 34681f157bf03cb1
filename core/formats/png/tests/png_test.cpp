#include <fstream>
#include <random>

#include <gmock/gmock.h>
#include <png.h>
#include <zlib.h>

#include <graze/png.hpp>

#include "core/formats/png/png_codec.hpp"
#include "core/formats/read/case_reader.hpp"
#include "core/src/terrain/tests/pictures.hpp"

namespace graze::terrain {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::ThrowsMessage;

struct Format {
    int type;
    int depth;
    bool has_key = false;  ///< Whether a tRNS chunk makes the colour 0 clear.

    bool has_alpha_channel() const { return (type & PNG_COLOR_MASK_ALPHA) != 0; }
};

bool is_marked(int x, int y) { return (3 * x + y * y) % 5 < 2; }

/// A marked pixel is all zero but for one lowest bit, of its last sample.
std::string image_of(Format format, int width, int height, int interlace) {
    std::string bytes;
    png_struct* png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_info* info = png_create_info_struct(png);
    const auto append = [](png_struct* state, png_byte* more, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(state))->append(more, more + count);
    };
    png_set_write_fn(png, &bytes, append, [](png_struct*) {});
    png_set_IHDR(png, info, width, height, format.depth, format.type, interlace, 0, 0);
    const png_color palette[2] = {};
    const png_byte alphas[] = {0, 1};
    const png_color_16 key{};
    if (format.type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette, 2);
    if (format.has_key) png_set_tRNS(png, info, alphas, 2, &key);
    png_write_info(png, info);
    png_set_packing(png);
    const std::size_t pixel_bytes = std::size_t{png_get_channels(png, info)} * (format.depth == 16 ? 2 : 1);
    for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
        for (int y = 0; y < height; ++y) {
            std::vector<png_byte> row(pixel_bytes * width);
            for (int x = 0; x < width; ++x) row[pixel_bytes * (x + 1) - 1] = is_marked(x, y) ? 1 : 0;
            png_write_row(png, row.data());
        }
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

std::vector<Format> all_formats() {
    std::vector<Format> formats;
    for (const int depth : {1, 2, 4, 8, 16}) {
        for (const bool has_key : {false, true}) {
            formats.push_back({PNG_COLOR_TYPE_GRAY, depth, has_key});
            if (depth <= 8) formats.push_back({PNG_COLOR_TYPE_PALETTE, depth, has_key});
            if (depth >= 8) formats.push_back({PNG_COLOR_TYPE_RGB, depth, has_key});
        }
        if (depth >= 8)
            formats.insert(formats.end(), {{PNG_COLOR_TYPE_GA, depth}, {PNG_COLOR_TYPE_RGBA, depth}});
    }
    return formats;
}

TEST(Png, EveryColourTypeAndDepthIsReadInterlacedOrNot) {
    for (const Format format : all_formats()) {
        const bool is_all_solid = !format.has_key && !format.has_alpha_channel();
        for (const Pixel size : {Pixel{70, 9}, {1, 1}, {3, 2}}) {
            for (const int interlace : {PNG_INTERLACE_NONE, PNG_INTERLACE_ADAM7}) {
                const Mask mask = io::decode_png(image_of(format, size.x, size.y, interlace));
                EXPECT_EQ(
                    rows_of(detail::TerrainAccess::build(mask)),
                    rows_where(size.x, size.y, [&](int x, int y) { return is_all_solid || is_marked(x, y); }))
                    << "type " << format.type << ", depth " << format.depth << ", interlace " << interlace;
            }
        }
    }
}

std::string claiming_size(std::string bytes, png_uint_32 width, png_uint_32 height) {
    auto* header = reinterpret_cast<png_byte*>(&bytes[12]);
    png_save_uint_32(header + 4, width);
    png_save_uint_32(header + 8, height);
    png_save_uint_32(header + 17, crc32(0, header, 17));
    return bytes;
}

TEST(Png, WhatIsCutShortDamagedOrTooLargeIsRefusedWithItsCause) {
    const auto expect_refusal = [](const std::string& bytes, const char* why) {
        EXPECT_THAT([&] { io::decode_png(bytes); }, ThrowsMessage<InvalidInput>(HasSubstr(why)));
    };
    const std::string good = image_of({PNG_COLOR_TYPE_RGBA, 8}, 20, 20, PNG_INTERLACE_NONE);
    for (std::size_t size = 8; size < good.size(); ++size) expect_refusal(good.substr(0, size), "cut short");
    expect_refusal("GIF89a", "not a PNG");
    expect_refusal(claiming_size(good, 60'000, 60'000), "cannot hold 60000 by 60000");
    expect_refusal(claiming_size(good, 70'000, 70'000), "over the limit");
    expect_refusal(claiming_size(good, 2'000'000'000, 1), "over the limit");
    expect_refusal(claiming_size(good, 20, 21), "damaged");
    std::string flipped = good;
    flipped[good.size() - 15] ^= 1;
    expect_refusal(flipped, "damaged");
}

class PngFile : public testing::Test {
protected:
    void SetUp() override { fs::create_directories(folder); }
    void TearDown() override { fs::remove_all(folder); }

    fs::path folder = fs::path(testing::TempDir()) / ("graze png " + std::to_string(std::random_device()()));
};

TEST_F(PngFile, ATerrainComesBackAsItWasWritten) {
    const Rows rows = rows_where(131, 67, is_marked);
    write_png(drawn(rows), folder / "ground.png");
    EXPECT_EQ(rows_of(read_png(folder / "ground.png")), rows);
    EXPECT_THAT([&] { return read_png(folder / "lost.png"); },
                ThrowsMessage<InvalidInput>(HasSubstr("lost.png\": No such file")));
    EXPECT_THROW(write_png(Terrain(0, 3), folder / "none.png"), InvalidInput);
}

TEST_F(PngFile, ACaseNamesOneFromItsOwnFolder) {
    write_png(drawn({"#.#"}), folder / "ground.png");
    const std::string text = R"({"terrain": {"png": "ground.png"}})";
    std::istringstream input(text);
    std::optional<Case> read;
    io::read_cases(
        input, [&](io::Entry&& entry) { read = std::move(entry.parsed); }, io::InputMode::stored, folder);
    EXPECT_EQ(read, io::parse_case(R"({"terrain": {"rows": ["#.#"]}})"));
    EXPECT_THAT([&] { io::parse_case(text); }, ThrowsMessage<InvalidInput>(HasSubstr("cannot name a file")));
}

}  // namespace
}  // namespace graze::terrain

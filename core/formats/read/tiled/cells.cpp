#include "core/formats/read/tiled/cells.hpp"

#include <zlib.h>
#include <zstd.h>

#include <fmt/format.h>
#include <boost/endian/conversion.hpp>

#include "core/formats/read/base64.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::io::tiled {
namespace {

constexpr double max_cells = 1 << 25;

/// Of zlib's format or gzip's. Whether the bytes fill `out` exactly.
bool inflate_into(std::string& bytes, std::string& out) {
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(out.data()),
                    .avail_out = static_cast<uInt>(out.size())};
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) throw std::bad_alloc();
    const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return is_whole;
}

std::string decompressed(std::string bytes, const std::string& compression, std::size_t size) {
    if (compression.empty()) return bytes;
    if (!is_one_of(compression, {"zlib", "gzip", "zstd"}))
        throw InvalidInput(io::quoted(compression) + " is an unknown compression; use zlib, gzip or zstd");
    std::string out(size, '\0');
    const bool is_whole = compression == "zstd"
                              ? ZSTD_decompress(out.data(), size, bytes.data(), bytes.size()) == size
                              : inflate_into(bytes, out);
    if (!is_whole) throw InvalidInput(fmt::format("it is damaged, or does not hold {} cells", size / 4));
    return out;
}

std::vector<Cell> decoded(std::string text, const std::string& compression, std::size_t count) {
    std::erase_if(text, [](char c) { return is_among(c, blanks); });
    const std::string bytes = decompressed(from_base64(text), compression, 4 * count);
    std::vector<Cell> cells(bytes.size() / 4);
    for (std::size_t i = 0; i < cells.size(); ++i)
        cells[i].bits = boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&bytes[4 * i]));
    return cells;
}

/// Some writers give the flipped ones as negative numbers.
Cell read_cell(const Json& value) { return {static_cast<std::uint32_t>(read_whole(value))}; }

}  // namespace

std::vector<Cell> cells_of(const Element& layer, const Element& chunk) {
    const double width = chunk.whole("width");
    const double height = chunk.whole("height");
    if (width < 0 || height < 0 || width * height > max_cells)
        throw InvalidInput(
            fmt::format("it is {} by {} cells; the limit is {} in all", width, height, max_cells));
    const auto count = static_cast<std::size_t>(width * height);
    const Json* data = chunk.find("data");
    if (data == nullptr) throw InvalidInput(R"("data" is missing)");
    return at_place("data", [&] {
        std::vector<Cell> cells = data->is_string()
                                      ? decoded(read_text(*data), layer.text("compression"), count)
                                      : read_list(*data, "cell", read_cell);
        if (cells.size() != count)
            throw InvalidInput(
                fmt::format("it has {} cells, but {} by {} needs {}", cells.size(), width, height, count));
        return cells;
    });
}

}  // namespace graze::io::tiled

#include "core/formats/png/png_codec.hpp"

#include <csetjmp>
#include <cstring>
#include <fstream>
#include <vector>

#include <fmt/format.h>
#include <png.h>

#include "core/formats/write/case_writer.hpp"
#include "core/src/base/validate.hpp"

namespace graze::io {
namespace {

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n";

/// Deflate never unpacks a byte to more.
constexpr std::uint64_t most_inflation = 1032;

const png_byte* as_bytes(std::string_view text) { return reinterpret_cast<const png_byte*>(text.data()); }

/// Walks the chunks to the last one, and adds up the lengths of those that hold pixels.
std::uint64_t packed_size(std::string_view bytes) {
    if (!bytes.starts_with(signature)) throw InvalidInput("it is not a PNG image");
    constexpr std::size_t wrapping = 12;
    std::uint64_t size = 0;
    for (bytes.remove_prefix(signature.size()); bytes.size() >= wrapping;) {
        const std::size_t length = png_get_uint_32(as_bytes(bytes));
        if (length > bytes.size() - wrapping) break;
        if (bytes.substr(4, 4) == "IEND") return size;
        if (bytes.substr(4, 4) == "IDAT") size += length;
        bytes.remove_prefix(wrapping + length);
    }
    throw InvalidInput("the image is cut short");
}

/// libpng's state, whose errors become exceptions.
class Codec {
public:
    enum class Mode { read, write };

    explicit Codec(Mode way)
        : png((way == Mode::read ? png_create_read_struct : png_create_write_struct)(PNG_LIBPNG_VER_STRING,
                                                                                     this, fail, ignore)),
          info(png_create_info_struct(png)),
          way_(way) {
        if (info == nullptr) {
            release();
            throw std::bad_alloc();
        }
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    }

    Codec(const Codec&) = delete;
    Codec& operator=(const Codec&) = delete;
    ~Codec() { release(); }

    /// An error jumps out of `calls`, which must therefore own nothing.
    template <class Calls>
    void run(const Calls& calls) {
        if (setjmp(png_jmpbuf(png)) != 0) throw InvalidInput("the image is damaged: " + error_);
        calls();
    }

    png_struct* png;
    png_info* info;

private:
    static void fail(png_struct* state, const char* message) {
        static_cast<Codec*>(png_get_error_ptr(state))->error_ = message;
        png_longjmp(state, 1);
    }

    static void ignore(png_struct* /*state*/, const char* /*warning*/) {}

    void release() {
        way_ == Mode::read ? png_destroy_read_struct(&png, &info, nullptr)
                           : png_destroy_write_struct(&png, &info);
    }

    Mode way_;
    std::string error_;
};

/// The pixels of one pass: all of them, or a lattice of an interlaced image.
struct Pass {
    Pixel first;
    Pixel step{1, 1};
};

class Decoder {
public:
    explicit Decoder(std::string_view bytes) : unread_(bytes) {
        const std::uint64_t packed = packed_size(bytes);
        png_set_read_fn(codec_.png, &unread_, take);
        // All but the chunks that make the image: nothing else is unpacked or kept.
        png_set_keep_unknown_chunks(codec_.png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        codec_.run([&] { png_read_info(codec_.png, codec_.info); });
        mask_ = empty_mask(packed);
    }

    Mask decode() && {
        codec_.run([&] {
            png_set_expand(codec_.png);
            png_read_update_info(codec_.png, codec_.info);
        });
        row_.resize(png_get_rowbytes(codec_.png, codec_.info));
        const bool has_alpha = (png_get_color_type(codec_.png, codec_.info) & PNG_COLOR_MASK_ALPHA) != 0;
        alpha_bytes_ = has_alpha ? png_get_bit_depth(codec_.png, codec_.info) / 8 : 0;
        for (const Pass& pass : passes()) read(pass);
        return std::move(mask_);
    }

private:
    static void take(png_struct* png, png_byte* out, std::size_t count) {
        std::string_view& unread = *static_cast<std::string_view*>(png_get_io_ptr(png));
        if (count > unread.size()) png_error(png, "it is cut short");
        std::memcpy(out, unread.data(), count);
        unread.remove_prefix(count);
    }

    Mask empty_mask(std::uint64_t packed) const {
        const std::uint64_t width = png_get_image_width(codec_.png, codec_.info);
        const std::uint64_t height = png_get_image_height(codec_.png, codec_.info);
        validate_terrain_size(width, height);
        const std::uint64_t bits = width * height * png_get_channels(codec_.png, codec_.info) *
                                   png_get_bit_depth(codec_.png, codec_.info);
        if (bits / 8 > packed * most_inflation) {
            throw InvalidInput(fmt::format("the image is cut short: {} bytes cannot hold {} by {} pixels",
                                           packed, width, height));
        }
        return {static_cast<int>(width), static_cast<int>(height)};
    }

    std::vector<Pass> passes() const {
        if (png_get_interlace_type(codec_.png, codec_.info) == PNG_INTERLACE_NONE) return {Pass{}};
        std::vector<Pass> all;
        for (int i = 0; i < PNG_INTERLACE_ADAM7_PASSES; ++i) {
            const Pass pass{{PNG_PASS_START_COL(i), PNG_PASS_START_ROW(i)},
                            {PNG_PASS_COL_OFFSET(i), PNG_PASS_ROW_OFFSET(i)}};
            if (pass.first.x < mask_.width()) all.push_back(pass);
        }
        return all;
    }

    void read(const Pass& pass) {
        for (int y = pass.first.y; y < mask_.height(); y += pass.step.y) {
            codec_.run([&] { png_read_row(codec_.png, row_.data(), nullptr); });
            keep_row(pass, y);
        }
    }

    /// Alpha is the last byte or two of a pixel.
    void keep_row(const Pass& pass, int y) {
        const std::size_t pixel_bytes = row_.size() / mask_.width();
        const png_byte* last = row_.data() + pixel_bytes - 1;
        const int other = alpha_bytes_ == 2 ? -1 : 0;
        for (int x = pass.first.x; x < mask_.width();) {
            const int column = x / 64;
            std::uint64_t word = mask_.word(column, y);
            for (const int end = std::min(mask_.width(), 64 * column + 64); x < end;
                 x += pass.step.x, last += pixel_bytes)
                word |= std::uint64_t{alpha_bytes_ == 0 || (last[0] | last[other]) != 0} << (x % 64);
            mask_.set_word(column, y, word);
        }
    }

    std::string_view unread_;
    Codec codec_{Codec::Mode::read};
    Mask mask_;
    std::vector<png_byte> row_;
    int alpha_bytes_ = 0;
};

std::string bytes_of(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) throw InvalidInput(error.message());
    std::ifstream input(file, std::ios::binary);
    if (!input) throw InvalidInput(std::strerror(errno));
    // Whatever else a case may name is not read whole.
    std::string bytes(signature.size(), '\0');
    if (!input.read(bytes.data(), bytes.size()) || bytes != signature) return {};
    bytes.resize(std::max<std::size_t>(size, signature.size()));
    input.read(&bytes[signature.size()], bytes.size() - signature.size());
    bytes.resize(signature.size() + input.gcount());
    return bytes;
}

void write_header(const Codec& codec, const Mask& mask) {
    constexpr png_color palette[] = {{255, 255, 255}, {0, 0, 0}};
    constexpr png_byte alpha_of_first = 0;
    png_set_IHDR(codec.png, codec.info, mask.width(), mask.height(), 1, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(codec.png, codec.info, palette, 2);
    png_set_tRNS(codec.png, codec.info, &alpha_of_first, 1, nullptr);
    png_write_info(codec.png, codec.info);
    png_set_packswap(codec.png);
}

}  // namespace

Mask decode_png(std::string_view bytes) { return Decoder(bytes).decode(); }

Mask read_png_mask(const std::filesystem::path& file) {
    return at_place([&] { return io::quoted(file.string()); }, [&] { return decode_png(bytes_of(file)); });
}

std::string encode_png(const Mask& mask) {
    if (mask.width() == 0 || mask.height() == 0) throw InvalidInput("a PNG image must have a pixel");
    std::string bytes;
    const auto append = [](png_struct* png, png_byte* more, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(png))->append(more, more + count);
    };
    Codec codec(Codec::Mode::write);
    png_set_write_fn(codec.png, &bytes, append, [](png_struct* /*nothing to flush*/) {});
    codec.run([&] { write_header(codec, mask); });
    std::vector<png_byte> row((mask.width() + 7) / 8);
    for (int y = 0; y < mask.height(); ++y) {
        for (std::size_t i = 0; i < row.size(); ++i) row[i] = mask.word(i / 8, y) >> (i % 8 * 8);
        codec.run([&] { png_write_row(codec.png, row.data()); });
    }
    codec.run([&] { png_write_end(codec.png, nullptr); });
    return bytes;
}

}  // namespace graze::io

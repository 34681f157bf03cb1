#include <graze/png.hpp>

#include "core/formats/png/png_codec.hpp"
#include "core/formats/write/files.hpp"
#include "core/src/terrain/access.hpp"

namespace graze {

Terrain read_png(const std::filesystem::path& file, const ParallelLoop& parallel) {
    return detail::TerrainAccess::build(io::read_png_mask(file), parallel);
}

void write_png(const Terrain& terrain, const std::filesystem::path& file) {
    io::replace_file(file, io::encode_png(detail::TerrainAccess::mask_of(terrain)));
}

}  // namespace graze

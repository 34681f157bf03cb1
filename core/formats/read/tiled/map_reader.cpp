#include "core/formats/read/tiled/map_reader.hpp"

#include <fmt/format.h>

#include "core/formats/read/tiled/tile_shapes.hpp"
#include "core/formats/read/tiled/tmx.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::io::tiled {
namespace {

/// A small file can repeat a tile without end.
constexpr std::size_t max_points = 20'000'000;

class MapReader {
public:
    MapReader(const Element& map, const Folder& folder, Entry& entry)
        : map_{map, folder}, grid_(map), entry_(entry) {}

    SceneCase read() && {
        add_layers(map_.element, {});
        return std::move(scene_);
    }

private:
    void add_layers(const Element& group, Vector offset) {
        for (const Element& layer : group.children("layers")) {
            const auto place = [&] { return "layer " + io::quoted(layer.text("name")); };
            const std::string left_out = at_place(place, [&] {
                return add_layer(layer, offset + Vector{layer.number("offsetx"), layer.number("offsety")});
            });
            if (!left_out.empty()) entry_.warn(fmt::format("{}: {}", place(), left_out));
        }
    }

    /// Says what it leaves out.
    std::string add_layer(const Element& layer, Vector offset) {
        const std::string type = layer.text("type");
        if (type == "tilelayer") return add_cells(layer, offset);
        if (type == "group") {
            add_layers(layer, offset);
        } else if (type == "objectgroup") {
            for (const Element& object : layer.children("objects")) add_object(object, offset);
        } else {
            return fmt::format("left out, since a layer of the type {} has no shapes", io::quoted(type));
        }
        return "";
    }

    void add_object(const Element& given, Vector offset) {
        // Before Tiled 0.11, objects have no id.
        const std::string id = given.find("id") != nullptr ? std::to_string(given.whole("id")) : "";
        at_place(
            [&] { return id.empty() ? "an object" : "object " + id; },
            [&] {
                const Object whole = documents_.resolve(given, map_);
                const Element object(whole.members);
                const Affine projection = grid_.projection();
                const Point at = projection({object.number("x"), object.number("y")}) + offset;
                const Affine shear = object.find("text") != nullptr ? Affine{} : projection.linear();
                const std::string name = object.text("name");
                add(whole.tile ? shapes_of_tile_object(whole, grid_, documents_) : outline_of(object, shear),
                    Pose::degrees(at, object.number("rotation")), name.empty() ? id : name);
            });
    }

    std::string add_cells(const Element& layer, Vector offset) {
        const bool has_chunks = layer.find("chunks") != nullptr;
        std::size_t without_shape = 0;
        for (const Element& chunk : has_chunks ? layer.children("chunks") : std::vector{layer})
            without_shape += add_chunk(layer, chunk, offset);
        if (without_shape == 0) return "";
        return fmt::format("left out {} tile{} without a collision shape", without_shape,
                           without_shape == 1 ? "" : "s");
    }

    /// Returns how many of its tiles have no shape.
    std::size_t add_chunk(const Element& layer, const Element& chunk, Vector offset) {
        const std::vector<Cell> cells = cells_of(layer, chunk);
        const std::string name = layer.text("name");
        const std::int64_t left = chunk.whole("x");
        const std::int64_t top = chunk.whole("y");
        const std::int64_t width = chunk.whole("width");
        std::size_t without_shape = 0;
        for (std::int64_t i = 0; i < std::ssize(cells); ++i) {
            if (cells[i].id() == 0) continue;
            const std::int64_t column = left + i % width;
            const std::int64_t row = top + i / width;
            const auto place = [&] { return fmt::format("({}, {})", column, row); };
            at_place([&] { return "cell " + place(); },
                     [&] {
                         const std::optional<Outline>& outline = outline_in(cells[i]);
                         if (outline)
                             add(*outline, {Point{} + (grid_.corner_of(column, row) + offset)},
                                 name + ' ' + place());
                         without_shape += outline ? 0 : 1;
                     });
        }
        return without_shape;
    }

    const std::optional<Outline>& outline_in(Cell cell) {
        const auto [known, is_new] = outlines_.try_emplace(cell.bits);
        if (is_new) known->second = shapes_in_cell(documents_.tile_of(cell, map_), cell, grid_, documents_);
        return known->second;
    }

    void add(Outline outline, const Pose& pose, std::string name) {
        points_ += std::max<std::size_t>(outline.points, 4);
        if (points_ > max_points)
            throw InvalidInput(fmt::format("the map's shapes pass the limit of {} points", max_points));
        validate(outline.geometry);
        validate(pose);
        entry_.names.push_back(std::move(name));
        entry_.note_approximation(scene_.shapes.size(), outline.error);
        scene_.shapes.push_back({{std::move(outline.geometry), pose}});
    }

    Located map_;
    Grid grid_;
    Entry& entry_;
    Documents documents_;
    std::map<std::uint32_t, std::optional<Outline>> outlines_;  ///< By the bits of a cell.
    SceneCase scene_;
    std::size_t points_ = 0;
};

}  // namespace

bool is_map(const Json& value) {
    const auto type = value.find("type");
    if (type != value.end()) return *type == "map" || *type == "tileset" || *type == "template";
    return value.contains("layers") && value.contains("tilewidth");
}

void read_map(const Json& map, const Folder& folder, Entry& entry) {
    const Element root(map);
    if (const std::string type = root.text("type"); !type.empty() && type != "map")
        throw InvalidInput(fmt::format("this is a {} of Tiled's; give a map that uses it", type));
    entry.import = Import::tiled;
    entry.parsed = Case{entry.id, MapReader(root, folder, entry).read()};
}

void read_tmx(std::string_view text, const Folder& folder, Entry& entry) {
    const ParsedJson parsed = parse_tmx(text);
    entry.line = parsed.line;
    entry.is_foreign = !is_map(parsed.value);
    try {
        if (!parsed.error.empty()) throw InvalidInput(parsed.error);
        if (entry.is_foreign) throw InvalidInput("this is no case: it is XML, but not a Tiled map");
        read_map(parsed.value, folder, entry);
    } catch (const InvalidInput& error) {
        entry.error = error.what();
    }
}

}  // namespace graze::io::tiled

#include "core/formats/read/tiled/documents.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "core/formats/read/tiled/tmx.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::io::tiled {
namespace {

ParsedJson parse_document(const std::string& text) {
    if (without_leading(text).starts_with('<')) return parse_tmx(text);
    std::istringstream input(text);
    Lines lines(input);
    std::optional<ParsedJson> first;
    parse_json(lines, InputMode::stored, [&](const ParsedJson& json) {
        if (!first) first = json;
    });
    return first.value_or(ParsedJson{{}, 1, "it is empty"});
}

Json read_document(const std::filesystem::path& path, std::string_view type) {
    std::error_code unreadable;
    // A pipe or a device might never end.
    if (!std::filesystem::is_regular_file(path, unreadable))
        throw InvalidInput(unreadable ? unreadable.message() : "it is not a file");
    std::ifstream input(path, std::ios::binary);
    if (!input) throw InvalidInput(std::strerror(errno));
    std::string text;
    const Line last = Lines(input).read_rest(text, "the file");
    ParsedJson parsed = last.flaw.empty() ? parse_document(text) : ParsedJson{{}, last.number, last.flaw};
    if (!parsed.error.empty()) throw InvalidInput(fmt::format("line {}: {}", parsed.line, parsed.error));
    const std::string given = Element(parsed.value).text("type");
    if (!given.empty() && given != type) throw InvalidInput(fmt::format("it is not a {}", type));
    return std::move(parsed.value);
}

std::vector<Element> tilesets_of(const Element& owner) {
    return owner.find("tileset") != nullptr ? std::vector{owner.child("tileset")}
                                            : owner.children("tilesets");
}

}  // namespace

Located Documents::load(const Folder& folder, const std::string& path, std::string_view type) {
    return at_place([&] { return fmt::format("{} {}", type, io::quoted(path)); },
                    [&] {
                        if (!folder) throw InvalidInput("a map cannot name a file here");
                        const std::filesystem::path whole = *folder / path;
                        if (!files_.contains(whole)) files_[whole] = read_document(whole, type);
                        return Located{Element(files_[whole]), whole.parent_path()};
                    });
}

const Json* Documents::find_tile(const Element& tileset, std::int64_t id) {
    const auto [known, is_new] = tiles_.try_emplace(&tileset.json());
    if (const Json* tiles = tileset.find("tiles"); is_new && tiles != nullptr) {
        // Before Tiled 1.2, they are an object with the ids for keys.
        for (const auto& [key, tile] : tiles->items())
            known->second[tiles->is_object() ? read_whole(key) : Element(tile).whole("id")] = &tile;
    }
    const auto found = known->second.find(id);
    return found == known->second.end() ? nullptr : found->second;
}

Tile Documents::tile_of(Cell cell, const Located& owner) {
    std::optional<Element> listed;
    for (const Element& each : tilesets_of(owner.element)) {
        const std::int64_t first = each.whole("firstgid");
        if (first <= cell.id() && (!listed || first > listed->whole("firstgid"))) listed = each;
    }
    if (!listed) throw InvalidInput(fmt::format("no tileset has the tile {}", cell.id()));
    const std::string source = listed->text("source");
    const Located tileset =
        source.empty() ? Located{*listed, owner.folder} : load(owner.folder, source, "tileset");
    static const Json plain = Json::object();
    const Json* tile = find_tile(tileset.element, cell.id() - listed->whole("firstgid"));
    return {tileset, Element(tile == nullptr ? plain : *tile)};
}

Object Documents::resolve(const Element& object, const Located& owner) {
    Object whole{Json::object()};
    const auto take = [&](const Element& given, const Located& holder) {
        whole.members.update(given.json());
        if (given.whole("gid") == 0) return;
        whole.cell = {static_cast<std::uint32_t>(given.whole("gid"))};
        whole.tile = tile_of(whole.cell, holder);
    };
    if (const std::string path = object.text("template"); !path.empty()) {
        const Located base = load(owner.folder, path, "template");
        take(base.element.child("object"), base);
    }
    take(object, owner);
    return whole;
}

}  // namespace graze::io::tiled

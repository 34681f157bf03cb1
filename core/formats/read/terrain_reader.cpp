#include <fmt/format.h>

#include "core/formats/png/png_codec.hpp"
#include "core/formats/read/problem_readers.hpp"
#include "core/formats/read/shape_reader.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::io {
namespace {

Mask read_size(const Json& value) {
    const auto [width, height] = read_two_numbers(value, "a width and a height, [w, h]");
    validate_terrain_size(width, height);
    return {static_cast<int>(width), static_cast<int>(height)};
}

void read_row(std::string_view row, int y, Mask& mask) {
    if (const std::size_t odd = row.find_first_not_of("#."); odd != std::string_view::npos) {
        throw InvalidInput(
            fmt::format(R"(pixel {} is {}, but a row has only "#" for solid and "." for empty)", odd,
                        io::quoted(row.substr(odd, 1))));
    }
    if (row.size() != static_cast<std::size_t>(mask.width()))
        throw InvalidInput(fmt::format("the rows are ragged: its length is {}, but that of row 0 is {}",
                                       row.size(), mask.width()));
    for (int x = 0; x < mask.width(); ++x) mask.set({x, y}, row[x] == '#');
}

Mask read_rows(const Json& value) {
    const auto rows =
        read_list(value, "row", [](const Json& row) -> std::string_view { return read_text(row); });
    const std::size_t width = rows.empty() ? 0 : rows.front().size();
    validate_terrain_size(width, rows.size());
    Mask mask(width, rows.size());
    for (int y = 0; y < mask.height(); ++y) at_place("row", y, [&] { read_row(rows[y], y, mask); });
    return mask;
}

Point read_whole_point(const Json& value) {
    const Point at = read_two_numbers(value, "a pixel, [x, y]");
    if (at.x != std::floor(at.x) || at.y != std::floor(at.y))
        throw InvalidInput("a stamp goes on a whole pixel, so both numbers must be whole");
    return at;
}

Paint read_mode(const Json& value) {
    return read_choice(value, {"fill", "carve"}) == 0 ? Paint::fill : Paint::carve;
}

std::uint64_t read_solid(const Json& value) {
    const double count = value.is_number() ? value.get<double>() : -1;
    if (count < 0 || count > max_terrain_pixels || count != std::floor(count))
        wrong_form(value, "a number of pixels");
    return static_cast<std::uint64_t>(count);
}

class TerrainReader {
public:
    explicit TerrainReader(const Folder& folder) : folder_(folder) {}

    Mask mask(const Json& value) const {
        Members members(value, {"size", "rows", "png"});
        const std::string_view form = members.one_of({"size", "rows", "png"});
        if (form == "png")
            return members.required("png", [&](const Json& path) { return image(read_text(path)); });
        return form == "size" ? members.required("size", read_size) : members.required("rows", read_rows);
    }

    Step step(const Json& value) const {
        Members members(value, {"fill", "carve", "stamp", "query", "at", "mode", "motion"});
        const std::string_view kind = members.one_of({"fill", "carve", "stamp", "query"});
        if (kind != "query" && members.has("motion"))
            throw InvalidInput(R"(only a query may have a "motion")");
        if (kind == "stamp") return stamp(members);
        if (members.has("at") || members.has("mode"))
            throw InvalidInput(R"(only a stamp may have "at" or "mode")");
        if (kind == "query") return query(members);
        if (kind == "fill") return PaintStep{members.required("fill", read_shape), Paint::fill};
        return PaintStep{members.required("carve", read_shape), Paint::carve};
    }

private:
    Mask image(const std::string& path) const {
        if (!folder_) throw InvalidInput(R"(a case cannot name a file here; give "rows")");
        if (path.find('\0') != std::string::npos) throw InvalidInput("the path has a null character");
        return read_png_mask(*folder_ / path);
    }

    StampStep stamp(Members& step) const {
        return {step.required("stamp", [&](const Json& value) { return mask(value); }),
                step.required("at", read_whole_point),
                step.optional("mode", read_mode).value_or(Paint::fill)};
    }

    static QueryStep query(Members& step) {
        const auto read_slide = [](const Json& value) {
            const Motion motion = read_motion(value);
            if (std::holds_alternative<Swing>(motion))
                throw InvalidInput(R"(on a terrain a shape only slides; give "by")");
            return motion;
        };
        return {step.required("query", read_shape), step.optional("motion", read_slide)};
    }

    const Folder& folder_;
};

}  // namespace

TerrainExpectation read_terrain_answer(Members& members, const char* name_of_hits,
                                       const TerrainCase& terrain) {
    const auto read_hits = [&](const Json& value) {
        std::vector<bool> hits = read_list(value, "entry", read_bool);
        if (hits.size() != query_count(terrain))
            throw InvalidInput(fmt::format("it has {} entries but needs {}: one a query", hits.size(),
                                           query_count(terrain)));
        return hits;
    };
    return {members.optional(name_of_hits, read_hits), members.optional("solid", read_solid)};
}

void read_terrain(Members& members, const Folder& folder, Case& result) {
    const TerrainReader reader(folder);
    Mask start = members.required("terrain", [&](const Json& value) { return reader.mask(value); });
    std::vector<Step> steps =
        members.list("steps", "step", [&](const Json& step) { return reader.step(step); });
    TerrainCase terrain{std::move(start), std::move(steps)};
    result.expected.terrain = read_terrain_answer(members, "expect", terrain);
    result.problem = std::move(terrain);
}

}  // namespace graze::io

#include "core/formats/read/table_reader.hpp"

#include <fmt/format.h>

#include "core/formats/read/table_header.hpp"
#include "core/formats/read/text.hpp"
#include "core/formats/read/wkt_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/src/base/validate.hpp"

namespace graze::io {
namespace {

bool opens_wkt(const std::string& cell) { return wkt_length(cell) > 0; }

/// A name such as "Point (1)" only looks like a shape.
bool is_wkt(const std::string& cell) {
    try {
        if (!opens_wkt(cell)) return false;
        read_wkt(cell);
        return true;
    } catch (const InvalidInput&) {
        return false;
    }
}

/// PostGIS exports a geometry column so, unless it is asked for text.
bool has_hexadecimal_wkb(std::string_view table) {
    bool found = false;
    // The x is that of 0x or \x.
    for_each_word(table, std::string(table_delimiters) + " \n\"x", [&](std::string_view word) {
        found = found || (word.size() >= 42 && word.starts_with('0') &&
                          without_leading(word, "0123456789ABCDEFabcdef").empty());
    });
    return found;
}

class TableReader {
public:
    TableReader(std::string_view table, Entry& entry)
        : table_(table), first_line_(entry.line), delimiter_(delimiter_of(table)), entry_(entry) {}

    void read() {
        try {
            const std::size_t line_of_first_shape = find_column();
            take_header(find_header(all_rows(), column_, line_of_first_shape));
            entry_.line = header_line_ == 0 ? line_of_first_shape : header_line_;
            for (Rows rows = all_rows(); rows.next(row_);) row_.is_comment ? check_comment() : take_row(rows);
            entry_.parsed = Case{entry_.id, std::move(scene_)};
        } catch (const InvalidInput& error) {
            entry_.line = row_.line;
            entry_.error = error.what();
        }
    }

private:
    Rows all_rows() const { return {table_, first_line_, delimiter_}; }

    /// Returns the line of the first shape.
    std::size_t find_column() {
        std::optional<std::size_t> damaged_line;
        for (Rows rows = all_rows(); rows.next(row_);) {
            auto found = std::ranges::find_if(row_.cells, is_wkt);
            if (found == row_.cells.end()) found = std::ranges::find_if(row_.cells, opens_wkt);
            column_ = found - row_.cells.begin();
            if (found != row_.cells.end()) return row_.line;
            if (!damaged_line && begins_like_wkt(row_.cells[0])) damaged_line = row_.line;
        }
        column_ = 0;
        row_.line = first_line_;
        entry_.is_foreign = true;
        if (has_hexadecimal_wkb(table_)) {
            entry_.wkb_table = table_;
            throw InvalidInput("its shapes are hexadecimal WKB; export them as WKT, with ST_AsText");
        }
        if (damaged_line) return *damaged_line;
        throw InvalidInput(fmt::format("this is no case: it is not JSON, and has no WKT of {}", wkt_types));
    }

    void take_header(const Row& header) {
        header_line_ = header.line;
        if (header_line_ != 0 && !names_shapes(header.cells[column_])) {
            entry_.warn(fmt::format("taking line {} for a header, and {} for the shapes", header_line_,
                                    io::quoted(header.cells[column_].substr(0, 40))));
        }
        find_names(header.cells);
    }

    void find_names(const std::vector<std::string>& headings) {
        for (const std::string_view word : naming_words) {
            for (std::size_t column = 0; column < headings.size() && !names_column_; ++column) {
                if (column != column_ && same_word(headings[column], word)) names_column_ = column;
            }
        }
    }

    void take_row(const Rows& below) {
        if (row_.line > header_line_) {
            if (scene_.shapes.empty()) refuse_units(below);
            if (names_column_) entry_.names.emplace_back(row_.cell(*names_column_));
            TypedGeometry shape = at_place("shape", scene_.shapes.size(), [&] { return read_shape_cell(); });
            entry_.note_approximation(scene_.shapes.size(), shape.error);
            scene_.shapes.push_back({{std::move(shape.geometry)}});
        } else if (row_.line < header_line_ && !row_.cells[0].starts_with("sep=")) {
            entry_.warn(fmt::format("skipping line {}, which is above the header", row_.line));
        }
    }

    /// Taken for a shape, such a row would shift every index.
    void refuse_units(const Rows& below) const {
        if (!may_hold_units(row_, column_, below)) return;
        throw InvalidInput(
            fmt::format("this row has no shape ({} is no WKT), and may be a row of units or a second header; "
                        "delete it, or if it is "
                        "shape 0, give it WKT such as POINT EMPTY{}",
                        io::quoted(row_.cell(column_).substr(0, 40)),
                        header_line_ == 0 ? R"(; if it is the header, name that column "WKT")" : ""));
    }

    TypedGeometry read_shape_cell() const {
        for (std::size_t column = 0; column < row_.cells.size(); ++column) {
            if (column == column_ || !is_wkt(row_.cells[column])) continue;
            throw InvalidInput(
                fmt::format("the shapes are in column {}, but column {} has one too; keep one "
                            "column of WKT, and quote the cells that have a delimiter in them",
                            column_ + 1, column + 1));
        }
        if (column_ >= row_.cells.size())
            throw InvalidInput(
                fmt::format("the row ends before column {}, which has the shapes", column_ + 1));
        return is_null(row_.cells[column_]) ? TypedGeometry{} : read_valid_wkt(row_.cells[column_]);
    }

    /// An id such as #12 makes a row look like a comment.
    void check_comment() const {
        const std::string& line = row_.cells[0];
        const std::string_view uncommented = without_leading(line, " #/");
        if (column_ == 0 || uncommented.empty() || std::ranges::count(line, '"') % 2 != 0) return;
        if (Row row; !Rows(uncommented, 0, delimiter_).next(row) || wkt_length(row.cell(column_)) == 0)
            return;
        if (trimmed(line).starts_with("# ") || trimmed(line).starts_with("//")) return;
        throw InvalidInput(R"(it is ambiguous whether this is a row or a comment; quote the first cell of a )"
                           R"(row, or put a space after the "#" of a comment)");
    }

    std::string_view table_;
    std::size_t first_line_;
    char delimiter_;
    Entry& entry_;
    Row row_;
    std::size_t column_ = 0;
    std::size_t header_line_ = 0;
    std::optional<std::size_t> names_column_;
    SceneCase scene_;
};

}  // namespace

void read_table(std::string_view table, Entry& entry) { TableReader(table, entry).read(); }

bool may_begin_table(std::string_view line) {
    const bool has_cells = line.find_first_of(table_delimiters) != std::string_view::npos;
    return begins_like_wkt(without_leading(line, " \"")) ||
           (!trimmed(line).ends_with('}') && (has_cells || names_shapes(line)));
}

}  // namespace graze::io

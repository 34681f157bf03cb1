#include "core/formats/read/table_header.hpp"

#include <cctype>

#include "core/formats/read/text.hpp"
#include "core/formats/read/wkt_reader.hpp"

namespace graze::io {
namespace {

bool is_missing(std::string_view cell) { return is_null(cell) || is_one_of(cell, {"N/A", "#N/A", "NaN"}); }

/// A number or a date, however its digits are grouped.
bool is_numeric(std::string_view cell) {
    return std::ranges::any_of(cell, is_digit) && without_leading(cell, "0123456789+-.,eE :/%'TZ").empty();
}

/// Also "$5", "<5" and "12 kg", but not "m2".
bool is_quantity(std::string_view cell) {
    const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
    return std::ranges::find_if(cell, is_digit) < std::ranges::find_if(cell, is_letter);
}

bool is_bracketed(std::string_view cell) {
    return (cell.starts_with('(') && cell.ends_with(')')) || (cell.starts_with('[') && cell.ends_with(']'));
}

bool is_unit(std::string_view cell) {
    return is_bracketed(cell) ||
           is_one_of(cell, {"-", "unit", "units", "text", "string", "m", "mm", "cm", "km", "m2", "m²", "km2",
                            "km²", "ha", "ft", "deg", "degrees", "%"});
}

/// Brackets or numbers that stand alone are more likely what is left of a shape.
bool may_be_heading(std::string_view cell) {
    const auto begins_number = [](char before, char c) { return before == ' ' && (is_digit(c) || c == '-'); };
    return !is_missing(cell) && cell != "-" && cell.find_first_of("()") == std::string_view::npos &&
           std::ranges::adjacent_find(cell, begins_number) == cell.end() &&
           !(begins_like_wkt(cell) && std::ranges::any_of(cell, is_digit));
}

/// How much a row looks like the header, the least first.
enum class HeaderMatch { none, title, wide, mentions_shapes, names_every_column };

HeaderMatch likeness_of(const Row& row, std::size_t column) {
    const std::string_view heading = row.cell(column);
    if (row.is_comment) return HeaderMatch::none;
    if (names_shapes(heading)) {
        // pandas gives its index no heading.
        const bool is_full = std::none_of(row.cells.begin() + 1, row.cells.end(), is_null);
        return is_full && !mentions(heading, " ") ? HeaderMatch::names_every_column
                                                  : HeaderMatch::mentions_shapes;
    }
    // A number beside a word that is no shape makes it a row of data.
    const bool has_data = !is_numeric(heading) && std::ranges::any_of(row.cells, is_numeric);
    if (has_data || !may_be_heading(heading)) return HeaderMatch::none;
    return row.cells.size() > 1 && !row.cells.back().empty() ? HeaderMatch::wide : HeaderMatch::title;
}

}  // namespace

bool is_null(std::string_view cell) { return is_one_of(cell, {"", "NULL", "\\N", "NA", "None"}); }

bool names_shapes(std::string_view heading) {
    return wkt_length(heading) == 0 && !mentions(heading, "collection") &&
           std::ranges::any_of(Words{"wkt", "geom", "shape", "astext"},
                               [&](std::string_view word) { return mentions(heading, word); });
}

Row find_header(Rows rows, std::size_t column, std::size_t line_of_first_shape) {
    Row header;
    HeaderMatch best = HeaderMatch::none;
    for (Row row; rows.next(row) && row.line < line_of_first_shape;) {
        const HeaderMatch likeness = likeness_of(row, column);
        // A title may speak of shapes too, so of two such rows the lower is the header.
        if (likeness > best || (likeness == best && best >= HeaderMatch::mentions_shapes)) header = row;
        best = std::max(best, likeness);
    }
    return header;
}

bool may_hold_units(const Row& row, std::size_t column, Rows below) {
    const std::string_view shape = row.cell(column);
    if (!is_null(shape)) return is_unit(shape) || may_be_heading(shape);
    const auto is_unit_or_null = [](std::string_view cell) { return is_unit(cell) || is_null(cell); };
    if (std::ranges::any_of(row.cells, is_unit) && std::ranges::all_of(row.cells, is_unit_or_null))
        return true;

    // Any other unit shows as a word above a column of quantities.
    std::vector<bool> has_number(row.cells.size());
    std::vector<bool> has_word(row.cells.size());
    constexpr int enough_rows = 100;
    Row other;
    for (int seen = 0; seen < enough_rows && below.next(other); ++seen) {
        if (wkt_length(other.cell(column)) == 0) continue;
        for (std::size_t i = 0; i < std::min(row.cells.size(), other.cells.size()); ++i) {
            if (!is_missing(other.cells[i])) (is_quantity(other.cells[i]) ? has_number : has_word)[i] = true;
        }
    }
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (has_number[i] && !has_word[i] && !is_missing(row.cells[i]) && !is_quantity(row.cells[i]))
            return true;
    }
    return false;
}

}  // namespace graze::io

#include "core/formats/read/csv_cell.hpp"

#include <graze/error.hpp>

namespace graze::io {

CsvCell read_csv_cell(std::string_view text, char delimiter) {
    if (!text.starts_with('"')) {
        const std::string_view cell = text.substr(0, text.find_first_of(std::string{delimiter, '\n'}));
        return {std::string(cell), cell.size()};
    }
    CsvCell cell;
    while (true) {
        const std::size_t start = cell.length + 1;
        const std::size_t quote = text.find('"', start);
        if (quote == std::string_view::npos) throw InvalidInput("a quote is never closed");
        cell.text += text.substr(start, quote - start);
        cell.length = quote + 1;
        if (!text.substr(cell.length).starts_with('"')) return cell;
        cell.text += '"';  // Two quotes stand for one.
    }
}

}  // namespace graze::io

#include "core/formats/read/case_reader.hpp"

#include <istream>
#include <sstream>

#include <fmt/format.h>

#include "core/formats/read/json_cases.hpp"
#include "core/formats/read/json_parser.hpp"
#include "core/formats/read/lines.hpp"
#include "core/formats/read/table_reader.hpp"
#include "core/formats/read/tiled/map_reader.hpp"
#include "core/formats/read/tiled/tmx.hpp"
#include "core/formats/read/wkt_reader.hpp"

namespace graze::io {
namespace {

bool has_content(const Line& line) { return !line.flaw.empty() || !is_blank_or_comment(line.text); }

/// A GUID in braces, with which a row of a table may begin, does not count.
bool opens_object(std::string_view line) {
    line = without_leading(line, json_separators);
    if (!line.starts_with('{')) return false;
    line = without_leading(line.substr(1));
    return line.empty() || line.starts_with('"');
}

enum class Format { none, json, table, xml };

/// What any line near the top gives away.
Format shown_by(const Line& line) {
    // Good cases may follow a line that is too long, but not one that shows the file to be binary.
    if (!line.flaw.empty()) return line.flaw == too_long("the line") ? Format::json : Format::table;
    if (wkt_length(without_leading(line.text)) > 0) return Format::table;
    return opens_object(line.text) ? Format::json : Format::none;
}

/// The first line of a live input is not kept waiting without a reason.
bool is_taken_for_json(std::string_view first_line, InputMode arrival) {
    const std::string_view text = without_leading(first_line, json_separators);
    return text.starts_with('[') || (text.starts_with('{') && mentions(text, ":")) ||
           (arrival == InputMode::live && !may_begin_table(first_line));
}

/// Reads as few lines as tell the format, and leaves them in `head`.
Format read_head(Lines& lines, InputMode arrival, std::vector<Line>& head) {
    constexpr int most_lines_of_damage = 20;
    int seen = 0;
    for (Line line; seen < most_lines_of_damage && lines.next(line);) {
        const Line& last = head.emplace_back(std::move(line));
        if (!has_content(last)) continue;
        if (seen == 0 && tiled::begins_xml(last.text)) return Format::xml;
        if (const Format shown = shown_by(last); shown != Format::none) return shown;
        if (seen++ == 0 && is_taken_for_json(last.text, arrival)) return Format::json;
    }
    return seen == 0 ? Format::none : Format::table;
}

/// A file that is one scene.
template <class Read>
Entry read_whole(Lines& lines, std::string_view what, Read read) {
    Entry entry{numbered(1), 1};
    std::string text;
    if (const Line last = lines.read_rest(text, what); last.flaw.empty()) {
        read(text, entry);
    } else {
        entry.line = last.number;
        entry.error = last.flaw;
        entry.is_foreign = true;
    }
    return entry;
}

}  // namespace

CaseId numbered(std::size_t number) { return {std::to_string(number), true}; }

void read_cases(std::istream& input, const VisitEntry& visit, InputMode arrival, const Folder& folder) {
    Lines lines(input);
    std::vector<Line> head;
    const Format format = read_head(lines, arrival, head);
    for (; !head.empty(); head.pop_back()) lines.put_back(std::move(head.back()));
    if (format == Format::table) visit(read_whole(lines, "the table", read_table));
    if (format == Format::xml) {
        visit(read_whole(lines, "the file",
                         [&](std::string_view text, Entry& entry) { tiled::read_tmx(text, folder, entry); }));
    }
    if (format == Format::json) read_json_cases(lines, visit, arrival, folder);
}

Case parse_case(std::string_view text) {
    std::istringstream input{std::string(text)};
    std::vector<Case> cases;
    read_cases(input, [&](Entry&& entry) {
        if (!entry.parsed) throw InvalidInput(entry.error);
        cases.push_back(std::move(*entry.parsed));
    });
    if (cases.size() != 1) throw InvalidInput(fmt::format("expected one case, but found {}", cases.size()));
    return std::move(cases.front());
}

Placed parse_shape(std::string_view text) {
    text = trimmed(text);
    if (!text.starts_with('{') && !text.starts_with('"')) return {read_valid_wkt(text).geometry};
    return std::get<PairCase>(parse_case(fmt::format(R"({{"a": {}, "b": "POINT EMPTY"}})", text)).problem).a;
}

}  // namespace graze::io

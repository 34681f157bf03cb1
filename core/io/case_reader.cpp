#include "core/io/case_reader.hpp"

#include <istream>
#include <sstream>

#include <fmt/core.h>

#include "core/io/json_parser.hpp"
#include "core/io/json_splitter.hpp"
#include "core/io/problem_readers.hpp"
#include "core/io/shape_reader.hpp"
#include "core/io/wkt_reader.hpp"

namespace graze::io {
namespace {

using Visit = std::function<void(Entry&&)>;

/// Lines with their numbers, less a byte-order mark.
class Lines {
public:
    explicit Lines(std::istream& input) : input_(input) {}

    bool next() {
        if (!std::getline(input_, text_)) return false;
        ++number_;
        if (text_.starts_with("\xEF\xBB\xBF")) text_.erase(0, 3);
        return true;
    }

    bool next_with_content() {
        while (next()) {
            if (!is_blank_or_comment(text_)) return true;
        }
        return false;
    }

    std::string_view text() const { return text_; }
    std::size_t number() const { return number_; }

private:
    std::istream& input_;
    std::string text_;
    std::size_t number_ = 0;
};

CaseId numbered(std::size_t number) { return {std::to_string(number), true}; }

CaseId read_id(const Json& value) {
    if (value.is_number()) return {value.dump(), true};
    if (!value.is_string()) wrong_form(value, "a string or a number");
    return {read_text(value), false};
}

std::string read_finding(const Json& value) {
    if (!value.is_object()) wrong_form(value, "an object");
    return value.dump();
}

void read_problem(Members& members, const Folder& folder, Case& result) {
    if (members.has("shapes")) return read_scene(members, result);
    if (members.has("features")) return read_feature_collection(members, result);
    if (members.has("a") || members.has("b"))
        return members.has("motion") ? read_sweep(members, result) : read_pair(members, result);
    if (members.has("terrain")) return read_terrain(members, folder, result);
    if (members.has("box")) return read_scenario(members, result);
    throw InvalidInput(R"(this is no case: a pair has "a" and "b", a scene "shapes", GeoJSON "features", )"
                       R"(a terrain "terrain", and a scenario "box")");
}

Case read_case(Members& members, const CaseId& id, const Folder& folder) {
    Case result{id};
    read_problem(members, folder, result);
    result.note = members.optional("note", read_text).value_or("");
    result.finding = members.optional("finding", read_finding).value_or("");
    members.warn_of_unknown("a case");
    return result;
}

Entry read_entry(const Chunk& chunk, std::size_t number, const Folder& folder) {
    Entry entry{numbered(number), chunk.line};
    try {
        if (chunk.depth > max_json_depth) {
            throw InvalidInput(fmt::format("the JSON nests deeper than the limit of {}", max_json_depth));
        }
        const ParsedJson json = parse_json(chunk.text);
        Members members(json.value, entry.warnings);
        entry.id = members.optional("id", read_id).value_or(entry.id);
        entry.line += json.error_line;
        if (!json.error.empty()) throw InvalidInput(json.error);
        entry.parsed = read_case(members, entry.id, folder);
    } catch (const InvalidInput& error) {
        entry.error = error.what();
    }
    return entry;
}

void read_json_cases(Lines& lines, const Visit& visit, Arrival arrival, const Folder& folder) {
    std::size_t count = 0;
    JsonSplitter splitter([&](const Chunk& chunk) { visit(read_entry(chunk, ++count, folder)); },
                          arrival == Arrival::live);
    do {
        splitter.feed(lines.text(), lines.number());
    } while (lines.next());
    splitter.finish();
}

Placed read_wkt_shape(std::string_view text) {
    Placed shape{read_wkt(text).geometry};
    validate(shape.geometry);
    return shape;
}

Entry read_wkt_scene(Lines& lines) {
    Entry entry{numbered(1), lines.number()};
    SceneCase scene;
    try {
        do {
            scene.shapes.push_back(
                {within("shape", scene.shapes.size(), [&] { return read_wkt_shape(lines.text()); })});
        } while (lines.next_with_content());
        entry.parsed = Case{entry.id, std::move(scene)};
    } catch (const InvalidInput& error) {
        entry.line = lines.number();
        entry.error = error.what();
    }
    return entry;
}

}  // namespace

void read_cases(std::istream& input, const Visit& visit, Arrival arrival, const Folder& folder) {
    Lines lines(input);
    if (!lines.next_with_content()) return;
    if (begins_like_wkt(lines.text())) return visit(read_wkt_scene(lines));
    read_json_cases(lines, visit, arrival, folder);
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
    if (!text.starts_with('{') && !text.starts_with('"')) return read_wkt_shape(text);
    return std::get<PairCase>(parse_case(fmt::format(R"({{"a": {}, "b": "POINT EMPTY"}})", text)).problem).a;
}

}  // namespace graze::io

#include "core/io/json_cases.hpp"

#include <fmt/core.h>

#include "core/io/features.hpp"
#include "core/io/json_habits.hpp"
#include "core/io/problem_readers.hpp"

namespace graze::io {
namespace {

CaseId read_id(const Json& value) {
    if (value.is_number()) return {value.dump(), true};
    if (!value.is_string()) wrong_form(value, "a string or a number");
    return {read_text(value), false};
}

std::string read_finding(const Json& value) {
    if (!value.is_object()) wrong_form(value, "an object");
    return value.dump();
}

// The members of each kind. A contact has many right points and normals, so those of a sweep bind nobody.
const Words of_any_case{"id", "note", "finding"};
const Words of_pair{"a", "b", "expect", "distance", "motion"};
const Words of_sweep{"a", "b", "motion", "expect", "time", "point", "normal"};
const Words of_scene{"shapes", "frames", "queries", "expect", "found"};
const Words of_terrain{"terrain", "steps", "expect", "solid"};
const Words of_scenario{"box", "duration", "body", "radius", "mass", "events"};

[[noreturn]] void refuse_as_no_case(const Members& members) {
    constexpr const char* no_case = R"(this is no case (a pair has "a" and "b", a scene "shapes", GeoJSON )"
                                    R"("features", a terrain "terrain", and a scenario "box"))";
    within(no_case, [&] {
        members.refuse_unknown({of_any_case,
                                of_pair,
                                of_sweep,
                                of_scene,
                                of_terrain,
                                of_scenario,
                                {"features", "type", "coordinates", "geometries", "center", "wkt"}});
    });
    throw InvalidInput(no_case);
}

void read_problem(Members& members, const Folder& folder, Case& result) {
    const auto read_as = [&](Words known, auto read) {
        members.refuse_unknown({known, of_any_case});
        read(members, result);
    };
    if (members.has("shapes")) return read_as(of_scene, read_scene);
    if (members.has("a") || members.has("b"))
        return members.has("motion") ? read_as(of_sweep, read_sweep) : read_as(of_pair, read_pair);
    if (members.has("box")) return read_as(of_scenario, read_scenario);
    if (!members.has("terrain")) refuse_as_no_case(members);
    members.refuse_unknown({of_terrain, of_any_case});
    read_terrain(members, folder, result);
}

bool is_feature_collection(const Json& value) {
    return has_type(value, "FeatureCollection") ||
           (first_member(value, {"features"}) != nullptr && first_member(value, {"shapes"}) == nullptr);
}

Case read_case(const Json& value, const Folder& folder, Entry& entry) {
    Members members(value);
    Case result{entry.id};
    if (is_feature_collection(value)) {
        read_feature_collection(members, result);
        entry.names = members.list("features", "feature", name_of_feature);
        if (const Json* note = members.find("note"); note != nullptr && note->is_string())
            result.note = read_text(*note);
        return result;
    }
    read_problem(members, folder, result);
    result.note = members.optional("note", read_text).value_or("");
    result.finding = members.optional("finding", read_finding).value_or("");
    return result;
}

void warn_of_decimal_commas(const Chunk& chunk, std::vector<std::string>& warnings) {
    if (const auto position = doubtful_position(chunk.text)) {
        warnings.push_back(
            fmt::format("taking the first two numbers of {}; if it has decimal commas, write points",
                        position->substr(0, 80)));
    }
}

}  // namespace

JsonCases::JsonCases(const VisitEntry& visit, Arrival arrival, const Folder& folder)
    : visit_(visit),
      folder_(folder),
      splitter_([this](const Chunk& chunk) { take(chunk); }, arrival == Arrival::live) {}

void JsonCases::finish() {
    splitter_.finish();
    finish_loose_scene();
}

void JsonCases::take(const Chunk& chunk) {
    const ParsedJson json = chunk.flaw.empty() ? parse_json(chunk.text) : ParsedJson{.error = chunk.flaw};
    const bool is_case =
        first_member(json.value, members_of_cases) != nullptr && !has_type(json.value, "Feature");
    const bool is_shape = first_member(json.value, {"type", "wkt", "geometry"}) != nullptr;
    // Whatever is damaged among shapes spoils their scene, as the later ones would have the wrong indices.
    if (!is_case && (is_shape || loose_scene_)) return take_loose_shape(chunk, json);
    finish_loose_scene();
    take_case(chunk, json);
}

void JsonCases::take_case(const Chunk& chunk, const ParsedJson& json) {
    Entry entry{numbered(++count_), chunk.line + json.error_line};
    try {
        if (!json.error.empty() && !json.value.is_object()) throw InvalidInput(json.error);
        Members members(json.value);
        const Json* id = members.find("id");
        if (id != nullptr && (json.error.empty() || id->is_string() || id->is_number()))
            entry.id = members.required("id", read_id);
        if (!json.error.empty()) throw InvalidInput(json.error);
        warn_of_decimal_commas(chunk, entry.warnings);
        entry.parsed = read_case(json.value, folder_, entry);
    } catch (const InvalidInput& error) {
        entry.error = error.what();
    }
    visit_(std::move(entry));
}

void JsonCases::take_loose_shape(const Chunk& chunk, const ParsedJson& json) {
    if (!loose_scene_) {
        const CaseId id = numbered(++count_);
        loose_scene_ = Entry{id, chunk.line, Case{id, SceneCase{}}};
    }
    Entry& entry = *loose_scene_;
    if (!entry.parsed) return;
    std::vector<Body>& shapes = std::get<SceneCase>(entry.parsed->problem).shapes;
    try {
        shapes.push_back(within("shape", shapes.size(), [&] {
            if (!json.error.empty()) throw InvalidInput(json.error);
            return read_feature_or_shape(json.value);
        }));
        entry.names.push_back(name_of_feature(json.value));
        warn_of_decimal_commas(chunk, entry.warnings);
    } catch (const InvalidInput& error) {
        entry = {entry.id, chunk.line + json.error_line, std::nullopt, error.what()};
    }
}

void JsonCases::finish_loose_scene() {
    if (loose_scene_) visit_(*std::exchange(loose_scene_, std::nullopt));
}

}  // namespace graze::io

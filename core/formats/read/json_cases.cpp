#include "core/formats/read/json_cases.hpp"

#include <cmath>
#include <utility>

#include "core/formats/read/features.hpp"
#include "core/formats/read/json_approximations.hpp"
#include "core/formats/read/json_parser.hpp"
#include "core/formats/read/problem_readers.hpp"
#include "core/formats/read/tiled/map_reader.hpp"

namespace graze::io {
namespace {

CaseId read_id(const Json& value) {
    if (value.is_number() && std::isfinite(value.get<double>())) return {value.dump(), true};
    if (!value.is_string()) wrong_form(value, "a string or a number");
    return {read_text(value), false};
}

std::string read_finding(const Json& value) {
    if (!value.is_object()) wrong_form(value, "an object");
    return value.dump();
}

// The members of each kind. A contact has many right points, so that of a sweep binds nobody.
const Words of_any_case{"id", "note", "finding"};
const Words of_pair{"a", "b", "expect", "distance", "depth", "normal", "motion", "within", "strict"};
const Words of_sweep{"a", "b", "motion", "expect", "time", "point", "normal", "within", "strict"};
const Words of_scene{"shapes", "frames", "queries", "expect", "found", "within", "strict"};
const Words of_terrain{"terrain", "steps", "expect", "solid", "within", "strict"};
const Words of_scenario{"box", "duration", "body", "radius", "mass", "events"};

[[noreturn]] void refuse_as_no_case(const Members& members) {
    constexpr const char* no_case = R"(this is no case (a pair has "a" and "b", a scene "shapes", GeoJSON )"
                                    R"("features", a terrain "terrain", and a scenario "box"))";
    at_place(no_case, [&] {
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

void read_problem(Members& members, ShapeList& shapes, const Folder& folder, Entry& entry, Case& result) {
    const auto read_as = [&](Words known, auto read) {
        members.refuse_unknown({known, of_any_case});
        read(members, result);
    };
    if (members.has("shapes")) {
        members.refuse_unknown({of_scene, of_any_case});
        return read_scene(shapes.take(members, entry), members, result);
    }
    if (members.has("a") || members.has("b"))
        return members.has("motion") ? read_as(of_sweep, read_sweep) : read_as(of_pair, read_pair);
    if (members.has("box")) return read_as(of_scenario, read_scenario);
    if (!members.has("terrain")) refuse_as_no_case(members);
    members.refuse_unknown({of_terrain, of_any_case});
    read_terrain(members, folder, result);
}

std::optional<Clearance> read_clearance(Members& members) {
    const bool strict = members.optional("strict", read_bool).value_or(false);
    if (members.has("strict") && !members.has("within"))
        throw InvalidInput(R"(it has "strict" but no "within"; give the clearance that is to be strict)");
    return members.optional("within", [&](const Json& value) {
        const Clearance clearance{read_number(value), strict};
        validate(clearance);
        return clearance;
    });
}

bool is_feature_collection(const Json& value) {
    return has_type(value, "FeatureCollection") ||
           (first_member(value, {"features"}) != nullptr && first_member(value, {"shapes"}) == nullptr);
}

Case read_case(ParsedJson& json, const Folder& folder, Entry& entry) {
    const Json& value = json.value;
    Members members(value);
    Case result{entry.id};
    const bool has_features = is_feature_collection(value);
    if (has_features) {
        read_scene(json.lists.features.take(members, entry), members, result);
        if (const Json* note = members.find("note"); note != nullptr && note->is_string())
            result.note = read_text(*note);
    } else {
        read_problem(members, json.lists.shapes, folder, entry, result);
        result.note = members.optional("note", read_text).value_or("");
        result.finding = members.optional("finding", read_finding).value_or("");
    }
    note_approximations(value, has_features, entry);
    entry.within = read_clearance(members);
    if (entry.within) set_clearance(result.problem, *entry.within);
    return result;
}

bool is_topojson_or_esri(const Json& value) {
    return has_type(value, "Topology") || (value.contains("geometryType") && !value.contains("type"));
}

bool is_case(const Json& value) {
    return (first_member(value, members_of_cases) != nullptr && !has_type(value, "Feature")) ||
           tiled::is_map(value) || is_topojson_or_esri(value);
}

Entry read_entry(ParsedJson& json, std::size_t number, const Folder& folder) {
    Entry entry{numbered(number), json.line};
    try {
        // What was read before an error may still name the case.
        const Json* id = first_member(json.value, {"id"});
        if (id != nullptr && (json.error.empty() || id->is_string() || id->is_number()))
            entry.id = Members(json.value).required("id", read_id);
        if (!json.error.empty()) throw InvalidInput(json.error);
        entry.is_foreign = is_topojson_or_esri(json.value);
        if (entry.is_foreign) throw InvalidInput("it is TopoJSON or Esri's JSON, and not GeoJSON");
        if (tiled::is_map(json.value)) {
            tiled::read_map(json.value, folder, entry);
        } else {
            entry.parsed = read_case(json, folder, entry);
        }
    } catch (const InvalidInput& error) {
        entry.error = error.what();
    }
    return entry;
}

Entry empty_scene(const CaseId& id, std::size_t line) { return {id, line, Case{id, SceneCase{}}}; }

void add_loose_shape(const ParsedJson& json, Entry& scene) {
    if (!scene.parsed) return;
    std::vector<Body>& shapes = std::get<SceneCase>(scene.parsed->problem).shapes;
    try {
        shapes.push_back(at_place("shape", shapes.size(), [&] {
            if (!json.error.empty()) throw InvalidInput(json.error);
            return read_feature_or_shape(json.value);
        }));
        scene.names.push_back(name_of_feature(json.value));
        scene.note_approximation(shapes.size() - 1, approximation_in(json.value));
    } catch (const InvalidInput& error) {
        scene = {scene.id, json.line, std::nullopt, error.what()};
    }
}

}  // namespace

void read_json_cases(Lines& lines, const VisitEntry& visit, InputMode arrival, const Folder& folder) {
    std::size_t count = 0;
    std::optional<Entry> loose_scene;
    parse_json(lines, arrival, [&](ParsedJson&& json) {
        const bool is_shape = first_member(json.value, {"type", "wkt", "geometry"}) != nullptr;
        // Whatever is damaged among shapes spoils their scene, as the later ones would have the wrong
        // indices.
        if (!is_case(json.value) && (is_shape || loose_scene)) {
            if (!loose_scene) loose_scene = empty_scene(numbered(++count), json.line);
            return add_loose_shape(json, *loose_scene);
        }
        if (loose_scene) visit(*std::exchange(loose_scene, std::nullopt));
        visit(read_entry(json, ++count, folder));
    });
    if (loose_scene) visit(*std::move(loose_scene));
}

}  // namespace graze::io

// An answer has the form of what a case expects, so the case's own readers read most of it.
#include "core/formats/read/reply_reader.hpp"

#include "core/formats/read/problem_readers.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::io {
namespace {

/// No answer nests deeper, and the JSON library recurses when it copies.
constexpr int most_depth = 32;

Json parse_line(std::string_view line) {
    const auto keep = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        return depth < most_depth;
    };
    Json value = Json::parse(line, keep, /*allow_exceptions=*/false);
    if (!value.is_object()) throw InvalidInput("it is not one JSON object");
    return value;
}

template <class Vector>
std::optional<Vector> read_vector(Members& members, const char* name) {
    const auto read = [](const Json& value) -> std::optional<Vector> {
        if (value.is_null()) return std::nullopt;
        if (!value.is_array() || value.size() != 2 || !value[0].is_number() || !value[1].is_number())
            wrong_form(value, "[x, y] or null");
        return Vector{value[0].get<double>(), value[1].get<double>()};
    };
    return members.optional(name, read).value_or(std::nullopt);
}

void add_contact(Members& members, SweepAnswer& sweep) {
    sweep.point = read_vector<Point>(members, "point");
    sweep.normal = read_vector<Direction>(members, "normal");
}

Reply read_answer(Members& reply, const PairCase& /*pair*/) {
    return {reply.required("hit", read_bool), reply.optional("distance", read_distance)};
}

Reply read_answer(Members& reply, const SweepCase& /*sweep*/) {
    if (!reply.required("hit", read_bool)) return {SweepAnswer{}};
    SweepAnswer sweep{true, read_time(reply)};
    add_contact(reply, sweep);
    return {sweep};
}

Reply read_answer(Members& reply, const SceneCase& scene) {
    Expectation said = read_scene_answer(reply, "pairs", scene);
    if (!said.pairs) throw InvalidInput(R"("pairs" is missing)");
    if (!scene.queries.empty() && !said.found) throw InvalidInput(R"("found" is missing)");
    for (CastAnswer& cast : said.casts) {
        if (!cast.sweep.hit) continue;
        Members contact(reply.find("found")->at(cast.query));
        add_contact(contact, cast.sweep);
    }
    return {SceneAnswer{std::move(said.pairs).value(), said.found.value_or(std::vector<IndexList>{}),
                        std::move(said.casts)}};
}

Reply read_answer(Members& reply, const TerrainCase& terrain) {
    auto [hits, solid] = read_terrain_answer(reply, "hits", terrain);
    if (!hits) throw InvalidInput(R"("hits" is missing)");
    return {TerrainAnswer{*std::move(hits), solid}};
}

/// Nothing could judge it.
Reply read_answer(Members& /*reply*/, const ScenarioCase& /*scenario*/) { return {}; }

}  // namespace

Reply read_reply(std::string_view line, const Case& asked) {
    const Json value = parse_line(line);
    Members reply(value);
    if (const Json* id = reply.find("id"); id != nullptr && *id != Json::parse(to_json(asked.id)))
        throw InvalidInput(R"(its "id" is not )" + to_json(asked.id));
    if (const Json* error = reply.find("error"); error != nullptr && !error->is_null()) return {};
    return std::visit([&](const auto& kind) { return read_answer(reply, kind); }, asked.problem);
}

}  // namespace graze::io

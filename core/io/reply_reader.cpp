// An answer has the form of what a case expects, so the case's own reader reads most of it.
#include "core/io/reply_reader.hpp"

#include "core/io/case_reader.hpp"
#include "core/io/case_writer.hpp"
#include "core/io/problem_readers.hpp"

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

Expectation as_expectation(Members& reply, const Case& asked, const char* main_member) {
    Json whole = Json::parse(to_json(Case{.problem = asked.problem}));
    whole["expect"] = reply.required(main_member, [](const Json& value) { return value; });
    for (const char* name : {"found", "time", "distance"}) {
        if (const Json* value = reply.find(name)) whole[name] = *value;
    }
    return parse_case(whole.dump()).expected;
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

Reply read_answer(Members& reply, const Case& asked, const PairCase& /*pair*/) {
    const bool hit = reply.required("hit", read_bool);
    return {hit, reply.has("distance") ? as_expectation(reply, asked, "hit").distance : std::nullopt};
}

Reply read_answer(Members& reply, const Case& asked, const SweepCase& /*sweep*/) {
    if (!reply.required("hit", read_bool)) return {SweepAnswer{}};
    SweepAnswer sweep{true, as_expectation(reply, asked, "hit").time};
    add_contact(reply, sweep);
    return {sweep};
}

Reply read_answer(Members& reply, const Case& asked, const SceneCase& scene) {
    Expectation said = as_expectation(reply, asked, "pairs");
    if (!scene.queries.empty() && !said.found) throw InvalidInput(R"("found" is missing)");
    for (CastAnswer& cast : said.casts) {
        if (!cast.sweep.hit) continue;
        Members contact(reply.find("found")->at(cast.query), reply.warnings());
        add_contact(contact, cast.sweep);
    }
    return {SceneAnswer{std::move(said.pairs).value(), said.found.value_or(std::vector<IndexList>{}),
                        std::move(said.casts)}};
}

Reply read_answer(Members& reply, const Case& /*asked*/, const TerrainCase& terrain) {
    auto [hits, solid] = read_terrain_answer(reply, "hits", terrain);
    if (!hits) throw InvalidInput(R"("hits" is missing)");
    return {TerrainAnswer{*std::move(hits), solid}};
}

/// Nothing could judge it.
Reply read_answer(Members& /*reply*/, const Case& /*asked*/, const ScenarioCase& /*scenario*/) { return {}; }

}  // namespace

Reply read_reply(std::string_view line, const Case& asked) {
    const Json value = parse_line(line);
    Warnings unheeded;
    Members reply(value, unheeded);
    if (const Json* id = reply.find("id"); id != nullptr && *id != Json::parse(to_json(asked.id)))
        throw InvalidInput(R"(its "id" is not )" + to_json(asked.id));
    if (const Json* error = reply.find("error"); error != nullptr && !error->is_null()) return {};
    return std::visit([&](const auto& kind) { return read_answer(reply, asked, kind); }, asked.problem);
}

}  // namespace graze::io

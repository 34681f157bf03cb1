// graze collide: answers cases with the library.
#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/write/answer_words.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/formats/write/scenario_words.hpp"
#include "core/tools/answer/answer.hpp"
#include "core/tools/cli/case_messages.hpp"
#include "core/tools/cli/options.hpp"

namespace graze::cli {
namespace {

std::string listed(const PairList& pairs, const Source& source) {
    std::string text = fmt::format("{} pair{}", pairs.size(), pairs.size() == 1 ? "" : "s");
    for (const auto& [first, second] : pairs)
        text += fmt::format("\n    {} {}", shape_for_people(first, source), shape_for_people(second, source));
    return text;
}

void print_scene(const std::string& name, const SceneAnswer& scene, const Source& source) {
    std::cout << fmt::format("{}: {}\n", name, listed(scene.pairs.front(), source));
    for (std::size_t frame = 1; frame < scene.pairs.size(); ++frame) {
        std::cout << fmt::format("{}, after frame {}: {}\n", name, frame - 1,
                                 listed(scene.pairs[frame], source));
    }
    std::vector<std::string> entries;
    entries.reserve(scene.found.size());
    for (const IndexList& found : scene.found)
        entries.push_back(fmt::format("found [{}]", fmt::join(found, ", ")));
    for (const CastAnswer& cast : scene.casts) entries[cast.query] = "met " + io::in_words(cast);
    for (const EscapeAnswer& escape : scene.escapes) entries[escape.query] = io::in_words(escape);
    for (const WalkAnswer& walk : scene.walks) entries[walk.query] = io::in_words(walk);
    for (std::size_t query = 0; query < entries.size(); ++query)
        std::cout << fmt::format("{}, query {}: {}\n", name, query, entries[query]);
}

void print_terrain(const std::string& name, const TerrainAnswer& terrain) {
    for (std::size_t query = 0; query < terrain.hits.size(); ++query)
        std::cout << fmt::format("{}, query {}: {}\n", name, query, terrain.hits[query] ? "hit" : "miss");
    std::cout << fmt::format("{}: {} solid at the end\n", name, terrain.solid.value_or(0));
}

std::string in_words(bool hit, std::optional<Distance> distance,
                     const std::optional<ContactAnswer>& contact) {
    std::string text = hit ? "hit" : "miss";
    if (contact && !hit) distance.emplace(contact->distance);
    if (distance && !*distance) return text + ", no distance, as a shape is empty";
    ContactAnswer measured = contact.value_or(ContactAnswer{});
    measured.distance = distance.value_or(Distance{});
    return text + io::in_words(measured);
}

void print_answer(Case& asked, const Source& source, const AnswerOptions& options) {
    options.apply_to(asked.problem, source);
    Answer result = answer_once(asked.problem, options.settings);
    std::optional<Distance> distance;
    if (const auto* pair = std::get_if<PairCase>(&asked.problem); pair != nullptr && options.distance)
        distance.emplace(measure(*pair, options.settings));
    const auto contact =
        options.contact ? add_contact(asked.problem, result, options.settings) : std::nullopt;
    if (options.json) {
        std::cout << with_source(io::answer_json(asked.id, result, distance, contact), source) << '\n';
        return;
    }
    const std::string name = name_for_people(asked.id, source);
    if (const bool* hit = std::get_if<bool>(&result)) {
        std::cout << name << ": " << in_words(*hit, distance, contact) << '\n';
    } else if (const auto* sweep = std::get_if<SweepAnswer>(&result)) {
        std::cout << name << ": " << io::in_words(*sweep) << '\n';
    } else if (const auto* terrain = std::get_if<TerrainAnswer>(&result)) {
        print_terrain(name, *terrain);
    } else if (const auto* end = std::get_if<ScenarioAnswer>(&result)) {
        std::cout << name << ": " << io::in_words(*end) << '\n';
    } else {
        print_scene(name, std::get<SceneAnswer>(result), source);
    }
}

Status collide(const std::vector<std::string>& files, const AnswerOptions& options) {
    const std::size_t bad = for_each_case(files, options.json, [&](Case&& asked, const Source& source) {
        print_answer(asked, source, options);
    });
    return bad == 0 ? Status::fine : Status::bad_input;
}

}  // namespace
}  // namespace graze::cli

int main(int argc, char** argv) {
    CLI::App app("Answers cases with the library, exactly.", "graze collide");
    app.footer(R"text(Examples:
  echo '{"a": "POINT (1 1)", "b": "LINESTRING (0 0, 2 2)"}' | graze collide --json -
  graze collide --open parcels.geojson
  graze collide --within 0.2 --open traces.csv
  graze collide --contact pairs.jsonl)text");
    std::vector<std::string> files;
    graze::cli::AnswerOptions options;
    app.add_option("FILE", files,
                   "Cases, GeoJSON, WKT, CSV, Tiled maps or what GDAL reads; - for standard input")
        ->required();
    options.add_to(app);
    return graze::cli::run(app, argc, argv, [&] { return graze::cli::collide(files, options); });
}

// graze draw: draws cases, with the library's answers.
#include <iostream>

#include "core/formats/write/files.hpp"
#include "core/tools/answer/answer.hpp"
#include "core/tools/answer/answer_terrain.hpp"
#include "core/tools/cli/case_messages.hpp"
#include "core/tools/cli/options.hpp"
#include "core/tools/draw/draw.hpp"

namespace graze::cli {
namespace {

struct DrawOptions : CaseOptions {
    std::string out = "-";
    bool contact = false;
};

draw::Caption caption(const Case& drawn, const Source& source) {
    // A number alone says little, so such a case goes by its file too.
    const std::string file = std::filesystem::path(source.file).filename();
    draw::Caption words{drawn.id.is_number ? file + ", case " + drawn.id.text : drawn.id.text, {drawn.note}};
    if (!source.names.empty() && source.names.size() <= draw::most_labelled_shapes) {
        std::string& legend = words.remarks.emplace_back();
        for (Index index = 0; index < source.names.size(); ++index) {
            if (!source.names[index].empty())
                legend += (legend.empty() ? "" : ", ") + shape_for_people(index, source);
        }
    }
    return words;
}

std::vector<draw::Panel> panels_of(const Case& drawn, const Source& source, bool with_contact) {
    const Problem& problem = drawn.problem;
    const draw::Caption words = caption(drawn, source);
    if (const auto* terrain = std::get_if<TerrainCase>(&problem))
        return draw::terrain_panels(*terrain, trace_terrain(*terrain, draw::moments_to_show(*terrain)),
                                    words);
    Answer result = answer(problem);
    if (source.import == io::Import::tiled)
        return draw::scene_panels(std::get<SceneCase>(problem), std::get_if<SceneAnswer>(&result), words,
                                  draw::YAxis::down);
    const auto contact = with_contact ? add_contact(problem, result) : std::nullopt;
    return draw::panels(problem, result, words, contact);
}

Status draw_files(const std::vector<std::string>& files, const DrawOptions& options) {
    std::vector<draw::Panel> panels;
    const std::size_t bad = for_each_case(files, /*json=*/false, [&](Case&& drawn, const Source& source) {
        options.apply_to(drawn.problem, source);
        for (draw::Panel& panel : panels_of(drawn, source, options.contact)) {
            panels.push_back(std::move(panel));
        }
    });
    if (panels.empty()) return Status::bad_input;
    if (options.out == "-") {
        std::cout << draw::sheet(panels);
    } else {
        io::replace_file(options.out, draw::sheet(panels));
    }
    return bad == 0 ? Status::fine : Status::bad_input;
}

}  // namespace
}  // namespace graze::cli

int main(int argc, char** argv) {
    CLI::App app(
        "Draws cases as one SVG, with the library's answers. Open boundaries are dashed, and a contact too\n"
        "fine to see is magnified.",
        "graze draw");
    app.footer(R"text(Examples:
  echo '{"a": "POINT (0.1 0.3)", "b": "LINESTRING (0 0, 1 3)"}' | graze draw - > near.svg
  graze draw parcels.geojson --out parcels.svg)text");
    std::vector<std::string> files;
    graze::cli::DrawOptions options;
    app.add_option("FILE", files,
                   "Cases, GeoJSON, WKT, CSV, Tiled maps or what GDAL reads; - for standard input")
        ->required();
    app.add_option("--out", options.out, "Write here, not to standard output")->type_name("FILE");
    app.add_flag("--contact", options.contact,
                 "Also draw each pair's points and normal, and where it is free");
    graze::cli::add_case_options(app, options);
    return graze::cli::run(app, argc, argv, [&] { return graze::cli::draw_files(files, options); });
}

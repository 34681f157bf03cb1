#include "core/tools/cli/gdal.hpp"

#include <sstream>

#include <fmt/format.h>

#include "core/formats/read/json_values.hpp"
#include "core/formats/read/table_reader.hpp"
#include "core/formats/read/wkt_reader.hpp"
#include "core/tools/cli/command.hpp"
#include "core/tools/process/program.hpp"

namespace graze::cli {
namespace {

/// As in scripts/graze_tools/gdal_reader.py.
enum Exit { exit_read = 0, exit_refused = 80, exit_unknown_format, exit_not_installed };

void add_feature(const io::Json& feature, io::Entry& entry) {
    std::vector<Body>& shapes = std::get<SceneCase>(entry.parsed->problem).shapes;
    io::TypedGeometry shape = at_place("shape", shapes.size(),
                                       [&] { return io::read_valid_wkt(io::read_text(feature.at("wkt"))); });
    entry.names.push_back(feature.at("name"));
    entry.note_approximation(shapes.size(), shape.error + feature.value("error", 0.0));
    shapes.push_back({{std::move(shape.geometry)}});
}

void read_features(const std::string& lines, io::Entry& entry) {
    entry.parsed = Case{entry.id, SceneCase{}};
    entry.import = io::Import::gdal;
    std::istringstream input(lines);
    try {
        for (std::string line; std::getline(input, line);) {
            const io::Json item = io::Json::parse(line);
            item.contains("warning") ? entry.warn(printable(io::read_text(item["warning"])))
                                     : add_feature(item, entry);
        }
    } catch (const InvalidInput& error) {
        entry = {entry.id, entry.line, std::nullopt, error.what()};
    }
}

}  // namespace

io::Entry read_through_gdal(const std::filesystem::path& file, io::Entry entry) {
    const bool is_table = !entry.wkb_table.empty();
    if (!is_table && !std::filesystem::is_regular_file(file)) return entry;
    // GDAL would take a name such as PG:roads for a database.
    const std::string source = is_table ? "-" : std::filesystem::absolute(file);
    const auto [status, output] =
        process::run_program({process::python_script(), "-m", "graze_tools.gdal_reader", source},
                             entry.wkb_table, process::Sockets::forbidden);
    io::Entry read{entry.id, 1};
    switch (status) {
        case exit_read: is_table ? io::read_table(output, read) : read_features(output, read); return read;
        case exit_refused: entry.error = "GDAL: " + printable(io::trimmed(output)); break;
        case exit_unknown_format: break;
        case exit_not_installed:
            entry.error += ". For GIS and CAD formats, install GDAL (on Debian, python3-gdal)";
            break;
        default: entry.error += fmt::format(". GDAL failed on it too, with status {}", status);
    }
    return entry;
}

}  // namespace graze::cli

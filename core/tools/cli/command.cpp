#include "core/tools/cli/command.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/text.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/cli/case_messages.hpp"
#include "core/tools/cli/gdal.hpp"

namespace graze::cli {
namespace {

namespace fs = std::filesystem;
using Visit = std::function<void(Case&&, const Source&)>;

int report(Status status, std::string_view message) {
    std::cerr << "graze: " << message << '\n';
    return static_cast<int>(status);
}

bool has_gdal_ending(const fs::path& file) {
    return io::is_one_of(file.extension().string(), {".shp", ".gpkg", ".dxf", ".gml", ".kml"});
}

std::vector<std::string> case_files_below(const std::string& folder) {
    std::vector<std::string> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file() && (has_case_ending(entry) || has_gdal_ending(entry)))
            files.push_back(entry.path());
    }
    if (files.empty())
        throw InvalidInput(printable(folder) +
                           ": it holds no file of cases, such as .json, .geojson, .wkt, .csv, .tmx or .shp");
    std::ranges::sort(files);
    return files;
}

/// Returns whether the entry was a case.
bool deliver(io::Entry&& entry, std::string_view file, bool json, const Visit& visit) {
    const Source source{file, entry.line, entry.names, entry.within, entry.approximations, entry.import};
    for (const std::string& warning : entry.warnings) {
        std::cerr << fmt::format("{}: warning: {}\n", describe(source, entry.id), warning);
    }
    try {
        if (!entry.parsed) throw InvalidInput(entry.error);
        // Some limits, such as that on pairs, show only while a case is answered.
        visit(std::move(*entry.parsed), source);
        return true;
    } catch (const InvalidInput& error) {
        refuse(entry.id, source, json, error.what());
        return false;
    }
}

std::size_t refuse_file(std::string_view file, std::string_view cause) {
    report(Status::bad_input, fmt::format("{}: {}", printable(file), cause));
    return 1;
}

std::size_t read_stream(std::istream& input, std::string_view file, io::InputMode arrival, bool json,
                        const Visit& visit) {
    std::size_t entries = 0;
    std::size_t bad = 0;
    const auto take = [&](io::Entry&& entry) {
        ++entries;
        if (entry.is_foreign)
            entry = read_through_gdal(arrival == io::InputMode::stored ? file : "", std::move(entry));
        if (!deliver(std::move(entry), file, json, visit)) ++bad;
        if (arrival == io::InputMode::live) std::cout.flush();
    };
    io::read_cases(input, take, arrival, fs::path(file).parent_path());
    if (input.bad()) return bad + refuse_file(file, std::strerror(errno));
    return entries == 0 ? refuse_file(file, "there is no case in it") : bad;
}

std::size_t read_file(const std::string& file, bool json, const Visit& visit) {
    if (file == "-") return read_stream(std::cin, "<stdin>", io::InputMode::live, json, visit);
    std::ifstream input(file, std::ios::binary);
    if (!input) return refuse_file(file, std::strerror(errno));
    return read_stream(input, file, io::InputMode::stored, json, visit);
}

}  // namespace

int guarded(const std::function<Status()>& body) {
    std::ios::sync_with_stdio(false);
    try {
        const Status status = body();
        if (!std::cout.flush()) return report(Status::broken, "cannot write to standard output");
        return static_cast<int>(status);
    } catch (const InvalidInput& error) {
        return report(Status::bad_input, error.what());
    } catch (const std::bad_alloc&) {
        return report(Status::broken, "out of memory");
    } catch (const std::exception& error) {
        return report(Status::broken, error.what());
    }
}

std::string printable(std::string_view text) {
    const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7F; };
    return text.empty() || std::ranges::any_of(text, is_control) ? io::quoted(text) : std::string(text);
}

bool has_case_ending(const fs::path& file) {
    return io::is_one_of(file.extension().string(), {".json", ".jsonl", ".ndjson", ".geojson", ".geojsonl",
                                                     ".geojsons", ".wkt", ".csv", ".tsv", ".tmx", ".tmj"});
}

std::vector<std::string> expand_folders(const std::vector<std::string>& paths) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        std::error_code not_a_folder;
        const auto found = fs::is_directory(path, not_a_folder) ? case_files_below(path) : std::vector{path};
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

std::string describe(const Source& source, const CaseId& id) {
    return fmt::format("{}:{}: case {}", printable(source.file), source.line, io::to_json(id));
}

std::size_t for_each_case(const std::vector<std::string>& files, bool json, const Visit& visit) {
    std::size_t bad = 0;
    for (const std::string& file : files) bad += read_file(file, json, visit);
    return bad;
}

}  // namespace graze::cli

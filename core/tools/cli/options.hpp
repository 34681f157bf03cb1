// Command-line parsing. CLI11 is slow to compile, so only *_main.cpp files include this.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>
#include <graze/error.hpp>

#include "core/formats/cases/settings.hpp"
#include "core/tools/cli/case_options.hpp"
#include "core/tools/cli/command.hpp"

namespace graze::cli {

/// Parses the arguments and runs `body` under `guarded`, unless they are wrong or ask for help.
inline int run(CLI::App& app, int argc, char** argv, const std::function<Status()>& body) {
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : static_cast<int>(Status::bad_input);
    }
    return guarded(body);
}

inline void add_case_options(CLI::App& app, CaseOptions& options) {
    const auto set_within = [&options](const std::string& text) {
        try {
            options.within = parse_clearance(text);
        } catch (const InvalidInput& error) {
            throw CLI::ValidationError("--within", error.what());
        }
    };
    app.add_option_function<std::string>("--within", set_within,
                                         "Ask whether shapes come within D of each other")
        ->type_name("D");
    app.add_flag("--open", options.open,
                 "Open every shape that has area, so that touching is not a hit; make a clearance strict");
}

/// The options that `collide` and `check` share.
struct AnswerOptions : CaseOptions {
    Settings settings;
    bool json = false;
    bool distance = false;
    bool contact = false;

    void add_to(CLI::App& app) {
        std::vector<std::string> names;
        names.reserve(strategies.size());
        for (const NamedStrategy& entry : strategies) names.emplace_back(entry.name);
        const auto choose = [this](const std::string& name) { settings.strategy = *strategy_named(name); };
        app.add_option_function<std::string>("--broadphase", choose, "How a scene's boxes are paired")
            ->check(CLI::IsMember(names))
            ->default_str("auto");
        app.add_option("--threads", settings.threads, "Threads for the pair tests of a large scene")
            ->check(CLI::Range(1, 1024))
            ->capture_default_str();
        add_case_options(app, *this);
        app.add_flag("--distance", distance, "Also measure the gap of each pair, taken as closed");
        app.add_flag("--contact", contact, "Also give nearest points, or the depth and a place that is free");
        app.add_flag("--json", json, "Print one JSON line a case");
    }
};

}  // namespace graze::cli

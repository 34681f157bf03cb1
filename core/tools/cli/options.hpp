// Command-line parsing. CLI11 is slow to compile, so only *_main.cpp files include this.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "core/formats/cases/settings.hpp"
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

/// The options that `collide` and `check` share.
struct AnswerOptions {
    Settings settings;
    bool open = false;
    bool json = false;
    bool distance = false;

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
        app.add_flag("--open", open, "Open every shape that has area, so that touching is not a hit");
        app.add_flag("--distance", distance, "Also measure the gap of each pair, taken as closed");
        app.add_flag("--json", json, "Print one JSON line a case");
    }
};

}  // namespace graze::cli

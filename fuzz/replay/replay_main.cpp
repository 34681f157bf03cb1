// graze replay: reproduces and explains findings.
#include <iostream>

#include "core/tools/cli/options.hpp"
#include "fuzz/replay/command.hpp"
#include "fuzz/replay/raw.hpp"

int main(int argc, char** argv) {
    CLI::App app(
        "Runs findings again with their own settings, and explains them. Exits 1 if a fault is there.",
        "graze replay");
    app.footer(R"text(Examples:
  graze replay 3f2a91c07d55 --svg fault.svg
  graze replay --shrink --gtest wrong.json
  graze replay --target pair crash-da39a3ee5e6b4b0d3255bfef95601890afd80709)text");

    graze::fuzz::ReplayOptions options{.paths = graze::fuzz::SearchPaths::here()};
    auto* what =
        app.add_option("WHAT", options.names,
                       "A finding's id, a file of findings or cases, a raw libFuzzer input, a folder, or -");
    app.add_option_function<std::string>(
           "--corpus", [&](const std::string& folder) { options.paths.corpus = folder; },
           "Look for ids here first")
        ->check(CLI::ExistingDirectory);
    app.add_option("--subject", options.subject,
                   "The engine or exec:COMMAND to run, in place of the finding's own or graze");
    app.add_option("--tolerance", options.overrides.tolerance,
                   "Forgive mistakes within this distance, in place of what the finding or the subject says")
        ->type_name("T");
    app.add_option("--precision", options.overrides.precision,
                   "Also forgive this share of a case's largest length")
        ->type_name("P");
    app.add_option_function<std::string>(
           "--shapes", [&](const std::string& words) { options.overrides.shapes = words; },
           "Run and shrink only within these, such as convex,disc,range=1000")
        ->type_name("WORDS");
    app.add_option("--hang-seconds", options.hang_seconds,
                   "The CPU time after which a built-in subject hangs on a small case")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    app.add_flag("--without-asan", options.without_asan,
                 "Do not rerun sanitizer findings with ASan, which saves a build");
    auto* target =
        app.add_option("--target", options.target,
                       "The fuzz target that raw inputs are for; cost also holds plain cases to their bounds")
            ->check(CLI::IsMember(graze::fuzz::target_names()));
    auto* shrink =
        app.add_flag("--shrink", options.shrink, "First make the case as small as the fault allows");
    app.add_flag("--keep-error", options.shrinking.keep_error,
                 "Shrink only as far as the error stays as large")
        ->needs(shrink);
    app.add_option("--shrink-seconds", options.shrinking.seconds, "Stop shrinking after this long")
        ->check(CLI::PositiveNumber)
        ->capture_default_str()
        ->needs(shrink);
    auto* svg =
        app.add_option("--svg", options.svg, "Also draw it, with the contact magnified")->type_name("FILE");
    auto* json =
        app.add_flag("--json", options.json, "Print a JSON line each: the result, or the shrunk finding");
    auto* gtest = app.add_flag("--gtest", options.gtest, "Print a GoogleTest to paste")->excludes(json);
    app.add_flag("--decode", options.decode, "Print a raw input as a finding, without running it")
        ->needs(target)
        ->excludes(shrink, svg, gtest);
    app.add_option(
           "--program", options.program,
           "Also write it as a program in the engine's own language; a name without an ending gets one")
        ->type_name("FILE");
    app.add_flag("--promises", options.promises, "Replay nothing, but print what the subject is held to")
        ->excludes(what);
    app.callback([&] {
        if (options.names.empty() && !options.promises) throw CLI::RequiredError("WHAT");
    });
    return graze::cli::run(app, argc, argv, [&] { return graze::fuzz::replay_command(options, std::cout); });
}

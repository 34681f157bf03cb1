#include "fuzz/replay/sanitized.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/tools/process/program.hpp"
#include "fuzz/replay/child.hpp"

namespace graze::fuzz {
namespace {

const Build& preset_build() {
    static const Build build{.sanitizer = "address,undefined"};
    return build;
}

bool mentions(const Build& build, std::string_view sanitizer) {
    return build.sanitizer.find(sanitizer) != std::string::npos;
}

}  // namespace

bool can_see(const Build& build, const Finding& finding) {
    // A record that names no sanitizer could have been any of ours.
    constexpr std::array names{"address", "undefined", "memory", "thread"};
    return std::ranges::all_of(names, [&](const char* name) {
        return mentions(build, name) || !(mentions(finding.build, name) || mentions(preset_build(), name));
    });
}

std::optional<Refusal> SanitizedBuild::refusal_of(const Finding& finding) {
    if (!can_see(preset_build(), finding))
        return Refusal{RefusalCause::machine, "it needs a sanitizer that no build of this project has"};
    if (!checkout_)
        return Refusal{
            RefusalCause::machine,
            "it needs a build with sanitizers, which takes a checkout, and which --without-asan rules out"};
    if (!programs_) {
        const auto built =
            process::run_program({*checkout_ / "scripts/build", "--quiet", "fuzz-asan", "graze-replay"}, "");
        programs_ = built.status == 0 ? built.output.substr(0, built.output.find('\n')) : "";
    }
    if (!programs_->empty()) return std::nullopt;
    return Refusal{RefusalCause::build,
                   "it needs sanitizers, and the fuzz-asan preset, which needs clang, did not build"};
}

std::string SanitizedBuild::ask(const Item& item, bool shrink) const {
    std::vector<std::string> words{programs_.value() / "graze-replay", "--json", "--subject",
                                   item.finding.subject, "-"};
    if (const Trial* trial = item.trial()) {
        words.insert(words.end(), {"--tolerance", nlohmann::json(trial->options.tolerance).dump(),
                                   "--precision", nlohmann::json(trial->options.precision).dump(), "--shapes",
                                   trial->options.shapes.words});
    }
    if (shrink) words.emplace_back("--shrink");
    const std::string output = process::run_program(words, item.line).output;
    return output.substr(0, output.find('\n'));
}

std::optional<SanitizedReport> SanitizedBuild::replay(const Item& item) const {
    const auto said = nlohmann::json::parse(ask(item, /*shrink=*/false), nullptr, /*allow_exceptions=*/false);
    if (!said.contains("status")) return std::nullopt;
    const auto text = [&](const char* name) { return said.value(name, ""); };
    return SanitizedReport{text("status"), text("signature"), text("reason"), text("explanation")};
}

std::string SanitizedBuild::shrink(const Item& item) const { return ask(item, /*shrink=*/true); }

}  // namespace graze::fuzz

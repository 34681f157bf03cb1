// Faults that only a sanitizer can see are handed to the `fuzz-asan` preset's build of this program.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "fuzz/replay/item.hpp"
#include "fuzz/replay/refusal.hpp"

namespace graze::fuzz {

/// Whether `build` has every sanitizer that the finding may need.
bool can_see(const Build& build, const Finding& finding);

struct SanitizedReport {
    std::string status, signature, reason, explanation;
};

class SanitizedBuild {
public:
    SanitizedBuild() = default;
    explicit SanitizedBuild(std::optional<std::filesystem::path> checkout) : checkout_(std::move(checkout)) {}

    /// Why it cannot take the finding, if so. The first call that needs it brings it up to date.
    std::optional<Refusal> refusal_of(const Finding& finding);

    std::optional<SanitizedReport> replay(const Item& item) const;
    /// The line of the shrunk finding.
    std::string shrink(const Item& item) const;

private:
    std::string ask(const Item& item, bool shrink) const;

    std::optional<std::filesystem::path> checkout_;
    std::optional<std::filesystem::path> programs_;  ///< Once a build was tried; empty if it failed.
};

}  // namespace graze::fuzz

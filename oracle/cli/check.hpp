// graze check: holds a subject's answers against the oracles and against what each case expects.
#pragma once

#include <string>
#include <vector>

#include "core/formats/cases/settings.hpp"
#include "core/tools/cli/command.hpp"

namespace graze::oracle {

struct CheckRequest {
    std::vector<std::string> paths;
    std::string subject;
    Settings settings;
    bool open = false;
    bool json = false;
    bool distance = false;  ///< Of every pair, and not only of those that expect one.
    double tolerance = 0;
};

cli::Status check(const CheckRequest& request);

}  // namespace graze::oracle

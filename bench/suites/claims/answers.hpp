// C8: every answer is right, teleports included.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "bench/suites/claims/series_runner.hpp"
#include "core/formats/cases/case.hpp"

namespace graze::bench::claims {

/// Cases from one source.
struct AccuracySuite {
    std::string workload;
    std::string about;
    std::function<std::vector<Problem>()> problems;

    std::string name() const { return "claims/C8-" + workload; }
};

/// Reading `corpus`, a folder of case files, is the last. That throws InvalidInput if a file is bad.
std::vector<AccuracySuite> accuracy_suites(bool is_quick, const std::string& corpus);

struct Score {
    std::size_t right = 0;
    std::size_t wrong = 0;
    std::size_t abstained = 0;
};

/// Each engine's answers against the CGAL oracle's, in the order of `engines`.
std::array<Score, engines.size()> score_answers(const std::vector<Problem>& problems);

}  // namespace graze::bench::claims

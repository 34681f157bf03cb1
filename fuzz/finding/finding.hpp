// A fault as it is stored: one JSON line that holds all of its input. ../replay/README.md gives the format.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

inline constexpr int finding_version = 1;

/// The bytes that the target `parse` gives to the readers.
struct ReaderInput {
    std::string bytes;

    bool operator==(const ReaderInput&) const = default;
};

using Input = std::variant<Trial, ReaderInput>;

/// That of a trial, or "parse".
std::string_view target_of(const Input& input);

/// The oracles' answer, unless they contradict each other or neither has a whole one.
std::optional<Answer> consensus(const oracle::OracleResults& oracle_results);

/// What an engine said, as JSON in the forms of `expect` and `found`.
struct EngineOutput {
    std::string answer = "null";
    std::string found = "null";

    bool operator==(const EngineOutput&) const = default;
};

struct Build {
    std::string compiler;
    std::string sanitizer;  ///< "none", or the list that was given to -fsanitize.
    std::string commit;

    bool operator==(const Build&) const = default;
};

/// The running program. Its commit is the environment's GRAZE_COMMIT.
Build this_build();

struct Finding {
    std::string id;
    std::string target;
    Input input;
    Fault fault;
    Expectation expected;
    EngineOutput answer, cgal, boost;
    std::string subject = "graze";  ///< A name to look up, never a command to run.
    Build build;
    std::string log;  ///< What a sanitizer or libFuzzer reported.
    std::optional<double> relative_error;
};

/// The record of an outcome that has a fault. It names the vector target that ran, so that another machine
/// can ask for the same. The id is a short hash of problem and subject, and is safe as a file name.
Finding make_finding(const Trial& trial, const Outcome& outcome, std::string_view target,
                     std::string_view subject);
Finding make_finding(std::string_view parse_input, const Fault& fault);

/// Without a line break.
std::string finding_line(const Finding& finding);
std::string finding_line(const Trial& trial, const Outcome& outcome, std::string_view target,
                         std::string_view subject);
std::string finding_line(std::string_view parse_input, const Fault& fault);

/// A finding that may be well formed, but needs something that this release lacks.
class UnsupportedFinding : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The finding that a case carries. Throws InvalidInput or UnsupportedFinding.
Finding read_finding(Case carrier);

/// For any finding, those without a case included. Nothing if `json` is not an object with a member
/// "finding". Throws InvalidInput or UnsupportedFinding.
std::optional<Finding> read_finding(std::string_view json);

}  // namespace graze::fuzz

#pragma once

#include <iosfwd>
#include <map>
#include <string>
#include <vector>

#include "bench/harness/timing.hpp"

namespace graze::bench {

/// Gathers the rows of many benchmarks, to write them as one file in Google Benchmark's format.
class Results {
public:
    /// The repetitions of all rounds become one benchmark. `graze bench` adds its aggregates.
    void add_row(const std::string& name, std::vector<Run> repetitions);

    /// Adds a member to the file's "context".
    void note(const std::string& key, const std::string& text) { notes_[key] = text; }

    void write(std::ostream& out) const;

    const std::vector<Run>& runs() const { return runs_; }
    const std::map<std::string, std::string>& notes() const { return notes_; }

private:
    std::vector<Run> runs_;
    int rows_ = 0;
    std::map<std::string, std::string> notes_;
};

}  // namespace graze::bench

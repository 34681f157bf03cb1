#pragma once

#include <iosfwd>
#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace graze::bench {

/// Gathers the runs of many contests, to write them as one file in Google Benchmark's format.
class Results : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override;

    /// Adds a member to the file's "context".
    void note(const std::string& key, const std::string& text) { notes_[key] = text; }

    void write(std::ostream& out) const;

    const std::vector<Run>& runs() const { return runs_; }
    const std::map<std::string, std::string>& notes() const { return notes_; }

private:
    std::vector<Run> runs_;
    std::map<std::string, int> families_;
    std::map<std::string, std::string> notes_;
};

}  // namespace graze::bench

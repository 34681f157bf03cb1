// One fuzzing process: it judges cases, and keeps their faults and counts.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "fuzz/finding/finding.hpp"
#include "fuzz/targets/abstention_filter.hpp"
#include "fuzz/targets/lapse_detector.hpp"
#include "fuzz/targets/tally.hpp"

namespace graze::fuzz {

/// With `sampled`, CGAL alone judges most inputs. Boost, the relations and the invariants join in for a share
/// that the input's bytes decide, and wherever CGAL does not confirm the answer.
enum class Checks { all, sampled };

/// What GRAZE_CHECKS names, if it is set. The process ends with status 2 if that is neither word.
std::optional<Checks> checks_from_environment();

/// With an output folder, faults go to `faults/` and counts to `stats/`, and the work goes on. Of a signature
/// it keeps the first few faults, each that is worse than all before, and every suspected hang. A foreign
/// subject's first answered case goes to `answered/`. Without a folder, the first fault is printed and the
/// process aborts, as fuzzing engines expect.
///
/// The process ends with status 2 if there is no such subject or the options are bad, and 3 if the subject
/// cannot start or the folder cannot be written.
class Session {
public:
    /// Whether a foreign subject gets a process of its own. libFuzzer must watch it, and survives its death.
    enum class Isolation { none, isolate };

    Session(std::string target, std::string subject_name, std::filesystem::path out,
            TrialOptions options = {});

    /// The subject is GRAZE_SUBJECT, or graze; the output folder is GRAZE_FUZZ_OUT; the options are
    /// GRAZE_TOLERANCE, GRAZE_PRECISION and GRAZE_SHAPES, or else what the subject declares.
    explicit Session(std::string target, Isolation guard = Isolation::none);

    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// With this session's options. A trial outside their shapes is passed over, and so are most like those
    /// that the subject has abstained on.
    void judge(Trial trial) { judge(std::move(trial), std::nullopt, /*cgal_may_suffice=*/false); }
    /// Inputs that share their seed are variations of one case, so a fault that they share counts once.
    /// Returns false if checks were left out.
    bool judge(std::span<const std::uint8_t> bytes, Checks checks = Checks::all);
    /// Makes every check on an input for which `judge` returned false. It still counts as one case.
    void complete(std::span<const std::uint8_t> bytes);
    /// Only graze's own checks are sampled. Other subjects often have faults, whose rates are compared.
    bool can_sample() const { return subject_.is_library(); }
    void read(std::string_view text);

    /// Is told the work of each trial of cost.
    std::function<void(const Work&)> on_work;

private:
    using Seed = std::optional<std::string>;

    bool judge(Trial trial, const Seed& seed, bool cgal_may_suffice);
    Outcome run_and_keep_fault(Trial& trial, const Seed& seed, bool cgal_may_suffice);
    Outcome outcome_or_exit(const Trial& trial, bool cgal_may_suffice);
    void recall_an_answered_case();
    void watch_for_lapse(const Trial& trial, const Outcome& outcome);
    void keep(const Finding& finding, const Seed& seed = {});
    void save_counts_when_due();
    void save_counts();
    void write(const char* folder, const std::string& name, const std::string& line) const;

    std::string target_;
    std::string subject_name_;
    oracle::Subject subject_;
    std::filesystem::path out_;
    TrialOptions options_;
    std::string unique_name_;
    AbstentionFilter filter_;
    Tally tally_;
    std::set<std::tuple<std::string, std::string, std::optional<double>>>
        counted_;  ///< Seed, signature, error.
    LapseDetector lapses_;
    bool has_saved_answered_case_ = false;
    std::chrono::steady_clock::time_point next_save_;
};

}  // namespace graze::fuzz

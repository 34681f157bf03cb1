#include "fuzz/replay/command.hpp"

#include <iostream>

#include <fmt/core.h>
#include <graze/error.hpp>

#include "core/formats/write/case_writer.hpp"
#include "core/formats/write/files.hpp"
#include "fuzz/replay/explain.hpp"
#include "fuzz/replay/gtest_source.hpp"
#include "fuzz/replay/load.hpp"
#include "fuzz/replay/raw.hpp"
#include "fuzz/replay/reduce.hpp"
#include "oracle/compare/tolerance/tolerance.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

using cli::Status;

/// Throws InvalidInput.
Campaign campaign_of(const ReplayOptions& options) {
    oracle::validate_tolerance(options.tolerance.value_or(0));
    return {options.subject.empty() ? "graze" : options.subject,
            {options.tolerance.value_or(0), ShapeConstraints::of(options.shapes.value_or(""))}};
}

/// The built-in subjects, and the one on the command line. If that is a command, it stays running.
auto subjects_with(const std::string& given) {
    return [given, subject = oracle::subject_on_command_line(given)](std::string_view name) {
        return name == given ? subject : oracle::subject_named(name);
    };
}

class Replayer {
public:
    Replayer(const ReplayOptions& options, std::ostream& out)
        : options_(options),
          campaign_(campaign_of(options)),
          out_(out),
          host_{.subject_named = subjects_with(campaign_.subject),
                .limits = [seconds = options.hang_seconds](
                              const Input& input) { return limits_for(input, seconds); },
                .sanitized = SanitizedBuild(options.places.checkout)} {}

    Status run() {
        std::vector<Item> items;
        for (const std::string& name : options_.names) gather(name, items);
        is_brief_ = items.size() > targets().size();
        if (options_.gtest) out_ << gtest_includes;
        for (Item& item : items) item.error.empty() ? handle(std::move(item)) : refuse(item);
        if (!options_.svg.empty()) write_drawing();
        if (items.size() > 1 && !options_.json && !options_.gtest) print_totals();
        return status();
    }

private:
    void gather(const std::string& name, std::vector<Item>& items) {
        noting_bad_input([&] {
            for (const auto& file : files_named(name, options_.places, !options_.target.empty())) {
                noting_bad_input([&] {
                    for (Item& item : load(file, options_.target, campaign_)) {
                        items.push_back(std::move(item));
                    }
                });
            }
        });
    }

    void noting_bad_input(const std::function<void()>& work) {
        try {
            work();
        } catch (const InvalidInput& error) {
            std::cerr << "graze: " << error.what() << '\n';
            has_bad_input_ = true;
        }
    }

    void refuse(const Item& item) {
        std::cerr << item.error << '\n';
        if (options_.json) {
            out_ << fmt::format("{{\"id\":{},\"error\":{}}}\n", io::to_json(item.id()),
                                io::quoted(item.error));
        }
        has_bad_input_ = true;
    }

    /// What the command line gives takes the place of what a finding recorded.
    void apply_options(Finding& finding) const {
        if (!options_.subject.empty()) finding.subject = options_.subject;
        auto* trial = std::get_if<Trial>(&finding.input);
        if (trial != nullptr && options_.tolerance) trial->options.tolerance = campaign_.options.tolerance;
        if (trial != nullptr && options_.shapes) trial->options.shapes = campaign_.options.shapes;
    }

    void handle(Item item) {
        apply_options(item.finding);
        if (options_.shrink) item = reduced(item, host_, options_.keep_error);
        const Report report = replay(item, host_);
        ++count(report.result);
        options_.gtest ? print_test(item, report) : print(item, report);
        out_.flush();
        if (options_.svg.empty() || !is_notable(item, report)) return;
        for (draw::Panel& panel : illustrate(item, report)) panels_.push_back(std::move(panel));
    }

    /// Among many, cases and inputs that never had a fault and still have none are only counted.
    bool is_notable(const Item& item, const Report& report) const {
        return !is_brief_ || item.records_fault() || report.result != Result::fixed;
    }

    void print(const Item& item, const Report& report) {
        if (options_.json) {
            out_ << (options_.shrink ? item.line : report_json(item, report)) << '\n';
        } else if (!is_brief_ || report.result == Result::reproduced) {
            out_ << report.explanation
                 << fmt::format("\n  {:<12} {}\n", options_.shrink ? "from" : "file",
                                cli::printable(item.file));
            if (options_.shrink) out_ << item.line << '\n';
        } else if (is_notable(item, report)) {
            out_ << headline(item, report) << '\n';
        }
    }

    void print_test(const Item& item, const Report& report) {
        std::cerr << headline(item, report) << '\n';
        const bool has_case = item.trial() != nullptr && item.unsupported.empty();
        std::optional<Answer> truth;
        if (has_case && report.run) truth = consensus(report.run->outcome.oracle_results);
        if (has_case && !report.run) truth = consensus(ask_oracles_safely(item.trial()->problem, {}));
        if (truth) {
            const auto measurement = report.run ? report.run->outcome.measurement : std::nullopt;
            out_ << '\n'
                 << gtest_source(item.finding.id, *item.trial(), *truth,
                                 measurement.value_or(oracle::Measurement{}).oracle);
        } else {
            std::cerr << "graze: no test, since "
                      << (has_case ? "the oracles give no one answer" : "there is no case") << '\n';
        }
    }

    /// Written even if it is blank, or an older drawing would pass for this one.
    void write_drawing() {
        if (panels_.empty()) panels_.push_back(draw::text_panel({"There is no fault to draw."}));
        io::replace_file(options_.svg, draw::sheet(panels_));
    }

    void print_totals() {
        out_ << fmt::format("{} reproduced, {} without a fault, {} cannot run here\n",
                            count(Result::reproduced), count(Result::fixed), count(Result::cannot_run));
    }

    Status status() {
        if (has_bad_input_) return Status::bad_input;
        if (count(Result::reproduced) > 0) return Status::fault;
        if (count(Result::fixed) > 0) return Status::fine;
        if (count(Result::cannot_run) == 0)
            std::cerr << "graze: there is no finding, case or raw input to replay\n";
        return Status::broken;
    }

    std::size_t& count(Result result) { return counts_.at(static_cast<std::size_t>(result)); }

    const ReplayOptions& options_;
    Campaign campaign_;
    std::ostream& out_;
    Host host_;
    bool is_brief_ = false;
    bool has_bad_input_ = false;
    std::array<std::size_t, 3> counts_{};
    std::vector<draw::Panel> panels_;
};

Status decode(const ReplayOptions& options, std::ostream& out) {
    for (const std::string& name : options.names) {
        out << finding_line(decoded(read_bytes(name), options.target, campaign_of(options), "crash")) << '\n';
    }
    return Status::fine;
}

}  // namespace

Status replay_command(const ReplayOptions& options, std::ostream& out) {
    oracle::subject_on_command_line(campaign_of(options).subject);  // Throws for an unknown one.
    return options.decode ? decode(options, out) : Replayer(options, out).run();
}

}  // namespace graze::fuzz

#include "fuzz/replay/command.hpp"

#include <iostream>
#include <map>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/formats/write/case_writer.hpp"
#include "core/formats/write/files.hpp"
#include "fuzz/replay/explain.hpp"
#include "fuzz/replay/gtest_source.hpp"
#include "fuzz/replay/load.hpp"
#include "fuzz/replay/raw.hpp"
#include "fuzz/replay/reduce.hpp"
#include "fuzz/replay/reproducer.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

using cli::Status;

std::string subject_of(const ReplayOptions& options) {
    return options.subject.empty() ? "graze" : options.subject;
}

/// The named subjects, and the one on the command line. Each stays running.
auto subjects_with(const std::string& given) {
    using Subjects = std::map<std::string, oracle::Subject, std::less<>>;
    return
        [known = Subjects{{given, oracle::subject_on_command_line(given)}}](std::string_view name) mutable {
            if (!known.contains(name)) known.emplace(name, oracle::subject_named(name));
            return known.find(name)->second;
        };
}

/// Throws InvalidInput.
DecodeContext campaign_of(const ReplayOptions& options, const oracle::Subject& subject) {
    return {subject_of(options),
            [&options, subject] { return options.overrides.applied_to(subject.declaration()); }};
}

class Replayer {
public:
    Replayer(const ReplayOptions& options, std::ostream& out)
        : options_(options),
          out_(out),
          environment_{
              .subject_named = subjects_with(subject_of(options)),
              .limits = [seconds =
                             options.hang_seconds](const Input& input) { return limits_for(input, seconds); },
              .sanitized = SanitizedBuild(options.without_asan ? std::nullopt : options.paths.checkout)},
          campaign_(campaign_of(options, environment_.subject_named(subject_of(options)))) {}

    Status run() {
        std::vector<Item> items;
        for (const std::string& name : options_.names) gather(name, items);
        if (!options_.program.empty() && items.size() > 1)
            throw InvalidInput(fmt::format("--program takes one finding, and there are {}", items.size()));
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
            for (const auto& file : files_named(name, options_.paths, !options_.target.empty())) {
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

    /// What the command line gives takes the place of what a finding recorded. So does the declaration of a
    /// subject that it was not found on.
    void apply_options(Item& item) const {
        Finding& finding = item.finding;
        const bool is_own = item.records_fault() && finding.subject == campaign_.subject;
        if (!options_.subject.empty()) finding.subject = options_.subject;
        auto* trial = std::get_if<Trial>(&finding.input);
        if (trial == nullptr) return;
        if (options_.target == "cost" && !item.records_fault()) trial->cost = true;
        TrialOptions& held_to = trial->options;
        if (!is_own && !options_.subject.empty() &&
            environment_.subject_named(finding.subject).declaration()) {
            held_to = campaign_.options();
            return;
        }
        const TrialOptions given = options_.overrides.applied_to({});
        if (options_.overrides.sets_tolerance()) {
            held_to.tolerance = given.tolerance;
            held_to.precision = given.precision;
            held_to.shapes.exact.clear();
        }
        if (options_.overrides.shapes) held_to.shapes = given.shapes;
    }

    void handle(Item item) {
        apply_options(item);
        if (options_.shrink) item = reduced(item, environment_, options_.shrinking);
        const Report report = replay(item, environment_);
        ++count(report.result);
        options_.gtest ? print_test(item, report) : print(item, report);
        out_.flush();
        if (!options_.program.empty() && report.result != Result::cannot_run) write_program(item, report);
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
                                 measurement.value_or(oracle::DistanceAnswers{}).oracle);
        } else {
            std::cerr << "graze: no test, since "
                      << (has_case ? "the oracles give no one answer" : "there is no case") << '\n';
        }
    }

    void write_program(const Item& item, const Report& report) {
        noting_bad_input([&] {
            const Reproducer program =
                program_for(item, report, environment_.subject_named(item.finding.subject));
            std::filesystem::path file = options_.program;
            if (!file.has_extension()) file.replace_extension(program.extension);
            io::replace_file(file, program.text);
            std::cerr << "graze: wrote " << cli::printable(file.string()) << '\n';
        });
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
    std::ostream& out_;
    ReplayEnvironment environment_;
    DecodeContext campaign_;
    bool is_brief_ = false;
    bool has_bad_input_ = false;
    std::array<std::size_t, 3> counts_{};
    std::vector<draw::Panel> panels_;
};

Status decode(const ReplayOptions& options, const DecodeContext& campaign, std::ostream& out) {
    for (const std::string& name : options.names)
        out << finding_line(decoded(read_bytes(name), options.target, campaign, "crash")) << '\n';
    return Status::fine;
}

Status print_promises(const ReplayOptions& options, const oracle::Subject& subject, std::ostream& out) {
    const oracle::Declaration declared = subject.declaration().value_or(oracle::Declaration{});
    const auto [tolerance, shapes, precision] = options.overrides.applied_to(declared);
    out << fmt::format(R"({{"engine":{},"tolerance":{},"precision":{},"shapes":{},"program":{}}})",
                       io::quoted(declared.engine), tolerance, precision, io::quoted(shapes.words),
                       declared.writes_programs)
        << '\n';
    return Status::fine;
}

}  // namespace

Status replay_command(const ReplayOptions& options, std::ostream& out) {
    options.overrides.applied_to({});  // Throws for a bad one.
    if (!options.promises && !options.decode) return Replayer(options, out).run();
    const oracle::Subject subject = oracle::subject_on_command_line(subject_of(options));
    return options.promises ? print_promises(options, subject, out)
                            : decode(options, campaign_of(options, subject), out);
}

}  // namespace graze::fuzz

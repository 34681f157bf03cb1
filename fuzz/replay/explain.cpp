#include "fuzz/replay/explain.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "core/formats/write/answer_words.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/cli/command.hpp"
#include "core/tools/draw/nearness.hpp"
#include "fuzz/input/volumes.hpp"
#include "fuzz/replay/failing_pair.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

struct Row {
    std::string label;
    std::string text;
};

using Rows = std::vector<Row>;

/// Cuts between characters.
std::string abridged(std::string text, std::size_t bytes) {
    if (text.size() <= bytes) return text;
    while (bytes > 0 && (text[bytes] & 0xC0) == 0x80) --bytes;
    return text.substr(0, bytes) + "…";
}

std::string in_words(const Answer& answer) {
    if (const bool* hit = std::get_if<bool>(&answer)) return *hit ? "hit" : "miss";
    if (const auto* sweep = std::get_if<SweepAnswer>(&answer)) return io::in_words(*sweep);
    if (const auto* terrain = std::get_if<TerrainAnswer>(&answer))
        return "hits " + abridged(io::expect_json(answer), 120) +
               (terrain->solid ? fmt::format(", {} solid", *terrain->solid) : "");
    if (std::holds_alternative<ScenarioAnswer>(answer)) return abridged(io::expect_json(answer), 600);
    const auto& scene = std::get<SceneAnswer>(answer);
    const std::string pairs = scene.pairs.empty() ? "" : "pairs " + abridged(io::expect_json(answer), 120);
    const std::string found = scene.found.empty() ? "" : "found " + abridged(io::found_json(scene), 200);
    return pairs + (pairs.empty() || found.empty() ? "" : ", ") + found;
}

std::optional<Answer> expected_answer(const Expectation& expected) {
    if (expected.time) return SweepAnswer{expected.hit.value_or(true), expected.time};
    if (expected.hit) return Answer(*expected.hit);
    if (const auto& [hits, solid] = expected.terrain; hits || solid)
        return TerrainAnswer{hits.value_or(std::vector<bool>{}), solid};
    if (!expected.pairs && !expected.found) return std::nullopt;
    return SceneAnswer{expected.pairs.value_or(std::vector<PairList>{}),
                       expected.found.value_or(std::vector<IndexList>{}), expected.casts, expected.escapes,
                       expected.walks};
}

std::string short_name(const Item& item) {
    return oracle::is_command(item.finding.subject) ? "subject" : item.finding.subject;
}

std::string distances(const Item& item, const oracle::DistanceAnswers& measurement) {
    const auto& [subject, oracle] = measurement;
    const std::optional<Distance>& expected = item.finding.expected.distance;
    return fmt::format("{} {}, oracle {}{}", short_name(item),
                       subject ? io::distance_json(*subject) : "abstains",
                       oracle ? io::distance_json(oracle->distance) : "abstains",
                       expected ? ", expected " + io::distance_json(*expected) : "");
}

Rows answers(const Item& item, const ChildRun& run) {
    const auto said = [&](const std::optional<Answer>& answer) {
        return answer ? in_words(*answer) : std::string(run.returned ? "abstains" : "no answer");
    };
    Rows rows{{short_name(item), said(run.outcome.subject)},
              {"cgal", said(oracle::whole_answer(run.outcome.oracle_results.cgal))},
              {"boost", said(oracle::whole_answer(run.outcome.oracle_results.boost))}};
    if (const auto expected = expected_answer(item.finding.expected))
        rows.push_back({"expected", in_words(*expected)});
    if (run.outcome.measurement) rows.push_back({"distance", distances(item, *run.outcome.measurement)});
    return rows;
}

/// A row a line, with the label on the first.
void add_lines(const std::string& label, const std::string& text, Rows& rows) {
    constexpr int most_lines = 25;
    std::istringstream lines(text);
    int count = 0;
    for (std::string line; count < most_lines && std::getline(lines, line);) {
        if (!line.empty()) rows.push_back({count++ == 0 ? label : "", abridged(line, 240)});
    }
}

/// As the subject gave them. The oracles verify a contact, and have none of their own.
void add_contacts(const Outcome& outcome, Rows& rows) {
    if (outcome.contact && *outcome.contact != ContactAnswer{})
        add_lines("contact", io::in_words(*outcome.contact).substr(2), rows);
    const auto* scene = outcome.subject ? std::get_if<SceneAnswer>(&*outcome.subject) : nullptr;
    if (scene == nullptr) return;
    for (const EscapeAnswer& escape : scene->escapes)
        add_lines(fmt::format("query {}", escape.query), io::in_words(escape), rows);
    for (const WalkAnswer& walk : scene->walks)
        add_lines(fmt::format("query {}", walk.query), io::in_words(walk), rows);
}

/// graze's, if the oracles verify it.
void add_expected_contact(Trial trial, Rows& rows) {
    trial.options = {};
    trial.settings = {};
    const Outcome right = run_input(trial, oracle::Subject::library(), limits_for(trial)).outcome;
    if (right.fault || oracle::verdict_on(right) != oracle::Verdict::agreed) return;
    const bool has_contact = std::holds_alternative<PairCase>(trial.problem) &&
                             right.contact.value_or(ContactAnswer{}) != ContactAnswer{};
    add_lines("verified", has_contact ? io::in_words(*right.contact).substr(2) : in_words(*right.subject),
              rows);
}

std::string answers_if_short(const Item& item, const ChildRun& run) {
    std::string text;
    for (const Row& row : answers(item, run))
        text += (text.empty() ? "" : "; ") + row.label + ": " + row.text;
    return text.size() <= 200 ? text : "";
}

std::string in_words(Stage stage) {
    switch (stage) {
        case Stage::fast: return "graze decides it in plain floating point";
        case Stage::bounded: return "graze needs numbers that carry their error";
        case Stage::exact: return "graze needs exact arithmetic";
    }
    return "";
}

void add_failing_pair(const FailingPair& failing, bool ask_library, Rows& rows) {
    if (!failing.name.empty()) rows.push_back({"differ on", failing.name});
    rows.push_back({"a", abridged(io::to_json(failing.pair.a), 300)});
    rows.push_back({"b", abridged(io::to_json(failing.pair.b), 300)});
    if (const std::optional<Clearance>& within = failing.pair.within)
        rows.push_back({"within", fmt::format("{}{}", within->distance, within->strict ? ", strict" : "")});
    if (failing.motion) return rows.push_back({"motion", io::to_json(*failing.motion)});
    const std::optional<draw::Nearness> near = draw::nearness_of(failing.pair);
    rows.push_back({"nearness", near ? draw::describe(*near, failing.hit) : "a shape is empty"});
    const std::optional<Stage> stage = ask_library ? deciding_stage_safely(failing.pair, {}) : std::nullopt;
    if (stage) rows.push_back({"stage", in_words(*stage)});
}

std::string in_words(ShapeOptions chosen) {
    if (chosen == ShapeOptions{}) return "";
    return fmt::format(", outer bound {}, inner volume {}", name_of(chosen.outer), name_of(chosen.inner));
}

std::string in_words(const Settings& settings) {
    return fmt::format("broadphase {}, {} thread{}, {}{}{}{}", name_of(settings.strategy), settings.threads,
                       settings.threads == 1 ? "" : "s",
                       settings.vector_target.empty() ? vector_targets().front() : settings.vector_target,
                       settings.tuning.fast_stage ? "" : ", no fast stage",
                       settings.tuning.low_thresholds ? ", low thresholds" : "",
                       in_words(settings.tuning.volumes));
}

std::string in_words(const Build& build) {
    const bool has_commit = !build.commit.empty() && build.commit != "unknown";
    return fmt::format("{}, sanitizer {}{}", build.compiler, build.sanitizer,
                       has_commit ? ", commit " + build.commit : "");
}

void add_work(const Work& work, Rows& rows) {
    const auto& [edges, items, bits] = work.size;
    const exact::Counts& counts = work.counts;
    rows.push_back({"work", fmt::format("{:.0f}, or {:.3g} times the bound", work.done(), work.share())});
    rows.push_back({"bound", fmt::format("{:.0f} = {}", work.bound(), work.claim().formula())});
    rows.push_back({"size", fmt::format("E = {}, K = {}, B = {}, L = {}", edges, items, bits,
                                        work.size.length_factor())});
    rows.push_back(
        {"counts",
         fmt::format("{} boxes, {} pieces, {} signs ({} in doubt), {} pairs of bodies, {} other "
                     "steps, {} exact operations on {} words",
                     counts.boxes, counts.pieces, counts.signs, counts.bounded_signs, counts.pair_tests,
                     counts.steps, counts.exact_operations, counts.exact_words)});
}

void add_run(const Item& item, const ChildRun& run, Rows& rows) {
    if (item.trial() == nullptr) {
        rows.push_back({"input", io::quoted(abridged(std::get<ReaderInput>(item.finding.input).bytes, 300))});
        return;
    }
    if (run.outcome.work) add_work(*run.outcome.work, rows);
    if (run.outcome.work && !run.outcome.subject) return;
    if (std::holds_alternative<ScenarioCase>(item.trial()->problem)) {
        rows.push_back({"scenario", abridged(io::to_json(Case{item.id(), item.trial()->problem}), 2000)});
        if (run.outcome.subject && run.outcome.fault)
            rows.push_back({"state then", in_words(*run.outcome.subject)});
        return;
    }
    for (Row& row : answers(item, run)) rows.push_back(std::move(row));
    add_contacts(run.outcome, rows);
    if (run.is_foreign && run.outcome.contact_error) add_expected_contact(*item.trial(), rows);
    if (const auto failing = find_failing_pair(item.trial()->problem, run.outcome))
        add_failing_pair(*failing, run.returned && !run.is_foreign, rows);
    if (!run.is_foreign) rows.push_back({"settings", in_words(item.trial()->settings)});
    const double tolerance = item.trial()->tolerance();
    const ShapeConstraints& shapes = item.trial()->options.shapes;
    if (tolerance > 0)
        rows.push_back(
            {"tolerance", fmt::format("{:.6g}; mistakes within it are shown put right", tolerance)});
    if (!shapes.words.empty()) rows.push_back({"shapes", shapes.words});
}

Rows faults(const Item& item, const Report& report) {
    const Fault& recorded = item.finding.fault;
    Rows rows;
    if (report.result == Result::reproduced)
        rows.push_back({"fault", report.signature + ": " + report.reason});
    const bool is_same =
        report.run && report.run->outcome.fault && report.run->outcome.fault->kind == recorded.kind;
    if (item.records_fault() && !is_same)
        rows.push_back({"recorded", recorded.signature + ": " + recorded.description});
    return rows;
}

std::string result_in_words(const Item& item, const Report& report) {
    if (report.result == Result::cannot_run) return "cannot run here: " + report.reason;
    if (report.result == Result::reproduced) return "reproduced";
    return item.records_fault() ? "fixed" : "no fault";
}

/// The oracles', unless only the subject's has the contacts that the trial is about.
std::optional<Answer> answer_to_draw(const Trial& trial, const Outcome& outcome) {
    const oracle::OracleResults& results = outcome.oracle_results;
    const bool has_right_hits =
        results.objection || !oracle::is_fault(oracle::judge(outcome.subject, results));
    if (target_for(trial) != "contact" || !outcome.subject || !has_right_hits) return consensus(results);
    Answer answer = *outcome.subject;
    if (auto* sweep = std::get_if<SweepAnswer>(&answer); sweep != nullptr && outcome.contact)
        sweep->free = outcome.contact->free;
    return answer;
}

draw::Panel failing_pair_panel(const FailingPair& failing) {
    const draw::Caption caption{"The engines differ on " + failing.name};
    if (!failing.motion) return draw::pair_panel(failing.pair, failing.hit, caption);
    const Problem sweep = SweepCase{failing.pair.a, failing.pair.b, *failing.motion};
    return draw::panels(sweep, consensus(ask_oracles_safely(sweep, {})), caption).front();
}

}  // namespace

std::string headline(const Item& item, const Report& report) {
    return cli::printable(item.finding.id) + ": " + cli::printable(result_in_words(item, report));
}

std::string explain(const Item& item, const Report& report) {
    Rows rows = faults(item, report);
    if (report.run) add_run(item, *report.run, rows);
    if (!item.finding.build.compiler.empty()) rows.push_back({"found by", in_words(item.finding.build)});
    if (report.run && item.records_fault()) rows.push_back({"replayed by", in_words(this_build())});
    add_lines("log", report.run ? report.run->log : item.finding.log, rows);

    std::string text = headline(item, report);
    for (const Row& row : rows) text += fmt::format("\n  {:<12} {}", row.label, cli::printable(row.text));
    return text;
}

std::vector<draw::Panel> illustrate(const Item& item, const Report& report) {
    draw::Caption caption{headline(item, report)};
    if (report.result == Result::reproduced) caption.remarks.push_back(report.reason);
    if (item.trial() == nullptr || !item.unsupported.empty()) return {draw::text_panel(caption)};
    const Problem& problem = item.trial()->problem;
    if (!report.run) return draw::panels(problem, std::nullopt, caption);

    const Outcome& outcome = report.run->outcome;
    if (outcome.work && !outcome.subject) return draw::panels(problem, std::nullopt, caption);
    caption.remarks.push_back(answers_if_short(item, *report.run));
    std::vector<draw::Panel> panels =
        draw::panels(problem, answer_to_draw(*item.trial(), outcome), caption, outcome.contact);
    if (const auto failing = find_failing_pair(problem, outcome); failing && !failing->name.empty())
        panels.insert(panels.begin(), failing_pair_panel(*failing));
    return panels;
}

}  // namespace graze::fuzz

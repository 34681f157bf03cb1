// Times the series of the claims, and checks both engines' answers. It prints a benchmarks.json that has no
// rows and one more member, "claims". `graze bench` adds the counts and draws the verdicts.
#include <iostream>
#include <sstream>

#include <fmt/format.h>
#include <graze/error.hpp>
#include <nlohmann/json.hpp>

#include "bench/cli/program.hpp"
#include "bench/cli/selection.hpp"
#include "bench/harness/suite_run.hpp"
#include "bench/suites/claims/answers.hpp"
#include "bench/suites/claims/fast_movers.hpp"
#include "bench/suites/claims/timing.hpp"

namespace graze::bench::claims {
namespace {

using Json = nlohmann::ordered_json;

constexpr int format_version = 2;

Json json_of(const Curve& curve) {
    Json points = Json::array();
    for (const Timed& point : curve.points)
        points.push_back({{"size", point.size}, {"nanoseconds", point.nanoseconds}});
    return {{"points", points},
            {"stopped_early", curve.stopped_early},
            {"big_o", curve.big_o},
            {"rms", curve.rms}};
}

Json measured(const Series& series, const Budget& budget) {
    Json curves;
    for (const Curve& curve : time_series(series, budget)) curves[std::string(curve.engine)] = json_of(curve);
    return {{"claim", series.claim},    {"workload", series.workload}, {"about", series.about},
            {"axis", series.axis.name}, {"exponent", series.exponent}, {"engines", curves}};
}

Json measured(const AccuracySuite& suite) {
    const auto scores = score_answers(suite.problems());
    Json by_engine;
    for (std::size_t i = 0; i < engines.size(); ++i) {
        const auto [right, wrong, abstained] = scores.at(i);
        by_engine[std::string(engines.at(i))] = {
            {"right", right}, {"wrong", wrong}, {"abstained", abstained}};
    }
    return {{"workload", suite.workload}, {"about", suite.about}, {"engines", by_engine}};
}

Json fast_movers(bool quick) {
    const std::vector<MoverWorkload> all = mover_workloads();
    Json movers;
    for (std::size_t number = 0; number < all.size(); ++number) {
        const MoverWorkload& workload = all[number];
        if (workload.quick != quick) continue;
        const MoverReport report = run_movers(workload);
        Json by_engine;
        for (std::size_t i = 0; i < fast_mover_engines.size(); ++i) {
            const auto& [missed, nanoseconds] = report.engines.at(i);
            by_engine[std::string(fast_mover_engines.at(i))] = {{"missed", missed},
                                                                {"nanoseconds", nanoseconds}};
        }
        movers["bodies"] = workload.bodies;
        movers["points"].push_back({{"number", number},
                                    {"movers", workload.movers},
                                    {"speed", workload.speed},
                                    {"contacts", report.contacts},
                                    {"oracle_checked", report.oracle_checked},
                                    {"oracle_unchecked", report.oracle_unchecked},
                                    {"wrong", report.wrong},
                                    {"engines", by_engine}});
    }
    return movers;
}

bool has_wrong_contacts(const Json& claims) {
    if (!claims.contains("movers")) return false;
    const Json& points = claims["movers"]["points"];
    return std::any_of(points.begin(), points.end(), [](const Json& point) { return point["wrong"] != 0; });
}

Json document_without_rows(const std::string& vector_target) {
    SuiteRun suite({});
    note_builds(suite.results(), vector_target);
    std::stringstream text;
    suite.results().write(text);
    return Json::parse(text);
}

cli::Status run(const std::string& filter, bool quick, const std::string& corpus,
                const std::string& vector_target) {
    const auto matches = matcher(filter);
    const auto wanted = [&](const std::string& name) {
        if (matches(name) && !quick) fmt::print(stderr, "{}\n", name);
        return matches(name);
    };
    Json claims{{"format", format_version}, {"series", Json::array()}, {"answers", Json::array()}};
    for (const AccuracySuite& suite : accuracy_suites(quick, corpus)) {
        if (wanted(suite.name())) claims["answers"].push_back(measured(suite));
    }
    for (const Series& series : all_series()) {
        if (wanted(series.name()))
            claims["series"].push_back(measured(series, quick ? Budget::quick() : Budget()));
    }
    if (wanted(std::string(fast_movers_name))) claims["movers"] = fast_movers(quick);
    if (claims["series"].empty() && claims["answers"].empty() && !claims.contains("movers")) {
        throw InvalidInput("--filter " + cli::printable(filter) +
                           " matches no claim. Give `claims` for all, or a name such as claims/C4 or "
                           "claims/C4-combs; docs/results.md lists the claims.");
    }

    Json document = document_without_rows(vector_target);
    document["claims"] = std::move(claims);
    std::cout << document.dump(1) << '\n';
    if (!has_wrong_contacts(document["claims"])) return cli::Status::fine;
    fmt::print(stderr, "{}: the oracle found a wrong answer in graze's continuous frames\n",
               fast_movers_name);
    return cli::Status::fault;
}

}  // namespace
}  // namespace graze::bench::claims

int main(int argc, char** argv) {
    bool quick = false;
    std::string filter;
    std::string corpus;
    CLI::App app("Measures the naive method's claims, and prints JSON. `graze bench` also judges them.");
    app.add_flag("--quick", quick, "Fewer sizes and cases");
    app.add_option("--filter", filter, "Measure the series whose names hold a match");
    app.add_option("--corpus", corpus, "The folder of the naive method's known faults")->required();
    return graze::bench::run_program(app, argc, argv, [&](const std::string& vector_target) {
        return graze::bench::claims::run(filter, quick, corpus, vector_target);
    });
}

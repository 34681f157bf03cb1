// graze-work: the other end of meter.cpp. It is linked with the library and the naive method that count.
//
// A request is a line: the subject, 1 or 0 for a distance and for a contact, and a case. The reply is the
// bytes of an optional Work.
#include <iostream>

#include <graze/error.hpp>

#include "core/formats/read/case_reader.hpp"
#include "core/tools/answer/answer.hpp"
#include "core/tools/cli/clock.hpp"
#include "fuzz/cost/size.hpp"
#include "oracle/engines/naive/answer.hpp"

namespace graze::fuzz {
namespace {

static_assert(exact::counting);

/// That of a distance or a contact is no more than a stand-in.
std::optional<Answer> ask(const Trial& trial, std::string_view subject) {
    const auto* pair = std::get_if<PairCase>(&trial.problem);
    const bool measures = pair != nullptr && (trial.distance || trial.contact);
    if (subject == "naive") return measures ? std::nullopt : naive::answer(trial.problem, {});
    if (!measures) return answer(trial.problem);
    return trial.contact ? measure_contact(*pair).depth.has_value() : measure(*pair) == 0;
}

std::optional<Work> count_work(const Trial& trial, std::string_view subject) {
    exact::counts = {};
    const std::optional<Answer> given = ask(trial, subject);
    if (!given) return std::nullopt;
    const exact::Counts spent = exact::counts;  // Sizing asks the library too.
    return Work{claim_about(trial, subject, *given), input_size(trial, *given), spent};
}

std::optional<Work> count_unless_refused(const Trial& trial, std::string_view subject) {
    try {
        return count_work(trial, subject);
    } catch (const InvalidInput&) {
        return std::nullopt;
    }
}

}  // namespace
}  // namespace graze::fuzz

int main() {
    std::ios::sync_with_stdio(false);
    graze::fuzz::Trial trial;
    double reported_seconds = 0;
    for (std::string subject, line;
         std::getline(std::cin >> subject >> trial.distance >> trial.contact, line);) {
        trial.problem = graze::io::parse_case(line).problem;
        std::optional<graze::fuzz::Work> work = graze::fuzz::count_unless_refused(trial, subject);
        if (work) reported_seconds += work->cpu_seconds = graze::cpu_seconds() - reported_seconds;
        std::cout.write(reinterpret_cast<const char*>(&work), sizeof work).flush();
    }
}

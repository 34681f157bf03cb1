#include "oracle/compare/judge/measurement.hpp"

#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::oracle {

std::optional<DistanceResult> ask_distance(const PairCase& pair, const OracleResults& oracle_results) {
    const PairCase measured = as_measured(pair);
    const PairResult hit = measured == pair ? std::get<PairResult>(oracle_results.cgal) : ask_cgal(measured);
    return hit ? std::optional(enclose_distance(measured, *hit)) : std::nullopt;
}

Verdict judge(const DistanceAnswers& measurement, const std::optional<Distance>& expected) {
    const auto& [subject, oracle] = measurement;
    if (!oracle) return Verdict::unchecked;
    const std::optional<bool> right = subject ? oracle->admits(*subject) : std::nullopt;
    const bool hides_gap = subject && *subject == 0.0 && oracle->distance != 0.0;
    if (right == false || hides_gap) return Verdict::subject_wrong;
    const std::optional<bool> as_expected = expected ? oracle->admits(*expected) : true;
    if (as_expected == false) return Verdict::unexpected;
    return right.has_value() && as_expected.has_value() ? Verdict::agreed : Verdict::unchecked;
}

}  // namespace graze::oracle

#include "oracle/compare/tolerance/tolerance.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

#include <graze/error.hpp>

#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/tolerance/overlap.hpp"
#include "oracle/compare/tolerance/sweeps.hpp"
#include "oracle/driver/scene_driver.hpp"

namespace graze::oracle {
namespace {

bool misses_beyond(const PairCase& pair, double tolerance) {
    const PairCase measured = as_measured(pair);
    return (measured == pair || ask_cgal(measured) == false) && distance_exceeds(measured, tolerance);
}

/// Adds or drops each entry on which `said` differs from `truth`, if `excuse(entry, is_said)` allows.
template <class List, class Excuse>
void mend(List& said, const List& truth, const Excuse& excuse) {
    if (std::ranges::adjacent_find(said, std::greater_equal{}) != said.end()) return;
    List differing;
    std::ranges::set_symmetric_difference(said, truth, std::back_inserter(differing));
    std::erase_if(differing,
                  [&](auto entry) { return !excuse(entry, std::ranges::binary_search(said, entry)); });
    List mended;
    std::ranges::set_symmetric_difference(said, differing, std::back_inserter(mended));
    said = std::move(mended);
}

/// No rounding excuses a pair with a shape that is gone, or one that layers forbid.
bool may_meet(Filter filter, const SceneDriver& driver, Index index) {
    return index < driver.size() && driver[index].present && may_pair(filter, driver[index].filter);
}

bool is_excusable(const Body& body, const SceneDriver& driver, Index index, bool hit, double tolerance) {
    if (!may_meet(body.filter, driver, index)) return false;
    return oracle::is_excusable({body.shape, {*driver[index].geometry, driver[index].pose}}, hit, tolerance);
}

/// It must be excusable to meet the shape that is named, and to miss every other until then.
bool is_excusable(const Query& query, const Motion& motion, const CastAnswer& said, const SceneDriver& driver,
                  double tolerance) {
    const auto sweep_at = [&](Index index, const Motion& how) {
        return SweepCase{query.shape, {*driver[index].geometry, driver[index].pose}, how};
    };
    if (said.sweep.hit) {
        if (!said.index || !may_meet(query.filter, driver, *said.index)) return false;
        if (!oracle::is_excusable(sweep_at(*said.index, motion), said.sweep, tolerance)) return false;
    }
    const double before = said.sweep.hit ? said.sweep.time.value_or(0) - time_tolerance : 1;
    for (Index index = 0; before > 0 && index < driver.size(); ++index) {
        if (may_meet(query.filter, driver, index) &&
            !oracle::is_excusable(sweep_at(index, up_to(motion, before)), SweepAnswer{}, tolerance))
            return false;
    }
    return true;
}

bool is_near(const CastAnswer& said, const CastAnswer& truth) {
    const auto& [first, second] = std::tie(said.sweep.time, truth.sweep.time);
    return said.index == truth.index &&
           (!first || !second || std::abs(*first - *second) < time_tolerance / 2);
}

void mend_casts(std::vector<CastAnswer>& said, const std::vector<CastAnswer>& truth, const SceneCase& scene,
                const SceneDriver& driver, double tolerance) {
    for (std::size_t i = 0; i < std::min(said.size(), truth.size()); ++i) {
        const Query& query = scene.queries[truth[i].query];
        if (!query.motion || is_near(said[i], truth[i])) continue;
        if (is_excusable(query, *query.motion, said[i], driver, tolerance)) said[i] = truth[i];
    }
}

void mend_pairs(PairList& said, const PairList& truth, const SceneDriver& driver, bool continuous,
                double tolerance) {
    mend(said, truth, [&](IndexPair pair, bool hit) {
        if (pair[0] >= pair[1] || pair[0] >= driver.size() || !driver[pair[0]].present) return false;
        const SceneBody& first = driver[pair[0]];
        if (continuous) {
            return may_meet(first.filter, driver, pair[1]) &&
                   oracle::is_excusable(relative_slide(first, driver[pair[1]]), SweepAnswer{hit}, tolerance);
        }
        return is_excusable({{*first.geometry, first.pose}, first.filter}, driver, pair[1], hit, tolerance);
    });
}

void mend_scene(SceneAnswer& said, const SceneAnswer& truth, const SceneCase& scene, double tolerance) {
    if (said.pairs.size() != truth.pairs.size() || said.found.size() != truth.found.size()) return;
    SceneDriver driver(scene.shapes);
    for (std::size_t i = 0; i < said.pairs.size(); ++i) {
        if (i > 0) driver.apply(scene.frames[i - 1]);
        mend_pairs(said.pairs[i], truth.pairs[i], driver, i > 0 && scene.frames[i - 1].continuous, tolerance);
    }
    for (std::size_t i = 0; i < said.found.size(); ++i) {
        mend(said.found[i], truth.found[i], [&](Index index, bool hit) {
            return is_excusable(scene.queries[i], driver, index, hit, tolerance);
        });
    }
    mend_casts(said.casts, truth.casts, scene, driver, tolerance);
}

}  // namespace

void validate_tolerance(double tolerance) {
    if (!std::isfinite(tolerance) || tolerance < 0)
        throw InvalidInput("a tolerance must be a finite number that is not negative");
}

bool is_excusable(const PairCase& pair, bool hit, double tolerance) {
    return tolerance > 0 && !(hit ? misses_beyond(pair, tolerance) : hits_beyond(pair, tolerance));
}

OracleResults ask_oracles_within(const Problem& problem, const std::optional<Answer>& claim,
                                 double tolerance) {
    OracleResults oracle_results = ask_oracles(problem, claim);
    if (tolerance > 0) oracle_results.objection.reset();
    return oracle_results;
}

std::optional<Answer> forgiven(std::optional<Answer> answer, const Problem& problem,
                               const OracleResults& oracle_results, double tolerance) {
    if (tolerance == 0 || !answer || contradict(oracle_results.cgal, oracle_results.boost)) return answer;
    std::optional<Answer> truth = whole_answer(oracle_results.cgal);
    if (!truth) truth = whole_answer(oracle_results.boost);
    if (!truth || *truth == *answer || truth->index() != answer->index()) return answer;
    if (const auto* pair = std::get_if<PairCase>(&problem))
        return is_excusable(*pair, std::get<bool>(*answer), tolerance) ? truth : answer;
    if (const auto* sweep = std::get_if<SweepCase>(&problem)) {
        const bool is_wrong = contradict(certain(*answer), oracle_results.cgal);
        return is_wrong && is_excusable(*sweep, std::get<SweepAnswer>(*answer), tolerance) ? truth : answer;
    }
    if (const auto* scene = std::get_if<SceneCase>(&problem))
        mend_scene(std::get<SceneAnswer>(*answer), std::get<SceneAnswer>(*truth), *scene, tolerance);
    return answer;
}

Measurement forgiven(Measurement measurement, double tolerance) {
    const Distance said = measurement.subject.value_or(std::nullopt);
    const Distance truth = measurement.oracle.value_or(DistanceResult{}).distance;
    if (tolerance > 0 && said && truth && std::abs(*said - *truth) <= tolerance)
        measurement.subject.emplace(truth);
    return measurement;
}

}  // namespace graze::oracle

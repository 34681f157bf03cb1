#include "oracle/compare/tolerance/tolerance.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/judge/contact.hpp"
#include "oracle/compare/judge/obstacles.hpp"
#include "oracle/compare/judge/start_time.hpp"
#include "oracle/compare/tolerance/overlap.hpp"
#include "oracle/compare/tolerance/sweeps.hpp"
#include "oracle/driver/scene_driver.hpp"

namespace graze::oracle {
namespace {

bool misses_beyond(const PairCase& pair, double tolerance) {
    if (pair.within) return misses_beyond({kept_clear(pair.a, *pair.within), closed(pair.b)}, tolerance);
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

/// It must be excusable to meet the shape that is named, and to miss every other until then.
bool is_excusable(const Body& query, const Motion& motion, const CastAnswer& said, const Obstacles& obstacles,
                  double tolerance) {
    if (said.sweep.hit) {
        const Placed* met = said.index ? obstacles.find(*said.index, query.filter) : nullptr;
        if (met == nullptr || !oracle::is_excusable({query.shape, *met, motion}, said.sweep, tolerance))
            return false;
    }
    if (said.sweep.hit && may_be_the_start(said.sweep.time.value_or(0), motion, tolerance)) return true;
    const double before = said.sweep.hit ? said.sweep.time.value_or(0) - time_tolerance : 1;
    for (Index index = 0; before > 0 && index < obstacles.size(); ++index) {
        const Placed* other = obstacles.find(index, query.filter);
        if (other != nullptr &&
            !oracle::is_excusable({query.shape, *other, up_to(motion, before)}, SweepAnswer{}, tolerance))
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
                const Obstacles& obstacles, double tolerance) {
    for (std::size_t i = 0; i < std::min(said.size(), truth.size()); ++i) {
        const Query& query = scene.queries[truth[i].query];
        if (!query.motion || is_near(said[i], truth[i])) continue;
        if (is_excusable({shape_asked(query, scene), query.filter}, *query.motion, said[i], obstacles,
                         tolerance))
            said[i] = truth[i];
    }
}

void mend_pairs(PairList& said, const PairList& truth, const SceneDriver& driver, bool continuous,
                const std::optional<Clearance>& within, double tolerance) {
    mend(said, truth, [&](IndexPair pair, bool hit) {
        if (pair[0] >= pair[1] || pair[0] >= driver.size() || !driver[pair[0]].present) return false;
        const SceneBody& first = driver[pair[0]];
        if (!may_meet(first.filter, driver, pair[1])) return false;
        const SceneBody& second = driver[pair[1]];
        if (!continuous) {
            return oracle::is_excusable(
                {{*first.geometry, first.pose}, {*second.geometry, second.pose}, within}, hit, tolerance);
        }
        Problem slide = relative_slide(first, second);
        if (within) set_clearance(slide, *within);
        return oracle::is_excusable(std::get<SweepCase>(slide), SweepAnswer{hit}, tolerance);
    });
}

void mend_scene(SceneAnswer& said, const SceneAnswer& truth, const SceneCase& scene, double tolerance) {
    if (said.pairs.size() != truth.pairs.size() || said.found.size() != truth.found.size()) return;
    SceneDriver driver(scene.shapes);
    for (std::size_t i = 0; i < said.pairs.size(); ++i) {
        if (i > 0) driver.apply(scene.frames[i - 1]);
        mend_pairs(said.pairs[i], truth.pairs[i], driver, i > 0 && scene.frames[i - 1].continuous,
                   scene.within, tolerance);
    }
    const Obstacles obstacles(scene);
    for (std::size_t i = 0; i < said.found.size(); ++i) {
        mend(said.found[i], truth.found[i], [&](Index index, bool hit) {
            const Placed* other = obstacles.find(index, scene.queries[i].filter);
            return other != nullptr &&
                   oracle::is_excusable({shape_asked(scene.queries[i], scene), *other}, hit, tolerance);
        });
    }
    mend_casts(said.casts, truth.casts, scene, obstacles, tolerance);
}

bool are_casts_right_enough(const SceneAnswer& said, const SceneCase& scene, double tolerance) {
    if (said.casts.empty() || said.casts.size() != scene.queries.size()) return false;
    const Obstacles obstacles(scene);
    for (const CastAnswer& cast : said.casts) {
        const Query& query = scene.queries.at(cast.query);
        if ((cast.sweep.hit && !cast.sweep.time) ||
            !is_excusable({shape_asked(query, scene), query.filter}, query.motion.value(), cast, obstacles,
                          tolerance))
            return false;
    }
    const Problem rest = SceneCase{scene.shapes, scene.frames, {}, scene.within};
    const OracleResults truth = ask_oracles(rest);
    return judge(forgiven(SceneAnswer{said.pairs}, rest, truth, tolerance), truth) == Verdict::agreed;
}

}  // namespace

bool is_right_enough(const Answer& answer, const Problem& problem, double tolerance) {
    const auto* sweep = std::get_if<SweepCase>(&problem);
    const auto* scene = std::get_if<SceneCase>(&problem);
    const bool has_right_times =
        sweep != nullptr
            ? is_excusable(*sweep, std::get<SweepAnswer>(answer), tolerance)
            : scene != nullptr && are_casts_right_enough(std::get<SceneAnswer>(answer), *scene, tolerance);
    return has_right_times && !objection_to(answer, problem, tolerance);
}

bool is_excusable(const PairCase& pair, bool hit, double tolerance) {
    return tolerance > 0 && !(hit ? misses_beyond(pair, tolerance) : hits_beyond(pair, tolerance));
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

DistanceAnswers forgiven(DistanceAnswers measurement, double tolerance) {
    const Distance said = measurement.subject.value_or(std::nullopt);
    const Distance truth = measurement.oracle.value_or(DistanceResult{}).distance;
    if (tolerance > 0 && said && truth && std::abs(*said - *truth) <= tolerance)
        measurement.subject.emplace(truth);
    return measurement;
}

}  // namespace graze::oracle

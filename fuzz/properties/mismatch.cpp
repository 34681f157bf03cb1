#include "fuzz/properties/mismatch.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "fuzz/input/buffers.hpp"
#include "fuzz/input/kind.hpp"
#include "fuzz/input/numbers.hpp"
#include "oracle/compare/judge/contact.hpp"
#include "oracle/compare/tolerance/sweeps.hpp"
#include "oracle/compare/tolerance/tolerance.hpp"
#include "oracle/driver/scene_driver.hpp"

namespace graze::fuzz {
namespace {

constexpr std::size_t most_disputes = 8;
constexpr std::array error_steps{1e-15, 1e-14, 1e-13, 1e-12, 1e-11, 1e-10, 1e-9, 1e-8,
                                 1e-7,  1e-6,  1e-5,  1e-4,  1e-3,  1e-2,  1e-1, 1.0};

/// Gathers the mismatches of one kind of fault, frame by frame.
class SceneMismatches {
public:
    SceneMismatches(const SceneCase& scene, const SceneAnswer& said, const oracle::SceneResult& truth,
                    const std::string& kind)
        : scene_(scene), said_(said), truth_(truth), claims_hit_(kind.starts_with("false-")) {
        for (std::size_t moment = 0; moment <= scene.frames.size(); ++moment) {
            if (moment > 0) driver_.apply(scene.frames[moment - 1]);
            if (kind.ends_with("-pair")) add_pairs(moment);
        }
        if (kind.ends_with("-find")) add_finds();
        if (kind.ends_with("-cast") || kind == "wrong-time" || kind == "wrong-first") add_first_cast();
    }

    /// The cast whose point or normal the objection is to.
    void add_cast_in(const std::string& objection) {
        for (const CastAnswer& cast : said_.casts) {
            if (!cast.index || !objection.starts_with(oracle::place_of_cast(cast.query))) continue;
            found.push_back(against(scene_.queries[cast.query], *cast.index, cast.sweep));
            found.back().motion = scene_.queries[cast.query].motion;
        }
    }

    std::vector<Mismatch> found;

private:
    /// The wrong entries of the list at `at` in one member of the answer.
    template <class List>
    List wrong_entries(std::vector<List> SceneAnswer::*member, std::size_t at) const {
        const List& said = (said_.*member).at(at);
        const List& hits = (truth_.hits.*member).at(at);
        const List& undecided = (truth_.undecided.*member).at(at);
        List wrong;
        std::ranges::set_difference(claims_hit_ ? said : hits, claims_hit_ ? hits : said,
                                    std::back_inserter(wrong));
        std::erase_if(wrong, [&](auto entry) { return std::ranges::binary_search(undecided, entry); });
        return wrong;
    }

    void add_pairs(std::size_t moment) {
        for (const auto& [first, second] : wrong_entries(&SceneAnswer::pairs, moment)) {
            if (std::max(first, second) >= driver_.size()) continue;
            const auto& a = driver_[first];
            if (!is_wanted(*a.geometry, *driver_[second].geometry)) continue;
            Mismatch mismatch = against({{*a.geometry, a.pose}, a.filter}, second, {claims_hit_});
            mismatch.may_pair = mismatch.may_pair && a.present && first < second;
            if (moment > 0 && scene_.frames[moment - 1].continuous) {
                const SweepCase sweep = oracle::relative_slide(a, driver_[second]);
                mismatch.pair = without_clearance({sweep.a, sweep.b, scene_.within});
                mismatch.motion = sweep.motion;
            }
            found.push_back(std::move(mismatch));
        }
    }

    void add_finds() {
        for (std::size_t i = 0; i < scene_.queries.size(); ++i) {
            const Query& query = scene_.queries[i];
            for (const Index index : wrong_entries(&SceneAnswer::found, i)) {
                if (index < driver_.size() && is_wanted(query.shape.geometry, *driver_[index].geometry))
                    found.push_back(against(query, index, {claims_hit_}));
            }
        }
    }

    /// The shape that the cast passes through, and then the one that it claims to meet.
    void add_first_cast() {
        const auto [truth, cast] = std::ranges::mismatch(truth_.casts, said_.casts, oracle::allows);
        if (truth == truth_.casts.end() || cast == said_.casts.end()) return;
        const Query& query = scene_.queries[truth->query];
        const double reached = cast->sweep.time.value_or(1);
        if (!truth->candidates.empty() && truth->candidates.front().index != cast->index && reached > 0) {
            found.push_back(against(query, truth->candidates.front().index, {}));
            found.back().motion = reached < 1 ? oracle::up_to(*query.motion, reached) : *query.motion;
        }
        if (cast->index && *cast->index < driver_.size()) {
            found.push_back(against(query, *cast->index, cast->sweep));
            found.back().motion = query.motion;
        }
    }

    Mismatch against(const Body& body, Index index, const SweepAnswer& said) const {
        const auto& other = driver_[index];
        return {.pair = without_clearance({body.shape, {*other.geometry, other.pose}, scene_.within}),
                .said = said,
                .may_pair = other.present && oracle::may_pair(body.filter, other.filter)};
    }

    bool is_wanted(const Geometry& a, const Geometry& b) const {
        if (found.empty()) return true;
        const PairCase& first = found.front().pair;
        return found.size() < most_disputes &&
               (scene_.within || kinds_of(a, b) == kinds_of(first.a.geometry, first.b.geometry));
    }

    const SceneCase& scene_;
    const SceneAnswer& said_;
    const oracle::SceneResult& truth_;
    bool claims_hit_;
    oracle::SceneDriver driver_{scene_.shapes};
};

std::vector<Mismatch> mismatches_in_scene(const SceneCase& scene, const Outcome& outcome) {
    const auto& said = std::get<SceneAnswer>(*outcome.subject);
    if (said.pairs.size() != scene.frames.size() + 1 || said.found.size() != scene.queries.size()) return {};
    for (const oracle::OracleResult* oracle_result :
         {&outcome.oracle_results.cgal, &outcome.oracle_results.boost}) {
        const auto* truth = std::get_if<oracle::SceneResult>(oracle_result);
        if (truth == nullptr) continue;
        SceneMismatches mismatches(scene, said, *truth, outcome.fault->kind);
        if (outcome.fault->kind == "wrong-contact")
            mismatches.add_cast_in(outcome.oracle_results.objection.value_or(""));
        if (!mismatches.found.empty()) return std::move(mismatches.found);
    }
    return {};
}

double error_in(const Mismatch& mismatch) {
    if (!mismatch.may_pair) return error_steps.back();
    const PairCase& pair = mismatch.pair;
    if (!mismatch.motion)
        return least_forgiving(pair,
                               [&](double by) { return oracle::is_excusable(pair, mismatch.said.hit, by); });
    const SweepCase sweep{pair.a, pair.b, *mismatch.motion};
    return least_forgiving(sweep, [&](double by) { return oracle::is_excusable(sweep, mismatch.said, by); });
}

double error_in(const oracle::DistanceAnswers& measurement, const Problem& pair) {
    const Distance said = measurement.subject.value_or(std::nullopt);
    const Distance truth = measurement.oracle.value_or(oracle::DistanceResult{}).distance;
    return least_forgiving(pair, [&](double by) { return said && truth && std::abs(*said - *truth) <= by; });
}

}  // namespace

double least_forgiving(Problem problem, const std::function<bool(double)>& forgives) {
    // An engine's fixed epsilon would otherwise be an error without bound, given small enough shapes.
    const double size = std::max(Numbers(problem).size(), 1.0);
    return *std::partition_point(error_steps.begin(), error_steps.end() - 1,
                                 [&](double step) { return !forgives(size * step); });
}

std::vector<Mismatch> mismatches_in(const Problem& problem, const Outcome& outcome) {
    if (!outcome.fault || !outcome.subject) return {};
    if (const auto* scene = std::get_if<SceneCase>(&problem)) return mismatches_in_scene(*scene, outcome);
    const std::string& kind = outcome.fault->kind;
    if (kind != "false-hit" && kind != "false-miss" && kind != "wrong-time") return {};
    if (const auto* pair = std::get_if<PairCase>(&problem))
        return {{.pair = without_clearance(*pair), .said = {std::get<bool>(*outcome.subject)}}};
    if (const auto* sweep = std::get_if<SweepCase>(&problem))
        return {{{sweep->a, sweep->b}, sweep->motion, std::get<SweepAnswer>(*outcome.subject)}};
    return {};
}

std::optional<double> relative_error(const Problem& problem, const Outcome& outcome) {
    if (outcome.contact_error) return outcome.contact_error;
    const std::string kind = outcome.fault.value_or(Fault{}).kind;
    if (outcome.measurement && (kind == "wrong-distance" || kind == "false-zero"))
        return error_in(*outcome.measurement, problem);
    std::optional<double> worst;
    for (const Mismatch& mismatch : mismatches_in(problem, outcome))
        worst = std::max(worst.value_or(0), error_in(mismatch));
    return worst;
}

}  // namespace graze::fuzz

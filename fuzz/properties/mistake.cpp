#include "fuzz/properties/mistake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/formats/write/answer_words.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::fuzz {
namespace {

/// The first entry of one sorted list that is in neither of two others.
template <class List>
const typename List::value_type* first_outside(const List& list, const List& one, const List& other = {}) {
    const auto found = std::ranges::find_if(list, [&](const auto& entry) {
        return !std::ranges::binary_search(one, entry) && !std::ranges::binary_search(other, entry);
    });
    return found == list.end() ? nullptr : &*found;
}

template <class List>
bool are_well_formed(const std::vector<List>& lists, std::size_t count) {
    return lists.size() == count && std::ranges::all_of(lists, [](const List& list) {
               return std::adjacent_find(list.begin(), list.end(), std::greater_equal{}) == list.end();
           });
}

std::optional<Fault> wrong_pair(const SceneAnswer& answer, const oracle::SceneResult& truth) {
    for (std::size_t i = 0; i < answer.pairs.size(); ++i) {
        const auto shapes = [i](const IndexPair& pair) {
            const std::string when = i == 0 ? "At the start" : fmt::format("After frame {}", i - 1);
            return fmt::format("{}, shapes {} and {}", when, pair[0], pair[1]);
        };
        if (const auto* pair = first_outside(truth.hits.pairs[i], answer.pairs[i])) {
            return fault("missed-pair", shapes(*pair) + " hit, but the subject does not pair them.");
        }
        if (const auto* pair =
                first_outside(answer.pairs[i], truth.hits.pairs[i], truth.undecided.pairs[i])) {
            return fault("false-pair", shapes(*pair) + " are no pair, but the subject lists them.");
        }
    }
    return std::nullopt;
}

std::optional<Fault> wrong_find(const SceneAnswer& answer, const oracle::SceneResult& truth) {
    for (std::size_t i = 0; i < answer.found.size(); ++i) {
        if (const Index* shape = first_outside(truth.hits.found[i], answer.found[i])) {
            return fault("missed-find",
                         fmt::format("Query {} should find shape {}, but does not.", i, *shape));
        }
        if (const Index* shape =
                first_outside(answer.found[i], truth.hits.found[i], truth.undecided.found[i])) {
            return fault("false-find", fmt::format("Query {} finds shape {}, but should not.", i, *shape));
        }
    }
    return std::nullopt;
}

std::string times_of(const oracle::SweepResult& truth) {
    if (truth.latest - truth.earliest < time_tolerance) return fmt::format("at time {:.12g}", truth.latest);
    return fmt::format("between times {:.12g} and {:.12g}", truth.earliest, truth.latest);
}

std::optional<Fault> wrong_cast(const CastAnswer& cast, const oracle::CastResult& truth) {
    if (!oracle::conflict(truth, oracle::result_of(cast))) return std::nullopt;
    const std::string said = fmt::format("but the subject says that it meets {}.", io::in_words(cast));
    if (truth.candidates.empty())
        return fault("false-cast", fmt::format("Cast {} meets nothing, {}", truth.query, said));
    const auto named = std::ranges::find(truth.candidates, cast.index, &oracle::CastResult::Candidate::index);
    const bool names_it = named != truth.candidates.end();
    const auto& [index, sweep] = names_it ? *named : truth.candidates.front();
    const char* kind = names_it ? "wrong-time" : "wrong-first";
    return fault(cast.sweep.hit ? kind : "missed-cast",
                 fmt::format("Cast {} meets shape {} {}, {}", truth.query, index, times_of(sweep), said));
}

std::optional<Fault> mistake_against(const SweepAnswer& answer, const oracle::OracleResult& oracle_result) {
    const auto* truth = std::get_if<oracle::SweepResult>(&oracle_result);
    if (truth == nullptr || !oracle::conflict(*truth, oracle::result_of(answer))) return std::nullopt;
    if (truth->hit == false)
        return fault("false-hit", "The shapes never share a point, but the subject says that they hit.");
    return fault(answer.hit ? "wrong-time" : "false-miss",
                 fmt::format("The shapes first hit {}, but the subject says {}.", times_of(*truth),
                             io::in_words(answer)));
}

std::optional<Fault> mistake_against(const SceneAnswer& answer, const oracle::OracleResult& oracle_result) {
    const auto* truth = std::get_if<oracle::SceneResult>(&oracle_result);
    if (truth == nullptr || !are_well_formed(answer.pairs, truth->hits.pairs.size()) ||
        !are_well_formed(answer.found, truth->hits.found.size())) {
        return std::nullopt;
    }
    std::optional<Fault> found = wrong_pair(answer, *truth);
    if (!found) found = wrong_find(answer, *truth);
    for (std::size_t i = 0; !found && i < std::min(answer.casts.size(), truth->casts.size()); ++i)
        found = wrong_cast(answer.casts[i], truth->casts[i]);
    return found;
}

std::optional<Fault> wrong_pixel(const Mask& claimed, const Mask& truth) {
    for (int y = 0; y < truth.height(); ++y) {
        for (int x = 0; x < truth.width(); ++x) {
            const bool solid = truth.is_solid({x, y});
            if (claimed.is_solid({x, y}) == solid) continue;
            return fault(
                solid ? "false-empty" : "false-solid",
                fmt::format("Pixel ({}, {}) should end {}, but does not.", x, y, solid ? "solid" : "empty"));
        }
    }
    return std::nullopt;
}

/// A wrong pixel comes first, since it may be the cause of a wrong hit.
std::optional<Fault> mistake_against(const TerrainAnswer& answer, const oracle::OracleResult& oracle_result) {
    const auto* truth = std::get_if<oracle::TerrainResult>(&oracle_result);
    if (truth == nullptr || answer.hits.size() != truth->hits.size()) return std::nullopt;
    if (answer.end && truth->end && answer.end != truth->end) return wrong_pixel(*answer.end, *truth->end);
    if (answer.solid && truth->solid && answer.solid != truth->solid)
        return fault("wrong-count", fmt::format("{} pixels end solid, but the subject says {}.",
                                                *truth->solid, *answer.solid));
    for (std::size_t i = 0; i < answer.hits.size(); ++i) {
        if (truth->hits[i] != !answer.hits[i]) continue;
        return answer.hits[i]
                   ? fault("false-hit",
                           fmt::format("Query {} hits no solid pixel, but the subject says that it does.", i))
                   : fault(
                         "false-miss",
                         fmt::format("Query {} hits a solid pixel, but the subject says that it misses.", i));
    }
    return std::nullopt;
}

/// For a kind of answer that has no parts to point at.
template <class Kind>
std::optional<Fault> mistake_against(const Kind& /*answer*/, const oracle::OracleResult& /*oracle_result*/) {
    return std::nullopt;
}

}  // namespace

Fault mistake_in(const Answer& answer, const oracle::OracleResults& oracle_results) {
    if (const bool* hit = std::get_if<bool>(&answer)) {
        return *hit ? fault("false-hit", "The shapes share no point, but the subject says that they hit.")
                    : fault("false-miss", "The shapes share a point, but the subject says that they miss.");
    }
    for (const oracle::OracleResult* oracle_result : {&oracle_results.cgal, &oracle_results.boost}) {
        std::optional<Fault> found =
            std::visit([&](const auto& kind) { return mistake_against(kind, *oracle_result); }, answer);
        if (found) return *std::move(found);
    }
    if (oracle_results.objection)
        return fault("wrong-contact", "The time is right, but " + *oracle_results.objection + ".");
    return fault("malformed-answer", "A list in the answer is missing, out of order or has an entry twice.");
}

Fault mistake_in(const oracle::DistanceAnswers& measurement) {
    const Distance claim = measurement.subject.value_or(std::nullopt);
    const Distance truth = measurement.oracle.value_or(oracle::DistanceResult{}).distance;
    return fault(claim == 0.0 ? "false-zero" : "wrong-distance",
                 fmt::format("The distance is {}, but the subject says {}.", io::distance_json(truth),
                             io::distance_json(claim)));
}

Fault mistake_in(const oracle::Objection& objection) {
    return {.kind = objection.name, .description = "The hits are right, but " + objection.reason + "."};
}

}  // namespace graze::fuzz

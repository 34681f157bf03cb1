#include "bench/suites/claims/answers.hpp"

#include <algorithm>

#include <graze/error.hpp>

#include "bench/suites/frame/workloads.hpp"
#include "bench/suites/pair/workloads.hpp"
#include "core/tools/answer/answer.hpp"
#include "core/tools/cli/command.hpp"
#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/engines/naive/answer.hpp"

namespace graze::bench::claims {
namespace {

using Problems = std::vector<Problem>;

void add_pairs(Problems& problems, const PairWorkload& workload, std::size_t edges, std::size_t count) {
    const peers::PairCases cases = cases_of(workload, edges, count);
    for (const auto& [a, b, pose_a, pose_b] : cases.pairs)
        problems.emplace_back(PairCase{{cases.pool_a[a], pose_a}, {cases.pool_b[b], pose_b}});
}

Problems all_fifteen(std::size_t each) {
    Problems problems;
    for (const PairWorkload& workload : pair_workloads().first(15)) add_pairs(problems, workload, 8, each);
    return problems;
}

Problems concave(std::size_t each) {
    Problems problems;
    for (const char* name : {"point-star", "segment-star", "arc-star", "sector-star", "stars"})
        add_pairs(problems, pair_workload(name), 16, each);
    return problems;
}

/// Each frame of a sequence whose bodies all teleport, with the one before it, as a scene.
Problems teleports(std::size_t count) {
    const Sequence sequence =
        sequence_of(*std::ranges::find(frame_workloads(), "mixed", &FrameWorkload::name), 20);
    Problems problems;
    for (std::size_t frame = 1; frame <= count && frame < sequence.loop.size(); ++frame) {
        SceneCase scene{.frames = {{.move = sequence.loop[frame].move}}};
        for (const auto& move : sequence.loop[frame - 1].move)
            scene.shapes.push_back({{sequence.shapes[sequence.setup->add[move.index].shape], move.pose}});
        problems.emplace_back(std::move(scene));
    }
    return problems;
}

Problems stored_in(const std::string& folder) {
    Problems problems;
    const auto take = [&](Case&& stored, const cli::Source& /*source*/) {
        problems.push_back(std::move(stored.problem));
    };
    if (cli::for_each_case(cli::expand_folders({folder}), false, take) > 0)
        throw InvalidInput(cli::printable(folder) + " holds a case that cannot be read");
    return problems;
}

Answer right_answer(const Problem& problem) {
    if (const auto* pair = std::get_if<PairCase>(&problem)) return oracle::ask_cgal(*pair).value();
    if (const auto* scene = std::get_if<SceneCase>(&problem)) return oracle::ask_cgal(*scene).hits;
    throw InvalidInput("C8 is tried on pairs and scenes alone");
}

}  // namespace

std::vector<AccuracySuite> accuracy_suites(bool is_quick, const std::string& corpus) {
    const std::size_t each = is_quick ? 6 : 200;
    return {
        {"pairs", "Random cases of all 15 pairs, with convex octagons.", [=] { return all_fifteen(each); }},
        {"concave", "Random cases of each shape against a star of 16 edges.", [=] { return concave(each); }},
        {"teleports", "Scenes of 20 bodies of all five shapes, which all teleport once.",
         [=] { return teleports(each); }},
        {"corpus", "One small case for each known fault of naive.", [=] { return stored_in(corpus); }},
    };
}

std::array<Score, engines.size()> score_answers(const Problems& problems) {
    std::array<Score, engines.size()> scores;
    for (const Problem& problem : problems) {
        const Answer right = right_answer(problem);
        for (std::size_t i = 0; i < engines.size(); ++i) {
            const std::optional<Answer> given =
                engines.at(i) == "naive" ? naive::answer(problem) : answer(problem);
            Score& score = scores.at(i);
            ++(!given ? score.abstained : *given == right ? score.right : score.wrong);
        }
    }
    return scores;
}

}  // namespace graze::bench::claims

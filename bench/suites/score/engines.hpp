// The engines of the scoreboard.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "bench/harness/passes.hpp"
#include "bench/harness/timed_command.hpp"
#include "bench/suites/score/accuracy_suite.hpp"
#include "core/formats/read/reply_reader.hpp"

namespace graze::bench {

struct AnsweredCase {
    Problem problem;
    io::Reply reply;
};

/// What an engine made of a set of cases.
struct Attempt {
    std::vector<AnsweredCase> answers;  ///< It abstained on the rest.
    std::function<void()> pass;         ///< Does the same work again, to be timed. A command has none.
    std::size_t iterations_a_pass = 0;
    std::string failure;  ///< How a command failed on one more case, after which it was asked no other.
};

struct ScoredEngine {
    std::string name;
    std::function<Attempt(const std::vector<Problem>&)> attempt;
    oracle::Promises promises;
    std::shared_ptr<const TimedCommand> command;  ///< If it is one.
};

/// Those that have the query, among graze, its peers, the naive method, any adapter and the commands.
std::vector<ScoredEngine> scored_engines(QueryKind ask, const TimedCommands& commands = {});

using RayEngine = CaseEngine<std::vector<Problem>, SweepAnswer>;

/// Makes an engine of a `Call`, which is built from a SweepCase and then called.
template <class Call>
class PreparedRays final : public RayEngine {
public:
    void prepare(const std::vector<Problem>& cases) override {
        for (const Problem& ray : cases) calls_.emplace_back(std::get<SweepCase>(ray));
    }

    void test(std::span<const std::uint32_t> order, std::span<SweepAnswer> answers) override {
        for (const std::uint32_t i : order) answers[i] = calls_[i]();
    }

private:
    std::vector<Call> calls_;
};

// Only in a build that has the library.
std::unique_ptr<RayEngine> make_box2d_rays();
std::unique_ptr<RayEngine> make_chipmunk_rays();

}  // namespace graze::bench

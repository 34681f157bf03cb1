// Learns what a subject keeps abstaining on, so that little time goes there.
#pragma once

#include <compare>
#include <map>
#include <vector>

#include "fuzz/generate/choices.hpp"
#include "fuzz/properties/run_trial.hpp"

namespace graze::fuzz {

class AbstentionFilter {
public:
    /// Always, until the subject has abstained. After that, ever more rarely for what it has hardly answered,
    /// but never not at all.
    bool would_ask(const Problem& problem);

    /// Of the problem that `would_ask` last allowed.
    void learn(const Problem& problem, const Outcome& outcome);

private:
    /// One thing about a problem that an engine may lack.
    struct Capability {
        std::size_t kind_of_problem = 0;
        oracle::Traits first;
        oracle::Traits second;
        int magnitude = 0;
        int crowd = 0;  ///< About the binary logarithm of the number of shapes.
        bool has_many_corners = false;

        auto operator<=>(const Capability&) const = default;
    };

    struct AnswerCounts {
        double answered = 1;
        double refused = 1;

        double share() const { return answered / (answered + refused); }
    };

    static std::vector<Capability> features_of(const Problem& problem);

    std::map<Capability, AnswerCounts> records_;
    AnswerCounts overall_;
    Choices chance_{0};
};

}  // namespace graze::fuzz

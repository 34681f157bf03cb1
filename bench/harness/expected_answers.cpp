#include "bench/harness/expected_answers.hpp"

#include <algorithm>
#include <utility>

namespace graze::bench {

ExpectedAnswers::ExpectedAnswers(std::vector<char> presumed, std::size_t sample, Oracle oracle)
    : answers_(std::move(presumed)), is_settled_(answers_.size()), oracle_(std::move(oracle)) {
    oracle_sample_.sampled = std::min(sample, size());
    oracle_sample_.unsampled = size() - oracle_sample_.sampled;
    for (std::size_t i = 0; i < oracle_sample_.sampled; ++i) settle(i);
}

bool ExpectedAnswers::is_right(std::size_t index, char answer) {
    if (answer != answers_[index] && !is_settled_[index]) settle(index);
    return answer == answers_[index];
}

void ExpectedAnswers::settle(std::size_t index) {
    const auto answer = static_cast<char>(oracle_(index));
    if (std::exchange(answers_[index], answer) != answer) ++*oracle_sample_.corrections;
    is_settled_[index] = true;
}

}  // namespace graze::bench

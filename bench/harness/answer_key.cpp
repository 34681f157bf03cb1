#include "bench/harness/answer_key.hpp"

#include <algorithm>
#include <utility>

namespace graze::bench {

AnswerKey::AnswerKey(std::vector<char> presumed, std::size_t sample, Oracle oracle)
    : answers_(std::move(presumed)), is_settled_(answers_.size()), oracle_(std::move(oracle)) {
    scrutiny_.sampled = std::min(sample, size());
    scrutiny_.unsampled = size() - scrutiny_.sampled;
    for (std::size_t i = 0; i < scrutiny_.sampled; ++i) settle(i);
}

bool AnswerKey::is_right(std::size_t index, char answer) {
    if (answer != answers_[index] && !is_settled_[index]) settle(index);
    return answer == answers_[index];
}

void AnswerKey::settle(std::size_t index) {
    const auto answer = static_cast<char>(oracle_(index));
    if (std::exchange(answers_[index], answer) != answer) ++*scrutiny_.corrections;
    is_settled_[index] = true;
}

}  // namespace graze::bench

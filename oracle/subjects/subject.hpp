// Engines under test.
#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/case.hpp"
#include "core/model/settings.hpp"

namespace graze::oracle {

/// Answers a problem, or abstains. It is never shown what a case expects.
class Subject {
public:
    using Answerer = std::function<std::optional<Answer>(const Problem&, const Settings&)>;
    using Measurer = std::function<std::optional<Distance>(const PairCase&, const Settings&)>;

    /// Without `measure`, it abstains on every distance.
    template <std::invocable<const Problem&, const Settings&> Function>
    Subject(Function answer, Measurer measure = {})
        : answer_(std::move(answer)), measure_(std::move(measure)) {}

    /// graze itself, whose World makes promises that no answer shows.
    static Subject library();
    bool is_library() const { return is_library_; }

    std::optional<Answer> operator()(const Problem& problem, const Settings& settings) const {
        return answer_(problem, settings);
    }

    std::optional<Distance> measure(const PairCase& pair, const Settings& settings) const {
        return measure_ ? measure_(pair, settings) : std::nullopt;
    }

private:
    Answerer answer_;
    Measurer measure_;
    bool is_library_ = false;
};

/// `graze` is the library. `float32` is the library behind inputs rounded to single precision: an engine with
/// real faults, for trying the suite out.
std::vector<std::string> subject_names();

/// Throws InvalidInput, listing the names, if there is no such subject.
Subject subject_named(std::string_view name);

}  // namespace graze::oracle

#include "fuzz/targets/lapse_detector.hpp"

#include <gtest/gtest.h>

namespace graze::fuzz {
namespace {

/// Of a subject that is asked points and discs in turn. `answers` gets the question's number.
bool lapses(bool (*answers)(int asked, bool is_disc)) {
    int asked = 0;
    const oracle::Subject subject = [&](const Problem& problem, const Settings&) {
        const bool is_disc = std::holds_alternative<Circle>(std::get<PairCase>(problem).a.geometry);
        return answers(++asked, is_disc) ? std::optional<Answer>(true) : std::nullopt;
    };
    LapseDetector detector;
    for (int i = 0; i < 1000; ++i) {
        const Trial trial{i % 2 == 0 ? PairCase{} : PairCase{{Circle{.radius = 1}}}};
        detector.observe(trial, subject(trial.problem, {}).has_value(), subject);
    }
    return detector.has_lapsed();
}

TEST(LapseDetector, SeesASubjectStopAnsweringAllOrOneKind) {
    EXPECT_TRUE(lapses([](int asked, bool) { return asked <= 20; }));
    EXPECT_TRUE(lapses([](int asked, bool is_disc) { return asked <= 20 || !is_disc; }));
    EXPECT_TRUE(lapses([](int asked, bool is_disc) { return asked <= 900 && !is_disc; }));
}

TEST(LapseDetector, PassesSteadyOrOccasionalAbstentions) {
    EXPECT_FALSE(lapses([](int, bool is_disc) { return !is_disc; }));
    EXPECT_FALSE(lapses([](int asked, bool) { return asked % 3 == 0; }));
    EXPECT_FALSE(lapses([](int, bool) { return false; }));
}

}  // namespace
}  // namespace graze::fuzz

// Extreme numbers beside ordinary ones, on every vector target.
#include <gtest/gtest.h>

#include <regex>

#include "core/formats/read/case_reader.hpp"
#include "core/tools/answer/answer.hpp"

namespace graze::magnitudes {
namespace {

void compare(bool hit, const Expectation& expected) { EXPECT_EQ(hit, expected.hit); }

void compare(const SweepAnswer& sweep, const Expectation& expected) {
    EXPECT_EQ(sweep.hit, expected.hit);
    EXPECT_NEAR(sweep.time.value_or(-1), expected.time.value_or(-1), time_tolerance);
}

void compare(const SceneAnswer& scene, const Expectation& expected) {
    EXPECT_EQ(scene.pairs, expected.pairs);
    ASSERT_EQ(scene.casts.size(), expected.casts.size());
    for (std::size_t i = 0; i < scene.casts.size(); ++i) {
        EXPECT_EQ(scene.casts[i].index, expected.casts[i].index);
        compare(scene.casts[i].sweep,
                {.hit = expected.casts[i].sweep.hit, .time = expected.casts[i].sweep.time});
    }
}

void compare(const TerrainAnswer& terrain, const Expectation& expected) {
    EXPECT_EQ(terrain.hits, expected.terrain.hits);
    EXPECT_EQ(terrain.solid, expected.terrain.solid);
}

void compare(const ScenarioAnswer& /*any*/, const Expectation& /*any*/) { FAIL(); }

void expect_on_every_target(const Problem& problem, const Expectation& expected) {
    for (const std::string& target : vector_targets()) {
        for (const bool low : {false, true}) {
            SCOPED_TRACE(target + (low ? ", low thresholds" : ""));
            std::visit([&](const auto& said) { compare(said, expected); },
                       answer(problem, {.vector_target = target, .tuning = {.low_thresholds = low}}));
        }
    }
}

std::string with(const std::string& text, const char* word, const char* meaning) {
    return std::regex_replace(text, std::regex(word), meaning);
}

/// In a row, TINY is each of these: subnormal, or with a square or a fourth power that is, as a double or a
/// float. The triangle's long edge is x + y = 4, and the speck is a quarter disc that opens upwards.
void expect_rows(std::initializer_list<const char*> rows) {
    for (std::string row : rows) {
        row = with(row, "TRIANGLE", R"j("POLYGON ((0 0, 4 0, 0 4))")j");
        row = with(row, "SPECK", R"j("type": "Sector", "radius": TINY, "from": [1, 1], "to": [-1, 1])j");
        for (const char* tiny :
             {"5e-324", "1e-320", "3e-309", "3e-308", "1e-160", "1e-150", "1e-80", "1e-42", "1e-21"}) {
            const std::string text = with(row, "TINY", tiny);
            SCOPED_TRACE(text);
            const Case read = io::parse_case(text);
            expect_on_every_target(read.problem, read.expected);
        }
    }
}

TEST(MixedMagnitudes, TinyRadii) {
    expect_rows({
        R"j({"a": TRIANGLE, "b": {SPECK, "center": [3, 2]}, "expect": false})j",
        R"j({"a": TRIANGLE, "b": {SPECK, "center": [1, 1]}, "expect": true})j",
        R"j({"a": TRIANGLE, "b": {SPECK, "center": [2, 2]}, "expect": true})j",
        R"j({"a": TRIANGLE, "b": {SPECK, "center": [2, 2], "open": true}, "expect": false})j",
        R"j({"a": TRIANGLE, "b": {SPECK, "center": [2, 0], "open": true}, "expect": true})j",
        R"j({"a": "LINESTRING (0 0, 4 0, 4 4, 0 4)", "b": {SPECK, "center": [1, 2]}, "expect": false})j",
        R"j({"a": "POLYGON ((0 0, 9 0, 0 9), (1 1, 5 1, 1 5))", "b": {SPECK, "center": [2, 2]}, "expect": false})j",
        R"j({"a": TRIANGLE, "b": {"type": "Arc", "center": [3, 2], "radius": TINY}, "expect": false})j",
        R"j({"a": TRIANGLE, "b": {"type": "Arc", "center": [2, 2], "radius": TINY}, "expect": true})j",
        R"j({"a": TRIANGLE, "b": {"type": "Circle", "center": [1, -TINY], "radius": TINY}, "expect": true})j",
        R"j({"a": TRIANGLE, "b": {"type": "Circle", "center": [1, -TINY], "radius": TINY, "open": true}, "expect": false})j",
    });
}

TEST(MixedMagnitudes, TinyEdges) {
    expect_rows({
        R"j({"a": "POLYGON ((0 TINY, TINY 0, 4 0, 0 4))", "b": "POINT (0 0)", "expect": false})j",
        R"j({"a": "POLYGON ((0 TINY, TINY 0, 4 0, 0 4))", "b": "POINT (1 1)", "expect": true})j",
        R"j({"a": "POLYGON ((0 TINY, TINY 0, 4 0, 0 4))", "b": "LINESTRING (-1 1, 1 -1)", "expect": false})j",
        R"j({"a": "POLYGON ((0 TINY, TINY 0, 1e100 0, 0 1e100))", "b": TRIANGLE, "expect": true})j",
        R"j({"a": TRIANGLE, "b": {"wkt": "LINESTRING (0 0, TINY TINY)", "pose": {"at": [3, 2]}}, "expect": false})j",
        R"j({"a": TRIANGLE, "b": "LINESTRING (-TINY 1, TINY 1)", "expect": true})j",
    });
}

TEST(MixedMagnitudes, DirectionsAndTurns) {
    expect_rows({
        R"j({"a": {"type": "Arc", "center": [0, 0], "radius": 3, "from": [TINY, 0], "to": [0, 1e100]}, "b": TRIANGLE, "expect": true})j",
        R"j({"a": {"type": "Arc", "center": [0, 0], "radius": 3, "from": [-TINY, TINY], "to": [1e100, -TINY]}, "b": TRIANGLE, "expect": false})j",
        R"j({"a": {"wkt": TRIANGLE, "pose": {"turn": [TINY, TINY]}}, "b": "POINT (-2 2)", "expect": true})j",
        R"j({"a": {"wkt": TRIANGLE, "pose": {"turn": [1e100, TINY]}}, "b": "POINT (2 0)", "expect": false})j",
        R"j({"a": {"wkt": TRIANGLE, "pose": {"turn": [1e100, -TINY]}}, "b": "POINT (2 0)", "expect": true})j",
    });
}

TEST(MixedMagnitudes, Sweeps) {
    expect_rows({
        R"j({"a": {SPECK, "center": [3, 2]}, "b": TRIANGLE, "motion": {"by": [1, 0]}, "expect": false})j",
        R"j({"a": {SPECK, "center": [3, 2]}, "b": TRIANGLE, "motion": {"by": [-2, 0]}, "expect": true, "time": 0.5})j",
        R"j({"a": {SPECK, "center": [3, 2]}, "b": TRIANGLE, "motion": {"about": [4, 4], "degrees": 90}, "expect": false})j",
        R"j({"a": "POINT (1 -TINY)", "b": TRIANGLE, "motion": {"by": [0, TINY]}, "expect": true, "time": 1})j",
        R"j({"a": "POINT (1 -TINY)", "b": TRIANGLE, "motion": {"by": [1e100, TINY]}, "expect": false})j",
        R"j({"a": "POINT (1 -TINY)", "b": TRIANGLE, "motion": {"about": [0, 0], "turn": [1, TINY]}, "expect": true, "time": 0.5})j",
        R"j({"a": "POINT (1 -TINY)", "b": TRIANGLE, "motion": {"about": [0, 0], "turn": [1e100, TINY]}, "expect": false})j",
        R"j({"a": {"type": "Circle", "center": [0, 0], "radius": TINY}, "b": "POINT (TINY TINY)", "motion": {"by": [1e100, 0]}, "expect": true, "time": 0})j",
    });
}

TEST(MixedMagnitudes, CastsAndContinuousFrames) {
    expect_rows({
        R"j({"shapes": [TRIANGLE, {SPECK, "center": [3, 2]}], "expect": [[]]})j",
        R"j({"shapes": [TRIANGLE], "expect": [[]], "found": [null, {"index": 0, "time": 0.25}],
             "queries": [{"shape": {SPECK, "center": [3, 2]}, "motion": {"by": [1e100, 0]}},
                         {"shape": {SPECK, "center": [3, 2]}, "motion": {"by": [0, -4]}}]})j",
        R"j({"shapes": [TRIANGLE, {SPECK, "center": [3, 2]}], "expect": [[], [], [], [[0, 1]]],
             "frames": [{"move": [[1, {"at": [TINY, 0]}]], "continuous": true},
                        {"move": [[1, {"at": [0, 1]}]], "continuous": true},
                        {"move": [[1, {"at": [-9, 1]}]], "continuous": true}]})j",
    });
}

TEST(MixedMagnitudes, Terrain) {
    expect_rows({
        R"j({"terrain": {"rows": ["#..", "...", "..#"]}, "expect": [false, true, false, true], "solid": 2,
             "steps": [{"query": {SPECK, "center": [1.5, 1.5]}},
                       {"query": {SPECK, "center": [1, 1]}},
                       {"query": {SPECK, "center": [1.5, 1.5]}, "motion": {"by": [TINY, 1e100]}},
                       {"query": "POINT (-TINY 0.5)", "motion": {"by": [TINY, 0]}}]})j",
        R"j({"terrain": {"size": [3, 3]}, "expect": [], "solid": 1,
             "steps": [{"fill": {SPECK, "center": [1.5, 1.5]}}, {"fill": {SPECK, "center": [0.5, 0.25]}}]})j",
        // The first row's centres lie just outside the first spoke, but for the apex.
        R"j({"terrain": {"size": [3, 3]}, "expect": [], "solid": 7,
             "steps": [{"fill": {"type": "Sector", "center": [0.5, 0.5], "radius": 1e100, "from": [1, TINY], "to": [0, TINY]}}]})j",
    });
}

// The chain is long enough for a tree, whose boxes lie along the arc's radius.
TEST(MixedMagnitudes, AHairlineArcCrossesALongChain) {
    for (const Point way : {Point{1, 1}, {1, 2}, {1, 4}, {-7, 3}, {5, -8}}) {
        Chain chain;
        for (int i = -1; i < 16; ++i) chain.points.push_back({way.x * i, way.y * i});
        for (const double hair : {0x1p-12, 0x1p-20, 0x1p-40}) {
            SCOPED_TRACE(testing::Message() << way.x << ", " << way.y << ", " << hair);
            const Direction right{way.x + hair * way.y, way.y - hair * way.x};
            const Direction left{way.x - hair * way.y, way.y + hair * way.x};
            expect_on_every_target(PairCase{{chain}, {Arc{{0, 0}, 5, right, left}}}, {.hit = true});
            expect_on_every_target(PairCase{{chain}, {Arc{{0, 0}, 10, left, right}}}, {.hit = false});
        }
    }
}

}  // namespace
}  // namespace graze::magnitudes

#include "oracle/compare/tolerance/tolerance.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "core/formats/read/case_reader.hpp"

namespace graze::oracle {
namespace {

const char* const square = "POLYGON ((0 0, 4 0, 4 4, 0 4))";
const char* const disc = R"({"type": "Circle", "center": [0, 0], "radius": 5})";
const char* const rim = R"({"type": "Arc", "center": [0, 0], "radius": 5})";

PairCase pair_of(const char* a, const char* b) { return {io::parse_shape(a), io::parse_shape(b)}; }

TEST(Tolerance, AFalseHitCountsExactlyWhenTheGapIsAboveIt) {
    struct Row {
        const char *a, *b;
        double distance;
    };
    const Row rows[] = {
        {square, "POINT (7 8)", 5},
        {disc, "LINESTRING (10 0, -2 16)", 3},
        {rim, "POINT (0 0)", 5},
        {"LINESTRING (-1e100 0, 1e100 0)", "POINT (1 1e-300)", 1e-300},
    };
    for (const Row& row : rows) {
        SCOPED_TRACE(row.b);
        EXPECT_TRUE(is_excusable(pair_of(row.a, row.b), true, row.distance));
        EXPECT_FALSE(is_excusable(pair_of(row.a, row.b), true, std::nextafter(row.distance, 0)));
    }
    EXPECT_FALSE(is_excusable(pair_of(square, "POINT EMPTY"), true, 1e300));
    const char* const open_disc = R"({"type": "Circle", "center": [0, 0], "radius": 5, "open": true})";
    EXPECT_TRUE(is_excusable(pair_of(open_disc, "POINT (3 4)"), true, 1e-300));
    EXPECT_FALSE(is_excusable(pair_of(open_disc, "POINT (3 4)"), true, 0));
}

TEST(Tolerance, AFalseMissCountsOnlyIfNoShiftWithinItPartsTheShapes) {
    struct Row {
        const char *a, *b;
        double shift;  // The least that parts them.
        double proved_share = 0.9;
    };
    const Row rows[] = {
        {square, "POINT (1 2)", 1},
        {square, square, 4, 0.85},
        {square, "LINESTRING (0 0, 4 4)", 2.83, 0.7},
        {square, "POLYGON ((3.999 0, 8 0, 8 4, 3.999 4))", 0.001},
        {square, R"json({"wkt": "POLYGON ((3 1, 8 1, 8 3, 3 3))", "open": true})json", 1},
        {"LINESTRING (-1 0, 3 0)", "LINESTRING (0 -2, 0 2)", 1},
        {"LINESTRING (-1 -1, 0 0, 2 1)", "LINESTRING (0 -9, 0 9)", 1},
        {"POLYGON ((-9 0, 9 0, 9 1e-9))", "POLYGON ((0 -2, 0 9, 1e-9 9))", 2.000001},
        {disc, disc, 10, 0.6},
        {disc, R"({"type": "Circle", "center": [6, 8], "radius": 5.000001})", 1.0000001e-6},
        {rim, "LINESTRING (-9 4.999999, 9 4.999999)", 1.0000001e-6},
        {rim, "LINESTRING (0 0, 6 0)", 1},
        {rim, R"({"type": "Arc", "center": [9, 0], "radius": 5, "from": 90, "to": 270})", 1},
        {R"({"type": "Sector", "center": [0, 0], "radius": 5, "from": 90, "to": 0})", "POINT (-1 2)", 1},
        {R"({"type": "Sector", "center": [0, 0], "radius": 5})", "POINT (1 0)", 4},
        {"POLYGON ((0 0, 9 0, 9 9, 0 9), (3 3, 6 3, 6 6, 3 6))", "POINT (2.5 4)", 0.5},
        {R"json({"wkt": "MULTIPOINT (9 9, 1 0)", "pose": {"at": [2, 0], "turn": [1, 1]}})json", square, 1},
    };
    for (const Row& row : rows) {
        SCOPED_TRACE(std::string(row.a) + " and " + row.b);
        for (const PairCase& pair : {pair_of(row.a, row.b), pair_of(row.b, row.a)}) {
            EXPECT_TRUE(is_excusable(pair, false, row.shift));
            EXPECT_TRUE(is_excusable(pair, false, 1e300));
            EXPECT_FALSE(is_excusable(pair, false, row.shift * row.proved_share));
            EXPECT_FALSE(is_excusable(pair, false, row.shift / 1000));
        }
    }
}

TEST(Tolerance, AnyExcusesAMissOfAMereTouch) {
    const char* const whiskered =
        R"json({"wkt": "POLYGON ((-4 0, 1e-9 2, -4 4, -4 2, 3 2, -4 2))", "open": true})json";
    EXPECT_TRUE(is_excusable(pair_of(square, whiskered), false, 1e-6));
    EXPECT_TRUE(is_excusable(pair_of(square, "POLYGON ((4 0, 8 0, 8 4, 4 4))"), false, 1e-300));
    EXPECT_TRUE(is_excusable(pair_of("LINESTRING (0 0, 4 0)", "LINESTRING (1 0, 9 0)"), false, 1e-300));
    EXPECT_TRUE(is_excusable(pair_of(rim, "LINESTRING (7 1, -1 7)"), false, 1e-300));
}

TEST(Tolerance, PutsRightOnlyWhatRoundingExplainsInAScene) {
    const Problem scene = io::parse_case(R"json({
        "shapes": ["POLYGON ((0 0, 4 0, 4 4, 0 4))", "POINT (4 1)", "POINT (2 2)", "POINT (4.01 2)",
                   {"wkt": "POINT (4 3)", "mask": 0}],
        "frames": [{"remove": [1], "move": [[3, {"at": [1, 0]}]]}],
        "queries": [{"shape": "POINT (5 2)"}]})json")
                              .problem;
    const SceneAnswer said{{{{0, 3}, {0, 4}}, {{0, 1}, {0, 2}, {0, 3}, {0, 99}}}, {{0, 3}}};
    const SceneAnswer mended{{{{0, 1}, {0, 4}}, {{0, 1}, {0, 2}, {0, 3}, {0, 99}}}, {{0}}};
    EXPECT_EQ(forgiven(said, scene, ask_oracles(scene), 0.1), Answer(mended));
    EXPECT_EQ(forgiven(said, scene, ask_oracles(scene), 0), Answer(said));
}

TEST(Tolerance, ForgivesADistanceWithinIt) {
    const PairCase pair = pair_of(square, "POINT (7 8)");
    const DistanceAnswers measured{Distance(5.01), ask_distance(pair, ask_oracles(pair))};
    EXPECT_EQ(judge(forgiven(measured, 0.1)), Verdict::agreed);
    EXPECT_EQ(judge(forgiven(measured, 0.001)), Verdict::subject_wrong);
}

}  // namespace
}  // namespace graze::oracle

#include "core/src/world/relative_pose.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "core/src/world/residue.hpp"

namespace graze::world {
namespace {

TEST(RelativePose, IsUnchangedOnlyByOneRigidMotionOfBoth) {
    const Turn odd = Turn::degrees(17);
    const Turn other = Turn::degrees(-101);
    const auto half_turned = [](Turn turn) { return Turn{-turn.q, turn.p}; };
    const TwoPoses plain{{}, {{5, 0}}};
    const TwoPoses awkward{{{0.1, 0.7}, odd}, {{1e-9, 3.3}, other}};
    const TwoPoses opposite{{{-0.1, -0.7}, half_turned(odd)}, {{-1e-9, -3.3}, half_turned(other)}};
    TwoPoses nearly_opposite = opposite;
    nearly_opposite.b.turn.p = std::nextafter(opposite.b.turn.p, 9);

    struct Row {
        const char* name;
        TwoPoses before, after;
        bool together;
    };
    const Row rows[] = {
        {"still", awkward, awkward, true},
        {"shifted", plain, {{{1e15, -2}}, {{1e15 + 5, -2}}}, true},
        {"shifted, and one rounded", {{}, {{0.1, 0}}}, {{{1, 0}}, {{1.1, 0}}}, false},
        {"equal only as rounded differences", plain, {{{5e-324, 0}}, {{5, 0}}}, false},
        {"a difference that is no double", {{{0x1p-60, 0}}, {{1, 0}}}, {{{-1, 0}}, {{-0x1p-60, 0}}}, true},
        {"a quarter turn", plain, {{{1, 1}, {1, 1}}, {{1, 6}, {3, 3}}}, true},
        {"the 3-4-5 angle", plain, {{{}, {2, 1}}, {{3, 4}, {2, 1}}}, true},
        {"the offset turned the other way", plain, {{{}, {2, 1}}, {{3, -4}, {2, 1}}}, false},
        {"each turned on the spot", plain, {{{}, {2, 1}}, {{5, 0}, {2, 1}}}, false},
        {"only one turned", plain, {{}, {{5, 0}, {2, 1}}}, false},
        {"the same turns, written otherwise", plain, {{{}, {-3, 0}}, {{5, 0}, {1e-300, 0}}}, true},
        {"one pose for both", {awkward.a, awkward.a}, {awkward.b, awkward.b}, true},
        {"a half turn of any doubles", awkward, opposite, true},
        {"and one double more", awkward, nearly_opposite, false},
        {"off by the prime of the residues", plain, {{{}, {1, 1}}, {{0x7FFFFFFF, 5}, {1, 1}}}, false},
    };
    for (const Row& row : rows) {
        SCOPED_TRACE(row.name);
        EXPECT_EQ(moved_together(row.before, row.after), row.together);
        EXPECT_EQ(moved_together(row.after, row.before), row.together);
        EXPECT_EQ(moved_together({row.before.b, row.before.a}, {row.after.b, row.after.a}), row.together);
    }
}

TEST(Residue, KeepsExactSumsAndProductsAtEveryScale) {
    for (int exponent = -1074; exponent < 330; ++exponent) {
        const double unit = std::ldexp(1, exponent);
        EXPECT_TRUE((Residue(-3 * unit) * Residue(7.0) + Residue(21 * unit)).is_zero()) << exponent;
        EXPECT_FALSE((Residue(1.0) + Residue(unit) - Residue(1.0)).is_zero()) << exponent;
    }
}

}  // namespace
}  // namespace graze::world

#include "core/src/base/float_mode.hpp"

#include <cfenv>
#include <cmath>

#include <gtest/gtest.h>
#include <graze/graze.hpp>

#ifdef __SSE2__
#include <pmmintrin.h>
#endif

namespace graze {
namespace {

#ifndef __wasm__  // WebAssembly has one rounding mode.
/// Near touches and rounded numbers from each part of the library. It does no arithmetic of its own.
std::vector<double> near_answers(const std::vector<double>& tenths) {
    std::vector<double> answers;
    World world;
    Terrain ground(8, 8);
    for (std::size_t i = 2; i < tenths.size(); ++i) {
        const double x = tenths[i - 2], y = tenths[i - 1], z = tenths[i];
        const Shape box = Polygon{{{{0, 0}, {x, 0}, {x, y}, {0, y}}}};
        const Shape disc = Circle{.radius = z};
        const Shape cone = Sector::facing(x, z, y);
        const Pose turned = Pose::degrees({-9, x}, z);
        answers.push_back(hits(box, {{tenths[1], 0}}, box, {{y, 0}}));
        answers.push_back(hits(disc, {{tenths[1], 0}}, Point{}, {{-y, 0}}));
        answers.push_back(distance(cone, turned, box, {}).value());
        answers.push_back(first_contact(cone, turned, Slide{{30, 0}}, disc, {}).value_or(Contact{}).time);
        answers.push_back(Swing::degrees({}, z).turn.q);
        world.add(box, {{z, x}});
        answers.push_back(static_cast<double>(world.pairs().size()));
        ground.fill(cone, {{x, z}});
        answers.push_back(static_cast<double>(ground.solid_count()));
    }
    return answers;
}

TEST(FloatMode, NoRoundingModeChangesAnAnswerAndEachIsRestored) {
    std::vector<double> tenths(40);
    for (std::size_t i = 0; i < tenths.size(); ++i) tenths[i] = static_cast<double>(i) / 10;
    const std::vector<double> expected = near_answers(tenths);
    for (const int mode : {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}) {
        std::fesetround(mode);
        const std::vector<double> answers = near_answers(tenths);
        const bool is_restored = !is_default_float_mode() && std::fegetround() == mode;
        std::fesetround(FE_TONEAREST);
        EXPECT_EQ(answers, expected) << mode;
        EXPECT_TRUE(is_restored) << mode;
    }
    EXPECT_TRUE(is_default_float_mode());
}
#endif

#ifdef __SSE2__
TEST(FloatMode, SubnormalsAreKeptForTheCallAlone) {
    const unsigned before = _mm_getcsr();
    _mm_setcsr(before | _MM_FLUSH_ZERO_MASK | _MM_DENORMALS_ZERO_MASK);
    const bool hit = hits(Point{5e-324, 0}, Point{0, 0});
    const bool still_flushes = !is_default_float_mode();
    _mm_setcsr(before);
    EXPECT_FALSE(hit);
    EXPECT_TRUE(still_flushes);
}
#endif

}  // namespace
}  // namespace graze

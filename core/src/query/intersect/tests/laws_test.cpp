// The laws that <graze/hit.hpp> states, on shapes from a lattice so small that they often touch.
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <graze/graze.hpp>

#include "core/tools/answer/answer.hpp"

namespace graze {
namespace {

int pick(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

/// The choices behind a shape, which can then be made at any scale.
class Construction {
public:
    Construction() {
        for (double& number : numbers_) number = pick(-3, 3);
    }

    Geometry at_scale(double scale) const {
        const auto point = [&](int i) { return Point{numbers_[i] * scale, numbers_[i + 1] * scale}; };
        const double radius = std::abs(numbers_[2]) * scale;
        const Direction from = Direction::degrees(45 * numbers_[3]);
        const Direction to = Direction::degrees(45 * numbers_[4] + 45);
        switch (kind_) {
            case 0: return point(0);
            case 1: return Segment{point(0), point(2)};
            case 2: return Arc{point(0), radius, from, to};
            case 3:
                return Sector{
                    point(0), radius, from, to, {numbers_[5] > 1, numbers_[6] > 1, numbers_[7] > 1}};
            default: return Polygon{{{point(0), point(2), point(4), point(6), point(8)}}, kind_ == 4};
        }
    }

private:
    int kind_ = pick(0, 5);
    std::array<double, 10> numbers_{};
};

template <class Law>
void expect_law(const Law& law) {
    constexpr int pairs_a_run = 10;
    EXPECT_TRUE(rc::check([&] {
        for (int i = 0; i < pairs_a_run; ++i) {
            const Construction a;
            const Construction b;
            RC_ASSERT(law(a, b, hits(a.at_scale(1), b.at_scale(1))));
        }
    }));
}

TEST(Laws, SwappingKeepsTheAnswer) {
    expect_law([](const Construction& a, const Construction& b, bool hit) {
        return hits(b.at_scale(1), a.at_scale(1)) == hit;
    });
}

TEST(Laws, ACommonPoseKeepsTheAnswer) {
    expect_law([](const Construction& a, const Construction& b, bool hit) {
        const Pose pose{{pick(-9, 9) * 0.1, pick(-9, 9) * 1e20}, {pick(1, 9) * 0.1, pick(-9, 9) * 0.3}};
        return hits(Collection{{{a.at_scale(1), pose}}}, {}, b.at_scale(1), pose) == hit;
    });
}

TEST(Laws, ScalingByAPowerOfTwoKeepsTheAnswer) {
    expect_law([](const Construction& a, const Construction& b, bool hit) {
        const double scale = std::ldexp(1, pick(-1074, 330));
        return hits(a.at_scale(scale), b.at_scale(scale)) == hit;
    });
}

TEST(Laws, OpeningNeverMakesAHit) {
    expect_law([](const Construction& a, const Construction& b, bool hit) {
        Geometry opened = a.at_scale(1);
        open_areas(opened);
        return hit || !hits(opened, b.at_scale(1));
    });
}

TEST(Laws, TheFastStageChangesNoAnswer) {
    expect_law([](const Construction& a, const Construction& b, bool hit) {
        return answer(PairCase{{a.at_scale(1)}, {b.at_scale(1)}}, {.tuning = {.fast_stage = false}}) ==
               Answer(hit);
    });
}

}  // namespace
}  // namespace graze

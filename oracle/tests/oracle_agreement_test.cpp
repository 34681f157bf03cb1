// The oracles share no geometry, so each is a test of the other.
#include "oracle/tests/lattice.hpp"
#include "oracle/tests/oracles.hpp"

namespace graze::oracle {
namespace {

void expect_agreement(double unit, bool nudged, const Pose& common = {}) {
    constexpr unsigned cases = 1500;
    unsigned hits = 0;
    for (unsigned seed = 0; seed < cases; ++seed) {
        Lattice lattice(seed, unit, nudged);
        const PairCase pair{lattice.shape(), lattice.shape()};
        const PairCase posed{{Collection{{pair.a}}, common}, {Collection{{pair.b}}, common}};
        const PairOpinion hit = ask_cgal(posed);
        ASSERT_EQ(ask_boost(posed), hit) << "seed " << seed;
        if (common != Pose{}) {
            ASSERT_EQ(ask_cgal(pair), hit) << "seed " << seed;
        }
        if (hit == true) ++hits;
    }
    EXPECT_GT(hits, cases / 5);
    EXPECT_LT(hits, cases * 4 / 5);
}

TEST(OraclesAgree, OnIntegers) { expect_agreement(1, false); }
TEST(OraclesAgree, OneDoubleFromContact) { expect_agreement(1, true); }
TEST(OraclesAgree, OnDecimals) { expect_agreement(0.1, false); }
TEST(OraclesAgree, OnSubnormals) { expect_agreement(5e-324, false); }
TEST(OraclesAgree, WhereSquaresUnderflow) { expect_agreement(1e-300, true); }
TEST(OraclesAgree, OnHugeNumbers) { expect_agreement(1e99, true); }
TEST(OraclesAgree, WithThemselvesUnderACommonPose) { expect_agreement(1, false, {{0.1, -1e7}, {0.3, 0.7}}); }

}  // namespace
}  // namespace graze::oracle

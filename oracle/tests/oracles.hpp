// What the tests of the oracles share.
#pragma once

#include <gtest/gtest.h>

#include <cmath>

#include "oracle/boost/boost_oracle.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::oracle {

inline double above(double number) { return std::nextafter(number, max_magnitude); }
inline double below(double number) { return std::nextafter(number, -max_magnitude); }

inline Ring box(double left, double bottom, double right, double top) {
    return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
}

/// Both oracles must give this answer, whichever shape comes first.
inline void expect_answer(const Placed& a, const Placed& b, bool hit) {
    for (const PairCase& pair : {PairCase{a, b}, PairCase{b, a}}) {
        EXPECT_EQ(ask_cgal(pair), hit);
        EXPECT_EQ(ask_boost(pair), hit);
    }
}

inline void expect_answer(const SceneCase& scene, const SceneAnswer& answer) {
    const auto expected = std::get<SceneResult>(certain(answer));
    for (const SceneResult& result : {ask_cgal(scene), ask_boost(scene)}) {
        EXPECT_EQ(result.hits.pairs, answer.pairs);
        EXPECT_EQ(result.hits.found, answer.found);
        EXPECT_EQ(result.undecided, expected.undecided);
    }
}

}  // namespace graze::oracle

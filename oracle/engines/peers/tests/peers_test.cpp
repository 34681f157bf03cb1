#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>

#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/engines/peers/peer.hpp"

namespace graze::peers {
namespace {

constexpr std::array<std::string_view, 5> peers_in_tables{"box2d", "chipmunk", "geos", "boost", "cgal"};

Polygon square() { return {{{{0, 0}, {2, 0}, {2, 2}, {0, 2}}}}; }
Polygon clockwise_triangle() { return {{{{-1, -1}, {0, 2}, {1, -1}, {-1, -1}}}}; }
Polygon horseshoe() { return {{{{0, 0}, {3, 0}, {3, 3}, {2, 3}, {2, 1}, {1, 1}, {1, 3}, {0, 3}}}}; }
Polygon frame() { return {{{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}}, {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}}}; }

Polygon comb(int teeth) {
    Ring ring{{4, -1}, {0, -1}};
    for (int i = 0; i <= 2 * teeth; ++i) ring.push_back({2.0 * i / teeth, i % 2 * 2.0});
    return {{ring}};
}

/// The oracle's answer, if it stays the same when `b` is moved by more than any peer's skin.
std::optional<bool> plain_answer(const PairCase& pair) {
    const std::optional<bool> answer = oracle::ask_cgal(pair);
    for (const Point nudge :
         std::array<Point, 4>{{{0.05, 0.05}, {0.05, -0.05}, {-0.05, 0.05}, {-0.05, -0.05}}}) {
        PairCase nudged = pair;
        nudged.b.pose.at = {pair.b.pose.at.x + nudge.x, pair.b.pose.at.y + nudge.y};
        if (oracle::ask_cgal(nudged) != answer) return std::nullopt;
    }
    return answer;
}

struct Judged {
    PairCase pair;
    bool hit;
};

/// Every two of some shapes, in both orders.
std::vector<Judged> plain_cases() {
    const std::vector<Geometry> shapes{Point{0.5, 0.25},
                                       Segment{{-1, 0.5}, {2, 1}},
                                       Circle{{0.5, 0}, 1},
                                       square(),
                                       clockwise_triangle(),
                                       horseshoe(),
                                       frame(),
                                       Collection{{{square(), {{1, 0}, {2, 1}}}, {Point{}, {{-1, 0}}}}}};
    std::mt19937 random(1);
    const auto number = [&] { return static_cast<double>(random() % 3001) / 1000 - 1.5; };
    const auto pose = [&] { return Pose{{7 + number(), number() - 3}, {number(), 2 + number()}}; };
    std::vector<Judged> cases;
    const auto add = [&](const Geometry& a, const Geometry& b) {
        for (int i = 0; i < 12; ++i) {
            const PairCase pair{{a, pose()}, {b, pose()}};
            if (const std::optional<bool> hit = plain_answer(pair)) cases.push_back({pair, *hit});
        }
    };
    for (const Geometry& a : shapes) {
        for (const Geometry& b : shapes) add(a, b);
    }
    add(comb(60), comb(70));
    return cases;
}

TEST(Peers, AgreeWithTheOracleOnPlainCases) {
    const std::vector<Judged> cases = plain_cases();
    for (const Peer& peer : available()) {
        const auto engine = peer.make();
        std::map<bool, int> answers;
        for (std::size_t i = 0; i < cases.size(); ++i) {
            const std::optional<bool> answer = ask(*engine, cases[i].pair);
            if (!answer) continue;
            EXPECT_EQ(*answer, cases[i].hit) << peer.name << ", case " << i;
            ++answers[*answer];
        }
        EXPECT_GT(answers[true], 50) << peer.name;
        EXPECT_GT(answers[false], 50) << peer.name;
    }
}

TEST(Peers, SeeAPointOnAPointOrASegment) {
    for (const Peer& peer : available()) {
        EXPECT_EQ(ask(*peer.make(), {{Point{1, 0}, {{0, 2}}}, {Point{1, 2}}}), true) << peer.name;
        EXPECT_EQ(ask(*peer.make(), {{Point{1, 0}}, {Segment{{0, 0}, {2, 0}}}}), true) << peer.name;
    }
}

TEST(Peers, AbstainOnShapesThatTheyLack) {
    struct Row {
        const char* name;
        Geometry shape;
        std::string answered_by;
    };
    Ring nine;
    for (int i = 0; i < 9; ++i) nine.push_back({1.0 * i, 1.0 * i * i});
    const std::vector<Row> rows{
        {"arc", Arc{{}, 1}, ""},
        {"sector", Sector{{}, 1}, ""},
        {"open disc", Circle{{}, 1, true}, ""},
        {"open polygon", Polygon{square().rings, true}, ""},
        {"arc in a collection", Collection{{{square()}, {Arc{{}, 1}}}}, ""},
        {"no rings", Polygon{}, "geos"},
        {"ring of one point", Polygon{{{{1, 1}}}}, "geos"},
        {"hole", frame(), "geos"},
        {"concave", horseshoe(), "geos boost cgal"},
        {"pentagram", Polygon{{{{0, 3}, {-2, -3}, {3, 1}, {-3, 1}, {2, -3}}}}, "geos boost cgal"},
        {"nine corners", Polygon{{nine}}, "chipmunk geos boost cgal"},
        {"speck", Polygon{{{{0, 0}, {1e-3, 0}, {0, 1e-3}}}}, "chipmunk geos boost cgal"},
        {"beyond floats", Polygon{{{{0, 0}, {1e50, 0}, {0, 1e50}}}}, "chipmunk geos boost cgal"},
    };
    for (const Peer& peer : available()) {
        if (std::ranges::count(peers_in_tables, peer.name) == 0) continue;
        for (const Row& row : rows) {
            EXPECT_EQ(ask(*peer.make(), {{row.shape}, {square()}}).has_value(),
                      row.answered_by.find(peer.name) != std::string::npos)
                << peer.name << ", " << row.name;
        }
    }
}

TEST(Peers, AreEachAvailableOrNamedAsMissing) {
    for (const std::string_view name : peers_in_tables) {
        const bool built = std::ranges::count(available(), name, &Peer::name) == 1;
        EXPECT_NE(built, is_missing(name)) << name;
        EXPECT_NE(built, missing().find(name) != std::string::npos) << name;
    }
}

}  // namespace
}  // namespace graze::peers

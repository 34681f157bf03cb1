// Of several shapes that a cast meets at once, only the lowest index is right.
#include <gtest/gtest.h>

#include <cmath>

#include "core/tools/answer/answer.hpp"
#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/judge/judge.hpp"
#include "oracle/tests/lattice.hpp"

namespace graze::oracle {
namespace {

/// The mover meets both shapes at the same moment.
struct Tie {
    const char* name;
    Geometry mover;
    Motion motion;
    Geometry one;
    Geometry other;
};

Polygon tile_at(double x, double y, bool open = false) {
    return {{{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}}, open};
}

std::vector<Tie> ties() {
    const Slide east{{9, 0}};
    const Swing half_turn{{0, 0}, {0, 1}};
    return {
        {"a disc at a seam", Circle{{}, 1}, east, tile_at(3, -1), tile_at(3, 0)},
        {"a disc in a funnel", Circle{{}, 1}, east, Segment{{2, 3}, {8, -1}}, Segment{{2, -3}, {8, 1}}},
        {"a disc between discs", Circle{{}, 1}, east, Circle{{5, 1}, 1}, Circle{{5, -1}, 1}},
        {"a wall and a disc", Circle{{}, 1}, east, Segment{{4, -9}, {4, 9}}, Circle{{6, 4}, 4}},
        {"within a rim", Circle{{0, 3}, 1}, east, Arc{{}, 6}, Segment{{5, 0}, {5, 9}}},
        {"ends of arcs", Segment{{0, -9}, {0, 9}}, east, Arc{{5, 5}, 2, {0, 1}, {-1, 1}},
         Sector{{5, -5}, 2, {-1, -1}, {0, -1}}},
        {"an open box at a seam", tile_at(0, -0.5, true), east, tile_at(3, -1), tile_at(3, 0)},
        {"open and closed", Point{0, 0.5}, east, tile_at(3, 0, true), tile_at(3, 0)},
        {"after a graze", tile_at(0, 0, true), east, Collection{{{tile_at(1, -1)}, {tile_at(5, 0.5)}}},
         tile_at(5, -0.5)},
        {"at the start", tile_at(0, 0, true), east, tile_at(1, 0), Point{0.5, 0.5}},
        {"a swinging disc", Circle{{5, 0}, 1}, half_turn, Segment{{-1, 1}, {-1, 9}}, Circle{{-3, 9}, 4}},
        {"a swinging bar", Segment{{-9, 0}, {9, 0}}, half_turn, Circle{{-1, 4}, 1}, Circle{{2, -7}, 2, true}},
    };
}

TEST(JudgeTies, PassOnlyTheLowestIndex) {
    for (const auto& [name, mover, motion, one, other] : ties()) {
        for (const std::vector<Body>& shapes :
             {std::vector<Body>{{{one}}, {{other}}}, {{{other}}, {{one}}}}) {
            const SceneCase scene{.shapes = shapes, .queries = {{{{mover}}, motion}}};
            auto claim = std::get<SceneAnswer>(answer(scene));
            CastAnswer& cast = claim.casts.at(0);
            EXPECT_EQ(cast.index, 0) << name;
            EXPECT_EQ(judge(claim, ask_oracles(scene, claim)), Verdict::agreed) << name;
            cast = {0, {true, cast.sweep.time}, 1};
            EXPECT_EQ(judge(claim, ask_oracles(scene, claim)), Verdict::subject_wrong) << name;
        }
    }
}

TEST(JudgeTies, AreBrokenByOneDouble) {
    const auto first_met = [](const Geometry& one, const Geometry& other) {
        const SceneCase scene{.shapes = {{{one}}, {{other}}},
                              .queries = {{{{Circle{{}, 1}}}, Slide{{9, 0}}}}};
        return answer_of(ask_cgal(scene).casts.at(0)).value().index;
    };
    EXPECT_EQ(first_met(Circle{{5, 1}, 1}, Circle{{5, -1}, std::nextafter(1.0, 2)}), 1);
    EXPECT_EQ(first_met(Circle{{5, 1}, 1}, Circle{{5, -1}, std::nextafter(1.0, 0)}), 0);
    EXPECT_EQ(first_met(Circle{{6, 4}, 4, true}, Segment{{std::nextafter(4.0, 0), -9}, {4, 9}}), 1);
}

// A union is met at once with the first of its members.
TEST(JudgeTies, AreSettledAmongShapesOfEveryKind) {
    int tied = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        Lattice lattice(seed, 1, seed % 3 == 0);
        const Pose pose = lattice.pose();
        const Motion motion =
            seed % 2 == 0 ? Motion(Slide{{4 * pose.at.x, 4 * pose.at.y}}) : Swing{pose.at, pose.turn};
        const Placed one = lattice.shape();
        const Placed other = lattice.shape();
        const SceneCase scene{.shapes = {{one}, {{Collection{{one, other}}}}, {other}},
                              .queries = {{{lattice.shape()}, motion}}};
        const auto claim = std::get<SceneAnswer>(answer(scene));
        if (claim.casts.at(0).sweep.time.value_or(0) == 0) continue;
        ++tied;
        EXPECT_EQ(answer_of(ask_cgal(scene, claim.casts).casts.at(0)).value_or(CastAnswer{}).index,
                  claim.casts[0].index)
            << "seed " << seed;
    }
    EXPECT_GT(tied, 15);
}

}  // namespace
}  // namespace graze::oracle

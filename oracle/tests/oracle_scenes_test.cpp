#include "oracle/tests/lattice.hpp"
#include "oracle/tests/oracles.hpp"

namespace graze::oracle {
namespace {

Body disc_at(double x, Filter filter = {}) { return {{Circle{{0, 0}, 1}, {.at = {x, 0}}}, filter}; }

TEST(OracleScenes, FramesRemoveThenAddThenMove) {
    const SceneCase scene{.shapes = {disc_at(0), disc_at(2), disc_at(9)},
                          .frames = {{},
                                     {.move = {{2, {.at = {4, 0}}}}},
                                     {.remove = {1}, .add = {disc_at(50)}, .move = {{3, {}}}},
                                     {.move = {{0, {.at = {90, 0}}}, {0, {.at = {5, 0}}}}}}};
    expect_answer(scene, {.pairs = {{{0, 1}}, {{0, 1}}, {{0, 1}, {1, 2}}, {{0, 3}}, {{0, 2}}}});
}

TEST(OracleScenes, FiltersMustAgreeBothWays) {
    const SceneCase scene{.shapes = {disc_at(0, {1, 2}), disc_at(0, {2, 1}), disc_at(0, {2, 2})},
                          .queries = {{disc_at(0)}, {disc_at(0, {2, 2})}, {disc_at(7)}}};
    expect_answer(scene, {.pairs = {{{0, 1}}}, .found = {{1}, {2}, {}}});
}

TEST(OracleScenes, EmptyShapesKeepTheirIndexAndQueriesSeeTheLastFrame) {
    const SceneCase scene{.shapes = {Body{}, disc_at(0), disc_at(1)},
                          .frames = {{.remove = {1}}},
                          .queries = {Query{}, {disc_at(0)}}};
    expect_answer(scene, {.pairs = {{{1, 2}}, {}}, .found = {{}, {2}}});
    expect_answer(SceneCase{}, {.pairs = {PairList{}}});
}

PairList every_hitting_pair(const std::vector<Body>& bodies) {
    PairList pairs;
    for (Index i = 0; i < bodies.size(); ++i) {
        for (Index j = i + 1; j < bodies.size(); ++j) {
            if (ask_boost(PairCase{bodies[i].shape, bodies[j].shape}) == true) pairs.push_back({i, j});
        }
    }
    return pairs;
}

TEST(OracleScenes, BoxesLoseNoPairAtAnyScale) {
    for (const double unit : {1.0, 0.1, 1e-300, 5e-324, 1e99}) {
        SCOPED_TRACE(unit);
        Lattice lattice(1, unit);
        SceneCase scene{.frames = {Frame{}}};
        while (scene.shapes.size() < 30) scene.shapes.push_back({lattice.shape()});
        std::vector<Body> moved = scene.shapes;
        for (Index i = 0; i < moved.size(); i += 2) {
            moved[i].shape.pose = lattice.pose();
            scene.frames[0].move.push_back({i, moved[i].shape.pose});
        }
        expect_answer(scene, {.pairs = {every_hitting_pair(scene.shapes), every_hitting_pair(moved)}});
    }
}

}  // namespace
}  // namespace graze::oracle

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bench/cli/context.hpp"
#include "bench/cli/run.hpp"
#include "bench/cli/scenes.hpp"
#include "bench/suites/frame/contests.hpp"
#include "bench/suites/frame/course.hpp"
#include "bench/suites/frame/workloads.hpp"
#include "oracle/engines/peers/peer.hpp"

namespace graze::bench {
namespace {

using testing::HasSubstr;

const Polygon square{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}};

/// Each overlaps its neighbours by a quarter.
SceneCase row_of(const Geometry& shape, int count) {
    SceneCase scene;
    for (int i = 0; i < count; ++i) scene.shapes.push_back({{shape, {{0.75 * i, 0.01 * i}}}});
    return scene;
}

void expect_no_mistakes(const Contest& contest, bool peers_too) {
    const Course course = contest.record();
    for (const Entrant& entrant : contest.entrants) {
        if (!entrant.excuse.empty() || (!peers_too && entrant.role == Role::peer)) continue;
        const auto runner = course.enter(entrant.name);
        for (std::size_t step = 0; step < course.steps + 2; ++step) {
            runner->step();
            EXPECT_EQ(runner->mistakes(), 0) << contest.row(entrant) << ", step " << step;
        }
    }
}

TEST(FrameWorkloads, MoveTheirStatedShareInEveryFrame) {
    for (const FrameWorkload& workload : frame_workloads()) {
        const Script script = script_of(workload, 300);
        EXPECT_EQ(script.opening->add.size(), 300);
        for (const Step& step : script.loop)
            EXPECT_EQ(step.move.size(), workload.name == "sleepers" ? 3 : 300);
    }
}

TEST(FrameWorkloads, AConvoyKeepsItsRelativePosesExactly) {
    const Script script = script_of(*std::ranges::find(frame_workloads(), "convoy", &FrameWorkload::name), 2);
    const std::vector<Arrival>& start = script.opening->add;
    for (const Step& step : script.loop) {
        EXPECT_NE(step.move[0].pose.at, start[0].pose.at);
        EXPECT_EQ(step.move[1].pose.at.x - step.move[0].pose.at.x, start[1].pose.at.x - start[0].pose.at.x);
        EXPECT_EQ(step.move[1].pose.turn, start[1].pose.turn);
    }
}

TEST(FrameWorkloads, FacesNeverJumpEvenWhereTheLoopCloses) {
    const Script script = script_of(*std::ranges::find(frame_workloads(), "faces", &FrameWorkload::name), 20);
    Point last = script.loop.back().move[3].pose.at;
    EXPECT_EQ(last, script.opening->add[3].pose.at);
    for (const Step& step : script.loop) {
        const Point at = step.move[3].pose.at;
        EXPECT_NEAR(std::hypot(at.x - last.x, at.y - last.y), 0.25, 0.25);
        last = at;
    }
}

// No two shapes here nearly touch, so the inexact peers must be right too.
TEST(FrameEngines, FollowAddsRemovesMovesAndLayers) {
    for (const Geometry& shape : {Geometry(Circle{{0.5, 0.5}, 0.5}), Geometry(square)}) {
        SceneCase scene = row_of(shape, 24);
        scene.shapes[3].shape.geometry = Collection{};
        scene.shapes[5].filter = {.layer = 2, .mask = 2};
        scene.frames = {
            {.move = {{9, {{0, 1}}}, {1, {{50, 0}}}, {9, {{0, 0.5}}}, {3, {}}}},
            {.move = {{7, {{50.8, 0.3}, {2, 1}}}}},
            {.remove = {0, 3, 23}, .add = {{{Point{2, 0}}}}, .move = {{24, {{7.5, 0.6}}}}},
            {},
            {.move = {{22, {{10.2, 0}}}}},
        };
        for (const Contest& contest :
             scene_contests("row", scene, Effort(), frame_engines(), {.copies = 2})) {
            expect_no_mistakes(contest, true);
        }
    }
}

TEST(FrameEngines, AgreeOnEveryWorkload) {
    for (const FrameWorkload& workload : frame_workloads()) {
        auto script = std::make_shared<Script>(script_of(workload, 100));
        script->loop.resize(3);
        Course course = frame_course(script, Preparation::untimed, 2000, frame_engines());
        EXPECT_GT(course.scrutiny.sampled, 0);
        std::vector<Entrant> entrants = entrants_for(*script, frame_engines());
        // Its skin makes hits of near misses.
        std::erase_if(entrants, [](const Entrant& entrant) { return entrant.name.ends_with("box2d"); });
        expect_no_mistakes(
            {.workload = std::string(workload.name), .entrants = entrants, .record = [&] { return course; }},
            true);
    }
}

TEST(FrameEngines, BaselinesStandInWhereNoPeerHasTheShapes) {
    for (const Entrant& entrant :
         entrants_for(script_of(row_of(Arc{{}, 1, {1, 0}, {0, 1}}, 2), 0), frame_engines())) {
        if (entrant.role == Role::graze) continue;
        EXPECT_EQ(entrant.role, Role::peer);
        EXPECT_EQ(entrant.excuse.empty(), entrant.name.ends_with("-boxes")) << entrant.name;
    }
}

TEST(FrameEngines, OnlyRatiosAgainstStandInsOrWithoutACacheStayOutOfTheSummary) {
    std::set<std::string> left_out;
    for (const Contest& contest : frame_contests(Effort::quick())) {
        if (!contest.not_in_summary.empty()) left_out.insert(contest.workload);
    }
    EXPECT_TRUE(left_out.contains("convoy") && left_out.contains("mixed"));
    EXPECT_FALSE(left_out.contains("octagons") || left_out.contains("sleepers"));

    const auto arcs = scene_contests("arcs", row_of(Arc{{}, 1, {1, 0}, {0, 1}}, 2), Effort::quick());
    for (const Contest& contest : arcs) EXPECT_EQ(contest.not_in_summary.empty(), contest.group == "broad");
    EXPECT_EQ(scene_contests("squares", row_of(square, 2), Effort::quick()).front().not_in_summary, "");
}

TEST(FrameEngines, TestAllPairsOfAStillSceneInEveryFrame) {
    const Contest contest = scene_contests("row", row_of(square, 10), Effort::quick()).front();
    const Course course = contest.record();
    for (const Entrant& entrant : contest.entrants) {
        const auto runner = course.enter(entrant.name);
        for (int step = 0; step < 3; ++step) runner->step();
        EXPECT_EQ(runner->yield().value_or(Yield()).hits, 9) << entrant.name;
    }
}

TEST(Animation, CopiesDoNotMeet) {
    const Script copies = multiplied(script_of(row_of(square, 10), 0), 7);
    const auto runner =
        frame_course(std::make_shared<Script>(copies), Preparation::untimed, 0, frame_engines())
            .enter("cgal-boxes");
    runner->step();
    EXPECT_EQ(bodies_in(copies), 70);
    EXPECT_EQ(runner->yield()->candidates, 7 * 9);
}

TEST(Animation, RefusesCopiesPastALimit) {
    EXPECT_THROW(multiplied(script_of(row_of(square, 3), 0), 1'000'000), InvalidInput);
    EXPECT_THROW(multiplied(script_of(row_of(Circle{{}, 1e100}, 1), 0), 2), InvalidInput);
}

TEST(Animation, DriftsAShareByALittle) {
    const Script script = set_moving(script_of(row_of(square, 40), 0), Movement::drift, 0.25);
    const Step* before = &script.loop.back();
    for (const Step& step : script.loop) {
        ASSERT_EQ(step.move.size(), 10);
        for (std::size_t i = 0; i < step.move.size(); ++i) {
            const double by = std::abs(step.move[i].pose.at.x - before->move[i].pose.at.x);
            EXPECT_TRUE(by > 0 && by < 0.0301) << by;
        }
        before = &step;
    }
}

TEST(Animation, TeleportsShapesIntoTheSceneWhereverTheirOriginIs) {
    const SceneCase scene{.shapes = {{{Circle{{1000, 0}, 1}}}, {{Circle{{1010, 0}, 1}}}, {{Collection{}}}}};
    for (const std::vector<Box>& boxes : boxes_of(set_moving(script_of(scene, 0), Movement::teleport, 1))) {
        ASSERT_EQ(boxes.size(), 2);
        for (const Box& box : boxes) EXPECT_NEAR(box.min.x + 1, 1005, 6.001);
    }
}

TEST(Animation, KeepsOddScenesPlayable) {
    const SceneCase scenes[] = {{},
                                row_of(Point{}, 1),
                                row_of(Collection{}, 2),
                                row_of(Circle{{}, 1e100}, 3),
                                {.shapes = {{{Point{1e100, 0}, {{1e100, 0}}}}, {{Point{-1e100, 5e-324}}}}}};
    for (const SceneCase& scene : scenes) {
        for (const Movement movement : {Movement::teleport, Movement::drift}) {
            for (const Contest& contest :
                 scene_contests("odd", scene, Effort(), frame_engines(), {movement})) {
                expect_no_mistakes(contest, false);
            }
        }
    }
}

TEST(BenchOptions, AreReadOrRefusedByName) {
    const Animation animation = animation_of({.scenes = {"a"}, .moving = "0.25", .copies = "3"});
    EXPECT_EQ(animation.movement, Movement::teleport);
    EXPECT_EQ(animation.moving, 0.25);
    EXPECT_EQ(animation.copies, 3);

    const std::pair<Options, const char*> bad[] = {
        {{.copies = "2"}, "--scene"},
        {{.scenes = {"a"}, .motion = "fly"}, "--motion fly"},
        {{.scenes = {"a"}, .moving = "1.5"}, "--moving 1.5"},
        {{.scenes = {"a"}, .moving = "nan"}, "--moving nan"},
        {{.scenes = {"a"}, .copies = "0"}, "--copies 0"},
        {{.scenes = {"a"}, .copies = "-1"}, "--copies -1"},
        {{.scenes = {"a"}, .copies = "2x"}, "--copies 2x"},
    };
    for (const auto& row : bad) {
        EXPECT_THAT([&] { animation_of(row.first); },
                    testing::ThrowsMessage<InvalidInput>(HasSubstr(row.second)));
    }
}

TEST(BenchOptions, TheContextNamesTheVectorTargetAndEachPeersBuild) {
    const auto output_of = [](const std::optional<std::string>& target) {
        std::ostringstream out;
        run({.quick = true, .filter = "pair/disc-disc/graze/"}, vector_target_named(target), out);
        return out.str();
    };
    const std::string plain = output_of("PLAIN");
    EXPECT_THAT(plain, HasSubstr(R"("vector_target": "PLAIN")"));
    for (const peers::Peer& peer : peers::available())
        EXPECT_THAT(plain, testing::ContainsRegex("\"build:" + std::string(peer.name) +
                                                  "\": \"[A-Za-z2.]+ [0-9]+\\.[0-9]+[^\"]*assertions o"));
    EXPECT_THAT([&] { output_of("Z80"); }, testing::ThrowsMessage<InvalidInput>(HasSubstr("PLAIN")));
}

class SceneFiles : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove_all(folder_); }

    std::string file(const std::string& name, const std::string& text = "POINT(0 0)\n") {
        const std::filesystem::path path = folder_ / name;
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path) << text;
        return path;
    }

private:
    std::filesystem::path folder_ = testing::TempDir() + "graze-scenes-" + std::to_string(getpid());
};

TEST_F(SceneFiles, GetNamesOfTheirOwn) {
    std::vector<std::string> names;
    for (const UserScene& scene : read_scenes({file("a.wkt"), file("b/a.wkt"), file("a-unprepared.wkt"),
                                               file("uniform.wkt"), file("x\n\xFF.wkt"), file("é \"<.wkt")})
                                      .scenes) {
        names.push_back(scene.name);
    }
    EXPECT_THAT(names, testing::ElementsAre("a", "a-2", "a-unprepared_", "uniform-2", "x__", "é \"<"));
}

TEST_F(SceneFiles, ABadOneDoesNotStopTheOthers) {
    std::ostringstream out;
    const Options options{.quick = true,
                          .filter = "/good/graze/",
                          .scenes = {file("bad.wkt", "POINT(0"), file("good.wkt")},
                          .copies = "4"};
    EXPECT_EQ(run(options, vector_target_named(std::nullopt), out), cli::Status::bad_input);
    EXPECT_THAT(out.str(), HasSubstr("frame/good/graze/4"));
    EXPECT_THAT(out.str(), HasSubstr("broad/good/graze/4"));
}

}  // namespace
}  // namespace graze::bench

#include "core/sim/player/page.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/sim/tests/scenarios.hpp"

namespace graze::player {
namespace {

Timeline timeline_of(const std::string& name, const ScenarioCase& scenario) {
    sim::Simulation simulation(scenario);
    Timeline timeline(name, scenario);
    while (const sim::Step* step = simulation.step(scenario.duration)) timeline.note(*step, simulation);
    timeline.finish(simulation);
    return timeline;
}

TEST(Timeline, HoldsEachChangeOfCourseAndTheEnergy) {
    const ScenarioCase scenario{.box = {20, 10},
                                .duration = 4,
                                .mass = MassRule::generation,
                                .events = {sim::add({4, 5}, {2, 0}), sim::add({10, 5})}};
    const auto timeline = nlohmann::json::parse(timeline_of("a", scenario).json());
    EXPECT_EQ(timeline["tracks"][1]["keys"].dump(), "[[0,0.5,0.25,1,1],[0.5,0.5,0.25,2,1],[1,0.7,0.25,2,1]]");
    EXPECT_EQ(timeline["totals"].dump(), "[[0,2,0,0],[0.5,4,1,0],[1,4,1,0]]");
}

TEST(Timeline, ARunThatEndsEarlyFillsItsWholeLength) {
    // It hits a wall at 0.5 seconds, and then once a second.
    const ScenarioCase scenario{.box = {3, 3}, .duration = 1e9, .events = {sim::add({1.5, 1.5}, {1, 0})}};
    sim::Simulation simulation(scenario);
    Timeline timeline("a", scenario);
    while (const sim::Step* step = simulation.step(5000)) timeline.note(*step, simulation);
    timeline.finish(simulation, "why");
    const auto json = nlohmann::json::parse(timeline.json());
    EXPECT_EQ(json["duration"], 5000);
    EXPECT_EQ(json["error"], "why");
    EXPECT_EQ(json["tracks"][0]["keys"].back()[0], 1);
    EXPECT_THAT(json["totals"].size(), testing::AllOf(testing::Gt(500U), testing::Le(2000U)));
    for (const auto& row : json["totals"])
        EXPECT_NEAR(row[0].get<double>() * 5000, row[3].get<double>(), 0.51);
}

TEST(Timeline, AnEmptyRunOfNoDurationIsValid) {
    const auto timeline = nlohmann::json::parse(timeline_of("a", {.body = BodyKind::cluster}).json());
    EXPECT_TRUE(timeline["tracks"].empty());
}

TEST(Page, ANameStaysText) {
    const std::array timelines{timeline_of("</script><b>", {.box = {5, 5}})};
    EXPECT_THAT(page(timelines), testing::HasSubstr(R"("name":"\u003c/script>\u003cb>")"));
}

}  // namespace
}  // namespace graze::player

#include "core/player/page.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/sim/tests/scenarios.hpp"

namespace graze::player {
namespace {

Film film_of(const std::string& name, const ScenarioCase& scenario) {
    sim::Simulation simulation(scenario);
    Film film(name, scenario);
    while (const sim::Step* step = simulation.step(scenario.duration)) film.note(*step, simulation);
    film.finish(simulation);
    return film;
}

TEST(Film, HoldsEachChangeOfCourseAndTheEnergy) {
    const ScenarioCase scenario{.box = {20, 10},
                                .duration = 4,
                                .mass = MassRule::generation,
                                .events = {sim::add({4, 5}, {2, 0}), sim::add({10, 5})}};
    const auto film = nlohmann::json::parse(film_of("a", scenario).json());
    EXPECT_EQ(film["tracks"][1]["keys"].dump(),
              "[[0,0.5,0.25,1,1,0],[0.5,0.5,0.25,2,1,0],[1,0.7,0.25,2,1,0]]");
    EXPECT_EQ(film["totals"].dump(), "[[0,2,0,0],[0.5,4,1,0],[1,4,1,0]]");
}

TEST(Film, AnEmptyInstantIsAFilmToo) {
    const auto film = nlohmann::json::parse(film_of("a", {.body = BodyKind::cluster}).json());
    EXPECT_TRUE(film["tracks"].empty());
}

TEST(Page, ANameStaysText) {
    const std::array films{film_of("</script><b>", {.box = {5, 5}})};
    EXPECT_THAT(page(films), testing::HasSubstr(R"("name":"\u003c/script>\u003cb>")"));
}

}  // namespace
}  // namespace graze::player

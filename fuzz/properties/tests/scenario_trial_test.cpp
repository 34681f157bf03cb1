// The judges of a simulation, shown runs that have been tampered with.
#include "fuzz/properties/scenario_trial.hpp"

#include "core/sim/tests/scenarios.hpp"
#include "fuzz/properties/geometry_invariants.hpp"
#include "fuzz/properties/mechanics.hpp"
#include "fuzz/shrink/shrink.hpp"

namespace graze::fuzz {
namespace {

const ScenarioCase head_on{
    .box = {30, 10},
    .duration = 3,
    .events = {sim::add({5, 5}, {3, 0}), sim::add({15, 5}, {-1, 0}), sim::add({25, 5}, {}, 3)}};

/// The kind of fault in the step to the collision, which is at 11 and 13.
std::string fault_after(void (*tamper)(RunSnapshot&), bool by_oracles) {
    sim::Simulation simulation(head_on);
    simulation.run_until(0);
    const RunSnapshot before(simulation);
    const std::optional<sim::Bounce> bounce = simulation.step(3)->bounce;
    RunSnapshot after(simulation);
    tamper(after);
    if (!by_oracles) return check_mechanics(head_on, before, bounce, after).value_or(Fault{}).kind;
    GeometryInvariants geometry(head_on);
    const std::optional<Fault> fault = geometry.inspect(after);
    return (fault ? fault : geometry.inspect(before, bounce, after)).value_or(Fault{}).kind;
}

TEST(ScenarioTrial, ARightRunIsAgreed) {
    EXPECT_EQ(oracle::verdict_on(try_scenario(head_on)), oracle::Verdict::agreed);
    EXPECT_EQ(fault_after([](RunSnapshot& /*untouched*/) {}, false), "");
    EXPECT_EQ(fault_after([](RunSnapshot& /*untouched*/) {}, true), "");
}

TEST(ScenarioTrial, ARefusedRunIsUnchecked) {
    for (const double side : {2.0, 2.001}) {
        const Outcome outcome =
            try_scenario({.box = {side, side}, .duration = 9, .events = {sim::add({1, 1}, {3, 0})}});
        EXPECT_FALSE(outcome.fault);
        EXPECT_EQ(oracle::verdict_on(outcome), oracle::Verdict::unchecked);
    }
}

TEST(ScenarioTrial, AFrozenBodyIsCaught) {
    sim::Simulation simulation(head_on);
    simulation.run_until(0);
    const RunSnapshot before(simulation);
    simulation.run_until(1);
    RunSnapshot after(simulation);
    const auto kind = [&] { return check_mechanics(head_on, before, {}, after).value_or(Fault{}).kind; };
    EXPECT_EQ(kind(), "");
    after.bodies[1].state.at = before.bodies[1].state.at;
    EXPECT_EQ(kind(), "stray");
}

TEST(ScenarioTrial, WrongMechanicsAreCaught) {
    EXPECT_EQ(fault_after([](RunSnapshot& m) { m.bodies[1].state.velocity.x += 1e-11; }, false), "energy");
    EXPECT_EQ(fault_after([](RunSnapshot& m) { m.bodies[1].state.velocity.y += 1e-11; }, false), "momentum");
    EXPECT_EQ(fault_after([](RunSnapshot& m) { ++m.answer.collisions; }, false), "miscount");
    EXPECT_EQ(fault_after([](RunSnapshot& m) { m.bodies[0].state.at.y += 1e-10; }, false), "stray");
}

TEST(ScenarioTrial, WrongPlacesAreCaught) {
    EXPECT_EQ(fault_after([](RunSnapshot& m) { m.bodies[0].state.at.x += 1e-12; }, true), "overlap");
    EXPECT_EQ(fault_after([](RunSnapshot& m) { m.box.y = std::nextafter(6.0, 0); }, true), "escape");
    EXPECT_EQ(fault_after([](RunSnapshot& m) { m.bodies[0].state.at.x = 20; }, true), "tunnel");
    EXPECT_EQ(fault_after([](RunSnapshot& m) { m.bodies[0].state.at.x -= 1e-11; }, true), "far-bounce");
    EXPECT_EQ(fault_after([](RunSnapshot& m) { m.answer.waiting.events = {2}; }, true), "idle-wait");
}

TEST(ScenarioTrial, ShrinksToWhatMatters) {
    ScenarioCase busy = head_on;
    busy.body = BodyKind::cluster;
    const auto collides = [](const Trial& trial) {
        return sim::simulate(std::get<ScenarioCase>(trial.problem)).collisions > 0;
    };
    const auto small = std::get<ScenarioCase>(shrink({busy}, collides, {.attempts = 60}).problem);
    EXPECT_EQ(small.events.size(), 2U);
    EXPECT_EQ(small.body, BodyKind::face);
}

}  // namespace
}  // namespace graze::fuzz

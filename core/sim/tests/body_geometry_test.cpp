#include "core/sim/body_geometry.hpp"

#include <graze/graze.hpp>

#include "core/sim/collider.hpp"
#include "core/sim/random_scenario.hpp"
#include "core/sim/recording.hpp"
#include "core/sim/tests/scenarios.hpp"
#include "core/sim/walls.hpp"

namespace graze::sim {
namespace {

/// How many faces there are at each level.
void count_faces(const Geometry& part, std::size_t level, std::vector<int>& counts) {
    const auto* face = std::get_if<Collection>(&part);
    if (face == nullptr) return;
    counts.resize(std::max(counts.size(), level + 1));
    ++counts[level];
    for (const std::size_t eye : {2, 3}) count_faces(face->members[eye].geometry, level + 1, counts);
}

TEST(BodyGeometry, EyesBecomeFacesBreadthFirst) {
    const auto counts = [](std::uint64_t generation) {
        std::vector<int> found;
        count_faces(full_geometry_of(BodyKind::face, 1, generation, 0), 0, found);
        return found;
    };
    EXPECT_EQ(counts(1), (std::vector{1}));
    EXPECT_EQ(counts(3), (std::vector{1, 2}));
    EXPECT_EQ(counts(4), (std::vector{1, 2, 1}));
    EXPECT_EQ(counts(15), (std::vector{1, 2, 4, 8}));
}

TEST(BodyGeometry, EyesAreHalfTheSizeSideBySideAndSpin) {
    const auto members = std::get<Collection>(full_geometry_of(BodyKind::face, 4, 1, 1.5)).members;
    EXPECT_EQ(members[2], (Placed{Circle{{}, 2}, Pose::degrees({-2, 0}, 90)}));
    EXPECT_EQ(members[3], (Placed{Circle{{}, 2}, Pose::degrees({2, 0}, -112.5)}));
    for (std::uint64_t eye = 2; eye < 5000; ++eye) {
        EXPECT_NE(spin_of(eye), 0);
        EXPECT_NE(spin_of(eye), spin_of(eye / 2));
    }
}

TEST(BodyGeometry, InnerPartsKeepWithinTheOutline) {
    for (const BodyKind kind : {BodyKind::square, BodyKind::triangle}) {
        Ring rim = std::get<Polygon>(outline_of(kind, 1, 1)).rings[0];
        const Shape outside = Polygon{{rim, {{-9, -9}, {9, -9}, {9, 9}, {-9, 9}}}};
        for (const double age : {0.0, 0.3, 0.75, 4.1}) {
            Collection inner = std::get<Collection>(full_geometry_of(kind, 1, 20, age));
            inner.members.erase(inner.members.begin());
            EXPECT_FALSE(hits(inner, outside));
        }
    }
}

Shape shape_of(const Part& part, double size) {
    return Collection{{{geometry_of(part.figure, size), {part.at, part.turn}}}};
}

TEST(Cluster, EachPartIsSmallerAttachedAndWithinItsBounds) {
    constexpr std::uint64_t count = 150;
    const Part first = first_part(BodyKind::cluster, 1, Turn::degrees(20));
    for (std::uint64_t number = 1; number < count; ++number) {
        const Part part = first.descendant(number);
        for (std::uint64_t above = 0; above < number; ++above) {
            const Part parent = first.descendant(above);
            if (number < parent.first_child() || number > parent.last_child()) continue;
            EXPECT_LT(part.size, parent.size);
            EXPECT_TRUE(hits(shape_of(part, part.size), shape_of(parent, parent.size))) << number;
        }
        const BoundingCircle bound = bound_of_subtree(first, count);
        EXPECT_LE(length(part.at - bound.center) + part.size, bound.radius);
    }
}

TEST(Cluster, ExtentsAreTight) {
    const Shape floor = Polygon{{{{-9, -9}, {9, -9}, {9, 0}, {-9, 0}}}};
    for (std::uint64_t number = 0; number < 40; ++number) {
        const Part part = first_part(BodyKind::cluster, 1, Turn::degrees(33.0 * number)).descendant(number);
        const double bottom = extent_of(part, 0).min.y;
        EXPECT_TRUE(hits(shape_of(part, part.size), {}, floor, {{0, bottom + 1e-12}}));
        EXPECT_FALSE(hits(shape_of(part, part.size), {}, floor, {{0, bottom - 1e-12}}));
    }
}

TEST(Cluster, TheHierarchyFindsWhatASweepOfTheWholeOutlineDoes) {
    Collider collider(0x1p-40);
    int contacts = 0;
    for (int i = 0; i < 60; ++i) {
        const std::uint64_t count_a = 1 + i * i % 97;
        const std::uint64_t count_b = 1 + i * 7;
        const Pose a = Pose::degrees({-10, (i - 30) / 4.0}, 17.0 * i);
        const Pose b = Pose::degrees({}, 41.0 * i);
        const auto whole = first_contact(outline_of(BodyKind::cluster, 1, count_a), a, Slide{{20, 0}},
                                         outline_of(BodyKind::cluster, 1, count_b), b);
        const auto impact =
            collider.first_impact({first_part(BodyKind::cluster, 1, a.turn).moved(a.at), count_a},
                                  {first_part(BodyKind::cluster, 1, b.turn), count_b}, {1, 0}, 20);
        ASSERT_EQ(impact.has_value(), whole.has_value()) << i;
        if (!impact) continue;
        ++contacts;
        EXPECT_NEAR(impact->distance, 20 * whole->time, 1e-9) << i;
        EXPECT_NEAR(impact->normal.y, whole->normal->y, 1e-8) << i;
    }
    EXPECT_GT(contacts, 30);
}

TEST(Recording, AGrownOutlineComesBackUnderANewIndex) {
    const ScenarioCase scenario{.box = {30, 10},
                                .duration = 5,
                                .body = BodyKind::cluster,
                                .events = {add({5, 5}, {1, 0}), add({10, 5}, {}, 1)}};
    Simulation simulation(scenario);
    Recording recording(scenario);
    for (const double time : {0.0, 2.0, 3.5}) {
        simulation.run_until(time);
        recording.take(simulation);
    }
    const SceneCase scene = std::move(recording).scene();
    EXPECT_EQ(scene.shapes, (std::vector<Body>{{{Circle{{}, 1}, {{5, 5}}}}}));
    EXPECT_EQ(scene.frames[0], (Frame{.add = {{{Circle{{}, 1}, {{10, 5}}}}}, .move = {{0, {{7, 5}}}}}));
    EXPECT_EQ(scene.frames[1].remove, (std::vector<Index>{1}));
    EXPECT_EQ(scene.frames[1].add[0].shape.geometry, outline_of(BodyKind::cluster, 1, 2));
}

TEST(RandomScenario, AllComeInAtOnceAndTheSeedMatters) {
    for (const std::size_t count : {1, 2, 3, 5, 10, 101}) {
        Simulation simulation(random_scenario(count, 3));
        simulation.run_until(0);
        EXPECT_EQ(simulation.body_count(), count);
        EXPECT_NEAR(length(simulation.body(0).state.velocity), 10, 1e-12);
        EXPECT_NE(random_scenario(count, 3), random_scenario(count, 4));
    }
}

}  // namespace
}  // namespace graze::sim

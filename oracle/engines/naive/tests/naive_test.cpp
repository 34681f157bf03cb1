// The method must be right wherever its known faults are out of the way. Otherwise the faults that the fuzzer
// finds in it could be ours.
#include <gtest/gtest.h>

#include <array>
#include <numbers>
#include <random>

#include "core/formats/read/case_reader.hpp"
#include "core/tools/answer/answer.hpp"
#include "oracle/engines/naive/answer.hpp"
#include "oracle/engines/naive/shape.hpp"

namespace graze {
namespace {

/// Shapes in general position: convex, and with sweeps under half a turn.
class GenericCases {
public:
    static constexpr int kinds = 6;

    double between(double low, double high) { return low + (high - low) * (random_() / 0x1p32); }
    Point point(double reach = 1) { return {between(-reach, reach), between(-reach, reach)}; }
    Pose pose(double reach = 1) { return Pose::degrees(point(reach), between(0, 360)); }

    Geometry shape(int kind) {
        const double start = between(0, 360);
        const Direction from = Direction::degrees(start);
        const Direction to = Direction::degrees(start + between(20, 170));
        switch (kind) {
            case 0: return point(0.2);
            case 1: return Segment{point(2), point(2)};
            case 2: return Arc{point(0.2), between(0.2, 2), from, to};
            case 3: return Sector{point(0.2), between(0.2, 2), from, to};
            case 4: return Circle{point(0.2), between(0.2, 2)};
            default: return Polygon{{ring(between(0.2, 2), false)}};
        }
    }

    Ring ring(double radius, bool is_star) {
        const int corners = 3 + random_() % 8;
        const double step = (random_() % 2 == 0 ? 2 : -2) * std::numbers::pi / corners;
        Ring ring;
        for (int i = 0; i < corners; ++i) {
            const double angle = step * (i + between(0, 0.4));
            const double reach = is_star ? between(0.2, 1) * radius : radius;
            ring.push_back({reach * std::cos(angle), reach * std::sin(angle)});
        }
        return ring;
    }

private:
    std::mt19937 random_{1};
};

constexpr std::array volumes{Volume::rectangle, Volume::disc, Volume::sector};

Settings with(Volume outer, Volume inner) { return {.tuning = {.volumes = {outer, inner}}}; }

std::optional<Answer> answer_to(const std::string& text, const Settings& settings = {}) {
    return naive::answer(io::parse_case(text).problem, settings);
}

TEST(Naive, IsRightOnTamePairs) {
    GenericCases tame;
    for (int kinds = 0; kinds < GenericCases::kinds * GenericCases::kinds; ++kinds) {
        const int a = kinds / GenericCases::kinds;
        const int b = kinds % GenericCases::kinds;
        for (int i = 0; i < 180; ++i) {
            const PairCase pair{{tame.shape(a), tame.pose()}, {tame.shape(b), tame.pose()}};
            const Volume outer = volumes.at(i % 3);
            if (a == 5 && b == 5 && outer == Volume::rectangle)
                continue;  // The cull by incentres is not sound.
            ASSERT_EQ(naive::answer(pair, with(outer, volumes.at(i / 3 % 3))), answer(pair))
                << "kinds " << a << " and " << b << ", case " << i;
        }
    }
}

TEST(Naive, KeepsTrueVolumesOfConcavePolygons) {
    GenericCases tame;
    for (int i = 0; i < 90; ++i) {
        const Polygon star{{tame.ring(1, true)}};
        const auto holds = [&](Point point) { return std::get<bool>(answer(PairCase{{point}, {star}})); };
        const auto kept =
            std::get<naive::Polygon>(*naive::shape_of(star, {volumes.at(i % 3), volumes.at(i % 3)}));
        EXPECT_TRUE(holds(kept.interior));
        EXPECT_EQ(kept.triangles.size(), (star.rings[0].size() + 1) / 2);
        for (int probe = 0; probe < 50; ++probe) {
            const Point point = tame.point();
            EXPECT_TRUE(holds(point) ? naive::hits_volume(point, kept.outer)
                                     : !naive::hits_volume(point, kept.inner));
        }
    }
}

TEST(Naive, PlaysScenesThroughItsGridAndCache) {
    GenericCases tame;
    SceneCase scene;
    const auto body = [&](Index i) {
        return Body{{tame.shape(i % 5), tame.pose(6)}, {.layer = 1 + i % 2, .mask = 1 + i % 3}};
    };
    for (Index i = 0; i < 80; ++i) scene.shapes.push_back(body(i));
    for (Index frame = 0; frame < 6; ++frame) {
        Frame& next = scene.frames.emplace_back(Frame{.remove = {frame}, .add = {body(frame)}});
        for (Index i = 10 + frame; i < 80; i += 3) next.move.push_back({i, tame.pose(i % 2 == 0 ? 6 : 1)});
    }
    scene.queries.push_back({{Circle{{}, 3}}});

    const Answer right = answer(scene);
    EXPECT_GT(std::get<SceneAnswer>(right).pairs.back().size(), 20);
    EXPECT_EQ(naive::answer(scene), right);
}

TEST(Naive, HeedsEachStrictInequality) {
    const auto holds = [](Point point, OpenPieces open) {
        return naive::answer(PairCase{{point}, {Sector{{}, 5, {1, 0}, {0, 1}, open}}}) == Answer(true);
    };
    const OpenPieces choices[] = {{}, {.from = true}, {.to = true}, {.arc = true}};
    for (const OpenPieces open : choices) {
        EXPECT_EQ(holds({2, 0}, open), !open.from);
        EXPECT_EQ(holds({0, 2}, open), !open.to);
        EXPECT_EQ(holds({3, 4}, open), !open.arc);
    }
}

TEST(Naive, AbstainsOnWhatItHasNoNotionOf) {
    for (const std::string shape : {
             R"j("POLYGON ((0 0, 9 0, 0 9), (1 1, 2 1, 1 2))")j",
             R"j("POLYGON ((0 0, 2 2, 2 0, 0 2))")j",
             R"j("POLYGON ((0 0, 1 1, 2 2))")j",
             R"j("POLYGON ((0 0, 1 1, 0 0))")j",
             R"j("POLYGON EMPTY")j",
             R"j({"wkt": "POLYGON ((0 0, 9 0, 0 9))", "open": true})j",
             R"j("LINESTRING (0 0, 1 1, 2 0)")j",
             R"j("MULTIPOINT (0 0, 1 1)")j",
         }) {
        SCOPED_TRACE(shape);
        EXPECT_FALSE(answer_to(R"j({"a": "POINT (0 0)", "b": )j" + shape + "}"));
        EXPECT_FALSE(answer_to(R"({"shapes": [], "frames": [{"add": [)" + shape + "]}]}"));
        EXPECT_FALSE(answer_to(R"({"shapes": [], "queries": [{"shape": )" + shape + "}]}"));
    }
    EXPECT_EQ(answer_to(R"j({"a": "POINT (1 1)", "b": "POLYGON ((0 0, 9 0, 9 0, 0 9, 0 0))"})j"),
              Answer(true));
}

}  // namespace
}  // namespace graze

#include <future>

#include <gtest/gtest.h>
#include <graze/graze.hpp>

#include "core/src/query/intersect/tests/figures.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "core/src/shape/source.hpp"

namespace graze::shape {
namespace {

using detail::ShapeAccess;

/// Volumes that change nothing for a small shape, but that it is not packed.
Shape general(const Geometry& geometry) { return {geometry, {.inner = Volume::none}}; }

std::vector<Geometry> packable(tests::Figures& figures) {
    const Ring triangle = figures.star(3, 1);
    return {Polygon{{triangle}},
            Polygon{{{triangle[2], triangle[1], triangle[0], triangle[2]}}, true},
            Polygon{{{{-1, -1}, {1, 0.9}, {1, 1}}}},
            Polygon{{{{-1, 1}, {-1, 0.9}, {1, -1}, {1, -0.9}}}},
            Polygon{{figures.box(0.5, 1)}},
            Point{0.25, 0},
            Segment{{-1, -1}, {1, 0.5}},
            Circle{{0.5, 0}, 0.5, true},
            Arc{{}, 1, {1, 0}, {1, 0.1}},
            Sector{{}, 1, {0, 1}, {1, 0}, {.from = true}}};
}

TEST(Packed, HasTheMeasuresOfAGeneralShape) {
    tests::Figures figures(1);
    int slanted = 0;
    for (const Geometry& geometry : packable(figures)) {
        const std::array<Shape, 2> shapes{geometry, general(geometry)};
        const detail::PreparedShape& packed = ShapeAccess::prepared(shapes[0]);
        const detail::PreparedShape& twin = ShapeAccess::prepared(shapes[1]);
        ASSERT_NE(packed.layout, Layout::general);
        ASSERT_EQ(twin.layout, Layout::general);
        const auto measures = [](const detail::PreparedShape& of) {
            return std::tuple(of.box, of.radius, of.reach, of.pieces, of.form.kind(), of.form.size,
                              of.part_list().arc_radius, of.is_slanted ? of.slanted_box().box : Box{});
        };
        EXPECT_EQ(measures(packed), measures(twin));
        slanted += packed.is_slanted ? 1 : 0;
    }
    EXPECT_EQ(slanted, 3) << "the thin triangle and quadrilateral, and the segment";
}

TEST(Packed, AnswersLikeAPlainShape) {
    tests::Figures figures(2);
    std::vector<Geometry> others = packable(figures);
    for (const tests::Figures::Named& named : figures.one_of_each()) others.push_back(named.geometry);
    for (const Geometry& geometry : packable(figures)) {
        const Shape packed = geometry;
        const Shape plain = ShapeAccess::prepare(geometry, {.fast_stage = false});
        for (const Shape other : others) {
            for (int i = 0; i < 12; ++i) {
                const Pose pose =
                    i < 4 ? Pose{{0.5 * i, 1}}
                          : Pose{{figures.between(-2, 2), figures.between(-2, 2)}, figures.turn()};
                ASSERT_EQ(hits(packed, pose, other, {}), hits(plain, pose, other, {}));
                ASSERT_EQ(distance(other, {}, packed, pose), distance(other, {}, plain, pose));
            }
        }
    }
}

TEST(Packed, HasOneListForAllThreads) {
    const Shape shape = Polygon{{{{0, 0}, {2, 0}, {2, 2}}}};
    const auto ask = [&] { return &ShapeAccess::prepared(shape).part_list(); };
    auto other = std::async(std::launch::async, ask);
    const PartList* own = ask();
    EXPECT_EQ(own, other.get());
    EXPECT_EQ(std::get<PreparedPolygon>(own->parts.front().primitive).points.size(), 4U);
}

TEST(Source, IsWhatTheShapeWasMadeFrom) {
    tests::Figures figures(3);
    std::vector<Geometry> all = packable(figures);
    for (const tests::Figures::Named& named : figures.one_of_each()) all.push_back(named.geometry);
    Collection nested{{{Polygon{}}, {Circle{.open = true}}}};
    for (const Geometry& geometry : all) nested.members.push_back({geometry, {{1, 2}, figures.turn()}});
    all.emplace_back(Collection{{{nested}, {Polygon{}}, {nested, {{3, 0}}}}});
    all.emplace_back(buffered(Collection{{{Point{}}, {Polygon{{figures.star(9, 0.5)}}}}}, 0.1, true));
    for (const Geometry& geometry : all) {
        const Shape shape = geometry;
        EXPECT_TRUE(source_of(ShapeAccess::prepared(shape)) == geometry) << &geometry - all.data();
    }
}

TEST(Source, HasAnEmptyPolygonForAChainThatAddsNothing) {
    const auto beside_a_point = [](const Geometry& one, const Geometry& other) -> Geometry {
        return Collection{{{one}, {buffered(other, 0, true)}, {Point{}}}};
    };
    const Shape shape = beside_a_point(Chain{}, Chain{{{0, 0}, {1, 0}, {1, 1}}});
    EXPECT_TRUE(source_of(ShapeAccess::prepared(shape)) == beside_a_point(Polygon{}, Polygon{}));
}

TEST(Source, LacksRepeatedPointsAndEmptyRings) {
    const Shape shape = Polygon{{{}, {{0, 0}, {2, 0}, {2, 0}, {2, 2}}, {{7, 7}, {7, 7}}}};
    EXPECT_TRUE(source_of(ShapeAccess::prepared(shape)) ==
                Geometry(Polygon{{{{0, 0}, {2, 0}, {2, 2}}, {{7, 7}}}}));
}

}  // namespace
}  // namespace graze::shape

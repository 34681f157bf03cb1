// Contacts that a reader can check by hand. Each comes three times: exactly touching, and one double either
// way.
#include <cmath>
#include <functional>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <graze/graze.hpp>

#include "core/src/shape/prepare/prepare.hpp"
#include "core/tools/answer/answer.hpp"

namespace graze {
namespace {

const Polygon square{.rings = {{{0, 0}, {4, 0}, {4, 4}, {0, 4}}}};
const Polygon frame{.rings = {{{-9, -9}, {9, -9}, {9, 9}, {-9, 9}}, {{-5, -5}, {5, -5}, {5, 5}, {-5, 5}}}};
constexpr Arc right_arc{.radius = 5, .from = {0, -1}, .to = {0, 1}};
constexpr Sector quarter{.radius = 5, .from = {1, 0}, .to = {0, 1}};
constexpr Sector three_quarters{.radius = 5, .from = {0, 1}, .to = {1, 0}};

enum class Nearer { hits, misses };

/// `b(touch)` just touches `a`, and a larger number moves it away.
struct Touch {
    const char* name;
    Geometry a;
    std::function<Geometry(double)> b;
    double touch;
    Nearer nearer = Nearer::hits;  ///< A curve can be passed through.
};

Geometry wedge_to_left(double x, double y) { return Polygon{.rings = {{{x, y}, {20, y - 1}, {20, y + 1}}}}; }

const std::vector<Touch>& contacts() {
    static const std::vector<Touch> table{
        {"point-point", Point{1, 2},
         [](double x) {
             return Point{x, 2};
         },
         1, Nearer::misses},
        {"point-segment", Segment{{0, 0}, {6, 2}},
         [](double x) {
             return Point{x, 1};
         },
         3, Nearer::misses},
        {"point at a segment's end", Segment{{0, 1}, {6, 1}},
         [](double x) {
             return Point{x, 1};
         },
         6},
        {"point-arc", right_arc,
         [](double x) {
             return Point{x, 4};
         },
         3, Nearer::misses},
        {"point-sector", quarter,
         [](double x) {
             return Point{x, 4};
         },
         3},
        {"point in a reflex sector's gap", three_quarters,
         [](double x) {
             return Point{x, 2};
         },
         0},
        {"point-polygon", square,
         [](double x) {
             return Point{x, 1};
         },
         4},
        {"segment-segment", Segment{{0, 0}, {6, 2}},
         [](double x) {
             return Segment{{x, 1}, {9, 0}};
         },
         3},
        {"segments on one line", Segment{{0, 1}, {3, 1}},
         [](double x) {
             return Segment{{x, 1}, {9, 1}};
         },
         3},
        {"segment-arc, tangent", right_arc,
         [](double y) {
             return Segment{{7, 1}, {-1, y}};
         },
         7},
        {"segment-disc, tangent", Circle{.radius = 5},
         [](double y) {
             return Segment{{7, 1}, {-1, y}};
         },
         7},
        {"segment at an arc's end", Arc{{}, 5, {1, 0}, {3, 4}},
         [](double y) {
             return Segment{{0, y}, {9, y}};
         },
         4},
        {"segment along a spoke", three_quarters,
         [](double x) {
             return Segment{{x, 1}, {x, 2}};
         },
         0},
        {"segment-polygon, corner", square,
         [](double y) {
             return Segment{{6, 2}, {2, y}};
         },
         6},
        {"arc-arc, tangent outside", right_arc,
         [](double x) {
             return Arc{{x, 8}, 5};
         },
         6},
        {"arc-arc, tangent inside", right_arc,
         [](double minus_x) {
             return Arc{{-minus_x, 0}, 2};
         },
         -3},
        {"arcs of one circle", right_arc,
         [](double x) {
             return Arc{{}, 5, {-x, 1}, {-1, 0}};
         },
         0},
        {"arc-sector", three_quarters,
         [](double x) {
             return Arc{{x, 3}, 1};
         },
         1},
        {"arc in a hole", frame,
         [](double minus_r) {
             return Arc{{}, -minus_r, {1, -1}, {1, 1}};
         },
         -5},
        {"disc-disc", Circle{.radius = 2},
         [](double x) {
             return Circle{{x, 4}, 3};
         },
         3},
        {"sector-sector, apex on rim", quarter,
         [](double x) {
             return Sector{{x, 4}, 2, {1, 0}, {0, 1}};
         },
         3},
        {"sector-sector, spokes", three_quarters,
         [](double x) {
             return Sector{{x, 1}, 2, {1, 0}, {0, 1}};
         },
         0},
        {"sector-polygon", quarter, [](double x) { return wedge_to_left(x, 4); }, 3},
        {"disc in a hole", frame,
         [](double minus_r) {
             return Circle{{}, -minus_r};
         },
         -5},
        {"polygon-polygon", square, [](double x) { return wedge_to_left(x, 2); }, 4},
        {"polygons along an edge", square,
         [](double x) {
             return Polygon{{{{x, 1}, {9, 1}, {x, 3}}}};
         },
         4},
    };
    return table;
}

bool has_area(const Geometry& geometry) {
    Geometry opened = geometry;
    open_areas(opened);
    return opened != geometry;
}

/// In both orders, under a common pose, and under poses that only cancel if they are exact.
void expect_answer(const Geometry& a, const Geometry& b, bool expected) {
    const Pose pose{{1e15, 0.1}, {0.3, -0.7}};
    const Geometry undone = Collection{{{b, {.turn = {0.3, 0.7}}}}};
    EXPECT_EQ(hits(a, b), expected);
    EXPECT_EQ(hits(b, a), expected);
    EXPECT_EQ(hits(a, pose, b, pose), expected);
    EXPECT_EQ(hits(a, {pose.at}, undone, pose), expected);
    const Tuning plain{.fast_stage = false, .low_thresholds = true};
    EXPECT_EQ(hits(detail::ShapeAccess::prepare(a, plain), detail::ShapeAccess::prepare(b, plain)), expected);
}

TEST(Hits, ClosedContacts) {
    for (const auto& [name, a, b, touch, nearer] : contacts()) {
        SCOPED_TRACE(name);
        expect_answer(a, b(touch), true);
        expect_answer(a, b(std::nextafter(touch, -99)), nearer == Nearer::hits);
        expect_answer(a, b(std::nextafter(touch, 99)), false);
    }
}

TEST(Hits, OpenContacts) {
    for (const auto& [name, closed, b, touch, nearer] : contacts()) {
        if (!has_area(closed)) continue;
        SCOPED_TRACE(name);
        Geometry a = closed;
        open_areas(a);
        expect_answer(a, b(touch), false);
        expect_answer(a, b(std::nextafter(touch, -99)), true);
        expect_answer(a, b(std::nextafter(touch, 99)), false);
    }
}

TEST(Hits, EachOpenPieceTakesItsEndsWithIt) {
    struct Row {
        Point point;
        bool without_from, without_to, without_arc;
    };
    const Row rows[] = {{{0, 0}, false, false, true}, {{2, 0}, false, true, true},
                        {{0, 2}, true, false, true},  {{5, 0}, false, true, false},
                        {{0, 5}, true, false, false}, {{3, 4}, true, true, false}};
    const auto without = [](OpenPieces open) { return Sector{{}, 5, {1, 0}, {0, 1}, open}; };
    for (const Row& row : rows) {
        SCOPED_TRACE(&row - rows);
        expect_answer(without({.from = true}), row.point, row.without_from);
        expect_answer(without({.to = true}), row.point, row.without_to);
        expect_answer(without({.arc = true}), row.point, row.without_arc);
    }
}

TEST(Hits, CollapsedShapes) {
    const Point origin;
    expect_answer(Arc{}, origin, true);
    expect_answer(Sector{.open = {.from = true}}, origin, true);
    expect_answer(Sector{.to = {0, 1}, .open = {.from = true}}, origin, false);
    expect_answer(Circle{.open = true}, origin, false);
    expect_answer(Polygon{.rings = {{origin}}}, origin, true);
    expect_answer(Chain{{origin, origin, origin}}, origin, true);
    for (const Geometry& empty : {Geometry{}, Geometry{Chain{}}, Geometry{Polygon{.rings = {Ring{}}}}}) {
        expect_answer(empty, Circle{.radius = 1}, false);
    }
}

TEST(Hits, EvenOddGivesEveryPolygonAMeaning) {
    const Polygon pentagram{.rings = {{{0, 5}, {3, -4}, {-5, 2}, {5, 2}, {-3, -4}}}};
    expect_answer(pentagram, Point{0, 0}, false);
    expect_answer(pentagram, Point{0, 3}, true);

    const Ring ring = square.rings.front();
    expect_answer(Polygon{.rings = {ring, ring}}, Point{2, 2}, false);
    expect_answer(Polygon{.rings = {ring, ring}}, Segment{{2, 2}, {9, 2}}, true);
    expect_answer(Polygon{.rings = {ring, ring}, .open = true}, Circle{.radius = 99}, false);
    expect_answer(Polygon{.rings = {ring, {{2, 2}}}, .open = true}, Point{2, 2}, false);
}

TEST(Hits, EachStageDecidesWhatItShould) {
    const auto stage_for = [](const Geometry& a, const Geometry& b) { return deciding_stage({{a}, {b}}); };
    for (const Touch& contact : contacts()) {
        EXPECT_NE(stage_for(contact.a, contact.b(contact.touch)), Stage::fast) << contact.name;
    }
    EXPECT_EQ(stage_for(quarter, Sector{{5.1, 3.3}, 2.2, {-1, 0.3}, {0.2, -1}}), Stage::fast);
    EXPECT_EQ(stage_for(square, wedge_to_left(3.3, 1.7)), Stage::fast);
    EXPECT_EQ(stage_for(square, wedge_to_left(4, 2)), Stage::bounded);
    EXPECT_EQ(stage_for(Segment{{0.1, 0.2}, {0.7, 0.9}}, Point{0.7, 0.9}), Stage::bounded);
    EXPECT_EQ(stage_for(Segment{{0.1, 0.3}, {0.4, 1.2}}, Point{0.2, std::nextafter(0.6, 1)}), Stage::bounded);
    EXPECT_EQ(stage_for(Segment{{0.1, 0.3}, {0.4, 1.2}}, Point{0.2, 0.6}), Stage::exact);
}

auto refused_with(const char* message) {
    return testing::ThrowsMessage<InvalidInput>(testing::HasSubstr(message));
}

TEST(Shape, BadInputIsRefusedWithItsPlace) {
    const auto making = [](const Geometry& geometry) { return [geometry] { return Shape(geometry); }; };
    EXPECT_THAT(making(Collection{{{square}, {Circle{.radius = -1}}}}),
                refused_with("member 1: the radius -1"));
    EXPECT_THAT(making(Polygon{{{{0, 0}, {NAN, 1}}}}), refused_with("ring 0: point 1: NaN"));
    EXPECT_THAT(making(Arc{.radius = 1, .to = {0, 0}}), refused_with("to: [0, 0] points nowhere"));
    EXPECT_THAT(making(Point{0, 2e100}), refused_with("2e+100 is out of range"));
    EXPECT_THAT(
        [] {
            return hits(square, {}, square, {.turn = {0, 0}});
        },
        refused_with("pose of b: a turn of [0, 0]"));
    const Pose bad{.turn = {0, 0}};
    EXPECT_THAT([&] { return hits(Point{}, bad, square, {}); }, refused_with("pose of a"));
    EXPECT_THAT([&] { return hits(square, bad, Point{}, {}); }, refused_with("pose of a"));

    Geometry nest = square;
    for (int depth = 0; depth < 200; ++depth) nest = Collection{{{nest, {.turn = {2, 1}}}}};
    EXPECT_TRUE(hits(nest, Point{0, 0}));
    EXPECT_THAT(making(Collection{{{nest}}}), refused_with("limit of 200"));
}

}  // namespace
}  // namespace graze

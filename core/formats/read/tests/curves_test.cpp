#include <cmath>
#include <random>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <graze/graze.hpp>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/wkt_reader.hpp"

namespace graze::io {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(WktCurves, AreHeldExactlyWhereTheLibraryHasTheShape) {
    const Arc upper{{0, 0}, 5, {5, 0}, {-5, 0}};
    const std::pair<const char*, Geometry> rows[] = {
        {"CIRCULARSTRING (5 0, 3 4, -5 0)", upper},
        {"circularstringz (-5 0 1, 3 4 1, 5 0 1)", upper},
        {"CIRCULARSTRING (5 0, 0 -5, 0 5)", Arc{{0, 0}, 5, {0, 5}, {5, 0}}},
        {"CIRCULARSTRING (5 0, -5 0, 5 0)", Arc{{0, 0}, 5, {5, 0}, {5, 0}}},
        {"CIRCULARSTRING (0 0, 1 1, 3 3)", Chain{{{0, 0}, {1, 1}, {3, 3}}}},
        {"CIRCULARSTRING (0 0, 1 1e-20, 2 0)", Chain{{{0, 0}, {1, 1e-20}, {2, 0}}}},
        {"CIRCULARSTRING EMPTY", Collection{}},
        {"COMPOUNDCURVE ((9 0, 5 0), CIRCULARSTRING (5 0, 0 5, -5 0))",
         Collection{{{Segment{{9, 0}, {5, 0}}}, {upper}}}},
        {"MULTICURVE (CIRCULARSTRING (5 0, 0 5, -5 0), EMPTY)", Collection{{{upper}, {}}}},
        {"CURVEPOLYGON (CIRCULARSTRING (6 1, -4 1, 6 1))", Circle{{1, 1}, 5}},
        {"CURVEPOLYGON (CIRCULARSTRING (5 0, 0 -5, -5 0, 3 4, 5 0))", Circle{{0, 0}, 5}},
        {"CURVEPOLYGON (COMPOUNDCURVE ((0 -1, 4 -1), CIRCULARSTRING (4 -1, 5 0, 4 1), (4 1, 0 1), "
         "CIRCULARSTRING (0 1, -1 0, 0 -1)))",
         Buffered(Capsule{{4, 0}, {0, 0}, 1})},
        {"MULTISURFACE (((0 0, 1 0, 0 1)), CURVEPOLYGON (CIRCULARSTRING (5 0, -5 0, 5 0)))",
         Collection{{{Polygon{{{{0, 0}, {1, 0}, {0, 1}}}}}, {Circle{{0, 0}, 5}}}}},
        {"TIN Z (((0 0 1, 1 0 1, 0 1 1)))", Collection{{{Polygon{{{{0, 0}, {1, 0}, {0, 1}}}}}}}},
    };
    for (const auto& [text, geometry] : rows) {
        const TypedGeometry shape = read_valid_wkt(text);
        EXPECT_TRUE(shape.geometry == geometry) << text;
        EXPECT_EQ(shape.error, 0) << text;
    }
}

TEST(WktCurves, KeepEveryGivenPointAndTheirSideAtAnyScale) {
    std::mt19937_64 random(1);
    std::uniform_real_distribution<double> unit(-1, 1);
    for (int i = 0; i < 300; ++i) {
        const double scale = std::array{1e-300, 1.0, 1e90}[i % 3];
        const Point points[] = {{unit(random) * scale, unit(random) * scale},
                                {unit(random) * scale, unit(random) * scale},
                                {unit(random) * scale, unit(random) * scale}};
        const auto [a, b, c] = points;
        const std::string arc =
            fmt::format("CIRCULARSTRING ({} {}, {} {}, {} {})", a.x, a.y, b.x, b.y, c.x, c.y);
        const Geometry line = read_valid_wkt(arc).geometry;
        const Shape disc =
            read_valid_wkt(
                fmt::format("CURVEPOLYGON (CIRCULARSTRING ({0} {1}, {2} {3}, {0} {1}))", a.x, a.y, b.x, b.y))
                .geometry;
        for (const Point given : points) EXPECT_TRUE(hits(line, given)) << arc;
        EXPECT_TRUE(hits(disc, a) && hits(disc, b)) << arc;

        // The polygon's corners and the middles of its curved edges lie by the arc.
        const TypedGeometry area = read_valid_wkt("CURVEPOLYGON (" + arc + ")");
        const Ring& ring = std::get<Polygon>(area.geometry).rings.at(0);
        const auto* members = std::get_if<Collection>(&line);
        const Arc rounded = std::get<Arc>(members != nullptr ? members->members.at(0).geometry : line);
        EXPECT_LE(area.error, 1.001e-4 * rounded.radius);
        for (std::size_t k = 1; k < ring.size(); k += 7) {
            const Point middle{(ring[k - 1].x + ring[k].x) / 2, (ring[k - 1].y + ring[k].y) / 2};
            EXPECT_TRUE(within(rounded, middle, {area.error})) << arc;
        }
    }
}

TEST(WktCurves, AnArcJustShortOfAFullTurnIsNoHairline) {
    EXPECT_TRUE(hits(read_valid_wkt("CIRCULARSTRING (1.1 1e-30, -0.9 0.3, 1.1 0)").geometry,
                     Segment{{0, 0}, {0, -9}}));
}

TEST(WktCurves, NeighboursAlongAnArcTouchWithoutOverlapping) {
    const auto side = [](const char* ring, bool open) {
        Geometry area = read_valid_wkt(fmt::format("CURVEPOLYGON (COMPOUNDCURVE ({}))", ring)).geometry;
        if (open) open_areas(area);
        return Shape(area);
    };
    for (const bool open : {false, true}) {
        EXPECT_EQ(hits(side("CIRCULARSTRING (0.1 0, 1.3 1.1, 0 3.7), (0 3.7, -5 0, 0.1 0)", open),
                       side("CIRCULARSTRING (0 3.7, 1.3 1.1, 0.1 0), (0.1 0, 9 0, 9 9, 0 3.7)", open)),
                  !open);
    }
}

TEST(WktCurves, ARingThatOnlyResemblesACapsuleIsAPolygon) {
    for (const char* ring : {
             "COMPOUNDCURVE ((0 -1, 4 -1), CIRCULARSTRING (4 -1, 3 0, 4 1), (4 1, 0 1), CIRCULARSTRING (0 1, "
             "1 0, 0 -1))",
             "COMPOUNDCURVE (CIRCULARSTRING (0 -1, 1 0, 0 1), (0 1, 0 -1))",
             "CIRCULARSTRING (1 0, -1 0, 1 0, -1 0, 1 0)",
             "CIRCULARSTRING (5 0, -5 0, 5 0), CIRCULARSTRING (1 0, -1 0, 1 0)",
         }) {
        const TypedGeometry shape = read_valid_wkt(fmt::format("CURVEPOLYGON ({})", ring));
        EXPECT_TRUE(std::holds_alternative<Polygon>(shape.geometry)) << ring;
        EXPECT_GT(shape.error, 0) << ring;
    }
}

Entry entry_of(const std::string& text) {
    std::istringstream input(text);
    Entry last;
    read_cases(input, [&](Entry&& entry) { last = std::move(entry); });
    return last;
}

TEST(WktCurves, APolygonInPlaceOfACurveIsNamedWhereverItIs) {
    const std::pair<const char*, const char*> rows[] = {
        {"name,wkt\npeg,POINT (0 0)\nbay,\"{}\"",
         R"(shape 1 "bay": a curved outline became a polygon, within 0.00)"},
        {R"json({{"shapes": ["POINT (0 0)", {{"wkt": "{}", "open": true}}]}})json", "shape 1: a curved"},
        {R"({{"features": [{{"id": 7, "geometry": "{}", "shape": "CURVEPOLYGON"}}]}})",
         R"(shape 0 "7": a curved)"},
        {R"({{"wkt": "{}"}})", "shape 0: a curved"},
        {R"json({{"a": "POINT (0 0)", "b": "GEOMETRYCOLLECTION ({})"}})json", "b: a curved"},
        {R"({{"shapes": [], "frames": [{{"add": ["{}"]}}]}})", "frames: a curved"},
    };
    for (const auto& [form, warning] : rows) {
        const Entry entry =
            entry_of(fmt::format(fmt::runtime(form), "CURVEPOLYGON (CIRCULARSTRING (0 -9, 9 0, 0 9))"));
        EXPECT_THAT(entry.warnings, ElementsAre(HasSubstr(warning))) << form << entry.error;
    }
}

TEST(WktCurves, BadOnesAreRefusedWithTheirCause) {
    const std::pair<const char*, const char*> rows[] = {
        {"CIRCULARSTRING (0 0, 1 1, 2 0, 3 3)", "a CIRCULARSTRING of 4; give it three points"},
        {"CIRCULARSTRING (0 0, 1 nan, 2 0)", "point 1: NaN"},
        {"CIRCULARSTRING (0 0, 2 1e-200, 1 0)", "the circle through three points"},
        {"COMPOUNDCURVE ((0 0))", "one point"},
        {"COMPOUNDCURVE (COMPOUNDCURVE ((0 0, 1 1)))", "expected one of LINESTRING, CIRCULARSTRING"},
        {"MULTISURFACE (POINT (0 0))", "expected one of POLYGON, CURVEPOLYGON"},
    };
    for (const auto& [text, cause] : rows) EXPECT_THAT(entry_of(text).error, HasSubstr(cause));
}

}  // namespace
}  // namespace graze::io

#include <cmath>
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <graze/error.hpp>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/reply_reader.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::io {
namespace {

using testing::HasSubstr;

std::vector<Entry> entries_of(const std::string& text, InputMode arrival = InputMode::stored) {
    std::istringstream input(text);
    std::vector<Entry> entries;
    read_cases(
        input, [&](Entry&& entry) { entries.push_back(std::move(entry)); }, arrival);
    return entries;
}

/// "id@line" for each case, with a "!" after a bad one.
std::string outline_of(const std::string& text, InputMode arrival = InputMode::stored) {
    std::string outline;
    for (const Entry& entry : entries_of(text, arrival)) {
        outline += entry.id.text + "@" + std::to_string(entry.line) + (entry.parsed ? " " : "! ");
    }
    return outline;
}

std::string good() { return R"-({"a": "POINT (0 0)", "b": "POINT (0 0)"})-"; }

TEST(ReadShape, WktAndJsonGiveTheSameGeometry) {
    struct Row {
        const char* text;
        Geometry geometry;
    };
    const Polygon triangle{{{{0, 0}, {4, 0}, {0, 3}}}};
    const Collection two_points{{{Point{1, 2}}, {Point{3, 4}}}};
    const Row rows[] = {
        {"point(+1 2E0)", Point{1, 2}},
        {"SRID=4326;POINT ZM (1 2 3 4)", Point{1, 2}},
        {"POINTZ (1e-400 5e-324 9)", Point{0, 5e-324}},
        {R"({"TYPE": "point", "Coordinates": [1, 2, 3]})", Point{1, 2}},
        {"LINESTRING (0 0, 1 1)", Segment{{0, 0}, {1, 1}}},
        {"LINEARRING (0 0, 1 1, 0 0)", Chain{{{0, 0}, {1, 1}, {0, 0}}}},
        {"POLYGON ((0 0, 4 0, 0 3))", triangle},
        {R"({"type": "Polygon", "coordinates": [[[0, 0], [4, 0], [0, 3]]]})", triangle},
        {"MULTIPOINT (1 2, (3 4))", two_points},
        {R"({"type": "MultiPoint", "coordinates": [[1, 2], [3, 4]]})", two_points},
        {"GEOMETRYCOLLECTION (POINT EMPTY, POINT (1 2))", Collection{{{}, {Point{1, 2}}}}},
        {R"-({"wkt": "MULTIPOLYGON (((0 0, 4 0, 0 3)))", "open": true})-",
         Collection{{{Polygon{triangle.rings, true}}}}},
        {R"({"type": "Arc", "center": [1, 2], "radius": 3})", Arc{{1, 2}, 3}},
        {R"({"type": "Sector", "center": [0, 0], "radius": 1, "from": 45, "to": [0, 2], "open": ["To"]})",
         Sector{{}, 1, {1, 1}, {0, 2}, {.to = true}}},
    };
    for (const Row& row : rows) EXPECT_TRUE(parse_shape(row.text).geometry == row.geometry) << row.text;
}

template <class Curve, class Angle>
bool is_full_turn(const char* type, Angle from, Angle to) {
    const Placed shape = parse_shape(fmt::format(
        R"({{"type": "{}", "center": [0, 0], "radius": 1, "from": {}, "to": {}}})", type, from, to));
    const auto& curve = std::get<Curve>(shape.geometry);
    return curve.from == curve.to;
}

TEST(ReadShape, DegreesThatAreWholeTurnsApartAsWrittenAreAFullTurn) {
    for (int tenths = -3600; tenths <= 3600; tenths += 7) {
        const auto written = [&](int turns) { return fmt::format("{}e-1", tenths + 3600 * turns); };
        for (const int turns : {-2, -1, 1, 2, 1000})
            EXPECT_TRUE(is_full_turn<Sector>("Sector", written(0), written(turns))) << written(0);
        const double heading = tenths / 7.3;
        EXPECT_TRUE(is_full_turn<Arc>("Arc", heading - 180, heading + 180)) << heading;
        EXPECT_TRUE(is_full_turn<Arc>("Arc", heading, heading + 360)) << heading;
    }
}

TEST(ReadShape, DegreesThatDoublesTellFromAFullTurnAreNotOne) {
    const std::pair<double, double> rows[] = {
        {0, std::nextafter(360.0, 0)},    {0, std::nextafter(360.0, 361)},
        {-180, std::nextafter(180.0, 0)}, {-180, std::nextafter(180.0, 181)},
        {0.1, std::nextafter(360.1, 0)},  {0.1, std::nextafter(360.1, 361)},
        {10, std::nextafter(10.0, 11)},   {0, 1e-300},
        {152, std::nextafter(512.0, 0)},  {0, 1e20},
    };
    for (const auto& [from, to] : rows) {
        EXPECT_FALSE(is_full_turn<Sector>("Sector", from, to)) << from;
        EXPECT_FALSE(is_full_turn<Sector>("Sector", to, from)) << from;
    }
}

TEST(ReadCases, AnErrorNamesItsPlaceAndCause) {
    const std::pair<const char*, const char*> rows[] = {
        {R"-({"a": "POINT (1,5 2,5)", "b": "POINT EMPTY"})-", "shape a: WKT, character 9: expected a number"},
        {R"-({"a": "POINT (1 2) x", "b": "POINT EMPTY"})-", "expected the end of the shape"},
        {R"-({"a": "POINT EMPTY", "b": "LINESTRING (0 0 1 1 2 2)"})-", "shape b: WKT, character 21"},
        {R"({"a": {"type": "Arc", "center": [0, 0], "radius": 1, "to": 3}})", R"(has "to" but no "from")"},
        {R"({"a": {"type": "Circle", "center": [0, 0], "radius": "1"}})", "radius: expected a number"},
        {R"({"a": {"type": "Point", "coordinates": [1e999, 0]}})", "out of range"},
        {R"({"a": {"type": "Point", "coordinates": [NaN, 0]}})", "must be finite"},
        {R"({"a": {"wkt": "POINT EMPTY", "open": true}})", "not this Point"},
        {R"({"a": "POINT EMPTY", "A": "POINT EMPTY"})", R"("a" is given twice)"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "expect": 1})", "expect: expected true or false"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "motion": {}})", R"(motion: give either "by")"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "motion": {"by": [1, 0], "degrees": 9}})",
         "give either"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "motion": {"degrees": 9}})", R"("about" is missing)"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "motion": {"about": [0, 0]}})", R"(neither "turn" nor)"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "motion": {"about": [0, 0], "degrees": 361}})",
         "degrees: a motion turns by -360 to 360"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "motion": {"by": [1, 0]}, "time": 2})",
         "time: expected a share"},
        {R"({"shapes": [], "queries": [{"shape": "POINT EMPTY", "motion": {"by": [1, 0]}}], "found": [[]]})",
         "this query is a cast"},
        {R"({"shapes": [{"wkt": "POINT EMPTY", "layer": 1.5}]})", "shape 0: layer: expected a whole number"},
        {R"({"shapes": ["POINT EMPTY"], "frames": [{"remove": [0], "move": [[0, {}]]}]})",
         "frame 0: move 0: index 0"},
        {R"({"shapes": [], "frames": [{}], "expect": [[]]})", "it has 1 lists but needs 2"},
        {R"({"features": [{"geometry": null}, {}]})", R"(feature 1: "geometry" is missing)"},
        {R"({"colour": "red"})", "this is no case"},
    };
    for (const auto& [text, message] : rows) EXPECT_THAT(entries_of(text).at(0).error, HasSubstr(message));
}

TEST(ReadCases, DeepNestingIsRefusedWithoutRecursing) {
    std::string wkt;
    for (int i = 0; i < 100000; ++i) wkt += "GEOMETRYCOLLECTION(";
    EXPECT_THAT(entries_of(wkt).at(0).error, HasSubstr("limit of 200"));
    EXPECT_THAT(entries_of("{\"a\":" + std::string(100000, '[')).at(0).error, HasSubstr("limit of 512"));
}

TEST(ReadCases, EveryLayoutReadsTheSame) {
    EXPECT_EQ(outline_of(good() + "\n" + good()), "1@1 2@2 ");
    EXPECT_EQ(outline_of("\xEF\xBB\xBF# two\r\n\r\n" + good() + "\r\n" + good() + "\r\n"), "1@3 2@4 ");
    EXPECT_EQ(outline_of("[" + good() + "," + good() + "]"), "1@1 2@1 ");
    EXPECT_EQ(outline_of("[\n" + good() + ",\n" + good() + "\n]\n"), "1@2 2@3 ");
    EXPECT_EQ(outline_of("{\n\"shapes\": [\n{\"wkt\": \"POINT EMPTY\"}\n]}\n" + good()), "1@1 2@5 ");
}

TEST(ReadCases, ABrokenCaseCostsOnlyItself) {
    for (const char* broken :
         {R"({"id": "x", "a": [1,)", R"({"id": "x", "a": "POINT)", R"({"id": "x"}, "a": 1})"}) {
        EXPECT_EQ(outline_of(broken + ("\n" + good())), "x@1! 2@2 ");
        EXPECT_EQ(outline_of(good() + "\n" + broken + "\n" + good(), InputMode::live), "1@1 x@2! 3@3 ");
    }
    EXPECT_EQ(outline_of("{\"id\": \"p\"\n{\"id\": \"q\", \"a\": [\n {\"id\": \"r\", \"b\": [\n" + good()),
              "p@1! q@2! r@3! 4@4 ");
    EXPECT_EQ(outline_of("{\"id\": \"x\"\n\"a\"", InputMode::live), "x@1! 2@2! ") << "given up at once";
    EXPECT_EQ(outline_of("{\"id\": \"x\",\n\"shapes\": []}", InputMode::live), "x@1 ") << "waited for";
    EXPECT_EQ(outline_of("rubbish (no WKT)\n[1, 2]\n" + good()), "1@1! 2@2! 3@3 ");
    EXPECT_EQ(outline_of("{\n\"a\": 1,\n\"b\" 2\n}\n" + good()), "1@3! 2@5 ");
    EXPECT_EQ(outline_of(R"([{"a": [1 2, "]}"]}, )" + good() + "]"), "1@1! 2@1 ")
        << "in an array on one line";
    EXPECT_EQ(outline_of("{\n\"a\": {\n}\n{\n\"shapes\": []\n}"), "1@4! 2@4 ") << "a brace is missing";
    EXPECT_EQ(outline_of("[\n" + good() + ",\n"), "1@2 2@1! ") << "an array that is never closed";
}

TEST(ReadCases, WktLinesAndGeoJsonAreScenes) {
    const Problem expected = SceneCase{.shapes = {{{Point{1, 2}}}, {}}};
    EXPECT_TRUE(parse_case("POINT (1 2)\n\nPOINT EMPTY\n").problem == expected);
    EXPECT_TRUE(parse_case(R"({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {}, "geometry": {"type": "Point", "coordinates": [1, 2]}},
        {"type": "Feature", "geometry": null}]})")
                    .problem == expected);
    EXPECT_EQ(outline_of("POINT (1 2)\nPOINT (1)\n"), "1@2! ");
}

TEST(ReadCases, AListOfShapesCountsOnlyIfTheRestOfItsCaseSaysSo) {
    const std::string dot = R"-({"geometry": "POINT (1 2)", "id": "dot"})-";
    const std::pair<std::string, const char*> rows[] = {
        {R"({"Features": [)" + dot + R"(], "shapes": [7], "type": "FeatureCollection"})", ""},
        {R"-({"features": [7], "type": "Feature", "geometry": "POINT (1 2)"})-", ""},
        {R"({"features": [)" + dot + ", 7, {}]}", "feature 1: expected an object, but found 7"},
        {R"({"features": [[], )" + dot + "]}", "feature 0: expected an object, but found an array of 0"},
        {R"({"features": {"a": [7]}})", "features: expected an array, but found an object"},
        {R"({"features": [7, ?]})", "malformed JSON"},
        {R"({"shapes": [7], "frame": []})", R"("frame" is an unknown member)"},
        {R"({"shapes": [], "SHAPES": [7]})", R"("shapes" is given twice)"},
    };
    for (const auto& [text, error] : rows) {
        SCOPED_TRACE(text);
        const Entry entry = entries_of(text).at(0);
        EXPECT_THAT(entry.error, testing::StartsWith(error));
        if (*error != 0) continue;
        ASSERT_TRUE(entry.parsed) << entry.error;
        EXPECT_TRUE(std::get<SceneCase>(entry.parsed->problem) == (SceneCase{{{{Point{1, 2}}}}}));
    }
}

TEST(ReadCases, TheRestOfALongLineIsReadAfterItsStartIsFreed) {
    const std::string large = R"({"features": [], "note": ")" + std::string(1 << 21, 'x') + R"("})";
    const std::string text = "\n[" + large + ", " + large + ", " + good() + R"(, {"a": ?}])" + "\n" + good();
    EXPECT_EQ(outline_of(text), "1@2 2@2 3@2 4@2! 5@3 ");
    EXPECT_THAT(entries_of(text).at(3).error, HasSubstr(R"-((0 0)\"}, {\"a\": ?}])-"));
}

TEST(ReadCases, AnUnknownMemberIsRefusedWithTheNearestName) {
    struct Row {
        const char* text;
        std::string unknown, nearest;
    };
    const Row rows[] = {
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "EXPCET": true})", "EXPCET", "expect"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "moton": {}})", "moton", "motion"},
        {R"({"a": {"wkt": "POLYGON EMPTY", "opne": true}})", "opne", "open"},
        {R"({"a": {"type": "Circle", "centre": [0, 0], "radius": 1}})", "centre", "center"},
        {R"({"a": {"tpye": "Circle", "center": [0, 0], "radius": 1}})", "tpye", "type"},
        {R"({"a": {"type": "GeometryCollection", "geometries": [{"wkt": "", "pos": {}}]}})", "pos", "pose"},
        {R"({"a": {"wkt": "POINT EMPTY", "pose": {"degree": 1}}})", "degree", "degrees"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "motion": {"bye": [1, 0]}})", "bye", "by"},
        {R"({"a": "POINT EMPTY", "b": "POINT EMPTY", "motion": {}, "tim": 1})", "tim", "time"},
        {R"({"shaeps": [], "frames": []})", "shaeps", "shapes"},
        {R"({"shapes": [], "expected": [[]]})", "expected", "expect"},
        {R"({"shapes": [{"wkt": "POINT EMPTY", "layers": 1}]})", "layers", "layer"},
        {R"({"shapes": [], "frames": [{"continous": true}]})", "continous", "continuous"},
        {R"({"shapes": [], "queries": [{"shap": "POINT EMPTY"}]})", "shap", "shape"},
        {R"({"shapes": [], "queries": [{"shape": "POINT EMPTY", "motion": {"by": [1, 0]}}],
             "found": [{"indx": 0}]})",
         "indx", "index"},
        {R"({"features": [{"geometry": {"type": "Polygon", "coordinates": [], "opn": true}}]})", "opn",
         "open"},
        {R"({"terrain": {"row": []}})", "row", "rows"},
        {R"({"terrain": {"rows": []}, "soild": 0})", "soild", "solid"},
        {R"({"terrain": {"rows": []}, "steps": [{"stamp": {}, "mod": "carve"}]})", "mod", "mode"},
        {R"({"box": [1, 1], "duration": 1, "event": []})", "event", "events"},
        {R"({"box": [1, 1], "duration": 1, "events": [{"time": 0, "ad": {}}]})", "ad", "add"},
        {R"({"box": [1, 1], "duration": 1, "events": [{"time": 0, "add": {"velocty": 1}}]})", "velocty",
         "velocity"},
    };
    for (const auto& [text, unknown, nearest] : rows) {
        EXPECT_THAT(entries_of(text).at(0).error,
                    HasSubstr(fmt::format(R"("{}" is an unknown member here; the nearest known name is "{}")",
                                          unknown, nearest)));
    }
}

TEST(ReadCases, AMemberThatWouldHaveNoEffectIsRefused) {
    const std::pair<const char*, const char*> rows[] = {
        {R"({"shapes": [], "strict": true})", R"("strict" but no "within")"},
        {R"({"shapes": [], "queries": [{"shape": "POINT EMPTY", "escape": true, "walk": [1, 0]}]})",
         R"(query 0: it may have only one of "motion", "escape" and "walk")"},
        {R"({"box": [1, 1], "duration": 1, "within": 1})", R"("within" is an unknown)"},
        {R"({"a": {"type": "Circle", "center": [0, 0], "radius": 1, "from": 0}})", R"("from" is an unknown)"},
        {R"({"a": {"wkt": "POINT EMPTY", "layer": 1}})", R"("layer" is an unknown)"},
        {R"({"terrain": {"rows": []}, "steps": [{"fill": "POINT EMPTY", "mode": "carve"}]})", "only a stamp"},
    };
    for (const auto& [text, message] : rows) EXPECT_THAT(entries_of(text).at(0).error, HasSubstr(message));
}

TEST(ReadCases, GeoJsonsOwnAndForeignMembersArePassedOver) {
    const Problem expected = SceneCase{.shapes = {{{Point{1, 2}}}}};
    for (
        const char* text : {
            R"-({"Name": 1, "shapes": [{"wkt": "POINT (1 2)", "BBOX": 1, "id": 1, "pose": {"crs": 1}}]})-",
            R"-({"type": "Feature", "terrain": "hills", "depth": 3, "geometry": "POINT (1 2)"})-",
            R"-({"type": "FeatureCollection", "shapes": 1, "note": {}, "features": [{"x": 1, "geometry": "POINT (1 2)"}]})-",
        })
        EXPECT_TRUE(parse_case(text).problem == expected) << text;
}

TEST(ReadReply, PassesOverMembersThatItDoesNotKnow) {
    const Case pair = parse_case(good());
    EXPECT_EQ(read_reply(R"({"hit": true, "distance": 0, "time": 7, "depth": 1})", pair).answer,
              Answer(true));
    const Case scene = parse_case(R"({"shapes": ["POINT EMPTY"],
                                      "queries": [{"shape": "POINT EMPTY", "motion": {"by": [1, 0]}}]})");
    const Reply reply =
        read_reply(R"({"pairs": [[]], "time": 7, "found": [{"index": 0, "steps": 3}]})", scene);
    EXPECT_EQ(std::get<SceneAnswer>(reply.answer.value()).casts.at(0).index, 0U);
}

TEST(WriteCase, ReadsBackBitForBit) {
    const Placed sector{Sector{{0.1, 5e-324}, 1e100, {1, 1e23}, {-3, 0.3}, {.from = true}},
                        Pose::degrees({1, 2}, 33)};
    const Placed group{Collection{{sector, {Circle{{}, 2, true}}, {Arc{}}, {Polygon{{{{1, 2}}, {}}, true}}}}};
    const SceneCase scene{{{group, {2, 0}}, {{Segment{}}}},
                          {{{1}, {{sector}}, {{2, sector.pose}}}, {.continuous = true}},
                          {{{sector}}, {{group}, Slide{{1, 0.1}}}, {{}, Swing{}}}};
    const Case cases[] = {
        {{"a \"quoted\"\n<id>"}, PairCase{sector, group}, {.hit = false}, "é", R"({"version":1})"},
        {{"7", true},
         scene,
         {.pairs = {{{{0, 1}}, {}, {}}},
          .found = std::vector<IndexList>{{0, 2}, {}, {}},
          .casts = {{1, {true, 0.1}, 2}, {2}}}},
        {{"slide"}, SweepCase{sector, group, Slide{{5e-324, -1e100}}}, {.hit = true, .time = 1.0 / 3}},
        {{"turn"}, SweepCase{group, sector, Swing::degrees({1, 2}, -200)}},
        {{"full"}, SweepCase{group, sector, Swing::degrees({1, 2}, 360)}},
        {{"back"}, SweepCase{group, sector, Swing::degrees({1, 2}, -360)}},
    };
    for (const Case& original : cases)
        EXPECT_TRUE(parse_case(to_json(original)) == original) << to_json(original);
}

TEST(WriteCase, NumbersAreShortest) {
    EXPECT_EQ(to_json(Placed{Point{0.1, 1e23}, {.turn = {2, 1}}}),
              R"({"type":"Point","coordinates":[0.1,1e+23],"pose":{"turn":[2,1]}})");
}

}  // namespace
}  // namespace graze::io

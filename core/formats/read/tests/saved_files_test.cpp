// Files as people and their programs save them.
#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/lines.hpp"

namespace graze::io {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Entry> entries_of(std::istream&& input, InputMode arrival = InputMode::stored) {
    std::vector<Entry> entries;
    const auto keep = [&](Entry&& entry) { entries.push_back(std::move(entry)); };
    read_cases(input, keep, arrival);
    return entries;
}

Entry only_entry(const std::string& text, InputMode arrival = InputMode::stored) {
    const std::vector<Entry> entries = entries_of(std::istringstream(text), arrival);
    EXPECT_EQ(entries.size(), 1U) << text;
    return entries.at(0);
}

const Problem three_shapes = SceneCase{.shapes = {{{Point{1.5, 1000}}}, {}, {{Segment{{0, 0}, {3, 4}}}}}};

void expect_three_shapes(const std::string& text, InputMode arrival = InputMode::stored) {
    const Entry entry = only_entry(text, arrival);
    EXPECT_TRUE(entry.parsed && entry.parsed->problem == three_shapes) << text << '\n' << entry.error;
    EXPECT_THAT(entry.warnings, IsEmpty()) << text;
}

/// Puts the first and last of the three shapes in place of each P and L that follows a $.
std::string filled(std::string text, const std::string& point = "POINT (1.5 1000)",
                   const std::string& line = "LINESTRING (0 0, 3 4)") {
    for (std::size_t at = text.find('$'); at != std::string::npos; at = text.find('$'))
        text.replace(at, 2, text[at + 1] == 'P' ? point : line);
    return text;
}

std::string geojson(const std::string& text) {
    return filled(text, R"({"type": "Point", "coordinates": [1.5, 1000]})",
                  R"({"type": "LineString", "coordinates": [[0, 0], [3, 4]]})");
}

std::string in_utf16(const std::u16string& text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u"\uFEFF" + text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

/// Gives a text piece by piece. The second piece may come many times.
class Feed : public std::streambuf {
public:
    Feed(std::vector<std::string> pieces, std::size_t repeats_of_second = 1)
        : pieces_(std::move(pieces)), repeats_(repeats_of_second) {}

    std::size_t given() const { return next_; }

private:
    int_type underflow() override {
        if (next_ == pieces_.size()) return traits_type::eof();
        std::string& piece = pieces_[next_];
        if (next_ != 1 || --repeats_ == 0) ++next_;
        setg(piece.data(), piece.data(), piece.data() + piece.size());
        return traits_type::to_int_type(piece.front());
    }

    std::vector<std::string> pieces_;
    std::size_t repeats_;
    std::size_t next_ = 0;
};

TEST(SavedFiles, LinesOfWkt) {
    for (const char* text : {
             "$P\nPOINT EMPTY\n$L",
             "\xEF\xBB\xBF$P\r\n\r\nPOINT EMPTY\r\n$L\r\n",
             "$P\rPOINT EMPTY\r$L\r",
             "# shapes\n  $P  # a well, dry\n// none\npoint empty\n\t$L\n",
             "\t$P\t# indented\n\t# by tabs\nPOINT EMPTY\n\t\t$L\t\n",
             "$P,\nPOINT EMPTY,\n$L,\n",
             "$P;\nPOINT EMPTY;\n$L;\n",
             "\"$P\"\n\"\"\n\"$L\"\n",
             "SRID=4326;POINT Z (+1.5 1E3 7)\nSRID=4326;POINT EMPTY\nSRID=4326;LINESTRINGM(0 0 1,3 4 1,)\n",
             "POINT\n(\n1.5 1000\n)\nPOINT\nEMPTY\nLINESTRING (\n  0 0, # start :-)\n\n  3 4\n)\n",
         }) {
        expect_three_shapes(filled(text));
        expect_three_shapes(filled(text), InputMode::live);
    }
}

TEST(SavedFiles, Tables) {
    for (const char* text : {
             "WKT,name\n\"$P\",a\n,b\n\"$L\",c\n",
             "id,name,st_astext\n1,\"a, \"\"b\"\"\nc\",$P\n2,b,\n3,Point (1),\"$L\"\n",
             "id;geometry;area\n1;$P;1,5\n;;\n2;NULL;0\n3;$L;2,5\n",
             "1\t$P\n2\t\\N\n3\t$L\n",
             "sep=;\nid;wkt\n1;\"SRID=1;$P\"\n2;\n3;SRID=1;$L\n",
             ",geometry\n0,$P\n1,None\n2,$L\n",
             "point,Shape (WKT)\na,$P\nb,\nc,$L\n",
             "guid,wkt\n{0A-1},$P\n{0A-2},\n{0A-3},$L\n",
             " id | wkt\n----+-----\n  1 | $P\n  2 |\n  3 | $L\n(3 rows)\n",
             "id,wkt\n# 0,$P\n1,$P\n2,\n3,$L\n",
             "WKT\n$P\n\"\"\n$L\n",
             "name,wkt\n\"Big\" field,\"$P\" # a, \"b\n5\" pipe,\nc, \"$L\"",
         }) {
        expect_three_shapes(filled(text));
        expect_three_shapes(filled(text), InputMode::live);
    }
}

TEST(SavedFiles, RowsWithoutShapesKeepTheirIndicesEvenAtTheTop) {
    const Entry entry = only_entry("name,area,wkt\na,n/a,\nb,0,NULL\nc,2,POINT (1 2)\n");
    EXPECT_EQ(std::get<SceneCase>(entry.parsed.value().problem).shapes.size(), 3U);
    EXPECT_THAT(entry.names, ElementsAre("a", "b", "c"));
}

TEST(SavedFiles, GeoJson) {
    for (const char* text : {
             R"($P
                {"type": "Feature", "geometry": null}
                {"type": "Feature", "properties": {"a": 1, "a": 2}, "geometry": $L})",
             "\x1E$P\n\x1E{\"geometry\": null}\n\x1E$L\n",
             R"([$P, {"geometry": NULL}, $L,])",
             R"({"features": [  // three, in [brackets
                 {"geometry": {"type": "Point", "coordinates": [+1.5, 1E3,],},},
                 # the next is "empty
                 {"geometry": null, "properties": {"url": "a://b#c,]"}}, {"geometry": $L},
                ]})",
         })
        expect_three_shapes(geojson(text));
}

TEST(SavedFiles, ACaseEndsASceneOfLooseShapes) {
    const auto entries = entries_of(std::istringstream(geojson("$P\n$L\n{\"shapes\": []}\n$P\n")));
    ASSERT_EQ(entries.size(), 3U);
    EXPECT_EQ(std::get<SceneCase>(entries[0].parsed.value().problem).shapes.size(), 2U);
    EXPECT_EQ(entries[2].line, 4U);
}

TEST(SavedFiles, FeaturesGoByNameOrElseId) {
    const char* features = R"({"id": 7, "properties": {"NAME": "Mill"}, "geometry": null},
                              {"id": 8, "properties": {"name": null}, "geometry": null},
                              {"properties": null, "geometry": null})";
    EXPECT_THAT(only_entry(features).names, ElementsAre("Mill", "8", ""));
    EXPECT_THAT(only_entry("{\"features\": ["s + features + "]}").names, ElementsAre("Mill", "8", ""));
}

TEST(SavedFiles, Utf16EvenIfItArrivesByteByByte) {
    for (const bool big_endian : {false, true}) {
        std::vector<std::string> bytes;
        for (const char byte : in_utf16(u"wkt\tname\r\nPOINT (1 2)\tÅ\U0001F30D\r\n", big_endian))
            bytes.emplace_back(1, byte);
        Feed feed(bytes);
        EXPECT_THAT(entries_of(std::istream(&feed)).at(0).names, ElementsAre("Å🌍"));
    }
}

TEST(SavedFiles, ALineIsAnsweredWithoutWaitingForWhatFollowsItsCr) {
    Feed feed({"{\"shapes\": []}\r", "\n{\"shapes\": []}\n"});
    std::istream input(&feed);
    std::vector<std::pair<std::size_t, std::size_t>> seen;
    const auto note = [&](Entry&& entry) { seen.emplace_back(entry.line, feed.given()); };
    read_cases(input, note, InputMode::live);
    EXPECT_THAT(seen, ElementsAre(std::pair(1, 1), std::pair(2, 2)));
}

TEST(SavedFiles, WhatIsAmbiguousOrDamagedIsRefusedWithItsLineAndCause) {
    struct Row {
        std::string text;
        std::size_t line;
        const char* cause;
    };
    const Row rows[] = {
        {"wkt;id\nPOINT (1 2);1\nPOINT (1,5 2,5);2\n", 3, "decimal comma"},
        {"LINESTRING (0 0,5, 1 1)", 1, "decimal comma"},
        {R"({"a": {"type": "Circle", "center": [0, 0], "radius": 1,5}})", 1, "decimal comma"},
        {"POINT (1 2,5)", 1, "decimal comma"},
        {"LINESTRING Z (1 2,5 3, 4 5,5 6)", 1, "decimal comma"},
        {R"({"id": "\udc00"})", 1, "surrogate"},
        {R"({"id": "\ud800"})", 1, "surrogate"},
        {"{\"id\": \"\xF0", 1, "not UTF-8"},
        {"LINESTRING (0 0 1 1, 2 2)", 1, "is a comma missing?"},
        {"\nLINESTRING (\n0 0,\n1 x)", 2, "its line 3, character 3"},
        {filled("geom,centroid\n\"$L\",$P\n"), 2, "column 2 has one too"},
        {filled("name,wkt\na,$P\nb,,$P\n"), 3, "column 3 has one too"},
        {filled("name,wkt\na,$P\nTotal\n"), 3, "ends before column 2"},
        {filled("name,wkt\na,PONT (1 2)\nb,$P\n"), 2, "shape 0: WKT, character 1"},
        {filled("PONT (1 2)\n$P\n"), 1, "shape 0: WKT, character 1"},
        {filled("wkt,name\n$P,\"a\n$P,b\n"), 2, "quote is never closed"},
        {"id,geom\n1,0101000000000000000000F03F0000000000000040\n", 1, "ST_AsText"},
        {filled("name,area,wkt\n,acres,\na,1.5,$P\n"), 2, "row of units"},
        {filled("wkt;mass;name\n;kg;text\n;n/a;a\n$P;1,5;b\n"), 2, "row of units"},
        {filled("name,wkt,share\n,,percent\na,$P,<5\nb,$P,12 %\n"), 2, "row of units"},
        {filled("name,wkt\n[-],\na,$P\n"), 2, "row of units"},
        {filled("name,wkt\n,EPSG:4326\na,$P\n"), 2, "row of units"},
        {filled("name,area,wkt\n,m2\na,1.5,$P\n"), 2, "row of units"},
        {filled("id,\n1,$P\n"), 1, "second header"},
        {filled("name,wkt\na,no geometry\nb,$P\n"), 2, "has no shape"},
        {filled("1,unknown\n2,$P\n"), 1, "has no shape"},
        {filled("PONT 1 2\n$P\n"), 1, "shape 0: WKT, character 1"},
        {filled("id,wkt\n#1,$P\n2,$P\n"), 2, "a row or a comment"},
        {"x,y\n1,2\n", 1, "has no WKT"},
        {"P\0O\0I\0N\0T\0\n\0"s, 1, "NUL byte"},
        {in_utf16(u"POINT (1 2)", false) + '3', 1, "the end of the shape"},
        {"{\"id\": \"caf\xE9\"}", 1, "not UTF-8"},
        {R"({"shapes": [], "shapes": []})", 1, "\"shapes\" is given twice"},
        {R"({"a": [1,,]})", 1, "malformed JSON"},
        {geojson("$P\n{\"type\": \"Point\" \"coordinates\": [1, 2]}\n$L"), 2, "shape 1: malformed"},
        {geojson("{\"type\": \"Point\" \"coordinates\": [1, 2]}\n$L"), 1, "shape 0: malformed"},
    };
    for (const auto& [text, line, cause] : rows) {
        const Entry entry = only_entry(text);
        EXPECT_THAT(entry.error, HasSubstr(cause)) << text;
        EXPECT_EQ(entry.line, line) << text;
    }
}

TEST(SavedFiles, WhatIsSkippedAboveTheShapesGetsAWarning) {
    const std::pair<const char*, const char*> rows[] = {
        {"Parcels (2024),\n,\nWKT,name\n$P,a\n", "skipping line 1"},
        {"outline\n$P\n", "taking line 1 for a header"},
    };
    for (const auto& [text, warning] : rows) {
        const Entry entry = only_entry(filled(text));
        EXPECT_EQ(std::get<SceneCase>(entry.parsed.value().problem).shapes.size(), 1U) << text;
        EXPECT_THAT(entry.warnings, ElementsAre(HasSubstr(warning))) << text;
    }
}

std::string point_at(const std::string& position) {
    return R"({"type": "Point", "coordinates": )" + position + "}";
}

TEST(SavedFiles, APositionThatMayHaveDecimalCommasIsAmbiguous) {
    for (const char* position :
         {"[1,5, 2,5]", "[1,5, 2]", "[1, 2,5]", "[-1,5, -2,5]", "[1,5 ,2,5]", "[1,5,\n2,5]",
          "[1,5, 2,5, 3,5]", "[1,5e3, 2]", "[1,5, 2.5]", "[1,200.5, 3]"})
        EXPECT_THAT(only_entry(point_at(position)).error, HasSubstr("coordinates: it is ambiguous"))
            << position;
    EXPECT_THAT(only_entry(R"({"shapes": [{"wkt": "POINT EMPTY", "pose": {"turn": [1,5, 2]}}]})").error,
                HasSubstr("shape 0: pose: turn: it is ambiguous"));
}

TEST(SavedFiles, APositionWhoseCommasAreAlikeHasNoDecimalOnes) {
    for (const char* position : {"[1,5]", "[1,5, ]", "[1,5,2]", "[1,5,2,5]", "[ 1,5,-2,5 ]", "[1, 5, 2, 5]",
                                 "[\n1,\n5,\n2\n]", "[1.0,5.0, 2]"})
        EXPECT_TRUE(parse_shape(point_at(position)).geometry == Geometry(Point{1, 5})) << position;
    EXPECT_EQ(only_entry(R"({"properties": {"center": [1,5, 2]}, "geometry": null})").error, "");
    EXPECT_EQ(only_entry(filled(R"({"shapes": ["$P", "$P", "$P"], "frames": [{"remove": [0,1, 2]}]})")).error,
              "");
}

TEST(SavedFiles, NanAndInfinityAreRefusedOnlyWhereTheyAreRead) {
    expect_three_shapes(geojson(R"({"features": [{"properties": {"area": NaN}, "geometry": $P},
        {"bbox": [-Infinity, Infinity], "geometry": null}, {"depth": NaN, "geometry": $L}]})"));
    EXPECT_THAT(only_entry(R"({"id": 7, "properties": {"name": NaN}, "geometry": null})").names,
                ElementsAre("7"));
    for (const char* position : {"[NaN, 0]", "[0, -Infinity]", "[0, 0, Infinity]"})
        EXPECT_THAT(only_entry(point_at(position)).error,
                    HasSubstr("shape 0: coordinates: NaN and Infinity"));
    for (const char* text :
         {R"({"a": "$P", "b": "$P", "motion": {"by": [1, 0]}, "time": NaN})",
          R"({"a": "$P", "b": "$P", "distance": NaN})", R"({"id": NaN, "shapes": []})",
          R"({"shapes": [{"wkt": "$P", "layer": NaN}]})", R"({"terrain": {"rows": []}, "solid": NaN})"})
        EXPECT_FALSE(only_entry(filled(text)).parsed) << text;
}

TEST(SavedFiles, ALinePastTheLimitCostsOnlyItself) {
    Feed feed({"{\"note\": \"", std::string(1 << 20, 'x'), "\"}\n{\"shapes\": []}\n"}, max_case_bytes >> 20);
    const auto entries = entries_of(std::istream(&feed));
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_THAT(entries[0].error, HasSubstr("the line is longer than the limit of 512 MiB"));
    EXPECT_TRUE(entries[1].parsed && entries[1].line == 2);
}

TEST(SavedFiles, ACasePastTheLimitCostsOnlyItself) {
    Feed feed({"{\"note\": [\n", '"' + std::string(1 << 20, 'x') + "\",\n", "]}\n{\"shapes\": []}\n"},
              max_case_bytes >> 20);
    const auto entries = entries_of(std::istream(&feed));
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_THAT(entries[0].error, HasSubstr("the case is longer than the limit of 512 MiB"));
    EXPECT_TRUE(entries[1].parsed);
}

}  // namespace
}  // namespace graze::io

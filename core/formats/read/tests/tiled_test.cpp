// What Debian's Tiled cannot write. scripts/tests/test_tiled.py has the rest.
#include <sstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/formats/read/case_reader.hpp"

namespace graze::io {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Entry entry_of(const std::string& text) {
    std::istringstream input(text);
    Entry last;
    read_cases(
        input, [&](Entry&& entry) { last = std::move(entry); }, InputMode::stored, GRAZE_SOURCE_DIR);
    return last;
}

Entry map_with(const std::string& content, const std::string& tileset = "") {
    return entry_of(
        R"(<map tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="8" tileheight="4" )" +
        tileset +
        R"(><tile id="0"><objectgroup><object x="2" y="0" width="4" height="4"><ellipse/></object>)"
        "</objectgroup></tile></tileset>\n" +
        content + "</map>");
}

Placed only_shape(const Entry& entry) {
    EXPECT_EQ(entry.error, "");
    const auto& shapes = std::get<SceneCase>(entry.parsed.value().problem).shapes;
    EXPECT_EQ(shapes.size(), 1U);
    return shapes.at(0).shape;
}

std::string layer_of(const std::string& data) {
    return R"(<layer name="floor" width="2" height="1">)" + data + "</layer>";
}

TEST(Tiled, EachKindOfObjectTurnsAboutItsPosition) {
    const std::pair<const char*, Geometry> rows[] = {
        {"><point/>", Point{}},
        {">", Point{}},
        {R"(width="4">)", Segment{{0, 0}, {4, 0}}},
        {R"(width="4" height="2" visible="0"><text>Hello</text>)",
         Polygon{{{{0, 0}, {4, 0}, {4, 2}, {0, 2}}}}},
        {R"(width="4" height="4"><ellipse/>)", Circle{{2, 2}, 2}},
        {R"(width="2" height="8"><capsule/>)", Buffered(Capsule{{1, 1}, {1, 7}, 1})},
        {R"(><polyline points="0,0 1,-2.5 3,0"/>)", Chain{{{0, 0}, {1, -2.5}, {3, 0}}}},
        {R"(gid="1" width="16" height="8">)", Circle{{8, -4}, 4}},
    };
    for (const auto& [rest, geometry] : rows) {
        const Entry entry =
            map_with(std::string(R"(<objectgroup offsetx="1"><object x="0.5" y="7" rotation="90" )") + rest +
                     "</object></objectgroup>");
        EXPECT_TRUE(only_shape(entry) == (Placed{geometry, Pose::degrees({1.5, 7}, 90)})) << rest;
    }
}

TEST(Tiled, ATileMayBeFittedToItsCell) {
    const std::string layer = layer_of(R"(<data><tile/><tile gid="1"/></data>)");
    EXPECT_TRUE(only_shape(map_with(layer)) == (Placed{Circle{{4, -2}, 2}, {{16, 16}}}));
    EXPECT_TRUE(
        only_shape(map_with(layer, R"(tilerendersize="grid" fillmode="preserve-aspect-fit")")).geometry ==
        Geometry(Circle{{8, -8}, 4}));
    EXPECT_EQ(map_with(layer, R"(tilerendersize="grid")").approximations.size(), 1U);
}

TEST(Tiled, OldJsonKeysItsTilesById) {
    const Entry entry = entry_of(R"({"tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "tilelayer", "name": "floor", "width": 1, "height": 1, "data": [4]}],
        "tilesets": [{"firstgid": 2, "tilewidth": 8, "tileheight": 8,
                      "tiles": {"2": {"objectgroup": {"objects": [{"x": 1, "y": 2}]}}}}]})");
    EXPECT_TRUE(only_shape(entry) == (Placed{Point{1, -6}, {{0, 8}}}));
    EXPECT_THAT(entry.names, ElementsAre("floor (0, 0)"));
}

TEST(Tiled, WhatHasNoShapeIsLeftOutWithAWarning) {
    EXPECT_THAT(
        map_with(layer_of(R"(<data encoding="csv">2,3</data>)") + R"(<imagelayer name="sky"/>)").warnings,
        ElementsAre(R"(layer "floor": left out 2 tiles without a collision shape)",
                    HasSubstr(R"(layer "sky": left out)")));
}

TEST(Tiled, BadMapsAreRefusedWithTheirPlaceAndCause) {
    const std::pair<std::string, const char*> rows[] = {
        {layer_of(R"(<data encoding="csv">1</data>)"),
         R"(layer "floor": data: it has 1 cells, but 2 by 1 needs 2)"},
        {layer_of(R"(<data encoding="csv">1,x</data>)"), "data: cell 1: expected a number"},
        {layer_of(R"(<data encoding="base64">AQ!A</data>)"), "not base64"},
        {layer_of(R"(<data encoding="base64" compression="zlib">AQAA</data>)"), "damaged"},
        {layer_of(R"(<data encoding="base64" compression="zstd">AQAA</data>)"), "damaged"},
        {R"(<layer width="99999" height="99999"><data/></layer>)", "the limit is"},
        {R"(<objectgroup><object id="4" x="1,5"/></objectgroup>)", "object 4: x: expected a number"},
        {R"(<objectgroup><object id="4" template="lost.tx"/></objectgroup>)",
         R"(template "lost.tx": No such file)"},
        {R"(<objectgroup><object id="4" template="docs"/></objectgroup>)", "it is not a file"},
        {"<layer>", "the XML is malformed"},
    };
    for (const auto& [content, cause] : rows) {
        const Entry entry = map_with(content);
        EXPECT_THAT(entry.error, HasSubstr(cause));
        EXPECT_FALSE(entry.parsed || entry.is_foreign) << content;
    }
    EXPECT_EQ(map_with("<layer>").line, 2U);
    EXPECT_THAT(entry_of(R"(<tileset name="rocks"/>)").error, HasSubstr("give a map"));
}

}  // namespace
}  // namespace graze::io

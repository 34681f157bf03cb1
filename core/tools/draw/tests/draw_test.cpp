#include "core/tools/draw/draw.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "core/tools/draw/projection.hpp"
#include "core/tools/draw/text.hpp"

namespace graze::draw {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr PairLayout layout{{400, 400}, {400, 400}, {200, 200}};

/// Whether a figure of closed straight paths fills a pixel, by the even-odd rule.
bool covers(const DrawnShape& figure, Pixel pixel) {
    std::istringstream path(figure.strokes.at(0).path.data());
    bool inside = false;
    Pixel from;
    Pixel to;
    for (char command = 0; path >> command >> to.x >> to.y; from = to) {
        if (command == 'M' || (from.y > pixel.y) == (to.y > pixel.y)) continue;
        inside ^= pixel.x < from.x + (pixel.y - from.y) * (to.x - from.x) / (to.y - from.y);
    }
    return inside;
}

Polygon box(double left, double bottom, double right, double top) {
    return {{{{left, bottom}, {right, bottom}, {right, top}, {left, top}}}};
}

TEST(Inset, ShowsOneDoubleOfGapOrOverlapAtAnyScale) {
    for (const double size : {5e-308, 1.0, 1e99}) {
        for (const bool overlaps : {false, true}) {
            SCOPED_TRACE(testing::Message() << size << (overlaps ? " overlap" : " gap"));
            const double tip = std::nextafter(size, overlaps ? 0 : 2 * size);
            const Polygon wedge{{{{0, tip}, {size, 3 * size}, {-size, 3 * size}}}};
            const Inset inset = pair_pictures({{Circle{.radius = size}}, {wedge}}, layout).inset.value();
            const std::vector<DrawnShape>& figures = inset.picture.figures;
            EXPECT_NEAR(std::abs(inset.ends[0].y - inset.ends[1].y), 40, 1e-6);
            EXPECT_EQ(covers(figures[0], {100, 100}), overlaps);
            EXPECT_EQ(covers(figures[1], {100, 100}), overlaps);
            EXPECT_TRUE(covers(figures[0], {100, 190}));
            EXPECT_TRUE(covers(figures[1], {100, 10}));
        }
    }
}

TEST(Inset, KeepsTheEvenOddFillOfRingsFarOutsideIt) {
    Polygon nested = box(-1e100, -1e100, 1e100, 1e100);
    nested.rings.push_back(box(-1e50, -1e50, 1e50, 0).rings[0]);
    const Inset inset = pair_pictures({{nested}, {Point{0, -5e-324}}}, layout).inset.value();
    EXPECT_TRUE(covers(inset.picture.figures[0], {100, 10}));
    EXPECT_FALSE(covers(inset.picture.figures[0], {100, 190}));
}

TEST(Inset, IsLeftOutWhereTheOverviewShowsTheGap) {
    EXPECT_FALSE(pair_pictures({{box(0, 0, 1, 1)}, {Point{2, 2}}}, layout).inset);
}

TEST(Overview, IsTheSameAtAnyScaleAndPlaceWithYUpwards) {
    const auto drawn = [](double size, Point at) {
        const Placed corner{Chain{{{0, 2 * size}, {0, 0}, {size, 0}}}, {at}};
        return overview({&corner, 1}, {256, 256}).figures.at(0).strokes.at(0).path.data();
    };
    EXPECT_EQ(drawn(1, {}), "M78 28L78 228L178 228");
    EXPECT_EQ(drawn(5e-324, {}), drawn(1, {}));
    EXPECT_EQ(drawn(1e99, {}), drawn(1, {}));
    EXPECT_EQ(drawn(5e-324, {1e100, -1e100}), drawn(1, {}));
}

TEST(Overview, DashesOnlyTheOpenPiecesOfASector) {
    const Placed sector{Sector{.radius = 1, .from = {1, 0}, .to = {0, 1}, .open = {.to = true}}};
    const Picture picture = overview({&sector, 1}, {256, 256});
    std::vector<std::string> dashed;
    for (const Stroke& stroke : picture.figures[0].strokes) {
        if (stroke.border == Border::dashed) dashed.push_back(stroke.path.data());
    }
    EXPECT_THAT(dashed, ElementsAre("M28 228L28 28"));
}

TEST(Overview, DrawsABufferAsABandAroundItsCore) {
    const Placed capsule{Capsule{{0, 0}, {2, 0}, 1, true}};
    const Stroke band = overview({&capsule, 1}, {256, 256}).figures.at(0).strokes.at(0);
    EXPECT_EQ(band.border, Border::dashed);
    EXPECT_THAT(band.path.data(), testing::StartsWith("M78 178L178 178A50.00 50.00 0 0 0 228 128"));
}

TEST(Overview, ABufferAroundNothingIsEmpty) {
    for (const Placed& shape : {Placed{buffered(Circle{{}, 0, true}, 1)}, Placed{buffered(Point{}, 0, true)}})
        EXPECT_FALSE(overview({&shape, 1}, {256, 256}).figures.at(0).anchor);
}

TEST(Panels, APairsShowsItsContactAndWhereItIsFree) {
    const PairCase pair{{box(0, 0, 2, 2)}, {box(1, -1, 5, 3)}};
    const ContactAnswer contact{
        .depth = 1, .normal = Direction{-1, 0}, .points = {{Point{2, 0}, Point{1, 0}}}, .free = Point{-1, 0}};
    const std::string drawn = pair_panel(pair, true, {}, contact).markup;
    EXPECT_THAT(drawn, HasSubstr("hit, depth 1, normal (-1, 0)"));
    EXPECT_THAT(drawn, HasSubstr(R"(<circle cx="164.0" cy="196.0" r="3.5")"));
    EXPECT_THAT(drawn, HasSubstr("M52 196L164 196L164 84L52 84"));
}

TEST(Panels, AScenesShowEscapesAndWalks) {
    const SceneCase scene{
        .shapes = {{{box(0, 0, 4, 1)}}},
        .queries = {{{{Point{1, 0.75}}}, {}, true}, {{{Point{1, 2}}}, {}, false, Point{2, -2}}}};
    const SceneAnswer answer{.pairs = {{}},
                             .found = {{}, {}},
                             .escapes = {{0, true, 0.25, Direction{0, 1}, Point{0, 0.25}}},
                             .walks = {{1, Point{2, -1}, {{{0, Point{2, 1}, Direction{0, 1}}}}}}};
    const std::string drawn = panels(scene, answer, {}).back().markup;
    EXPECT_THAT(drawn, HasSubstr("[escapes by 0.25 along (0, 1)] q1 [walks to (2, -1)]"));
    EXPECT_THAT(drawn, HasSubstr(R"(<circle cx="220.0" cy="140.0" r="3.5")"));
}

TEST(Panels, AScenesShowEachFrameAndItsQueries) {
    const SceneCase scene{.shapes = {{{box(0, 0, 2, 2)}}, {{Point{1, 1}}}},
                          .frames = {{.remove = {1}}},
                          .queries = {{{{Point{2, 2}}}}}};
    const std::vector<Panel> drawn = panels(scene, SceneAnswer{{{{0, 1}}, {}}, {{0}}}, {"level"});
    ASSERT_EQ(drawn.size(), 3U);
    EXPECT_THAT(drawn[0].markup, HasSubstr("2 shapes; 1 pair hits, in orange: 0–1"));
    EXPECT_THAT(drawn[1].markup, HasSubstr("1 shape; no pair hits"));
    EXPECT_THAT(drawn[1].markup, Not(HasSubstr("<circle")));
    EXPECT_THAT(drawn[2].markup, HasSubstr("q0 [0]"));
}

TEST(Panels, EmptyShapesAndScenesAreDrawn) {
    EXPECT_THAT(sheet(panels(PairCase{}, false, {})), HasSubstr("b is empty"));
    EXPECT_THAT(sheet(panels(SceneCase{}, std::nullopt, {})), Not(HasSubstr("nan")));
}

TEST(Text, StaysText) {
    EXPECT_THAT(wrapped("<a>&\x01\xFF", 40, 1), ElementsAre("<a>& \uFFFD"));
    EXPECT_THAT(sheet(panels(PairCase{}, false, {"<script>", {"</svg>&"}})),
                testing::AllOf(Not(HasSubstr("<script")), HasSubstr(">&lt;/svg&gt;&amp;<")));
}

TEST(Text, WrapsAtSpacesAndIsCutBetweenCharacters) {
    EXPECT_THAT(wrapped("one two three four", 9, 3), ElementsAre("one two", "three", "four"));
    EXPECT_THAT(wrapped("éééééééééé", 4, 2), ElementsAre("éééé", "ééé…"));
}

TEST(DrawSweep, ShowsThePathAndTheFirstContact) {
    const SweepCase sweep{{Segment{{0, 0}, {5, 0}}}, {Segment{{0, 5}, {0, 9}}}, Swing{{0, 0}, {0, 1}}};
    const std::string hit = sheet(panels(sweep, SweepAnswer{true, 0.5, Point{0, 5}, Direction{1, 0}}, {}));
    EXPECT_THAT(hit, HasSubstr("first hit at time 0.5, at (0, 5), normal (1, 0)"));
    EXPECT_THAT(hit, HasSubstr(R"(<circle cx="220.0" cy="127.6" r="3.5")"));
    EXPECT_THAT(sheet(panels(sweep, SweepAnswer{}, {})), Not(HasSubstr("<circle")));
}

TEST(DrawSweep, TakesAnyNumbers) {
    const SweepAnswer wild{true, 0.5, Point{1e100, -1e100}, Direction{0, 1}};
    for (const Motion& motion :
         {Motion(Slide{}), Motion(Slide{{1e100, 5e-324}}), Motion(Swing{{1e100, 0}, {1e100, 5e-324}})}) {
        for (const Geometry& mover : {Geometry{}, Geometry(Circle{{}, 5e-324})}) {
            const std::string drawn = sheet(panels(SweepCase{{mover}, {Point{}}, motion}, wild, {}));
            EXPECT_THAT(drawn, Not(testing::ContainsRegex("nan|inf")));
        }
    }
}

}  // namespace
}  // namespace graze::draw

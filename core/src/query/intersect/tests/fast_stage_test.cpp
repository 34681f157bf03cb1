// The fast stage against its plain twin, above all at the edges of its error bounds: each pair is slid to the
// last double at which it hits, where rounding alone gets about half the answers wrong.
#include <gtest/gtest.h>
#include <graze/graze.hpp>

#include "core/src/query/intersect/shapes_hit.hpp"
#include "core/src/query/intersect/tests/figures.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "core/tools/answer/vector_target.hpp"

namespace graze {
namespace {

using detail::ShapeAccess;
using tests::Figures;

/// A shape prepared with the fast stage off, and in every way with it on.
struct Twins {
    explicit Twins(const Figures::Named& figure)
        : name(figure.name), plain(ShapeAccess::prepare(figure.geometry, {.fast_stage = false})) {
        for (const std::string& target : broadphase::vector_targets()) {
            const broadphase::ForcedVectorTarget forced(target);
            for (const bool low : {false, true}) {
                const ShapeOptions volumes = low ? ShapeOptions{Volume::none, Volume::none} : ShapeOptions{};
                fast.push_back(
                    ShapeAccess::prepare(figure.geometry, {.low_thresholds = low, .volumes = volumes}));
            }
        }
    }

    std::string name;
    Shape plain;
    std::vector<Shape> fast;
};

void expect_agreement(const Twins& a, const Pose& pose_a, const Twins& b, const Pose& pose_b) {
    const bool truth = hits(a.plain, pose_a, b.plain, pose_b);
    const CheckedPose checked_a(pose_a);
    const CheckedPose checked_b(pose_b);
    for (std::size_t way = 0; way < a.fast.size(); ++way) {
        ASSERT_EQ(hits(a.fast[way], pose_a, b.fast[way], pose_b), truth)
            << a.name << ", " << b.name << ", " << way;
        ASSERT_EQ(hits(b.fast[way], pose_b, a.fast[way], pose_a), truth)
            << b.name << ", " << a.name << ", " << way;
        ASSERT_EQ(hits(a.fast[way], checked_a, b.fast[way], checked_b), truth)
            << a.name << ", " << b.name << ", checked, " << way;
    }
}

/// The last x at which the shapes hit, as `b` slides to the right from a pose where they do.
double last_hit(const Shape& a, const Pose& pose_a, const Shape& b, Pose pose_b) {
    double hit = pose_b.at.x;
    double miss = hit + 5;
    while (std::nextafter(hit, miss) != miss) {
        pose_b.at.x = hit + (miss - hit) / 2;
        (hits(a, pose_a, b, pose_b) ? hit : miss) = pose_b.at.x;
    }
    return hit;
}

/// Turns a shape about `origin`, and then takes that point near the world's origin.
Pose pose_around(Point origin, Figures& figures) {
    const Turn turn = figures.turn();
    const exact::Vec<double> back = turned(exact::vec<double>(origin), exact::rotor_of(turn));
    return {{figures.between(-0.7, 0.7) - back.x, figures.between(-0.7, 0.7) - back.y}, turn};
}

/// Returns how many contacts it found.
int expect_agreement_at_contacts(const Twins& a, const Twins& b, Point origin, Figures& figures,
                                 double turn_scale = 1) {
    Pose pose_a = pose_around(origin, figures);
    Pose pose_b = pose_around(origin, figures);
    pose_a.turn = {pose_a.turn.p * turn_scale, pose_a.turn.q * turn_scale};
    expect_agreement(a, pose_a, b, pose_b);
    if (!hits(a.fast[0], pose_a, b.fast[0], pose_b)) return 0;
    const double touch = last_hit(a.fast[0], pose_a, b.fast[0], pose_b);
    for (const double x : {touch, std::nextafter(touch, 1e9), touch - 1e-8, touch + 1e-8}) {
        pose_b.at.x = x;
        expect_agreement(a, pose_a, b, pose_b);
    }
    return 1;
}

void expect_agreement_around(Point origin) {
    int contacts = 0;
    for (unsigned seed = 0; seed < 3; ++seed) {
        Figures figures(seed, origin);
        std::vector<Twins> shapes;
        for (const Figures::Named& figure : figures.one_of_each()) shapes.emplace_back(figure);
        for (const Twins& a : shapes) {
            for (const Twins& b : shapes) {
                for (int i = 0; i < 3; ++i) contacts += expect_agreement_at_contacts(a, b, origin, figures);
            }
        }
    }
    EXPECT_GT(contacts, 500);
}

TEST(FastStage, IsRightAtTheLastDoubleThatHits) { expect_agreement_around({}); }

TEST(FastStage, IsRightThereForShapesFarFromTheirOrigin) { expect_agreement_around({3e5, -7e5}); }

TEST(FastStage, IsRightThereForBuffers) {
    int contacts = 0;
    for (const Point origin : {Point{}, Point{3e5, -7e5}}) {
        Figures figures(4, origin);
        std::vector<Twins> shapes;
        for (const Figures::Named& figure : figures.one_of_each()) shapes.emplace_back(figure);
        for (const auto& [name, core] : figures.one_of_each()) {
            const Twins a({"buffered " + name, buffered(core, figures.between(0.01, 0.5))});
            shapes.push_back(a);
            for (const Twins& b : shapes) contacts += expect_agreement_at_contacts(a, b, origin, figures);
        }
    }
    EXPECT_GT(contacts, 250);
}

TEST(FastStage, IsRightThereForTurnsOfAnyLength) {
    Figures figures(9);
    std::vector<Twins> shapes;
    for (const Figures::Named& figure : figures.one_of_each()) shapes.emplace_back(figure);
    int contacts = 0;
    for (const double scale : {0x1p-530, 0x1p-505, 0x1p-100, 0x1p-90, 0x1p320}) {
        for (const Twins& a : shapes) {
            for (const Twins& b : shapes) contacts += expect_agreement_at_contacts(a, b, {}, figures, scale);
        }
    }
    EXPECT_GT(contacts, 250);
}

TEST(FastStage, IsRightThereForDiscsAboutTheirOrigin) {
    Figures figures(6);
    int contacts = 0;
    for (int i = 0; i < 200; ++i) {
        const Twins disc({"disc", Circle{{}, figures.between(0.3, 1)}});
        const Twins other({"other", Circle{{}, i % 2 * figures.between(0.3, 1)}});
        contacts += expect_agreement_at_contacts(disc, other, {}, figures);
    }
    EXPECT_GT(contacts, 100);
}

/// Rounding can turn a wedge this thin inside out, and it then holds what lies straight behind its tip.
TEST(FastStage, FindsNothingBehindTheThinnestSector) {
    Figures figures(7);
    for (int i = 0; i < 300; ++i) {
        const double y = figures.between(0.1, 0.9);
        const Twins sector({"sector", Sector{{}, 2, {1, y}, {1, std::nextafter(y, 1)}}});
        const Twins behind({"behind", Polygon{{{{-1, -y}, {-1.25, -1.5}, {-1.5, 0}}}}});
        const Pose pose{{}, figures.turn()};
        expect_agreement(sector, pose, behind, pose);
    }
}

TEST(FastStage, FindsARingJustInsideAPolygonsBox) {
    Figures figures(8);
    for (int i = 0; i < 40; ++i) {
        const Point corner{figures.between(1, 2), figures.between(1, 2)};
        const Twins frame({"frame", Polygon{{figures.box(corner.x, corner.y), figures.box(0.1, 0.1)}}});
        const Twins inside(
            {"inside", Polygon{{{{corner.x - 1e-10, corner.y - 1e-10}, {0.5, 0.7}, {0.7, 0.5}}}}});
        const Pose pose{{}, figures.turn()};
        expect_agreement(frame, pose, inside, pose);
    }
}

/// A point meets a curve only by an exact touch, which no slide finds. A common pose hides it from rounding.
TEST(FastStage, DoesNotMissAPointOnACurve) {
    Figures figures(1);
    const Twins point({"point", Point{3, 4}});
    for (const Figures::Named& curve : {Figures::Named{"segment", Segment{{0, 3}, {9, 6}}},
                                        {"arc", Arc{{}, 5, {1, 0}, {0, 1}}},
                                        {"chain", Chain{{{0, 3}, {9, 6}, {9, 0}}}},
                                        {"point", Point{3, 4}}}) {
        const Twins other(curve);
        for (int i = 0; i < 20; ++i) {
            const Pose pose{{figures.between(-9, 9), 0}, figures.turn()};
            ASSERT_TRUE(hits(point.plain, pose, other.plain, pose));
            expect_agreement(point, pose, other, pose);
        }
    }
}

/// As a fallback, it leaves only the sure misses false.
bool always(const detail::PreparedShape& /*a*/, const Pose& /*pose_a*/, const detail::PreparedShape& /*b*/,
            const Pose& /*pose_b*/) {
    return true;
}

TEST(FastStage, TellsSegmentsOnOneLineApart) {
    Figures figures(2);
    const Twins first({"first", Segment{{0, 0}, {3, 1}}});
    const Twins touching({"touching", Segment{{3, 1}, {9, 3}}});
    const Shape apart = Segment{{6, 2}, {9, 3}};
    for (int i = 0; i < 20; ++i) {
        const Pose pose{{}, figures.turn()};
        expect_agreement(first, pose, touching, pose);
        EXPECT_FALSE(intersect::shapes_hit<always>(ShapeAccess::prepared(first.fast[0]), pose,
                                                   ShapeAccess::prepared(apart), pose));
    }
}

TEST(FastStage, IsRightAmongTheTurnsOfASpiral) {
    Figures figures(3);
    const Twins spiral({"spiral", Polygon{{figures.spiral(120, 4)}}});
    const auto& tree = ShapeAccess::prepared(spiral.fast[1]).form.as<filter::PolygonForm>().outline->tree;
    ASSERT_NE(tree.by_place, tree.by_runs);
    for (const Figures::Named& figure : {Figures::Named{"point", Point{}},
                                         {"disc", Circle{{}, 0.03}},
                                         {"arc", Arc{{}, 0.04, {1, 0}, {0, 1}}},
                                         {"box", Polygon{{figures.box(0.01, 0.02)}}}}) {
        const Twins small(figure);
        for (int i = 0; i < 100; ++i) expect_agreement(spiral, {}, small, pose_around({}, figures));
    }
}

TEST(FastStage, IsRightForDenseOutlines) {
    Figures figures(5);
    Ring there_and_back = figures.star(130, 0.5);
    const Ring back(there_and_back.rbegin(), there_and_back.rend());
    there_and_back.insert(there_and_back.end(), back.begin(), back.end());
    const Twins star({"star", Polygon{{figures.star(260, 0.5)}}});
    const Twins hollow({"open and hollow", Polygon{{there_and_back}, true}});
    ASSERT_TRUE(ShapeAccess::prepared(star.fast[0]).form.as<filter::PolygonForm>().outline->tree.is_dense);
    expect_agreement(star, pose_around({}, figures), hollow, pose_around({}, figures));
    for (int i = 0; i < 3; ++i) EXPECT_EQ(expect_agreement_at_contacts(star, star, {}, figures), 1);
}

TEST(FastStage, DecidesTilesOfDecimalSizesExactly) {
    // The doubles 0.1 and 0.2 add up to more than 0.3, and to less than their own rounded sum.
    const Twins tile({"tile", Polygon{{{{0, 0}, {0.1, 0}, {0.1, 0.1}, {0, 0.1}}}}});
    EXPECT_TRUE(hits(tile.fast[0], {{0.2, 0}}, tile.fast[0], {{0.3, 0}}));
    EXPECT_FALSE(hits(tile.fast[0], {{0.2, 0}}, tile.fast[0], {{0.1 + 0.2, 0}}));

    const Twins open_tile({"open tile", Polygon{{{{0, 0}, {0, 0.1}, {0.2, 0.1}, {0.2, 0}}}, true}});
    for (int i = 0; i < 16 * 7 * 7; ++i) {
        const Pose pose_a = Pose::degrees({0.5, 0.25}, 90 * (i % 4));
        const int column = i / 16 % 7;
        const int row = i / 16 / 7;
        const Pose pose_b = Pose::degrees({0.1 * (column + 2), 0.25 + 0.1 * (row - 3)}, 90 * (i / 4 % 4));
        expect_agreement(tile, pose_a, tile, pose_b);
        expect_agreement(tile, pose_a, open_tile, pose_b);
    }
}

TEST(FastStage, LeavesNoBadPoseUnnoticed) {
    const double nan = std::nan("");
    for (const Figures::Named& figure : Figures(4).one_of_each()) {
        for (const Shape& shape : {Shape(figure.geometry), Shape(Circle{{}, 1})}) {
            for (const Pose& bad : {Pose{{nan, 0}}, Pose{{0, 2e100}}, Pose{{}, {0, 0}}, Pose{{}, {1, nan}},
                                    Pose{{}, {2e100, 0}}}) {
                EXPECT_THROW(static_cast<void>(hits(shape, bad, shape, {})), InvalidInput);
                EXPECT_THROW(static_cast<void>(hits(shape, {}, shape, bad)), InvalidInput);
                EXPECT_THROW(static_cast<void>(hits(shape, bad, shape, bad)), InvalidInput);
                EXPECT_THROW(static_cast<void>(hits(shape, CheckedPose(), shape, bad)), InvalidInput);
                EXPECT_THROW(static_cast<void>(CheckedPose(bad)), InvalidInput);
            }
        }
    }
}

}  // namespace
}  // namespace graze

// Rays and boxes give what the tests of single pairs do, to the last bit.
#include <graze/graze.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "core/src/query/sweep/tests/lattice.hpp"
#include "core/src/world/query_kernels.hpp"
#include "core/tools/answer/vector_target.hpp"

namespace graze {
namespace {

/// Bodies at one scale and place: either on a lattice, where ties are common, or anywhere.
class QueryField {
public:
    QueryField(unsigned seed, double scale, double offset, bool is_whole)
        : lattice_(seed), random_(seed), scale_(scale), offset_(offset), is_whole_(is_whole) {
        for (int i = 0; i < 40; ++i) {
            const Geometry geometry = scale == 1 && i % 4 == 0 ? lattice_.geometry() : convex();
            const Pose pose{place(), i % 3 == 0 ? Turn{} : turn()};
            ids.push_back(i % 2 == 0 ? world.add(geometry, pose) : world.add_static(geometry, pose));
        }
        static_cast<void>(world.query_box({}));
        world.remove(ids.back());  // It leaves a vacant place in the index.
        ids.pop_back();
    }

    Point way(double most) { return {number(most) * scale_, number(most) * scale_}; }
    Point place() {
        const Point from_offset = way(12);
        return {offset_ + from_offset.x, from_offset.y - offset_};
    }
    Turn turn() { return is_whole_ ? lattice_.pose().turn : Turn{number(1), number(1)}; }
    unsigned below(unsigned count) { return lattice_.below(count); }

    World world;
    std::vector<BodyId> ids;

private:
    double number(double most) {
        const double any = (static_cast<double>(random_() >> 11) * 0x1p-52 - 1) * most;
        return is_whole_ ? std::round(any) : any;
    }

    /// Of 3 to 16 edges, wound either way, and off its own origin.
    Geometry convex() {
        const unsigned edges = 3 + below(14);
        const double winding = below(2) == 0 ? 1 : -1;
        Ring ring = is_whole_ ? lattice_.box() : Ring();
        for (unsigned i = 0; !is_whole_ && i < edges; ++i) {
            const Direction corner = Direction::degrees(winding * 360 * (i + number(0.3)) / edges);
            ring.push_back({1 + 2 * corner.x, corner.y});
        }
        for (Point& corner : ring) corner = {corner.x * scale_, corner.y * scale_};
        return Polygon{{ring}, below(4) == 0};
    }

    tests::Lattice lattice_;
    std::mt19937_64 random_;
    double scale_;
    double offset_;
    bool is_whole_;
};

template <class Test>
void on_every_field(const Test& test) {
    const std::pair<double, double> scales_and_offsets[] = {
        {1, 0}, {1, 0x1p30}, {1, 0x1p50}, {0x1p-36, 0}, {0x1p35, 0}, {0x1p-1060, 0}, {0x1p300, 0}};
    unsigned seed = 0;
    for (const std::string& target : broadphase::vector_targets()) {
        const broadphase::ForcedVectorTarget forced(target);
        for (const auto& [scale, offset] : scales_and_offsets) {
            for (const bool is_whole : {false, true}) {
                SCOPED_TRACE(testing::Message() << target << ", scale " << scale << ", seed " << ++seed);
                QueryField field(seed, scale, offset, is_whole);
                test(field);
            }
        }
    }
}

/// Some all but keep a coordinate, and some are very long.
Point way_of_ray(QueryField& field, int i) {
    Point by = field.way(i % 4 == 0 ? 2 : 12);
    if (i % 5 == 0) (i % 10 == 0 ? by.x : by.y) = std::array{0.0, -0.0, 5e-324, -1e-300}[field.below(4)];
    return i % 7 == 0 ? Point{by.x * 0x1p24, by.y * 0x1p24} : by;
}

TEST(QueryKernels, ARayGivesTheFirstOfAllItsHits) {
    int hits = 0;
    int starts = 0;
    int misses = 0;
    on_every_field([&](QueryField& field) {
        std::vector<CastHit> all;
        for (int i = 0; i < 30; ++i) {
            const Shape point = i % 2 == 0 ? Point{} : field.way(2);
            const Pose pose{field.place(), i % 3 == 0 ? Turn{} : field.turn()};
            const Point by = way_of_ray(field, i);
            const auto accepts = [&](BodyId body) { return body != field.ids[i]; };
            field.world.cast_all(point, pose, Slide{by}, all, {}, accepts);
            const std::optional<CastHit> first = field.world.cast(point, pose, Slide{by}, {}, accepts);
            EXPECT_EQ(first, all.empty() ? std::nullopt : std::optional(all.front())) << "ray " << i;
            ++(!first ? misses : first->contact.time == 0 ? starts : hits);
        }
    });
    EXPECT_GT(std::min({hits, starts, misses}), 50);
}

TEST(QueryKernels, ARayFindsTheEarlierOfTwoEdgesOneDoubleApart) {
    const auto wall = [](double x, double thickness) {
        return Polygon{{{{x, -1}, {x + thickness, -1}, {x + thickness, 1}, {x, 1}}}};
    };
    for (const bool nearer_first : {false, true}) {
        World world;
        const BodyId first = world.add(wall(nearer_first ? 1 : std::nextafter(1.0, 2), 1));
        const BodyId second = world.add_static(wall(nearer_first ? std::nextafter(1.0, 2) : 1, 2));
        EXPECT_EQ(world.cast(Point{}, {}, Slide{{4, 1}})->body, nearer_first ? first : second);
        EXPECT_FALSE(world.cast(Point{}, {}, Slide{{std::nextafter(1.0, 0), 0.5}}));
        EXPECT_FALSE(world.cast(Point{}, {}, Slide{{4, 1}}, {.mask = 2}));
    }
}

TEST(QueryKernels, ABoxHitsWhatItsRectangleDoes) {
    std::size_t found = 0;
    on_every_field([&](QueryField& field) {
        for (int i = 0; i < 20; ++i) {
            const Point min = field.place();
            const Point sides = field.way(i % 4 == 0 ? 20 : 3);
            const Point max{i == 7 ? 1e100 : min.x + std::abs(sides.x),
                            i == 9 ? min.y : min.y + std::abs(sides.y)};
            const Shape rectangle = Polygon{{{min, {max.x, min.y}, max, {min.x, max.y}}}};
            EXPECT_EQ(field.world.query_box({min, max}), field.world.query(rectangle)) << "box " << i;
            found += field.world.query_box({min, max}).size();
        }
    });
    EXPECT_GT(found, 500U);
}

TEST(QueryKernels, TheFastStageSettlesABoxUnlessItNearlyTouches) {
    const world::Body diamond{{Polygon{{{{2, 0}, {0, 2}, {-2, 0}, {0, -2}}}}, {{10, 0}, {1, 1}}}};
    EXPECT_EQ(test_box({{10.9, 0.9}, {20, 20}}, diamond), filter::FilterResult::hit);
    EXPECT_EQ(test_box({{11, 1}, {20, 20}}, diamond), filter::FilterResult::unsure);
    EXPECT_EQ(test_box({{11.1, 1.1}, {20, 20}}, diamond), filter::FilterResult::miss);
    EXPECT_EQ(test_box({{12.1, -1e100}, {20, 1e100}}, diamond), filter::FilterResult::miss);
}

}  // namespace
}  // namespace graze

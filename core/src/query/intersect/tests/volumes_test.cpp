#include <gtest/gtest.h>
#include <graze/graze.hpp>

#include "core/src/query/intersect/tests/figures.hpp"
#include "core/src/shape/prepare/prepare.hpp"

namespace graze {
namespace {

using tests::Figures;

const filter::PolygonVolumes& outline_of(const Shape& shape) {
    return *std::get<filter::PolygonForm>(detail::ShapeAccess::prepared(shape).form.figure).outline;
}

TEST(Volumes, AreOfTheKindThatTheCallerChose) {
    const Polygon pie{{Figures(0).pie(40, 0.2)}};
    const auto both_are = [&]<class Kind>(Volume volume, const Kind& /*kind*/) {
        const Shape shape(pie, {volume, volume});
        return outline_of(shape).outer.is<Kind>() && outline_of(shape).inner.is<Kind>();
    };
    EXPECT_TRUE(both_are(Volume::none, filter::NoForm{}));
    EXPECT_TRUE(both_are(Volume::disc, filter::DiscForm{}));
    EXPECT_TRUE(both_are(Volume::rectangle, filter::ConvexForm{}));
    EXPECT_TRUE(both_are(Volume::sector, filter::SectorForm{}));
}

TEST(Volumes, FitASliceOfMoreThanHalfAPie) {
    const Shape shape(Polygon{{Figures(0).pie(60, 0.7)}}, {Volume::sector, Volume::sector});
    const filter::ArcForm& outer = std::get<filter::SectorForm>(outline_of(shape).outer.figure).rim;
    const filter::ArcForm& inner = std::get<filter::SectorForm>(outline_of(shape).inner.figure).rim;
    EXPECT_GT(outer.reflex, 0);
    EXPECT_GT(inner.reflex, 0);
    EXPECT_LT(outer.radius, 1.01);
    EXPECT_GT(inner.radius, 0.9);
}

TEST(Volumes, ChangeNoAnswer) {
    Figures figures(5);
    const std::vector<Geometry> polygons{
        Polygon{{figures.pie(12, 0.2)}},
        Polygon{{figures.pie(12, 0.8)}},
        Polygon{{figures.pie(9, 0.3), figures.box(0.5, 0.5)}},
        Polygon{{figures.star(10, 0.4)}, true},
        Polygon{{figures.box(1, 0.8), figures.box(0.05, 0.05)}},
        Polygon{{figures.spiral(30, 1.5)}},
        Polygon{{{{-1, 0}, {1, 0}, {-1, 0}}}, true},
        Chain{figures.pie(8, 0.6)},
    };
    const std::vector<Geometry> probes{Point{}, Circle{{}, 0.1, true}, Polygon{{figures.star(6, 0.3)}}};
    for (const Geometry& polygon : polygons) {
        const Shape plain = detail::ShapeAccess::prepare(polygon, {.fast_stage = false});
        for (const Volume volume : {Volume::disc, Volume::rectangle, Volume::sector}) {
            const Shape shape(polygon, {volume, volume});
            for (const Geometry& geometry : probes) {
                const Shape probe(geometry, {volume, volume});
                for (int i = 0; i < 60; ++i) {
                    const Pose pose{{figures.between(-1.3, 1.3), figures.between(-1.3, 1.3)}, figures.turn()};
                    ASSERT_EQ(hits(shape, {}, probe, pose), hits(plain, {}, probe, pose));
                }
            }
        }
    }
}

}  // namespace
}  // namespace graze

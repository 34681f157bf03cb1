// The only translation unit of this oracle, since CGAL's headers take long to compile.
#include "oracle/cgal/cgal_oracle.hpp"

#include <CGAL/box_intersection_d.h>

#include "oracle/cgal/mover.hpp"
#include "oracle/driver/play.hpp"

namespace graze::oracle {
namespace by_cgal {
namespace {

using NumberedBox =
    CGAL::Box_intersection_d::Box_with_info_d<double, 2, Index, CGAL::Box_intersection_d::ID_EXPLICIT>;

std::vector<NumberedBox> boxes_of(const std::vector<const Shape*>& shapes) {
    std::vector<NumberedBox> boxes;
    for (Index i = 0; i < shapes.size(); ++i) {
        if (shapes[i] != nullptr && !shapes[i]->figures.empty())
            boxes.emplace_back(shapes[i]->index.bounds(), i);
    }
    return boxes;
}

struct CgalEngine {
    using Shape = by_cgal::Shape;
    using Mover = by_cgal::Mover;

    static Shape convert(const Geometry& geometry, const Pose& pose) {
        return by_cgal::convert(geometry, pose);
    }

    static bool hits(const Shape& a, const Shape& b) { return shapes_hit(a, b); }

    static void near_pairs(const std::vector<const Shape*>& some, const std::vector<const Shape*>& others,
                           const std::function<void(Index, Index)>& visit) {
        std::vector<NumberedBox> first = boxes_of(some);
        std::vector<NumberedBox> second = boxes_of(others);
        CGAL::box_intersection_d(
            first.begin(), first.end(), second.begin(), second.end(),
            [&](const NumberedBox& a, const NumberedBox& b) { visit(a.info(), b.info()); });
    }
};

}  // namespace
}  // namespace by_cgal

PairOpinion ask_cgal(const PairCase& pair) { return play<by_cgal::CgalEngine>(pair); }

SceneOpinion ask_cgal(const SceneCase& scene, std::span<const CastAnswer> hints) {
    return play<by_cgal::CgalEngine>(scene, hints);
}

SweepOpinion ask_cgal(const SweepCase& sweep, std::optional<double> hint) {
    return play<by_cgal::CgalEngine>(sweep, hint);
}

TerrainOpinion ask_cgal(const TerrainCase& terrain) {
    return play_pixels(terrain, test_of<by_cgal::CgalEngine>);
}

SweepOpinion ask_cgal(const Mask& terrain, const QueryStep& query, std::optional<double> hint) {
    return time_on_pixels(terrain, query, hint, test_of<by_cgal::CgalEngine>);
}

bool cgal_hits(const SweepCase& sweep) {
    by_cgal::Mover mover(sweep.a.geometry, sweep.a.pose, course_of(sweep.motion));
    const by_cgal::Shape still = by_cgal::convert(sweep.b.geometry, sweep.b.pose);
    return mover.against(still)(1) == true;
}

}  // namespace graze::oracle

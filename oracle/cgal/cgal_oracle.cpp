// The only translation unit of this oracle, since CGAL's headers take long to compile.
#include "oracle/cgal/cgal_oracle.hpp"

#include <CGAL/box_intersection_d.h>

#include "oracle/cgal/closures.hpp"
#include "oracle/cgal/convert.hpp"
#include "oracle/cgal/witness.hpp"
#include "oracle/stage/play.hpp"

namespace graze::oracle {
namespace by_cgal {
namespace {

bool figures_hit(const Figure& a, const Figure& b) {
    return closures_meet(a, b) && ((a.closed && b.closed) || have_witness(a, b));
}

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

    static Shape convert(const Geometry& geometry, const Pose& pose) {
        return by_cgal::convert(geometry, pose);
    }

    static bool hits(const Shape& a, const Shape& b) {
        for (const std::size_t i : a.index.near(b.index.bounds())) {
            for (const std::size_t j : b.index.near(a.figures[i].bounds)) {
                if (figures_hit(a.figures[i], b.figures[j])) return true;
            }
        }
        return false;
    }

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

SceneOpinion ask_cgal(const SceneCase& scene) {
    return std::get<SceneOpinion>(certain(play<by_cgal::CgalEngine>(scene)));
}

}  // namespace graze::oracle

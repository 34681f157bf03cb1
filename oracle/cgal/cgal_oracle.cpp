// The only translation unit of this oracle, since CGAL's headers take long to compile.
#include "oracle/cgal/cgal_oracle.hpp"

#include <algorithm>
#include <memory>

#include "oracle/cgal/scene.hpp"
#include "oracle/distance/largest_length.hpp"
#include "oracle/search/pixel_search.hpp"

namespace graze::oracle {
namespace by_cgal {
namespace {

Box box_of(const Bounds& bounds) { return {{bounds.xmin(), bounds.ymin()}, {bounds.xmax(), bounds.ymax()}}; }

ShapeTest test_of(const Placed& shape, const std::optional<Motion>& motion) {
    if (!motion) {
        const auto still = std::make_shared<Shape>(convert(shape.geometry, shape.pose, {}));
        return {box_of(still->index.bounds()), [still](const Geometry& other, double /*share*/) {
                    const auto* point = std::get_if<Point>(&other);
                    return point != nullptr ? holds(*still, *point)
                                            : shapes_hit(*still, convert(other, {}, {}));
                }};
    }
    const auto moving =
        std::make_shared<MovingShape>(shape.geometry, shape.pose, exact_motion(*motion, {}), CaseSettings{});
    return {box_of(moving->reach()), [moving](const Geometry& other, double share) {
                return moving->against(convert(other, {}, {}))(share);
            }};
}

double largest_in(Point point) { return largest_length({point}); }

double largest_in(const Motion& motion) {
    const auto* slide = std::get_if<Slide>(&motion);
    return largest_in(slide != nullptr ? slide->by : std::get<Swing>(motion).about);
}

CaseSettings terms_of(double largest, std::optional<Clearance> within) {
    return {Scale(std::max(largest, within ? within->distance : 0)), within};
}

CaseSettings terms_of(const SceneCase& scene) {
    double largest = 0;
    const auto add = [&](double length) { largest = std::max(largest, length); };
    for (const Body& body : scene.shapes) add(largest_length(body.shape));
    for (const Frame& frame : scene.frames) {
        for (const Body& body : frame.add) add(largest_length(body.shape));
        for (const Move& move : frame.move) add(largest_in(move.pose.at));
    }
    for (const Query& query : scene.queries) {
        add(largest_length(query.shape));
        if (query.motion) add(largest_in(*query.motion));
    }
    return terms_of(largest, scene.within);
}

/// What `ask` makes of the sweep's test.
auto with_test_of(const SweepCase& sweep, const auto& ask) {
    const Arithmetic arithmetic;
    const CaseSettings terms =
        terms_of(std::max({largest_length(sweep.a), largest_length(sweep.b), largest_in(sweep.motion)}), {});
    MovingShape moving(sweep.a.geometry, sweep.a.pose, exact_motion(sweep.motion, terms.scale), terms);
    const Shape still = convert(sweep.b.geometry, sweep.b.pose, terms);
    return ask(moving.against(still));
}

}  // namespace
}  // namespace by_cgal

PairResult ask_cgal(const PairCase& pair) {
    const by_cgal::Arithmetic arithmetic;
    const by_cgal::CaseSettings terms =
        by_cgal::terms_of(std::max(largest_length(pair.a), largest_length(pair.b)), pair.within);
    return shapes_hit(convert(pair.a.geometry, pair.a.pose, terms),
                      convert(pair.b.geometry, pair.b.pose, terms));
}

SceneResult ask_cgal(const SceneCase& scene, std::span<const CastAnswer> hints) {
    const by_cgal::Arithmetic arithmetic;
    return by_cgal::run_scene(scene, by_cgal::terms_of(scene), hints);
}

SweepResult ask_cgal(const SweepCase& sweep, std::optional<double> hint) {
    return by_cgal::with_test_of(sweep, [&](const SweepTest& hits_by) { return timed(hits_by, hint); });
}

TerrainResult ask_cgal(const TerrainCase& terrain) {
    const by_cgal::Arithmetic arithmetic;
    return run_terrain(terrain, by_cgal::test_of);
}

SweepResult ask_cgal(const Mask& terrain, const QueryStep& query, std::optional<double> hint) {
    const by_cgal::Arithmetic arithmetic;
    return time_on_pixels(terrain, query, hint, by_cgal::test_of);
}

bool cgal_hits(const SweepCase& sweep) {
    return by_cgal::with_test_of(sweep, [](const SweepTest& hits_by) { return hits_by(1) == true; });
}

}  // namespace graze::oracle

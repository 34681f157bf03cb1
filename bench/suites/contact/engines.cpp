#include <graze/contact.hpp>

#include "bench/suites/contact/engine.hpp"
#include "bench/suites/floats/engine_info.hpp"
#include "bench/suites/floats/kernels.hpp"

namespace graze::bench {
namespace {

Gap gap_of(const std::optional<Penetration>& found) {
    return found ? Gap{-found->depth, found->normal, found->points.on_a, found->points.on_b} : Gap{};
}

Gap gap_of(const std::optional<Separation>& found) {
    return found ? Gap{found->distance, found->normal, found->points.on_a, found->points.on_b} : Gap{};
}

struct GrazeForms {
    static Shape a_of(const Geometry& shape) { return shape; }
    static Shape b_of(const Geometry& shape) { return shape; }
    static Pose place_of(const Pose& pose) { return pose; }
};

template <auto call>
struct GrazeGap : GrazeForms {
    static Gap ask(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
        return gap_of(call(a, pose_a, b, pose_b));
    }
};

struct GrazeFree : GrazeForms {
    static constexpr auto ask = free_position;
};

struct FloatGap {
    static floats::Shape a_of(const Geometry& shape) { return floats::shape_of(shape).value(); }
    static constexpr auto b_of = a_of;
    static constexpr auto place_of = floats::transform_of;

    static Gap ask(const floats::Shape& a, const floats::Transform& pose_a, const floats::Shape& b,
                   const floats::Transform& pose_b) {
        const auto [distance, on_a, on_b] = floats::nearest({&a, pose_a}, {&b, pose_b});
        return {distance,
                {(on_a.x - on_b.x) / distance, (on_a.y - on_b.y) / distance},
                {on_a.x, on_a.y},
                {on_b.x, on_b.y}};
    }
};

}  // namespace

GapEngines gap_engines(GapQuestion question) {
    const bool is_nearest = question == GapQuestion::nearest;
    GapEngines engines{{graze_in_contacts, is_nearest ? PosedEngine<GrazeGap<separation>>::make
                                                      : PosedEngine<GrazeGap<penetration>>::make}};
    if (question == GapQuestion::large_depth) return engines;
    if (is_nearest)
        engines.push_back(
            {floats::engine_info("every corner against every edge"), PosedEngine<FloatGap>::make});
#ifdef GRAZE_HAS_BOX2D
    engines.push_back(
        {{"box2d", Role::peer,
          "Box2D's b2Collide functions and b2WorldManifold, in float32 and with no skin; b2Distance "
          "for nearest points, and for capsules, which have no manifold"},
         [question] { return make_box2d_contacts(question); }});
#endif
#ifdef GRAZE_HAS_CHIPMUNK
    const char* const by_chipmunk = "cpCollide, with one shape brought into the frame of the other";
    if (!is_nearest) engines.push_back({{"chipmunk", Role::peer, by_chipmunk}, make_chipmunk_contacts});
#endif
#ifdef GRAZE_HAS_GEOS
    if (is_nearest) engines.push_back({geos_in_contacts, make_geos_nearest_points});
#endif
    return engines;
}

CaseEngines<peers::PairCases, Point> free_engines() {
    return {{graze_in_contacts, PosedEngine<GrazeFree, Point>::make}};
}

}  // namespace graze::bench

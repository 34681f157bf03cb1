#include "bench/harness/strategies.hpp"
#include "bench/suites/frame/engine.hpp"
#include "bench/suites/frame/graze_narrowphase.hpp"
#include "bench/suites/frame/graze_world.hpp"

namespace graze::bench {
namespace {

struct Combination {
    std::string name;
    std::string broadphase;  ///< An engine of the group `broad`.
    std::unique_ptr<Narrowphase> (*narrowphase)();
    std::string tests;
    Role role = Role::peer;
};

std::unique_ptr<Narrowphase> make_graze_narrowphase() { return std::make_unique<GrazeNarrowphase>(); }

std::vector<Combination> combinations() {
    [[maybe_unused]] const std::string box2d =
        "Box2D's boxes and b2Collide functions (float32, with a skin of 0.01)";
    [[maybe_unused]] const std::string geos =
        "GEOS's intersects, with the larger shape prepared. Two shapes of over 8 edges descend kept edge "
        "trees instead, with GEOS's orientation predicate";
    const std::string graze = "graze's own pair test";
    return {
#ifdef GRAZE_HAS_BOX2D
        {"box2d", "box2d", make_box2d_narrowphase, box2d},
        {"cgal-box2d", "cgal", make_box2d_narrowphase, box2d},
        {"boost-box2d", "boost", make_box2d_narrowphase, box2d},
        {"chipmunk-box2d", "chipmunk-hash", make_box2d_narrowphase, box2d},
#endif
#ifdef GRAZE_HAS_CHIPMUNK
        {"chipmunk", "chipmunk-hash", make_chipmunk_narrowphase, "Chipmunk's cpCollide"},
#endif
#ifdef GRAZE_HAS_GEOS
        {"geos", "geos", make_geos_narrowphase, geos},
        {"cgal-geos", "cgal", make_geos_narrowphase, geos},
#endif
        {"cgal", "cgal", make_cgal_narrowphase, "kept edge trees, with CGAL's orientation predicate"},
        {"cgal-boxes", "cgal", make_graze_narrowphase, graze, Role::baseline},
        {"boost-boxes", "boost", make_graze_narrowphase, graze, Role::baseline},
    };
}

}  // namespace

FrameEngines frame_engines() {
    FrameEngines engines = graze_engines<FrameEngine, GrazeWorld>("graze::World");
    const BoxEngines broadphases = box_engines();
    for (const Combination& combination : combinations()) {
        const auto broad = std::ranges::find(broadphases, combination.broadphase,
                                             [](const auto& engine) { return engine.info.name; });
        if (broad == broadphases.end()) continue;
        engines.push_back(
            {{combination.name, combination.role, broad->info.about + "; then " + combination.tests},
             [boxes = broad->make, tests = combination.narrowphase] {
                 return make_hybrid(boxes(), tests());
             }});
    }
    return engines;
}

std::vector<EngineInfo> infos_for(const Sequence& sequence, const FrameEngines& engines) {
    std::vector<EngineInfo> engine_infos = infos_of(engines);
    bool has_peer = false;
    for (std::size_t i = 0; i < engines.size(); ++i) {
        if (engines[i].make()->accepts(sequence)) {
            has_peer |= engine_infos[i].role == Role::peer;
        } else {
            engine_infos[i].skip_reason = "it lacks some of these shapes";
        }
    }
    for (EngineInfo& info : engine_infos) {
        info.is_stand_in = !has_peer && info.role == Role::baseline;
        if (info.is_stand_in) info.role = Role::peer;
    }
    return engine_infos;
}

std::string stand_in_note(const std::vector<EngineInfo>& engine_infos) {
    if (std::ranges::none_of(engine_infos, &EngineInfo::is_stand_in)) return "";
    return "no peer has these shapes, so the ratio is against a peer's broadphase in front of graze's own "
           "pair test";
}

}  // namespace graze::bench

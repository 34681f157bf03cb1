#include <fmt/format.h>

#include "bench/suites/pair/curves.hpp"
#include "bench/suites/pair/engine.hpp"
#include "bench/suites/pair/float_pairs.hpp"
#include "bench/suites/pair/graze_pairs.hpp"
#include "oracle/engines/adapter/adapted.hpp"

namespace graze::bench {
namespace {

Engine<PairEngine> graze_with(const std::string& name, const std::string& about, ShapeOptions options) {
    return {{name, Role::graze, "graze::hits, " + about},
            [options] { return std::make_unique<GrazePairs>(options); }};
}

}  // namespace

PairEngines pair_engines() {
    PairEngines engines{graze_with("graze", "with its defaults", {})};
    for (const peers::Peer& peer : peers::available()) {
        engines.push_back({{std::string(peer.name), Role::peer, std::string(peer.about)}, peer.make});
    }
    if (const graze_adapter* user = adapter::built_in(); user != nullptr && adapter::has_pair_test(*user))
        engines.push_back({{"adapter", Role::peer, adapter::about(*user)},
                           [user] { return adapter::make_pair_engine(*user); }});
    engines.push_back(float_pair_engine());
    engines.push_back({{"cgal-exact", Role::baseline,
                        "The CGAL oracle, which has true arcs but is not built for speed. Each test poses "
                        "the shapes in rationals"},
                       make_exact_cgal});
#ifdef GRAZE_HAS_BOX2D
    engines.push_back({{"box2d-8gons", Role::baseline,
                        "A stand-in: Box2D has no arcs, so it tests a convex 8-gon for each shape, and is "
                        "often wrong"},
                       [] { return with_octagons(peers::make_box2d(), Replaced::both); }});
    engines.push_back(
        {{"box2d-8gon", Role::baseline,
          "A cheaper stand-in, also often wrong: only the arc or sector becomes a convex 8-gon"},
         [] { return with_octagons(peers::make_box2d(), Replaced::curved); }});
#endif
    return engines;
}

PairEngines volume_engines() {
    PairEngines engines{
        graze_with("graze-bare", "with no outer bound and no inner volume", {Volume::none, Volume::none})};
    for (const auto& [name, volume] :
         {std::pair{"disc", Volume::disc}, std::pair{"rectangle", Volume::rectangle},
          std::pair{"sector", Volume::sector}}) {
        engines.push_back(graze_with(fmt::format("graze-outer-{}", name),
                                     fmt::format("with a {} as the outer bound, and no inner volume", name),
                                     {.outer = volume, .inner = Volume::none}));
        engines.push_back(graze_with(fmt::format("graze-inner-{}", name),
                                     fmt::format("with a {} as the inner volume, and no outer bound", name),
                                     {.outer = Volume::none, .inner = volume}));
    }
    return engines;
}

}  // namespace graze::bench

#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>

#include "bench/harness/benchmark.hpp"
#include "core/formats/cases/settings.hpp"

namespace graze::bench {

/// `graze` and a `graze-NAME` for each other strategy of the library. `Adapter` is made from a Strategy.
template <class Interface, class Adapter>
std::vector<Engine<Interface>> graze_engines(const std::string& about) {
    std::vector<Engine<Interface>> engines;
    for (const NamedStrategy& named : strategies) {
        EngineInfo info{"graze", Role::graze, about + ", with its defaults"};
        if (named.strategy != Strategy::automatic) {
            info = {fmt::format("graze-{}", named.name), Role::graze,
                    fmt::format("{}, with Strategy::{}", about, named.name)};
        }
        engines.push_back({info, [named] { return std::make_unique<Adapter>(named.strategy); }});
    }
    return engines;
}

}  // namespace graze::bench

#pragma once

#include <functional>

#include "core/formats/cases/case.hpp"
#include "core/formats/cases/settings.hpp"

namespace graze {

/// Is shown each contact of each continuous frame, in the library's order. The normal points towards
/// `shapes[0]`. A scene with a clearance shows none.
using ContactWatcher = std::function<void(std::size_t frame, IndexPair shapes, const Contact& contact)>;

SceneAnswer answer_scene(const SceneCase& scene, const Settings& settings, const ContactWatcher& watch = {});

/// The same with less memory: it frees the geometry of each first shape once that is prepared.
SceneAnswer answer_and_free_scene(SceneCase&& scene, const Settings& settings);

}  // namespace graze

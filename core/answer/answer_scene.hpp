#pragma once

#include "core/model/case.hpp"
#include "core/model/settings.hpp"

namespace graze {

SceneAnswer answer_scene(const SceneCase& scene, const Settings& settings);

}  // namespace graze

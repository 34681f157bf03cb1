#pragma once

#include <string>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::bench {

struct UserScene {
    std::size_t file = 0;  ///< Its place among the files given.
    std::string path;
    std::string name;  ///< The file's stem, made unlike every other workload's name.
    std::string remark;
    SceneCase scene;
};

struct UserScenes {
    std::vector<UserScene> scenes;
    bool bad_input = false;  ///< Standard error has the reason.
};

/// One scene from each file: its largest.
UserScenes read_scenes(const std::vector<std::string>& files);

}  // namespace graze::bench

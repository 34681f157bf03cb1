// The choices of bounds and inner volumes, by the names that findings give them.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include <graze/options.hpp>

namespace graze::fuzz {

struct NamedVolume {
    std::string_view name;
    Volume volume;
};

inline constexpr std::array volumes{
    NamedVolume{"auto", Volume::automatic}, NamedVolume{"none", Volume::none},
    NamedVolume{"disc", Volume::disc},      NamedVolume{"rectangle", Volume::rectangle},
    NamedVolume{"sector", Volume::sector},
};

constexpr std::string_view name_of(Volume volume) {
    return std::ranges::find(volumes, volume, &NamedVolume::volume)->name;
}

}  // namespace graze::fuzz

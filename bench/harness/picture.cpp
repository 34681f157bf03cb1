#include "bench/harness/picture.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace graze::bench {

std::string picture_of(std::span<const Box> boxes) {
    const std::size_t shown = std::min<std::size_t>(boxes.size(), 1000);
    std::string list;
    for (std::size_t i = 0; i < shown; ++i) {
        const auto [min, max] = boxes[i * boxes.size() / shown];
        list += fmt::format("{}[{},{},{},{}]", i == 0 ? "" : ",", min.x, min.y, max.x, max.y);
    }
    return R"({"boxes":[)" + list + "]}";
}

}  // namespace graze::bench

#include "core/tools/draw/pixels.hpp"

#include <algorithm>
#include <cmath>

namespace graze::draw {
namespace {

void add_rect(Path& path, const PixelRect& rect, const Picture& picture) {
    const auto corner = [&](int x, int y) {
        return Pixel{
            static_cast<double>(picture.size.width / 2 + (x - picture.center.x) / picture.units_per_pixel),
            static_cast<double>(picture.size.height / 2 - (y - picture.center.y) / picture.units_per_pixel)};
    };
    const auto [x, y, width, height] = rect;
    path.move_to(corner(x, y));
    for (const Pixel next :
         {corner(x + width, y), corner(x + width, y + height), corner(x, y + height), corner(x, y)})
        path.line_to(next);
}

PixelRect in_view(const Mask& mask, const Picture& picture) {
    const auto clip = [](long double place, int side) {
        return static_cast<int>(std::clamp<long double>(place, 0, side));
    };
    const long double across = picture.units_per_pixel * picture.size.width / 2;
    const long double down = picture.units_per_pixel * picture.size.height / 2;
    const int x = clip(picture.center.x - across, mask.width());
    const int y = clip(picture.center.y - down, mask.height());
    return {x, y, clip(picture.center.x + across + 1, mask.width()) - x,
            clip(picture.center.y + down + 1, mask.height()) - y};
}

bool has_solid(const Mask& mask, int left, int top, int side) {
    for (int y = top; y < top + side; ++y) {
        for (int x = left; x < left + side; ++x) {
            if (mask.is_solid({x, y})) return true;
        }
    }
    return false;
}

}  // namespace

std::string path_around(const PixelRect& rect, const Picture& picture) {
    Path path;
    add_rect(path, rect, picture);
    return std::string(path.data());
}

void add_mask(Node parent, const Mask& mask, const Picture& picture) {
    const PixelRect view = in_view(mask, picture);
    const auto cell = static_cast<int>(std::ceil(picture.units_per_pixel));
    const int right = view.x + view.width;
    Path solid;
    for (int y = view.y; y < view.y + view.height; y += cell) {
        for (int x = view.x; x < right; x += cell) {
            const int first = x;
            while (x < right && has_solid(mask, x, y, cell)) x += cell;
            if (x > first)
                add_rect(solid, {first, y, std::min(x, right) - first, std::min(cell, mask.height() - y)},
                         picture);
        }
    }
    const std::string rim = path_around({0, 0, mask.width(), mask.height()}, picture);
    add(parent, "path", {{"d", rim}, {"fill", "#f3f5f8"}, {"fill-opacity", 1}, {"stroke", "#c4cbd6"}});
    add(parent, "path",
        {{"d", solid.data()}, {"fill", "#a9b1bd"}, {"fill-opacity", 1}, {"fill-rule", "nonzero"}});
}

}  // namespace graze::draw

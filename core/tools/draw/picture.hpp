// Shapes in pixels, y downwards: what is left to do after the arithmetic.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/tools/draw/outline.hpp"

namespace graze::draw {

struct Pixel {
    double x = 0;
    double y = 0;

    bool operator==(const Pixel&) const = default;
};

struct Size {
    double width = 0;
    double height = 0;
};

/// SVG path data.
class Path {
public:
    void move_to(Pixel to);
    void line_to(Pixel to);
    /// By at most a quarter turn, in that sense as seen.
    void arc_to(Pixel to, double radius, bool clockwise);

    const std::string& data() const { return data_; }

private:
    std::string data_;
    std::optional<Pixel> last_drawn_;
};

struct Stroke {
    Path path;
    bool filled = false;
    Border border = Border::solid;
    PartRole role = PartRole::plain;
};

/// Stands for a point, or for a part too small to see.
struct Dot {
    Pixel at;
    bool open = false;
};

/// One shape.
struct DrawnShape {
    std::vector<Stroke> strokes;
    std::vector<Dot> dots;
    std::optional<Pixel> anchor;  ///< A place on it for its label; nothing if it is empty.
};

struct Picture {
    Size size;
    std::vector<DrawnShape> figures;
    /// Long doubles, because a magnified pixel can be far smaller than any double.
    long double units_per_pixel = 1;
    Vec<long double> center;
};

}  // namespace graze::draw

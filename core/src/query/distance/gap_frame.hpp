// The frame in which two parts are measured.
//
// It has the world's axes, and its origin halfway between those of the parts. So a shared offset drops out,
// and swapping the parts moves no point by a bit. A power of two shrinks it until no coordinate is above 2,
// so subnormal shapes lose nothing until the gap is grown back.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/src/query/distance/pieces.hpp"
#include "core/src/shape/prepared_shape.hpp"

namespace graze::gap {

class Scale {
public:
    explicit Scale(double extent) : unit_(leading_bit(extent + exact::least_extent)), shrink_(1 / unit_) {}

    double shrunk(double length) const { return length * shrink_; }
    Vec shrunk(Vec vector) const { return vector * shrink_; }
    Vec shrunk(Point point) const { return shrunk(exact::vec<double>(point)); }
    Box shrunk(const Box& box) const { return {point(shrunk(box.min)), point(shrunk(box.max))}; }

    double grown(double length) const { return length * unit_; }

private:
    static double leading_bit(double normal) {
        return std::bit_cast<double>(std::bit_cast<std::uint64_t>(normal) & 0x7FF0'0000'0000'0000U);
    }

    double unit_;
    double shrink_;
};

struct GapFrame {
    Scale scale;
    std::array<exact::ApproxPose, 2> poses;  ///< From each part's shrunk coordinates.
};

/// The frames of the parts of two posed shapes.
class GapFrames {
public:
    explicit GapFrames(const exact::RelativePose& of_shapes) : relative(of_shapes) {}

    GapFrame of(const shape::Part& first, const shape::Part& second);

    const exact::RelativePose& relative;

private:
    /// From the origin of one part to that of the other. Members of one collection share it.
    struct ExactOffset {
        std::array<std::shared_ptr<const exact::PartTransform>, 2> transforms;
        exact::Vec<exact::Exact> way;
        exact::Exact divisor;
    };

    Vec exact_offset(const shape::Part& first, const shape::Part& second, Scale scale);

    std::optional<ExactOffset> last_;
};

}  // namespace graze::gap

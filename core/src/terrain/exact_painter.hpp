#pragma once

#include <optional>

#include "core/src/terrain/posed_part.hpp"

namespace graze::terrain {

/// Paints the pixels that plain doubles leave in doubt, by exact predicates on their centres.
class ExactPainter {
public:
    ExactPainter(const PosedPart& posed, bool fast_stage) : posed_(posed), fast_stage_(fast_stage) {}

    /// Paints those pixels of a run whose centres are in the part. It halves the run until the boundary
    /// leaves a piece alone, so a long one costs the logarithm of its length for each crossing.
    void paint(Bitmap& bits, Interval run, int y, Paint mode);

private:
    /// Most paintings never need it.
    struct FrameSetup {
        FrameSetup(const PosedPart& posed, bool fast_stage);

        Pose terrain;
        exact::RelativePose relative;
        exact::PairFrame frame;
    };

    bool holds(Point centre) const;
    bool may_meet_boundary(const Segment& centres) const;

    // The same for the primitive alone, without a buffer.
    bool primitive_holds(Point centre) const;
    bool may_meet_primitive_boundary(const Segment& centres) const;

    const PosedPart& posed_;
    bool fast_stage_;
    std::optional<FrameSetup> setup_;
};

}  // namespace graze::terrain

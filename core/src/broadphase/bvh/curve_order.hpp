#pragma once

#include <cstdint>
#include <span>

#include "core/src/base/tuning.hpp"
#include "core/src/broadphase/bvh/box_node.hpp"
#include "core/src/broadphase/reused_list.hpp"

namespace graze::broadphase {

/// Orders boxes along a Hilbert curve, so that any run of them is compact.
///
/// Boxes that fall on one point of the curve get a curve of their own, so no spread of scales blurs the
/// order.
class CurveOrder {
public:
    struct CurveKey {
        std::uint32_t along;  ///< The curve.
        std::uint32_t box;
    };

    explicit CurveOrder(Tuning tuning) : tuning_(tuning) {}

    /// `labels` has a number for each box, and is put in their order along the curve.
    void arrange(const BoxNode* boxes, std::span<std::uint32_t> labels);

private:
    void arrange(const BoxNode* boxes, std::span<CurveKey> keys);
    void sort(std::span<CurveKey> keys);

    Tuning tuning_;
    ReusedList<CurveKey> keys_;
    ReusedList<CurveKey> spare_;
    ReusedList<std::uint32_t> places_;
};

}  // namespace graze::broadphase

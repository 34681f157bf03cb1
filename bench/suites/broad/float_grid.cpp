#include <algorithm>

#include "bench/suites/broad/engine.hpp"
#include "bench/suites/floats/engine_info.hpp"
#include "bench/suites/floats/kernels.hpp"

namespace graze::bench {
namespace {

/// It takes its field and its largest size from the first frame.
class FloatGrid final : public BoxEngine {
public:
    std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& /*changes*/) override {
        const bool is_first = boxes_.empty();
        boxes_.resize(boxes.size());
        std::ranges::transform(boxes, boxes_.begin(), floats::Bounds::of);
        if (is_first) grid_.cells = {boxes_, largest_side()};
        grid_.sort(boxes_);
        return floats::overlaps(grid_, room_);
    }

private:
    float largest_side() const {
        float side = 0;
        for (const auto& [min, max] : boxes_) side = std::max({side, max.x - min.x, max.y - min.y});
        return side;
    }

    std::vector<floats::Bounds> boxes_;
    floats::SortedGrid grid_;
    std::vector<BoxPair> room_;
};

}  // namespace

Engine<BoxEngine> float_grid_engine() {
    return {floats::engine_info("a flat grid over a known field, sorted by counting"),
            [] { return std::make_unique<FloatGrid>(); }};
}

}  // namespace graze::bench

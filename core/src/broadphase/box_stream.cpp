// The passes that read a list of boxes as one stream of doubles: checking and quantizing.
//
// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include <algorithm>

#include "core/src/base/validate.hpp"
#include "core/src/broadphase/box_check.hpp"
#include "core/src/broadphase/sap/quantizer.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/broadphase/box_stream.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace graze::broadphase::HWY_NAMESPACE {
namespace {
namespace hn = hwy::HWY_NAMESPACE;

static_assert(sizeof(Box) == 4 * sizeof(double) && sizeof(Steps) == 4 * sizeof(std::int32_t));

/// The doubles of two boxes, which fill a whole number of vectors.
constexpr std::size_t period = 8;
using Tag = hn::CappedTag<double, period>;

struct alignas(64) Pattern {
    std::array<double, period> lanes;

    HWY_INLINE hn::Vec<Tag> at(std::size_t lane) const { return hn::Load(Tag(), &lanes[lane]); }
};

Pattern by_axis(double x, double y) { return {{x, y, x, y, x, y, x, y}}; }

/// Two quantizers, lane by lane.
class QuantizerLanes {
public:
    explicit QuantizerLanes(const std::array<Quantizer, 2>& quantizers)
        : count_(std::max(quantizers[0].stretches().size(), quantizers[1].stretches().size())),
          scale_(by_axis(quantizers[0].steps_a_unit(), quantizers[1].steps_a_unit())) {
        for (std::size_t i = 0; i < count_; ++i) {
            const Quantizer::AxisRange x = stretch(quantizers[0], i);
            const Quantizer::AxisRange y = stretch(quantizers[1], i);
            starts_[i] = by_axis(x.start, y.start);
            lengths_[i] = by_axis(x.length, y.length);
        }
    }

    /// Every operation here is monotone, rounding included.
    HWY_INLINE void quantize_two(const Box* boxes, Steps* steps) const {
        const Tag tag;
        const hn::Rebind<std::int32_t, Tag> whole;
        for (std::size_t lane = 0; lane < period; lane += hn::Lanes(tag)) {
            const auto at = hn::LoadU(tag, reinterpret_cast<const double*>(boxes) + lane);
            auto below = part_below(at, 0, lane);
            for (std::size_t i = 1; i < count_; ++i) below = hn::Add(below, part_below(at, i, lane));
            hn::StoreU(hn::DemoteTo(whole, hn::Mul(below, scale_.at(lane))), whole,
                       reinterpret_cast<std::int32_t*>(steps) + lane);
        }
    }

private:
    static Quantizer::AxisRange stretch(const Quantizer& quantizer, std::size_t i) {
        return i < quantizer.stretches().size() ? quantizer.stretches()[i] : Quantizer::AxisRange();
    }

    HWY_INLINE hn::Vec<Tag> part_below(hn::Vec<Tag> at, std::size_t i, std::size_t lane) const {
        return hn::Min(hn::Max(hn::Sub(at, starts_[i].at(lane)), hn::Zero(Tag())), lengths_[i].at(lane));
    }

    std::size_t count_;
    Pattern scale_;
    std::array<Pattern, Quantizer::most_stretches> starts_;
    std::array<Pattern, Quantizer::most_stretches> lengths_;
};

}  // namespace

void quantize_all(const std::array<Quantizer, 2>& quantizers, std::span<const Box> boxes, Steps* steps) {
    const QuantizerLanes lanes(quantizers);
    for (std::size_t i = 0; i + 1 < boxes.size(); i += 2) lanes.quantize_two(&boxes[i], steps + i);
    if (boxes.size() % 2 == 0) return;

    const std::array<Box, 2> last{boxes.back(), boxes.back()};
    std::array<Steps, 2> quantized{};
    lanes.quantize_two(last.data(), quantized.data());
    steps[boxes.size() - 1] = quantized[0];
}

/// Holds each number against the one two places on, which for a min is its max. NaN fails every comparison.
bool check_all(std::span<const Box> boxes) {
    const Tag tag;
    const Pattern is_max{{0, 0, 1, 1, 0, 0, 1, 1}};
    const auto limit = hn::Set(tag, max_magnitude);
    auto valid = hn::Eq(limit, limit);
    std::size_t i = 0;
    for (; i + 2 < boxes.size(); i += 2) {
        const auto* const numbers = reinterpret_cast<const double*>(&boxes[i]);
        for (std::size_t lane = 0; lane < period; lane += hn::Lanes(tag)) {
            const auto number = hn::LoadU(tag, numbers + lane);
            const auto ordered = hn::Or(hn::Le(number, hn::LoadU(tag, numbers + lane + 2)),
                                        hn::Gt(is_max.at(lane), hn::Zero(tag)));
            valid = hn::And(valid, hn::And(ordered, hn::Le(hn::Abs(number), limit)));
        }
    }
    return hn::AllTrue(tag, valid) && std::ranges::all_of(boxes.subspan(i), is_valid);
}

}  // namespace graze::broadphase::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::broadphase {

HWY_EXPORT(quantize_all);
HWY_EXPORT(check_all);

void quantize(const std::array<Quantizer, 2>& quantizers, std::span<const Box> boxes, Steps* steps) {
    HWY_DYNAMIC_DISPATCH(quantize_all)(quantizers, boxes, steps);
}

bool all_valid(std::span<const Box> boxes) { return HWY_DYNAMIC_DISPATCH(check_all)(boxes); }

}  // namespace graze::broadphase
#endif

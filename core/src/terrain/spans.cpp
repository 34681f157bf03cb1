// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/terrain/spans.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/terrain/spans.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/src/base/lane_numbers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::terrain::HWY_NAMESPACE {

using namespace graze::HWY_NAMESPACE;

using Tag = hn::CappedTag<double, line_words>;
using Doubles = hn::Vec<Tag>;

HWY_INLINE Doubles all(double value) { return hn::Set(Tag(), value); }

/// `Interval::first_after` of places that have had their half added.
HWY_INLINE void store_clipped(Doubles places, Doubles least, Doubles most, std::int32_t* out) {
    const hn::Rebind<std::int32_t, Tag> whole;
    hn::StoreU(hn::DemoteTo(whole, hn::Min(hn::Max(places, least), most)), whole, out);
}

void trace_disc(const ApproxDisc& disc, double pad, Spans& spans) {
    const Doubles radius = all(disc.radius);
    const Doubles middle_x = all(disc.center.x + 0.5);
    const Doubles middle_y = all(disc.center.y - 0.5);
    const Doubles left = all(spans.rect.x.begin);
    const Doubles right = all(spans.rect.x.end);
    const Doubles top = all(spans.rect.y.begin);
    const Doubles bottom = all(spans.rect.y.end);
    const Interval lines = spans.lines();
    const auto lanes = static_cast<int>(hn::Lanes(Tag()));
    Doubles rows = lane_numbers(Tag(), lines.begin);
    for (int y = lines.begin; y < lines.end; y += lanes, rows = hn::Add(rows, all(lanes))) {
        const Doubles rise = hn::Max(hn::Sub(hn::Abs(hn::Sub(rows, middle_y)), all(pad)), all(0));
        const Doubles squared = hn::Max(hn::Mul(hn::Sub(radius, rise), hn::Add(radius, rise)), all(0));
        const auto is_met = hn::And(hn::Le(rise, radius), hn::And(hn::Ge(rows, top), hn::Lt(rows, bottom)));
        const Doubles half = hn::IfThenElseZero(is_met, hn::Add(hn::Sqrt(squared), all(pad)));
        store_clipped(hn::Sub(middle_x, half), left, right, &spans.begins[y & (tile_side - 1)]);
        store_clipped(hn::Add(middle_x, half), left, right, &spans.ends[y & (tile_side - 1)]);
    }
}

}  // namespace graze::terrain::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::terrain {

HWY_EXPORT(trace_disc);

Spans spans_of(const ApproxDisc& disc, double pad, const Rect& rect) {
    Spans spans(rect);
    HWY_DYNAMIC_DISPATCH(trace_disc)(disc, pad, spans);
    return spans;
}

}  // namespace graze::terrain
#endif

// Highway compiles this file once an instruction set.
#include "core/src/world/batch_kernels.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/src/base/fixed_width.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/world/batch_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/src/filter/batch-inl.hpp"
#include "core/src/filter/origin_discs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::world::HWY_NAMESPACE {
namespace {

using namespace filter::HWY_NAMESPACE;

struct BoxLanes {
    Xy<Doubles> min;
    Xy<Doubles> max;
};

/// `PosedShape::turned_box` of shapes that are not slanted, step by step and with no product fused.
HWY_INLINE BoxLanes turned_boxes(const BoxLanes& box, Xy<Doubles> turn, Doubles reach) {
    const auto [p, q] = turn;
    const Doubles scale = all(1.0) / greater(p * p + q * q, all(0x1p-900));
    const Xy<Doubles> rotor = Xy<Doubles>{p * p - q * q, p * q + q * p} * scale;
    const Xy<Doubles> middle = (box.min + box.max) * all(0.5);
    const Xy<Doubles> half = (box.max - box.min) * all(0.5);
    const Xy<Doubles> center{middle.x * rotor.x - middle.y * rotor.y,
                             middle.x * rotor.y + middle.y * rotor.x};
    const Doubles c = magnitude(rotor.x);
    const Doubles s = magnitude(rotor.y);
    const Xy<Doubles> side{c * half.x + s * half.y, s * half.x + c * half.y};
    const Doubles slack = all(exact::box_error) * (reach + all(exact::least_extent));
    return {center - side - Xy<Doubles>{slack, slack}, center + side + Xy<Doubles>{slack, slack}};
}

/// Returns the lanes whose turns are too short for it.
HWY_INLINE Bits fill_boxes(const Body* bodies, Box* boxes) {
    std::array<const detail::PreparedShape*, width<double>> shapes;
    GRAZE_UNROLL(8)
    for (std::size_t i = 0; i < shapes.size(); ++i) shapes[i] = &bodies[i].prepared();
    const BoxLanes own{gather([&](std::size_t i) -> auto& { return shapes[i]->box.min; }),
                       gather([&](std::size_t i) -> auto& { return shapes[i]->box.max; })};
    const auto [radius, reach] = gather([&](std::size_t i) {
        return Point{shapes[i]->radius, shapes[i]->reach};
    });
    const Xy<Doubles> turn = gather([&](std::size_t i) -> auto& { return bodies[i].pose.turn; });
    const Xy<Doubles> at = gather([&](std::size_t i) -> auto& { return bodies[i].pose.at; });

    const Tag<double> tag;
    const Xy<Doubles> sides = own.max - own.min;
    const auto is_turned = hn::Ne(turn.y.raw, hn::Zero(tag));
    const auto is_oblong = hn::Lt((sides.x + sides.y).raw, (all(PosedShape::round_sides) * radius).raw);
    BoxLanes box{{-radius, -radius}, {radius, radius}};
    if (!hn::AllFalse(tag, hn::And(is_turned, is_oblong))) {
        // The slack of a point would be subnormal, which is slow.
        const BoxLanes oblong = turned_boxes(own, turn, {hn::IfThenElse(is_oblong, reach.raw, all(1.0).raw)});
        box = {chosen(is_oblong, oblong.min, box.min), chosen(is_oblong, oblong.max, box.max)};
    }
    const Xy<Doubles> min = chosen(is_turned, box.min, own.min) + at;
    const Xy<Doubles> max = chosen(is_turned, box.max, own.max) + at;
    hn::StoreInterleaved4(min.x.raw, min.y.raw, max.x.raw, max.y.raw, tag, reinterpret_cast<double*>(boxes));
    return magnitude(turn.x) + magnitude(turn.y) < all(0x1p-400);
}

HWY_FLATTEN void boxes_of(std::span<const Body> bodies, Box* boxes) {
    std::size_t first = 0;
    for (; first + width<double> <= bodies.size(); first += width<double>) {
        Bits left = fill_boxes(&bodies[first], boxes + first);
        GRAZE_UNROLL(8)
        for (std::size_t i = 0; i < width<double>; ++i)
            left |= Bits{bodies[first + i].prepared().is_slanted} << i;
        exact::count(&exact::Counts::body_boxes, width<double> - std::popcount(left));
        for (; left != 0; left &= left - 1) {
            const std::size_t i = first + std::countr_zero(left);
            boxes[i] = bodies[i].box();
        }
    }
    for (; first < bodies.size(); ++first) boxes[first] = bodies[first].box();
}

HWY_FLATTEN filter::FilterResults test_discs(const Body* bodies, std::span<const BoxPair> pairs,
                                             double distance, std::span<const BoxPair> next) {
    exact::count(&exact::Counts::pieces, pairs.size());
    const auto radii = [](const Body* body) {
        return Point{body->prepared().radius, body->prepared().form.inradius};
    };
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    for (std::size_t from = 0; from < pairs.size(); from += width<double>) {
        if (from + width<double> <= next.size()) {
            GRAZE_UNROLL(8)
            for (const BoxPair& later : next.subspan(from).first<width<double>>()) {
                bodies[later.first].prefetch();
                bodies[later.second].prefetch();
            }
        }
        std::array<const Body*, width<double>> a;
        std::array<const Body*, width<double>> b;
        GRAZE_UNROLL(8)
        for (std::size_t lane = 0; lane < a.size(); ++lane) {
            const BoxPair& pair = pairs[std::min(from + lane, pairs.size() - 1)];
            a[lane] = bodies + pair.first;
            b[lane] = bodies + pair.second;
        }
        const Xy<Doubles> way = gather([&](std::size_t i) -> auto& { return a[i]->pose.at; }) -
                                gather([&](std::size_t i) -> auto& { return b[i]->pose.at; });
        const Xy<Doubles> sums = gather([&](std::size_t i) { return radii(a[i]); }) +
                                 gather([&](std::size_t i) { return radii(b[i]); });
        hits |= std::uint64_t{inner_discs_overlap(way, sums.y + all(distance))} << from;
        misses |= std::uint64_t{outer_discs_miss(way, sums.x + all(distance))} << from;
    }
    return results_of(hits, misses, pairs.size());
}

/// As filter/batch-inl.hpp wants them.
struct PosedPairs {
    const Body* bodies;
    std::span<const Positions> pairs;

    HWY_INLINE std::size_t size() const { return pairs.size(); }
    HWY_INLINE PosedForm first(std::size_t i) const { return posed(bodies[pairs[i].first]); }
    HWY_INLINE PosedForm second(std::size_t i) const { return posed(bodies[pairs[i].second]); }

    HWY_INLINE static PosedForm posed(const Body& body) { return {&body.prepared().form, &body.pose}; }
};

template <class A, class B>
HWY_FLATTEN filter::FilterResults test_group(const Body* bodies, std::span<const Positions> pairs) {
    return test_batch<A, B>(PosedPairs{bodies, pairs});
}

template <std::uint32_t Group>
constexpr BatchKernels::Test test_of() {
    constexpr std::uint32_t first = Group / BatchKernels::kinds;
    constexpr std::uint32_t second = Group % BatchKernels::kinds;
    using A = BatchKind<std::variant_alternative_t<first, filter::AnyForm>>;
    using B = BatchKind<std::variant_alternative_t<second, filter::AnyForm>>;
    if constexpr (first >= second && has_batch<A> && has_batch<B>) {
        return test_group<A, B>;
    } else {
        return nullptr;
    }
}

template <std::uint32_t... Group>
constexpr BatchKernels table_of(std::integer_sequence<std::uint32_t, Group...> /*groups*/) {
    return {test_discs, {test_of<Group>()...}, boxes_of};
}

}  // namespace

const BatchKernels* batch_table() {
    static constexpr BatchKernels table =
        table_of(std::make_integer_sequence<std::uint32_t, BatchKernels::groups>());
    return &table;
}

}  // namespace graze::world::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::world {

HWY_EXPORT(batch_table);

const BatchKernels& batch_kernels() { return *HWY_DYNAMIC_DISPATCH(batch_table)(); }

}  // namespace graze::world
#endif

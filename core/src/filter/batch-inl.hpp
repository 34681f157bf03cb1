// Many pairs of the same two kinds, a pair a lane.
//
// Placements take the steps of approx_pose.hpp, and figures go through the formulas of single pairs in units
// of the extent, so the bounds are those of placement.hpp and bounds-inl.hpp. A polygon fills the lanes with
// its own edges, so it is tested by itself once it is placed.
#if defined(GRAZE_FILTER_BATCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_BATCH_INL
#undef GRAZE_FILTER_BATCH_INL
#else
#define GRAZE_FILTER_BATCH_INL
#endif

#include <algorithm>
#include <bit>
#include <type_traits>

#include "core/src/filter/convex_arc-inl.hpp"
#include "core/src/filter/gather-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

/// A batch takes a point for a disc, and a box for any convex polygon.
template <class Kind>
using BatchKind = std::conditional_t<std::is_same_v<Kind, PointForm>, DiscForm,
                                     std::conditional_t<std::is_same_v<Kind, BoxForm>, ConvexForm, Kind>>;

template <class Kind>
inline constexpr bool has_batch =
    !std::is_same_v<Kind, NoForm> && !std::is_same_v<Kind, LoopForm> && !std::is_same_v<Kind, PolygonForm>;

/// With a valid pose.
struct PosedForm {
    const Form* form;
    const Pose* pose;

    template <class Kind>
    HWY_INLINE decltype(auto) as() const {
        if constexpr (std::is_same_v<Kind, DiscForm>) {
            return form->is<PointForm>() ? DiscForm{} : form->as<DiscForm>();
        } else if constexpr (std::is_same_v<Kind, ConvexForm>) {
            return form->is<BoxForm>() ? static_cast<const Kind&>(form->as<BoxForm>()) : form->as<Kind>();
        } else {
            return form->as<Kind>();
        }
    }
};

using FormLanes = std::array<PosedForm, width<double>>;

/// The pairs from number `from` on, and their placements. Spare lanes repeat the last pair.
struct PairLanes {
    FormLanes first;
    FormLanes second;
    Xy<Doubles> rotor;
    Xy<Doubles> shift;
    Doubles extent;
    Doubles span;
    Bits in_range;

    /// It sets every vector first, since g++ cannot inline their implicit constructor for NEON.
    template <class Pairs>
    HWY_INLINE PairLanes(const Pairs& pairs, std::size_t from)
        : rotor{all(0.0), all(0.0)}, shift(rotor), extent(rotor.x), span(rotor.x) {
        GRAZE_UNROLL(8)
        for (std::size_t lane = 0; lane < first.size(); ++lane) {
            first[lane] = pairs.first(std::min(from + lane, pairs.size() - 1));
            second[lane] = pairs.second(std::min(from + lane, pairs.size() - 1));
        }
        const OperandLanes a(first);
        const OperandLanes b(second);
        rotor = seen_along(b.rotor, a.rotor);
        shift = seen_along(b.at - a.at + turned(b.anchor, b.rotor), a.rotor) - a.anchor;
        const Doubles way = magnitude(shift.x) + magnitude(shift.y);
        extent = way + (a.size_and_span.x + b.size_and_span.x);
        span = way + (a.size_and_span.y + b.size_and_span.y);
        in_range = a.has_long_turn & b.has_long_turn & (extent < all(most_extent));
    }

private:
    struct OperandLanes {
        Xy<Doubles> at;
        Xy<Doubles> anchor;
        Xy<Doubles> size_and_span;
        Xy<Doubles> rotor;
        Bits has_long_turn;  ///< As `poses_in_range` asks.

        HWY_INLINE explicit OperandLanes(const FormLanes& lanes)
            : at(gather([&](std::size_t i) -> auto& { return lanes[i].pose->at; })),
              anchor(gather([&](std::size_t i) -> auto& { return lanes[i].form->anchor; })),
              size_and_span(gather([&](std::size_t i) {
                  return Point{lanes[i].form->size, lanes[i].form->span};
              })),
              rotor(at) {
            const Xy<Doubles> turn = gather([&](std::size_t i) -> auto& { return lanes[i].pose->turn; });
            const Doubles squared = dot(turn, turn);
            has_long_turn = squared > all(0x1p-200);
            rotor = turned(turn, turn) * (all(1.0) / greater(squared, all(0x1p-200)));
        }
    };
};

template <class N>
struct SegmentOf {
    Xy<N> a;
    Xy<N> b;
};

template <class N>
struct SectorOf {
    ArcOf<N> rim;
};

// clang-format off
template <class N> HWY_INLINE constexpr N meet(const CircleOf<N>& a, const CircleOf<N>& b) { return discs_overlap(b, a); }
template <class N> HWY_INLINE constexpr N meet(const SegmentOf<N>& a, const CircleOf<N>& b) { return segment_in_disc(a.a, a.b, b); }
template <class N> HWY_INLINE constexpr N meet(const SegmentOf<N>& a, const SegmentOf<N>& b) { return segment_crosses_spoke(a.a, a.b, b.a, b.b - b.a); }
template <class N> HWY_INLINE constexpr N meet(const ArcOf<N>& a, const CircleOf<N>& b) { return arc_in_disc(a, b); }
template <class N> HWY_INLINE constexpr N meet(const ArcOf<N>& a, const SegmentOf<N>& b) { return segment_crosses_arc(b.a, b.b, a); }
template <class N> HWY_INLINE constexpr N meet(const ArcOf<N>& a, const ArcOf<N>& b) { return arcs_cross(a, b); }
template <class N> HWY_INLINE constexpr N meet(const SectorOf<N>& a, const CircleOf<N>& b) { return sector_in_disc(a.rim, b); }
template <class N> HWY_INLINE constexpr N meet(const SectorOf<N>& a, const SegmentOf<N>& b) { return segment_in_sector(b.a, b.b, a.rim); }
template <class N> HWY_INLINE constexpr N meet(const SectorOf<N>& a, const ArcOf<N>& b) { return arc_in_sector(b, a.rim); }
template <class N> HWY_INLINE constexpr N meet(const SectorOf<N>& a, const SectorOf<N>& b) { return sectors_overlap(a.rim, b.rim); }
// clang-format on

constexpr CircleOf<ErrorBound> any_figure(DiscForm /*kind*/) { return any_circle; }
constexpr SegmentOf<ErrorBound> any_figure(SegmentForm /*kind*/) { return {any_point, any_point}; }
constexpr ArcOf<ErrorBound> any_figure(ArcForm /*kind*/) { return any_arc; }
constexpr SectorOf<ErrorBound> any_figure(SectorForm /*kind*/) { return {any_arc}; }

HWY_INLINE const ArcForm& rim_of(const ArcForm& arc) { return arc; }
HWY_INLINE const ArcForm& rim_of(const SectorForm& sector) { return sector.rim; }

/// The forms as figures in units of the extent, in the frame of the first of each pair.
template <class Kind, bool IsSecond>
HWY_INLINE auto figures_of(const PairLanes& pairs, Doubles factor) {
    const FormLanes& lanes = IsSecond ? pairs.second : pairs.first;
    const Xy<Doubles> origin = IsSecond ? pairs.shift * factor : all(Xy<double>{0, 0});
    const auto directions = [&](const auto& at)
                                HWY_ATTR { return IsSecond ? turned(gather(at), pairs.rotor) : gather(at); };
    if constexpr (std::is_same_v<Kind, DiscForm>) {
        const Doubles radius = gather([&](std::size_t i) {
                                   return Point{lanes[i].as<DiscForm>().radius, 0};
                               }).x;
        return CircleOf<Doubles>{origin, radius * factor};
    } else if constexpr (std::is_same_v<Kind, SegmentForm>) {
        const Xy<Doubles> half =
            directions([&](std::size_t i) -> auto& { return lanes[i].as<SegmentForm>().half; }) * factor;
        return SegmentOf<Doubles>{origin - half, origin + half};
    } else {
        const auto form = [&](std::size_t i) -> const ArcForm& { return rim_of(lanes[i].as<Kind>()); };
        const Doubles radius = gather([&](std::size_t i) {
                                   return Point{form(i).radius, form(i).start.x};
                               }).x;
        const auto [chord, reflex] = gather([&](std::size_t i) {
            return Point{form(i).chord, form(i).reflex};
        });
        const ArcOf<Doubles> arc{{origin, radius * factor},
                                 directions([&](std::size_t i) -> auto& { return form(i).start; }) * factor,
                                 directions([&](std::size_t i) -> auto& { return form(i).end; }) * factor,
                                 directions([&](std::size_t i) -> auto& { return form(i).middle; }),
                                 chord * factor,
                                 reflex};
        return std::conditional_t<std::is_same_v<Kind, ArcForm>, ArcOf<Doubles>, SectorOf<Doubles>>{arc};
    }
}

/// From the pairs that are sure to hit and to miss. Bits past `count` may be set.
HWY_INLINE FilterResults results_of(std::uint64_t hits, std::uint64_t misses, std::size_t count) {
    const std::uint64_t present = FilterResults::none_of(count).unsure;
    return {hits & present, ~(hits | misses) & present};
}

template <class A, class B, class Pairs>
HWY_INLINE FilterResults test_figures(const Pairs& pairs) {
    exact::count(&exact::Counts::pieces, pairs.size());
    constexpr ErrorBound worst_case = meet(any_figure(A{}), any_figure(B{}));
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    for (std::size_t from = 0; from < pairs.size(); from += width<double>) {
        const PairLanes lanes(pairs, from);
        const Doubles factor = all(1.0) / lanes.extent;
        const Doubles value = meet(figures_of<A, false>(lanes, factor), figures_of<B, true>(lanes, factor));
        const Doubles bound = all(worst_case.safe_distance()) * (lanes.span * factor);
        hits |= std::uint64_t{(value > bound) & lanes.in_range} << from;
        misses |= std::uint64_t{(value < -bound) & lanes.in_range} << from;
    }
    return results_of(hits, misses, pairs.size());
}

/// Rectangles along the axes often just touch, and have an exact test that is as quick.
HWY_INLINE bool is_upright_box(PosedForm posed) {
    return posed.form->is<BoxForm>() && exact::is_upright(posed.pose->turn);
}

template <class B, class Pairs>
HWY_INLINE FilterResults test_polygons(const Pairs& pairs) {
    std::array<std::array<double, FilterResults::most>, 4> placed;
    std::uint64_t in_range = 0;
    for (std::size_t from = 0; from < pairs.size(); from += width<double>) {
        const PairLanes lanes(pairs, from);
        store(lanes.rotor.x, placed[0], from);
        store(lanes.rotor.y, placed[1], from);
        store(lanes.shift.x, placed[2], from);
        store(lanes.shift.y, placed[3], from);
        in_range |= std::uint64_t{lanes.in_range} << from;
    }
    exact::count(&exact::Counts::pieces, pairs.size());
    std::uint64_t hits = 0;
    std::uint64_t misses = 0;
    for (auto left = FilterResults::none_of(pairs.size()).unsure & in_range; left != 0; left &= left - 1) {
        const int i = std::countr_zero(left);
        const PosedForm a = pairs.first(i);
        const PosedForm b = pairs.second(i);
        if (std::is_same_v<B, ConvexForm> && is_upright_box(b) && is_upright_box(a)) continue;
        const Placement at(*a.form, *b.form, {placed[0][i], placed[1][i]}, {placed[2][i], placed[3][i]});
        const FilterResult result = test(a.as<ConvexForm>(), b.as<B>(), at);
        hits |= std::uint64_t{result == FilterResult::hit} << i;
        misses |= std::uint64_t{result == FilterResult::miss} << i;
    }
    return results_of(hits, misses, pairs.size());
}

/// `pairs` has a `size` of 1 to `FilterResults::most`, and gives each one's `first` and `second` as a
/// PosedForm.
template <class A, class B, class Pairs>
HWY_INLINE FilterResults test_batch(const Pairs& pairs) {
    if constexpr (std::is_same_v<A, ConvexForm>) {
        return test_polygons<B>(pairs);
    } else {
        return test_figures<A, B>(pairs);
    }
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

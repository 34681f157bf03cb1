// Highway compiles this file, and the -inl headers with it, once an instruction set.
#include "core/src/filter/kernels.hpp"

#include <utility>

#include "core/src/base/fixed_width.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/filter/upright.hpp"
#include "core/src/filter/volumes.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/filter/kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/src/filter/convex_arc-inl.hpp"
#include "core/src/filter/figures-inl.hpp"
#include "core/src/filter/loops-inl.hpp"
#include "core/src/filter/near-inl.hpp"
#include "core/src/filter/origin_discs-inl.hpp"
#include "core/src/filter/place-inl.hpp"
#include "core/src/filter/polygons-inl.hpp"
#include "core/src/filter/probe-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

const Kernels* kernels();

namespace {

template <std::size_t Index>
using KindAt = std::variant_alternative_t<Index, AnyForm>;

/// Whether there is a test that needs no tree.
template <class A, class B>
concept Simple = requires(const A& a, const B& b, const Placement& at) {
    test(a, b, at);
};

template <class Kind>
concept HasEdges = HasLoop<Kind> || std::is_same_v<Kind, PolygonForm>;

template <class P>
bool fall_back(const HasForm& a, const P& pose_a, const HasForm& b, const P& pose_b,
               Kernels::Fallback fallback) {
    return fallback(a, pose_a, b, pose_b);
}

FilterResult unsure(const Form& /*a*/, const Form& /*b*/, const Placement& /*at*/,
                    ExactEdgeTest* /*exact_test*/) {
    return FilterResult::unsure;
}

template <class A, class B>
HWY_INLINE FilterResult simple_test(const Form& a, const Form& b, const Placement& at) {
    exact::count(&exact::Counts::pieces);
    return test(a.as<A>(), b.as<B>(), at);
}

/// Settles upright boxes, and two points at their own origins, touching or not. For poses that are in range.
template <class A, class B>
HWY_INLINE FilterResult test_unrounded(const Form& a, const Pose& pose_a, const Form& b, const Pose& pose_b) {
    if constexpr (std::is_same_v<A, BoxForm> && std::is_same_v<B, BoxForm>) {
        if (in_range(pose_b.at)) return test_upright(a.as<A>(), pose_a, b.as<B>(), pose_b);
    } else if constexpr (std::is_same_v<A, PointForm>) {
        if (a.anchored_at_origin && b.anchored_at_origin && in_range(pose_b.at)) {
            exact::count(&exact::Counts::pieces);
            return static_cast<FilterResult>(
                exact::taxicab(exact::vec<double>(pose_a.at) - exact::vec<double>(pose_b.at)) == 0);
        }
    }
    return FilterResult::unsure;
}

HWY_NOINLINE HWY_FLATTEN FilterResult test_near_touch(const BoxForm& a, const Pose& pose_a, const BoxForm& b,
                                                      const Pose& pose_b) {
    return pose_a.turn == pose_b.turn ? test_under_one_turn(a, pose_a, b, pose_b) : FilterResult::unsure;
}

template <class Kind>
concept HasCornersAndArea = HasLoop<Kind> || std::is_same_v<Kind, SectorForm>;

/// Whether their own test costs more than a branch that cannot be predicted. Two boxes mostly touch.
template <class A, class B>
concept TryDiscsFirst = HasCornersAndArea<A> && HasCornersAndArea<B> &&
    !(std::is_same_v<A, BoxForm> && std::is_same_v<B, BoxForm>);

/// For poses that are in range. A second place that is near the first is valid too.
HWY_INLINE FilterResult test_origin_discs(const HasForm& a, const Pose& pose_a, const HasForm& b,
                                          const Pose& pose_b) {
    const Xy<double> way = offset_between(pose_a, pose_b);
    const bool hit = inner_discs_overlap(way, double{a.form.inradius} + b.form.inradius);
    const bool miss = outer_discs_miss(way, a.radius + b.radius);
    const bool is_sure = (static_cast<int>(hit != miss) & static_cast<int>(dot(way, way) < most_extent)) != 0;
    exact::count(&exact::Counts::pieces, is_sure ? 1 : 0);
    return is_sure ? static_cast<FilterResult>(hit) : FilterResult::unsure;
}

template <class A, class B, class P>
HWY_INLINE FilterResult posed_test(const HasForm& first, const P& pose_a, const HasForm& second,
                                   const P& pose_b) {
    if (HWY_UNLIKELY(!poses_in_range(pose_a, pose_b))) return FilterResult::unsure;
    if constexpr (TryDiscsFirst<A, B>) {
        if (const FilterResult found = test_origin_discs(first, pose_a, second, pose_b);
            found != FilterResult::unsure)
            return found;
    }
    const Form& a = first.form;
    const Form& b = second.form;
    if (const FilterResult found = test_unrounded<A, B>(a, pose_a, b, pose_b); found != FilterResult::unsure)
        return found;
    const Placement at = place<A, B>(a, pose_a, b, pose_b);
    if (HWY_UNLIKELY(!at.in_range())) return FilterResult::unsure;
    const FilterResult result = simple_test<A, B>(a, b, at);
    if constexpr (std::is_same_v<A, BoxForm> && std::is_same_v<B, BoxForm>) {
        if (result == FilterResult::unsure) return test_near_touch(a.as<A>(), pose_a, b.as<B>(), pose_b);
    }
    return result;
}

template <class A, class B, class P>
HWY_NOINLINE HWY_FLATTEN bool direct(const HasForm& a, const P& pose_a, const HasForm& b, const P& pose_b,
                                     Kernels::Fallback fallback, bool swapped) {
    const FilterResult result = posed_test<A, B>(a, pose_a, b, pose_b);
    if (HWY_LIKELY(result != FilterResult::unsure)) return result == FilterResult::hit;
    return swapped ? fallback(b, pose_b, a, pose_a) : fallback(a, pose_a, b, pose_b);
}

template <class A, class B, class P>
bool direct_in_order(const HasForm& a, const P& pose_a, const HasForm& b, const P& pose_b,
                     Kernels::Fallback fallback) {
    return direct<A, B>(a, pose_a, b, pose_b, fallback, false);
}

template <class A, class B, class P>
bool direct_swapped(const HasForm& b, const P& pose_b, const HasForm& a, const P& pose_a,
                    Kernels::Fallback fallback) {
    return direct<A, B>(a, pose_a, b, pose_b, fallback, true);
}

/// It may have edges with no interior beside them, so a hit of its closure proves nothing.
HWY_INLINE bool is_open_polygon(const Form& form) {
    return form.is<PolygonForm>() && form.as<PolygonForm>().open;
}

/// For a form with edges, and any other. Shapes with one pose often share a border, as on a map, and those
/// far from their origins are better recentred. So both go to the fallback at once, which searches but once.
template <class P>
bool direct_with_tree(const HasForm& a, const P& pose_a, const HasForm& b, const P& pose_b,
                      Kernels::Fallback fallback) {
    const bool are_far_out =
        a.form.span + b.form.span > (a.form.size + b.form.size) * (0.5 / Form::least_share);
    if (!are_far_out && static_cast<const Pose&>(pose_a) != static_cast<const Pose&>(pose_b) &&
        poses_in_range(pose_a, pose_b)) {
        const Placement at = place<PolygonForm, PolygonForm>(a.form, pose_a, b.form, pose_b);
        const FilterResult result = test_parts(*kernels(), a.form, b.form, at, nullptr);
        if (result == FilterResult::miss || result == FilterResult::hit) return result == FilterResult::hit;
        if (result == FilterResult::closures_hit && !is_open_polygon(a.form) && !is_open_polygon(b.form))
            return true;
    }
    return fallback(a, pose_a, b, pose_b);
}

template <class A, class B, class P>
constexpr Kernels::Direct<P> direct_kernel(bool swapped) {
    if constexpr (Simple<A, B>) {
        return swapped ? direct_swapped<A, B, P> : direct_in_order<A, B, P>;
    } else if constexpr (HasEdges<A> && !std::is_same_v<B, NoForm>) {
        return direct_with_tree<P>;
    } else {
        return fall_back<P>;
    }
}

template <class A, class B>
HWY_INLINE FilterResult test_without_search(const Form& a, const Form& b, const Placement& at,
                                            ExactEdgeTest* exact_test) {
    if constexpr (HasLoop<A> && HasLoop<B>) {
        // Separating axes are cheap enough to try even if a direct test has just failed.
        const bool simple_first = exact_test == nullptr || !std::is_same_v<A, LoopForm>;
        const FilterResult result = simple_first ? simple_test<A, B>(a, b, at) : FilterResult::unsure;
        if (result != FilterResult::unsure || exact_test == nullptr) return result;
        return test(loop_of(a.as<A>()), loop_of(b.as<B>()), at, *exact_test);
    } else if constexpr (Simple<A, B>) {
        return simple_test<A, B>(a, b, at);
    } else if constexpr (std::is_same_v<B, PolygonForm>) {
        return probe_finds_crossing(a, b, at) ? FilterResult::closures_hit : FilterResult::unsure;
    } else {
        return FilterResult::unsure;
    }
}

template <class A, class B>
HWY_NOINLINE FilterResult placed(const Form& a, const Form& b, const Placement& at,
                                 ExactEdgeTest* exact_test) {
    // The exact test of two convex polygons takes far fewer signs than that of their edges in pairs.
    if constexpr (std::is_base_of_v<ConvexForm, A> && std::is_base_of_v<ConvexForm, B>) {
        if (exact_test != nullptr) return simple_test<A, B>(a, b, at);
    }
    const FilterResult result = test_without_search<A, B>(a, b, at, exact_test);
    if (result != FilterResult::unsure) return result;
    // Edges in doubles, and the exact test behind them, settle what is too close for floats.
    if constexpr (HasEdges<B>) {
        return with_edges<A, true>(a, [&](Edges own) HWY_ATTR {
            return with_edges<B, true>(
                b, [&](Edges other) HWY_ATTR { return test(own, other, at, exact_test); });
        });
    } else if constexpr (HasEdges<A>) {
        return with_edges<A, false>(a, [&](Edges own) HWY_ATTR { return test(own, b.as<B>(), at); });
    } else {
        return FilterResult::unsure;
    }
}

class SwappedEdgeTest final : public ExactEdgeTest {
public:
    explicit SwappedEdgeTest(ExactEdgeTest* exact_test) : exact_test_(exact_test) {}
    bool edges_intersect(std::uint32_t own, std::uint32_t other) override {
        return exact_test_->edges_intersect(other, own);
    }

private:
    ExactEdgeTest* exact_test_;
};

template <class A, class B>
FilterResult placed_swapped(const Form& b, const Form& a, const Placement& at, ExactEdgeTest* exact_test) {
    SwappedEdgeTest swapped(exact_test);
    return placed<A, B>(a, b, at.reversed(), exact_test != nullptr ? &swapped : nullptr);
}

template <class A, class B>
concept HaveCornerTest = requires(const A& a, const B& b, const Placement& at) {
    test_corners(a, b, at, 0.0);
};

template <class A, class B>
FilterResult near(const Form& a, const Form& b, const Placement& at, double distance) {
    exact::count(&exact::Counts::pieces);
    return test_corners(a.as<A>(), b.as<B>(), at, distance);
}

template <class A, class B>
FilterResult near_swapped(const Form& b, const Form& a, const Placement& at, double distance) {
    return near<A, B>(a, b, at.reversed(), distance);
}

/// By the discs about the anchors.
FilterResult near_at_all(const Form& a, const Form& b, const Placement& at, double distance) {
    const double reach = a.size + b.size + distance + convex_bound(at);
    return squared_length(at.shift) > reach * reach ? FilterResult::miss : FilterResult::unsure;
}

/// The tables are indexed by the two kinds of form. Each cell of a hit test ends in an overload of `test`.
template <std::size_t First, std::size_t Second>
constexpr void enter(Kernels& table) {
    using A = KindAt<std::max(First, Second)>;
    using B = KindAt<std::min(First, Second)>;
    table.direct[First][Second] = direct_kernel<A, B, Pose>(First < Second);
    table.direct_checked[First][Second] = direct_kernel<A, B, CheckedPose>(First < Second);
    table.placed[First][Second] = unsure;
    table.near[First][Second] = near_at_all;
    if constexpr (HaveCornerTest<A, B>)
        table.near[First][Second] = First < Second ? near_swapped<A, B> : near<A, B>;
    if constexpr (!std::is_same_v<B, NoForm>) {
        table.placed[First][Second] = First < Second ? placed_swapped<A, B> : placed<A, B>;
    }
}

constexpr std::size_t kinds = std::variant_size_v<AnyForm>;

template <std::size_t... Cell>
constexpr Kernels tabulate(std::index_sequence<Cell...> /*cells*/) {
    Kernels table{};
    (enter<Cell / kinds, Cell % kinds>(table), ...);
    return table;
}

}  // namespace

const Kernels* kernels() {
    static constexpr Kernels table = tabulate(std::make_index_sequence<kinds * kinds>());
    return &table;
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::filter {

HWY_EXPORT(kernels);

const Kernels& current_kernels() { return *HWY_DYNAMIC_DISPATCH(kernels)(); }

}  // namespace graze::filter
#endif

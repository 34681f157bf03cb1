// Highway compiles this file, and the -inl headers with it, once an instruction set.
#include "core/src/filter/kernels.hpp"

#include <utility>

#include "core/src/base/fixed_width.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/filter/upright.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/filter/kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/src/filter/convex_arc-inl.hpp"
#include "core/src/filter/figures-inl.hpp"
#include "core/src/filter/loops-inl.hpp"
#include "core/src/filter/near-inl.hpp"
#include "core/src/filter/place-inl.hpp"
#include "core/src/filter/polygons-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {
namespace {

template <std::size_t Index>
using KindAt = std::variant_alternative_t<Index, Figure>;

/// Whether there is a test that needs no tree.
template <class A, class B>
concept Simple = requires(const A& a, const B& b, const Placement& at) {
    test(a, b, at);
};

template <class Kind>
concept HasEdges = HasLoop<Kind> || std::is_same_v<Kind, PolygonForm>;

bool fall_back(const HasForm& a, const Pose& pose_a, const HasForm& b, const Pose& pose_b,
               Kernels::Fallback fallback) {
    return fallback(a, pose_a, b, pose_b);
}

Verdict unsure(const Form& /*a*/, const Form& /*b*/, const Placement& /*at*/, ExactEdgeTest* /*exact_test*/) {
    return Verdict::unsure;
}

template <class A, class B>
HWY_INLINE Verdict simple_test(const Form& a, const Form& b, const Placement& at) {
    exact::count(&exact::Counts::pieces);
    return test(a.as<A>(), b.as<B>(), at);
}

template <class A, class B>
HWY_INLINE Verdict posed_test(const Form& a, const Pose& pose_a, const Form& b, const Pose& pose_b) {
    if constexpr (std::is_same_v<A, BoxForm> && std::is_same_v<B, BoxForm>) {
        if (exact::is_upright(pose_a.turn) && exact::is_upright(pose_b.turn) && is_valid(pose_a) &&
            is_valid(pose_b)) {
            return static_cast<Verdict>(upright_boxes_hit(a.as<A>(), pose_a, b.as<B>(), pose_b));
        }
    }
    if (HWY_UNLIKELY(!poses_in_range(pose_a, pose_b))) return Verdict::unsure;
    const Placement at = place<A, B>(a, pose_a, b, pose_b);
    return HWY_LIKELY(at.in_range()) ? simple_test<A, B>(a, b, at) : Verdict::unsure;
}

template <class A, class B>
HWY_NOINLINE HWY_FLATTEN bool direct(const HasForm& a, const Pose& pose_a, const HasForm& b,
                                     const Pose& pose_b, Kernels::Fallback fallback, bool swapped) {
    const Verdict verdict = posed_test<A, B>(a.form, pose_a, b.form, pose_b);
    if (HWY_LIKELY(verdict != Verdict::unsure)) return verdict == Verdict::hit;
    return swapped ? fallback(b, pose_b, a, pose_a) : fallback(a, pose_a, b, pose_b);
}

template <class A, class B>
bool direct_in_order(const HasForm& a, const Pose& pose_a, const HasForm& b, const Pose& pose_b,
                     Kernels::Fallback fallback) {
    return direct<A, B>(a, pose_a, b, pose_b, fallback, false);
}

template <class A, class B>
bool direct_swapped(const HasForm& b, const Pose& pose_b, const HasForm& a, const Pose& pose_a,
                    Kernels::Fallback fallback) {
    return direct<A, B>(a, pose_a, b, pose_b, fallback, true);
}

template <class A, class B>
HWY_INLINE Verdict test_without_trees(const Form& a, const Form& b, const Placement& at,
                                      ExactEdgeTest* exact_test) {
    if constexpr (HasLoop<A> && HasLoop<B>) {
        // Separating axes are cheap enough to try even if a direct test has just failed.
        const bool simple_first = exact_test == nullptr || !std::is_same_v<A, LoopForm>;
        const Verdict verdict = simple_first ? simple_test<A, B>(a, b, at) : Verdict::unsure;
        if (verdict != Verdict::unsure || exact_test == nullptr) return verdict;
        return test(loop_of(a.as<A>()), loop_of(b.as<B>()), at, *exact_test);
    } else if constexpr (Simple<A, B>) {
        return simple_test<A, B>(a, b, at);
    } else {
        return Verdict::unsure;
    }
}

template <class A, class B>
HWY_NOINLINE Verdict placed(const Form& a, const Form& b, const Placement& at, ExactEdgeTest* exact_test) {
    const Verdict verdict = test_without_trees<A, B>(a, b, at, exact_test);
    if (verdict != Verdict::unsure) return verdict;
    // Edges in doubles, and the exact test behind them, settle what is too close for floats.
    if constexpr (HasEdges<B>) {
        return with_edges<A, true>(a, [&](Edges own) HWY_ATTR {
            return with_edges<B, true>(
                b, [&](Edges other) HWY_ATTR { return test(own, other, at, exact_test); });
        });
    } else if constexpr (HasEdges<A>) {
        return with_edges<A, false>(a, [&](Edges own) HWY_ATTR { return test(own, b.as<B>(), at); });
    } else {
        return Verdict::unsure;
    }
}

class SwappedEdgeTest final : public ExactEdgeTest {
public:
    explicit SwappedEdgeTest(ExactEdgeTest* exact_test) : exact_test_(exact_test) {}
    bool edges_touch(std::uint32_t own, std::uint32_t other) override {
        return exact_test_->edges_touch(other, own);
    }

private:
    ExactEdgeTest* exact_test_;
};

template <class A, class B>
Verdict placed_swapped(const Form& b, const Form& a, const Placement& at, ExactEdgeTest* exact_test) {
    SwappedEdgeTest swapped(exact_test);
    return placed<A, B>(a, b, at.reversed(), exact_test != nullptr ? &swapped : nullptr);
}

template <class A, class B>
concept HaveCornerTest = requires(const A& a, const B& b, const Placement& at) {
    test_corners(a, b, at, 0.0);
};

template <class A, class B>
Verdict near(const Form& a, const Form& b, const Placement& at, double distance) {
    exact::count(&exact::Counts::pieces);
    return test_corners(a.as<A>(), b.as<B>(), at, distance);
}

template <class A, class B>
Verdict near_swapped(const Form& b, const Form& a, const Placement& at, double distance) {
    return near<A, B>(a, b, at.reversed(), distance);
}

/// By the discs about the anchors.
Verdict near_at_all(const Form& a, const Form& b, const Placement& at, double distance) {
    const double reach = a.size + b.size + distance + convex_bound(at);
    return squared_length(at.shift) > reach * reach ? Verdict::miss : Verdict::unsure;
}

template <std::size_t First, std::size_t Second>
constexpr void enter(Kernels& table) {
    using A = KindAt<std::max(First, Second)>;
    using B = KindAt<std::min(First, Second)>;
    table.direct[First][Second] = fall_back;
    table.placed[First][Second] = unsure;
    table.near[First][Second] = near_at_all;
    if constexpr (HaveCornerTest<A, B>)
        table.near[First][Second] = First < Second ? near_swapped<A, B> : near<A, B>;
    if constexpr (Simple<A, B>)
        table.direct[First][Second] = First < Second ? direct_swapped<A, B> : direct_in_order<A, B>;
    if constexpr (!std::is_same_v<B, NoForm>) {
        table.placed[First][Second] = First < Second ? placed_swapped<A, B> : placed<A, B>;
    }
}

constexpr std::size_t kinds = std::variant_size_v<Figure>;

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

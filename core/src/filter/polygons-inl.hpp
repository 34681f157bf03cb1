// Any polygon against each kind of form, through its tree.
//
// They hit if their boundaries cross, or the polygon holds a point of the other, or the other holds the start
// of one of its rings.
#if defined(GRAZE_FILTER_POLYGONS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_FILTER_POLYGONS_INL
#undef GRAZE_FILTER_POLYGONS_INL
#else
#define GRAZE_FILTER_POLYGONS_INL
#endif

#include "core/src/filter/ray-inl.hpp"
#include "core/src/filter/search-inl.hpp"
#include "core/src/filter/small_hull.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::filter::HWY_NAMESPACE {

struct Edges {
    const OrientedTree& tree;
    bool filled;
};

/// Calls `use` with the edges of a form. `AgainstTree` says whether they are for a test against other edges.
template <class Kind, bool AgainstTree, class Use>
HWY_INLINE FilterResult with_edges(const Form& form, const Use& use) {
    if constexpr (std::is_same_v<Kind, PolygonForm>) {
        return use(Edges{form.as<Kind>().outline->tree, form.as<Kind>().filled});
    } else if constexpr (std::is_same_v<Kind, LoopForm>) {
        return use(Edges{form.as<Kind>().loop->tree, true});
    } else {
        const HullTree tree(form.as<Kind>().hull, form.anchor, AgainstTree);
        return use(Edges{tree, true});
    }
}

inline FilterResult holds(Edges edges, Xy<double> point, const Placement& at) {
    return Ray(edges.tree, point, at).cast(edges.filled);
}

/// Goes on from a search of the boundaries.
HWY_INLINE FilterResult or_holds(FilterResult so_far, Edges edges, Xy<double> point, const Placement& at) {
    return so_far == FilterResult::miss && edges.filled ? holds(edges, point, at) : so_far;
}

inline FilterResult crosses(Edges edges, Xy<double> middle, Xy<double> unit, double half_length,
                            const Placement& at) {
    const Xy<float> center = floats(middle);
    const Xy<float> axis = floats(unit);
    const NearBox near{{{center.x, center.y}, {axis.x, axis.y}, static_cast<float>(half_length), 0}};
    const AgainstSegment test{{unit * (2 * half_length), middle * 2.0}, edge_bound(at)};
    return TreeQuery(edges.tree, near, test, at).run();
}

inline FilterResult crosses(Edges edges, const ArcOf<double>& arc, const Placement& at) {
    const NearArc near{floats(arc.circle.center), static_cast<float>(arc.circle.radius), floats(arc.middle),
                       static_cast<float>(arc.chord) - box_margin(at)};
    return TreeQuery(edges.tree, near, AgainstCurve(arc, at), at).run();
}

template <class Holds>
struct AtRingStart {
    const Holds& holds;

    HWY_INLINE FilterResult operator()(const Leaf& leaf) const {
        return leaf.starts_ring ? holds({leaf.x[0], leaf.y[0]}) : FilterResult::miss;
    }
};

/// The first result of `holds` on the start of a ring that is not a miss. It is one for all that are not
/// `near`.
template <class Near, class Holds>
HWY_INLINE FilterResult any_ring_start(const OrientedTree& tree, const Near& near, const Holds& holds,
                                       const Placement& at) {
    // A search visits every leaf nearby, which pays only if rings are many and short.
    if (tree.ring_starts.size() > 1 && tree.ring_starts.size() * fanout > tree.leaves.size()) {
        return TreeQuery(tree, near, AtRingStart<Holds>{holds}, at).run();
    }
    for (const Vector start : tree.ring_starts) {
        const FilterResult result = holds(start);
        if (result != FilterResult::miss) return result;
    }
    return FilterResult::miss;
}

HWY_INLINE FilterResult test(Edges edges, PointForm /*point*/, const Placement& at) {
    return holds(edges, xy(at.shift), at);
}

HWY_INLINE NearDisc near_disc(const CircleOf<double>& disc) {
    return {floats(disc.center), static_cast<float>(disc.radius)};
}

HWY_INLINE FilterResult test(Edges edges, const DiscForm& form, const Placement& at) {
    const CircleOf<double> disc = carried(form, at);
    return or_holds(TreeQuery(edges.tree, near_disc(disc), AgainstCurve(disc, at), at).run(), edges,
                    disc.center, at);
}

HWY_INLINE FilterResult test(Edges edges, const SegmentForm& segment, const Placement& at) {
    const Xy<double> unit = turned(xy(segment.unit), xy(at.rotor));
    return or_holds(crosses(edges, xy(at.shift), unit, segment.half_length, at), edges, xy(at.shift), at);
}

HWY_INLINE FilterResult test(Edges edges, const ArcForm& form, const Placement& at) {
    const ArcOf<double> arc = carried(form, at);
    return or_holds(crosses(edges, arc, at), edges, arc.circle.center + arc.start, at);
}

struct InSector {
    UnitScale scaled;
    ArcOf<double> rim;

    HWY_INLINE FilterResult operator()(Vector point) const {
        constexpr ErrorBound worst_case = in_sector(any_point, any_arc);
        exact::count(&exact::Counts::pieces);
        const FilterResult result =
            result_of(in_sector(scaled(xy(point)), scaled(rim)), scaled.bound(worst_case));
        return result == FilterResult::hit ? FilterResult::closures_hit : result;
    }
};

HWY_INLINE FilterResult test(Edges edges, const SectorForm& sector, const Placement& at) {
    const ArcOf<double> rim = carried(sector.rim, at);
    const CircleOf<double>& circle = rim.circle;
    FilterResult result = crosses(edges, rim, at);
    for (const Xy<double> spoke : {rim.start, rim.end}) {
        if (result != FilterResult::miss) return result;
        // A SectorForm's radius has a finite reciprocal: see prepare/forms.cpp.
        result =
            crosses(edges, circle.center + spoke * 0.5, spoke * (1 / circle.radius), circle.radius / 2, at);
    }
    result = or_holds(result, edges, circle.center, at);
    if (result != FilterResult::miss) return result;
    return any_ring_start(edges.tree, near_disc(circle), InSector{UnitScale(at), rim}, at);
}

/// For points of the second form.
struct InArea {
    Edges area;
    const Placement& at;

    HWY_INLINE FilterResult operator()(Vector point) const {
        const Xy<double> there = carried(point, at);
        return is_clear_of(area.tree.box, floats(there), box_margin(at)) ? FilterResult::miss
                                                                         : holds(area, there, at);
    }
};

HWY_INLINE FilterResult holds_a_ring(Edges area, const OrientedTree& rings, const Placement& at,
                                     const Placement& back) {
    return area.filled ? any_ring_start(rings, BoxCarrier(back)(area.tree.box), InArea{area, at}, at)
                       : FilterResult::miss;
}

inline FilterResult test(Edges first, Edges second, const Placement& at, ExactEdgeTest* exact_test) {
    const Placement back = at.reversed();
    FilterResult result = TreePairQuery(first.tree, second.tree, at, exact_test).run();
    if (result == FilterResult::miss) result = holds_a_ring(first, second.tree, at, back);
    return result == FilterResult::miss ? holds_a_ring(second, first.tree, back, at) : result;
}

}  // namespace graze::filter::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#include "core/src/query/sweep/event_search.hpp"

#include <optional>

#include <boost/container/small_vector.hpp>

#include "core/src/query/sweep/capsules.hpp"
#include "core/src/query/sweep/polyline.hpp"
#include "core/src/query/sweep/tree_walk.hpp"

namespace graze::sweep {
namespace {

using Node = TreeWalk::Node;

class EventSearch {
public:
    /// A side that is `whole` is a lone leaf, and so meets what lies inside it too.
    EventSearch(const SweepQuery& query, EventOptions options, RunCuller& culler, Collector& collector,
                std::optional<unsigned> whole = {})
        : query_(query),
          whole_(whole.value_or(2)),
          options_(options),
          culler_(culler),
          collector_(collector),
          coordinates_(query.motion),
          walk_(coordinates_, walked(0), walked(1), options.fast_stage, collector.cutoff) {}

    void run() const {
        for_each_leaf_pair([&](const TreeWalk::Branches& leaves) { search(leaves); });
    }

    template <class Visit>
    void for_each_leaf_pair(const Visit& visit) const {
        const Span of_a = walk_.span(0, capsule_of(query_.primitive(0)));
        const Span of_b = walk_.span(1, capsule_of(query_.primitive(1)), of_a);
        walk_.for_each_leaf_pair(
            {{{root(0), of_a}, {root(1), of_b}}},
            [&](const TreeWalk::Branches& pair) { return refined(pair); }, visit);
    }

private:
    struct Spanned {
        Feature feature;
        Span span;
    };

    using Gathered = boost::container::small_vector<Spanned, 17>;

    const shape::BoxTree* tree_of(unsigned side) const {
        const auto* polygon = std::get_if<shape::PreparedPolygon>(&query_.primitive(side));
        return polygon != nullptr && whole_ != side ? &polygon->edges : nullptr;
    }

    const Node* root(unsigned side) const {
        static constexpr Node lone;
        return tree_of(side) != nullptr ? &tree_of(side)->root() : &lone;
    }

    TreeWalk::PosedTree walked(unsigned side) const {
        const PartOperand& operand = query_.operands[side];
        return {tree_of(side), query_.approx[side], operand.extent_of_origin(query_.origin),
                operand.part->approx_offset()};
    }

    Passing passing() const {
        if (options_.glances) return Passing::apart;
        return query_.is_buffered() ? Passing::glancing_buffers : Passing::glancing;
    }

    double refined(const TreeWalk::Branches& pair) const {
        if (has_passed(pair[0].span, pair[1].span)) return MotionCoordinates::never;
        if (!culler_.is_due()) return 0;
        const auto run = [&](unsigned side) {
            return Run{query_.operands[side], tree_of(side) != nullptr ? pair[side].node : nullptr};
        };
        return culler_.earliest({run(0), run(1)}, passing(), collector_.cutoff);
    }

    bool skips(const Spanned& a, const Spanned& b) const {
        if (!walk_.may_meet(a.span, b.span) || has_passed(a.span, b.span)) return true;
        return !options_.glances && may_only_touch(a, b) &&
               pass(culler_.exactly(0, query_.operands[0], a.feature),
                    culler_.exactly(1, query_.operands[1], b.feature), passing());
    }

    /// Each span was grown by a slack, and is off by less than that. A rim has that of its whole disc.
    bool may_only_touch(const Spanned& a, const Spanned& b) const {
        return a.span.lateral_overlap(b.span) <= 4 * coordinates_.slack(query_.extent) ||
               a.feature.radius() + b.feature.radius() > 0;
    }

    bool has_passed(const Span& a, const Span& b) const {
        return collector_.since > 0 && coordinates_.earliest(a, b, collector_.since) > collector_.cutoff;
    }

    /// Those of one leaf that may meet the other leaf.
    void gather(const TreeWalk::Branches& leaves, unsigned side, Gathered& found) const {
        const Span& other = leaves[1 - side].span;
        for_each_feature(query_.primitive(side), *leaves[side].node, [&](const Feature& feature) {
            const Span span = walk_.span(side, capsule_of(feature), other);
            if (walk_.may_meet(side, span, other)) found.push_back({feature, span});
        });
    }

    void search(const TreeWalk::Branches& leaves) const {
        if (!options_.glances || (tree_of(0) != nullptr && tree_of(1) != nullptr)) culler_.note_leaf_pairs();
        if (Polylines lines; options_.fast_stage && options_.closed &&
                             lines[0].take(*query_.operands[0].part, *leaves[0].node) &&
                             lines[1].take(*query_.operands[1].part, *leaves[1].node) &&
                             search_polylines(query_, lines, collector_))
            return;
        Gathered of_a;
        Gathered of_b;
        gather(leaves, 1, of_b);
        if (!of_b.empty()) gather(leaves, 0, of_a);
        for (const Spanned& a : of_a) {
            for (const Spanned& b : of_b) {
                if (!skips(a, b)) find_events(query_, {a.feature, b.feature}, options_, collector_);
            }
        }
    }

    const SweepQuery& query_;
    unsigned whole_;  ///< The side that is taken whole, or 2 for neither.
    EventOptions options_;
    RunCuller& culler_;
    Collector& collector_;
    MotionCoordinates coordinates_;
    TreeWalk walk_;
};

}  // namespace

void search_events(const SweepQuery& query, EventOptions options, RunCuller& culler, Collector& collector) {
    if (options.fast_stage && options.closed) {
        const std::optional<Polylines> lines = whole_polylines(query);
        if (lines && search_polylines(query, *lines, collector)) return;
    }
    EventSearch(query, options, culler, collector).run();
}

void for_each_leaf(const SweepQuery& query, unsigned side, RunCuller& culler, Collector& collector,
                   const std::function<void(const shape::BoxTree::Node&)>& visit) {
    const Node* last = nullptr;
    const auto visit_own = [&](const TreeWalk::Branches& leaves) {
        if (std::exchange(last, leaves[side].node) != leaves[side].node) visit(*last);
    };
    EventSearch(query, {.glances = false}, culler, collector, 1 - side).for_each_leaf_pair(visit_own);
}

}  // namespace graze::sweep

// A point off the edges is inside when a ray from it, along the polygon's x axis, crosses an odd number of
// them. A vertex level with the ray counts as below it, so the ray never passes through one.
//
// A run of edges whose box misses the point crosses the ray with the same parity as its chord. The search
// therefore descends only into boxes that hold the point.
#include "core/src/query/intersect/point_polygon.hpp"

#include "core/src/query/intersect/edges.hpp"
#include "core/src/query/intersect/point_segment.hpp"

namespace graze::intersect {
namespace {

template <Location Where>
class ExactRay {
public:
    /// With a list, it notes the edges that the origin may be on, and goes past them.
    ExactRay(const Where& origin, const FramedPolygon& framed,
             RecycledVector<std::uint32_t>* in_line = nullptr)
        : origin_(origin), framed_(framed), near_(framed.local_box(approx_box(origin))), in_line_(in_line) {}

    Containment cast() {
        if (meets_edge_below(framed_.polygon.edges.root())) return Containment::on_edge;
        return odd_ && framed_.polygon.filled ? Containment::inside : Containment::outside;
    }

private:
    /// Counts the crossings below a node, unless it finds the origin on an edge.
    bool meets_edge_below(const shape::BoxTree::Node& node) {
        if (passes_clear(node.box, node.begin, node.end)) return false;
        const shape::BoxTree& tree = framed_.polygon.edges;
        if (!node.is_leaf()) return meets_edge_below(tree.left(node)) || meets_edge_below(tree.right(node));
        for (std::uint32_t i = node.begin; i < node.end; ++i) {
            if (!passes_clear(edge_box(framed_.polygon, i), i, i + 1) && meets_edge(i)) return true;
        }
        return false;
    }

    /// If the box of a run of edges is clear of the origin, counts the run by its chord.
    bool passes_clear(const Box& box, std::uint32_t first, std::uint32_t last) {
        exact::count(&exact::Counts::boxes);
        if (exact::overlap(box, near_)) return false;
        if (box.min.x > near_.max.x && crosses_level(first, last)) odd_ = !odd_;
        return true;
    }

    bool meets_edge(std::uint32_t i) {
        // A search that casts many rays through boxes like this one may gain by merging edges.
        if (in_line_ != nullptr) framed_.side.frame->note_doubt();
        const FramedSegment edge = framed_.edge(i);
        if (!edge.has_length()) return coincide(edge.a, origin_) && !notes(i);
        const Sign where = side(edge.a, edge.b, origin_);
        if (where == Sign::zero) return !notes(i) && spans(edge, origin_);

        // The ray crosses a rising edge from its left, and a falling one from its right.
        const bool rises = framed_.polygon.points[i].y < framed_.polygon.points[i + 1].y;
        if (rises == (where == Sign::positive) && crosses_level(i, i + 1)) odd_ = !odd_;
        return false;
    }

    bool notes(std::uint32_t edge) {
        if (in_line_ != nullptr) in_line_->push_back(edge);
        return in_line_ != nullptr;
    }

    /// Along a floor, each of the two signs would be a tie.
    bool crosses_level(std::uint32_t from, std::uint32_t to) const {
        const std::span<const Point> points = framed_.polygon.points;
        return points[from].y != points[to].y && is_above(from) != is_above(to);
    }

    bool is_above(std::uint32_t vertex) const {
        const double y = framed_.polygon.points[vertex].y;
        if (y > near_.max.y) return true;
        if (y < near_.min.y) return false;
        const Line level{framed_.vertex(vertex), heading(framed_.side, {1, 0}, {1, 0})};
        return side(level, origin_) == Sign::negative;
    }

    const Where& origin_;
    const FramedPolygon& framed_;
    Box near_;  ///< Holds the origin, in the polygon's coordinates.
    RecycledVector<std::uint32_t>* in_line_;
    bool odd_ = false;
};

}  // namespace

Containment locate(const InputPoint& point, const FramedPolygon& polygon) {
    return ExactRay<InputPoint>(point, polygon).cast();
}
Containment locate(const PerturbedPoint& point, const FramedPolygon& polygon) {
    return ExactRay<PerturbedPoint>(point, polygon).cast();
}

bool is_inside_but_for(RecycledVector<std::uint32_t>& in_line, const PerturbedPoint& point,
                       const FramedPolygon& polygon) {
    return ExactRay<PerturbedPoint>(point, polygon, &in_line).cast() == Containment::inside;
}

}  // namespace graze::intersect

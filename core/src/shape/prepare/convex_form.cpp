#include "core/src/shape/prepare/convex_form.hpp"

#include "core/src/numeric/sign.hpp"
#include "core/src/shape/prepare/forms.hpp"
#include "core/src/shape/prepare/loop_form.hpp"
#include "core/src/shape/prepare/measures.hpp"

namespace graze::prepare {
namespace {

using exact::Sign;
using exact::vec;
using filter::fanout;
using filter::Vector;

Vector edge_of(std::span<const Point> ring, std::size_t i) {
    return vec<double>(ring[i + 1]) - vec<double>(ring[i]);
}

/// Zero unless it is sure. Each product is off by 3u and their difference by one more; the floor covers
/// underflow. It also keeps each edge's square normal: the other edge of a form is below 2⁴², so this one is
/// above 2⁻⁴⁴².
Sign sure_turn(Vector before, Vector after) {
    const double left = before.x * after.y;
    const double right = before.y * after.x;
    const double bound = (std::abs(left) + std::abs(right)) * 0x1p-50 + 0x1p-400;
    return std::abs(left - right) > bound ? exact::sign(left - right) : Sign::zero;
}

/// The way that a ring turns at every corner, if it does so and goes round just once. Else zero.
Sign convex_winding(std::span<const Point> ring) {
    const auto rises = [](Vector edge) { return edge.y > 0 || (edge.y == 0 && edge.x > 0); };
    const std::size_t edges = ring.size() - 1;
    Vector before = edge_of(ring, edges - 1);
    const Sign winding = sure_turn(before, edge_of(ring, 0));
    int rounds = 0;
    for (std::size_t i = 0; i < edges; ++i) {
        const Vector after = edge_of(ring, i);
        if (sure_turn(before, after) != winding) return Sign::zero;
        rounds += rises(after) && !rises(before) ? 1 : 0;
        before = after;
    }
    return rounds == 1 ? winding : Sign::zero;
}

void fill_lanes(filter::Hull& hull, std::span<const Point> ring, Sign winding, Vector anchor) {
    for (std::size_t lane = 0; lane < (hull.edges + fanout - 1) / fanout * fanout; ++lane) {
        const std::size_t i = std::min(lane, hull.edges - 1);
        const Vector edge = edge_of(ring, i);
        const double length = std::sqrt(squared_length(edge));
        const Vector normal = left_of(edge) * (-static_cast<int>(winding) / length);
        const Vector corner = vec<double>(ring[i]) - anchor;
        filter::Hull::Block& block = hull.blocks[lane / fanout];
        const auto set = [&](filter::Floats& row, double value) {
            row[lane % fanout] = static_cast<float>(value);
        };
        set(block.normal_x, normal.x);
        set(block.normal_y, normal.y);
        set(block.offset, dot(normal, corner));
        set(block.x, corner.x);
        set(block.y, corner.y);
        set(block.middle, cross(normal, corner + edge * 0.5));
        set(block.half_length, length / 2);
    }
}

bool is_box(std::span<const Point> ring) {
    const auto along_an_axis = [&](std::size_t i) {
        return ring[i].x == ring[i + 1].x || ring[i].y == ring[i + 1].y;
    };
    return ring.size() == 5 && along_an_axis(0) && along_an_axis(1) && along_an_axis(2) && along_an_axis(3);
}

}  // namespace

filter::Form convex_form(std::span<const Point> ring, bool open, double reach, Tuning tuning) {
    const std::size_t edges = ring.size() - 1;
    const Sign winding = edges <= filter::Hull::most_edges ? convex_winding(ring) : Sign::zero;
    if (winding == Sign::zero) return {};

    Box box = exact::box_around(ring.front());
    for (const Point corner : ring) box = exact::merged(box, exact::box_around(corner));
    const Vector anchor = exact::middle_of(box);
    return anchored(anchor, farthest(ring, anchor), reach, [&](double size) -> filter::Figure {
        const auto hull = std::make_shared<filter::Hull>();
        hull->edges = edges;
        fill_lanes(*hull, ring, winding, anchor);
        hull->loop = loop_of(ring, anchor, size, tuning);
        if (is_box(ring)) return filter::BoxForm{{hull}, box, open};
        return filter::ConvexForm{hull};
    });
}

}  // namespace graze::prepare

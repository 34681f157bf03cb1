#include "core/src/shape/prepare/convex_form.hpp"

#include <algorithm>

#include "core/src/numeric/sign.hpp"
#include "core/src/shape/prepare/forms.hpp"
#include "core/src/shape/prepare/loop_form.hpp"
#include "core/src/shape/prepare/measures.hpp"

namespace graze::prepare {
namespace {

using exact::Sign;
using exact::vec;
using filter::Hull;
using filter::Vector;

/// Returns the least offset.
double fill_blocks(Hull::EdgeBlock* blocks, const ConvexRing& ring, Vector anchor) {
    const std::size_t edges = ring.corners.size();
    double least = filter::Form::most_size;
    for (std::size_t i = 0; i < edges; ++i) {
        const Vector start = vec<double>(ring.corners[i]);
        const Vector edge = vec<double>(ring.corners[i + 1 < edges ? i + 1 : 0]) - start;
        const double length = std::sqrt(squared_length(edge));
        const Vector normal = left_of(edge) * (-static_cast<int>(ring.winding) / length);
        const Vector corner = start - anchor;
        Hull::EdgeBlock& block = blocks[i / Hull::block_edges];
        const auto set = [&](Hull::Row& row, double value) {
            row[i % Hull::block_edges] = static_cast<float>(value);
        };
        set(block.normal_x, normal.x);
        set(block.normal_y, normal.y);
        set(block.offset, dot(normal, corner));
        least = std::min(least, dot(normal, corner));
        set(block.x, corner.x);
        set(block.y, corner.y);
        set(block.middle, cross(normal, corner + edge * 0.5));
        set(block.half_length, length / 2);
    }
    Hull::EdgeBlock& last = blocks[(edges - 1) / Hull::block_edges];
    for (std::size_t lane = (edges - 1) % Hull::block_edges + 1; lane < Hull::block_edges; ++lane) {
        const auto repeat = [lane](auto&... rows) { ((rows[lane] = rows[lane - 1]), ...); };
        repeat(last.normal_x, last.normal_y, last.offset, last.x, last.y, last.middle, last.half_length);
    }
    return least;
}

bool is_box(std::span<const Point> corners) {
    const auto along_an_axis = [&](std::size_t i, std::size_t next) {
        return corners[i].x == corners[next].x || corners[i].y == corners[next].y;
    };
    return corners.size() == 4 && along_an_axis(0, 1) && along_an_axis(1, 2) && along_an_axis(2, 3) &&
           along_an_axis(3, 0);
}

}  // namespace

filter::Form hull_form(const ConvexRing& ring, double reach, Hull::EdgeBlock* blocks) {
    if (ring.winding == Sign::zero) return {};
    const Vector anchor = exact::middle_of(ring.box);
    double inradius = 0;
    filter::Form form =
        anchored(anchor, farthest(ring.corners, anchor), reach, [&](double /*size*/) -> filter::AnyForm {
            inradius = fill_blocks(blocks, ring, anchor);
            const Hull hull{blocks, ring.corners.size(), ring.corners.data()};
            if (is_box(ring.corners)) return filter::BoxForm{{hull, ring.winding, ring.open}, ring.box};
            return filter::ConvexForm{hull, ring.winding, ring.open};
        });
    set_inradius(form, inradius);
    return form;
}

filter::Form convex_form(const ConvexRing& ring, double reach, Tuning tuning, Arena& arena) {
    const std::size_t edges = ring.corners.size();
    if (ring.winding == Sign::zero || edges > Hull::most_edges) return {};
    filter::Form form = hull_form(ring, reach, arena.take<Hull::EdgeBlock>(Hull::blocks_for(edges)));
    auto* convex = std::get_if<filter::ConvexForm>(&form.figure);
    if (convex != nullptr && edges > Hull::block_edges)
        convex->hull.loop =
            make_loop({ring.corners.data(), edges + 1}, form.anchor, form.size, tuning, arena);
    return form;
}

}  // namespace graze::prepare

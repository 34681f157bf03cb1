// The bodies that a shape or a box hits.
#include <algorithm>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/query/intersect/part_pair.hpp"
#include "core/src/shape/prepare/box_shape.hpp"
#include "core/src/world/query_kernels.hpp"
#include "core/src/world/world_state.hpp"

namespace graze {
namespace {

template <class Hits>
void find_near(const detail::WorldState& state, const Box& box, Filter filter, BodyPredicate accepts,
               const Hits& hits, std::vector<BodyId>& found) {
    found.clear();
    state.updated_index().for_each_near(box, [&](std::uint32_t position) {
        const world::Body& body = state.bodies.solid()[position];
        if (world::may_pair(filter, body.filter) && accepts(body.id) && hits(body)) found.push_back(body.id);
    });
    std::ranges::sort(found);
}

/// Rounding is monotone, so a side that is strictly inside was so before it was rounded.
bool holds_strictly(const Box& outer, const Box& inner) {
    return outer.min.x < inner.min.x && inner.max.x < outer.max.x && outer.min.y < inner.min.y &&
           inner.max.y < outer.max.y;
}

/// An open polygon that has collapsed has a box, but no point.
bool has_a_point(const detail::PreparedShape& shape) {
    return shape.layout != shape::Layout::general || !intersect::may_have_spikes(shape.parts().front());
}

bool box_hits(const Box& box, const world::Body& body, bool fast_stage) {
    exact::count(&exact::Counts::pair_tests);
    const filter::FilterResult result = fast_stage ? test_box(box, body) : filter::FilterResult::unsure;
    if (result != filter::FilterResult::unsure) return result == filter::FilterResult::hit;
    // It is asked for anew each time, since a predicate may have made a query of its own.
    thread_local prepare::BoxShape rectangle;
    return (fast_stage && holds_strictly(box, body.box()) && has_a_point(body.prepared())) ||
           intersect::shapes_hit(rectangle.of(box, fast_stage), {}, body.prepared(), body.pose);
}

template <class Fill>
std::vector<BodyId> filled_by(const Fill& fill) {
    std::vector<BodyId> found;
    found.reserve(32);
    fill(found);
    return found;
}

}  // namespace

std::vector<BodyId> World::query(const Shape& shape, const Pose& pose, Filter filter,
                                 BodyPredicate accepts) const {
    return filled_by([&](std::vector<BodyId>& found) { query(shape, pose, found, filter, accepts); });
}

void World::query(const Shape& shape, const Pose& pose, std::vector<BodyId>& found, Filter filter,
                  BodyPredicate accepts) const {
    in_default_float_mode([&] {
        const world::PosedShape asked{shape, checked(pose), filter};
        if (asked.prepared().empty()) return found.clear();
        const auto hits = [&](const world::Body& body) { return hit(asked, body); };
        find_near(*state_, asked.box(), filter, accepts, hits, found);
    });
}

std::vector<BodyId> World::query_box(const Box& box, Filter filter, BodyPredicate accepts) const {
    return filled_by([&](std::vector<BodyId>& found) { query_box(box, found, filter, accepts); });
}

void World::query_box(const Box& box, std::vector<BodyId>& found, Filter filter,
                      BodyPredicate accepts) const {
    in_default_float_mode([&] {
        broadphase::check_box(box);
        const auto hits = [&](const world::Body& body) {
            return box_hits(box, body, state_->tuning().fast_stage);
        };
        find_near(*state_, box, filter, accepts, hits, found);
    });
}

}  // namespace graze

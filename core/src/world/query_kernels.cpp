// Highway compiles this file once an instruction set, and picks the best of them at run time.
#include "core/src/world/query_kernels.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "core/src/base/compiler.hpp"
#include "core/src/base/fixed_width.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/world/query_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/src/filter/convex-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::world::HWY_NAMESPACE {
namespace {

using namespace filter::HWY_NAMESPACE;
using broadphase::BoxNode;
using filter::Hull;
using Tree = broadphase::BoxIndex::Tree;
using Floats = Lanes<float>;
using Times = Lanes<double>;

constexpr double never = std::numeric_limits<double>::infinity();

/// When a ray is between two opposite sides of each box of a node.
///
/// With u = 2⁻⁵³, a body's box may fall short by u of its side, which is at most u of the ray's start plus u
/// of the way from there. The start is moved by its own error and 16u, which covers the first and two
/// roundings. The times are moved by 16u, which covers the second and four roundings. The last product may
/// underflow or overflow, but rounding is monotone. It is NaN only for a side that the ray never reaches.
class Slab {
public:
    using BoxSides = std::array<double, BoxNode::width> BoxNode::*;

    HWY_INLINE Slab(double at, double offset, double reach, double by, std::array<BoxSides, 2> sides) {
        // A ray that all but keeps this coordinate counts as keeping it, and is wider instead.
        const bool stays = std::abs(by) < RayPath::least_length;
        const double slack = 2 * exact::point_error * reach + std::abs(at) * 0x1p-49 + exact::least_extent +
                             (stays ? 2 * std::abs(by) : 0);
        const double rate = stays ? std::copysign(never, by) : 1 / by;
        const auto falls = static_cast<std::size_t>(std::signbit(by));
        first_ = sides[falls];
        last_ = sides[1 - falls];
        ahead_ = at + offset + std::copysign(slack, by);
        behind_ = at + offset - std::copysign(slack, by);
        early_ = rate * (1 - 0x1p-49);
        late_ = rate * (1 + 0x1p-49);
    }

    HWY_INLINE Times entry(const BoxNode& node, std::size_t i) const {
        return (load(node.*first_, i) - all(ahead_)) * all(early_);
    }
    HWY_INLINE Times exit(const BoxNode& node, std::size_t i) const {
        return (load(node.*last_, i) - all(behind_)) * all(late_);
    }

private:
    BoxSides first_;
    BoxSides last_;
    double ahead_;
    double behind_;
    double early_;
    double late_;
};

/// A time whose last bits are replaced by the number of a box in its node. So no two are equal, and the least
/// tells which box is next.
class Keys {
public:
    HWY_INLINE Keys(const BoxNode& node, const Slab& x, const Slab& y, double cutoff) {
        exact::count(&exact::Counts::boxes, BoxNode::width);
        const Tag<double> tag;
        const Tag<std::uint64_t> bits;
        GRAZE_UNROLL(4)
        for (std::size_t i = 0; i < BoxNode::width; i += width<double>) {
            const Times entry = greater(greater(x.entry(node, i), y.entry(node, i)), all(0.0));
            const Times exit = lesser(lesser(x.exit(node, i), y.exit(node, i)), all(cutoff));
            const auto least_x = load(node.min_x, i).raw;  // NaN where there is no box.
            const auto key = hn::Or(hn::AndNot(hn::Set(bits, number_bits), hn::BitCast(bits, entry.raw)),
                                    lane_numbers(bits, i));
            const auto is_met = hn::And(hn::Le(entry.raw, exit.raw), hn::Eq(least_x, least_x));
            store(Times{hn::IfThenElse(is_met, hn::BitCast(tag, key), hn::Set(tag, never))}, keys_, i);
        }
    }

    HWY_INLINE double first() const {
        Times least = load(keys_, 0);
        GRAZE_UNROLL(4)
        for (std::size_t i = width<double>; i < BoxNode::width; i += width<double>)
            least = lesser(least, load(keys_, i));
        return hn::GetLane(hn::MinOfLanes(Tag<double>(), least.raw));
    }

    HWY_INLINE double after(double key) const {
        Times least = all(never);
        GRAZE_UNROLL(4)
        for (std::size_t i = 0; i < BoxNode::width; i += width<double>) {
            const auto keys = load(keys_, i).raw;
            least = lesser(least, Times{hn::IfThenElse(hn::Gt(keys, all(key).raw), keys, all(never).raw)});
        }
        return hn::GetLane(hn::MinOfLanes(Tag<double>(), least.raw));
    }

    HWY_INLINE static double time_of(double key) {
        return std::bit_cast<double>(std::bit_cast<std::uint64_t>(key) & ~number_bits);
    }
    HWY_INLINE static std::size_t number_of(double key) {
        return static_cast<std::size_t>(std::bit_cast<std::uint64_t>(key) & number_bits);
    }

private:
    static constexpr std::uint64_t number_bits = BoxNode::width - 1;

    alignas(64) std::array<double, BoxNode::width> keys_;
};

class RayTracer {
public:
    HWY_INLINE RayTracer(const RayPath& ray, const Bodies& bodies, const double& cutoff,
                         Predicate<const RayCandidate&> visit)
        : ray_(ray),
          bodies_(bodies),
          cutoff_(cutoff),
          visit_(visit),
          x_(ray.at.x, ray.offset.x, ray.reach, ray.by.x, {&BoxNode::min_x, &BoxNode::max_x}),
          y_(ray.at.y, ray.offset.y, ray.reach, ray.by.y, {&BoxNode::min_y, &BoxNode::max_y}),
          length_(exact::taxicab(ray.by)),
          heading_(xy(ray.by) * (1 / length_)) {}

    void descend(const Tree& tree, std::size_t level, std::size_t node) const {
        const Keys keys(tree.rows[level][node], x_, y_, cutoff_);
        for (double next = keys.first(); is_due(next);) {
            const double key = std::exchange(next, keys.after(next));
            const std::size_t child = node * BoxNode::width + Keys::number_of(key);
            if (level > 1) {
                descend(tree, level - 1, child);
            } else {
                tree.prefetch_leaf(node * BoxNode::width + Keys::number_of(is_due(next) ? next : key));
                open_leaf(tree, child);
            }
        }
    }

    /// The bodies of a large world are not in the cache, so each is sent for while the one before is tested.
    HWY_INLINE void open_leaf(const Tree& tree, std::size_t leaf) const {
        const Slot* const slots = tree.positions + leaf * BoxNode::width;
        prefetch(slots);
        prefetch(slots + BoxNode::width - 1);
        const Keys keys(tree.rows[0][leaf], x_, y_, cutoff_);
        for (double next = keys.first(); is_due(next);) {
            const double key = std::exchange(next, keys.after(next));
            const Body& body = bodies_.in(slots[Keys::number_of(key)]);
            bodies_.in(slots[Keys::number_of(is_due(next) ? next : key)]).prefetch();
            test(body);
        }
    }

private:
    /// Not by `key < never`: on some targets the least of infinities is the largest double.
    HWY_INLINE bool is_due(double key) const { return Keys::time_of(key) <= cutoff_; }

    HWY_INLINE void test(const Body& body) const {
        if (!may_pair(ray_.filter, body.filter)) return;
        const filter::Form& form = body.prepared().form;
        const filter::ConvexForm* const convex = convex_of(form);
        if (convex == nullptr || !test_hull(body, form, convex->hull)) visit_({body});
    }

    /// False if it cannot tell. The ray misses if it stays beyond an edge, or has all corners on one side.
    ///
    /// Errors are in units of 2⁻²⁴ of the extent, as in convex-inl.hpp. What the doubles bring along is under
    /// 2⁻⁴⁶ of their lengths, so under 1 once those count towards the extent. The start is then off by 2, and
    /// a height by 7. A rate is off by 4 of the heading, so the fall over 1.5 extents, past which the ray has
    /// left the hull behind, is off by 9, and the last height by 19. A corner's side is off by 7.
    HWY_INLINE bool test_hull(const Body& body, const filter::Form& form, const Hull& hull) const {
        exact::count(&exact::Counts::pieces, hull.edges);
        const Xy<double> rotor = xy(exact::rotor_of(body.pose.turn));
        const Xy<double> shift{ray_.at.x - body.pose.at.x, ray_.at.y - body.pose.at.y};
        const Xy<double> from = seen_along(shift + xy(ray_.offset), rotor) - xy(form.anchor);
        const double lengths = magnitude(shift.x) + magnitude(shift.y) + ray_.reach + form.span;
        const double extent = magnitude(from.x) + magnitude(from.y) + mul_add(lengths, 0x1p-22, form.size);
        if (extent > filter::most_extent) return false;

        const Xy<Floats> start = all(floats(from));
        const Xy<Floats> heading = all(floats(seen_along(heading_, rotor)));
        const Floats length = all(static_cast<float>(lesser(cutoff_ * length_, 1.5 * extent)));
        const Floats margin = all(static_cast<float>(extent * 0x1p-19));
        Bits beyond = 0;
        Bits inside = 0;
        Bits left = 0;
        Bits right = 0;
        Bits falls = 0;
        for (std::size_t i = 0; i < hull.edges; i += width<float>) {
            const EdgeLanes edges(hull, i);
            const Floats height = edges.beyond(start);
            const Floats rate = dot(edges.normal(), heading);
            const Floats side = cross(heading, edges.corner() - start);
            beyond |= lesser(height, mul_add(rate, length, height)) > margin;
            inside |= (height < -margin) << i;
            left |= (side > margin) << i;
            right |= (side < -margin) << i;
            falls |= (rate < all(0.0F)) << i;
        }
        const Bits real = first_bits(hull.edges);
        left &= real;
        if ((beyond | static_cast<Bits>(left == real) | static_cast<Bits>((right & real) == real)) != 0)
            return true;

        const Bits entered = falls & (left ^ (left >> 1 | (left & 1) << (hull.edges - 1)));
        if ((inside & real) == real) {
            visit_({body, RayCandidate::Kind::holds_start});
        } else if (entered != 0) {
            visit_({body, RayCandidate::Kind::hull, static_cast<std::uint32_t>(std::countr_zero(entered))});
        } else {
            return false;
        }
        return true;
    }

    const RayPath& ray_;
    const Bodies& bodies_;
    const double& cutoff_;
    Predicate<const RayCandidate&> visit_;
    Slab x_;
    Slab y_;
    double length_;
    Xy<double> heading_;  ///< From 0.7 to 1 long.
};

}  // namespace

void trace(const RayPath& ray, const BodyIndex& index, const Bodies& bodies, const double& cutoff,
           Predicate<const RayCandidate&> visit) {
    const RayTracer tracer(ray, bodies, cutoff, visit);
    index.for_each_tree([&](const Tree& tree, const auto& /*position_of*/) HWY_ATTR {
        if (tree.levels == 1) return tracer.open_leaf(tree, 0);
        tracer.descend(tree, tree.levels - 1, 0);
    });
}

/// By separating axes, about the hull's anchor. The box is first cut off at two sizes from there, which takes
/// nothing of the hull from it.
///
/// In units of 2⁻²⁴ of the size, a side is then off by 3 and a turned corner by 5, so their difference by 11.
/// Along an edge's normal, which is off by 5, a corner of the box is off by 15 + 5, and the products, the
/// offset and the sums add 11. The margin is 64.
filter::FilterResult test_box_and_hull(const Box& box, const Body& body) {
    const filter::Form& form = body.prepared().form;
    const filter::ConvexForm* const convex = convex_of(form);
    if (convex == nullptr) return filter::FilterResult::unsure;
    const Hull& hull = convex->hull;
    const Xy<double> low{box.min.x - body.pose.at.x, box.min.y - body.pose.at.y};
    const Xy<double> high{box.max.x - body.pose.at.x, box.max.y - body.pose.at.y};
    // Rounding is monotone, so a side that is strictly beyond the radius was so before.
    if (lesser(lesser(-low.x, -low.y), lesser(high.x, high.y)) > body.prepared().radius)
        return filter::FilterResult::hit;

    exact::count(&exact::Counts::pieces, hull.edges);
    const Xy<double> turn = xy(exact::rotor_of(body.pose.turn));
    const Xy<double> anchor = turned(xy(form.anchor), turn);
    const auto cut = [most = 2 * form.size](double side)
                         HWY_ATTR { return all(static_cast<float>(lesser(greater(side, -most), most))); };
    const Xy<Floats> min{cut(low.x - anchor.x), cut(low.y - anchor.y)};
    const Xy<Floats> max{cut(high.x - anchor.x), cut(high.y - anchor.y)};
    const Xy<Floats> rotor = all(floats(turn));

    const Floats far = all(hwy::HighestValue<float>());
    Floats gap = -far;
    Xy<Floats> least{far, far};
    Xy<Floats> most = -least;
    for (std::size_t i = 0; i < hull.edges; i += width<float>) {
        const EdgeLanes edges(hull, i);
        const Xy<Floats> corner = turned(edges.corner(), rotor);
        least = {lesser(least.x, corner.x), lesser(least.y, corner.y)};
        most = {greater(most.x, corner.x), greater(most.y, corner.y)};
        const auto [x, y] = turned(edges.normal(), rotor);
        gap = greater(gap, lesser(x * min.x, x * max.x) + lesser(y * min.y, y * max.y) - edges.offset());
    }
    for (const Floats side : {least.x - max.x, least.y - max.y, min.x - most.x, min.y - most.y})
        gap = greater(gap, Floats{hn::MinOfLanes(Tag<float>(), side.raw)});
    const Floats margin = all(static_cast<float>(form.size * 0x1p-18));
    return result_of((gap < -margin) == first_bits(width<float>), (gap > margin) != 0);
}

}  // namespace graze::world::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::world {

HWY_EXPORT(trace);
HWY_EXPORT(test_box_and_hull);

void trace_ray(const RayPath& ray, const BodyIndex& index, const Bodies& bodies, const double& cutoff,
               Predicate<const RayCandidate&> visit) {
    HWY_DYNAMIC_DISPATCH(trace)(ray, index, bodies, cutoff, visit);
}

filter::FilterResult test_box(const Box& box, const Body& body) {
    return HWY_DYNAMIC_DISPATCH(test_box_and_hull)(box, body);
}

}  // namespace graze::world
#endif

// Highway compiles this file, and the -inl headers with it, once an instruction set.
#include "bench/suites/floats/kernels.hpp"

#include <array>
#include <cstring>
#include <type_traits>

#include <boost/mp11/algorithm.hpp>

// The baseline has eight lanes, and these would only lengthen the build.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bench/suites/floats/kernels.cpp"
#include <hwy/foreach_target.h>

#include "bench/suites/floats/polygon-inl.hpp"
#include "bench/suites/floats/queries-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::bench::floats::HWY_NAMESPACE {
namespace {

template <class Kind>
constexpr std::size_t rank = boost::mp11::mp_find<Shape, Kind>::value;

/// The simpler shape goes into the frame of the other.
template <class A, class B>
HWY_INLINE bool posed_hits(const A& a, const Transform& pose_a, const B& b, const Transform& pose_b) {
    if constexpr (rank<B> < rank<A>) {
        return posed_hits(b, pose_b, a, pose_a);
    } else if constexpr (rank<B> <= rank<Disc>) {
        return hits(moved(a, pose_a), moved(b, pose_b));
    } else if constexpr (rank<A> < rank<Convex>) {
        return hits(moved(a, seen_from(pose_a, pose_b)), b);
    } else {
        return hits(a, seen_from(pose_a, pose_b), b);
    }
}

/// The body is known to have that kind.
template <class Kind>
HWY_INLINE const Kind& shape_as(const Body& body) {
    if (!std::holds_alternative<Kind>(*body.shape)) __builtin_unreachable();
    return std::get<Kind>(*body.shape);
}

HWY_INLINE bool bodies_hit(const Body& a, const Body& b) {
    const auto test = [&](const auto& shape_a, const auto& shape_b)
                          HWY_ATTR { return posed_hits(shape_a, a.pose, shape_b, b.pose); };
    return std::visit(test, *a.shape, *b.shape);
}

/// Some of a compound's parts.
struct Branch {
    const Compound* compound;
    Compound::Child top;
    OrientedBox<float> box;
};

/// Descends the larger of the two.
bool branches_hit(const Branch& a, const Transform& a_in_b, const Branch& b, const Transform& b_in_a) {
    if (a.top.is_part && b.top.is_part) {
        const auto& [shape_a, pose_a] = a.compound->parts[a.top.index];
        const auto& [shape_b, pose_b] = b.compound->parts[b.top.index];
        return bodies_hit({&shape_a, seen_from(pose_a, b_in_a)}, {&shape_b, pose_b});
    }
    if (b.top.is_part || (!a.top.is_part && squared(a.box.half) > squared(b.box.half)))
        return branches_hit(b, b_in_a, a, a_in_b);
    const Compound::Node& node = b.compound->nodes[b.top.index];
    for (unsigned near = bits(may_meet(a.box, a_in_b, node)); near != 0; near &= near - 1) {
        const int lane = std::countr_zero(near);
        if (branches_hit(a, a_in_b, {b.compound, node.children[lane], lane_of(node, lane)}, b_in_a))
            return true;
    }
    return false;
}

/// For each set of lanes, their numbers in order. Highway 1.0.3's Compress copies such a table in every call.
constexpr auto lanes_in = [] {
    std::array<std::array<std::uint32_t, lane_count>, 1U << lane_count> table{};
    for (unsigned set = 0; set < table.size(); ++set) {
        for (unsigned rest = set, slot = 0; rest != 0; rest &= rest - 1)
            table[set][slot++] = std::countr_zero(rest);
    }
    return table;
}();

HWY_INLINE Lanes load(const float& first) {
    Lanes lanes;
    std::memcpy(&lanes, &first, sizeof lanes);
    return lanes;
}

/// Lists the places from `first` to before `end` whose boxes overlap the one at `place`.
HWY_INLINE BoxPair* list_overlaps(const SortedGrid& grid, std::uint32_t place, std::uint32_t first,
                                  std::uint32_t end, BoxPair* out) {
    do {
        const Mask in_x =
            (load(grid.min_x[first]) <= grid.max_x[place]) & (load(grid.max_x[first]) >= grid.min_x[place]);
        const Mask in_y =
            (load(grid.min_y[first]) <= grid.max_y[place]) & (load(grid.max_y[first]) >= grid.min_y[place]);
        const unsigned found =
            bits(in_x & in_y & (Mask{0, 1, 2, 3, 4, 5, 6, 7} < static_cast<int>(end - first)));
        const auto lanes = lanes_in[found];
        for (int slot = 0; slot < lane_count; ++slot) out[slot] = {place, first + lanes[slot]};
        out += std::popcount(found);
        first += lane_count;
    } while (first < end);
    return out;
}

}  // namespace

void test_pairs(std::span<const BodyPair> pairs, std::span<const std::uint32_t> order, std::span<char> hit) {
    const auto test_all = [=]<class A, class B>(const A& /*a*/, const B& /*b*/) HWY_ATTR {
        const BodyPair* const all = pairs.data();
        char* const answers = hit.data();
        for (const std::uint32_t i : order) {
            const auto& [a, b] = all[i];
            answers[i] = posed_hits(shape_as<A>(a), a.pose, shape_as<B>(b), b.pose);
        }
    };
    std::visit(test_all, *pairs[0].a.shape, *pairs[0].b.shape);
}

bool compounds_hit(const Compound& a, const Transform& pose_a, const Compound& b, const Transform& pose_b) {
    return branches_hit({&a, a.root, a.box}, seen_from(pose_a, pose_b), {&b, b.root, b.box},
                        seen_from(pose_b, pose_a));
}

std::size_t keep_hitting(std::span<const Body> bodies, std::span<BoxPair> pairs) {
    std::size_t kept = 0;
    for (const BoxPair pair : pairs) {
        pairs[kept] = pair;
        kept += bodies_hit(bodies[pair.first], bodies[pair.second]) ? 1 : 0;
    }
    return kept;
}

// Each box meets those after it in its own cell and the next, and those of three cells in the row above.
std::span<BoxPair> overlaps(const SortedGrid& grid, std::vector<BoxPair>& room) {
    const std::size_t boxes = grid.starts.back();
    std::size_t count = 0;
    for (std::size_t place = 0; place < boxes; ++place) {
        if (room.size() < count + boxes + SortedGrid::padding)
            room.resize(2 * (count + boxes + SortedGrid::padding));
        const std::uint32_t* const own = &grid.starts[grid.cell[place]];
        const std::uint32_t* const above = own + grid.cells.columns();
        BoxPair* const out = list_overlaps(grid, place, place + 1, own[2], &room[count]);
        count = list_overlaps(grid, place, above[-1], above[2], out) - room.data();
    }
    const std::span pairs = std::span(room).first(count);
    for (BoxPair& pair : pairs) pair = {grid.number[pair.first], grid.number[pair.second]};
    return pairs;
}

Nearest nearest(const Body& a, const Body& b) {
    const Nearest found = nearest_points(shape_as<Convex>(a), seen_from(a.pose, b.pose), shape_as<Convex>(b));
    return {found.distance, moved(found.on_a, b.pose), moved(found.on_b, b.pose)};
}

std::optional<float> first_contact(const Body& a, Vec slide, const Body& b) {
    return time_of_impact(shape_as<Convex>(a), seen_from(a.pose, b.pose), turned_back(slide, b.pose.axis),
                          shape_as<Convex>(b));
}

RayHit first_on_ray(const StillBodies& bodies, const Segment& ray) { return first_hit(bodies, ray); }

std::span<const std::uint32_t> bodies_in(const StillBodies& bodies, const Bounds& box,
                                         std::span<std::uint32_t> room) {
    return room.first(query(bodies, box, room.data()));
}

}  // namespace graze::bench::floats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace graze::bench::floats {

HWY_EXPORT(test_pairs);
HWY_EXPORT(compounds_hit);
HWY_EXPORT(keep_hitting);
HWY_EXPORT(overlaps);
HWY_EXPORT(nearest);
HWY_EXPORT(first_contact);
HWY_EXPORT(first_on_ray);
HWY_EXPORT(bodies_in);

void test_pairs(std::span<const BodyPair> pairs, std::span<const std::uint32_t> order, std::span<char> hit) {
    HWY_DYNAMIC_DISPATCH(test_pairs)(pairs, order, hit);
}

bool compounds_hit(const Compound& a, const Transform& pose_a, const Compound& b, const Transform& pose_b) {
    return HWY_DYNAMIC_DISPATCH(compounds_hit)(a, pose_a, b, pose_b);
}

std::size_t keep_hitting(std::span<const Body> bodies, std::span<BoxPair> pairs) {
    return HWY_DYNAMIC_DISPATCH(keep_hitting)(bodies, pairs);
}

std::span<BoxPair> overlaps(const SortedGrid& grid, std::vector<BoxPair>& room) {
    return HWY_DYNAMIC_DISPATCH(overlaps)(grid, room);
}

Nearest nearest(const Body& a, const Body& b) { return HWY_DYNAMIC_DISPATCH(nearest)(a, b); }

std::optional<float> first_contact(const Body& a, Vec slide, const Body& b) {
    return HWY_DYNAMIC_DISPATCH(first_contact)(a, slide, b);
}

RayHit first_on_ray(const StillBodies& bodies, const Segment& ray) {
    return HWY_DYNAMIC_DISPATCH(first_on_ray)(bodies, ray);
}

std::span<const std::uint32_t> bodies_in(const StillBodies& bodies, const Bounds& box,
                                         std::span<std::uint32_t> room) {
    return HWY_DYNAMIC_DISPATCH(bodies_in)(bodies, box, room);
}

}  // namespace graze::bench::floats
#endif

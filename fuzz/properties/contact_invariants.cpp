#include "fuzz/properties/contact_invariants.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <vector>

#include <graze/contact.hpp>
#include <graze/sweep.hpp>
#include <graze/world.hpp>

#include "core/src/numeric/approx_pose.hpp"
#include "core/src/numeric/error_free.hpp"
#include "core/src/query/contact/convex.hpp"
#include "core/src/query/distance/convex_core.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/properties/require.hpp"

namespace graze::fuzz {
namespace {

using exact::point;
using exact::taxicab;
using exact::Vec;
using exact::vec;

/// Far from both ends of the doubles, so that a share of it is a length like any other.
bool is_moderate(double size) { return size > 0x1p-100 && size < 0x1p100; }

bool is_plainly_convex(const Shape& shape) {
    const shape::ConvexCore& core = gap::convex_core_of(detail::ShapeAccess::prepared(shape));
    return core.corners > 1 && !core.spans_edges;
}

class WalkChecker {
public:
    WalkChecker(const World& world, const Query& query, double size)
        : world_(world), query_(query), shape_(query.shape.geometry), size_(size) {
        end_ = {world.walk(shape_, query.shape.pose, *query.walk, contacts_, query.filter),
                query.shape.pose.turn};
    }

    /// An open shape that has landed on an upright floor lies on it, and so passes under what leaves it room.
    bool is_caught_by_its_gap() const {
        const auto* polygon = std::get_if<Polygon>(&query_.shape.geometry);
        if (polygon == nullptr || !polygon->open || contacts_.size() < 2) return false;
        const Vec<double> up = vec<double>(contacts_.front().normal);
        const Vec<double> back = vec<double>(contacts_.back().normal);
        const auto is_floor = [&](const WalkContact& each) {
            return vec<double>(each.normal) == up && each.depth == 0;
        };
        const Vec<double> lost =
            vec<double>(query_.shape.pose.at) + vec<double>(*query_.walk) - vec<double>(end_.at);
        if (up.x * up.y != 0 || dot(up, back) != 0 || -dot(lost, back) < 1e-6 * size_ ||
            !std::all_of(contacts_.begin(), contacts_.end() - 1, is_floor))
            return false;
        const std::optional<Point> lowest =
            world_.free_position(shape_, end_, {point(up * (-1e-9 * size_))}, query_.filter);
        return lowest && slides_freely(vec<double>(*lowest), back * (-1e-6 * size_)) &&
               slides_freely(vec<double>(*lowest) + up * (0x1p-49 * size_), back * (-1e-6 * size_));
    }

    /// A segment that lies on a curve has a side, and the caller is never asked about the other one.
    bool is_asked_about_a_far_side() const {
        if (!std::holds_alternative<Segment>(query_.shape.geometry) || contacts_.empty()) return false;
        bool is_asked = false;
        const auto blocks = [&](const WalkContact& contact) {
            is_asked = is_asked || is_far_side(contact);
            return true;
        };
        std::vector<WalkContact> contacts;
        static_cast<void>(world_.walk(shape_, end_,
                                      point(vec<double>(contacts_.front().normal) * (0x1p-60 * size_)),
                                      contacts, query_.filter, blocks));
        return is_asked;
    }

private:
    bool slides_freely(Vec<double> from, Vec<double> by) const {
        return !world_.cast(shape_, {point(from), end_.turn}, Slide{point(by)}, query_.filter);
    }

    /// Its body is in the way along its normal, and the way against that is free.
    bool is_far_side(const WalkContact& contact) const {
        const Vec<double> step = vec<double>(contact.normal) * (0x1p-30 * size_);
        const std::array ways{step, step + left_of(step) * 0x1p12, step - left_of(step) * 0x1p12};
        const auto meets_it = [&](Vec<double> by) {
            return hits_during(shape_, end_, Slide{point(by)}, world_.shape(contact.body),
                               world_.pose(contact.body));
        };
        return std::ranges::all_of(ways, meets_it) &&
               std::ranges::none_of(ways, [&](Vec<double> by) { return meets_it(-by); }) &&
               std::ranges::any_of(ways,
                                   [&](Vec<double> by) { return slides_freely(vec<double>(end_.at), -by); });
    }

    const World& world_;
    const Query& query_;
    Shape shape_;
    double size_;  ///< The scene's largest length.
    std::vector<WalkContact> contacts_;
    Pose end_;
};

/// Whether the second has another end, if the first clearly has. Of two edges that rise alike from a corner,
/// either may be followed.
bool keeps_other_end(const Penetration& first, const Penetration& second, double size) {
    if (!first.other_end || second.other_end || first.normal != second.normal) return true;
    const double stretch =
        taxicab(vec<double>(first.other_end->points.on_b) - vec<double>(first.points.on_b));
    return std::min(stretch, first.depth) <= 1e-3 * size ||
           first.depth - first.other_end->depth >= 1e-9 * size;
}

/// Two copies of a convex shape are that shape, but go by the convolution and not by separating axes.
void check_other_end(PairCase pair) {
    const double size = Numbers(pair).size();
    const Shape a = pair.a.geometry;
    const Shape b = pair.b.geometry;
    if (!is_moderate(size) || !is_plainly_convex(a) || !is_plainly_convex(b)) return;
    const std::optional<Penetration> own = penetration(a, pair.a.pose, b, pair.b.pose);
    if (!own || !own->other_end) return;
    const double stretch = taxicab(vec<double>(own->other_end->points.on_b) - vec<double>(own->points.on_b));
    // Far from the origin, a short stretch may round to nothing.
    require(stretch > 0 || own->depth < size / 8, "contact-ends",
            "The other end of an overlap is its first point.");

    const auto is_inside = [&](Point point, const Shape& shape, const Pose& pose) {
        return penetration(point, {}, shape, pose).value_or(Penetration{}).depth > 1e-6 * size;
    };
    const PointPair& end = own->other_end->points;
    require(!is_inside(end.on_a, a, pair.a.pose) && !is_inside(end.on_b, b, pair.b.pose), "contact-ends",
            "The other end of an overlap lies inside a shape.");

    const Shape doubled = Collection{{{pair.a.geometry}, {pair.a.geometry}}};
    const Penetration twin = penetration(doubled, pair.a.pose, b, pair.b.pose).value();
    require(keeps_other_end(*own, twin, size), "contact-ends",
            "Two copies of a shape overlap along an edge, and have no other end.");
}

/// A corner that is repeated but for rounding leaves a polygon what it was.
void check_short_edges(PairCase pair) {
    const double size = Numbers(pair).size();
    const auto* given = std::get_if<Polygon>(&pair.a.geometry);
    if (!is_moderate(size) || given == nullptr || given->rings.size() != 1) return;
    Polygon merged = *given;
    Ring& ring = merged.rings.front();
    const auto are_near = [&](Point a, Point b) {
        return taxicab(vec<double>(a) - vec<double>(b)) < 0x1p-52 * size;
    };
    ring.erase(std::unique(ring.begin(), ring.end(), are_near), ring.end());
    const Shape b = pair.b.geometry;
    if (ring.size() == given->rings.front().size() || !is_plainly_convex(merged) || !is_plainly_convex(b))
        return;
    const std::optional<Penetration> plain = penetration(merged, pair.a.pose, b, pair.b.pose);
    const std::optional<Penetration> own = penetration(*given, pair.a.pose, b, pair.b.pose);
    require(!plain || !own || keeps_other_end(*plain, *own, size), "contact-ends",
            "A very short edge hides the other end of an overlap.");
}

/// A ring with the middle of each edge, where a double holds it.
struct Subdivision {
    explicit Subdivision(const Ring& given) {
        for (std::uint32_t i = 0; i < given.size(); ++i) {
            const Point next = given[(i + 1) % given.size()];
            const exact::Split x = exact::two_sum(given[i].x, next.x);
            const exact::Split y = exact::two_sum(given[i].y, next.y);
            const Point middle{x.rounded / 2, y.rounded / 2};
            ring.push_back(given[i]);
            if (x.lost == 0 && y.lost == 0 && 2 * middle.x == x.rounded && 2 * middle.y == y.rounded)
                ring.push_back(middle);
            given_edges.resize(ring.size(), i);
        }
    }

    Ring ring;
    std::vector<std::uint32_t> given_edges;  ///< On which each of its edges lies.
};

/// Straight corners change no number of a convex contact, and not the side that it names.
void check_straight_corners(const PairCase& pair) {
    using detail::ShapeAccess;
    const auto* given = std::get_if<Polygon>(&pair.a.geometry);
    if (given == nullptr || given->rings.size() != 1 || !is_plainly_convex(*given)) return;
    const Shape a = *given;
    const Shape b = pair.b.geometry;
    Penetration plain;
    const double error = contact::convex_contact(ShapeAccess::prepared(a), pair.a.pose,
                                                 ShapeAccess::prepared(b), pair.b.pose, plain);
    if (error == 0 || plain.depth <= error) return;
    const Subdivision finer(given->rings.front());
    Penetration own = penetration(Polygon{{finer.ring}, given->open}, pair.a.pose, b, pair.b.pose).value();
    for (PointPair* points : {&own.points, own.other_end ? &own.other_end->points : nullptr}) {
        if (points != nullptr) points->feature_a.edge = finer.given_edges.at(points->feature_a.edge);
    }
    require(own == penetration(a, pair.a.pose, b, pair.b.pose), "contact-ends",
            "Straight corners change a contact.");
}

/// Whether it is a polygon of small whole numbers at no pose, so that what does not touch it is far from it.
bool is_coarse(const Placed& shape) {
    const auto* polygon = std::get_if<Polygon>(&shape.geometry);
    const auto is_small = [](Point point) {
        return point == Point{std::round(point.x), std::round(point.y)} && taxicab(vec<double>(point)) < 32;
    };
    return polygon != nullptr && shape.pose == Pose{} &&
           std::ranges::all_of(polygon->rings | std::views::join, is_small);
}

/// If a touch has a way out nearby, its normal leads into nothing. A thin buffer shows whether it has.
void check_normal_of_touch(const PairCase& pair) {
    if (!is_coarse(pair.a) || !is_coarse(pair.b)) return;
    const Shape a = pair.a.geometry;
    const Shape b = pair.b.geometry;
    const std::optional<Separation> touch = separation(a, {}, b, {});
    if (!touch || touch->distance > 0) return;
    constexpr double step = 0x1p-16;
    const std::optional<Penetration> grown = penetration(buffered(pair.a.geometry, step), {}, b, {});
    if (!grown || grown->depth > 8 * step) return;
    const Pose moved{{touch->normal.x * step, touch->normal.y * step}};
    require(penetration(a, moved, b, {}).value_or(Penetration{}).depth < step / 64, "contact-touch",
            "The normal of a touch leads into the other shape.");
}

void check_walks(SceneCase scene) {
    const double size = Numbers(scene).size();
    const auto walks = [](const Query& query) { return query.walk.has_value(); };
    if (!is_moderate(size) || !scene.frames.empty() || std::ranges::none_of(scene.queries, walks)) return;
    World world;
    for (const auto& [shape, filter] : scene.shapes) world.add(shape.geometry, shape.pose, filter);
    for (const Query& query : scene.queries) {
        if (!query.walk) continue;
        const WalkChecker checker(world, query, size);
        require(!checker.is_caught_by_its_gap(), "walk-gap",
                "A walk is stopped by what it would pass if it lay on its floor.");
        require(!checker.is_asked_about_a_far_side(), "walk-far-side",
                "A walk asks about the far side of a segment or an arc.");
    }
}

}  // namespace

std::optional<Fault> check_contact_invariants(const Problem& problem) {
    return fault_in([&] {
        if (const auto* pair = std::get_if<PairCase>(&problem)) {
            check_other_end(*pair);
            check_short_edges(*pair);
            check_straight_corners(*pair);
            check_normal_of_touch(*pair);
        }
        if (const auto* scene = std::get_if<SceneCase>(&problem)) check_walks(*scene);
    });
}

}  // namespace graze::fuzz

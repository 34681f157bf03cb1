// The nearest free translation lies on the convolution: at the point of a curve that is nearest the origin,
// or where two curves cross. These candidates are tried nearest first, and the exact test tells which is
// free.
//
// Each curve is first moved outwards by some room, which is far more than its error. So no candidate is a
// tie, and a gap that rounding may have opened or closed is never taken.
//
// A quadtree keeps the crossings few. It drops a square with no curve, since the nearest free point lies on
// one, and a square that two crossing edges cover. Neither changes the winner, so its bits depend on no tree.
#include "core/src/query/contact/depth_search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/src/base/counts.hpp"
#include "core/src/base/recycling.hpp"
#include "core/src/numeric/error_free.hpp"
#include "core/src/query/contact/offset_curves.hpp"
#include "core/src/query/distance/branch_and_bound.hpp"
#include "core/src/query/intersect/part_pair.hpp"
#include "core/src/query/intersect/shapes_hit.hpp"

namespace graze::contact {
namespace {

/// A square of the quadtree or, with no width, a candidate.
struct Entry {
    double rank = 0;  ///< Of a square, at most that of any candidate in it.
    Vec middle;
    double half = 0;
    CurveList curves;  ///< Those that may enter the square, or the one in which the candidate lies.
    unsigned level = 0;
    std::array<std::uint32_t, 2> on{};  ///< A candidate's two curves, or one twice.
    unsigned stalls = 0;   ///< Splits above that parted hardly any curves, as where they lie on one another.
    unsigned crossed = 0;  ///< Of a leaf, how many of its curves have had their crossings added.
    bool is_distinct = false;  ///< Whether its curves are as `distinct_in_order` leaves them.
};

/// Both shapes are moved back by the `at` of `a`, where the doubles may be too coarse for the
/// translation.
bool hits_after(const Convolution& convolution, Vec translation, const Operand& b) {
    const Operand& a = convolution.a;
    convolution.budget.spend(32 + (std::uint64_t{a.shape->pieces} + b.shape->pieces) / 16);
    const exact::Split x = exact::two_sum(b.pose.at.x, -a.pose.at.x);
    const exact::Split y = exact::two_sum(b.pose.at.y, -a.pose.at.y);
    const Pose pose_a{point(translation * convolution.frame.scale().grown(1) - Vec{x.lost, y.lost}),
                      a.pose.turn};
    const Pose pose_b{{x.rounded, y.rounded}, b.pose.turn};
    const Closure closure = convolution.closure;
    // Members that nest may all be near one another, and yet miss.
    return intersect::any_near_parts(*a.shape, pose_a, *b.shape, pose_b, [&](intersect::PartPair& parts) {
        const bool hit = closure == Closure::none           ? parts.hit()
                         : closure == Closure::true_closure ? parts.regularized_hit()
                                                            : parts.closures_hit();
        convolution.budget.spend(8 + (convolution.culls() ? 32 * parts.doubts() : 0));
        return hit;
    });
}

constexpr std::size_t most_effort = max_depth_steps / 32;

class DepthSearch {
public:
    DepthSearch(const Convolution& convolution, double room, double tried)
        : convolution_(convolution), room_(room), culls_(convolution.culls()), tried_(tried), curves_(room) {}

    /// Tries the candidates that are farther than those tried before, up to this range.
    std::optional<WayOut> search_up_to(double range) {
        range_ = range;
        start_round();
        while (!queue_.empty()) {
            const Entry entry = pop();
            if (entry.crossed > 0) {
                add_crossings(entry);
            } else if (entry.half > 0) {
                is_leaf(entry) ? add_candidates(entry) : split(entry);
            } else if (is_free(entry)) {
                return curves_.way_out(entry.on, entry.middle);
            }
        }
        tried_ = range;
        return std::nullopt;
    }

    /// How much the range should grow. Where curves are many, a round that overshoots is costly.
    double growth() const { return grid_ || curves_.size() > 32 ? 1.5 : 4; }

private:
    void start_round() {
        // Clearing a grid may cost about what the last round's curves did.
        if (culls_ && (grid_ || curves_.size() > 32))
            grid_.emplace(tried_, range_, 8 * room_,
                          effort_ = std::min(std::max(2 * effort_, 64 * curves_.size()), most_effort));
        push({.half = range_, .curves = curves_.find(convolution_, range_, grid_ ? &*grid_ : nullptr)});
    }

    /// A square comes before the candidates in it.
    auto later() const {
        return [this](const Entry& a, const Entry& b) {
            if (a.rank != b.rank) return a.rank > b.rank;
            if (a.half != b.half) return a.half < b.half;
            if (!(a.middle == b.middle))
                return std::pair(a.middle.y, a.middle.x) < std::pair(b.middle.y, b.middle.x);
            if (a.half != 0) return false;
            if ((a.on[0] == a.on[1]) != (b.on[0] == b.on[1])) return b.on[0] == b.on[1];
            const Curve& of_a = curves_[a.on[0]];
            const Curve& of_b = curves_[b.on[0]];
            return precedes(of_b, of_a) ||
                   (!precedes(of_a, of_b) && precedes(curves_[b.on[1]], curves_[a.on[1]]));
        };
    }

    void push(const Entry& entry) {
        convolution_.budget.spend(16);
        queue_.push_back(entry);
        std::ranges::push_heap(queue_, later());
    }

    Entry pop() {
        std::ranges::pop_heap(queue_, later());
        const Entry entry = queue_.back();
        queue_.pop_back();
        return entry;
    }

    bool is_leaf(const Entry& square) const {
        return !culls_ || curves_.listed(square.curves).size() <= 8 + 2 * square.level ||
               square.stalls == 4 || square.level == 16 || square.half < 64 * room_;
    }

    void split(Entry parent) {
        // Copies never part, so they are dropped at the first sign of them.
        if (parent.stalls > 0 && !std::exchange(parent.is_distinct, true))
            parent.curves = curves_.distinct_in_order(parent.curves);
        std::array<Entry, 4> squares;
        unsigned as_full = 0;
        for (std::size_t i = 0; i < squares.size(); ++i) {
            const Vec quarter{i % 2 == 0 ? -0.5 : 0.5, i < 2 ? -0.5 : 0.5};
            squares[i] = {
                gap::infinity, parent.middle + quarter * parent.half, parent.half / 2, {}, parent.level + 1};
            fill(squares[i], parent.curves);
            as_full += 8 * curves_.listed(squares[i].curves).size() > 7 * curves_.listed(parent.curves).size()
                           ? 1
                           : 0;
        }
        for (Entry& square : squares) {
            square.stalls = parent.stalls + (as_full > 1 ? 1 : 0);
            square.is_distinct = parent.is_distinct;
            if (square.rank <= range_) push(square);
        }
    }

    /// Gives a square its curves and its rank, unless it can hold no answer.
    void fill(Entry& square, CurveList around) {
        const Box box = curves_.square(square.middle, square.half);
        const double nearest = gap::gap_between_boxes(box, {}) - room_;
        const double farthest = length({std::max(-box.min.x, box.max.x), std::max(-box.min.y, box.max.y)});
        if (nearest > range_ || crossing_rank(farthest) < tried_ || (grid_ && !grid_->may_be_free(box)))
            return;
        convolution_.budget.spend(2 * curves_.listed(around).size());
        if (curves_.is_covered(around, square.middle, square.half)) return;
        square.curves = curves_.entering(around, square.middle, square.half);
        square.rank = std::max(nearest, least_rank(square));
    }

    /// A candidate's rank is its distance, but a crossing gives way to a nearest point that is all but as
    /// near. So a ring of curves about the origin need not be searched all round.
    double crossing_rank(double distance) const { return distance + 4 * room_; }

    double least_rank(const Entry& square) const {
        double least = gap::infinity;
        for (const std::uint32_t i : curves_.listed(square.curves)) {
            const CurveBounds& bounds = curves_.bounds(i);
            const bool has_nearest = bounds.nearest_may_be_free && holds(square, bounds.nearest);
            least =
                std::min(least, has_nearest ? bounds.distance : crossing_rank(bounds.distance) - 3 * room_);
        }
        return least;
    }

    void add_candidates(Entry square) {
        if (!square.is_distinct) square.curves = curves_.distinct_in_order(square.curves);
        const std::span<const std::uint32_t> curves = curves_.listed(square.curves);
        convolution_.budget.spend(curves.size() * curves.size());
        Vec place{gap::infinity, 0};
        double clearance = 0;
        for (const std::uint32_t i : curves) {
            const CurveBounds& bounds = curves_.bounds(i);
            if (!bounds.nearest_may_be_free || !holds(square, bounds.nearest)) continue;
            if (!(std::exchange(place, bounds.nearest) == bounds.nearest))
                clearance = curves_.clearance_at(place, square.curves);
            // Of the ways out of a mere touch, the one that leads straight away from all that is touched.
            const double rank = bounds.distance + (room_ - clearance);
            if (is_due(square, place, rank)) push({rank, place, 0, square.curves, 0, {i, i}});
        }
        add_crossings(square);
    }

    /// A crossing is within twice the room of both curves, so it is hardly nearer than the farther of them.
    /// It waits until then, since curves that lie on one another have many, and a nearest point is often
    /// free.
    void add_crossings(Entry leaf) {
        const std::span<const std::uint32_t> curves = curves_.listed(leaf.curves);
        for (leaf.crossed = std::max(leaf.crossed, 1U); leaf.crossed < curves.size(); ++leaf.crossed) {
            const std::uint32_t i = curves[leaf.crossed];
            leaf.rank = crossing_rank(curves_.bounds(i).distance) - 2.5 * room_;
            if (culls_ && !queue_.empty() && leaf.rank > queue_.front().rank) return push(leaf);
            exact::count_steps(leaf.crossed);
            for (const std::uint32_t other : curves.first(leaf.crossed)) {
                if (exact::overlap(curves_.bounds(i).box, curves_.bounds(other).box))
                    add_crossings(leaf, {i, other});
            }
        }
    }

    void add_crossings(const Entry& square, std::array<std::uint32_t, 2> on) {
        if (precedes(curves_[on[1]], curves_[on[0]])) std::swap(on[0], on[1]);
        const auto [points, count] = crossings_of(curves_[on[0]], curves_[on[1]]);
        for (const Vec crossing : std::span(points).first(count)) {
            const auto lies_on = [&](std::uint32_t i) {
                const Vec nearest = curves_[i].at(nearest_point(curves_[i], crossing));
                return squared_length(nearest - crossing) <= exact::square(2 * room_);
            };
            const double rank = crossing_rank(length(crossing));
            if (is_due(square, crossing, rank) && std::ranges::all_of(on, lies_on))
                push({rank, crossing, 0, square.curves, 0, on});
        }
    }

    bool holds(const Entry& square, Vec place) const {
        return exact::overlap(curves_.square(square.middle, square.half), exact::box_around(point(place)));
    }

    bool is_due(const Entry& square, Vec place, double rank) const {
        return holds(square, place) && rank >= tried_ && rank <= range_ &&
               (!grid_ || grid_->may_be_free(exact::box_around(point(place))));
    }

    bool is_free(const Entry& candidate) {
        if (candidate.middle == last_hit_) return false;
        last_hit_ = candidate.middle;
        convolution_.budget.spend(curves_.listed(candidate.curves).size());
        if (culls_ && curves_.is_covered(candidate.curves, candidate.middle, 0)) return false;
        // A place beside a third curve is free, if at all, by the luck of rounding.
        if (curves_.clearance_at(candidate.middle, candidate.curves) < room_ / 4) return false;
        // Of many obstacles, it is nearly always one with a curve nearby that is in the way.
        const Obstacles obstacles = convolution_.obstacles;
        const auto is_hit = [&](const Operand& obstacle) {
            return hits_after(convolution_, candidate.middle, obstacle);
        };
        const auto is_hit_near = [&](std::uint32_t i) {
            return is_hit(obstacles[curves_[i].source.obstacle]);
        };
        if (obstacles.size() > 16 && std::ranges::any_of(curves_.listed(candidate.curves), is_hit_near))
            return false;
        return std::ranges::none_of(obstacles, is_hit);
    }

    const Convolution& convolution_;
    double room_;
    bool culls_;
    double range_ = 0;
    double tried_;  ///< The last round's range.
    std::optional<SearchGrid> grid_;
    std::size_t effort_ = 0;
    Vec last_hit_{gap::infinity, 0};
    OffsetCurves curves_;
    RecycledVector<Entry> queue_;
};

/// About the length of an edge.
double first_range(const Convolution& convolution) {
    const auto edge_of = [&](const Operand& operand) {
        const double width = exact::half_perimeter(operand.shape->box);
        return width > 0 ? convolution.frame.scale().shrunk(width) / operand.shape->pieces : gap::infinity;
    };
    return std::min({edge_of(convolution.a), edge_of(convolution.obstacles.front()), 1.0}) / 2;
}

}  // namespace

double spacing_of_doubles(const Convolution& convolution) {
    return convolution.frame.scale().shrunk(exact::taxicab(exact::vec<double>(convolution.a.pose.at)) *
                                            0x1p-51);
}

double least_room(const Convolution& convolution) {
    const LocalFrame& frame = convolution.frame;
    return std::max({frame.size() * 0x1p-38,
                     std::min(spacing_of_doubles(convolution), frame.size() * 0x1p-26),
                     frame.scale().shrunk(2 * std::numeric_limits<double>::denorm_min())});
}

std::optional<WayOut> nearest_way_out(const Convolution& convolution, double room, double limit,
                                      double least) {
    // No candidate is that near. Among shapes of very unlike sizes, a growing limit is so for hundreds of
    // calls.
    if (limit < room / 8) return std::nullopt;
    DepthSearch search(convolution, room, least);
    double range = std::max({first_range(convolution), 64 * room, 2 * least});
    for (;; range *= search.growth()) {
        std::optional<WayOut> found = search.search_up_to(std::min(range, limit));
        if (found || range >= limit) return found;
    }
}

}  // namespace graze::contact

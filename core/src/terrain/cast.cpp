// Descends into the blocks that a sliding shape meets, the earlier first, and leaves those that it meets
// after the best pixel so far.
#include <algorithm>
#include <deque>
#include <tuple>

#include <boost/container/static_vector.hpp>

#include "core/src/query/sweep/contact.hpp"
#include "core/src/query/sweep/first_event.hpp"
#include "core/src/query/sweep/run_culler.hpp"
#include "core/src/terrain/block.hpp"
#include "core/src/terrain/placing.hpp"
#include "core/src/terrain/query.hpp"
#include "core/src/terrain/start_contact.hpp"

namespace graze::terrain {
namespace {

using exact::Sign;

/// The way of a box that holds the shape, with room for the rounding of a difference and a quotient.
class BoxPath {
public:
    BoxPath(const PixelStore& store, const detail::PreparedShape& shape, const Pose& pose, Point by)
        : box_(exact::grown(
              placed(shape.box, shape, pose),
              exact::box_slack(exact::taxicab(exact::vec<double>(pose.at)) + shape.reach + store.reach()))),
          by_(by) {}

    /// Whether it tells the time of the shape itself to within a few pixels.
    bool is_tight() const { return exact::half_perimeter(box_) <= 4; }

    Box whole_way() const {
        return {{box_.min.x + std::min(by_.x, 0.0), box_.min.y + std::min(by_.y, 0.0)},
                {box_.max.x + std::max(by_.x, 0.0), box_.max.y + std::max(by_.y, 0.0)}};
    }

    /// At most the share of the slide at which the shape meets a rectangle, or nothing if it does not by
    /// `cutoff`.
    std::optional<double> earliest(const Rect& rect, double cutoff) const {
        TimeRange shares{0, cutoff};
        shares.narrow(rect.x.begin - box_.max.x, rect.x.end - box_.min.x, by_.x);
        shares.narrow(rect.y.begin - box_.max.y, rect.y.end - box_.min.y, by_.y);
        return shares.first <= shares.last ? std::optional(shares.first) : std::nullopt;
    }

private:
    struct TimeRange {
        /// To those at which the way gone along one axis is from `least` to `most`. A quotient that
        /// overflows keeps its sign, and so its side of the motion.
        void narrow(double least, double most, double by) {
            if (by != 0) {
                first = std::max(first, (by > 0 ? least : most) / by);
                last = std::min(last, (by > 0 ? most : least) / by);
            } else if (least > 0 || most < 0) {
                last = -1;
            }
        }

        double first;
        double last;
    };

    Box box_;
    Point by_;
};

class Cast {
public:
    Cast(const PixelStore& store, const detail::PreparedShape& shape, const Pose& pose, const Slide& slide)
        : store_(store),
          mover_{shape, pose},
          motion_(slide),
          culler_(motion_, shape, pose),
          path_(store, shape, pose, slide.by),
          rect_(squares_at(path_.whole_way(), store.bounds())) {}

    std::optional<TerrainHit> run() {
        if (!rect_.empty()) descend(blocks_over(rect_));
        if (!first_) return std::nullopt;
        return TerrainHit{first_->block.corner, contact_of(*first_->event)};
    }

private:
    struct Candidate {
        Block block;
        double earliest = 0;
        std::optional<sweep::Event> event;  ///< With its square, where that has been asked for.
    };

    static bool precedes(const Candidate& a, const Candidate& b) {
        if (!a.event || !b.event) return a.earliest < b.earliest;
        const Sign order = compare_moments(*a.event, *b.event);
        if (order != Sign::zero) return order == Sign::negative;
        return std::tie(a.block.corner.y, a.block.corner.x) < std::tie(b.block.corner.y, b.block.corner.x);
    }

    bool is_swept() const { return !mover_.shape.fast_stage || !path_.is_tight(); }

    std::optional<sweep::Event> event_with(const Block& block) {
        exact::count(&exact::Counts::pair_tests);
        return sweep::first_event(motion_, mover_, {block.square(), poses_.emplace_back(block.pose())},
                                  cutoff_, culler_);
    }

    std::optional<Candidate> meet(const Block& block) {
        const std::optional<double> earliest =
            mover_.shape.fast_stage ? path_.earliest(block.rect(), cutoff_) : 0.0;
        if (!earliest || !may_have_solid(store_, block, rect_)) return std::nullopt;
        if (!is_swept()) return Candidate{block, *earliest};
        std::optional<sweep::Event> event = event_with(block);
        return event ? std::optional(Candidate{block, *earliest, std::move(event)}) : std::nullopt;
    }

    void descend(const std::array<Block, 4>& blocks) {
        boost::container::static_vector<Candidate, 4> met;
        for (const Block& block : blocks) {
            std::optional<Candidate> candidate = meet(block);
            if (!candidate) continue;
            const auto place = std::ranges::upper_bound(met, *candidate, precedes);
            met.insert(place, *std::move(candidate));
        }
        for (Candidate& candidate : met) enter(candidate);
    }

    void enter(Candidate& candidate) {
        if (candidate.earliest > cutoff_) return;
        const bool is_pixel = candidate.block.level == 0;
        if (is_pixel && !candidate.event) candidate.event = event_with(candidate.block);
        if (candidate.event && first_ && !precedes(candidate, *first_)) return;
        if (!is_pixel) return descend(candidate.block.quarters());
        if (!candidate.event) return;
        cutoff_ = std::min(cutoff_, candidate.event->latest());
        first_ = std::move(candidate);
    }

    const PixelStore& store_;
    sweep::ShapeOperand mover_;
    sweep::RelativeMotion motion_;
    sweep::RunCuller culler_;
    BoxPath path_;
    Rect rect_;
    std::deque<Pose> poses_;  ///< Events point to them.
    std::optional<Candidate> first_;
    double cutoff_ = 1;
};

/// At a corner that a pixel shares with a solid neighbour, its own normal may lean into that neighbour.
Direction along_the_surface(const Bitmap& bits, Pixel pixel, Point touch, Direction normal) {
    const auto outwards = [](double lean, double place, int corner) {
        return (lean != 0 ? lean > 0 : place > corner + 0.5) ? 1 : -1;
    };
    const int step_x = outwards(normal.x, touch.x, pixel.x);
    const int step_y = outwards(normal.y, touch.y, pixel.y);
    const bool is_blocked_x = bits.is_set({pixel.x + step_x, pixel.y});
    const bool is_blocked_y = bits.is_set({pixel.x, pixel.y + step_y});
    if (normal.x != 0 && is_blocked_x && !is_blocked_y) return {0, 1.0 * step_y};
    if (normal.y != 0 && is_blocked_y && !is_blocked_x) return {1.0 * step_x, 0};
    return normal;
}

}  // namespace

std::optional<TerrainHit> cast(const PixelStore& store, const detail::PreparedShape& shape, const Pose& pose,
                               const Slide& slide) {
    if (shape.empty()) return std::nullopt;
    if (const std::optional<Pixel> inside = query(store, shape, pose))
        return TerrainHit{*inside, start_contact(store, shape, pose, slide)};
    std::optional<TerrainHit> hit = Cast(store, shape, pose, slide).run();
    if (!hit) return std::nullopt;
    if (hit->contact.time == 0) return TerrainHit{hit->pixel, start_contact(store, shape, pose, slide)};
    hit->contact.normal =
        along_the_surface(store.bits, hit->pixel, *hit->contact.point, *hit->contact.normal);
    return hit;
}

}  // namespace graze::terrain

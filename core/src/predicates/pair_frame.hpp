// The common frame in which two posed parts are compared.
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <utility>

#include "core/src/base/in_place.hpp"
#include "core/src/numeric/part_transform.hpp"

namespace graze::exact {

/// How one posed shape lies relative to another.
struct RelativePose {
    /// Without `fast`, nothing is culled or decided in plain doubles.
    RelativePose(const Pose& first, const Pose& second, bool fast)
        : first_pose(first), second_pose(second), fast_stage(fast) {
        const Vec<double> offset = vec<double>(second.at) - vec<double>(first.at);
        const Vec<double> back = conjugate(rotor_of(first.turn));
        second_in_first = {turned(rotor_of(second.turn), back), turned(offset, back)};
        distance = taxicab(offset);
    }

    /// What a box must grow by when it passes between two things whose reaches add up to this.
    double slack(double reaches) const {
        return fast_stage ? box_slack(distance + reaches) : std::numeric_limits<double>::infinity();
    }

    /// From the coordinates of a part of the second shape to those of a part of the first. A part transform
    /// may be null.
    ApproxPose between(const PartTransform* first, const PartTransform* second) const {
        const ApproxPose in_shape =
            second != nullptr ? compose(second_in_first, second->approx) : second_in_first;
        return first != nullptr ? compose(inverse(first->approx), in_shape) : in_shape;
    }

    const Pose& first_pose;
    const Pose& second_pose;
    bool fast_stage;
    ApproxPose second_in_first;
    double distance;  ///< At least that between the origins.
};

/// Where a part's own coordinates lie in its shape.
struct PartFrame {
    const PartTransform* transform = nullptr;  ///< Null if no pose lies between them.
    double reach = 0;  ///< At least the length of the transform's shift plus that of any point of the part.
};

class PairFrame;

/// Where the later stages compare terms from both sides. It is chosen to keep their numbers short.
struct View {
    unsigned viewer = 0;  ///< The side in whose shape's frame they are.
    unsigned turns = 0;   ///< A bit for each side whose turn is needed.
};

/// Both sides in a view, over a common scale.
template <class N>
struct Viewed {
    Transform<N> near;  ///< The viewer's.
    Transform<N> far;
    View view;
    bool near_only_scales = false;
};

/// One of the two parts of a frame.
struct Side {
    PairFrame* frame = nullptr;
    unsigned index = 0;
    ApproxPose approx;  ///< Into the frame of the first part.
};

/// The fast stage works in the frame of the first part, shrunk until every coordinate is at most 1. Error
/// bounds are then constants. The later stages set up a View, and only if they are reached.
class PairFrame {
public:
    PairFrame(const RelativePose& relative, PartFrame first, PartFrame second)
        : relative_(relative),
          part_transforms_{first.transform, second.transform},
          sides_{Side{this, 0, {}}, Side{this, 1, relative.between(first.transform, second.transform)}},
          extent_(relative.distance + first.reach + second.reach + least_extent),
          shrink_(1 / extent_),
          slack_(relative.slack(first.reach + second.reach)),
          shift_slack_(2 * relative.slack(shift_of(first) + shift_of(second) + extent_ * 0x1p-900)) {}

    // The sides point back here.
    PairFrame(const PairFrame&) = delete;
    PairFrame& operator=(const PairFrame&) = delete;

    const Side& first() const { return sides_[0]; }
    const Side& second() const { return sides_[1]; }

    bool fast_stage() const { return relative_.fast_stage; }
    double shrink() const { return shrink_; }
    double slack() const { return slack_; }

    /// The part of the slack that any box needs, even one at the origin. A point's length in its own
    /// coordinates is at most that in the frame plus the shifts, so those count twice. A tiny share of the
    /// extent makes up for underflow in shrinking.
    double shift_slack() const { return shift_slack_; }

    /// A box in the side's own coordinates that holds all that `shrunk`, a box of the fast stage, stands for.
    Box local_box(const Side& side, const Box& shrunk) const {
        const Box full{point(vec<double>(shrunk.min) * extent_), point(vec<double>(shrunk.max) * extent_)};
        const double slack = shift_slack_ + box_slack(taxicab(middle_of(full)) + taxicab(half_of(full)));
        return grown(side.index == 0 ? full : inverse(side.approx).carry(full), slack);
    }

    /// Whether the same numbers mean the same point on both sides.
    bool sides_coincide() const {
        if (relative_.first_pose == relative_.second_pose && part_transforms_[0] == part_transforms_[1])
            return true;
        return way() != nullptr && way()->empty();
    }

    /// For terms from both sides, the first of them from `leading`. `off_origin` has a bit for each side with
    /// a term that a turn can move. Null if the terms can be compared as they were given.
    ///
    /// N is Bounded, Expansion or Exact. The result lasts until the next call.
    template <class N>
    const Viewed<N>* viewed(unsigned leading, unsigned off_origin);

    /// Whether any predicate has come out as zero.
    bool saw_tie() const { return saw_tie_; }
    void note_tie() { saw_tie_ = true; }

    // A search may give up once the fast stage has left so many more signs in doubt.
    void note_doubt() { ++doubts_; }
    std::size_t doubts() const { return doubts_; }
    void limit_doubts(std::size_t more) const { most_doubts_ = doubts_ + more; }
    bool gives_up() const { return gave_up_ = doubts_ > most_doubts_; }

    /// Returns whether a search gave up.
    bool lift_limit() const {
        most_doubts_ = no_limit;
        return std::exchange(gave_up_, false);
    }

private:
    static constexpr std::size_t no_limit = std::numeric_limits<std::size_t>::max();

    static double shift_of(PartFrame part) {
        return part.transform != nullptr ? taxicab(part.transform->approx.shift) : 0;
    }

    std::optional<View> view_for(unsigned leading, unsigned off_origin) const;

    /// The `short_way` between the parts, or null.
    const RecycledVector<Pose>* way() const {
        return part_transforms_[0] == nullptr && part_transforms_[1] == nullptr ? nullptr : way_by_chains();
    }
    const RecycledVector<Pose>* way_by_chains() const;

    /// One for each viewer.
    template <class N>
    using Lazy = std::array<InPlace<Viewed<N>>, 2>;

    const RelativePose& relative_;
    std::array<const PartTransform*, 2> part_transforms_;
    std::array<Side, 2> sides_;
    double extent_;
    double shrink_;
    double slack_;
    double shift_slack_;
    bool saw_tie_ = false;
    std::size_t doubts_ = 0;
    mutable std::size_t most_doubts_ = no_limit;
    mutable bool gave_up_ = false;
    mutable bool sought_way_ = false;
    mutable std::optional<RecycledVector<Pose>> way_;
    Lazy<Bounded> bounded_;
    Lazy<Expansion> expansion_;
    Lazy<Exact> exact_;
};

}  // namespace graze::exact

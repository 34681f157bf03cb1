// A tree's box holds more than the edges or parts below it, its *run*. So where two long boundaries pass
// close by each other, or long spikes lie between each other, every run of one seems to meet every run of the
// other. Here a run has its turned box, and its own lateral range: in doubles and, where those cannot tell,
// exactly.
#pragma once

#include <optional>
#include <unordered_map>

#include "core/src/query/sweep/exact_laterals.hpp"
#include "core/src/query/sweep/motion_coordinates.hpp"

namespace graze::sweep {

struct Run {
    PartOperand operand;
    const shape::BoxTree::Node* node = nullptr;    ///< Null for all points of the part.
    const detail::PreparedShape* shape = nullptr;  ///< If not null, the node is of its tree of parts.
};

/// One of each side.
using Runs = std::array<Run, 2>;

/// It keeps what it has measured, for all searches of one motion.
class RunCuller {
public:
    RunCuller(const RelativeMotion& motion, const detail::PreparedShape& mover, const Pose& pose)
        : motion_(motion), origin_(motion.origin(pose)), wait_(mover.tree().tuning.threshold(16, 0)) {}

    /// Most searches end before measuring would repay its cost. So it waits for some pairs of leaves.
    void note_leaf_pairs(std::size_t count = 1) { wait_ -= std::min(wait_, count); }
    bool is_due() const { return wait_ == 0; }

    /// At most the share of the motion at which two runs first do more than pass. A call measures at most so
    /// many more leaves of each, so a long run costs no more than the search has spent below it.
    double earliest(const Runs& runs, Passing passing, double cutoff, std::size_t leaves = 1);

    const ExactRange& exactly(unsigned side, const Run& run);
    const ExactRange& exactly(unsigned side, const PartOperand& operand, const Feature& feature);

    /// Before the same mover meets another shape, or the same one elsewhere.
    void forget_obstacle() { sides_[1].reset(); }

private:
    struct Bounds {
        Span span;  ///< Only its lateral range, which is too wide by no more than `excess` at either end.
        double excess = 0;

        friend Bounds joined(const Bounds& a, const Bounds& b) {
            return {a.span.joined_laterally(b.span), std::max(a.excess, b.excess)};
        }
    };

    /// By a node or a part.
    template <class Value>
    using Memo = RecycledMap<std::unordered_map, const void*, Value, std::hash<const void*>, std::equal_to<>>;

    struct Cache {
        Memo<Bounds> bounds;
        Memo<ExactRange> ranges;
        Memo<ExactLaterals> laterals;
    };

    /// In the frame, with its slack.
    shape::TurnedBox box_of(Run run) const;
    double earliest(const shape::TurnedBox& a, const shape::TurnedBox& b) const;
    double advanced(shape::TurnedBox a, const shape::TurnedBox& b, double cutoff) const;

    /// Null if it would take more new leaves than are allowed.
    template <class Value>
    const Value* find(unsigned side, Run run, Memo<Value>& known, std::size_t& allowed);

    // Of a leaf, and from the edges of a polygon that swings to all its points.
    void measure(unsigned side, const Run& leaf, Bounds& bounds);
    void measure(unsigned side, const Run& leaf, ExactRange& range);
    Bounds filled(unsigned side, const Run& run, Bounds boundary) const;
    ExactRange filled(unsigned side, const Run& run, const ExactRange& boundary);

    Cache& known_of(unsigned side) { return sides_[side] ? *sides_[side] : sides_[side].emplace(); }
    ExactLaterals& laterals_of(unsigned side, const PartOperand& operand);

    const RelativeMotion& motion_;
    Point origin_;
    std::size_t wait_;
    std::optional<MotionCoordinates> coordinates_;
    std::array<std::optional<Cache>, 2> sides_;
};

}  // namespace graze::sweep

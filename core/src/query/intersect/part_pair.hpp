#pragma once

#include "core/src/base/in_place.hpp"
#include "core/src/query/intersect/near_features.hpp"
#include "core/src/shape/prepared_shape.hpp"

namespace graze::intersect {

/// The exact test, with every boundary closed.
bool primitives_intersect(const exact::PairFrame& frame, const shape::Primitive& first,
                          const shape::Primitive& second);

/// Whether any piece of its boundary is removed.
bool is_open(const shape::Part& part);

/// Whether all are.
bool is_wholly_open(const shape::Part& part);

/// An open polygon has no interior beside an edge that doubles back. A convex one has no such edge.
bool may_have_spikes(const shape::Part& part);

/// `PartPair::hit` for two parts of which one or both are buffered. The frame alone says where they lie.
bool buffers_hit(const exact::PairFrame& frame, const shape::Part& first, const shape::Part& second);

bool is_disc(const shape::Part& part);

/// The same for a disc and any part, both unbuffered. It takes the disc as a buffered point, which needs far
/// fewer signs than the search for a common point.
bool hit_with_disc(const exact::PairFrame& frame, const shape::Part& first, const shape::Part& second);

/// Two parts of two posed shapes, on their way through the stages.
class PartPair final : filter::ExactEdgeTest {
public:
    PartPair(const filter::Kernels& kernels, const exact::RelativePose& relative, const shape::Part& a,
             const shape::Part& b)
        : kernels_(kernels), relative_(relative), a_(a), b_(b) {}

    bool hit();
    bool closures_hit() { return has_offset() ? near(0, Ties::all) : result() != filter::FilterResult::miss; }

    /// The same without the edges of an open polygon that have no interior beside them.
    bool regularized_hit() const;

    /// Whether the closed primitives are within the offsets and `extra`. One of those must be positive.
    bool near(double extra, Ties ties);

    /// How many signs the fast stage has left in doubt.
    std::size_t doubts() { return frame_.get() != nullptr ? frame().doubts() : 0; }

private:
    bool has_offset() const { return a_.offset || b_.offset; }
    bool hit_with_offset();
    bool hit_when_open();

    /// Never `unsure`.
    filter::FilterResult result();
    filter::FilterResult fast_result();
    filter::FilterResult filtered(const filter::Form& a, const filter::Form& b, const filter::Placement& at);

    /// After too many calls it stops the filter with a yes, since the exact test can merge the edges.
    bool edges_intersect(std::uint32_t edge_a, std::uint32_t edge_b) override;

    /// The fast stage needs none.
    exact::PairFrame& frame() {
        if (exact::PairFrame* known = frame_.get()) return *known;
        return frame_.set([this] { return exact::PairFrame(relative_, a_.part_frame(), b_.part_frame()); });
    }

    const filter::Kernels& kernels_;
    const exact::RelativePose& relative_;
    const shape::Part& a_;
    const shape::Part& b_;
    std::size_t doubtful_pairs_ = 0;
    bool stopped_filter_ = false;
    InPlace<exact::PairFrame> frame_;
};

}  // namespace graze::intersect

#include "core/src/terrain/exact_painter.hpp"

#include "core/src/query/intersect/edges.hpp"
#include "core/src/query/intersect/pairs.hpp"
#include "core/src/query/intersect/part_pair.hpp"

namespace graze::terrain {
namespace {

using namespace intersect;

// A figure without area is all boundary.

template <class Curve>
bool is_in(const InputPoint& centre, const Curve& figure) {
    if constexpr (requires { belongs(centre, figure); }) {
        return belongs(centre, figure);
    } else {
        return intersects(centre, figure);
    }
}

bool may_meet(const FramedSegment& run, const InputPoint& point) { return intersects(point, run); }
bool may_meet(const FramedSegment& run, const FramedSegment& segment) { return intersects(run, segment); }
bool may_meet(const FramedSegment& run, const FramedArc& arc) { return intersects(run, arc); }

/// A spoke's whole line stands in for it.
bool may_meet(const FramedSegment& run, const FramedSector& sector) {
    return intersects(run, sector.rim) || sector.any_spoke([&](const Spoke& spoke) {
        const Sign first = side(spoke.ray, run.a);
        return first == Sign::zero || first != side(spoke.ray, run.b);
    });
}

bool may_meet(const FramedSegment& run, const FramedPolygon& polygon) {
    return any_edge_near(polygon, approx_box(run),
                         [&](const FramedSegment& edge) { return intersects(run, edge); });
}

bool is_convex(const shape::Primitive& primitive) {
    if (const auto* polygon = std::get_if<shape::PreparedPolygon>(&primitive))
        return polygon->convex_winding != Sign::zero;
    return std::holds_alternative<Point>(primitive) || std::holds_alternative<Segment>(primitive);
}

Point centre_of(int x, int y) { return {x + 0.5, y + 0.5}; }

}  // namespace

ExactPainter::FrameSetup::FrameSetup(const PosedPart& posed, bool fast_stage)
    : relative(terrain, posed.pose, fast_stage),
      frame(relative, {.reach = posed.terrain_reach}, posed.part.part_frame()) {}

void ExactPainter::paint(Bitmap& bits, Interval run, int y, Paint mode) {
    if (run.empty()) return;
    if (!setup_) setup_.emplace(posed_, fast_stage_);
    constexpr int few = 4;
    if (run.size() == 1 ||
        (run.size() > few && !may_meet_boundary({centre_of(run.begin, y), centre_of(run.end - 1, y)}))) {
        if (holds(centre_of(run.begin, y))) bits.paint(run, y, mode);
        return;
    }
    const int middle = run.begin + run.size() / 2;
    paint(bits, {run.begin, middle}, y, mode);
    paint(bits, {middle, run.end}, y, mode);
}

bool ExactPainter::holds(Point centre) const {
    return posed_.part.offset ? buffers_hit(setup_->frame, {centre}, posed_.part) : primitive_holds(centre);
}

/// A buffer holds a run if it is convex and holds both ends, if it holds the disc around the run, or if its
/// primitive holds the run.
bool ExactPainter::may_meet_boundary(const Segment& centres) const {
    const shape::Part& part = posed_.part;
    if (!part.offset) return may_meet_primitive_boundary(centres);
    if (!buffers_hit(setup_->frame, {centres}, part)) return false;
    if (is_convex(part.primitive)) return !holds(centres.a) || !holds(centres.b);

    const double half = (centres.b.x - centres.a.x) / 2;
    const Point middle{centres.a.x + half, centres.a.y};
    if (part.offset->approx > 2 * half && features_within(setup_->frame, {middle}, part, -half, Ties::none))
        return false;
    return !primitive_holds(middle) || may_meet_primitive_boundary(centres);
}

bool ExactPainter::primitive_holds(Point centre) const {
    const exact::PairFrame& frame = setup_->frame;
    return std::visit(
        [&](const auto& figure) {
            return is_in(framed(frame.first(), centre), framed(frame.second(), figure));
        },
        posed_.part.primitive);
}

bool ExactPainter::may_meet_primitive_boundary(const Segment& centres) const {
    const exact::PairFrame& frame = setup_->frame;
    return std::visit(
        [&](const auto& figure) {
            return may_meet(framed(frame.first(), centres), framed(frame.second(), figure));
        },
        posed_.part.primitive);
}

}  // namespace graze::terrain

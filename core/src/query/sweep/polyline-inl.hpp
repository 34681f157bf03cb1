// Each corner of one polyline against all edges and corners of the other, in lanes of doubles. With r the sum
// of the radii, a corner meets an edge where it enters one of the two lines at r from it, and a corner where
// it enters the circle of radius r.
//
// Lengths are shrunk, so the extent is below 1. A placed point or an edge's unit vector is off by less than
// 2⁻⁴⁷, so a product of two such, or a length along or across an edge, by less than 2⁻⁴⁵.
#if defined(GRAZE_SWEEP_POLYLINE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRAZE_SWEEP_POLYLINE_INL
#undef GRAZE_SWEEP_POLYLINE_INL
#else
#define GRAZE_SWEEP_POLYLINE_INL
#endif

#include <bit>

#include "core/src/base/compiler.hpp"
#include "core/src/filter/xy-inl.hpp"
#include "core/src/query/sweep/polyline.hpp"

HWY_BEFORE_NAMESPACE();
namespace graze::sweep::HWY_NAMESPACE {

using namespace filter::HWY_NAMESPACE;
using Doubles = Lanes<double>;
using Chosen = hn::Mask<Tag<double>>;
using Names = hn::Vec<Tag<CandidateEvents::Key>>;

HWY_INLINE Chosen is_less(Doubles a, Doubles b) { return hn::Lt(a.raw, b.raw); }
HWY_INLINE bool is_none(Chosen lanes) { return hn::AllFalse(Tag<double>(), lanes); }
HWY_INLINE Doubles where(Chosen lanes, Doubles a, Doubles b) { return {hn::IfThenElse(lanes, a.raw, b.raw)}; }
HWY_INLINE Doubles root_or_zero(Doubles a) { return {hn::Sqrt(greater(a, all(0.0)).raw)}; }
HWY_INLINE Names names(CandidateEvents::Key bits) { return hn::Set(Tag<CandidateEvents::Key>(), bits); }

/// Spare places repeat the last point.
class PlacedPolyline {
public:
    using Row = std::array<double, Polyline::most_edges + 2 * filter::fanout>;

    HWY_INLINE PlacedPolyline(const Polyline& line, Xy<double> rotor, Xy<double> shift)
        : edges(line.edges), corners(line.corners), rotor_(rotor) {
        const Point* points = line.points();
        const auto copy = [&](std::size_t i) HWY_ATTR {
            local_x_[i] = points[std::min(i, edges)].x;
            local_y_[i] = points[std::min(i, edges)].y;
        };
        copy(0);
        for (std::size_t i = 0; i < corners; i += width<double>) {
            GRAZE_UNROLL(8)
            for (std::size_t lane = 1; lane <= width<double>; ++lane) copy(i + lane);
            const Xy<Doubles> placed = turned(load(local_x_, local_y_, i), all(rotor)) + all(shift);
            store(placed.x, x_, i);
            store(placed.y, y_, i);
        }
    }

    HWY_INLINE Xy<Doubles> operator[](std::size_t i) const { return all(Xy<double>{x_[i], y_[i]}); }
    HWY_INLINE Xy<Doubles> corners_from(std::size_t i) const { return load(x_, y_, i); }
    HWY_INLINE Xy<Doubles> edges_from(std::size_t i) const {
        return turned(load(local_x_, local_y_, i + 1) - load(local_x_, local_y_, i), all(rotor_));
    }

    std::size_t edges;
    std::size_t corners;

private:
    Xy<double> rotor_;
    Row local_x_;
    Row local_y_;
    Row x_;
    Row y_;
};

/// Edges, moved out by r along their normals.
struct Lines {
    Xy<Doubles> normal;
    Xy<Doubles> middle;
    Doubles half_length;
};

/// The corners of one side against some lanes of the other's features.
struct Batch {
    const PlacedPolyline& corners;
    std::size_t size;  ///< Of those.
    double way;        ///< −1 if the corners go against the motion.
    Chosen real;
    Names name;
    CandidateEvents::Key* keys;
    std::size_t count;

    /// Clearing the bits of the name only lowers the progress.
    HWY_INLINE void list(std::size_t corner, Chosen may_meet, Doubles progress) {
        const Tag<CandidateEvents::Key> tag;
        const Names bits = hn::BitCast(tag, greater(progress, all(CandidateEvents::least_progress)).raw);
        const Names key = hn::Or(hn::AndNot(names(CandidateEvents::name_bits), bits),
                                 hn::Or(name, names(corner << CandidateEvents::corner_shift)));
        const Chosen kept = hn::And(may_meet, real);
        hn::StoreU(hn::IfThenElse(hn::RebindMask(tag, kept), key, names(CandidateEvents::none)), tag,
                   keys + count);
        count = std::min(count + (is_none(kept) ? 0 : width<double>), CandidateEvents::capacity);
    }
};

/// The slide runs along x, and progress is the length of the way. The margin m covers every error above and
/// that of the heading, so each test passes wherever there is doubt, and each bound is too low.
struct Sliding {
    double radius;
    double margin;
    double limit;

    /// Its sign tells which side of an edge faces the corners.
    static HWY_INLINE Doubles facing(Xy<Doubles> left, double way) { return left.x * all(-way); }

    HWY_INLINE void list(Batch& batch, const Lines& lines) const {
        const Doubles m = all(margin);
        const Doubles way = all(batch.way);
        const Doubles rate = m - lines.normal.x * way;
        const Chosen faces = hn::And(is_less(all(0.0), rate), batch.real);
        if (is_none(faces)) return;
        const Doubles per_rate = all(1.0) / greater(rate, m);
        const Doubles floor = dot(lines.normal, lines.middle) + m;
        const Doubles half_range = where(faces, mul_add(lines.half_length, rate, m + m), all(0.0));
        const Doubles nearest =
            lines.middle.x * way - mul_add(lines.half_length, magnitude(lines.normal.y), m);
        for (std::size_t i = 0; i < batch.size; ++i) {
            const Xy<Doubles> corner = batch.corners[i];
            const Doubles height = dot(lines.normal, corner) - floor;
            // The second bound is for a corner that slides along the line.
            const Doubles progress = greater(height * per_rate, nearest - corner.x * way);
            const Chosen in_time = hn::And(is_less(-(m + m), height), is_less(progress, all(limit)));
            batch.list(i, hn::And(in_time, is_less(magnitude(corner.y - lines.middle.y), half_range)),
                       progress);
        }
    }

    HWY_INLINE void list(Batch& batch, Xy<Doubles> centers) const {
        const Doubles m = all(margin);
        const Doubles reach = all(radius + margin);
        for (std::size_t i = 0; i < batch.size; ++i) {
            const Xy<Doubles> apart = centers - batch.corners[i];
            const Doubles ahead = apart.x * all(batch.way);
            const Doubles square = (reach - apart.y) * (reach + apart.y);
            const Doubles progress = ahead - m - root_or_zero(square);
            const Chosen in_time = hn::And(is_less(-m, ahead), is_less(progress, all(limit)));
            batch.list(i, hn::And(in_time, is_less(all(0.0), square)), progress);
        }
    }
};

/// The pivot is the origin, and the swing is counter-clockwise for a `way` of 1. Progress is the *diamond
/// angle*, which goes from 0 to 4 in a turn, and never faster than the angle.
///
/// A corner enters a line or a circle at a root whose square is off by less than 2⁻⁴³, so the root by less
/// than 2⁻²¹. That turns a vector of length ρ by less than 2⁻²⁰ / ρ, or else ρ is so small that the bound is
/// zero.
struct Swinging {
    static constexpr double square_error = 0x1p-43;
    static constexpr double margin = 0x1p-20;

    double radius;
    double limit;

    static HWY_INLINE Doubles facing(Xy<Doubles> /*left*/, double /*way*/) { return all(1.0); }

    HWY_INLINE void list(Batch& batch, const Lines& lines) const {
        const Doubles height = dot(lines.normal, lines.middle);
        const Doubles middle = cross(lines.normal, lines.middle) * all(batch.way);
        for (std::size_t i = 0; i < batch.size; ++i) {
            const Xy<Doubles> corner = batch.corners[i];
            const Doubles square = dot(corner, corner) - height * height;
            const Doubles root = root_or_zero(square);
            const Chosen enters = hn::And(is_less(all(-square_error), square),
                                          is_less(magnitude(root - middle), lines.half_length + all(margin)));
            list(batch, i, enters, seen_along(corner, lines.normal), {height, root});
        }
    }

    /// Its entry, seen along a centre and magnified by that centre's distance, follows by the law of cosines.
    HWY_INLINE void list(Batch& batch, Xy<Doubles> centers) const {
        const Doubles dd = dot(centers, centers);
        for (std::size_t i = 0; i < batch.size; ++i) {
            const Xy<Doubles> corner = batch.corners[i];
            const Doubles rr = dot(corner, corner);
            const Doubles along = (rr + dd - all(radius * radius)) * all(0.5);
            const Doubles square = rr * dd - along * along;
            list(batch, i, is_less(all(-square_error), square), seen_along(corner, centers),
                 {along, -root_or_zero(square)});
        }
    }

private:
    /// `to` is already mirrored by the way.
    HWY_INLINE void list(Batch& batch, std::size_t corner, Chosen enters, Xy<Doubles> from,
                         Xy<Doubles> to) const {
        if (is_none(hn::And(enters, batch.real))) return;
        const auto size = [](Xy<Doubles> a)
                              HWY_ATTR { return magnitude(a.x) + magnitude(a.y) + all(0x1p-200); };
        const Xy<Doubles> rotor = seen_along(to, {from.x, from.y * all(batch.way)});
        const Doubles error = all(4 * margin) / size(from);
        const Doubles sine = rotor.y / size(rotor);
        const Doubles ahead = where(is_less(sine, -error), sine + all(4.0), sine);
        const Doubles progress = where(is_less(rotor.x, all(0.0)), all(2.0) - sine, ahead) - error;
        batch.list(corner, hn::And(enters, is_less(progress, all(limit))), progress);
    }
};

template <class Movement>
class PolylineFilter {
public:
    /// The frame is turned back by `heading`. `way` is that of the first side.
    HWY_INLINE HWY_ATTR PolylineFilter(CandidateEvents& candidates, Movement movement, Xy<double> heading,
                                       double way)
        : candidates_(candidates),
          movement_(movement),
          way_(way),
          sides_{placed(candidates, 0, heading), placed(candidates, 1, heading)} {}

    HWY_INLINE void run(bool with_corners) {
        for (unsigned side = 0; side < 2; ++side) {
            for (std::size_t i = 0; i < sides_[1 - side].edges; i += width<double>) {
                if (!list_edges(side, i) || (side + i == 0 && is_at_rest())) return;
            }
        }
        const unsigned side = sides_[0].corners > sides_[1].corners ? 1 : 0;
        const PlacedPolyline& other = sides_[1 - side];
        for (std::size_t i = 0; with_corners && i < other.corners; i += width<double>) {
            Batch batch = batch_of(side, i, other.corners);
            movement_.list(batch, other.corners_from(i));
            count_ = batch.count;
        }
        candidates_.count = count_;
    }

private:
    static HWY_INLINE PlacedPolyline placed(const CandidateEvents& candidates, unsigned side,
                                            Xy<double> heading) {
        const exact::ApproxPose& pose = candidates.query.approx[side];
        const Xy<double> view = heading * candidates.query.shrink;
        return {candidates.lines[side], seen_along(xy(pose.rotor), view), seen_along(xy(pose.shift), view)};
    }

    /// Whether a pair meets at once, which leaves no lone crossing to look for.
    HWY_INLINE bool is_at_rest() const {
        constexpr auto at_once =
            std::bit_cast<CandidateEvents::Key>(CandidateEvents::least_progress) | CandidateEvents::name_bits;
        CandidateEvents::Key first = CandidateEvents::none;
        for (std::size_t i = 0; i < count_; ++i) first = std::min(first, candidates_.keys[i]);
        return first <= at_once && candidates_.use == CandidateEvents::Use::lone_crossing;
    }

    HWY_INLINE Batch batch_of(unsigned side, std::size_t first, std::size_t end) {
        return {sides_[side],
                sides_[side].corners,
                side == 0 ? way_ : -way_,
                first_lanes(Tag<double>(), end - first),
                lane_numbers(Tag<CandidateEvents::Key>(), first | side << CandidateEvents::side_shift),
                candidates_.keys.data(),
                count_};
    }

    /// False if one is so short that the margin would blur it.
    HWY_INLINE bool list_edges(unsigned side, std::size_t first) {
        const PlacedPolyline& other = sides_[1 - side];
        Batch batch = batch_of(side, first, other.edges);
        const Xy<Doubles> edge = other.edges_from(first);
        const Doubles length = root_or_zero(dot(edge, edge));
        const Doubles shortest = all(4 * movement_.margin);
        if (!is_none(hn::And(is_less(length, shortest), batch.real))) return false;
        const Xy<Doubles> left = Xy<Doubles>{-edge.y, edge.x} * (all(1.0) / greater(length, shortest));
        const Xy<Doubles> middle = other.corners_from(first) + edge * all(0.5);
        const Names name = hn::Or(batch.name, names(1U << CandidateEvents::edge_shift));
        Doubles sign = Movement::facing(left, batch.way);
        for (int pass = 0; pass < 2; ++pass, sign = -sign) {
            const Xy<Doubles> normal{filter::HWY_NAMESPACE::signed_by(left.x, sign),
                                     filter::HWY_NAMESPACE::signed_by(left.y, sign)};
            const Names is_right = hn::ShiftRight<63>(hn::BitCast(Tag<CandidateEvents::Key>(), sign.raw));
            batch.name = hn::Or(name, hn::ShiftLeft<CandidateEvents::negative_shift>(is_right));
            movement_.list(batch, Lines{normal, middle + normal * all(movement_.radius), length * all(0.5)});
        }
        count_ = batch.count;
        return true;
    }

    CandidateEvents& candidates_;
    Movement movement_;
    double way_;
    std::size_t count_ = 0;
    std::array<PlacedPolyline, 2> sides_;
};

/// Of a swing's end, given its time vector of taxicab length 1.
HWY_INLINE double diamond_angle(Xy<double> end) {
    const Xy<double> rotor = turned(end, end);
    const double sine = rotor.y / (magnitude(rotor.x) + magnitude(rotor.y));
    if (rotor.x < 0) return 2 - sine;
    return end.x < 0 ? 4 + sine : sine;
}

HWY_FLATTEN inline void list_lines(CandidateEvents& candidates, double cutoff, bool with_corners) {
    const SweepQuery& query = candidates.query;
    const RelativeMotion& motion = query.motion;
    if (!(query.extent > 0x1p-200 && query.extent < 0x1p200)) return;
    const double radius = (candidates.lines[0].radius + candidates.lines[1].radius) * query.shrink;
    if (motion.swings) {
        const double size = exact::taxicab(motion.end);
        const double limit = diamond_angle({motion.end.x / size, motion.end.y / size});
        if (limit < 0x1p-400) return;
        PolylineFilter<Swinging>(candidates, {radius, limit + Swinging::margin}, {1, 0},
                                 motion.clockwise ? -1 : 1)
            .run(with_corners);
        return;
    }
    const double length = std::sqrt(squared_length(motion.by));
    if (length < 0x1p-400 || motion.drift > length * 0x1p-24) return;
    const double per_length = 1 / length;
    const double margin = 0x1p-40 + 8 * motion.drift * per_length;
    candidates.pace = (1 - margin) * per_length / query.shrink;
    const double limit = cutoff * length * query.shrink * (1 + margin) + margin;
    PolylineFilter<Sliding>(candidates, {radius, margin, limit}, xy(motion.by) * per_length, 1)
        .run(with_corners);
}

}  // namespace graze::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// The trees of parts, and then those of edges, are descended together. Two runs of edges are passed over if
// they are out of range, or if each keeps near one direction and the two differ. So a shallow overlap stays
// local, and smooth shapes cost little at any depth.
#include "core/src/query/contact/convolution.hpp"

#include "core/src/query/contact/part_tree.hpp"
#include "core/src/query/contact/piece_sums.hpp"
#include "core/src/shape/regularized.hpp"

namespace graze::contact {
namespace {

/// The curves of two parts, of which the first is reflected.
class PartConvolution {
public:
    PartConvolution(const Convolution& whole, const std::array<PartTree, 2>& parts, const PieceSums& sums)
        : whole_(whole),
          parts_(parts),
          sums_(sums),
          relative_(turned(rotor(1), conjugate(rotor(0)))),
          slack_(whole.frame.scale().shrunk(parts[0].placed.part->approx_offset() +
                                            parts[1].placed.part->approx_offset()) +
                 16 * whole.frame.error()) {}

    void run(SearchGrid* grid) {
        const Branches roots{parts_[0].root(), parts_[1].root()};
        if (grid != nullptr && parts_[0].has_branches() && parts_[1].has_branches()) {
            clear_by_corners(*grid, roots, 0);
            clear_by_corners(*grid, roots, 1);
        }
        if (!whole_.culls() || is_wanted(roots)) descend(roots);
    }

private:
    Vec rotor(unsigned side) const { return parts_[side].placed.pose.rotor; }

    /// By the axes of each box.
    bool is_within(const Branches& pair, double range) const {
        exact::count(&exact::Counts::boxes);
        whole_.budget.spend(4);
        const auto is_near_along = [&](unsigned side) {
            const Vec way = turned(pair[0].middle + pair[1].middle, conjugate(rotor(side)));
            const Vec reach = pair[side].half + turned_half(pair[1 - side].half, relative_);
            const Vec gap{std::max(std::abs(way.x) - reach.x, 0.0), std::max(std::abs(way.y) - reach.y, 0.0)};
            return squared_length(gap) <= exact::square(range + slack_);
        };
        return is_near_along(0) && is_near_along(1);
    }

    bool is_wanted(const Branches& pair) const {
        if (!is_within(pair, sums_.range)) return false;
        if (sums_.grid == nullptr) return true;
        const Vec middle = pair[0].middle + pair[1].middle;
        const Vec half =
            turned_half(pair[0].half, rotor(0)) + turned_half(pair[1].half, rotor(1)) + Vec{slack_, slack_};
        return sums_.grid->may_be_free({point(middle - half), point(middle + half)});
    }

    /// Calls `visit` with the side that is split, and with each of the two pairs that this gives.
    void split(Branches pair, const auto& visit) const {
        const bool splits_a =
            pair[1].node->is_leaf() || (!pair[0].node->is_leaf() && pair[0].width() > pair[1].width());
        const unsigned side = splits_a ? 0 : 1;
        const shape::BoxTree& tree = parts_[side].polygon->edges;
        const Node& parent = *pair[side].node;
        for (const Node* child : {&tree.left(parent), &tree.right(parent)}) {
            pair[side] = parts_[side].branch(*child);
            visit(side, pair);
        }
    }

    void descend(const Branches& pair) const {
        if (pair[0].node->is_leaf() && pair[1].node->is_leaf()) return convolve_leaves(pair);
        split(pair, [&](unsigned side, Branches& below) {
            if (!whole_.culls()) return descend(below);
            if (!is_wanted(below)) return;
            add_cone(side, below[side]);
            if (!below[0].cone || !below[1].cone || may_be_parallel(*below[0].cone, *below[1].cone))
                descend(below);
        });
    }

    /// Only where the boxes no longer tell much, since it looks at every edge.
    void add_cone(unsigned side, Branch& branch) const {
        if (!parts_[1 - side].has_branches() || branch.width() > 4 * (sums_.range + slack_)) return;
        branch.cone = direction_cone_of(*parts_[side].polygon, *branch.node, whole_.frame.scale());
        if (!branch.cone) return;
        whole_.budget.spend((branch.node->end - branch.node->begin) / 4);
        branch.cone->chord = parts_[side].placed.turn(branch.cone->chord);
    }

    /// The box of a long, slanted edge is mostly empty. So only the ends that face each other are compared.
    bool are_apart(const Branches& leaves) const {
        const Vec way = leaves[0].middle + leaves[1].middle;
        if (squared_length(way) < gap::negligible_square) return false;
        const Vec back = conjugate(way * (1 / length(way)));
        const std::array chains{LeafCorners(parts_[0], *leaves[0].node, back),
                                LeafCorners(parts_[1], *leaves[1].node, back)};
        const double range = sums_.range + slack_;
        const auto [low_a, high_a] = chains[0].span_left_of(range - chains[1].least_x);
        const auto [low_b, high_b] = chains[1].span_left_of(range - chains[0].least_x);
        return low_a + low_b > range || high_a + high_b < -range;
    }

    void convolve_leaves(const Branches& pair) const {
        if (whole_.culls() && parts_[0].has_branches() && parts_[1].has_branches() && are_apart(pair)) return;
        const Pieces a(parts_[0].placed, *pair[0].node);
        const Pieces b(parts_[1].placed, *pair[1].node);
        const std::size_t pairs =
            (a.edges().size() + a.others().size()) * (b.edges().size() + b.others().size());
        const std::size_t before = sums_.curves.size();
        sums_.add_all(a, b);
        exact::count(&exact::Counts::pieces, pairs);
        // A curve counts for more than its time, so that the limit also bounds the memory.
        whole_.budget.spend(pairs + 64 * (sums_.curves.size() - before));
    }

    /// Lists runs of one side's edges that come near the other side, each about as long as the range.
    void list_near_runs(const Branches& pair, unsigned side, RecycledVector<const Node*>& runs) const {
        const auto is_small = [&](const Branch& branch) {
            return branch.node->is_leaf() || branch.width() < sums_.range;
        };
        if (!runs.empty() && runs.back() == pair[side].node) return;
        if (!is_within(pair, 1.5 * sums_.range)) return;
        if (is_small(pair[side]) && is_small(pair[1 - side])) return runs.push_back(pair[side].node);
        split(pair, [&](unsigned /*split*/, const Branches& below) { list_near_runs(below, side, runs); });
    }

    /// Takes a corner from runs all along the overlap: the one that is last to leave for the nearest cell.
    void clear_by_corners(SearchGrid& grid, const Branches& roots, unsigned side) const {
        constexpr std::size_t most_corners = 12;
        const PartTree& own = parts_[side];
        const PartTree& other = parts_[1 - side];
        if (!other.polygon->filled || !grid.is_worth_clearing()) return;
        RecycledVector<const Node*> runs;
        list_near_runs(roots, side, runs);
        std::erase_if(runs, [](const Node* run) { return run->begin == run->end; });
        std::ranges::sort(runs, {}, [](const Node* run) { return std::pair(run->begin, run->end); });
        runs.erase(std::unique(runs.begin(), runs.end()), runs.end());
        const std::size_t count = std::min(runs.size(), most_corners);
        for (std::size_t k = 0; k < count && grid.is_worth_clearing(); ++k) {
            // From the middle on, where an overlap is the deepest.
            const std::size_t group = (k + count / 2) % count;
            const auto near = std::span(runs).subspan(group * runs.size() / count).first(runs.size() / count);
            const Vec way = turned(grid.nearest_cell(), conjugate(rotor(side)));
            grid.clear_inside(other.placed, *other.polygon,
                              own.placed.carry(farthest_corner(*own.polygon, near, way)));
        }
    }

    static Point farthest_corner(const shape::PreparedPolygon& polygon, std::span<const Node*> runs,
                                 Vec way) {
        const auto height = [&](Point corner) { return dot(exact::vec<double>(corner), way); };
        Point farthest = polygon.points[runs.front()->begin];
        for (const Node* run : runs) {
            const auto corners = std::span(polygon.points).subspan(run->begin, run->end - run->begin);
            farthest = std::ranges::max(farthest, std::ranges::max(corners, {}, height), {}, height);
        }
        return farthest;
    }

    const Convolution& whole_;
    const std::array<PartTree, 2>& parts_;
    const PieceSums& sums_;
    Vec relative_;
    double slack_;  ///< Both offsets, and all rounding.
};

/// Calls `visit` with each two parts whose boxes may be within a distance.
void for_each_near_pair(const Operand& a, const Operand& b, double distance, const auto& visit) {
    if (a.shape->parts().size() == 1 && b.shape->parts().size() == 1) return visit(0, 0);
    const exact::RelativePose relative(a.pose, b.pose, a.shape->fast_stage);
    const gap::Scale scale(relative.distance + a.shape->reach + b.shape->reach);
    gap::Cutoff cutoff(relative.fast_stage);
    cutoff.lower_to(scale.shrunk(distance));
    const exact::ApproxPose b_in_a{relative.second_in_first.rotor,
                                   scale.shrunk(relative.second_in_first.shift)};
    gap::NearLeaves(a.shape->part_list(), b.shape->part_list(), b_in_a, scale, cutoff)
        .for_each([&](const Node& leaf_a, const Node& leaf_b) { visit(leaf_a.begin, leaf_b.begin); });
}

}  // namespace

const shape::Part* Convolution::part_of(const Operand& operand, std::uint32_t index) const {
    const shape::Part& part = operand.shape->parts()[index];
    return closure == Closure::every_edge ? &part : shape::regularized(part);
}

void Convolution::find_within(double range, RecycledVector<Curve>& curves, SearchGrid* grid) const {
    curves.clear();
    const double distance = frame.scale().grown(range + 16 * frame.error());
    for (std::uint32_t obstacle = 0; obstacle < obstacles.size(); ++obstacle) {
        const Operand& b = obstacles[obstacle];
        for_each_near_pair(a, b, distance, [&](std::uint32_t of_a, std::uint32_t of_b) {
            budget.spend(16);
            const shape::Part* first = part_of(a, of_a);
            const shape::Part* second = part_of(b, of_b);
            if (first == nullptr || second == nullptr) return;
            const std::array parts{PartTree(frame.place(*first, a.pose).reflected()),
                                   PartTree(frame.place(*second, b.pose))};
            const PieceSums sums{{obstacle, {of_a, of_b}}, range, grid, sharp_corners, curves};
            PartConvolution(*this, parts, sums).run(grid);
        });
    }
}

PointPair Convolution::points_at(const Curve& curve, const CurvePoint& on_curve, Vec translation) const {
    const auto& [obstacle, parts, indices, edge_is_of_b] = curve.source;
    const Vec on_b = curve.on_b(on_curve);
    return {frame.in_world(on_b - translation), frame.in_world(on_b),
            feature_of(*part_of(a, parts[0]), indices[0]),
            feature_of(*part_of(obstacles[obstacle], parts[1]), indices[1])};
}

}  // namespace graze::contact

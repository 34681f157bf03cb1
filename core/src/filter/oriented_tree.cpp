#include "core/src/filter/oriented_tree.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>

#include "core/src/base/compiler.hpp"
#include "core/src/numeric/approx_pose.hpp"

namespace graze::filter {
namespace {

using Link = OrientedTree::Link;

/// A subtree under construction.
struct Branch {
    explicit Branch(Link to) : link(to) {}  // g++ would zero an aggregate with a slow string instruction.

    Link link;
    /// The sum of the edges' complex squares. Opposite edges add up in it, and half its angle is their main
    /// direction.
    Vector direction_sum;
    Vector axis;
    Vector center;
    Vector half;  ///< Along the axis, and across it.
    double first_y = 0;
    double last_y = 0;

    double area() const { return half.x * half.y; }

    /// From its extent in the coordinates of the axis.
    void set_extent(const Box& box) {
        center = turned(exact::middle_of(box), axis);
        half = exact::half_of(box);
    }

    OrientedBox rounded() const { return rounded_box(center, axis, half); }
};

/// Those of a short outline need no allocation.
using Branches = boost::container::small_vector<Branch, fanout>;

std::span<Branch> all_of(Branches& branches) { return {branches.data(), branches.size()}; }

Vector axis_of(Vector direction_sum) {
    const double length = std::sqrt(squared_length(direction_sum));
    if (length < 0x1p-400) return {1, 0};
    // Chosen without a branch, which could not be predicted.
    const std::array both{length + std::abs(direction_sum.x), direction_sum.y};
    const std::size_t x = direction_sum.x >= 0 ? 0 : 1;
    const Vector axis{both[x], both[1 - x]};
    return axis * (1 / std::sqrt(squared_length(axis)));
}

/// Calls `take(begin, end)` for as few stretches of nearly equal length, at most `most`, as cover `count`.
void share_out(std::size_t count, std::size_t most, const auto& take) {
    if (count <= most) return take(0, count);
    const std::size_t shares = (count + most - 1) / most;
    const std::size_t least = count / shares;
    const std::size_t longer = count % shares;
    for (std::size_t i = 0, begin = 0; i < shares; ++i) {
        const std::size_t end = begin + least + (i < longer ? 1 : 0);
        take(begin, end);
        begin = end;
    }
}

class Builder {
public:
    Builder(std::span<const Point> points, Vector anchor, double size, Tuning tuning)
        : points_(points),
          anchor_(anchor),
          size_(size),
          fanout_(tuning.threshold(fanout, 2)),
          visits_a_leaf_(tuning.threshold(OrientedTree::visits_a_leaf, 1)),
          least_dense_leaves_(tuning.threshold(32, 2)) {}

    OrientedTree build(std::span<const std::uint32_t> ring_starts, Arena& arena) && {
        const auto last_of = [&](std::size_t ring) -> std::size_t {
            return (ring + 1 < ring_starts.size() ? ring_starts[ring + 1] : points_.size()) - 1;
        };
        std::size_t leaves = 0;
        for (std::size_t i = 0; i < ring_starts.size(); ++i)
            leaves += (last_of(i) - ring_starts[i] + fanout_ - 1) / fanout_;
        leaf_room_ = arena.take<OrientedTree::Leaf>(leaves);
        leaves_.reserve(leaves);
        nodes_.reserve(leaves / (fanout_ - 1));

        auto* const starts = arena.take<Vector>(ring_starts.size());
        Branches rings;
        for (std::size_t i = 0; i < ring_starts.size(); ++i) {
            rings.push_back(add_ring(ring_starts[i], last_of(i)));
            starts[i] = exact::vec<double>(points_[ring_starts[i]]) - anchor_;
        }
        const Branch root = group_by_place(all_of(rings));
        const bool crowded =
            std::ranges::any_of(area_of_level_, [&](double area) { return area > 2 * root.area(); });
        const Link by_place = crowded ? group_by_place(all_of(leaves_)).link : root.link;
        return {.leaves = {leaf_room_, leaves},
                .nodes = arena.copy<OrientedTree::Node>({nodes_.data(), nodes_.size()}),
                .ring_starts = {starts, ring_starts.size()},
                .box = root.rounded(),
                .by_runs = root.link,
                .by_place = by_place,
                .most_thin_visits = visits_a_leaf_ * leaves,
                .is_dense = leaves >= least_dense_leaves_ && 8 * area_of_leaves_ > size_ * size_};
    }

private:
    Branch add_ring(std::size_t first, std::size_t last) {
        const std::size_t first_leaf = leaves_.size();
        share_out(last - first, fanout_,
                  [&](std::size_t begin, std::size_t end) { add_leaf(first + begin, first + end); });
        // In loops of their own, so that nothing waits for the roots and the division of one axis.
        for (Branch& leaf : all_of(leaves_).subspan(first_leaf)) leaf.axis = axis_of(leaf.direction_sum);
        for (std::size_t i = first_leaf; i < leaves_.size(); ++i) {
            leaves_[i].set_extent(leaf_room_[i].extent_along<fanout>(leaves_[i].axis));
            area_of_leaves_ += leaves_[i].area();
        }
        leaf_room_[first_leaf].starts_ring = true;

        std::span<const Branch> level = all_of(leaves_).subspan(first_leaf);
        Branches above;
        for (std::size_t height = 0; level.size() > 1; ++height) {
            if (level.size() <= fanout_) return add_run(level, height);
            Branches next;
            next.reserve(level.size() / fanout_ + 1);
            share_out(level.size(), fanout_, [&](std::size_t begin, std::size_t end) {
                next.push_back(add_run(level.subspan(begin, end - begin), height));
            });
            above = std::move(next);
            level = all_of(above);
        }
        return level.front();
    }

    /// All but its axis and extent.
    void add_leaf(std::size_t first, std::size_t last) {
        OrientedTree::Leaf& leaf = *new (leaf_room_ + leaves_.size()) OrientedTree::Leaf;
        leaf.first_edge = static_cast<std::uint32_t>(first);
        leaf.edges = static_cast<std::uint16_t>(last - first);
        const Vector anchor = anchor_;
        Vector before = exact::vec<double>(points_[first]) - anchor;
        leaf.x[0] = before.x;
        leaf.y[0] = before.y;
        Vector squares;
        double products = 0;
        GRAZE_UNROLL(8)
        for (std::size_t i = 1; i <= fanout; ++i) {
            const Vector corner = exact::vec<double>(points_[std::min(first + i, last)]) - anchor;
            const Vector edge = corner - std::exchange(before, corner);
            leaf.x[i] = corner.x;
            leaf.y[i] = corner.y;
            squares = squares + Vector{edge.x * edge.x, edge.y * edge.y};
            products += edge.x * edge.y;
        }
        Branch& branch = leaves_.emplace_back(static_cast<Link>(leaves_.size()) + OrientedTree::leaf_bit);
        branch.direction_sum = {squares.x - squares.y, 2 * products};
        branch.first_y = leaf.y.front();
        branch.last_y = leaf.y.back();
    }

    Branch add_run(std::span<const Branch> children, std::size_t height) {
        Branch branch = add_node(children);
        branch.first_y = children.front().first_y;
        branch.last_y = children.back().last_y;
        if (height == area_of_level_.size()) area_of_level_.push_back(0);
        area_of_level_[height] += branch.area();
        return branch;
    }

    Branch add_node(std::span<const Branch> children) {
        Branch branch(static_cast<Link>(nodes_.size()));
        nodes_.resize(nodes_.size() + 1, boost::container::default_init);
        OrientedTree::Node& node = nodes_.back();
        node.center_x = node.center_y = node.axis_x = node.axis_y = node.along = node.across = Floats{};
        node.first_y = node.last_y = Doubles{};
        node.links = {};
        for (const Branch& child : children) {
            adopt(node, child);
            branch.direction_sum = branch.direction_sum + child.direction_sum;
        }
        branch.axis = axis_of(branch.direction_sum);
        branch.set_extent(extent_of(children, branch.axis));
        return branch;
    }

    static void adopt(OrientedTree::Node& node, const Branch& child) {
        const std::size_t i = node.children++;
        const OrientedBox box = child.rounded();
        node.center_x[i] = box.center.x;
        node.center_y[i] = box.center.y;
        node.axis_x[i] = box.axis.x;
        node.axis_y[i] = box.axis.y;
        node.along[i] = box.along;
        node.across[i] = box.across;
        node.links[i] = child.link;
        node.first_y[i] = child.first_y;
        node.last_y[i] = child.last_y;
    }

    /// Boxes around boxes grow with every level, but no point lies beyond the size.
    Box extent_of(std::span<const Branch> children, Vector axis) const {
        Box extent{{size_, size_}, {-size_, -size_}};
        for (const Branch& child : children) {
            const Vector turn = turned(child.axis, conjugate(axis));
            const Vector lean{std::abs(turn.x), std::abs(turn.y)};
            const Vector center = turned(child.center, conjugate(axis));
            const Vector half = lean * child.half.x + Vector{lean.y, lean.x} * child.half.y;
            extent = exact::merged(extent, {point(center - half), point(center + half)});
        }
        return {{std::max(extent.min.x, -size_), std::max(extent.min.y, -size_)},
                {std::min(extent.max.x, size_), std::min(extent.max.y, size_)}};
    }

    Branch group_by_place(std::span<Branch> branches) {
        if (branches.size() == 1) return branches.front();
        std::size_t group_size = 1;
        while (group_size * fanout_ < branches.size()) group_size *= fanout_;
        Branches children;
        split(branches, (branches.size() + group_size - 1) / group_size, children);
        return add_node(all_of(children));
    }

    void split(std::span<Branch> branches, std::size_t groups, Branches& children) {
        if (groups == branches.size()) {
            children.insert(children.end(), branches.begin(), branches.end());
            return;
        }
        if (groups == 1) return children.push_back(group_by_place(branches));

        Box centers = exact::box_around(point(branches.front().center));
        for (const Branch& branch : branches) {
            centers = exact::merged(centers, exact::box_around(point(branch.center)));
        }
        const bool wide = centers.max.x - centers.min.x > centers.max.y - centers.min.y;
        const auto place = [wide](const Branch& branch) { return wide ? branch.center.x : branch.center.y; };
        const std::size_t left = branches.size() * (groups / 2) / groups;
        std::ranges::nth_element(branches, branches.begin() + static_cast<std::ptrdiff_t>(left), {}, place);
        split(branches.first(left), groups / 2, children);
        split(branches.subspan(left), groups - groups / 2, children);
    }

    std::span<const Point> points_;
    Vector anchor_;
    double size_;
    std::size_t fanout_;
    std::size_t visits_a_leaf_;
    std::size_t least_dense_leaves_;
    OrientedTree::Leaf* leaf_room_ = nullptr;
    boost::container::small_vector<OrientedTree::Node, 4> nodes_;  ///< Their number is known only at the end.
    Branches leaves_;
    double area_of_leaves_ = 0;
    boost::container::static_vector<double, 32> area_of_level_;
};

}  // namespace

OrientedTree oriented_tree(std::span<const Point> points, std::span<const std::uint32_t> ring_starts,
                           Vector anchor, double size, Tuning tuning, Arena& arena) {
    return Builder(points, anchor, size, tuning).build(ring_starts, arena);
}

}  // namespace graze::filter

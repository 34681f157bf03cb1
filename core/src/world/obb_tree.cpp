#include "core/src/world/obb_tree.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "core/src/broadphase/pair_lists.hpp"
#include "core/src/world/lists.hpp"

namespace graze::world {

/// Measures some leaves along the axes of the largest, and parts them in two. A leaf is then a point with
/// eight coordinates: its four sides at each end of the stretch.
class ObbTree::Splitter {
public:
    Splitter(std::span<Node> leaves, TimeInterval stretch)
        : leaves_(leaves), stretch_(stretch), all_(*std::ranges::max_element(leaves, {}, &Node::size)) {
        exact::count_steps(32 * leaves.size());
        least_.fill(std::numeric_limits<double>::infinity());
        most_.fill(-std::numeric_limits<double>::infinity());
        for (const Node& leaf : leaves) add(leaf);
        all_.box.ends = {Box{{least_[0], least_[1]}, {most_[2], most_[3]}},
                         Box{{least_[4], least_[5]}, {most_[6], most_[7]}}};
    }

    /// Still without children.
    const Node& node() const { return all_; }

    /// Reorders the leaves, and returns how many go first. Cutting a range in the middle sets outliers apart
    /// at once, but only `evenly` bounds the depth.
    std::size_t split(bool evenly) const {
        const std::size_t side = best_side();
        const bool is_pile = separation(side) < 1;
        std::size_t first = is_pile ? split_by_kind() : 0;
        if (first > 0) return first;

        const auto key = [&](const Node& leaf) { return sides_of(leaf)[side]; };
        const double middle = (least_[side] + most_[side]) / 2;
        if (!evenly) first = put_first([&](const Node& leaf) { return key(leaf) < middle; });
        if (first > 0) return first;
        exact::count_steps(48 * leaves_.size());
        std::ranges::nth_element(leaves_, leaves_.begin() + std::ssize(leaves_) / 2, {}, key);
        return leaves_.size() / 2;
    }

private:
    using BoxSides = std::array<double, 8>;  ///< The even ones are along x.

    BoxSides sides_of(const Node& leaf) const {
        const auto [a, b] = all_.box.around(leaf.box, stretch_);
        return {a.min.x, a.min.y, a.max.x, a.max.y, b.min.x, b.min.y, b.max.x, b.max.y};
    }

    void add(const Node& leaf) {
        const BoxSides sides = sides_of(leaf);
        for (std::size_t i = 0; i < sides.size(); ++i) {
            least_[i] = std::min(least_[i], sides[i]);
            most_[i] = std::max(most_[i], sides[i]);
        }
        for (const std::size_t axis : {0, 1}) total_size_[axis] += sides[axis + 2] - sides[axis];
        all_.upright = exact::merged(all_.upright, leaf.upright);
        const Kind& kind = leaf.kind;
        Kind& any = all_.kind;
        differing_bits_ |= kind.filter_bits() ^ leaves_.front().kind.filter_bits();
        any = {{any.filter.layer | kind.filter.layer, any.filter.mask | kind.filter.mask},
               any.is_dynamic || kind.is_dynamic,
               any.has_changed || kind.has_changed};
    }

    /// How far a side ranges, in mean sizes of a leaf. The slack keeps a size above 0.
    double separation(std::size_t side) const {
        return (most_[side] - least_[side]) * static_cast<double>(leaves_.size()) / total_size_[side % 2];
    }

    /// The widest range among those that part the leaves well. So long bodies are cut between, not across.
    std::size_t best_side() const {
        const auto merit = [&](std::size_t side) {
            return std::pair(std::min(separation(side), 4.0), most_[side] - least_[side]);
        };
        return std::ranges::max(std::array<std::size_t, 8>{0, 1, 2, 3, 4, 5, 6, 7}, {}, merit);
    }

    /// Each bit parts the leaves at most once on the way down.
    std::size_t split_by_kind() const {
        const std::uint64_t bit = std::bit_floor(differing_bits_);
        std::size_t first = put_first([](const Node& leaf) { return leaf.kind.is_dynamic; });
        if (first == 0) first = put_first([](const Node& leaf) { return leaf.kind.has_changed; });
        if (first == 0)
            first = put_first([bit](const Node& leaf) { return (leaf.kind.filter_bits() & bit) != 0; });
        return first;
    }

    /// How many pass the test, or 0 if all do.
    template <class Test>
    std::size_t put_first(const Test& test) const {
        const auto rest = std::partition(leaves_.begin(), leaves_.end(), test);
        return rest == leaves_.end() ? 0 : static_cast<std::size_t>(rest - leaves_.begin());
    }

    std::span<Node> leaves_;
    TimeInterval stretch_;
    Node all_;
    BoxSides least_;
    BoxSides most_;
    std::array<double, 2> total_size_{};
    std::uint64_t differing_bits_ = 0;
};

/// Nodes that overlap only briefly would mostly be apart in a shorter stretch, while lasting overlaps and
/// candidates would be found again in each. So it gives up once the first outweigh those and a new tree.
class ObbTree::Join {
public:
    Join(TimeInterval stretch, std::int64_t allowance, const Visit& visit)
        : stretch_(stretch), allowance_(allowance), visit_(visit) {}

    bool has_given_up() const { return allowance_ < 0; }

    void within(const Node& node) {
        if (node.is_leaf() || has_given_up() || !node.kind.may_pair_with(node.kind)) return;
        for (const Node* child : node.children) within(*child);
        between(*node.children[0], *node.children[1]);
    }

private:
    void between(const Node& a, const Node& b) {
        if (has_given_up() || !a.kind.may_pair_with(b.kind)) return;
        exact::count_steps();
        if (!exact::overlap(a.upright, b.upright)) return;
        exact::count_steps(16);
        const double share = share_in_overlap(a.box, b.box, stretch_);
        if (share < 0) return;
        if (a.is_leaf() && b.is_leaf()) {
            allowance_ += 4;
            return visit_(broadphase::in_order(a.position, b.position));
        }
        allowance_ += share < 0.5 ? -1 : 1;
        const bool splits_a = b.is_leaf() || (!a.is_leaf() && a.size() > b.size());
        for (const Node* child : (splits_a ? a : b).children) between(*child, splits_a ? b : a);
    }

    TimeInterval stretch_;
    std::int64_t allowance_;
    const Visit& visit_;
};

void ObbTree::load(const Bodies& bodies, const SlotSet& changed, double distance,
                   std::span<const Point> goals) {
    const double margin = distance / 2;
    resize(leaves_, bodies.solid().size());
    for (std::uint32_t position = 0; position < leaves_.size(); ++position) {
        const Body& body = bodies.solid()[position];
        const bool has_changed = changed.has_all() || changed.has(slot_of(body.id));
        const Point goal = has_changed && !goals.empty() ? goals[slot_of(body.id)] : body.pose.at;
        const auto [rotor, tight] = body.oriented_box();
        const Box box = exact::grown(tight, margin + exact::box_slack(body.prepared().reach + margin));
        Box upright = distance == 0 ? body.box() : body.grown_box(margin);
        if (goal != body.pose.at) upright = exact::merged(upright, body.box_at(goal));
        leaves_[position] = {{{body.pose.at, goal}, rotor, {box, box}},
                             upright,
                             {body.filter, bodies.type_at(position) == BodyType::dynamic_body, has_changed},
                             position};
    }
}

bool ObbTree::for_each_pair(TimeInterval stretch, const Visit& visit) {
    if (leaves_.empty()) return true;
    branches_.clear();
    make_room(branches_, leaves_.size());  // So that no node moves.
    const bool may_give_up = stretch.length() * tuning_.threshold(1 << 20, 4) > 1;
    const auto a_leaf = static_cast<std::int64_t>(tuning_.threshold(64, 0));
    Join join(stretch, may_give_up ? a_leaf * std::ssize(leaves_) : std::int64_t{1} << 62, visit);
    join.within(*build(leaves_, stretch, 0));
    return !join.has_given_up();
}

const ObbTree::Node* ObbTree::build(std::span<Node> leaves, TimeInterval stretch, std::size_t depth) {
    if (leaves.size() == 1) return leaves.data();
    const Splitter splitter(leaves, stretch);
    const std::size_t first = splitter.split(depth >= tuning_.threshold(96, 3));
    Node& node = branches_.emplace_back(splitter.node());
    node.children = {build(leaves.first(first), stretch, depth + 1),
                     build(leaves.subspan(first), stretch, depth + 1)};
    return &node;
}

}  // namespace graze::world

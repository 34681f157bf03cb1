#include "core/sim/kinetic_tree.hpp"

#include <algorithm>
#include <bit>

#include "core/src/base/counts.hpp"
#include "core/src/numeric/box.hpp"

namespace graze::sim {
namespace {

using Proxy = KineticTree::Proxy;

/// Half the reach is at least a gap, which is several times the rounding of any place on the way.
Box box_of(const Proxy& proxy) { return exact::grown(exact::box_around(proxy.at), 1.5 * proxy.reach); }

struct TimeInterval {
    double from = 0;
    double to = 0;

    /// Keeps the times t at which distance + rate·t is not positive.
    void clip(double distance, double rate) {
        if (rate > 0) to = std::min(to, -distance / rate);
        if (rate < 0) from = std::max(from, -distance / rate);
        if (rate == 0 && distance > 0) to = -1;
    }
};

}  // namespace

KineticTree::KineticTree(std::vector<Proxy> members, DoubleDouble now, double span) : since_(now) {
    if (members.empty()) return;
    is_held_.resize(std::ranges::max(members, {}, &Proxy::body).body + 1);
    for (const Proxy& member : members) is_held_[member.body] = true;
    exact::count_sort(4 * members.size());
    build(members, span);
}

/// Halves the members along the widest of four coordinates: the place, and the way gone in the span.
void KineticTree::build(std::span<Proxy> members, double span) {
    Node node{box_of(members[0]), exact::box_around(members[0].velocity), members[0].body};
    for (const Proxy& member : members) {
        node.places = exact::merged(node.places, box_of(member));
        node.velocities = exact::merged(node.velocities, exact::box_around(member.velocity));
    }
    node.end = static_cast<std::uint32_t>(nodes_.size() + 2 * members.size() - 1);
    nodes_.push_back(node);
    if (members.size() == 1) return;

    const Point apart = node.places.max - node.places.min;
    const Point parting = (node.velocities.max - node.velocities.min) * span;
    const std::array widths{apart.x, apart.y, parting.x, parting.y};
    const auto widest = std::ranges::max_element(widths) - widths.begin();
    const auto key = [&](const Proxy& member) {
        return std::pair((widest < 2 ? member.at : member.velocity).*axes[widest % 2], member.body);
    };
    const std::size_t half = members.size() / 2;
    std::ranges::nth_element(members, members.begin() + static_cast<std::ptrdiff_t>(half), {}, key);
    build(members.first(half), span);
    build(members.subspan(half), span);
}

bool KineticTree::remove(std::uint32_t body) {
    if (!holds(body)) return false;
    is_held_[body] = false;
    return true;
}

void KineticTree::find_near(const Proxy& proxy, DoubleDouble now, double within,
                            std::vector<std::uint32_t>& found) {
    const double elapsed = (now - since_).high;
    const Box own = box_of(proxy);
    const auto is_met = [&](const Node& node) {
        const Box& velocities = node.velocities;
        const Box box{node.places.min + velocities.min * elapsed, node.places.max + velocities.max * elapsed};
        TimeInterval times{0, within};
        for (const Axis axis : axes) {
            times.clip(box.min.*axis - own.max.*axis, velocities.min.*axis - proxy.velocity.*axis);
            times.clip(own.min.*axis - box.max.*axis, proxy.velocity.*axis - velocities.max.*axis);
        }
        return times.from <= times.to;
    };
    std::size_t visited = 0;
    for (std::uint32_t i = 0; i < nodes_.size(); ++visited) {
        const Node& node = nodes_[i];
        const bool enters = is_met(node);
        if (enters && node.end == i + 1 && is_held_[node.body]) found.push_back(node.body);
        i = enters ? i + 1 : node.end;
    }
    exact::count_steps(4 * visited);
    const std::size_t fair = 64 + 8 * std::bit_width(nodes_.size());
    excess_ += std::max(visited, fair) - fair;
}

}  // namespace graze::sim

#include "core/src/numeric/part_transform.hpp"

#include <iterator>

#include "core/src/numeric/pose_chain.hpp"

namespace graze::exact {
namespace {

std::shared_ptr<const PoseChain> chained(const std::shared_ptr<const PoseChain>& outer, const Pose& pose) {
    return std::allocate_shared<PoseChain>(Recycling<PoseChain>(), outer, pose);
}

/// A product of poses, each only a shift or only a turn, in which none stands beside its inverse.
class PoseProduct {
public:
    void add_shift(Point at) {
        if (at == Point{}) return;
        if (!steps.empty() && steps.back().at == Point{-at.x, -at.y}) return steps.pop_back();
        steps.push_back({.at = at});
    }

    /// Turns about one point may come in any order.
    void add_turn(Turn turn) {
        if (turn.q == 0) return;
        for (auto step = steps.rbegin(); step != steps.rend() && step->at == Point{}; ++step) {
            count_steps();
            if (step->turn == Turn{turn.p, -turn.q} || step->turn == Turn{-turn.p, turn.q}) {
                steps.erase(std::next(step).base());
                return;
            }
        }
        steps.push_back({.turn = turn});
    }

    void add(const Pose& pose) {
        count_steps(4);
        add_shift(pose.at);
        add_turn(pose.turn);
    }

    void add(const PoseChain* chain) {
        if (chain == nullptr) return;
        add(chain->outer.get());
        add(chain->pose);
    }

    void add_inverse(const Pose& pose) {
        count_steps(4);
        add_turn({pose.turn.p, -pose.turn.q});
        add_shift({-pose.at.x, -pose.at.y});
    }

    RecycledVector<Pose> steps;
};

}  // namespace

PartTransform nested(const PartTransform& outer, const Pose& pose, Tuning tuning) {
    const std::shared_ptr<const PoseChain> chain = chained(outer.chain, pose);
    const bool is_deferred = static_cast<std::size_t>(chain->bits) > tuning.threshold(2048, 100);
    const Transform<Exact> exact =
        is_deferred ? deferred_transform(chain) : compose(outer.exact, transform<Exact>(pose));
    // Rounded once from the exact value, so that its error does not grow with the depth of nesting.
    const auto rounded = [&](const Vec<Exact>& a) {
        return Vec<double>{quotient(a.x, exact.scale), quotient(a.y, exact.scale)};
    };
    return {{rounded(exact.rotor), rounded(exact.shift)},
            compose(outer.bounded, transform<Bounded>(pose)),
            exact,
            chain,
            is_deferred};
}

/// Above a deferred transform the pose's turn is deferred too, so that it can cancel against those below.
Transform<Exact> posed_part(const Pose& pose, const PartTransform* part, Point origin) {
    const bool defers = part != nullptr && part->is_deferred && !is_upright(pose.turn);
    Transform<Exact> outer =
        defers ? deferred_transform(chained(nullptr, {.turn = pose.turn})) : rotation<Exact>(pose.turn);
    outer.shift = (vec<Exact>(pose.at) - vec<Exact>(origin)) * outer.scale;
    return part != nullptr ? compose(outer, part->exact) : outer;
}

std::optional<RecycledVector<Pose>> short_way(const Pose& first_pose, const PartTransform* first,
                                              const Pose& second_pose, const PartTransform* second) {
    constexpr std::size_t most_steps = 16;
    constexpr int most_bits = 8192;
    int bits = 0;
    for (const PartTransform* part : {first, second}) {
        if (part != nullptr && !part->chain) return std::nullopt;
        bits += part != nullptr ? part->chain->bits : 0;
    }
    if (bits == 0) return std::nullopt;

    PoseProduct way;
    for (const PoseChain* link = first != nullptr ? first->chain.get() : nullptr; link != nullptr;
         link = link->outer.get())
        way.add_inverse(link->pose);
    way.add_inverse(first_pose);
    way.add(second_pose);
    way.add(second != nullptr ? second->chain.get() : nullptr);
    if (way.steps.size() > most_steps) return std::nullopt;

    bits += bits_of(first_pose.turn) + bits_of(second_pose.turn);
    int bits_left = 0;
    for (const Pose& step : way.steps) bits_left += bits_of(step.turn);
    if (bits_left > std::min(bits / 2, most_bits)) return std::nullopt;
    return std::move(way.steps);
}

}  // namespace graze::exact

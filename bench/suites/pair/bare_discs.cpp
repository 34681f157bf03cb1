#include "bench/suites/pair/bare_discs.hpp"

#include "oracle/engines/peers/rounded_transform.hpp"

namespace graze::bench {
namespace {

class BareDiscs final : public PairEngine {
public:
    bool accepts(const Geometry& a, const Geometry& b) const override {
        return std::holds_alternative<Circle>(a) && std::holds_alternative<Circle>(b);
    }

    void prepare(const PairCases& cases) override {
        pairs_.clear();
        for (const auto& [a, b, pose_a, pose_b] : cases.pairs)
            pairs_.push_back({posed(cases.pool_a[a], pose_a), posed(cases.pool_b[b], pose_b)});
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        for (const std::uint32_t i : order) {
            const auto& [a, b] = pairs_[i];
            const Point step{a.center.x - b.center.x, a.center.y - b.center.y};
            const double reach = a.radius + b.radius;
            hit[i] = static_cast<char>(step.x * step.x + step.y * step.y <= reach * reach);
        }
    }

private:
    struct Disc {
        Point center;
        double radius;
    };

    static Disc posed(const Geometry& shape, const Pose& pose) {
        const auto& disc = std::get<Circle>(shape);
        return {peers::RoundedTransform::of(pose)(disc.center), disc.radius};
    }

    std::vector<std::pair<Disc, Disc>> pairs_;
};

}  // namespace

Engine<PairEngine> squared_distance_engine() {
    return {{"squared-distance", Role::baseline,
             "A bare squared distance in doubles. Its centres are posed before the clock starts, and it "
             "checks nothing"},
            [] { return std::make_unique<BareDiscs>(); }};
}

}  // namespace graze::bench

#include <box2d/b2_distance.h>
#include <box2d/b2_time_of_impact.h>

#include "bench/suites/sweep/engine.hpp"
#include "oracle/engines/peers/box2d_shapes.hpp"

namespace graze::bench {
namespace {

using peers::box2d::vector_of;

b2Transform transform_of(const Pose& pose) {
    return peers::box2d::transform_of(peers::RoundedTransform::of(pose));
}
float angle_of(Turn turn) { return static_cast<float>(2 * std::atan2(turn.q, turn.p)); }

/// Box2D turns a body about its centre of mass, so the pivot is made that.
b2Sweep sweep_of(const Pose& pose, const graze::Motion& motion) {
    const b2Transform start = transform_of(pose);
    b2Sweep sweep{b2Vec2_zero, start.p, start.p, angle_of(pose.turn), angle_of(pose.turn), 0};
    if (const auto* swing = std::get_if<Swing>(&motion)) {
        sweep.c0 = sweep.c = vector_of(swing->about);
        sweep.localCenter = b2MulT(start, sweep.c);
        sweep.a += angle_of(swing->turn);
    } else {
        sweep.c += vector_of(std::get<Slide>(motion).by);
    }
    return sweep;
}

struct TimeOfImpact {
    using Input = b2TOIInput;

    static void aim(Input& input, const PosedSweep& sweep) {
        input.sweepA = sweep_of(sweep.pose_a, sweep.motion);
        input.sweepB = sweep_of(sweep.pose_b, Slide{});
        input.tMax = 1;
    }

    static bool hits(const Input& input) {
        b2TOIOutput output;
        b2TimeOfImpact(&output, &input);
        return output.state != b2TOIOutput::e_separated;
    }
};

struct ShapeCast {
    using Input = b2ShapeCastInput;

    static void aim(Input& input, const PosedSweep& sweep) {
        input.transformA = transform_of(sweep.pose_a);
        input.transformB = transform_of(sweep.pose_b);
        input.translationB = -vector_of(std::get<Slide>(sweep.motion).by);
    }

    static bool hits(const Input& input) {
        b2ShapeCastOutput output;
        return b2ShapeCast(&output, &input);
    }
};

template <class Call>
class Box2dSweeps final : public SweepEngine {
public:
    void prepare(const SweepCases& cases) override {
        for (const Geometry& geometry : cases.pool) pool_.push_back(peers::box2d::core_of(geometry).value());
        for (const PosedSweep& sweep : cases.sweeps) {
            typename Call::Input& input = inputs_.emplace_back();
            input.proxyA = proxy_of(pool_[sweep.a]);
            input.proxyB = proxy_of(pool_[sweep.b]);
            Call::aim(input, sweep);
        }
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        for (const std::uint32_t i : order) hit[i] = Call::hits(inputs_[i]);
    }

private:
    std::vector<peers::box2d::Core> pool_;
    std::vector<typename Call::Input> inputs_;
};

}  // namespace

std::unique_ptr<SweepEngine> make_box2d_time_of_impact() {
    return std::make_unique<Box2dSweeps<TimeOfImpact>>();
}
std::unique_ptr<SweepEngine> make_box2d_shape_cast() { return std::make_unique<Box2dSweeps<ShapeCast>>(); }

}  // namespace graze::bench

#include "fuzz/properties/box_invariants.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <limits>

#include <graze/shape.hpp>

#include "core/src/broadphase/broadphase_state.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "core/tools/answer/threads.hpp"
#include "core/tools/answer/vector_target.hpp"
#include "fuzz/properties/refusal.hpp"

namespace graze::fuzz {
namespace {

/// The plain loop is quadratic.
constexpr std::size_t most_bare_boxes = 128;

/// Moves a call: few enough for an index to pay, then none while it idles, then too many to keep it.
constexpr std::array<std::size_t, 24> moves_by_call{0, 1, 1, 1, 1, 2, 1, 3, 0, 0, 0,  0,
                                                    0, 0, 1, 1, 4, 8, 8, 1, 1, 1, 64, 1};

std::vector<BoxPair> overlapping_pairs(std::span<const Box> boxes) {
    std::vector<BoxPair> pairs;
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        for (std::uint32_t j = i + 1; j < boxes.size(); ++j) {
            const Box& a = boxes[i];
            const Box& b = boxes[j];
            if (a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y)
                pairs.push_back({i, j});
        }
    }
    return pairs;
}

/// Any valid box will do, so turns are left out.
Box shifted_box(const Box& box, Point by) {
    const auto shifted = [&](Point corner) {
        return Point{std::clamp(corner.x + by.x, -max_magnitude, max_magnitude),
                     std::clamp(corner.y + by.y, -max_magnitude, max_magnitude)};
    };
    return {shifted(box.min), shifted(box.max)};
}

class BoxChecker {
public:
    BoxChecker(const SceneCase& scene, const BoxPairer& pairs_of) : pairs_of_(pairs_of) {
        for (std::size_t i = 0; i < std::min(scene.shapes.size(), most_bare_boxes); ++i) {
            const auto& [geometry, pose] = scene.shapes[i].shape;
            unposed_.push_back(detail::ShapeAccess::prepared(Shape(geometry)).box);
            boxes_.push_back(shifted_box(unposed_.back(), pose.at));
        }
        for (const Frame& frame : scene.frames) {
            std::ranges::copy_if(frame.move, std::back_inserter(moves_),
                                 [&](const Move& move) { return move.index < boxes_.size(); });
        }
    }

    std::optional<Fault> play() {
        for (std::size_t call = 0; call < moves_by_call.size(); ++call) {
            if (call + 4 == moves_by_call.size() && !refuses_spoiled_call())
                return Fault{.kind = "boxes-refusal", .description = "A bad box or position is accepted."};
            if (!pairs_rightly(moves_by_call[call]))
                return Fault{.kind = "boxes-pairs", .description = "The pairs of bare boxes are wrong."};
        }
        return std::nullopt;
    }

private:
    bool pairs_rightly(std::size_t moves) {
        std::vector<std::uint32_t> changed;
        while (!moves_.empty() && changed.size() < moves) {
            const auto& [index, pose] = moves_[moves_made_++ % moves_.size()];
            boxes_[index] = shifted_box(unposed_[index], pose.at);
            changed.push_back(index);
        }
        const std::span<const BoxPair> told = pairs_of_(boxes_, changed);
        std::vector<BoxPair> found(told.begin(), told.end());
        std::ranges::sort(found);
        return found == overlapping_pairs(boxes_);
    }

    /// The scene's size chooses what is spoiled. With no box, it is the position.
    bool refuses_spoiled_call() const {
        constexpr double nan = std::numeric_limits<double>::quiet_NaN();
        constexpr std::array<Box, 4> bad{Box{{1, 0}, {0, 0}}, Box{{0, 0}, {0, nan}},
                                         Box{{-2 * max_magnitude, 0}, {0, 0}},
                                         Box{{0, 0}, {0, 2 * max_magnitude}}};
        std::vector<Box> spoiled = boxes_;
        auto position = static_cast<std::uint32_t>(boxes_.size());
        if (const std::size_t way = boxes_.size() % (bad.size() + 1); way > 0) {
            position /= 2;
            spoiled[position] = bad[way - 1];
        }
        return is_refused([&] { return pairs_of_(spoiled, {&position, 1}); });
    }

    const BoxPairer& pairs_of_;
    std::vector<Box> unposed_;
    std::vector<Box> boxes_;
    std::vector<Move> moves_;
    std::size_t moves_made_ = 0;
};

}  // namespace

std::optional<Fault> check_box_invariants(const SceneCase& scene, const BoxPairer& pairs_of) {
    return BoxChecker(scene, pairs_of).play();
}

std::optional<Fault> check_box_invariants(const SceneCase& scene, const Settings& settings) {
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    detail::BroadphaseState broadphase(settings.strategy, settings.tuning, loop_on_threads(settings.threads));
    return check_box_invariants(scene,
                                [&](std::span<const Box> boxes, std::span<const std::uint32_t> changed) {
                                    return broadphase.pairs(boxes, changed);
                                });
}

}  // namespace graze::fuzz

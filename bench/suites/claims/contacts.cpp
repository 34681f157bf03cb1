#include "bench/suites/claims/contacts.hpp"

#include <algorithm>
#include <array>

#include "bench/suites/broad/plain_sweep.hpp"
#include "oracle/cgal/cgal_oracle.hpp"

namespace graze::bench::claims {
namespace {

const Pose& pose_at(const MoverScene& scene, std::size_t frame, Index body) {
    return body < scene.frames[frame].size() ? scene.frames[frame][body] : scene.start[body];
}

bool oracle_hits_during(const MoverScene& scene, std::size_t frame, IndexPair pair) {
    SceneCase two{.frames = {{.continuous = true}}};
    for (const Index i : {0, 1}) {
        const Index body = pair.at(i);
        two.shapes.push_back({{scene.pool[body % scene.pool.size()], pose_at(scene, frame, body)}});
        two.frames.front().move.push_back({i, pose_at(scene, frame + 1, body)});
    }
    return !oracle::ask_cgal(two).hits.pairs.back().empty();
}

/// Whether their unit discs meet on the way, give or take a little.
bool come_near(const MoverScene& scene, std::size_t frame, IndexPair pair) {
    const auto offset_at = [&](std::size_t moment) {
        const Point a = pose_at(scene, moment, pair[0]).at;
        const Point b = pose_at(scene, moment, pair[1]).at;
        return Point{a.x - b.x, a.y - b.y};
    };
    const Point from = offset_at(frame);
    const Point step{offset_at(frame + 1).x - from.x, offset_at(frame + 1).y - from.y};
    const double square = step.x * step.x + step.y * step.y;
    const double share = square > 0 ? std::clamp(-(from.x * step.x + from.y * step.y) / square, 0.0, 1.0) : 0;
    return std::hypot(from.x + share * step.x, from.y + share * step.y) < 2.001;
}

std::set<IndexPair> near_pairs(const MoverScene& scene, std::size_t frame) {
    constexpr double reach = 1.001;
    std::vector<Box> boxes;
    for (Index body = 0; body < scene.start.size(); ++body) {
        const Point from = pose_at(scene, frame, body).at;
        const Point to = pose_at(scene, frame + 1, body).at;
        boxes.push_back({{std::min(from.x, to.x) - reach, std::min(from.y, to.y) - reach},
                         {std::max(from.x, to.x) + reach, std::max(from.y, to.y) + reach}});
    }
    std::set<IndexPair> near;
    plain_sweep(boxes, [&](Index i, Index j) {
        const IndexPair pair{std::min(i, j), std::max(i, j)};
        if (come_near(scene, frame, pair)) near.insert(pair);
    });
    return near;
}

}  // namespace

// The bodies lie at random and the movers come first, so the first pairs are a fair sample of theirs.
Contacts judge_contacts(const MoverScene& scene, PairsByFrame claimed, const PairsByFrame& suspected,
                        std::size_t sample) {
    Contacts contacts{std::move(claimed)};
    const std::size_t frames = contacts.pairs.size();
    std::array<std::size_t, 2> taken{};
    for (std::size_t frame = 0; frame < frames; ++frame) {
        std::set<IndexPair>& hits = contacts.pairs[frame];
        const std::set<IndexPair> near = near_pairs(scene, frame);
        std::set<IndexPair> all = near;
        all.insert(hits.begin(), hits.end());
        all.insert(suspected[frame].begin(), suspected[frame].end());
        for (const IndexPair pair : all) {
            const bool hit = hits.contains(pair);
            std::size_t& count = taken.at(hit ? 1 : 0);
            const bool is_disputed = hit ? !near.contains(pair) : suspected[frame].contains(pair);
            if (!is_disputed && count * frames >= sample * (frame + 1)) {
                ++contacts.unjudged;
                continue;
            }
            ++count;
            ++contacts.judged;
            if (oracle_hits_during(scene, frame, pair) == hit) continue;
            ++contacts.overturned;
            if (hits.erase(pair) == 0) hits.insert(pair);
        }
    }
    return contacts;
}

}  // namespace graze::bench::claims

// Scenes, by way of the scene driver. oracle/boost/scene.hpp does the same job without it, on purpose.
#pragma once

#include <CGAL/box_intersection_d.h>

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "oracle/cgal/moving_shape.hpp"
#include "oracle/driver/scene_driver.hpp"
#include "oracle/result/oracle_result.hpp"

namespace graze::oracle::by_cgal {

using NumberedBox =
    CGAL::Box_intersection_d::Box_with_info_d<double, 2, Index, CGAL::Box_intersection_d::ID_EXPLICIT>;

/// Visits once each (i, j) for which a box of the first with the number i touches one of the second with j.
inline void near_pairs(std::vector<NumberedBox> first, std::vector<NumberedBox> second,
                       const std::function<void(Index, Index)>& visit) {
    CGAL::box_intersection_d(first.begin(), first.end(), second.begin(), second.end(),
                             [&](const NumberedBox& a, const NumberedBox& b) { visit(a.info(), b.info()); });
}

/// The shapes of a scene, each converted once for every pose that it takes.
class Scene {
public:
    Scene(const auto& bodies, const CaseSettings& terms) : driver_(bodies), terms_(terms) {
        convert_changed();
    }

    void apply(const Frame& frame) {
        driver_.apply(frame);
        convert_changed();
    }

    /// The pairs that hit now, given those that hit before the latest frame.
    PairList pairs(PairList known) const {
        std::erase_if(known,
                      [&](IndexPair pair) { return driver_[pair[0]].changed || driver_[pair[1]].changed; });
        near_pairs(boxes_where(&SceneBody::changed), boxes_where(&SceneBody::present), [&](Index i, Index j) {
            const bool seen_from_j = driver_[j].changed && j <= i;
            if (!seen_from_j && hits(i, *this, j)) known.push_back({std::min(i, j), std::max(i, j)});
        });
        std::sort(known.begin(), known.end());
        return known;
    }

    /// Adds the pairs that hit only on the way through the latest frame, or may, to those that hit now.
    void add_swept(PairList& hits, PairList& undecided) const {
        const PairList at_the_end = hits;
        std::vector<NumberedBox> sliding;
        std::vector<NumberedBox> all;
        for (const NumberedBox& box : boxes_where(&SceneBody::present)) {
            const Index i = box.info();
            all.emplace_back(slid(shapes_[i].index.bounds(), way_back(i)), i);
            if (slides(i)) sliding.push_back(all.back());
        }
        near_pairs(std::move(sliding), std::move(all), [&](Index i, Index j) {
            const IndexPair pair{std::min(i, j), std::max(i, j)};
            const bool seen_from_j = slides(j) && j <= i;
            if (seen_from_j || !may_pair(driver_[i].filter, driver_[j].filter) ||
                std::ranges::binary_search(at_the_end, pair))
                return;
            const std::optional<bool> hit = hit_while_sliding(i, j);
            if (hit != false) (hit ? hits : undecided).push_back(pair);
        });
        std::ranges::sort(hits);
        std::ranges::sort(undecided);
    }

    CastResult cast(const Query& query, const Motion& motion, const CastAnswer& hint) const {
        MovingShape moving(query.shape.geometry, query.shape.pose, exact_motion(motion, terms_.scale),
                           terms_);
        const auto compare = [&](const CastResult::Candidate& one,
                                 const CastResult::Candidate& other) -> std::optional<std::strong_ordering> {
            const Index i = one.index;
            const Index j = other.index;
            if (driver_[i].pose == driver_[j].pose && *driver_[i].geometry == *driver_[j].geometry)
                return std::strong_ordering::equal;
            return moving.compare_times(shapes_[i], one.sweep, shapes_[j], other.sweep);
        };
        CastTests tests{.against = [&](Index i) { return moving.against(shapes_[i]); }, .compare = compare};
        for (Index i = 0; i < shapes_.size(); ++i) {
            if (driver_[i].present && may_pair(query.filter, driver_[i].filter)) tests.obstacles.push_back(i);
        }
        return first_hit_of(tests, hint);
    }

    /// For each shape here, the shapes of `other` that it hits.
    std::vector<IndexList> find_in(const Scene& other) const {
        std::vector<IndexList> found(shapes_.size());
        if (found.empty()) return found;
        near_pairs(boxes_where(&SceneBody::present), other.boxes_where(&SceneBody::present),
                   [&](Index i, Index j) {
                       if (hits(i, other, j)) found[i].push_back(j);
                   });
        for (IndexList& list : found) std::sort(list.begin(), list.end());
        return found;
    }

private:
    void convert_changed() {
        shapes_.resize(driver_.size());
        for (Index i = 0; i < shapes_.size(); ++i) {
            const SceneBody& body = driver_[i];
            if (body.changed)
                shapes_[i] = body.present ? convert(*body.geometry, body.pose, terms_) : Shape{};
        }
    }

    std::vector<NumberedBox> boxes_where(bool SceneBody::*wanted) const {
        std::vector<NumberedBox> boxes;
        boxes.reserve(shapes_.size());
        for (Index i = 0; i < shapes_.size(); ++i) {
            if (driver_[i].*wanted && !shapes_[i].figures.empty())
                boxes.emplace_back(shapes_[i].index.bounds(), i);
        }
        return boxes;
    }

    bool slides(Index i) const { return driver_[i].previous_at != driver_[i].pose.at; }
    Xy way_back(Index i) const {
        return terms_.scale(driver_[i].previous_at) - terms_.scale(driver_[i].pose.at);
    }

    /// With time run backwards and as seen from `j`, `i` takes its own way back and the opposite of that of
    /// `j`.
    std::optional<bool> hit_while_sliding(Index i, Index j) const {
        const Xy step = way_back(i) - way_back(j);
        if (!CGAL::do_overlap(slid(shapes_[i].index.bounds(), step), shapes_[j].index.bounds())) return false;
        MovingShape moving(*driver_[i].geometry, driver_[i].pose, step, terms_);
        return ever_hits(moving.against(shapes_[j]));
    }

    bool hits(Index i, const Scene& other, Index j) const {
        return may_pair(driver_[i].filter, other.driver_[j].filter) &&
               shapes_hit(shapes_[i], other.shapes_[j]);
    }

    SceneDriver driver_;
    CaseSettings terms_;
    std::vector<Shape> shapes_;
};

inline void add_queries(const SceneCase& scene_case, const Scene& scene, const CaseSettings& terms,
                        std::span<const CastAnswer> hints, SceneResult& result) {
    const std::vector<Query>& queries = scene_case.queries;
    result.hits.found = Scene(queries, terms).find_in(scene);
    result.undecided.found.resize(queries.size());
    for (std::size_t i = 0; i < queries.size(); ++i) {
        if (!queries[i].asks_what_it_hits()) result.hits.found[i].clear();
        const std::optional<Motion>& motion = queries[i].motion;
        if (!motion) continue;
        const auto hint = std::ranges::find(hints, i, &CastAnswer::query);
        result.casts.push_back(scene.cast(queries[i], *motion, hint != hints.end() ? *hint : CastAnswer{i}));
    }
}

inline SceneResult run_scene(const SceneCase& scene_case, const CaseSettings& terms,
                             std::span<const CastAnswer> hints) {
    Scene scene(scene_case.shapes, terms);
    PairList now = scene.pairs({});
    SceneResult result;
    result.hits.pairs.push_back(now);
    result.undecided.pairs.emplace_back();
    for (const Frame& frame : scene_case.frames) {
        scene.apply(frame);
        now = scene.pairs(std::move(now));
        result.hits.pairs.push_back(now);
        result.undecided.pairs.emplace_back();
        if (frame.continuous) scene.add_swept(result.hits.pairs.back(), result.undecided.pairs.back());
    }
    add_queries(scene_case, scene, terms, hints, result);
    return result;
}

}  // namespace graze::oracle::by_cgal

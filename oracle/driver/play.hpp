// Plays a case with an oracle's own geometry.
#pragma once

#include <algorithm>
#include <concepts>
#include <memory>
#include <span>
#include <vector>

#include "oracle/driver/course.hpp"
#include "oracle/driver/pixels.hpp"
#include "oracle/driver/stage.hpp"
#include "oracle/driver/timing.hpp"
#include "oracle/result/opinion.hpp"

namespace graze::oracle {

/// An oracle's geometry. A default `Shape` is empty. `near_pairs` visits once each (i, j) for which `some[i]`
/// and `others[j]` might hit, and ignores null entries. A `Mover` is a shape on a course; it refers to its
/// geometry, and a probe refers to both the mover and the other shape.
template <class E>
concept Engine = requires(const Placed& placed, const typename E::Shape& shape,
                          const std::vector<const typename E::Shape*>& shapes, void (&visit)(Index, Index),
                          typename E::Mover mover) {
    { E::convert(placed.geometry, placed.pose) } -> std::same_as<typename E::Shape>;
    { E::hits(shape, shape) } -> std::same_as<bool>;
    E::near_pairs(shapes, shapes, visit);
    requires std::constructible_from<typename E::Mover, const Geometry&, Pose, Course>;
    { mover.against(shape) } -> std::same_as<Probe>;
    { mover.compare_times(shape, shape) } -> std::same_as<std::optional<std::strong_ordering>>;
};

/// The shapes on a stage in an engine's form, each converted once for every pose that it takes.
template <Engine E>
class Troupe {
public:
    explicit Troupe(const auto& bodies) : stage_(bodies) { convert_changed(); }

    void apply(const Frame& frame) {
        stage_.apply(frame);
        convert_changed();
    }

    /// The pairs that hit now, given those that hit before the latest frame.
    PairList pairs(PairList known) const {
        std::erase_if(known,
                      [&](IndexPair pair) { return stage_[pair[0]].changed || stage_[pair[1]].changed; });
        E::near_pairs(those(&Stage::Actor::changed), those(&Stage::Actor::present), [&](Index i, Index j) {
            const bool seen_from_j = stage_[j].changed && j <= i;
            if (!seen_from_j && hits(i, *this, j)) known.push_back({std::min(i, j), std::max(i, j)});
        });
        std::sort(known.begin(), known.end());
        return known;
    }

    /// Adds the pairs that hit only on the way through the latest frame, or may, to those that hit now.
    void add_passing(PairList& hits, PairList& undecided) const {
        const PairList at_the_end = hits;
        for (const IndexPair& pair : near_on_the_way()) {
            if (std::ranges::binary_search(at_the_end, pair)) continue;
            const std::optional<bool> hit = pass_through(stage_[pair[0]], stage_[pair[1]]);
            if (hit != false) (hit ? hits : undecided).push_back(pair);
        }
        std::ranges::sort(hits);
        std::ranges::sort(undecided);
    }

    CastOpinion cast(const Query& query, const Motion& motion, const CastAnswer& hint) const {
        typename E::Mover mover(query.shape.geometry, query.shape.pose, course_of(motion));
        const auto compare = [&](Index i, Index j) -> std::optional<std::strong_ordering> {
            if (stage_[i].pose == stage_[j].pose && *stage_[i].geometry == *stage_[j].geometry)
                return std::strong_ordering::equal;
            return mover.compare_times(shapes_[i], shapes_[j]);
        };
        Race race{.probe = [&](Index i) { return mover.against(shapes_[i]); }, .compare = compare};
        for (Index i = 0; i < shapes_.size(); ++i) {
            if (stage_[i].present && may_pair(query.filter, stage_[i].filter)) race.obstacles.push_back(i);
        }
        return first_met(race, hint);
    }

    /// For each shape here, the shapes of `other` that it hits.
    std::vector<IndexList> find_in(const Troupe& other) const {
        std::vector<IndexList> found(shapes_.size());
        if (found.empty()) return found;
        E::near_pairs(those(&Stage::Actor::present), other.those(&Stage::Actor::present),
                      [&](Index i, Index j) {
                          if (hits(i, other, j)) found[i].push_back(j);
                      });
        for (IndexList& list : found) std::sort(list.begin(), list.end());
        return found;
    }

private:
    using Shape = typename E::Shape;

    void convert_changed() {
        shapes_.resize(stage_.size());
        for (Index i = 0; i < shapes_.size(); ++i) {
            const Stage::Actor& actor = stage_[i];
            if (actor.changed) shapes_[i] = actor.present ? E::convert(*actor.geometry, actor.pose) : Shape{};
        }
    }

    std::vector<const Shape*> those(bool Stage::Actor::*wanted) const {
        std::vector<const Shape*> chosen(shapes_.size());
        for (Index i = 0; i < shapes_.size(); ++i) chosen[i] = stage_[i].*wanted ? &shapes_[i] : nullptr;
        return chosen;
    }

    static Pose pose_before_sliding(const Stage::Actor& actor) { return {actor.came_from, actor.pose.turn}; }

    /// The box of a shape at both ends of a slide holds it all the way.
    PairList near_on_the_way() const {
        std::vector<Shape> both_ends(shapes_.size());
        std::vector<const Shape*> sliding(shapes_.size());
        std::vector<const Shape*> all = those(&Stage::Actor::present);
        for (Index i = 0; i < shapes_.size(); ++i) {
            const Stage::Actor& actor = stage_[i];
            if (!actor.present || actor.came_from == actor.pose.at) continue;
            both_ends[i] = E::convert(
                Collection{{{*actor.geometry, pose_before_sliding(actor)}, {*actor.geometry, actor.pose}}},
                {});
            all[i] = sliding[i] = &both_ends[i];
        }
        PairList near;
        E::near_pairs(sliding, all, [&](Index i, Index j) {
            const bool seen_from_j = sliding[j] != nullptr && j <= i;
            if (!seen_from_j && may_pair(stage_[i].filter, stage_[j].filter))
                near.push_back({std::min(i, j), std::max(i, j)});
        });
        return near;
    }

    /// As seen from `b`, `a` takes its own step and the opposite of that of `b`.
    static std::optional<bool> pass_through(const Stage::Actor& a, const Stage::Actor& b) {
        const auto minus = [](Point step) { return Point{-step.x, -step.y}; };
        typename E::Mover mover(*a.geometry, pose_before_sliding(a),
                                Glide{{a.pose.at, minus(a.came_from), minus(b.pose.at), b.came_from}});
        const Shape still = E::convert(*b.geometry, pose_before_sliding(b));
        return ever_hits(mover.against(still));
    }

    bool hits(Index i, const Troupe& other, Index j) const {
        return may_pair(stage_[i].filter, other.stage_[j].filter) && E::hits(shapes_[i], other.shapes_[j]);
    }

    Stage stage_;
    std::vector<Shape> shapes_;
};

template <Engine E>
bool play(const PairCase& pair) {
    return E::hits(E::convert(pair.a.geometry, pair.a.pose), E::convert(pair.b.geometry, pair.b.pose));
}

template <Engine E>
SweepOpinion play(const SweepCase& sweep, std::optional<double> hint) {
    typename E::Mover mover(sweep.a.geometry, sweep.a.pose, course_of(sweep.motion));
    const typename E::Shape still = E::convert(sweep.b.geometry, sweep.b.pose);
    return timed(mover.against(still), hint);
}

/// A TestMaker.
template <Engine E>
ShapeTest test_of(const Placed& shape, const std::optional<Motion>& motion) {
    if (!motion) {
        const auto still = std::make_shared<typename E::Shape>(E::convert(shape.geometry, shape.pose));
        return [still](const Geometry& other, double /*share*/) {
            return E::hits(*still, E::convert(other, {}));
        };
    }
    const auto mover = std::make_shared<typename E::Mover>(shape.geometry, shape.pose, course_of(*motion));
    return
        [mover](const Geometry& other, double share) { return mover->against(E::convert(other, {}))(share); };
}

template <Engine E>
void add_queries(const std::vector<Query>& queries, const Troupe<E>& troupe,
                 std::span<const CastAnswer> hints, SceneOpinion& opinion) {
    opinion.hits.found = Troupe<E>(queries).find_in(troupe);
    opinion.undecided.found.resize(queries.size());
    for (std::size_t i = 0; i < queries.size(); ++i) {
        const std::optional<Motion>& motion = queries[i].motion;
        if (!motion) continue;
        const auto hint = std::ranges::find(hints, i, &CastAnswer::query);
        opinion.casts.push_back(
            troupe.cast(queries[i], *motion, hint != hints.end() ? *hint : CastAnswer{i}));
        opinion.hits.found[i].clear();
    }
}

template <Engine E>
SceneOpinion play(const SceneCase& scene, std::span<const CastAnswer> hints) {
    Troupe<E> troupe(scene.shapes);
    PairList now = troupe.pairs({});
    SceneOpinion opinion;
    opinion.hits.pairs.push_back(now);
    opinion.undecided.pairs.emplace_back();
    for (const Frame& frame : scene.frames) {
        troupe.apply(frame);
        now = troupe.pairs(std::move(now));
        opinion.hits.pairs.push_back(now);
        opinion.undecided.pairs.emplace_back();
        if (frame.continuous) troupe.add_passing(opinion.hits.pairs.back(), opinion.undecided.pairs.back());
    }
    add_queries(scene.queries, troupe, hints, opinion);
    return opinion;
}

}  // namespace graze::oracle

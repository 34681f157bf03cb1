// Plays a scene with an oracle's own geometry.
#pragma once

#include <algorithm>
#include <concepts>
#include <vector>

#include "oracle/stage/stage.hpp"

namespace graze::oracle {

/// An oracle's geometry. A default `Shape` is empty. `near_pairs` visits once each (i, j) for which `some[i]`
/// and `others[j]` might hit, and ignores null entries.
template <class E>
concept Engine = requires(const Placed& placed, const typename E::Shape& shape,
                          const std::vector<const typename E::Shape*>& shapes, void (&visit)(Index, Index)) {
    { E::convert(placed.geometry, placed.pose) } -> std::same_as<typename E::Shape>;
    { E::hits(shape, shape) } -> std::same_as<bool>;
    E::near_pairs(shapes, shapes, visit);
};

/// The shapes on a stage in an engine's form, each converted once for every pose that it takes.
template <Engine E>
class Cast {
public:
    explicit Cast(const std::vector<Body>& bodies) : stage_(bodies) { convert_changed(); }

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

    /// For each shape here, the shapes of `other` that it hits.
    std::vector<IndexList> find_in(const Cast& other) const {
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

    bool hits(Index i, const Cast& other, Index j) const {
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
SceneAnswer play(const SceneCase& scene) {
    Cast<E> cast(scene.shapes);
    SceneAnswer answer;
    answer.pairs.push_back(cast.pairs({}));
    for (const Frame& frame : scene.frames) {
        cast.apply(frame);
        answer.pairs.push_back(cast.pairs(answer.pairs.back()));
    }
    answer.found = Cast<E>(scene.queries).find_in(cast);
    return answer;
}

}  // namespace graze::oracle

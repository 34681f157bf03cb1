#include <algorithm>

#include <fmt/format.h>

#include "core/tools/draw/draw.hpp"
#include "core/tools/draw/path.hpp"
#include "core/tools/draw/projection.hpp"
#include "core/tools/draw/scene_state.hpp"
#include "core/tools/draw/svg.hpp"

namespace graze::draw {
namespace {

/// With more shapes than this, a panel takes a whole row.
constexpr std::size_t handful = 12;
/// With more than this, labels would only hide them.
constexpr std::size_t crowd = 60;
/// More than a caption has room for.
constexpr std::size_t most_listed = 100;

/// One moment of a scene. Queries follow the bodies. A continuous frame shows them as they set out.
class Snapshot {
public:
    explicit Snapshot(const SceneState& state, std::span<const Query> queries = {},
                      std::span<const CastAnswer> casts = {})
        : bodies_(state.bodies.size()), count_(bodies_ - state.removed.size()), colors_(bodies_, grey) {
        std::vector<Placed> shapes;
        shapes.reserve(state.bodies.size() + queries.size());
        for (const Body& body : state.bodies) shapes.push_back(body.shape);
        for (const Index index : state.removed) shapes[index] = {};
        for (const Query& query : queries) shapes.push_back(query.shape);
        colors_.resize(shapes.size(), blue);
        if (queries.empty()) add_slides(state, shapes);
        add_casts(queries, casts, shapes);
        is_crowded_ = count_ + queries.size() > crowd;
        picture_ = overview(shapes, count_ + queries.size() > handful ? Size{row_width, 560} : usual_size);
    }

    /// An engine under test may name a body that does not exist.
    void highlight(std::span<const Index> bodies) {
        for (const Index index : bodies) {
            if (index < bodies_) colors_[index] = orange;
        }
    }

    Panel panel(const Caption& caption, std::string_view verdict) const {
        const std::string text = fmt::format("{} shape{}; {}", count_, count_ == 1 ? "" : "s", verdict);
        return captioned(picture_.size, caption, text, [&](Node body) {
            const Node content = add_frame(body, picture_);
            for (std::size_t i = 0; i < colors_.size(); ++i) {
                if (picture_.figures[i].anchor)
                    add_figure(content, picture_.figures[i], {colors_[i], is_crowded_ ? 0.7 : 1.5});
            }
            for (const auto& [figure, journey] : journeys_)
                journey.add_to(content, picture_, colors_[figure]);
            if (!is_crowded_) add_labels(content);
        });
    }

private:
    void add_slides(const SceneState& state, std::vector<Placed>& shapes) {
        for (const auto& [index, from] : state.slid_from) {
            shapes[index].pose.at = from;
            const Slide slide{state.slide_of(index)};
            journeys_.emplace_back(index, Journey(state.before_sliding(index), slide, {}, shapes));
        }
    }

    void add_casts(std::span<const Query> queries, std::span<const CastAnswer> casts,
                   std::vector<Placed>& shapes) {
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const auto& motion = queries[i].motion;
            if (!motion) continue;
            const auto cast = std::ranges::find(casts, i, &CastAnswer::query);
            const SweepAnswer met = cast != casts.end() ? cast->sweep : SweepAnswer{};
            journeys_.emplace_back(bodies_ + i, Journey(queries[i].shape, *motion, met, shapes));
        }
    }

    void add_labels(Node parent) const {
        std::vector<Pixel> taken;
        for (std::size_t i = 0; i < colors_.size(); ++i) {
            if (!picture_.figures[i].anchor) continue;
            const Pixel anchor = *picture_.figures[i].anchor;
            taken.push_back(free_place(anchor, taken));
            if (std::abs(taken.back().x - anchor.x) > 12) add_line(parent, anchor, taken.back(), {ink, 0.4});
            const std::string name = i < bodies_ ? std::to_string(i) : fmt::format("q{}", i - bodies_);
            add_label(parent, taken.back(), name, colors_[i]);
        }
    }

    /// Labels that would cover each other form a row, towards the middle.
    Pixel free_place(Pixel anchor, const std::vector<Pixel>& taken) const {
        const double step = anchor.x < picture_.size.width / 2 ? 6 : -6;
        Pixel place{anchor.x + 4, anchor.y - 5};
        const auto is_near = [&](Pixel p) {
            return std::abs(p.x - place.x) < 17 && std::abs(p.y - place.y) < 11;
        };
        while (std::ranges::any_of(taken, is_near)) place.x += step;
        return place;
    }

    std::size_t bodies_;
    std::size_t count_;
    std::vector<std::string_view> colors_;
    std::vector<std::pair<std::size_t, Journey>> journeys_;  ///< Each with the figure that takes it.
    bool is_crowded_ = false;
    Picture picture_;
};

template <class Item>
std::span<const Item> first_few(const std::vector<Item>& items) {
    return {items.data(), std::min(items.size(), most_listed)};
}

Panel frame_panel(const SceneState& state, const PairList* pairs, const Caption& caption) {
    Snapshot snapshot(state);
    if (pairs == nullptr) return snapshot.panel(caption, "no answer");
    if (pairs->empty()) return snapshot.panel(caption, "no pair hits");
    for (const IndexPair& pair : *pairs) snapshot.highlight(pair);
    std::string verdict =
        fmt::format("{} {}{}, in orange:", pairs->size(), pairs->size() == 1 ? "pair hits" : "pairs hit",
                    state.slid_from.empty() ? "" : " on the way");
    for (const IndexPair& pair : first_few(*pairs)) verdict += fmt::format(" {}–{}", pair[0], pair[1]);
    return snapshot.panel(caption, verdict);
}

std::string in_brief(const CastAnswer& cast) {
    if (!cast.index) return "meets nothing";
    return fmt::format("meets {}", *cast.index) +
           (cast.sweep.time ? fmt::format(" at {:.3g}", *cast.sweep.time) : "");
}

Panel query_panel(const SceneState& state, std::span<const Query> queries, const SceneAnswer* answer,
                  const Caption& caption) {
    if (answer == nullptr) return Snapshot(state, queries).panel(caption, "no answer");
    Snapshot snapshot(state, queries, answer->casts);
    std::string verdict = "queries in blue, what they find in orange:";
    for (std::size_t i = 0; i < answer->found.size(); ++i) {
        if (const auto cast = std::ranges::find(answer->casts, i, &CastAnswer::query);
            cast != answer->casts.end()) {
            if (const std::optional<Index>& index = cast->index) snapshot.highlight({&*index, 1});
            verdict += fmt::format(" q{} [{}]", i, in_brief(*cast));
        } else {
            snapshot.highlight(answer->found[i]);
            verdict += fmt::format(" q{} [{}]", i, fmt::join(first_few(answer->found[i]), ", "));
        }
    }
    return snapshot.panel(caption, verdict);
}

}  // namespace

std::vector<Panel> scene_panels(const SceneCase& scene, const SceneAnswer* answer, const Caption& caption) {
    const auto pairs = [&](std::size_t moment) {
        return answer != nullptr && moment < answer->pairs.size() ? &answer->pairs[moment] : nullptr;
    };
    SceneState state(scene, 0);
    std::vector<Panel> result{frame_panel(state, pairs(0), caption)};
    for (std::size_t i = 0; i < scene.frames.size(); ++i) {
        state.apply(scene.frames[i]);
        result.push_back(
            frame_panel(state, pairs(i + 1), {fmt::format("{}, after frame {}", caption.title, i)}));
    }
    if (!scene.queries.empty()) {
        result.push_back(query_panel(state, scene.queries, answer, {caption.title + ", queries"}));
    }
    return result;
}

}  // namespace graze::draw

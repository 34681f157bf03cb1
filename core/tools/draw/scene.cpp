#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/tools/draw/draw.hpp"
#include "core/tools/draw/path.hpp"
#include "core/tools/draw/projection.hpp"
#include "core/tools/draw/scene_state.hpp"
#include "core/tools/draw/svg.hpp"
#include "core/tools/draw/text.hpp"

namespace graze::draw {
namespace {

/// With more shapes than this, a panel takes a whole row.
constexpr std::size_t handful = 12;
/// More than a caption has room for.
constexpr std::size_t most_listed = 100;

/// An engine under test may have left it out.
template <class Entry>
Entry answer_to(std::size_t query, const std::vector<Entry>& entries) {
    const auto found = std::ranges::find(entries, query, &Entry::query);
    return found != entries.end() ? *found : Entry{};
}

/// One moment of a scene. Queries follow the bodies. A continuous frame shows them as they set out.
class Snapshot {
public:
    Snapshot(const SceneState& state, const std::optional<Clearance>& within, YAxis y_axis,
             std::span<const Query> queries = {}, const SceneAnswer& answer = {})
        : bodies_(state.bodies.size()),
          count_(bodies_ - state.removed.size()),
          colors_(bodies_, grey),
          y_axis_(y_axis) {
        std::vector<Placed> shapes;
        shapes.reserve(state.bodies.size() + queries.size());
        for (const Body& body : state.bodies) shapes.push_back(within ? closed(body.shape) : body.shape);
        for (const Index index : state.removed) shapes[index] = {};
        for (const Query& query : queries) shapes.push_back(query.shape);
        colors_.resize(shapes.size(), blue);
        if (queries.empty()) add_slides(state, shapes);
        for (std::size_t i = 0; i < queries.size(); ++i) add_journey(i, queries[i], answer, shapes);
        first_clearance_ = shapes.size();
        if (within) add_clearances(*within, shapes);
        is_crowded_ = count_ + queries.size() > most_labelled_shapes;
        picture_ = overview(shapes, count_ + queries.size() > handful ? Size{row_width, 560} : usual_size);
    }

    /// An engine under test may name a body that does not exist.
    void highlight(std::span<const Index> bodies) {
        for (const Index index : bodies) {
            if (index < bodies_) colors_[index] = orange;
        }
    }

    Panel panel(const Caption& caption, std::string_view summary) const {
        const std::string text = fmt::format("{} shape{}; {}", count_, count_ == 1 ? "" : "s", summary);
        return captioned(picture_.size, caption, text, [&](Node body) {
            const Node frame = add_frame(body, picture_);
            const Node content = y_axis_ == YAxis::down ? add_flipped(frame, picture_) : frame;
            for (std::size_t i = 0; i < colors_.size(); ++i) {
                if (picture_.figures[i].anchor)
                    add_figure(content, picture_.figures[i], {colors_[i], is_crowded_ ? 0.7 : 1.5});
            }
            for (std::size_t i = first_clearance_; i < picture_.figures.size(); ++i)
                add_outline(content, picture_.figures[i], {grey, 0.8}, 0.7);
            for (const auto& [figure, journey] : journeys_)
                journey.add_to(content, picture_, colors_[figure]);
            if (!is_crowded_) add_labels(frame);
        });
    }

private:
    void add_slides(const SceneState& state, std::vector<Placed>& shapes) {
        for (const auto& [index, from] : state.slid_from) {
            shapes[index].pose.at = from;
            const Slide slide{state.slide_of(index)};
            journeys_.emplace_back(index,
                                   MotionTrail(state.before_sliding(index), slide, SweepAnswer{}, shapes));
        }
    }

    void add_journey(std::size_t i, const Query& query, const SceneAnswer& answer,
                     std::vector<Placed>& shapes) {
        const auto set_out = [&](const auto& motion, const auto& outcome) {
            journeys_.emplace_back(bodies_ + i, MotionTrail(query.shape, motion, outcome, shapes));
        };
        if (query.motion) set_out(*query.motion, answer_to(i, answer.casts).sweep);
        if (query.walk) set_out(*query.walk, answer_to(i, answer.walks));
        if (const std::optional<Point> free = answer_to(i, answer.escapes).free) {
            const Point at = query.shape.pose.at;
            set_out(Slide{{free->x - at.x, free->y - at.y}}, SweepAnswer{});
        }
    }

    /// All of it around each query or, if there are none, half around each body.
    void add_clearances(Clearance within, std::vector<Placed>& shapes) const {
        const bool has_queries = colors_.size() > bodies_;
        if (!has_queries) within.distance /= 2;
        for (std::size_t i = has_queries ? bodies_ : 0; i < colors_.size(); ++i)
            shapes.push_back(kept_clear(shapes[i], within));
    }

    void add_labels(Node parent) const {
        std::vector<Pixel> taken;
        for (std::size_t i = 0; i < colors_.size(); ++i) {
            if (!picture_.figures[i].anchor) continue;
            Pixel anchor = *picture_.figures[i].anchor;
            if (y_axis_ == YAxis::down) anchor.y = picture_.size.height - anchor.y;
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
    YAxis y_axis_;
    std::vector<std::pair<std::size_t, MotionTrail>> journeys_;  ///< Each with the figure that takes it.
    std::size_t first_clearance_ = 0;  ///< Among the figures, of which those are the last.
    bool is_crowded_ = false;
    Picture picture_;
};

template <class Item>
std::span<const Item> first_few(const std::vector<Item>& items) {
    return {items.data(), std::min(items.size(), most_listed)};
}

Panel frame_panel(const SceneState& state, const std::optional<Clearance>& within, const PairList* pairs,
                  Caption caption, YAxis y_axis) {
    if (within)
        caption.remarks.push_back(
            fmt::format("Shapes hit if {}. Half of that is drawn around each.", in_brief(*within)));
    Snapshot snapshot(state, within, y_axis);
    if (pairs == nullptr) return snapshot.panel(caption, "no answer");
    if (pairs->empty()) return snapshot.panel(caption, "no pair hits");
    for (const IndexPair& pair : *pairs) snapshot.highlight(pair);
    std::string summary =
        fmt::format("{} {}{}, in orange:", pairs->size(), pairs->size() == 1 ? "pair hits" : "pairs hit",
                    state.slid_from.empty() ? "" : " on the way");
    for (const IndexPair& pair : first_few(*pairs)) summary += fmt::format(" {}–{}", pair[0], pair[1]);
    return snapshot.panel(caption, summary);
}

/// What a query finds, in words. Highlights those shapes.
std::string show_found(std::size_t i, const Query& query, const SceneAnswer& answer, Snapshot& snapshot) {
    if (query.motion) {
        const CastAnswer cast = answer_to(i, answer.casts);
        if (!cast.index) return "meets nothing";
        snapshot.highlight({&*cast.index, 1});
        return fmt::format("meets {}", *cast.index) +
               (cast.sweep.time ? fmt::format(" at {:.3g}", *cast.sweep.time) : "");
    }
    if (query.escape) {
        const EscapeAnswer escape = answer_to(i, answer.escapes);
        if (!escape.hit) return "hits nothing";
        return "escapes" + (escape.depth ? fmt::format(" by {:.6g}", *escape.depth) : "") +
               (escape.normal ? " along " + in_brief(*escape.normal) : "");
    }
    if (query.walk) {
        const WalkAnswer walk = answer_to(i, answer.walks);
        for (const auto& met : walk.contacts.value_or(std::vector<WalkAnswer::Met>{}))
            snapshot.highlight({&met.index, 1});
        return "walks" + (walk.at ? " to " + in_brief(*walk.at) : "");
    }
    snapshot.highlight(answer.found[i]);
    return fmt::format("{}", fmt::join(first_few(answer.found[i]), ", "));
}

Panel query_panel(const SceneState& state, const SceneCase& scene, const SceneAnswer* answer,
                  const Caption& caption, YAxis y_axis) {
    if (answer == nullptr)
        return Snapshot(state, scene.within, y_axis, scene.queries).panel(caption, "no answer");
    Snapshot snapshot(state, scene.within, y_axis, scene.queries, *answer);
    std::string summary = fmt::format("queries in blue, what they find{} in orange:",
                                      scene.within ? ' ' + in_brief(*scene.within) : "");
    for (std::size_t i = 0; i < std::min(answer->found.size(), scene.queries.size()); ++i)
        summary += fmt::format(" q{} [{}]", i, show_found(i, scene.queries[i], *answer, snapshot));
    return snapshot.panel(caption, summary);
}

}  // namespace

std::vector<Panel> scene_panels(const SceneCase& scene, const SceneAnswer* answer, const Caption& caption,
                                YAxis y_axis) {
    const auto pairs = [&](std::size_t moment) {
        return answer != nullptr && moment < answer->pairs.size() ? &answer->pairs[moment] : nullptr;
    };
    SceneState state(scene, 0);
    std::vector<Panel> result{frame_panel(state, scene.within, pairs(0), caption, y_axis)};
    for (std::size_t i = 0; i < scene.frames.size(); ++i) {
        state.apply(scene.frames[i]);
        result.push_back(frame_panel(state, scene.within, pairs(i + 1),
                                     {fmt::format("{}, after frame {}", caption.title, i)}, y_axis));
    }
    if (!scene.queries.empty()) {
        result.push_back(query_panel(state, scene, answer, {caption.title + ", queries"}, y_axis));
    }
    return result;
}

}  // namespace graze::draw

// Cases as SVG. Drawing computes no answer: it shows the one that it is given.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::draw {

/// Any text: it is escaped, wrapped and, if very long, cut.
struct Caption {
    std::string title;
    std::vector<std::string> remarks;
};

/// A fragment of SVG with its corner at the origin.
struct Panel {
    double width = 0;
    double height = 0;
    std::string markup;
};

/// With a magnified inset, if the shapes are too near to tell from the overview. A contact adds its points
/// and normal, and a faint outline of `a` where it is free.
Panel pair_panel(const PairCase& pair, std::optional<bool> hit, const Caption& caption,
                 const std::optional<ContactAnswer>& contact = {});

/// With the path and the first contact. `answer` may be null.
Panel sweep_panel(const SweepCase& sweep, const SweepAnswer* answer, const Caption& caption);

/// With more than this, labels would only hide them.
inline constexpr std::size_t most_labelled_shapes = 60;

enum class YAxis { up, down };

/// One for the start, one a frame, and one for the queries if there are any. `answer` may be null.
std::vector<Panel> scene_panels(const SceneCase& scene, const SceneAnswer* answer, const Caption& caption,
                                YAxis y_axis = YAxis::up);

/// All the steps over the terrain as it ends, or as it starts if the answer does not tell. `answer` may be
/// null.
Panel terrain_panel(const TerrainCase& terrain, const TerrainAnswer* answer, const Caption& caption);

/// The numbers of steps after which a terrain is worth showing: where edits follow queries, and at the end.
std::vector<std::size_t> moments_to_show(const TerrainCase& terrain);

/// One a snapshot, with the steps since the one before, their dirty rectangles and what queries met.
std::vector<Panel> terrain_panels(const TerrainCase& terrain, const TerrainTrace& trace,
                                  const Caption& caption);

std::vector<Panel> panels(const Problem& problem, const std::optional<Answer>& answer, const Caption& caption,
                          const std::optional<ContactAnswer>& contact = {});

/// For what has no picture.
Panel text_panel(const Caption& caption);

/// A whole document. It has no ids, scripts or style sheets, so several can share a page.
std::string sheet(std::span<const Panel> panels);

}  // namespace graze::draw

#include "core/src/shape/prepare/polygon_form.hpp"

#include "core/src/shape/prepare/convex_form.hpp"
#include "core/src/shape/prepare/forms.hpp"
#include "core/src/shape/prepare/loop_form.hpp"
#include "core/src/shape/prepare/measures.hpp"
#include "core/src/shape/prepare/volume_fitter.hpp"

namespace graze::prepare {
namespace {

bool is_figure(Volume volume) { return volume != Volume::automatic && volume != Volume::none; }

/// Discs are the cheapest volumes to fit and to test, so they are the default. The others pay only for shapes
/// that they fit, such as an inner sector for a slice of pie.
ShapeOptions chosen_volumes(const shape::PreparedPolygon& polygon, Tuning tuning) {
    ShapeOptions volumes = tuning.volumes;
    const bool large = polygon.points.size() > tuning.threshold(64, 4);
    if (volumes.outer == Volume::automatic) volumes.outer = Volume::disc;
    if (volumes.inner == Volume::automatic) volumes.inner = large ? Volume::disc : Volume::none;
    if (!polygon.filled) volumes.inner = Volume::none;
    return volumes;
}

}  // namespace

filter::Form polygon_form(const shape::PreparedPolygon& polygon, double reach, Tuning tuning, Arena& arena) {
    const Box& box = polygon.edges.root().box;
    const filter::Vector anchor = exact::middle_of(box);
    // The whole test of a small polygon costs little more than that of a volume.
    const bool wants_volumes = is_figure(tuning.volumes.outer) || is_figure(tuning.volumes.inner);
    if (polygon.filled && polygon.ring_starts.size() == 1 && !wants_volumes) {
        const std::span corners = polygon.points.first(polygon.points.size() - 1);
        const filter::Form convex =
            convex_form({corners, polygon.convex_winding, box, polygon.open}, reach, tuning, arena);
        if (!convex.is<filter::NoForm>()) return convex;
        if (!polygon.open && polygon.points.size() <= filter::Loop::most_edges + 1)
            return loop_form(polygon.points, anchor, reach, tuning, arena);
    }

    auto* const outline = new (arena.take<filter::PolygonVolumes>()) filter::PolygonVolumes;
    const filter::Form form = anchored(anchor, farthest(polygon.points, anchor), reach, [&](double size) {
        outline->tree =
            filter::oriented_tree(polygon.points, polygon.ring_starts, anchor, size, tuning, arena);
        return filter::PolygonForm{outline, polygon.filled, polygon.open};
    });
    if (form.is<filter::NoForm>()) return form;

    const ShapeOptions volumes = chosen_volumes(polygon, tuning);
    const VolumeFitter fitter(polygon, form, tuning, arena);
    outline->outer = fitter.outer(volumes.outer);
    outline->inner = fitter.inner(volumes.inner);
    return form;
}

}  // namespace graze::prepare

#include "core/src/shape/prepare/pack_ring.hpp"

#include <algorithm>

#include "core/src/base/compiler.hpp"
#include "core/src/base/counts.hpp"
#include "core/src/shape/packed.hpp"
#include "core/src/shape/prepare/convex_form.hpp"
#include "core/src/shape/prepare/convex_winding.hpp"
#include "core/src/shape/prepare/measures.hpp"
#include "core/src/shape/prepare/slanted_box.hpp"

namespace graze::prepare {
namespace {

template <std::size_t Corners>
GRAZE_FLATTEN std::shared_ptr<const detail::PreparedShape> pack_corners(const Ring& ring, bool open) {
    const std::span<const Point> corners(ring.data(), Corners);
    const exact::Sign winding = convex_winding(corners);
    if (winding == exact::Sign::zero) return nullptr;

    auto packed = std::make_shared<shape::PackedRing<Corners>>();
    std::ranges::copy(corners, packed->corners.begin());
    packed->box = box_of(corners);
    packed->reach = reach_of(packed->box);
    packed->form = hull_form({packed->corners, winding, packed->box, open}, packed->reach, &packed->block);
    if (packed->form.template is<filter::NoForm>()) return nullptr;

    const double radius = farthest(corners);
    packed->radius = radius + exact::box_slack(radius);
    packed->pieces = Corners;
    const Slant slant = slant_of_ring(*packed);
    packed->is_slanted = slant != Slant::none;
    packed->ring = {static_cast<signed char>(winding), open, ring.size() > Corners, slant == Slant::falling};
    exact::count_steps(100 + 25 * Corners);
    return packed;
}

}  // namespace

std::shared_ptr<const detail::PreparedShape> pack_ring(const Polygon& polygon) {
    if (polygon.rings.size() != 1 || polygon.rings.front().empty()) return nullptr;
    const Ring& ring = polygon.rings.front();
    switch (ring.size() - (ring.front() == ring.back() ? 1 : 0)) {
        case 3: return pack_corners<3>(ring, polygon.open);
        case 4: return pack_corners<4>(ring, polygon.open);
        default: return nullptr;
    }
}

}  // namespace graze::prepare

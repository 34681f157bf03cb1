#include "core/src/shape/recentred.hpp"

#include "core/src/numeric/rounded_transform.hpp"
#include "core/src/shape/prepare/measures.hpp"
#include "core/src/shape/prepare/prepare_polygon.hpp"

namespace graze::shape {
namespace {

/// Subtracting it from any number in the range is exact, by Sterbenz's lemma.
double origin_within(double least, double most) {
    return most - least < 0.5 * std::min(std::abs(least), std::abs(most)) ? least : 0;
}

PreparedPolygon measured_from(const PreparedPolygon& polygon, Point origin, Arena& arena) {
    exact::count_steps(4 * polygon.points.size());
    std::vector<Ring> rings;
    for (std::uint32_t i = 0; i < polygon.points.size(); ++i) {
        if (rings.size() < polygon.ring_starts.size() && polygon.ring_starts[rings.size()] == i)
            rings.emplace_back();
        rings.back().push_back({polygon.points[i].x - origin.x, polygon.points[i].y - origin.y});
    }
    const Tuning tuning = polygon.edges.tuning;
    return polygon.filled ? prepare::prepare_polygon({std::move(rings), polygon.open}, tuning, arena)
                          : prepare::prepare_chain({std::move(rings.front())}, tuning, arena);
}

void set_transform(Part& part, std::shared_ptr<const exact::PartTransform> transform) {
    part.reach = prepare::reach_of(std::get<PreparedPolygon>(part.primitive).edges.root().box) +
                 2 * part.approx_offset() + (transform ? exact::taxicab(transform->approx.shift) : 0);
    part.transform = std::move(transform);
}

}  // namespace

Part recentred(const Part& part, Arena& arena) {
    const auto& polygon = std::get<PreparedPolygon>(part.primitive);
    const Box& box = polygon.edges.root().box;
    const Point origin{origin_within(box.min.x, box.max.x), origin_within(box.min.y, box.max.y)};
    Part moved{
        .primitive = measured_from(polygon, origin, arena), .offset = part.offset, .member = part.member};
    set_transform(moved, make_recycled(nested(part.transform ? *part.transform : exact::PartTransform{},
                                              {.at = origin}, polygon.edges.tuning)));
    return moved;
}

std::array<Part, 2> recentred(const exact::RelativePose& relative, const Part& a, const Part& b,
                              Arena& arena) {
    std::array parts{recentred(a, arena), recentred(b, arena)};
    const auto near = exact::posed_part(relative.first_pose, parts[0].transform.get());
    const auto far = exact::posed_part(relative.second_pose, parts[1].transform.get());
    const exact::Vec<exact::Exact> back = conjugate(near.rotor);
    const exact::Transform<exact::Exact> between{
        turned(far.rotor, back) * near.scale, turned(far.shift * near.scale - near.shift * far.scale, back),
        square(near.scale) * far.scale};
    set_transform(parts[0], nullptr);
    set_transform(parts[1], make_recycled(exact::rounded_transform(between)));
    return parts;
}

}  // namespace graze::shape

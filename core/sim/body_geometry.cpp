#include "core/sim/body_geometry.hpp"

#include <bit>

#include "core/sim/parts.hpp"
#include "core/sim/plane.hpp"

namespace graze::sim {
namespace {

PartKind figure_of(BodyKind kind) { return first_part(kind, 1, {}).figure; }

struct FaceBuilder {
    PartKind figure;
    FaceLayout layout;
    std::uint64_t generation;
    double age;

    [[nodiscard]] Geometry part(std::uint64_t number, double size) const {
        if (number > generation) return geometry_of(figure, size);
        Ring mouth = layout.mouth;
        for (Point& corner : mouth) corner = corner * size;
        Collection face{{{geometry_of(figure, size)}, {Polygon{{std::move(mouth)}}}}};
        face.members.push_back(eye(2 * number, layout.eye_size * size));
        face.members.push_back(eye(2 * number + 1, layout.eye_size * size));
        return face;
    }

    [[nodiscard]] Placed eye(std::uint64_t number, double size) const {
        return {part(number, size),
                Pose::degrees({number % 2 == 0 ? -size : size, 0}, spin_of(number) * age)};
    }
};

}  // namespace

// All of it lies in the largest disc within the outline, however the eyes are turned.
FaceLayout face_layout_of(BodyKind kind) {
    const double room = inradius(figure_of(kind));
    return {.outline = geometry_of(figure_of(kind), 1),
            .mouth = {Point{-0.4, -0.6} * room, Point{0, -0.9} * room, Point{0.4, -0.6} * room},
            .eye_size = room / 2};
}

double spin_of(std::uint64_t eye) {
    const double rate = 30.0 * static_cast<int>(std::bit_width(eye));
    return eye % 2 == 0 ? rate : -rate - 15;
}

Geometry outline_of(BodyKind kind, double radius, std::uint64_t generation, double pad) {
    const std::uint64_t count = parts_at(kind, generation);
    const auto geometry = [&](const Part& part) {
        return geometry_of(part.figure, padded(part.figure, part.size * radius, pad));
    };
    const Part first = first_part(kind, 1, {});
    if (count == 1) return geometry(first);
    Collection cluster;
    for (std::uint64_t number = 0; number < count; ++number) {
        const Part part = first.descendant(number);
        cluster.members.push_back({geometry(part), {part.at * radius, part.turn}});
    }
    return cluster;
}

Geometry full_geometry_of(BodyKind kind, double radius, std::uint64_t generation, double age) {
    if (kind == BodyKind::cluster) return outline_of(kind, radius, generation);
    return FaceBuilder{figure_of(kind), face_layout_of(kind), generation, age}.part(1, radius);
}

}  // namespace graze::sim

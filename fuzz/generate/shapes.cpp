#include "fuzz/generate/shapes.hpp"

#include "core/src/base/overloaded.hpp"
#include "fuzz/generate/outlines.hpp"
#include "fuzz/generate/polygons.hpp"

namespace graze::fuzz::generate {
namespace {

Segment any_segment(Palette& palette) {
    const Point start = palette.point();
    Point end = palette.point();
    if (end == start && !palette.choices.one_in(4)) end = start + palette.step();
    return {start, end};
}

/// Where an arc that starts at `from` ends.
Point end_direction(Point from, Point center, Palette& palette) {
    Choices& choices = palette.choices;
    switch (choices.below(16)) {
        case 0: return from * choices.pick({1.0, 3.0});  // A full turn.
        case 1:
        case 2: return -from * choices.pick({1.0, 3.0});  // A half turn.
        case 3: {                                         // A hair more or less than either.
            const Point hair = left_of(from) * std::ldexp(1, -choices.between(4, 52));
            const Point aside = from + hair * choices.sign();
            return aside * choices.sign();
        }
        default: return palette.direction(center);
    }
}

Arc any_arc(Palette& palette) {
    const Point center = palette.point();
    const double radius = palette.radius(center);
    const Point from = palette.direction(center);
    return {center, radius, direction_of(from), direction_of(end_direction(from, center, palette))};
}

Geometry any_sector(Palette& palette) {
    const Arc arc = any_arc(palette);
    if (palette.choices.one_in(5)) return Circle{arc.center, arc.radius};
    return Sector{arc.center, arc.radius, arc.from, arc.to};
}

Chain any_chain(Palette& palette) {
    if (palette.choices.one_in(5))
        return {palette.choices.pick({convex_ring, spiky_ring, spiral_ring})(palette)};
    Chain chain;
    chain.points.resize(palette.choices.pick({3, 3, 3, 4, 4, 5, 6, 24}));
    for (Point& point : chain.points) point = palette.point();
    return chain;
}

Collection any_collection(Palette& palette, int levels) {
    Choices& choices = palette.choices;
    Collection collection;
    collection.members.resize(choices.weighted<int>({{1, 0}, {2, 1}, {16, 2}, {5, 3}, {1, 10}}));
    const bool many = collection.members.size() > 3;
    for (Placed& member : collection.members) {
        const Kind kind = many ? choices.pick({Kind::point, Kind::segment}) : any_kind(choices);
        const bool nests = !many && levels > 1 && choices.one_in(8);
        if (nests || kind == Kind::compound) {
            member.geometry = nests ? Geometry(any_collection(palette, levels - 1)) : any_chain(palette);
        } else {
            member.geometry = any_shape(kind, palette);
        }
        if (choices.one_in(3)) member.pose.at = palette.step();
        if (choices.one_in(4)) member.pose.turn = any_turn(choices);
    }
    return collection;
}

}  // namespace

Kind any_kind(Choices& choices) {
    return choices.weighted<Kind>({{3, Kind::point},
                                   {4, Kind::segment},
                                   {5, Kind::arc},
                                   {6, Kind::sector},
                                   {5, Kind::polygon},
                                   {2, Kind::compound}});
}

Geometry any_shape(Kind kind, Palette& palette) {
    switch (kind) {
        case Kind::point: return palette.point();
        case Kind::segment: return any_segment(palette);
        case Kind::arc: return any_arc(palette);
        case Kind::sector: return any_sector(palette);
        case Kind::polygon: return any_polygon(palette);
        case Kind::compound: break;
    }
    return palette.choices.one_in(3) ? Geometry(any_chain(palette)) : any_collection(palette, 3);
}

Geometry any_fitting_shape(Palette& palette) {
    return palette.fitting([&] { return any_shape(any_kind(palette.choices), palette); });
}

Geometry game_shape(Palette& palette) {
    Choices& choices = palette.choices;
    if (!choices.one_in(3)) return convex_polygon(palette);
    if (choices.one_in(3)) return any_shape(choices.pick({Kind::point, Kind::segment}), palette);
    return Circle{palette.point(), palette.span()};
}

void open_some(Geometry& geometry, Choices& choices) {
    std::visit(Overloaded{[&](Polygon& polygon) { polygon.open = !choices.one_in(4); },
                          [&](Circle& circle) { circle.open = !choices.one_in(4); },
                          [&](Sector& sector) {
                              sector.open = {choices.one_in(2), choices.one_in(2), choices.one_in(2)};
                              if (choices.one_in(5)) sector.open = OpenPieces::all();
                          },
                          [&](Collection& collection) {
                              for (Placed& member : collection.members) open_some(member.geometry, choices);
                          },
                          [](auto& /*without area*/) {}},
               geometry);
}

}  // namespace graze::fuzz::generate

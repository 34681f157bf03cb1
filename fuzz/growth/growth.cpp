#include "fuzz/growth/growth.hpp"

#include <algorithm>
#include <cmath>

#include "fuzz/generate/plane.hpp"

namespace graze::fuzz::growth {
namespace {

/// Of an operation, which takes those that it needs.
struct Parameters {
    std::size_t copies = 1;
    Point offset;
    double factor = 1;
    double degrees = 0;
    double far = 0;
};

using Operation = Points (*)(Points, const Parameters&);

using generate::operator+;
using generate::operator*;

Point revolved_by(Point point, double degrees) {
    const Point way = generate::vector_of(Direction::degrees(degrees));
    return point * way * (1 / generate::length(way));
}

/// `place(point, number)` is that point in each copy.
template <class Place>
Points copies_of(const Points& points, std::size_t copies, Place place) {
    Points all;
    for (std::size_t copy = 0; copy < copies; ++copy) {
        for (const Point point : points) all.push_back(place(point, static_cast<double>(copy)));
    }
    return all;
}

Point twin_of(Point point, const Parameters& given) { return point * given.factor + given.offset; }

Points as_they_are(Points points, const Parameters& /*given*/) { return points; }

// NOLINTBEGIN(performance-unnecessary-value-param): one table holds these and those that change `points`.

/// With no offset, the copies lie on one another.
Points repeated(Points points, const Parameters& given) {
    return copies_of(points, given.copies,
                     [&](Point point, double copy) { return point + given.offset * copy; });
}

Points revolved(Points points, const Parameters& given) {
    return copies_of(points, given.copies, [&](Point point, double copy) {
        return revolved_by(point + given.offset, given.degrees * copy / given.copies);
    });
}

Points magnified(Points points, const Parameters& given) {
    return copies_of(points, given.copies,
                     [&](Point point, double copy) { return point * (1 + copy * (given.factor - 1)); });
}

Points halved(Points points, const Parameters& given) {
    return copies_of(points, given.copies,
                     [](Point point, double copy) { return point * std::ldexp(1, -static_cast<int>(copy)); });
}

// NOLINTEND(performance-unnecessary-value-param)

Points interleaved(Points points, const Parameters& given) {
    if (given.copies < 2) return points;
    Points all;
    for (const Point point : points) all.insert(all.end(), {point, twin_of(point, given)});
    return all;
}

Points doubled_back(Points points, const Parameters& given) {
    if (given.copies < 2) return points;
    for (std::size_t i = points.size(); i > 0; --i) points.push_back(twin_of(points[i - 1], given));
    return points;
}

Points twinned(Points points, const Parameters& given) {
    for (Point& point : points) point = twin_of(point, given);
    return points;
}

Points widened(Points points, const Parameters& given) {
    double along = 0;
    for (Point& point : points) point = point * (1 + given.factor * along++ / points.size());
    return points;
}

Points stretched(Points points, const Parameters& given) {
    for (Point& point : points) point = {point.x + given.offset.x * point.y, point.y * given.factor};
    return points;
}

Points shaken(Points points, const Parameters& given) {
    Choices noise(points.size());
    for (Point& point : points) {
        point.x += given.offset.x * noise.fraction();
        point.y += given.offset.y * noise.fraction();
    }
    return points;
}

Points with_one_far(Points points, const Parameters& given) {
    points.back() = revolved_by({given.far, given.far}, given.degrees);
    return points;
}

Points with_ends_far(Points points, const Parameters& given) {
    points.front() = {-given.far, -given.far};
    points.back() = {given.far, -given.far};
    return points;
}

Parameters any_parameters(std::size_t room, Choices& choices) {
    const auto root = static_cast<std::size_t>(std::sqrt(room));
    const auto copies = choices.pick<std::size_t>({room, room, room, room / 2, room / 2, root, root, 2});
    return {.copies = std::max<std::size_t>(std::min(copies, room), 1),
            .offset = any_offset(choices),
            .factor = choices.pick(
                {1.0, 1.0, 1 + 0x1p-52, 1 + 0x1p-30, 1.001, 1.1, 2.0, 2.0, 3.0, 0.5, -1.0, 100.0}),
            .degrees = choices.pick({360.0, 360.0, 360.0, 180.0, 90.0, 1.0, 1080.0, 3600.0}),
            .far = choices.pick({1e2, 1e3, 1e5, 1e7, 1e7, 1e15, 1e100})};
}

}  // namespace

Point any_offset(Choices& choices) {
    const Point steps{choices.pick({0.0, 0.0, 1.0, 1.0, -1.0, 2.0, 3.0}),
                      choices.pick({0.0, 0.0, 1.0, 1.0, -1.0, 2.0, 3.0})};
    return steps * choices.pick({1.0, 1.0, 1.0, 1.0, 2.0, 4.0, 16.0, 1000.0, 0.5, 0.1, 0x1p-10, 0x1p-30,
                                 0x1p-50, 5e-324});
}

Turn any_grown_turn(Choices& choices) {
    return choices.weighted<Turn>({{4, {}},
                                   {1, {1, 1}},
                                   {2, {2, -1}},
                                   {2, Turn::degrees(45)},
                                   {1, Turn::degrees(1)},
                                   {1, {1, 0x1p-60}},
                                   {1, {1e100, 5e-324}}});
}

Points grow(Points points, std::size_t most, Choices& choices) {
    const auto operation = choices.weighted<Operation>({{8, as_they_are},
                                                        {5, repeated},
                                                        {3, revolved},
                                                        {1, magnified},
                                                        {1, halved},
                                                        {2, interleaved},
                                                        {2, doubled_back},
                                                        {2, twinned},
                                                        {1, widened},
                                                        {2, stretched},
                                                        {1, shaken},
                                                        {1, with_one_far},
                                                        {1, with_ends_far}});
    const Parameters given = any_parameters(most / points.size(), choices);
    return operation(std::move(points), given);
}

Points grown_points(std::size_t most, Choices& choices) {
    Points points(4);
    for (Point& point : points) point = {1.0 * choices.between(0, 2), 1.0 * choices.between(0, 2)};
    points.resize(std::min(most, choices.pick<std::size_t>({1, 1, 2, 2, 3, 4})));
    const auto first = choices.pick<Operation>({repeated, repeated, revolved});
    const Parameters given = any_parameters(most / points.size(), choices);
    points = first(std::move(points), given);
    for (int more = 0; more < 3; ++more) points = grow(std::move(points), most, choices);
    return points;
}

}  // namespace graze::fuzz::growth

#include "fuzz/generate/layouts.hpp"

#include "fuzz/generate/buffers.hpp"
#include "fuzz/generate/polygons.hpp"
#include "fuzz/generate/shapes.hpp"
#include "fuzz/input/numbers.hpp"

namespace graze::fuzz::generate {

SceneLayout::SceneLayout(Choices& choices, std::size_t bodies)
    : choices_(choices),
      pool_(choices),
      spread_(choices.weighted<Spread>({{8, Spread::square},
                                        {1, Spread::row},
                                        {1, Spread::column},
                                        {1, Spread::diagonal},
                                        {2, Spread::clump},
                                        {2, Spread::islands}})),
      side_(1 + static_cast<int>(std::sqrt(
                    bodies * (bodies > 30 ? choices.pick({1, 4, 6, 9, 12}) : choices.between(1, 5))))),
      cell_size_(choices.pick({1.0, 1.0, 4.0, 5.0, 0.1})),
      on_lattice_(!choices.one_in(4)),
      turning_(choices.one_in(3)),
      mixed_sizes_(choices.one_in(3)),
      one_ornate_in_(2 + bodies / 2) {}

Geometry SceneLayout::plain_shape() {
    double size = cell_size_;
    if (mixed_sizes_) size *= choices_.weighted<double>({{8, 1}, {4, 0.25}, {2, 0x1p-20}, {3, 2}, {1, 5}});
    switch (choices_.below(12)) {
        case 0: return Point{};
        case 1: return Segment{{}, Point{size, 0} * choices_.between(0, 3)};
        case 2: return Segment{{}, Point{0, size} * choices_.between(0, 3)};
        case 3: return Segment{{size, 0}, {0, size}};
        case 4: return Circle{{}, size / 2};
        case 5: return Polygon{{{{0, 0}, {size, 0}, {size, size}}}};
        default: return Polygon{{rectangle({}, {size, size})}};
    }
}

Geometry SceneLayout::shape() {
    if (choices_.one_in(40)) return choices_.pick<Geometry>({Collection{}, Polygon{}, Circle{.open = true}});
    if (choices_.adds_buffers() && choices_.one_in(one_ornate_in_ / 4 + 2)) {
        Geometry core = plain_shape();
        const double radius = cell_size_ * choices_.pick({0.5, 0.5, 1.0, 0.25, 0.0});
        return buffered(std::move(core), radius, choices_.one_in(3));
    }
    if (!choices_.one_in(one_ornate_in_)) return plain_shape();

    Geometry ornate = perhaps_buffered(any_shape(any_kind(choices_), pool_), pool_);
    const Numbers numbers(ornate);
    if (numbers.size() > 0) scale(numbers, std::ilogb(cell_size_) - std::ilogb(numbers.size()));
    if (choices_.one_in(3)) open_some(ornate, choices_);
    return ornate;
}

Point SceneLayout::cell() {
    const int half = side_ / 2;
    const auto within = [&](int reach) { return 1.0 * choices_.between(-reach, reach); };
    switch (spread_) {
        case Spread::square: return {within(half), within(half)};
        case Spread::row: return {within(half * half), 0};
        case Spread::column: return {0, within(half * half)};
        case Spread::diagonal: return Point{1, 1} * within(half * half);
        case Spread::clump: {
            const Point place{within(half), within(half)};
            return choices_.one_in(2) ? place : place * 4096;
        }
        case Spread::islands: break;
    }
    const auto island = choices_.pick<Point>({{0, 0}, {0x1p10, 0}, {-0x1p20, 0x1p24}});
    return island * side_ + Point{within(half * 2 / 3), within(half * 2 / 3)};
}

Pose SceneLayout::pose() {
    Pose pose{.at = cell()};
    if (!on_lattice_) pose.at = pose.at + Point{choices_.fraction(), choices_.fraction()};
    pose.at = pose.at * cell_size_;
    if (turning_ && choices_.one_in(2)) pose.turn = any_turn(choices_);
    return pose;
}

Geometry SceneLayout::giant() {
    const double reach = cell_size_ * side_ * choices_.pick({0.25, 0.5, 1.0, 0x1p30});
    switch (choices_.below(4)) {
        case 0: return Segment{{-reach, -reach}, {reach, reach}};
        case 1: return Segment{{-reach, 0}, {reach, 0}};
        case 2: return Polygon{{rectangle({0, -reach}, {cell_size_, 2 * reach})}};
        default: return Polygon{{rectangle({-reach, -reach}, {2 * reach, 2 * reach})}};
    }
}

}  // namespace graze::fuzz::generate

#include "fuzz/properties/refusal.hpp"

#include <array>
#include <limits>
#include <utility>

#include <graze/broadphase.hpp>
#include <graze/contact.hpp>
#include <graze/distance.hpp>
#include <graze/hit.hpp>
#include <graze/sweep.hpp>

#include "core/src/base/validate.hpp"
#include "fuzz/input/boxes.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/properties/require.hpp"

namespace graze::fuzz {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinite = std::numeric_limits<double>::infinity();
constexpr double just_too_large = max_magnitude * (1 + 0x1p-52);
constexpr double just_negative = -std::numeric_limits<double>::denorm_min();

constexpr std::array<Point, 2> bad_points{{{not_a_number, 0}, {0, -just_too_large}}};
constexpr std::array<Clearance, 2> bad_clearances{{{just_negative}, {just_too_large}}};
constexpr std::array<Motion, 4> bad_motions{Slide{bad_points[0]}, Slide{bad_points[1]},
                                            Swing{bad_points[1], {1, 1}}, Swing{{}, {0, 0}}};

std::array<Pose, 6> spoilt(const Pose& pose) {
    const auto& [at, turn] = pose;
    return {{{{just_too_large, at.y}, turn},
             {{at.x, -just_too_large}, turn},
             {{at.x, not_a_number}, turn},
             {at, {-infinite, turn.q}},
             {at, {turn.p, just_too_large}},
             {at, {0, 0}}}};
}

template <class... Calls>
void require_refused(const char* description, const Calls&... calls) {
    require((is_refused(calls) && ...), "accepted-bad-input", description);
}

/// Its message must name this place or cause.
void require_blamed(std::string_view words, const auto& call) {
    try {
        static_cast<void>(call());
    } catch (const InvalidInput& error) {
        if (std::string_view(error.what()).find(words) != std::string_view::npos) return;
    }
    require(false, "wrong-refusal", "A refusal does not say where or why.");
}

/// The first and the last of each sort of number.
void check_bad_numbers(Geometry geometry) {
    const auto spoil = [&](const auto& places, auto bad) {
        if (places.empty()) return;
        for (auto* place : {places.front(), places.back()}) {
            const auto good = std::exchange(*place, bad);
            require_refused("A shape with a bad number is accepted.", [&] { return Shape(geometry); });
            *place = good;
        }
    };
    const Numbers numbers(geometry);
    for (const Point bad : bad_points) spoil(numbers.points, bad);
    for (const Clearance bad : bad_clearances) spoil(numbers.radii, bad.distance);
    for (const double bad : {0.0, infinite}) {
        spoil(numbers.directions, Direction{bad, 0});
        spoil(numbers.turns, Turn{0, bad});
    }
}

void check_bad_forms() {
    Geometry deep = Point{max_magnitude, -max_magnitude};
    const auto nest = [&] {
        Collection outer;
        outer.members.push_back({std::move(deep)});
        deep = std::move(outer);
    };
    for (int level = 0; level < max_nesting; ++level) nest();
    require(!is_refused([&] { validate(deep); }), "refused-good-input", "A shape at the limits is refused.");
    nest();
    require_refused(
        "A shape or an angle that has no meaning is accepted.", [&] { return Shape(deep); },
        [] { return Shape(Chain{{Point{}}}); }, [] { return Sector::facing(0, 0); },
        [] { return Shape(Sector::facing(infinite, 90)); }, [] { return Swing::degrees({}, -360.5); });
}

void check_bad_poses(const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b) {
    require_refused(
        "A function of two shapes accepts a bad pose.", [&] { return hits(a, pose_a, b, pose_b); },
        [&] { return distance(a, pose_a, b, pose_b); }, [&] { return within(a, pose_a, b, pose_b, {}); },
        [&] { return separation(a, pose_a, b, pose_b); },
        [&] { return hits_during(a, pose_a, Slide{}, b, pose_b); }, [&] { return compose(pose_a, pose_b); });
}

void check_bad_pose(World& world, BodyId body, const Pose& bad) {
    const Shape shape = world.shape(body);
    const std::array<BodyMove, 2> moves{{{body, {{1, 2}, {3, 4}}}, {body, bad}}};
    std::vector<WalkContact> contacts;
    require_refused(
        "A world accepts a bad pose.", [&] { return world.add(shape, bad); },
        [&] { return world.add_static(shape, bad); }, [&] { world.move(body, bad); },
        [&] { return world.slide(moves); }, [&] { return world.query(shape, bad); },
        [&] { return world.nearest(shape, bad); }, [&] { return world.cast(shape, bad, Slide{}); },
        [&] { return world.escape(shape, bad); }, [&] { return world.walk(shape, bad, {}, contacts); });
}

void check_bad_images(Terrain& terrain, const RgbaImage& image) {
    const auto& [bytes, width, height, stride] = image;
    const auto refresh = [&](RgbaImage from, PixelRect rect = {}) {
        return [&terrain, from, rect] { return terrain.refresh(from, rect); };
    };
    const std::array<std::uint8_t, 16> four_pixels{};
    const auto build = [&](std::size_t size, std::size_t row) {
        return [&, size, row] { return Terrain(RgbaImage{std::span(four_pixels).first(size), 2, 2, row}); };
    };
    require_refused("A bad image or rectangle is accepted.", refresh({bytes, width - 1, height, stride}),
                    refresh({bytes, width, height - 1, stride}), refresh(image, {.width = -1}),
                    refresh(image, {.height = -1}), build(16, 7), build(7, 0), build(15, 0));
    require_blamed("not negative", [] { return Terrain(RgbaImage{{}, -1, 1}); });
    require(!is_refused(build(16, 0)), "refused-good-input", "An image with just enough bytes is refused.");
}

}  // namespace

void check_refusals(const PairCase& pair) {
    check_bad_numbers(pair.a.geometry);
    check_bad_forms();
    const Shape a = pair.a.geometry;
    const Shape b = pair.b.geometry;
    for (const Pose& bad : spoilt(pair.b.pose)) check_bad_poses(a, pair.a.pose, b, bad);
    for (const Pose& bad : spoilt(pair.a.pose)) {
        check_bad_poses(a, bad, b, pair.b.pose);
        require_refused(
            "A bad pose is accepted.", [&] { return a.bounds(bad); }, [&] { return inverse(bad); });
    }
    require_blamed("at: NaN", [&] { return hits(a, {bad_points[0]}, b, {}); });
    require_blamed("turn: ", [&] { return hits(a, {}, b, {.turn = {infinite, 0}}); });
    // Upright boxes, and discs about their origins, have tests of their own.
    for (const Shape& own : {Shape(Polygon{{ring_of({{0, 0}, {2, 1}})}}), Shape(Circle{{}, 1})}) {
        for (const Pose& bad : spoilt({})) {
            require_refused(
                "`hits` accepts a bad pose.", [&] { return hits(own, bad, own, {}); },
                [&] { return hits(own, {}, own, bad); });
        }
    }
    for (const Motion& bad : bad_motions)
        require_refused("A bad motion is accepted.", [&] { return first_contact(a, {}, bad, b, {}); });
    for (const Clearance bad : bad_clearances)
        require_refused("A bad clearance is accepted.", [&] { return within(a, b, bad); });
}

void check_refusals(World& world, BodyId body) {
    const Shape shape = world.shape(body);
    std::vector<WalkContact> contacts;
    for (const Pose& bad : spoilt(world.pose(body))) check_bad_pose(world, body, bad);
    for (const Motion& bad : bad_motions)
        require_refused("A world accepts a bad motion.", [&] { return world.cast(shape, {}, bad); });
    for (const Clearance bad : bad_clearances) {
        require_refused(
            "A world accepts a bad clearance.", [&] { return world.pairs_within(bad); },
            [&] { return world.nearest_within(shape, {}, bad); });
    }
    for (const Point bad : bad_points) {
        require_refused(
            "A world accepts a bad box or walk.",
            [&] {
                return world.query_box({bad, {}});
            },
            [&] { return world.walk(shape, {}, bad, contacts); });
    }
    const Point far{max_magnitude, 0};
    const std::array<BodyMove, 2> moves{{{body, {{1, 2}}}, {BodyId{~std::uint64_t{0}}, {}}}};
    require_refused(
        "A walk out of range, an unknown body or an unknown strategy is accepted.",
        [&] { return world.walk(Collection{}, {far}, far, contacts); }, [&] { world.move(moves); },
        [&] { world.set_shape(BodyId{~std::uint64_t{0}}, shape); }, [&] { world.set_filter(BodyId{}, {}); },
        [] { return Broadphase(static_cast<Strategy>(-1)); });  // NOLINT(*EnumCastOutOfRange)
}

void check_refusals(Terrain& terrain, const RgbaImage& of_its_size) {
    check_bad_images(terrain, of_its_size);
    const Shape disc = Circle{{}, 2};
    const Pose unturnable{.turn = {0, 0}};
    DeformationQueue queue;
    require_refused(
        "A terrain accepts a bad size, pose, slide or stamp.", [] { return Terrain(-1, 1); },
        [] { return Terrain(1, max_terrain_side + 1); },
        [] { return Terrain(max_terrain_side, max_terrain_pixels / max_terrain_side + 1); },
        [&] { return terrain.fill(disc, unturnable); }, [&] { return terrain.query(disc, unturnable); },
        [&] { return terrain.cast(disc, {}, {bad_points[0]}); }, [&] { queue.carve(disc, unturnable); },
        [&] { queue.stamp(nullptr, {}); });
    for (const Point bad : {bad_points[1], Point{0.5, 0}, Point{0, 0.5}})
        require_refused("A stamp is accepted at a bad place.", [&] { return terrain.stamp(terrain, bad); });
}

}  // namespace graze::fuzz

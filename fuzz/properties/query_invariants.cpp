#include "fuzz/properties/query_invariants.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include <graze/distance.hpp>
#include <graze/sweep.hpp>

#include "core/src/base/validate.hpp"
#include "core/src/world/batch_kernels.hpp"
#include "core/src/world/world_state.hpp"
#include "core/tools/answer/answer_sweep.hpp"
#include "core/tools/answer/vector_target.hpp"
#include "fuzz/input/boxes.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/properties/motion_relations.hpp"
#include "oracle/driver/scene_driver.hpp"

namespace graze::fuzz {
namespace {

/// The plain loop over pairs is quadratic.
constexpr std::size_t most_bodies_tested_singly = 32;

class QueryChecker {
public:
    QueryChecker(const oracle::SceneDriver& bodies, const Settings& settings, double size)
        : size_(size),
          tuning_(settings.tuning),
          world_(detail::WorldState::make_world({settings.strategy}, tuning_)) {
        for (Index i = 0; i < bodies.size(); ++i) {
            if (bodies[i].present)
                world_.add(prepared(*bodies[i].geometry), bodies[i].pose, bodies[i].filter);
        }
    }

    std::optional<Fault> check(Clearance clearance) {
        std::vector<BodyPair> near;
        for (const BodyId a : world_.bodies()) {
            for (const BodyId b : partners(world_.filter(a))) {
                if (a < b &&
                    within(world_.shape(a), world_.pose(a), world_.shape(b), world_.pose(b), clearance))
                    near.push_back({a, b});
            }
        }
        if (std::ranges::equal(world_.pairs_within(clearance), near)) return std::nullopt;
        return fault("world-within",
                     "`pairs_within` does not list the pairs that are `within` the clearance.");
    }

    std::optional<Fault> check(const Query& query) const {
        const Shape shape = prepared(query.shape.geometry);
        if (query.motion && !casts_at_all(shape, query))
            return fault("world-cast-all",
                         "`cast_all` does not list each body's first contact in the order of `cast`.");
        if (!query.motion && !finds_nearest(shape, query))
            return fault("world-nearest", "`nearest` does not give the least `distance` of a body.");
        if (query.motion && !stops_at_contact(shape, query))
            return fault("world-free", "`free_position` is in a hit, or far from the contact of `cast`.");
        if (query.asks_what_it_hits() && !finds_in_boxes(shape, query)) return wrong_box();
        if (!obeys_vetoes(shape, query)) return fault("world-veto", "A body that the caller rejects is met.");
        return std::nullopt;
    }

    /// What needs no query of the scene's.
    std::optional<Fault> check_bodies() {
        const std::vector<BodyId> bodies = world_.bodies();
        if (bodies.empty()) return std::nullopt;
        if (!has_batched_boxes())
            return fault("world-boxes", "A batch of bodies gets other boxes than each does alone.");
        if (!finds_in_half_planes(bodies.front())) return wrong_box();
        if (!traces_through_a_crowd(world_.pose(bodies.front()).at, world_.pose(bodies.back()).at))
            return fault("world-crowd", "Bodies that pair with nothing change what a ray meets.");
        return check(Clearance{.distance = 0, .strict = true});
    }

private:
    static Fault wrong_box() {
        return fault("world-box", "`query_box` does not find what `query` does with that rectangle.");
    }

    Shape prepared(const Geometry& geometry) const { return detail::ShapeAccess::prepare(geometry, tuning_); }

    bool are_near(double one, double other, double share_of_size) const {
        return std::abs(one - other) <=
               share_of_size * size_ + 16 * std::numeric_limits<double>::denorm_min();
    }

    std::vector<BodyId> partners(Filter filter) const {
        std::vector<BodyId> bodies = world_.bodies();
        std::erase_if(bodies, [&](BodyId body) { return !oracle::may_pair(filter, world_.filter(body)); });
        return bodies;
    }

    bool casts_at_all(const Shape& shape, const Query& query) const {
        const Pose& pose = query.shape.pose;
        std::vector<CastHit> all;
        world_.cast_all(shape, pose, *query.motion, all, query.filter);
        const std::optional<CastHit> first = world_.cast(shape, pose, *query.motion, query.filter);
        const auto is_listed_rightly = [&](BodyId body) {
            const auto alone =
                first_contact(shape, pose, *query.motion, world_.shape(body), world_.pose(body));
            const auto listed = std::ranges::find(all, body, &CastHit::body);
            return listed == all.end() ? !alone
                                       : alone && are_alike(answer_of(*alone), answer_of(listed->contact));
        };
        const auto are_out_of_order = [](const CastHit& one, const CastHit& next) {
            return !is_no_earlier(answer_of(one.contact), answer_of(next.contact));
        };
        return (all.empty() ? !first : first && first->body == all.front().body) &&
               std::ranges::all_of(partners(query.filter), is_listed_rightly) &&
               std::ranges::adjacent_find(all, are_out_of_order) == all.end();
    }

    bool finds_nearest(const Shape& shape, const Query& query) const {
        Distance least;
        for (const BodyId body : partners(query.filter)) {
            const Distance gap = distance(shape, query.shape.pose, world_.shape(body), world_.pose(body));
            if (gap && (!least || gap < least)) least = gap;
        }
        const std::optional<Nearest> nearest = world_.nearest(shape, query.shape.pose, query.filter);
        if (!nearest || !least) return !nearest && !least;
        const double limit = std::min(*least, max_magnitude);
        return are_near(nearest->distance(), *least, 4e-12) && finds_within(shape, query, {limit, false}) &&
               finds_within(shape, query, {limit, true});
    }

    bool finds_within(const Shape& shape, const Query& query, Clearance clearance) const {
        const auto is_within = [&](BodyId body) {
            return within(shape, query.shape.pose, world_.shape(body), world_.pose(body), clearance);
        };
        return world_.nearest_within(shape, query.shape.pose, clearance, query.filter) ==
               world_.nearest(shape, query.shape.pose, query.filter, is_within);
    }

    bool finds_in(const Box& box, Filter filter = {}) const {
        return !in_range(box.min) || !in_range(box.max) ||
               world_.query_box(box, filter) == world_.query(prepared(Polygon{{ring_of(box)}}), {}, filter);
    }

    /// The shape's own box, and one around most of the scene.
    bool finds_in_boxes(const Shape& shape, const Query& query) const {
        return finds_in(shape.bounds(query.shape.pose).value_or(Box{}), query.filter) &&
               finds_in({{-size_, -size_}, {size_, size_}}, query.filter);
    }

    /// Large boxes that end just short of a side of the body's bounds.
    bool finds_in_half_planes(BodyId body) const {
        const Box own = world_.shape(body).bounds(world_.pose(body)).value_or(Box{});
        const Box near = exact::grown(own, exact::half_perimeter(own) / 1024);
        const Box far = exact::grown(near, 4 * size_);
        return finds_in({far.min, {near.min.x, far.max.y}}) && finds_in({far.min, {far.max.x, near.min.y}}) &&
               finds_in({{near.max.x, far.min.y}, far.max}) && finds_in({{far.min.x, near.max.y}, far.max});
    }

    bool has_batched_boxes() const {
        const std::span<const world::Body> bodies = detail::WorldState::of(world_).bodies.solid();
        std::vector<Box> boxes(bodies.size());
        world::batch_kernels().boxes(bodies, boxes.data());
        return std::ranges::equal(boxes, bodies, {}, {}, &world::Body::box);
    }

    /// So many bodies give the index a third level.
    bool traces_through_a_crowd(Point from, Point to) const {
        const Shape speck = prepared(Point{});
        World crowded = world_;
        for (int i = 0; i < 17 * 17; ++i) {
            const auto share = [&](int step) { return (step - 8) / 8.0 * std::min(size_, max_magnitude); };
            crowded.add(speck, {{share(i % 17), share(i / 17)}}, {.layer = 0, .mask = 0});
        }
        const Slide slide{{(to.x - from.x) / 2, (to.y - from.y) / 2}};
        const Pose start{{from.x / 4 + to.x * 0.75, from.y / 4 + to.y * 0.75}};
        return !is_valid(start) || crowded.cast(speck, start, slide) == world_.cast(speck, start, slide);
    }

    bool stops_at_contact(const Shape& shape, const Query& query) const {
        const auto* slide = std::get_if<Slide>(&*query.motion);
        if (slide == nullptr) return true;
        const Pose& pose = query.shape.pose;
        const auto is_free = [&](Point at) {
            return world_.query(shape, {at, pose.turn}, query.filter).empty();
        };
        const std::optional<Point> at = world_.free_position(shape, pose, *slide, query.filter);
        const std::optional<CastHit> first = world_.cast(shape, pose, *slide, query.filter);
        if (!first || !is_free(pose.at)) return !at;
        if (!at || (in_range(*at) && !is_free(*at))) return false;
        const Point contact{pose.at.x + slide->by.x * first->contact.time,
                            pose.at.y + slide->by.y * first->contact.time};
        // In a slanted passage that it fills, the free places lie dozens of ulps apart.
        const bool is_ulps_away = std::hypot(at->x - contact.x, at->y - contact.y) < 0x1p-1064;
        return (are_near(at->x, contact.x, 4e-9) && are_near(at->y, contact.y, 4e-9)) || is_ulps_away ||
               is_out_of_reach(contact, shape, query);
    }

    /// A slide may pass a gap that is narrower than an ulp, and which no slide to a double near its end does.
    bool is_out_of_reach(Point end, const Shape& shape, const Query& query) const {
        const Pose& pose = query.shape.pose;
        const auto around = [](double x) {
            return std::array{std::nextafter(x, -HUGE_VAL), x, std::nextafter(x, HUGE_VAL)};
        };
        bool stops_early = false;
        for (const double x : around(end.x)) {
            for (const double y : around(end.y)) {
                const Slide slide{{x - pose.at.x, y - pose.at.y}};
                const std::optional<CastHit> hit = world_.cast(shape, pose, slide, query.filter);
                if (!hit) return false;
                stops_early = stops_early || hit->contact.time <= 1 - 1e-9;
            }
        }
        return stops_early;
    }

    /// Every second body lets the walker through.
    bool walks_among_some(const Shape& shape, const Query& query) const {
        const std::vector<BodyId> bodies = world_.bodies();
        const auto is_solid = [&](BodyId body) {
            return (std::ranges::find(bodies, body) - bodies.begin()) % 2 == 1;
        };
        const auto blocks = [&](const WalkContact& contact) { return is_solid(contact.body); };
        std::vector<WalkContact> contacts;
        const Point at = world_.walk(shape, query.shape.pose, *query.walk, contacts, query.filter, blocks);
        return std::ranges::all_of(contacts, blocks) &&
               world_.query(shape, {at, query.shape.pose.turn}, query.filter, is_solid).empty();
    }

    /// Rejecting the first body is like removing it.
    bool casts_among_some(const Shape& shape, const Query& query) const {
        const std::vector<BodyId> bodies = world_.bodies();
        if (bodies.empty()) return true;
        World without = world_;
        without.remove(bodies.front());
        const auto is_other = [&](BodyId body) { return body != bodies.front(); };
        return world_.cast(shape, query.shape.pose, *query.motion, query.filter, is_other) ==
               without.cast(shape, query.shape.pose, *query.motion, query.filter);
    }

    bool obeys_vetoes(const Shape& shape, const Query& query) const {
        const auto none = [](const auto& /*met*/) { return false; };
        const Pose& pose = query.shape.pose;
        if (query.motion)
            return !world_.cast(shape, pose, *query.motion, query.filter, none) &&
                   casts_among_some(shape, query);
        if (query.escape) return !world_.escape(shape, pose, query.filter, none);
        if (!query.walk) return world_.query(shape, pose, query.filter, none).empty();
        std::vector<WalkContact> contacts;
        const Point at = world_.walk(shape, pose, *query.walk, contacts, query.filter, none);
        return contacts.empty() && are_near(at.x, pose.at.x + query.walk->x, 1e-9) &&
               are_near(at.y, pose.at.y + query.walk->y, 1e-9) && walks_among_some(shape, query);
    }

    double size_;  ///< The scene's largest length.
    Tuning tuning_;
    World world_;
};

}  // namespace

std::optional<Fault> check_query_invariants(const SceneCase& scene, const Settings& settings) {
    oracle::SceneDriver bodies(scene.shapes);
    for (const Frame& frame : scene.frames) bodies.apply(frame);
    if (bodies.size() > most_bodies_tested_singly) return std::nullopt;
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    SceneCase copy = scene;
    QueryChecker checker(bodies, settings, Numbers(copy).size());
    for (const Query& query : scene.queries) {
        if (std::optional<Fault> found = checker.check(query)) return found;
    }
    if (std::optional<Fault> found = checker.check_bodies()) return found;
    return scene.within ? checker.check(*scene.within) : std::nullopt;
}

}  // namespace graze::fuzz

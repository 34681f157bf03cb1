#include "oracle/compare/contact/contact_check.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/contact/pair_checks.hpp"
#include "oracle/compare/contact/walk_checks.hpp"
#include "oracle/compare/judge/boundary.hpp"
#include "oracle/compare/judge/placement.hpp"
#include "oracle/compare/tolerance/sweeps.hpp"
#include "oracle/compare/tolerance/tolerance.hpp"

namespace graze::oracle {
namespace {

class ContactChecker {
public:
    ContactChecker(const ContactClaim& claim, const FollowUp& subject, double tolerance)
        : claim_(claim), subject_(subject), verifier_{{.tolerance = tolerance}, subject.gives_every_member} {}

    ContactCheck run(const Problem& problem) {
        try {
            std::visit([this](const auto& kind) { this->check(kind); }, problem);
        } catch (const Objection& objection) {
            verifier_.result.objection = {objection.name, place_ + objection.reason};
        }
        return verifier_.result;
    }

private:
    void check(const TerrainCase& /*terrain*/) {}
    void check(const ScenarioCase& /*scenario*/) {}

    void check(const PairCase& pair) {
        if (!claim_.is_asked) return;
        const bool hit = std::get<bool>(claim_.answer);
        const PairCase measured =
            hit && pair.within ? PairCase{kept_clear(pair.a, *pair.within), closed(pair.b)} : pair;
        allow_for(measured.a, measured.b);
        ContactAnswer contact = claim_.contact.value_or(ContactAnswer{});
        if (hit) contact.distance.reset();
        if (contact == ContactAnswer{}) {
            const PairCase solid = as_measured(pair);
            verifier_.result.is_withheld = !boundary_of(solid.a).empty() && !boundary_of(solid.b).empty();
            verifier_.expect_given(!claim_.contact || !verifier_.result.is_withheld, "contact");
        } else if (hit) {
            verifier_.expect_given(contact.depth && contact.normal && contact.points && contact.free,
                                   "depth, normal, points or free");
            check_penetration(contact, measured.a, measured.b, verifier_);
        } else {
            // Shapes that overlap have no nearest points, though they miss under a strict clearance of 0.
            const bool may_overlap = pair.within && contact.distance == 0.0;
            verifier_.expect_given(contact.distance && (may_overlap || (contact.normal && contact.points)),
                                   "distance, normal or points");
            check_separation(contact, pair.a, pair.b, verifier_);
        }
    }

    void check(const SweepCase& sweep) {
        const auto& answer = std::get<SweepAnswer>(claim_.answer);
        if (!claim_.is_asked || !answer.hit) return;
        allow_for(sweep.a, sweep.b);
        if (answer.time == 0.0) check_start(answer, sweep.a, sweep.b);
        const auto* slide = std::get_if<Slide>(&sweep.motion);
        if (slide == nullptr || ask_cgal(PairCase{sweep.a, sweep.b}) != false) return;
        const std::optional<Point> free = claim_.contact.value_or(ContactAnswer{}).free;
        verifier_.expect_given(free.has_value(), "free");
        if (free) check_stop(*free, answer.time, sweep, slide->by);
    }

    void check(const SceneCase& scene) {
        const auto& answer = std::get<SceneAnswer>(claim_.answer);
        if (std::ranges::all_of(scene.queries, [&](const Query& query) {
                return !query.escape && !query.walk && !(query.motion && claim_.is_asked);
            }))
            return;
        const Obstacles obstacles(scene);
        double most_error = 0;
        for (std::size_t i = 0; i < scene.queries.size(); ++i) {
            const Query& query = scene.queries[i];
            const Body body{shape_asked(query, scene), query.filter};
            const Real way = query.walk ? length(vec(*query.walk)) : 0;
            verifier_.allow_for(
                std::max({extent_of(body.shape).diagonal(), obstacles.extent().diagonal(), way}),
                std::max<Real>({largest_length(body.shape), obstacles.largest_length(), way}));
            most_error = std::max(most_error, verifier_.result.error);
            place_ = fmt::format("in query {}, ", i);
            if (query.escape) check_escape(answer_to(i, answer.escapes), body, obstacles);
            if (query.walk) check_walk_from_anywhere(answer_to(i, answer.walks), scene, body, obstacles);
            if (query.motion && claim_.is_asked)
                check_cast(answer_to(i, answer.casts), body, *query.motion, obstacles);
        }
        verifier_.result.error = most_error;
    }

    void allow_for(const Placed& a, const Placed& b) {
        verifier_.allow_for(std::max(extent_of(a).diagonal(), extent_of(b).diagonal()),
                            std::max(largest_length(a), largest_length(b)));
    }

    template <class QueryAnswer>
    static const QueryAnswer& answer_to(std::size_t query, const std::vector<QueryAnswer>& answers) {
        const auto found = std::ranges::find(answers, query, &QueryAnswer::query);
        if (found == answers.end()) object("missing-member", "there is no answer");
        return *found;
    }

    /// The `free` of a slide.
    /// Whether some `at` there is reached without a hit. In a notch that is narrower than the doubles, none
    /// is.
    static bool can_stop_near(Vec contact, Real error, const SweepCase& sweep, Point by) {
        const Point start = sweep.a.pose.at;
        const Vec back = -unit(vec(by)) * (error / 2);
        const Vec aside{-back.imag(), back.real()};
        return std::ranges::any_of(std::array{back, back + back, back + aside, back - aside}, [&](Vec shift) {
            return !hits_on_the_way(sweep.a, start, nearest_point(vec(start) + contact + shift), sweep.b);
        });
    }

    void check_stop(Point free, std::optional<double> time, const SweepCase& sweep, Point by) {
        const Point start = sweep.a.pose.at;
        const Vec moved = claimed(free) - vec(start);
        if (!time) time = ask_cgal(sweep).latest;
        const Vec contact = vec(by) * Real{*time};
        const Real error = verifier_.result.error + time_tolerance * length(vec(by));
        if (length(moved - contact) > 2 * error) {
            if (verifier_.result.tolerance > 0 || can_stop_near(contact, error, sweep, by))
                object("free-too-far", fmt::format("free is {}, but the contact is at {}", shown(vec(free)),
                                                   shown(vec(start) + contact)));
            verifier_.result.is_undecided = true;
        }
        verifier_.expect_miss({placed_at(sweep.a, free), sweep.b}, "free-hits",
                              "the shapes hit at free, " + shown(vec(free)));
        const double tolerance = verifier_.result.tolerance;
        if (hits_on_the_way(sweep.a, start, free, sweep.b) &&
            (tolerance == 0 ||
             !is_excusable({sweep.a, sweep.b, Slide{nearest_point(moved)}}, SweepAnswer{}, tolerance)))
            object("free-unreached", fmt::format("the shapes hit on the way to free, {}", shown(vec(free))));
    }

    /// A contact at time 0. Where the shapes overlap, its normal must lead out by the depth that the subject
    /// gives for them.
    void check_start(const SweepAnswer& answer, const Placed& a, const Placed& b) {
        if (answer.point && verifier_.is_off(claimed(*answer.point), b, verifier_.result.error))
            object("point-off-shape",
                   fmt::format("the point {} is not on the still shape", shown(vec(*answer.point))));
        if (ask_cgal(PairCase{a, b}) == false) return check_touch(answer, a, b);
        if (!answer.normal && !verifier_.needs_every_member) return;
        const std::optional<ContactAnswer> contact = subject_.contact(PairCase{a, b});
        if (!contact || !contact->depth) {
            verifier_.result.is_undecided = true;
            return;
        }
        verifier_.expect_given(answer.point && answer.normal, "point or normal");
        const Vec shift = claimed(*answer.normal, 0) * Real{*contact->depth};
        ContactAnswer at_start{.depth = contact->depth, .normal = answer.normal};
        if (answer.normal == contact->normal) at_start.free = contact->free;
        if (answer.point) at_start.points = {nearest_point(vec(*answer.point) - shift), *answer.point};
        check_penetration(at_start, a, b, verifier_);
    }

    /// Of shapes that touch without a hit.
    void check_touch(const SweepAnswer& answer, const Placed& a, const Placed& b) {
        verifier_.expect_given(answer.point && answer.normal, "point or normal");
        const Vec normal = answer.normal ? claimed(*answer.normal, 0) : Vec();
        if (!answer.point) return;
        const Vec point = vec(*answer.point);
        if (verifier_.is_off(point, a, verifier_.result.error))
            object("point-off-shape", fmt::format("the point {} is not on the moving shape", shown(point)));
        if (answer.normal) check_normal_at(point, normal, a, b, verifier_);
    }

    /// At time 0, against the union of the shapes that it meets then.
    void check_cast(const CastAnswer& answer, const Body& body, const Motion& motion,
                    const Obstacles& obstacles) {
        if (answer.sweep.time != 0.0) return;
        Placed met = obstacles.near(extent_of(body.shape), verifier_.result.error, body.filter);
        std::vector<Placed>& members = std::get<Collection>(met.geometry).members;
        std::erase_if(members, [&](const Placed& other) {
            if (ask_cgal(PairCase{body.shape, other}) == true) return false;
            if (ask_cgal(closed(PairCase{body.shape, other})) == false) return true;
            const SweepResult result = ask_cgal({body.shape, other, motion}, 0.0);
            return result.hit == false || result.earliest > 0;
        });
        if (!members.empty()) check_start(answer.sweep, body.shape, met);
    }

    void check_escape(const EscapeAnswer& answer, const Body& body, const Obstacles& obstacles) {
        const Extent box = extent_of(body.shape);
        const PairCase pair{body.shape, obstacles.near(box, verifier_.result.error, body.filter)};
        if (!answer.hit)
            return verifier_.expect_miss(pair, "no-escape", "it hits a shape, but has no escape");
        if (ask_cgal(pair) == false && !is_excusable(pair, true, verifier_.result.tolerance))
            object("false-escape", "it hits nothing, but has an escape");
        verifier_.expect_given(answer.depth && answer.normal && answer.free, "depth, normal or free");
        const Real way =
            std::max<Real>(answer.depth.value_or(0),
                           answer.free ? length(claimed(*answer.free) - vec(body.shape.pose.at)) : 0);
        check_penetration({.depth = answer.depth, .normal = answer.normal, .free = answer.free}, body.shape,
                          obstacles.near(box, way + 4 * verifier_.result.error, body.filter), verifier_);
    }

    /// One that starts in a hit goes on from the escape that the subject gives for it.
    void check_walk_from_anywhere(const WalkAnswer& answer, const SceneCase& scene, Body body,
                                  const Obstacles& obstacles) {
        const Query& query = scene.queries[answer.query];
        EscapeAnswer escape;
        if (ask_cgal(PairCase{body.shape, obstacles.near(extent_of(body.shape), verifier_.result.error,
                                                         body.filter)}) == true) {
            SceneCase asked = scene;
            asked.queries = {Query{query, std::nullopt, /*escape=*/true}};
            const std::optional<Answer> reply = subject_.answer(asked);
            escape = reply ? answer_to(0, std::get<SceneAnswer>(*reply).escapes) : EscapeAnswer{.hit = true};
            check_escape(escape, body, obstacles);
            if (escape.hit && !escape.free) {
                verifier_.result.is_undecided = true;
                return;
            }
            body.shape.pose.at = escape.free.value_or(body.shape.pose.at);
        }
        check_walk(answer, body, escape, *query.walk, obstacles, verifier_);
    }

    const ContactClaim& claim_;
    const FollowUp& subject_;
    Verifier verifier_;
    std::string place_;
};

}  // namespace

ContactCheck check_contacts(const Problem& problem, const ContactClaim& claim, const FollowUp& subject,
                            double tolerance) {
    return ContactChecker(claim, subject, tolerance).run(problem);
}

}  // namespace graze::oracle

#include "oracle/compare/contact/expected_contact.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "oracle/compare/contact/verifier.hpp"

namespace graze::oracle {
namespace {

class ContactMatcher {
public:
    explicit ContactMatcher(const ContactCheck& check) : check_(check) {}

    // Each says whether it had the member to compare that matters most.

    bool match(const Expectation& expected, bool hit, const ContactAnswer& said) {
        match_normal(expected.normal, said.normal, said.depth.value_or(said.distance.value_or(0)));
        return match_depth(expected.depth, hit ? said.depth : 0.0);
    }

    bool match(const SweepAnswer& expected, const SweepAnswer& said) {
        return match_normal(expected.normal, said.normal);
    }

    bool match(const CastAnswer& expected, const CastAnswer& said) {
        return match(expected.sweep, said.sweep) || said.sweep.time != 0.0;
    }

    bool match(const EscapeAnswer& expected, const EscapeAnswer& said) {
        if (expected.hit != said.hit && check_.tolerance == 0)
            differ("the escape", said.hit ? "not null" : "null", expected.hit ? "not null" : "null");
        match_normal(expected.normal, said.normal, said.depth.value_or(0));
        match_point("free", expected.free, said.free, 2 * check_.error);
        return match_depth(expected.depth, said.hit ? said.depth : 0.0) || !expected.hit;
    }

    bool match(const WalkAnswer& expected, const WalkAnswer& said) {
        const bool has_end = match_point("the end", expected.at, said.at, check_.error);
        if (!expected.contacts || !said.contacts || check_.tolerance > 0) return has_end;
        if (expected.contacts->size() != said.contacts->size())
            differ("the number of contacts", said.contacts->size(), expected.contacts->size());
        for (std::size_t i = 0; i < std::min(expected.contacts->size(), said.contacts->size()); ++i) {
            const WalkAnswer::Met& wanted = (*expected.contacts)[i];
            const WalkAnswer::Met& met = (*said.contacts)[i];
            if (wanted.index != met.index) differ("a shape met", met.index, wanted.index);
            match_normal(wanted.normal, met.normal);
        }
        return has_end;
    }

    template <class QueryAnswer>
    bool match(const std::vector<QueryAnswer>& expected, const std::vector<QueryAnswer>& said) {
        bool covers = expected.size() == said.size();
        for (std::size_t i = 0; i < std::min(expected.size(), said.size()); ++i) {
            place_ = fmt::format("in query {}, ", said[i].query);
            covers = match(expected[i], said[i]) && covers;
        }
        return covers;
    }

    std::optional<std::string> difference;

private:
    void differ(const char* what, const auto& said, const auto& expected) {
        if (!difference)
            difference = fmt::format("{}{} is {}, but the case says {}", place_, what, said, expected);
    }

    bool match_depth(std::optional<double> expected, std::optional<double> said) {
        if (expected && said && !(std::abs(*expected - *said) <= check_.error))
            differ("the depth", *said, *expected);
        return expected && said;
    }

    bool match_point(const char* what, std::optional<Point> expected, std::optional<Point> said, Real error) {
        if (expected && said && !(length(vec(*expected) - vec(*said)) <= error))
            differ(what, shown(vec(*said)), shown(vec(*expected)));
        return expected && said;
    }

    /// To 1e-6, and as much more as turns a translation of this length by its error.
    bool match_normal(std::optional<Direction> expected, std::optional<Direction> said, double way = 0) {
        if (!expected || !said || check_.tolerance > 0) return false;
        const Real allowed = 1e-6L + (way > 0 ? std::min(check_.error / way, 1e-3) : 0);
        if (!(length(unit(vec(*expected)) - vec(*said)) <= allowed))
            differ("the normal", shown(vec(*said)), shown(vec(*expected)));
        return true;
    }

    const ContactCheck& check_;
    std::string place_;
};

}  // namespace

ContactMatch match_contacts(const Expectation& expected, const Answer& answer,
                            const std::optional<ContactAnswer>& contact, const ContactCheck& check) {
    ContactMatcher matcher(check);
    bool covers = false;
    if (const bool* hit = std::get_if<bool>(&answer)) {
        covers = contact && matcher.match(expected, *hit, *contact);
    } else if (const auto* sweep = std::get_if<SweepAnswer>(&answer)) {
        covers = matcher.match(SweepAnswer{.normal = expected.normal}, *sweep);
    } else if (const auto* scene = std::get_if<SceneAnswer>(&answer)) {
        const bool casts = matcher.match(expected.casts, scene->casts);
        const bool escapes = matcher.match(expected.escapes, scene->escapes);
        covers = matcher.match(expected.walks, scene->walks) && casts && escapes;
    }
    return {std::move(matcher.difference), covers};
}

}  // namespace graze::oracle

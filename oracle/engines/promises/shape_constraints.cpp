#include "oracle/engines/promises/shape_constraints.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/formats/read/text.hpp"
#include "core/formats/write/case_writer.hpp"
#include "oracle/engines/promises/numbers.hpp"
#include "oracle/engines/promises/proportions.hpp"

namespace graze::oracle {
namespace {

struct Keyword {
    std::string_view text;
    Traits names;
    Traits forbids;
};

constexpr std::array vocabulary{
    Keyword{"point", {Trait::point}},
    Keyword{"segment", {Trait::segment}},
    Keyword{"chain", {Trait::chain}},
    Keyword{"arc", {Trait::arc}},
    Keyword{"sector", {Trait::sector}},
    Keyword{"disc", {Trait::disc}},
    Keyword{"circle", {Trait::disc}},
    Keyword{"convex", {Trait::convex}},
    Keyword{"simple", {Trait::convex, Trait::concave}},
    Keyword{"holes", {Trait::convex, Trait::concave, Trait::holed}},
    Keyword{"polygon", polygons},
    Keyword{"collection", {Trait::collection}},
    Keyword{"open", {Trait::open}},
    Keyword{"buffer", {Trait::buffer}},
    Keyword{"unbuffered", {}, {Trait::buffer}},
    Keyword{"closed", {}, {Trait::open}},
    Keyword{"unposed", {}, {Trait::posed, Trait::turned}},
    Keyword{"unturned", {}, {Trait::turned}},
    Keyword{"no-layers", {}, {Trait::layers}},
    Keyword{"no-frames", {}, {Trait::frames}},
    Keyword{"no-queries", {}, {Trait::queries}},
};

[[noreturn]] void refuse(std::string_view word, std::string_view advice) {
    throw InvalidInput(fmt::format("--shapes cannot take {}: {}", io::quoted(word), advice));
}

template <class Number>
std::optional<Number> number_in(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc{} && end == text.end() ? std::optional(number) : std::nullopt;
}

bool strip(std::string_view& text, std::string_view prefix) {
    if (!io::same_word(text.substr(0, prefix.size()), prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// "range=R", "±R" or "-R..R". Nothing if the word is no range.
std::optional<double> range_in(std::string_view word) {
    std::string_view rest = word;
    const bool is_named = strip(rest, "range=");
    const bool is_signed = strip(rest, "±") || strip(rest, "+-");
    const std::size_t dots = rest.find("..");
    if (!is_named && !is_signed && dots == std::string_view::npos) return std::nullopt;
    const auto most = number_in<double>(dots == std::string_view::npos ? rest : rest.substr(dots + 2));
    if (!most || std::isnan(*most) || *most <= 0 || *most > max_magnitude ||
        (dots != std::string_view::npos && number_in<double>(rest.substr(0, dots)) != -*most)) {
        refuse(word, "a range reaches as far either way from 0, and 1e100 at most, as in range=1000");
    }
    return most;
}

const Keyword* word_for(std::string_view text) {
    const auto* found = std::ranges::find_if(
        vocabulary, [&](const Keyword& known) { return io::same_word(known.text, text); });
    return found != vocabulary.end() ? found : nullptr;
}

Traits kinds_named(std::string_view names) {
    Traits kinds;
    for (const std::string_view name : split(names, '+')) {
        const Keyword* word = word_for(name);
        if (word == nullptr || (word->names & plain_kinds).empty())
            refuse(name, "name kinds of shape, as in bodies=disc+convex");
        kinds |= word->names;
    }
    return kinds;
}

double number_up_to(double most, std::string_view text, std::string_view word) {
    const double number = number_in<double>(text).value_or(-1);
    if (number >= 0 && number <= most) return number;
    refuse(word, fmt::format("give a number from 0 to {}", most));
}

void add_limit(std::string_view word, ShapeConstraints& constraints) {
    std::string_view rest = word;
    if (io::same_word(word, "float32")) {
        constraints.float32 = true;
    } else if (io::same_word(word, "integer")) {
        constraints.integer = true;
    } else if (const std::optional<double> range = range_in(word)) {
        constraints.range = *range;
    } else if (strip(rest, "corners=")) {
        constraints.corners = number_in<std::size_t>(rest).value_or(0);
        if (constraints.corners < 3) refuse(word, "give a whole number of 3 or more, as in corners=8");
    } else if (strip(rest, "shortest-edge=")) {
        constraints.shortest_edge = number_up_to(max_magnitude, rest, word);
    } else if (strip(rest, "sharpest-corner=")) {
        constraints.sharpest_corner = number_up_to(180, rest, word);
    } else if (strip(rest, "flattest-corner=")) {
        constraints.flattest_corner = number_up_to(180, rest, word);
    } else if (strip(rest, "bodies=")) {
        constraints.bodies = kinds_named(rest);
    } else if (strip(rest, "queries=")) {
        constraints.queries = asks_named(rest);
    } else if (strip(rest, "exact=")) {
        constraints.exact = asks_named(rest);
    } else {
        std::string known;
        for (const Keyword& entry : vocabulary) known.append(entry.text).append(", ");
        refuse(word,
               "the words are " + known +
                   "corners=N, range=R, shortest-edge=L, sharpest-corner=DEGREES, flattest-corner=DEGREES, "
                   "bodies=KIND+KIND, queries=NAME+NAME, exact=NAME+NAME, float32 and integer");
    }
}

bool admits_proportions(const ShapeConstraints& limits, const Geometry& geometry) {
    if (limits.corners == ShapeConstraints{}.corners && limits.shortest_edge == 0 &&
        limits.sharpest_corner == 0 && limits.flattest_corner == 180)
        return true;
    Proportions shape;
    shape.add(geometry);
    return shape.most_corners <= limits.corners && shape.shortest_edge >= limits.shortest_edge &&
           shape.sharpest_corner >= limits.sharpest_corner && shape.flattest_corner <= limits.flattest_corner;
}

/// An engine may have rays, and yet no points.
bool admits_shapes(const ShapeConstraints& constraints, const SceneCase& scene) {
    const ShapeConstraints on_bodies = constraints.on_bodies();
    const auto admits_body = [&](const Body& body) { return on_bodies.admits(body.shape.geometry); };
    const auto admits_frame = [&](const Frame& frame) { return std::ranges::all_of(frame.add, admits_body); };
    const auto admits_query = [&](const Query& query) {
        return (constraints.queries && is_ray(query)) || constraints.admits(query.shape.geometry);
    };
    return std::ranges::all_of(scene.shapes, admits_body) &&
           std::ranges::all_of(scene.frames, admits_frame) &&
           std::ranges::all_of(scene.queries, admits_query);
}

bool is_float(double number) {
    return std::abs(number) <= std::numeric_limits<float>::max() && static_cast<float>(number) == number;
}

bool admits_numbers(const ShapeConstraints& constraints, Problem problem) {
    const Numbers numbers(problem);
    const auto fits = [&](const double* number, double range) {
        return std::abs(*number) <= range && (!constraints.float32 || is_float(*number));
    };
    const auto fits_length = [&](const double* length) {
        return fits(length, constraints.range) && (!constraints.integer || std::trunc(*length) == *length);
    };
    const auto fits_component = [&](const double* part) {
        return fits(part, std::max(constraints.range, 1.0));
    };
    return std::ranges::all_of(numbers.lengths(), fits_length) &&
           std::ranges::all_of(numbers.components(), fits_component);
}

}  // namespace

ShapeConstraints ShapeConstraints::of(std::string_view words) {
    ShapeConstraints constraints{std::string(words)};
    Traits named;
    Traits forbidden;
    for (const std::string_view word : split(words, ',')) {
        if (const Keyword* entry = word_for(word)) {
            named |= entry->names;
            forbidden |= entry->forbids;
        } else {
            add_limit(word, constraints);
        }
    }
    if (!(named & forbidden).empty()) refuse(words, "one of its words forbids what another names");
    if (!(named & plain_kinds).empty())
        forbidden |= (plain_kinds | Traits{Trait::collection, Trait::open, Trait::buffer}) - named;
    if (constraints.queries && !named.has(Trait::buffer)) forbidden |= {Trait::buffer};
    constraints.traits = Traits::all() - forbidden;
    constraints.names_buffers = named.has(Trait::buffer);
    return constraints;
}

bool ShapeConstraints::allows(const Asks& asks) const {
    return !queries || std::ranges::includes(*queries, asks);
}

ShapeConstraints ShapeConstraints::on_bodies() const {
    ShapeConstraints narrower = *this;
    narrower.traits = traits - (plain_kinds - bodies);
    return narrower;
}

bool ShapeConstraints::admits(const Geometry& geometry) const {
    return admits_proportions(*this, geometry) &&
           (traits == Traits::all() || traits.includes(traits_of(geometry)));
}

bool ShapeConstraints::admits(const Problem& problem) const {
    if (queries && !allows(asks_of(problem))) return false;
    if (limits_numbers() && !admits_numbers(*this, problem)) return false;
    bool has_fair_shapes = true;
    if (const auto* scene = std::get_if<SceneCase>(&problem)) {
        has_fair_shapes = admits_shapes(*this, *scene);
    } else {
        for_each_shape(problem, [&](const Placed& shape) {
            has_fair_shapes = has_fair_shapes && admits(shape.geometry);
        });
    }
    // What is left are poses, layers, frames and clearances.
    const Traits staging = traits | plain_kinds | (queries ? Traits{Trait::buffer} : Traits{});
    return has_fair_shapes && (staging == Traits::all() || staging.includes(traits_of(problem)));
}

}  // namespace graze::oracle

#include "oracle/engines/promises/promises.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/read/json_values.hpp"
#include "oracle/engines/promises/numbers.hpp"

namespace graze::oracle {
namespace {

std::string read_asks(const io::Json& list) {
    std::string names = fmt::to_string(fmt::join(io::read_list(list, "entry", io::read_text), "+"));
    asks_named(names);
    return names;
}

double read_tolerance(const io::Json& value) {
    const double number = io::read_number(value);
    validate_tolerance(number);
    return number;
}

std::string read_shapes(const io::Json& value) { return ShapeConstraints::of(io::read_text(value)).words; }

/// A misspelt promise would hold the engine to more than it meant, so it is refused.
Declaration read_declaration(const io::Json& value) {
    io::Members members(
        value, {"name", "version", "runtime", "shapes", "queries", "exact", "skin", "precision", "program"});
    const auto text = [&](const char* name) {
        return members.optional(name, [](const io::Json& member) { return io::read_text(member); })
            .value_or("");
    };
    return {.engine = std::string(io::trimmed(text("name") + ' ' + text("version"))),
            .shapes = members.optional("shapes", read_shapes).value_or(""),
            .queries = members.optional("queries", read_asks),
            .exact = members.optional("exact", read_asks).value_or(""),
            .skin = members.optional("skin", read_tolerance).value_or(0),
            .precision = members.optional("precision", read_tolerance).value_or(0),
            .writes_programs = members.optional("program", io::read_bool).value_or(false),
            .runtime = text("runtime")};
}

}  // namespace

std::optional<Declaration> declaration_in(std::string_view reply) {
    const io::Json value = io::Json::parse(reply, nullptr, /*allow_exceptions=*/false);
    // Before there were declarations, a command was free to give its name so.
    if (!value.contains("engine") || !value["engine"].is_object()) return std::nullopt;
    return at_place("engine", [&] { return read_declaration(value["engine"]); });
}

double Promises::tolerance_for(const Problem& problem, bool measures) const {
    if (!measures && !shapes.exact.empty() && std::ranges::includes(shapes.exact, asks_of(problem))) return 0;
    if (precision == 0) return tolerance;
    Problem copy = problem;
    return std::min(tolerance + precision * Numbers(copy).size(), std::numeric_limits<double>::max());
}

Promises Overrides::applied_to(const std::optional<Declaration>& declared) const {
    const Declaration said = declared.value_or(Declaration{});
    std::string words = shapes.value_or(said.shapes);
    const ShapeConstraints given = ShapeConstraints::of(words);
    const auto add = [&](const std::string& word) {
        words += (words.empty() || words.ends_with(',') ? "" : ",") + word;
    };
    if (said.queries && !given.queries) add("queries=" + *said.queries);
    if (!said.exact.empty() && given.exact.empty() && !sets_tolerance()) add("exact=" + said.exact);
    if (!sets_tolerance()) return {said.skin, ShapeConstraints::of(words), said.precision};
    validate_tolerance(tolerance.value_or(0));
    validate_tolerance(precision.value_or(0));
    return {tolerance.value_or(0), ShapeConstraints::of(words), precision.value_or(0)};
}

void validate_tolerance(double tolerance) {
    if (!std::isfinite(tolerance) || tolerance < 0)
        throw InvalidInput("a tolerance must be a finite number that is not negative");
}

}  // namespace graze::oracle

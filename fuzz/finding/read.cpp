// Members that this release does not know are passed over, so adding one needs no new version.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/formats/read/base64.hpp"
#include "core/formats/read/case_reader.hpp"
#include "core/src/base/validate.hpp"
#include "fuzz/finding/finding.hpp"
#include "fuzz/input/volumes.hpp"

namespace graze::fuzz {
namespace {

using Json = nlohmann::json;

constexpr int max_threads = 1024;

/// Drops what lies deeper than any record goes, since the JSON library recurses when it prints.
Json parse_shallow(std::string_view text) {
    const auto keep = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) { return depth < 8; };
    return Json::parse(text, keep, /*allow_exceptions=*/false);
}

template <class Value>
Value member(const Json& record, const char* name, const Value& fallback) {
    const auto found = record.find(name);
    if (found == record.end() || found->is_null()) return fallback;
    const Json like = fallback;
    if (like.is_number() ? !found->is_number() : found->type() != like.type()) {
        throw InvalidInput(fmt::format("\"{}\" must be a {}", name, like.type_name()));
    }
    return found->get<Value>();
}

std::string text(const Json& record, const char* name, const std::string& fallback = "") {
    return member(record, name, fallback);
}

void check_version(const Json& record) {
    if (!record.is_object()) throw InvalidInput("it must be an object");
    const double version = member(record, "version", 0.0);
    if (version < 1) throw InvalidInput("it has no \"version\"");
    if (version > finding_version) {
        throw UnsupportedFinding(fmt::format(
            "the finding has format version {}, and this release reads up to {}", version, finding_version));
    }
}

Strategy read_strategy(const Json& record) {
    const std::string name = text(record, "strategy", "auto");
    if (const auto strategy = strategy_named(name)) return *strategy;
    throw UnsupportedFinding(fmt::format("this release has no strategy {}", Json(name).dump()));
}

Volume read_volume(const Json& record, const char* which) {
    const std::string name = text(record, which, "auto");
    const auto* found = std::ranges::find(volumes, name, &NamedVolume::name);
    if (found != volumes.end()) return found->volume;
    throw UnsupportedFinding(fmt::format("this release has no volume {}", Json(name).dump()));
}

int read_threads(const Json& record) {
    const double threads = member(record, "threads", 1.0);
    if (threads >= 1 && threads <= max_threads) return static_cast<int>(threads);
    throw InvalidInput(fmt::format("\"threads\" must be from 1 to {}", max_threads));
}

Settings read_settings(const Json& record) {
    return {.strategy = read_strategy(record),
            .threads = read_threads(record),
            .vector_target = text(record, "vector_target"),
            .tuning = {member(record, "fast_stage", true),
                       member(record, "low_thresholds", false),
                       {read_volume(record, "outer"), read_volume(record, "inner")}}};
}

TrialOptions read_options(const Json& record) {
    const double tolerance = member(record, "tolerance", 0.0);
    const double precision = member(record, "precision", 0.0);
    oracle::validate_tolerance(tolerance);
    oracle::validate_tolerance(precision);
    const std::string shapes = text(record, "shapes");
    try {
        return {tolerance, ShapeConstraints::of(shapes), precision};
    } catch (const InvalidInput&) {
        throw UnsupportedFinding(fmt::format("this release has no shapes {}", Json(shapes).dump()));
    }
}

EngineOutput read_said(const Json& record, const char* engine) {
    const auto in = [&](const Json& holder) {
        return holder.contains(engine) ? holder[engine].dump() : "null";
    };
    return {in(record), record.contains("found") ? in(record["found"]) : "null"};
}

std::optional<double> read_error(const Json& record) {
    const double error = member(record, "relative_error", 0.0);
    return error > 0 ? std::optional(error) : std::nullopt;
}

/// All but the id, the input and the expectation.
Finding read_record(const Json& record) {
    check_version(record);
    return {.target = text(record, "target"),
            .fault = {text(record, "kind"), text(record, "signature", text(record, "kind")),
                      text(record, "description")},
            .answer = read_said(record, "answer"),
            .cgal = read_said(record, "cgal"),
            .boost = read_said(record, "boost"),
            .subject = text(record, "subject", "graze"),
            .build = {text(record, "compiler"), text(record, "sanitizer", "none"), text(record, "commit")},
            .log = text(record, "log"),
            .relative_error = read_error(record)};
}

Finding read_reader_finding(const Json& whole) {
    const Json& record = whole["finding"];
    Finding finding = read_record(record);
    if (!finding.target.empty() && finding.target != "parse") {
        throw UnsupportedFinding(
            "the finding holds only raw bytes, because its target could not decode them");
    }
    finding.id = text(whole, "id");
    finding.input = ReaderInput{io::from_base64(text(record, "input"))};
    return finding;
}

}  // namespace

Finding read_finding(Case carrier) {
    return at_place("finding", [&] {
        const Json record = parse_shallow(carrier.finding);
        Finding finding = read_record(record);
        finding.id = std::move(carrier.id.text);
        finding.input = Trial{
            std::move(carrier.problem),
            read_settings(record),
            member(record, "distance", finding.target == "distance") || carrier.expected.distance.has_value(),
            member(record, "contact", finding.target == "contact"),
            read_options(record),
            finding.target == "cost"};
        finding.expected = std::move(carrier.expected);
        return finding;
    });
}

std::optional<Finding> read_finding(std::string_view json) {
    const Json whole = parse_shallow(json);
    if (!whole.contains("finding")) return std::nullopt;
    // The version comes first: a newer finding may hold a kind of case that the reader would refuse.
    at_place("finding", [&] { check_version(whole["finding"]); });
    if (!whole["finding"].contains("input")) return read_finding(io::parse_case(json));
    return at_place("finding", [&] { return read_reader_finding(whole); });
}

}  // namespace graze::fuzz

#include "fuzz/properties/reading.hpp"

#include <sstream>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/src/base/validate.hpp"

namespace graze::fuzz {
namespace {

Fault misreading(const std::string& kind, const io::Entry& entry, const std::string& what) {
    return {kind, "parse/" + kind, "The entry on line " + std::to_string(entry.line) + ' ' + what};
}

std::optional<Fault> check(const io::Entry& entry) {
    if (entry.parsed.has_value() != entry.error.empty()) {
        return misreading("unexplained", entry, "should have either a case or an error.");
    }
    if (!entry.parsed) return std::nullopt;
    try {
        if (io::parse_case(io::to_json(*entry.parsed)) == *entry.parsed) return std::nullopt;
        return misreading("round-trip", entry, "is another case once it is written and read again.");
    } catch (const InvalidInput& error) {
        return misreading("unreadable", entry, std::string("is refused once it is written: ") + error.what());
    }
}

}  // namespace

std::optional<Fault> try_reading(std::string_view text) {
    std::istringstream input{std::string(text)};
    std::optional<Fault> first;
    io::read_cases(input, [&](io::Entry&& entry) {
        if (!first) first = check(entry);
    });
    return first;
}

}  // namespace graze::fuzz

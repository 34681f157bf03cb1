#include "core/tools/draw/text.hpp"

#include <algorithm>
#include <iterator>

#include <boost/locale/utf.hpp>

#include <fmt/format.h>

namespace graze::draw {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

std::u32string printable(std::string_view text) {
    std::u32string result;
    for (const char *next = text.data(), *end = next + text.size(); next != end;) {
        const char32_t code = Utf8::decode(next, end);
        const bool is_barred_from_xml = code > 0x10FFFF || code == 0xFFFE || code == 0xFFFF;
        result += is_barred_from_xml ? U'\uFFFD' : std::max(code, U' ');
    }
    return result;
}

std::string in_utf8(std::u32string_view text) {
    std::string result;
    for (const char32_t code : text) Utf8::encode(code, std::back_inserter(result));
    return result;
}

/// How many characters fit on a line. Those from the East Asian blocks upwards take two columns.
std::size_t fitting(std::u32string_view text, std::size_t columns) {
    std::size_t count = 0;
    for (std::size_t used = 0; count < text.size(); ++count) {
        used += text[count] >= 0x2E80 ? 2 : 1;
        if (used > columns) break;
    }
    return count;
}

}  // namespace

std::vector<std::string> wrapped(std::string_view text, std::size_t columns, std::size_t max_lines) {
    const std::u32string characters = printable(text);
    std::u32string_view rest = characters;
    std::vector<std::string> lines;
    while (fitting(rest, columns) < rest.size() && lines.size() + 1 < max_lines) {
        const std::size_t room = fitting(rest, columns);
        const std::size_t space = rest.rfind(U' ', room);
        const bool at_space = space != std::u32string_view::npos && space > room / 2;
        lines.push_back(in_utf8(rest.substr(0, at_space ? space : room)));
        rest.remove_prefix(at_space ? space + 1 : room);
    }
    const bool fits = fitting(rest, columns) == rest.size();
    if (!rest.empty())
        lines.push_back(fits ? in_utf8(rest) : in_utf8(rest.substr(0, fitting(rest, columns - 1))) + "…");
    return lines;
}

std::string in_brief(Point point) { return fmt::format("({:.6g}, {:.6g})", point.x, point.y); }

std::string in_brief(Direction normal) {
    return fmt::format("({:.3g}, {:.3g})", normal.x + 0.0, normal.y + 0.0);
}

std::string in_brief(Clearance clearance) {
    return fmt::format("{} {}", clearance.strict ? "nearer than" : "within", clearance.distance);
}

}  // namespace graze::draw

#include "core/formats/read/wkt_reader.hpp"

#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/read/curves.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/src/base/validate.hpp"

namespace graze::io {
namespace {

std::string_view first_word(std::string_view text) { return leading(text, is_letter); }

std::string_view after_first_word(std::string_view text) { return text.substr(first_word(text).size()); }

bool opens_coordinates(std::string_view text) {
    if (!text.starts_with('(')) return false;
    while (text.starts_with('(')) text = without_blanks_or_comments(text.substr(1));
    return !text.empty() && (is_digit(text[0]) || is_among(text[0], "+-.") || begins_like_wkt(text) ||
                             is_one_of(first_word(text), {"EMPTY", "NaN", "inf"}));
}

/// What follows the bracket that closes the first one.
std::string_view after_brackets(std::string_view text) {
    std::size_t i = 0;
    for (std::size_t depth = 0; i < text.size() && (i == 0 || depth > 0); ++i) {
        if (text[i] == '(') ++depth;
        if (text[i] == ')') --depth;
        if (text[i] == '#' || (text[i] == '/' && begins_comment(text.substr(i))))
            i = end_of_line(text, i) - 1;
    }
    return text.substr(i);
}

struct WktType {
    std::string_view name;
    ShapeType type;  ///< Of the straight form.
    bool is_curved = false;
};

constexpr std::array<WktType, 16> all_wkt_types{{
    {"Point", ShapeType::point},
    {"LineString", ShapeType::line_string},
    {"Polygon", ShapeType::polygon},
    {"MultiPoint", ShapeType::multi_point},
    {"MultiLineString", ShapeType::multi_line_string},
    {"MultiPolygon", ShapeType::multi_polygon},
    {"GeometryCollection", ShapeType::collection},
    {"LinearRing", ShapeType::line_string},
    {"Triangle", ShapeType::polygon},
    {"Tin", ShapeType::multi_polygon},
    {"PolyhedralSurface", ShapeType::multi_polygon},
    {"CircularString", ShapeType::arc, true},
    {"CompoundCurve", ShapeType::line_string, true},
    {"CurvePolygon", ShapeType::polygon, true},
    {"MultiCurve", ShapeType::multi_line_string, true},
    {"MultiSurface", ShapeType::multi_polygon, true},
}};

/// Some writers join the dimensions to the name, as in POINTZ.
std::optional<WktType> wkt_type_named(std::string_view word) {
    for (const std::string_view dimensions : {"", "ZM", "Z", "M"}) {
        const std::string_view name = word.substr(0, word.size() - dimensions.size());
        if (!same_word(word.substr(name.size()), dimensions)) continue;
        for (const WktType& type : all_wkt_types) {
            if (same_word(name, type.name)) return type;
        }
    }
    return std::nullopt;
}

class WktParser {
public:
    explicit WktParser(std::string_view text) : whole_(text), rest_(text) {}

    TypedGeometry document() {
        if (take_word("SRID")) {
            expect('=');
            number();
            expect(';');
        }
        TypedGeometry result = tagged(0);
        if (!ahead().empty()) fail("the end of the shape");
        result.error = error_;
        return result;
    }

private:
    TypedGeometry tagged(int depth) {
        if (depth > max_nesting) throw InvalidInput(too_deep());
        const WktType type = tag();
        return {type.type, type.is_curved ? curved_body(type) : body(type.type, depth)};
    }

    /// A type, and the dimensions that it declares.
    WktType tag() {
        const std::string_view word = next_word();
        const std::optional<WktType> type = wkt_type_named(word);
        if (!type) fail(wkt_types);
        rest_.remove_prefix(word.size());
        declared_extra_ = static_cast<int>(word.size() - type->name.size());
        for (const std::string_view dimensions : {"ZM", "Z", "M"}) {
            if (!take_word(dimensions)) continue;
            declared_extra_ = static_cast<int>(dimensions.size());
            break;
        }
        return *type;
    }

    /// A member of a curved type has one of these tags. Without a tag it is the first.
    WktType member_tag(Words allowed) {
        const std::optional<WktType> type = wkt_type_named(next_word());
        if (!type) return *wkt_type_named(*allowed.begin());
        if (!is_one_of(type->name, allowed))
            fail(fmt::format("one of {}", fmt::join(allowed.begin(), allowed.end(), ", ")));
        return tag();
    }

    Geometry curved_body(const WktType& type) {
        switch (type.type) {
            case ShapeType::polygon: return curve_polygon();
            case ShapeType::multi_line_string: return members([&] { return line_of(member_curve()); });
            case ShapeType::multi_polygon:
                return members([&] {
                    return member_tag({"POLYGON", "CURVEPOLYGON"}).is_curved ? curve_polygon() : polygon();
                });
            default: return line_of(curve(type));
        }
    }

    Geometry curve_polygon() {
        std::vector<Curve> rings;
        list([&] { rings.push_back(member_curve()); });
        TypedGeometry area = area_within(rings);
        error_ = std::max(error_, area.error);
        return std::move(area.geometry);
    }

    Curve member_curve() { return curve(member_tag({"LINESTRING", "CIRCULARSTRING", "COMPOUNDCURVE"})); }

    Curve curve(const WktType& type) {
        Curve result;
        if (type.is_curved && type.type == ShapeType::line_string) {
            list([&] { add_spans(member_tag({"LINESTRING", "CIRCULARSTRING"}).is_curved, result); });
        } else {
            add_spans(type.is_curved, result);
        }
        return result;
    }

    void add_spans(bool is_circular, Curve& to) {
        const std::vector<Point> given = points();
        at_place([&] { return place(); },
                 [&] { is_circular ? add_arcs(given, to) : add_segments(given, to); });
    }

    Geometry body(ShapeType type, int depth) {
        switch (type) {
            case ShapeType::point: return bracketed_point();
            case ShapeType::line_string: return line_string(points());
            case ShapeType::polygon: return polygon();
            case ShapeType::multi_point: return members([&] { return point_member(); });
            case ShapeType::multi_line_string: return members([&] { return line_string(points()); });
            case ShapeType::multi_polygon: return members([&] { return polygon(); });
            default:
                return members([&] { return take_word("EMPTY") ? Geometry{} : tagged(depth + 1).geometry; });
        }
    }

    /// EMPTY, or one or more items between brackets.
    template <class ReadItem>
    void list(ReadItem read_item) {
        if (take_word("EMPTY")) return;
        if (!take('(')) fail("\"(\" or EMPTY");
        do {
            read_item();
        } while (take(',') && !ahead().starts_with(')'));
        if (!take(')')) fail("\",\" or \")\"");
    }

    template <class ReadMember>
    Collection members(ReadMember read_member) {
        Collection collection;
        list([&] { collection.members.push_back({read_member(), {}}); });
        return collection;
    }

    Polygon polygon() {
        Polygon result;
        list([&] { result.rings.push_back(points()); });
        return result;
    }

    std::vector<Point> points() {
        std::vector<Point> result;
        has_extra_ = {};
        list([&] { result.push_back(point()); });
        return result;
    }

    Geometry point_member() {
        const bool bare = !ahead().starts_with('(') && !same_word(next_word(), "EMPTY");
        return bare ? point() : bracketed_point();
    }

    Geometry bracketed_point() {
        if (take_word("EMPTY")) return Collection{};
        expect('(');
        has_extra_ = {};
        const Point result = point();
        expect(')');
        return result;
    }

    /// Z and M are skipped. A fifth number is more likely a lost comma than a coordinate, and so is a fourth
    /// where the line's other points have two.
    Point point() {
        const Point result{number(), number()};
        int extra = 0;
        for (; extra < 2 && !at_end_of_point(); ++extra) number();
        // LINESTRING Z (1 2,5 3, 4 5,5 6) would pass for four points.
        if (extra < declared_extra_ && is_comma_between_digits(whole_, offset())) fail("a number");
        has_extra_[extra] = true;
        if (has_extra_[0] && has_extra_[2])
            throw InvalidInput(place() +
                               ": points of two numbers and of four are mixed; is a comma missing?");
        return result;
    }

    bool at_end_of_point() { return ahead().empty() || rest_.front() == ',' || rest_.front() == ')'; }

    double number() {
        const std::string_view token = ahead().substr(0, rest_.find_first_of(" \t\r\n,();#"));
        const std::string_view digits =
            token.substr(token.starts_with('+') && !token.starts_with("+-") ? 1 : 0);
        const std::optional<double> value = nearest_double(digits);
        if (!value) fail("a number");
        rest_.remove_prefix(token.size());
        return *value;
    }

    std::string_view ahead() { return rest_ = without_blanks_or_comments(rest_); }

    std::string_view next_word() { return first_word(ahead()); }

    bool take_word(std::string_view word) {
        if (!same_word(next_word(), word)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    bool take(char c) {
        if (!ahead().starts_with(c)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    void expect(char c) {
        if (!take(c)) fail(fmt::format("\"{}\"", c));
    }

    [[noreturn]] void fail(std::string_view wanted) {
        const std::string found = ahead().empty() ? "the end of the text" : quoted(rest_.substr(0, 20));
        const char* hint = decimal_comma_hint(whole_, offset());
        throw InvalidInput(fmt::format("{}: expected {}, but found {}{}", place(), wanted, found, hint));
    }

    std::size_t offset() const { return whole_.size() - rest_.size(); }

    std::string place() const {
        const std::string_view read = whole_.substr(0, offset());
        const auto lines = std::ranges::count(read, '\n');
        if (lines == 0) return fmt::format("WKT, character {}", read.size() + 1);
        return fmt::format("WKT, its line {}, character {}", lines + 1, read.size() - read.rfind('\n'));
    }

    std::string_view whole_;
    std::string_view rest_;
    double error_ = 0;
    int declared_extra_ = 0;           ///< The numbers after x and y that Z and M announce.
    std::array<bool, 3> has_extra_{};  ///< Whether this line has points with so many numbers after x and y.
};

}  // namespace

TypedGeometry read_wkt(std::string_view text) { return WktParser(text).document(); }

TypedGeometry read_valid_wkt(std::string_view text) {
    TypedGeometry shape = read_wkt(text);
    validate(shape.geometry);
    return shape;
}

bool begins_like_wkt(std::string_view text) {
    const std::string_view word = first_word(without_leading(text));
    return same_word(word, "SRID") || wkt_type_named(word).has_value();
}

std::size_t wkt_length(std::string_view text) {
    std::string_view rest = text;
    if (same_word(first_word(rest), "SRID"))
        rest = without_leading(without_leading(after_first_word(rest), " =-0123456789"), "; \n");
    if (!wkt_type_named(first_word(rest))) return 0;
    rest = without_blanks_or_comments(after_first_word(rest));
    if (is_one_of(first_word(rest), {"Z", "M", "ZM"}))
        rest = without_blanks_or_comments(after_first_word(rest));
    if (same_word(first_word(rest), "EMPTY")) return text.size() - after_first_word(rest).size();
    return opens_coordinates(rest) ? text.size() - after_brackets(rest).size() : 0;
}

}  // namespace graze::io

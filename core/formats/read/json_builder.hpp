#pragma once

#include <charconv>
#include <cstring>
#include <vector>

#include <fmt/format.h>
#include <rapidjson/reader.h>

#include "core/formats/read/json_values.hpp"
#include "core/formats/read/shape_list.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::io {

/// Deep enough for the deepest collection, and shallow enough for any stack.
inline constexpr std::size_t max_json_depth = 512;

inline constexpr const char* half_surrogate = "a string has an escape that is half of a surrogate pair";

/// Builds a value from the events of RapidJSON, which must parse in place and give numbers as text.
/// The elements of the root's lists of shapes go to `lists`, and those arrays stay empty.
/// Throws InvalidInput for too deep a value, and for a member that is given twice.
class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
public:
    JsonBuilder(Json& root, ShapeLists& lists) : root_(root), lists_(lists) {}

    /// The arrays and objects that are open.
    std::size_t depth() const { return open_.size(); }

    bool Null() { return add(nullptr); }
    bool Bool(bool value) { return add(value); }

    bool RawNumber(const char* text, std::size_t length, bool /*copy*/) {
        Json number = number_from({text, length});
        const char* after = text + length;  // The rest of the line, which ends in a NUL.
        if (number.is_number_integer() && after[0] == ',' && is_digit(after[1])) {
            const std::size_t digits = std::strspn(after + 1, "0123456789");
            commas_.in_digits |= after[1 + digits] != '.' || digits == 3;  // As in 1,5 or 1,200.5.
        }
        commas_.spaced |= commas_.next_is_spaced;
        commas_.next_is_spaced = after[0] != ',' || after[1] <= ' ';
        return add(std::move(number));
    }

    bool String(const char* text, std::size_t length, bool /*copy*/) {
        return add(checked_text({text, length}));
    }

    bool Key(const char* text, std::size_t length, bool /*copy*/) {
        const std::string_view name(text, length);
        const auto [member, is_new] =
            open_.back()->get_ref<Json::object_t&>().try_emplace(checked_text(name));
        if (depth() <= properties_depth_)
            properties_depth_ = same_word(name, "properties") ? depth() : outside;
        if (!is_new && depth() <= properties_depth_) throw InvalidInput(io::quoted(name) + " is given twice");
        if (depth() == 1) list_ = lists_.find(name);
        slot_ = &member->second;
        in_points_ = holds_points(name);
        return true;
    }

    bool StartObject() { return open(Json::object()); }
    bool StartArray() { return open(Json::array()); }
    bool EndObject(std::size_t /*members*/) { return close(); }

    bool EndArray(std::size_t /*elements*/) {
        if (commas_.in_digits && commas_.spaced && in_points_) *open_.back() = ambiguous_commas();
        return close();
    }

private:
    static constexpr std::size_t outside = SIZE_MAX;

    /// How the commas between the numbers of the innermost array are written.
    struct Commas {
        bool in_digits = false;  ///< One could be part of a number.
        bool spaced = false;     ///< One has a blank beside it.
        bool next_is_spaced = false;
    };

    /// A whole number stays one, so that an id is printed as it was given.
    static Json number_from(std::string_view text) {
        const auto spells = [&](auto& whole) {
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
            return error == std::errc{} && end == text.data() + text.size();
        };
        if (text.find('.') == std::string_view::npos) {
            if (std::uint64_t whole = 0; spells(whole)) return whole;
            if (std::int64_t whole = 0; spells(whole)) return whole;
        }
        return nearest_double(text).value_or(NAN);
    }

    /// RapidJSON checks the bytes of a string, but its release lets an escape give the second half of a
    /// surrogate pair alone.
    static std::string checked_text(std::string_view text) {
        for (std::size_t i = text.find('\xED'); i != std::string_view::npos; i = text.find('\xED', i + 1)) {
            if (static_cast<unsigned char>(text.at(i + 1)) >= 0xA0) throw InvalidInput(half_surrogate);
        }
        return std::string(text);
    }

    static bool holds_points(std::string_view member) {
        return is_one_of(member, {"coordinates", "center", "at", "by", "about", "velocity", "from", "to",
                                  "turn", "box", "resize", "size"});
    }

    Json& next_slot() {
        if (open_.empty()) return root_;
        return open_.back()->is_array() ? open_.back()->emplace_back() : *slot_;
    }

    bool add(Json value) {
        next_slot() = std::move(value);
        return end_value();
    }

    bool open(Json empty) {
        if (depth() == max_json_depth)
            throw InvalidInput(fmt::format("the JSON nests deeper than the limit of {}", max_json_depth));
        open_.push_back(&(next_slot() = std::move(empty)));
        commas_ = {};
        return true;
    }

    bool close() {
        open_.pop_back();
        commas_ = {};
        return end_value();
    }

    bool end_value() {
        if (list_ != nullptr && depth() == 2 && open_.back()->is_array()) {
            list_->add(open_.back()->back());
            open_.back()->clear();
        }
        return true;
    }

    Json& root_;
    ShapeLists& lists_;
    ShapeList* list_ = nullptr;  ///< That of the root's latest member, if it is one.
    std::vector<Json*> open_;
    Json* slot_ = nullptr;                    ///< Of the latest member.
    bool in_points_ = false;                  ///< Whether that member holds points.
    std::size_t properties_depth_ = outside;  ///< What a feature's properties repeat is no concern of ours.
    Commas commas_;
};

}  // namespace graze::io

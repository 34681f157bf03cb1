#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <rapidjson/reader.h>

#include "core/io/json_values.hpp"

namespace graze::io {

/// Deep enough for the deepest collection, and shallow enough for any stack.
inline constexpr std::size_t max_json_depth = 512;

/// Builds a value from the events of RapidJSON, which must parse in place and give numbers as text.
/// Throws InvalidInput for too deep a value, and for a member that is given twice.
class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
public:
    explicit JsonBuilder(Json& root) : root_(root) {}

    /// The arrays and objects that are open.
    std::size_t depth() const { return open_.size(); }

    bool Null() { return add(nullptr); }
    bool Bool(bool value) { return add(value); }
    bool RawNumber(const char* text, std::size_t length, bool /*copy*/);
    bool String(const char* text, std::size_t length, bool /*copy*/);
    bool Key(const char* text, std::size_t length, bool /*copy*/);
    bool StartObject() { return open(Json::object()); }
    bool StartArray() { return open(Json::array()); }
    bool EndObject(std::size_t /*members*/) { return close(); }
    bool EndArray(std::size_t /*elements*/);

private:
    static constexpr std::size_t outside = SIZE_MAX;

    /// How the commas between the numbers of the innermost array are written.
    struct Commas {
        bool in_digits = false;  ///< One could be part of a number.
        bool spaced = false;     ///< One has a blank beside it.
        bool next_is_spaced = false;
    };

    Json& next_slot();
    bool add(Json value);
    bool open(Json empty);
    bool close();

    Json& root_;
    std::vector<Json*> open_;
    Json* slot_ = nullptr;                    ///< Of the latest member.
    bool in_points_ = false;                  ///< Whether that member holds points.
    std::size_t properties_depth_ = outside;  ///< What a feature's properties repeat is no concern of ours.
    Commas commas_;
};

}  // namespace graze::io

#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "core/io/lines.hpp"
#include "core/io/text.hpp"

namespace graze::io {

/// What may stand between cases. RFC 8142 puts the last before each feature.
inline constexpr std::string_view json_separators = " \t,\x1E";

/// Every case has one of these, and no shape has.
inline const Words members_of_cases{"a", "b", "shapes", "features", "terrain", "box"};

/// The text of one case, less its comments. It may well be malformed.
struct Chunk {
    std::string text;
    std::size_t line = 0;  ///< Where it begins.
    std::string flaw;      ///< Why there is no text.
};

/// Cuts lines of JSON into cases without parsing them, so that a broken case costs only itself.
/// Cases may stand one a line, spread over lines, or in one outer array.
class JsonSplitter {
public:
    using Emit = std::function<void(const Chunk&)>;

    /// If the input is `live`, its writer may be waiting for an answer, so an unfinished line is given up at
    /// once, unless it reads like the start of a case that spreads over lines.
    JsonSplitter(Emit emit, bool live) : emit_(std::move(emit)), live_(live) {}

    void feed(const Line& line);
    void finish();

private:
    std::string_view between_cases(std::string_view rest);
    std::string_view inside_case(std::string_view rest);
    bool awaits_value() const;
    bool begins_another_case(std::string_view line) const;
    bool is_cut_short() const;
    void keep(std::string_view text);
    void refuse(std::string flaw);
    void flush();

    Emit emit_;
    bool live_;
    bool seen_one_line_case_ = false;
    bool refused_ = false;  ///< The pending case has had its error, and only its end is looked for.
    std::size_t line_ = 0;
    std::size_t array_line_ = 0;  ///< Where the outer array opened, or 0 outside one.
    int depth_ = 0;
    Chunk pending_;
};

}  // namespace graze::io

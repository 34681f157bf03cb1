#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace graze::io {

/// The text of one case, which may well be malformed.
struct Chunk {
    std::string text;
    std::size_t line = 0;  ///< Where it begins.
    int depth = 0;         ///< Of its deepest bracket.
};

/// Cuts lines of JSON into cases without parsing them, so that a broken case costs only itself.
/// Cases may stand one a line, spread over lines, or in one outer array.
class JsonSplitter {
public:
    using Emit = std::function<void(const Chunk&)>;
    using IsWholeCase = std::function<bool(std::string_view line)>;

    /// An unfinished case ends at a line that `is_whole_case`. If the input is `live`, its writer may be
    /// waiting for an answer, so once cases are seen to come one a line, an unfinished line is given up at
    /// once.
    JsonSplitter(Emit emit, IsWholeCase is_whole_case, bool live)
        : emit_(std::move(emit)), is_whole_case_(std::move(is_whole_case)), live_(live) {}

    void feed(std::string_view line, std::size_t number);
    void finish();

private:
    std::string_view between_cases(std::string_view rest);
    std::string_view inside_case(std::string_view rest);
    void flush();

    Emit emit_;
    IsWholeCase is_whole_case_;
    bool live_;
    bool seen_one_line_case_ = false;
    std::size_t line_ = 0;
    std::size_t array_line_ = 0;  ///< Where the outer array opened, or 0 outside one.
    int depth_ = 0;
    Chunk pending_;
};

}  // namespace graze::io

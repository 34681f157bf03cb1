// RapidJSON reads from one line at a time. No token spans lines, so the next is fetched between two tokens.
#include "core/formats/read/json_parser.hpp"

#include <utility>

#include "core/formats/read/json_builder.hpp"
#include "core/formats/write/case_writer.hpp"

namespace graze::io {
namespace {

class JsonParser;

struct LineStream : rapidjson::InsituStringStream {
    JsonParser* parser;
};

/// RapidJSON calls this, in place of its own, before every token.
void SkipWhitespace(LineStream& stream);

}  // namespace
}  // namespace graze::io

/// Parsing numbers in place relies on this.
template <>
struct rapidjson::StreamTraits<graze::io::LineStream> : StreamTraits<InsituStringStream> {};

namespace graze::io {
namespace {

constexpr const char* cut_short = "the JSON is cut short: it ends with a bracket or quote still open";

/// Takes a string or else one character, and counts the brackets. It is for text that may not parse.
std::string_view take_token(std::string_view& text, std::size_t& depth) {
    const std::size_t last = text.front() == '"' ? std::min(closing_quote(text, 0), text.size() - 1) : 0;
    if (is_among(text.front(), "{[")) ++depth;
    if (is_among(text.front(), "}]")) --depth;
    return std::exchange(text, text.substr(last + 1)).substr(0, last + 1);
}

/// Whether the object that opens a line has a member that only a case has, as far as the line goes.
bool opens_case(std::string_view line) {
    bool found = false;
    std::size_t depth = 0;
    do {
        const std::string_view token = take_token(line, depth);
        if (depth != 1 || token.size() < 2 || !without_leading(line).starts_with(':')) continue;
        const std::string_view name = token.substr(1, token.size() - 2);
        if (same_word(name, "geometry")) return false;  // A feature may have members of any name.
        found = found || is_one_of(name, members_of_cases);
    } while (depth > 0 && !line.empty());
    return found;
}

class JsonParser {
public:
    JsonParser(Lines& lines, InputMode arrival, const std::function<void(ParsedJson&&)>& visit)
        : lines_(lines), live_(arrival == InputMode::live), visit_(visit) {}

    void parse_all() {
        std::size_t array_line = 0;  // Where the outer array opened, or 0 outside one.
        while (to_next_case()) {
            if (rest().front() == '{') {
                parse_object();
            } else if (rest().front() == (array_line == 0 ? '[' : ']')) {
                array_line = array_line == 0 ? line_.number : 0;
                stream_.Take();
            } else {
                if (trimmed(rest()).ends_with(']')) array_line = 0;
                visit_({.line = line_.number, .error = malformed(stream_.Tell())});
                move_to({});
            }
        }
        // Cases may have been lost with the closing bracket.
        if (array_line != 0) visit_({.line = array_line, .error = cut_short});
    }

    /// Passes blanks, comments and line ends. False if the case has no more lines.
    bool to_next_token() {
        for (;;) {
            while (stream_.Peek() == ' ' || stream_.Peek() == '\t') stream_.Take();
            if (stream_.Peek() != '\0' && !begins_comment(rest())) break;
            move_to({});
            if (!continue_case()) return false;
        }
        token_ = {line_.number, stream_.Tell(), stream_.Peek()};
        if (token_.first == '+' && is_digit(stream_.src_[1])) stream_.Take();
        if (!is_letter(token_.first)) return true;
        const std::string_view word = leading(rest(), is_letter);
        if (is_one_of(word, {"true", "false", "null"})) std::ranges::transform(word, stream_.src_, lower);
        return true;
    }

private:
    struct Token {
        std::size_t line = 0;
        std::size_t column = 0;
        char first = 0;
        bool operator==(const Token&) const = default;
    };

    struct OpenCase {
        Token start;
        std::size_t bytes = 0;
        bool is_cut_short = false;
        bool has_failed = false;  ///< Then only its end is looked for.
    };

    std::string_view rest() { return std::string_view(line_.text).substr(stream_.Tell()); }
    void move_to(std::string_view rest) { stream_.src_ = stream_.head_ + (line_.text.size() - rest.size()); }

    /// RapidJSON overwrites its text, and takes all the bytes of a character before it looks for the end.
    void start_next_line() {
        std::swap(line_, next_);
        copy_.reserve(line_.text.size() + 4);
        copy_.assign(line_.text).append(4, '\0');
        stream_ = {copy_.data(), this};
    }

    bool to_next_case() {
        for (;;) {
            move_to(without_leading(rest(), json_separators));
            if (!is_blank_or_comment(rest())) return true;
            if (!lines_.next(next_)) return false;
            start_next_line();
            if (!line_.flaw.empty()) visit_({.line = line_.number, .error = line_.flaw});
        }
    }

    void parse_object() {
        using namespace rapidjson;
        constexpr unsigned flags = kParseInsituFlag | kParseValidateEncodingFlag | kParseStopWhenDoneFlag |
                                   kParseNumbersAsStringsFlag | kParseTrailingCommasFlag |
                                   kParseNanAndInfFlag;
        case_ = {{line_.number, stream_.Tell(), '{'}, rest().size()};
        ParsedJson json{.line = line_.number};
        JsonBuilder builder(json.value, json.lists);
        try {
            const ParseResult result = Reader().Parse<flags>(stream_, builder);
            if (result.IsError()) throw InvalidInput(describe(result));
            if (has_stray_text()) throw InvalidInput(malformed(stream_.Tell()));
            seen_one_line_case_ |= line_.number == json.line;
        } catch (const InvalidInput& error) {
            json.line = token_.line;
            json.error = error.what();
        }
        const bool has_failed = !json.error.empty();
        if (!has_failed) free_parsed_text();
        visit_(std::move(json));
        if (has_failed) skip_rest_of_case(builder.depth());
    }

    /// A large case may be one line, and answering it needs the memory. The rest of the line stays, after
    /// enough for a message to quote.
    void free_parsed_text() {
        constexpr std::size_t large = 1 << 20;
        if (case_.bytes < large) return;
        std::string().swap(next_.text);
        if (stream_.Tell() < rest().size()) return;
        const std::size_t kept = std::min<std::size_t>(stream_.Tell(), 256);
        next_ = {line_.text.substr(stream_.Tell() - kept), line_.number};
        std::string().swap(line_.text);
        std::string().swap(copy_);
        start_next_line();
        stream_.src_ += kept;
    }

    bool has_stray_text() {
        const std::string_view after = without_leading(rest(), json_separators);
        return !is_blank_or_comment(after) && !is_among(after.front(), "{]");
    }

    /// Goes by the brackets, from the token that failed. If one is missing, a lone brace below the case's own
    /// begins the next.
    void skip_rest_of_case(std::size_t depth) {
        case_.has_failed = true;
        if (depth > 0 && !case_.is_cut_short) stream_.src_ = stream_.head_ + token_.column;
        while (depth > 0 && to_next_token()) {
            if (token_.column == case_.start.column && trimmed(line_.text) == "{") return;
            std::string_view text = rest();
            take_token(text, depth);
            move_to(text);
        }
        if (has_stray_text()) move_to({});
    }

    bool awaits_value() const { return is_among(token_.first, "{[,:"); }

    bool gives_up_at_once() const {
        return live_ && line_.number == case_.start.line && token_ != case_.start &&
               (seen_one_line_case_ || !awaits_value());
    }

    /// Inside a case that spreads over lines, an object that is indented is taken for part of it.
    bool begins_another_case(std::string_view line) const {
        const bool follows_first_line = line_.number == case_.start.line;
        if (follows_first_line) line = without_leading(line);
        return line.starts_with('{') && ((follows_first_line && !awaits_value()) || opens_case(line));
    }

    bool continue_case() {
        case_.is_cut_short = case_.is_cut_short || gives_up_at_once() || !lines_.next(next_);
        if (case_.is_cut_short) return false;
        if (begins_another_case(next_.text)) {
            lines_.put_back(std::exchange(next_, {}));
            case_.is_cut_short = true;
            return false;
        }
        start_next_line();
        case_.bytes += line_.text.size() + 1;
        if (case_.has_failed || (line_.flaw.empty() && case_.bytes <= max_case_bytes)) return true;
        token_ = {line_.number};
        throw InvalidInput(line_.flaw.empty() ? too_long("the case") : line_.flaw);
    }

    std::string describe(const rapidjson::ParseResult& error) const {
        switch (error.Code()) {
            case rapidjson::kParseErrorStringMissQuotationMark: return cut_short;
            case rapidjson::kParseErrorStringInvalidEncoding:
                return "a string is not UTF-8; save the file as UTF-8";
            case rapidjson::kParseErrorStringUnicodeSurrogateInvalid: return half_surrogate;
            case rapidjson::kParseErrorNumberTooBig:
                return "a number is out of range; the limit is 1e100 either way";
            default: return case_.is_cut_short ? cut_short : malformed(error.Offset());
        }
    }

    std::string malformed(std::size_t column) const {
        const std::size_t start = column - std::min<std::size_t>(column, 20);
        return "malformed JSON near " + io::quoted(trimmed(line_.text.substr(start, 40))) +
               decimal_comma_hint(line_.text, column);
    }

    Lines& lines_;
    bool live_;
    const std::function<void(ParsedJson&&)>& visit_;
    Line line_;
    Line next_;
    std::string copy_;  ///< Of the line's text, for `stream_`.
    LineStream stream_{copy_.data(), this};
    Token token_;  ///< The latest.
    OpenCase case_;
    bool seen_one_line_case_ = false;
};

void SkipWhitespace(LineStream& stream) { stream.parser->to_next_token(); }

}  // namespace

void parse_json(Lines& lines, InputMode arrival, const std::function<void(ParsedJson&&)>& visit) {
    JsonParser(lines, arrival, visit).parse_all();
}

}  // namespace graze::io

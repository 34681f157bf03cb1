#include "core/formats/read/lines.hpp"

#include <cstring>
#include <istream>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "core/formats/read/text.hpp"

namespace graze::io {

namespace {

/// The converter keeps back a character that is cut off, until no bytes mark the end of the stream. What is
/// broken becomes U+FFFD, which can be part of no number or keyword.
std::string decoded(UConverter* converter, std::string_view bytes) {
    std::u16string units(bytes.size() + 2, u'\0');
    char16_t* to = units.data();
    const char* from = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toUnicode(converter, &to, to + units.size(), &from, from + bytes.size(), nullptr, bytes.empty(),
                   &status);
    if (U_FAILURE(status))
        throw std::runtime_error(fmt::format("cannot read UTF-16: {}", u_errorName(status)));
    std::string text;
    return icu::UnicodeString(units.data(), to - units.data()).toUTF8String(text);
}

}  // namespace

bool append_within_limit(std::string& text, std::string_view more) {
    const std::size_t size = text.size() + more.size();
    if (size > max_case_bytes) return false;
    // Room that is not used costs nothing, while each doubling would touch all of the text again.
    if (size > max_case_bytes / 16) text.reserve(max_case_bytes);
    text += more;
    return true;
}

std::string too_long(std::string_view what) {
    return fmt::format("{} is longer than the limit of {} MiB", what, max_case_bytes >> 20);
}

bool Lines::next(Line& line) {
    if (!put_back_.empty()) {
        line = std::move(put_back_.back());
        put_back_.pop_back();
        return true;
    }
    for (; in_flawed_line_ && has_more(); in_flawed_line_ = !take_ending()) {
        take_run();
        take('\0');
    }
    if (std::exchange(after_cr_, false) && has_more()) take('\n');
    if (!has_more()) return false;

    line.text.clear();
    line.flaw.clear();
    line.number = ++count_;
    do {
        if (!append_within_limit(line.text, take_run())) line.flaw = too_long("the line");
        if (take('\0')) line.flaw = "it has a NUL byte, so it is no text in UTF-8; save the file as UTF-8";
        in_flawed_line_ = !line.flaw.empty();
    } while (!in_flawed_line_ && !take_ending() && has_more());
    if (in_flawed_line_) line.text = std::string();

    // Files that were joined have a mark each.
    if (line.text.starts_with(utf8_mark)) line.text.erase(0, utf8_mark.size());
    return true;
}

Line Lines::read_rest(std::string& text, std::string_view what) {
    Line line;
    while (line.flaw.empty() && next(line)) {
        if (!append_within_limit(text, line.text) || !append_within_limit(text, "\n"))
            line.flaw = too_long(what);
    }
    return line;
}

bool Lines::has_more() {
    while (used_ == block_.size()) {
        std::string bytes = arrived();
        if (!std::exchange(started_, true)) {
            if (bytes == "\xFF" || bytes == "\xFE") bytes += arrived();
            UErrorCode status = U_ZERO_ERROR;
            if (has_utf16_mark(bytes)) utf16_.reset(ucnv_open("UTF-16", &status), ucnv_close);
            if (U_FAILURE(status)) throw std::bad_alloc();
        }
        const bool ended = bytes.empty();
        block_ = utf16_ ? decoded(utf16_.get(), bytes) : std::move(bytes);
        used_ = 0;
        if (ended) return !block_.empty();
    }
    return true;
}

/// Waits for one byte, and takes with it those that are there already.
std::string Lines::arrived() {
    char bytes[1 << 16];
    if (!input_.get(bytes[0])) return {};
    return {bytes, 1 + static_cast<std::size_t>(input_.readsome(bytes + 1, sizeof bytes - 1))};
}

bool Lines::take(char c) {
    const bool found = used_ < block_.size() && block_[used_] == c;
    if (found) ++used_;
    return found;
}

/// Up to a line ending, a NUL, or the end of the block.
std::string_view Lines::take_run() {
    const char* start = block_.c_str() + used_;
    const std::size_t length = std::strcspn(start, "\r\n");
    used_ += length;
    return {start, length};
}

/// An LF that may follow a CR is left to the next line, as it may be long in coming.
bool Lines::take_ending() {
    after_cr_ = take('\r');
    return after_cr_ || take('\n');
}

}  // namespace graze::io

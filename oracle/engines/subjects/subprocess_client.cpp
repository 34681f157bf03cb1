#include "oracle/engines/subjects/subprocess_client.hpp"

#include <array>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <utility>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/formats/read/text.hpp"
#include "core/formats/write/case_writer.hpp"
#include "oracle/engines/subjects/subject.hpp"

namespace graze::oracle {
namespace {

constexpr std::size_t longest_answer = 1 << 28;
/// A case of this many bytes gets twice the time.
constexpr double large_case = 1 << 14;
/// A command may build itself before it reads.
constexpr double timeouts_to_start = 6;

double timeout_seconds() {
    const char* text = std::getenv("GRAZE_SUBJECT_TIMEOUT");
    if (text == nullptr || *text == '\0') return 5;
    char* end = nullptr;
    const double seconds = std::strtod(text, &end);
    if (*end == '\0' && seconds > 0 && std::isfinite(seconds)) return seconds;
    throw InvalidInput("GRAZE_SUBJECT_TIMEOUT must be a number of seconds, but is " + io::quoted(text));
}

/// Counts no interval as much longer than a tick, so a machine that was suspended has seen no hang.
class Stopwatch {
public:
    double seconds() {
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> lap = now - std::exchange(last_, now);
        return seconds_ += std::min(lap.count(), 2 * PipedProcess::tick_seconds);
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    double seconds_ = 0;
};

std::string excerpt(std::string_view text) {
    constexpr std::size_t shown = 200;
    return io::quoted(text.substr(0, shown)) + (text.size() > shown ? "…" : "");
}

/// The last line that names an error, as in "TypeError: ...", or else the last. A stack trace may follow it.
std::string_view telling_line(std::string_view log) {
    std::string_view named;
    for (const std::string_view line : split(log, '\n')) {
        if (line.find("Error: ") != std::string_view::npos) named = line;
    }
    return named.empty() ? log.substr(log.rfind('\n') + 1) : named;
}

std::string ending_of(const PipedProcess& process) {
    const int status = process.status().value();
    const std::string_view log = io::trimmed(process.log);
    return (status >= 0 ? fmt::format("exits with status {}", status)
                        : fmt::format("dies of signal {} ({})", -status, strsignal(-status))) +
           (log.empty() ? "" : ", saying " + excerpt(telling_line(log)));
}

/// Takes all of the output once it holds a whole line that is not blank. `searched` is how much held none.
std::optional<std::string> take_line(std::string& output, std::size_t& searched) {
    if (searched == 0) output.erase(0, output.find_first_not_of(io::blanks));
    if (output.find('\n', std::exchange(searched, output.size())) == std::string::npos) return std::nullopt;
    return std::string(io::trimmed(std::exchange(output, "")));
}

}  // namespace

SubprocessClient::SubprocessClient(std::function<void()> child_main)
    : child_main_(std::move(child_main)), seconds_(timeout_seconds()) {}

SubprocessClient::~SubprocessClient() {
    if (process_) process_->close_input();
}

std::string SubprocessClient::question(const Case& asked, Extra extra) const {
    constexpr std::array lists{"[]", R"(["distance"])", R"(["contact"])"};
    std::string line = io::to_json(asked);
    if (declaration_)
        line.insert(line.size() - 1, fmt::format(R"(,"ask":{})", lists.at(static_cast<int>(extra))));
    return line;
}

std::string SubprocessClient::reply_to(const std::string& line, std::optional<double> extra_seconds) {
    const double earned = seconds_ * static_cast<double>(line.size()) / large_case;
    std::string reply = answer_to(line + '\n', seconds_ + extra_seconds.value_or(earned));
    try {
        if (!has_replied_) declaration_ = declaration_in(reply);
    } catch (const InvalidInput& error) {
        throw std::runtime_error(fmt::format("the subject's declaration is bad: {}", error.what()));
    }
    has_replied_ = true;
    process_.value().log.clear();
    return reply;
}

void SubprocessClient::greet() {
    if (has_replied_ || std::exchange(was_greeted_, true)) return;
    try {
        reply_to(io::to_json(Case{{"0", true}, PairCase{}}));
    } catch (const SubjectFailure&) {
        return;  // It may lack points. A case that it was meant for will show any fault.
    }
}

io::Reply SubprocessClient::ask(const Problem& problem, Extra extra) {
    const Case asked{id_.value_or(CaseId{std::to_string(++asked_), true}), problem};
    const std::string line = reply_to(question(asked, extra));
    try {
        return io::read_reply(line, asked, extra == Extra::contact);
    } catch (const InvalidInput& error) {
        fail("rubbish",
             fmt::format("The subject prints {}, which is no answer: {}.", excerpt(line), error.what()));
    }
}

std::string SubprocessClient::answer_to(const std::string& question, double limit) {
    // A process may end between two cases, and that is not the fault of the second.
    if (process_) {
        if (std::optional<std::string> line = answer_to(question, limit, 0)) return *std::move(line);
    }
    const PipedProcess& fresh = process_.emplace(child_main_);
    if (std::optional<std::string> line =
            answer_to(question, limit, has_hung_ ? seconds_ : timeouts_to_start * seconds_))
        return *std::move(line);
    const std::string ending = ending_of(fresh);
    process_.reset();
    throw std::runtime_error("the subject cannot start: before it reads a case, it " + ending);
}

std::optional<std::string> SubprocessClient::answer_to(const std::string& question, double limit,
                                                       double seconds_to_start) {
    PipedProcess& process = process_.value();
    std::string_view unsent = question;
    const auto is_unread = [&] { return unsent.size() + process.unread() >= question.size(); };
    double started = 0;
    std::size_t searched = 0;
    for (Stopwatch watch;;) {
        process.exchange(unsent);
        if (std::optional<std::string> line = take_line(process.output, searched)) return line;
        if (process.status() && is_unread()) return std::nullopt;
        if (process.status() == 0 && !process.output.empty()) return std::exchange(process.output, "");
        if (process.status()) fail("crash", fmt::format("The subject {}.", ending_of(process)));
        if (process.output.size() > longest_answer) fail("rubbish", "The subject prints a line without end.");

        const double waited = watch.seconds();
        if (waited < seconds_to_start - seconds_ && is_unread()) started = waited;
        if (waited - started < limit) continue;
        // A sanitizer's runtime that fails at start-up may report so without end.
        if (is_unread() && seconds_to_start > 0 && process.log.find("Sanitizer") != std::string::npos) {
            process_.reset();
            throw std::runtime_error("the subject cannot start: a sanitizer fails before it reads a case");
        }
        has_hung_ = has_hung_ || is_unread();
        fail("hang",
             fmt::format("The subject gives no whole line in {:.2g} s. Does it flush its output?", waited));
    }
}

void SubprocessClient::fail(const char* kind, const std::string& sentence) {
    std::string log = std::move(process_.value().log);
    process_.reset();
    throw SubjectFailure(kind, sentence, std::move(log));
}

}  // namespace graze::oracle

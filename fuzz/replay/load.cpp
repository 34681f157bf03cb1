#include "fuzz/replay/load.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <iostream>
#include <sstream>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/lines.hpp"
#include "core/formats/read/text.hpp"
#include "core/formats/read/wkt_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/cli/command.hpp"
#include "fuzz/replay/run.hpp"
#include "oracle/engines/subjects/guarded.hpp"

namespace graze::fuzz {
namespace {

namespace fs = std::filesystem;
using Items = std::vector<Item>;

/// Reads the entries of a case file, and gives those that the case reader refuses a second chance as
/// findings.
class CaseFile {
public:
    CaseFile(std::string name, const std::string& text) : name_(std::move(name)), text_(text) {
        for (std::size_t start = 0; start < text_.size(); start += lines_.back().size() + 1) {
            lines_.push_back(text_.substr(start, text_.find('\n', start) - start));
        }
        std::istringstream input(text);
        io::read_cases(
            input, [this](io::Entry&& entry) { add(std::move(entry)); }, io::InputMode::stored,
            fs::path(name_).parent_path());
        if (items.empty()) throw InvalidInput(cli::printable(name_) + ": there is no case in it");
    }

    Items items;

private:
    void add(io::Entry&& entry) {
        Item& item = items.emplace_back(Item{name_, {.id = entry.id.text}});
        item.id_is_number = entry.id.is_number;
        const std::string place = cli::describe({name_, entry.line}, entry.id);
        try {
            entry.parsed ? take_case(std::move(*entry.parsed), item) : take_refused(entry, item);
            for (const std::string& warning : entry.warnings)
                std::cerr << place << ": warning: " << warning << '\n';
        } catch (const UnsupportedFinding& reason) {
            item.unsupported = reason.what();
        } catch (const InvalidInput& error) {
            item.error = place + ": " + error.what();
        }
    }

    static void take_case(Case&& parsed, Item& item) {
        item.line = io::to_json(parsed);
        if (!parsed.finding.empty()) {
            item.finding = read_finding(std::move(parsed));
        } else {
            item.finding.input = trial_of(parsed);
            item.finding.expected = std::move(parsed.expected);
        }
    }

    /// Such a finding has a line to itself, or the whole file.
    void take_refused(const io::Entry& entry, Item& item) const {
        item.line = entry.line - 1 < lines_.size() ? lines_[entry.line - 1] : "";
        std::optional<Finding> finding = read_finding(item.line);
        if (!finding && items.size() == 1) {
            item.line = text_;
            std::ranges::replace(item.line, '\n', ' ');
            finding = read_finding(text_);
        }
        if (!finding) throw InvalidInput(entry.error);
        item.finding = std::move(*finding);
    }

    std::string name_;
    std::string_view text_;
    std::vector<std::string_view> lines_;
};

bool holds_a_case(const std::string& bytes) {
    bool found = false;
    std::istringstream input(bytes);
    io::read_cases(input, [&](io::Entry&& entry) { found = found || entry.parsed; });
    return found;
}

bool looks_like_cases(const std::string& bytes) {
    const auto is_binary = [](unsigned char byte) { return byte < ' ' && std::isspace(byte) == 0; };
    if (std::ranges::any_of(bytes, is_binary)) return io::has_utf16_mark(bytes) && holds_a_case(bytes);
    const std::string_view text = io::without_leading(bytes, " \t\r\n\xEF\xBB\xBF");
    return !text.empty() && (text.front() == '{' || text.front() == '[' || io::is_blank_or_comment(text) ||
                             io::begins_like_wkt(text) || holds_a_case(bytes));
}

bool is_raw(const fs::path& file, const std::string& bytes, std::string_view target) {
    if (cli::has_case_ending(file)) return reads_text(target);
    if (!target.empty() || has_raw_name(file)) return true;
    if (file == "-") return !bytes.empty() && !looks_like_cases(bytes);
    return target_by_folder(file) || !looks_like_cases(bytes);
}

Item raw_item(const fs::path& file, const std::string& bytes, std::string_view target,
              const DecodeContext& campaign) {
    Item item{file, decoded(bytes, target, campaign, kind_by_name(file))};
    // Nothing says which build libFuzzer was running, so the strictest is assumed.
    item.finding.build = {.sanitizer = "address,undefined"};
    item.line = finding_line(item.finding);
    return item;
}

Items for_each_target(const fs::path& file, const std::string& bytes, const DecodeContext& campaign) {
    std::cerr << "graze: " << cli::printable(file.string())
              << " is no case file, so it is tried as a raw input of each target\n";
    Items all;
    Items failing;
    for (const std::string& target : target_names()) {
        const Input& input = all.emplace_back(raw_item(file, bytes, target, campaign)).finding.input;
        const ChildRun run = run_input(input, oracle::subject_on_command_line(campaign.subject),
                                       limits_for(input, /*hang_seconds=*/4));
        if (run.outcome.fault) failing.push_back(all.back());
    }
    return failing.empty() ? all : failing;
}

}  // namespace

std::string read_bytes(const fs::path& file) {
    std::ifstream opened;
    if (file != "-") opened.open(file, std::ios::binary);
    std::istream& input = file == "-" ? std::cin : opened;
    std::string bytes;
    for (char block[1 << 14]; input.read(block, sizeof block).gcount() > 0;) {
        if (bytes.size() >= io::max_case_bytes)
            throw InvalidInput(cli::printable(file.string()) + ": " + io::too_long("the file"));
        bytes.append(block, input.gcount());
    }
    if (!input.eof())
        throw InvalidInput(fmt::format("{}: {}", cli::printable(file.string()), std::strerror(errno)));
    return bytes;
}

Items load(const fs::path& file, std::string_view target, const DecodeContext& campaign) {
    const std::string bytes = read_bytes(file);
    if (!is_raw(file, bytes, target)) return CaseFile(file == "-" ? "<stdin>" : file.string(), bytes).items;
    if (target.empty()) target = target_by_folder(file).value_or("");
    return target.empty() ? for_each_target(file, bytes, campaign)
                          : Items{raw_item(file, bytes, target, campaign)};
}

}  // namespace graze::fuzz

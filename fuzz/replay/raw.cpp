#include "fuzz/replay/raw.hpp"

#include <algorithm>

namespace graze::fuzz {

namespace fs = std::filesystem;

bool has_raw_name(const fs::path& file) {
    const std::string name = file.filename();
    return !kind_by_name(file).empty() ||
           (name.size() == 40 && name.find_first_not_of("0123456789abcdef") == std::string::npos);
}

std::optional<std::string_view> target_by_folder(const fs::path& file) {
    const std::string folder = fs::absolute(file).lexically_normal().parent_path().filename();
    const std::span<const Target> all = targets();
    const auto found = std::ranges::find(all, std::string_view(folder), &Target::name);
    return found == all.end() ? std::nullopt : std::optional(found->name);
}

std::string kind_by_name(const fs::path& file) {
    constexpr std::pair<const char*, const char*> kinds[] = {
        {"crash-", "crash"}, {"leak-", "leak"}, {"timeout-", "hang"}, {"oom-", "memory"}};
    for (const auto& [prefix, kind] : kinds) {
        if (file.filename().string().starts_with(prefix) && !file.has_extension()) return kind;
    }
    return "";
}

Finding decoded(std::string_view bytes, std::string_view target, const DecodeContext& context,
                const std::string& kind) {
    Fault fault;
    if (!kind.empty()) fault = {kind, std::string(target) + "/" + kind, "libFuzzer stopped at this input."};
    if (reads_text(target)) return make_finding(bytes, fault);
    const std::span raw(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    return make_finding(decode(target, raw, context.options(), context.subject), {.fault = fault}, target,
                        context.subject);
}

}  // namespace graze::fuzz

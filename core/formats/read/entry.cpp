#include "core/formats/read/entry.hpp"

#include <fmt/format.h>

#include "core/formats/write/case_writer.hpp"

namespace graze::io {

void Entry::warn(std::string warning) {
    constexpr std::size_t most = 100;
    if (warnings.size() == most) warnings.emplace_back("further warnings are not shown");
    if (warnings.size() < most) warnings.push_back(std::move(warning));
}

void Entry::note_approximation(Index index, double distance) {
    if (distance == 0) return;
    approximations.push_back({index, distance});
    const bool is_named = index < names.size() && !names[index].empty();
    warn(fmt::format("shape {}{}: {}", index, is_named ? ' ' + io::quoted(names[index]) : "",
                     approximation_in_words(distance)));
}

std::string approximation_in_words(double error) {
    // The factor keeps two digits from rounding down.
    return fmt::format("a curved outline became a polygon, within {:.2g} of it", error * 1.06);
}

}  // namespace graze::io

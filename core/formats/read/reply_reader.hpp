// Reads back the line that `answer_json` writes, as another engine may write it.
#pragma once

#include <optional>
#include <string_view>

#include "core/formats/cases/case.hpp"

namespace graze::io {

struct Reply {
    std::optional<Answer> answer;  ///< Nothing if the line has an "error".
    std::optional<Distance> distance;
};

/// Lists may come in any order, and "id" may be left out. Members that the case did not ask for are passed
/// over. Throws InvalidInput if the line is no reply to that case.
Reply read_reply(std::string_view line, const Case& asked);

}  // namespace graze::io

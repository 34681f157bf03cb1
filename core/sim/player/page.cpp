#include "core/sim/player/page.hpp"

#include <string_view>

#include "player_assets.hpp"

namespace graze::player {
namespace {

/// In JSON a "<" can only be within a string, where it could end the script element.
std::string safe_in_script(std::string_view json) {
    std::string text;
    for (const char letter : json) {
        if (letter == '<') {
            text += "\\u003c";
        } else {
            text += letter;
        }
    }
    return text;
}

}  // namespace

std::string page(std::span<const Timeline> timelines) {
    std::string text(markup);
    for (const Timeline& timeline : timelines)
        text += R"(<script type="application/json">)" + safe_in_script(timeline.json()) + "</script>\n";
    return text.append("<script>\n").append(script).append("</script>\n</html>\n");
}

}  // namespace graze::player

#include "core/formats/write/answer_words.hpp"

#include <fmt/format.h>

namespace graze::io {
namespace {

std::string after(const char* words, const std::optional<double>& number) {
    return number ? fmt::format("{} {}", words, *number) : "";
}

template <class Vector>
std::string after(const char* words, const std::optional<Vector>& vector) {
    return vector ? fmt::format("{} ({}, {})", words, vector->x, vector->y) : "";
}

std::string contact_in_words(const SweepAnswer& sweep) {
    return after(" at time", sweep.time) + after(", point", sweep.point) + after(", normal", sweep.normal) +
           after(", free at", sweep.free);
}

std::string points_in_words(const std::array<Point, 2>& points,
                            const std::optional<std::array<FeatureId, 2>>& features) {
    const auto side = [&](std::size_t i) {
        std::string text = fmt::format("({}, {})", points[i].x, points[i].y);
        if (!features) return text;
        const auto [member, ring, edge] = (*features)[i];
        return text + fmt::format(" on member {}, ring {}, edge {}", member, ring, edge);
    };
    return fmt::format("\n    a {}; b {}", side(0), side(1));
}

}  // namespace

std::string in_words(const SweepAnswer& sweep) {
    return sweep.hit ? "hit" + contact_in_words(sweep) : "miss";
}

std::string in_words(const CastAnswer& cast) {
    if (!cast.sweep.hit) return "nothing";
    return (cast.index ? fmt::format("shape {}", *cast.index) : "a shape") + contact_in_words(cast.sweep);
}

std::string in_words(const EscapeAnswer& escape) {
    if (!escape.hit) return "hits nothing";
    return "escapes" + after(", depth", escape.depth) + after(", normal", escape.normal) +
           after(", free at", escape.free);
}

std::string in_words(const WalkAnswer& walk) {
    std::string text = "walks" + after(" to", walk.at);
    for (const auto& [index, point, normal] : walk.contacts.value_or(std::vector<WalkAnswer::Met>{}))
        text +=
            fmt::format("\n    met shape {}{}{}", index, after(", point", point), after(", normal", normal));
    return text;
}

std::string in_words(const ContactAnswer& contact) {
    std::string text = after(", distance", contact.distance) + after(", depth", contact.depth) +
                       after(", normal", contact.normal) + after(", free at", contact.free);
    if (contact.points) text += points_in_words(*contact.points, contact.features);
    if (const auto& end = contact.other_end)
        text += fmt::format("{}; depth {}", points_in_words(end->points, end->features), end->depth);
    return text;
}

}  // namespace graze::io

#include "bench/cli/options.hpp"

#include <charconv>

#include <fmt/format.h>
#include <graze/error.hpp>

#include "core/tools/cli/command.hpp"

namespace graze::bench {
namespace {

[[noreturn]] void refuse(const char* option, const std::string& value, const std::string& wanted) {
    throw InvalidInput(fmt::format("{} {}: give {}.", option, cli::printable(value), wanted));
}

template <class Number>
Number number_in(const char* option, const std::string& text, Number low, Number high, const char* kind) {
    Number number{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error == std::errc() && stop == end && low <= number && number <= high) return number;
    refuse(option, text, fmt::format("{} from {} to {}", kind, low, high));
}

Movement movement_named(const std::string& name) {
    if (name == "teleport") return Movement::teleport;
    if (name == "drift") return Movement::drift;
    refuse("--motion", name, "teleport or drift");
}

}  // namespace

Animation animation_of(const Options& options) {
    if (options.scenes.empty() && (options.motion || options.moving || options.copies)) {
        throw InvalidInput(
            "--motion, --moving and --copies act on your own scene. Name it with --scene FILE.");
    }
    Animation animation;
    if (options.motion || options.moving)
        animation.movement = movement_named(options.motion.value_or("teleport"));
    if (options.moving) animation.moving = number_in("--moving", *options.moving, 0.0, 1.0, "a share");
    if (options.copies) {
        animation.copies =
            number_in<std::size_t>("--copies", *options.copies, 1, most_copied_bodies, "a whole number");
    }
    return animation;
}

}  // namespace graze::bench

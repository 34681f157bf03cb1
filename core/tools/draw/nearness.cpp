#include "core/tools/draw/nearness.hpp"

#include <fmt/format.h>

namespace graze::draw {

std::string describe(const Nearness& nearness, std::optional<bool> hit) {
    if (nearness.kind == Nearness::Kind::buried) return "no margin was measured";
    const std::string place = fmt::format("near ({:.6g}, {:.6g})", nearness.place.x, nearness.place.y);
    const bool is_gap = hit == false && !nearness.is_only_a_margin;
    if (nearness.kind == Nearness::Kind::touch) {
        if (is_gap) return fmt::format("gap under {:.0e} {}", nearness.distance, place);
        return fmt::format("the outlines touch {}, to within {:.0e}", place, nearness.distance);
    }
    return fmt::format("{} {}≈ {:.3g} {}", is_gap ? "gap" : "margin",
                       nearness.kind == Nearness::Kind::at_most ? "at most " : "", nearness.distance, place);
}

}  // namespace graze::draw

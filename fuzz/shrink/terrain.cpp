// Drops a terrain's steps and motions, and crops and clears it and its stamps.
#include "fuzz/shrink/shrinker.hpp"

namespace graze::fuzz {
namespace {

TerrainCase& terrain_of(Trial& trial) { return std::get<TerrainCase>(trial.problem); }

Mask cropped(const Mask& mask, int width, int height) {
    Mask smaller(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) smaller.set({x, y}, mask.is_solid({x, y}));
    }
    return smaller;
}

void crop(Shrinker& shrinker, std::size_t which) {
    for (const Pixel way : {Pixel{1, 0}, Pixel{0, 1}}) {
        const auto side = [&] {
            const Mask& mask = *shrinker.parts().masks[which];
            return way.x * mask.width() + way.y * mask.height();
        };
        for (int cut = side(); cut > 0;) {
            const bool is_cut = cut <= side() && shrinker.attempt_on_parts([&](const Parts& parts) {
                Mask& mask = *parts.masks[which];
                mask = cropped(mask, mask.width() - way.x * cut, mask.height() - way.y * cut);
            });
            if (!is_cut) cut /= 2;
        }
    }
}

void clear(Shrinker& shrinker, std::size_t which) {
    std::vector<Pixel> solid;
    const Mask& mask = *shrinker.parts().masks[which];
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (mask.is_solid({x, y})) solid.push_back({x, y});
        }
    }
    drop_runs(shrinker.budget(), solid.size(), [&](std::size_t first, std::size_t last) {
        const bool is_cleared = shrinker.attempt_on_parts([&](const Parts& parts) {
            for (std::size_t i = first; i < last; ++i) parts.masks[which]->set(solid[i], false);
        });
        if (is_cleared) solid.erase(solid.begin() + first, solid.begin() + last);
        return is_cleared;
    });
}

}  // namespace

void shrink_terrain(Shrinker& shrinker) {
    shrinker.drop_items([](Trial & trial) -> auto& { return terrain_of(trial).steps; });
    for (std::size_t i = 0; i < std::get<TerrainCase>(shrinker.best().problem).steps.size(); ++i) {
        shrinker.attempt([&](Trial& trial) {
            if (auto* query = std::get_if<QueryStep>(&terrain_of(trial).steps[i])) query->motion.reset();
        });
    }
    shrinker.for_each(&Parts::masks, [&](std::size_t which) {
        crop(shrinker, which);
        clear(shrinker, which);
    });
}

}  // namespace graze::fuzz

// A byte a pixel, and one visit to each pixel of a region. Its edits have no branch that depends on the
// ground.
#include <cmath>

#include "bench/suites/terrain/engine.hpp"

namespace graze::bench {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes bytes_of(const Mask& mask) {
    Bytes bytes(std::size_t{1} * mask.width() * mask.height());
    auto next = bytes.begin();
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) *next++ = mask.is_solid({x, y}) ? 1 : 0;
    }
    return bytes;
}

bool is_in_ring(const Ring& ring, double x, double y) {
    bool inside = false;
    Point a = ring.back();
    for (const Point b : ring) {
        if ((a.y > y) != (b.y > y))
            inside ^= ((b.x - a.x) * (y - a.y) > (b.y - a.y) * (x - a.x)) == (b.y > a.y);
        a = b;
    }
    return inside;
}

class NaiveTerrain final : public TerrainEngine {
public:
    void prepare(const Mask& terrain, const EditInputs& inputs) override {
        width_ = terrain.width();
        pixels_ = bytes_of(terrain);
        solid_ = terrain.solid_count();
        stamp_ = bytes_of(inputs.stamp);
        polygon_ = inputs.polygon;
        image_ = inputs.image;
    }

    void work(Operation operation, std::span<const Placement> placements,
              std::span<std::uint64_t> results) override {
        std::ranges::transform(placements, results.begin(), [&](const Placement& placement) -> std::uint64_t {
            if (operation == Operation::query) return hits_disc(placement.at) ? 1 : 0;
            edit(operation, placement);
            return solid_;
        });
    }

    std::uint64_t build(const RgbaImage& image, const ParallelLoop& /*loop*/) override {
        Bytes pixels(image.bytes.size() / 4);
        const std::uint8_t* alpha = image.bytes.data() + 3;
        std::uint64_t solid = 0;
        for (std::uint8_t& pixel : pixels) {
            solid += pixel = *alpha != 0 ? 1 : 0;
            alpha += 4;
        }
        pixels_ = std::move(pixels);
        return solid;
    }

private:
    /// `next` takes a pixel and what it holds, and gives what it is to hold.
    template <class Next>
    void rewrite(const Pixel corner, const Next next) {
        std::int64_t gained = 0;
        for (int y = corner.y; y < corner.y + region_side; ++y) {
            std::uint8_t* row = &pixels_[width_ * y];
            for (int x = corner.x; x < corner.x + region_side; ++x) {
                const int old = row[x];
                const int now = next(x, y, old);
                row[x] = now;
                gained += now - old;
            }
        }
        solid_ += gained;
    }

    template <class Covers>
    void paint(const Placement& placement, const Covers covers) {
        if (placement.mode == Paint::fill)
            return rewrite(placement.corner(), [=](int x, int y, int old) { return old | covers(x, y); });
        rewrite(placement.corner(), [=](int x, int y, int old) { return old & ~covers(x, y); });
    }

    void edit(Operation operation, const Placement& placement) {
        const Pixel corner = placement.corner();
        const Point from{placement.at.x - 0.5, placement.at.y - 0.5};
        if (operation == Operation::stamp) {
            paint(placement, [=, stamp = stamp_.data()](int x, int y) -> int {
                return stamp[(y - corner.y) * region_side + x - corner.x];
            });
        } else if (operation == Operation::disc) {
            paint(placement, [=](int x, int y) -> int {
                return (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y) <=
                       crater_radius * crater_radius;
            });
        } else if (operation == Operation::polygon) {
            paint(placement,
                  [=, this](int x, int y) -> int { return is_in_ring(polygon_, x - from.x, y - from.y); });
        } else {
            rewrite(corner, [bytes = image_.bytes.data(), width = width_](int x, int y, int /*old*/) -> int {
                return bytes[4 * (width * y + x) + 3] != 0;
            });
        }
    }

    bool hits_disc(Point at) const {
        const auto gap = [](int pixel, double middle) {
            return std::max(std::abs(pixel + 0.5 - middle) - 0.5, 0.0);
        };
        const Pixel first{static_cast<int>(at.x - crater_radius), static_cast<int>(at.y - crater_radius)};
        for (int y = first.y; y <= first.y + region_side; ++y) {
            const std::uint8_t* row = &pixels_[width_ * y];
            const double room = crater_radius * crater_radius - gap(y, at.y) * gap(y, at.y);
            for (int x = first.x; x <= first.x + region_side; ++x) {
                if (row[x] != 0 && gap(x, at.x) * gap(x, at.x) <= room) return true;
            }
        }
        return false;
    }

    std::size_t width_ = 0;
    Bytes pixels_;
    std::uint64_t solid_ = 0;
    Bytes stamp_;
    Ring polygon_;
    RgbaImage image_;
};

}  // namespace

std::unique_ptr<TerrainEngine> make_naive_terrain() { return std::make_unique<NaiveTerrain>(); }

}  // namespace graze::bench

#include "bench/suites/frame/polygon_memory.hpp"

#include <fmt/format.h>
#include <graze/hit.hpp>

#include "bench/harness/heap.hpp"
#include "bench/suites/shapes/figures.hpp"

namespace graze::bench {
namespace {

constexpr std::size_t edges = 16384;

double bytes_an_edge(figures::Maker make) {
    Random random(edges);
    const Geometry polygon = make(random, edges);
    HeapMeter meter;
    const Shape shape = meter.watch([&] { return Shape(polygon); });
    // Whatever a first test adds to the shape counts too.
    meter.watch([&] { return hits(shape, {}, shape, Pose::degrees({0.5, 0.25}, 10)); });
    return static_cast<double>(meter.held()) / edges;
}

}  // namespace

void note_polygon_memory(Results& results) {
    if (!heap_is_watched()) return;
    using namespace figures;
    const std::pair<const char*, Maker> kinds[] = {{"convex", convex}, {"star", star}, {"spiral", spiral}};
    for (const auto& [kind, make] : kinds) {
        results.note(fmt::format("polygon_bytes:{}", kind), fmt::format("{:.1f}", bytes_an_edge(make)));
    }
}

}  // namespace graze::bench

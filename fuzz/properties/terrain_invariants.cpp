#include "fuzz/properties/terrain_invariants.hpp"

#include <fmt/format.h>
#include <graze/hit.hpp>

#include "core/src/shape/prepare/prepare.hpp"
#include "core/src/terrain/access.hpp"
#include "core/tools/answer/answer_sweep.hpp"
#include "core/tools/answer/threads.hpp"
#include "core/tools/answer/vector_target.hpp"
#include "fuzz/properties/refusal.hpp"
#include "fuzz/properties/require.hpp"
#include "oracle/cgal/cgal_oracle.hpp"
#include "oracle/compare/judge/contact.hpp"
#include "oracle/search/pixel_search.hpp"

namespace graze::fuzz {
namespace {

using detail::TerrainAccess;
using MaybeFault = std::optional<Fault>;

/// An image takes 32 times the memory of a terrain.
constexpr std::int64_t most_pixels = 1 << 22;

bool holds(const PixelRect& rect, Pixel pixel) {
    return pixel.x >= rect.x && pixel.x < rect.x + rect.width && pixel.y >= rect.y &&
           pixel.y < rect.y + rect.height;
}

/// With the faintest alpha, colour under what is clear, and rows that are not aligned.
class Image {
public:
    explicit Image(const Mask& mask) : view_{{}, mask.width(), mask.height(), 4U * mask.width() + 3} {
        bytes_.assign(view_.stride * mask.height(), 255);
        for (int y = 0; y < mask.height(); ++y) {
            for (int x = 0; x < mask.width(); ++x)
                bytes_[view_.stride * y + 4L * x + 3] = mask.is_solid({x, y}) ? 1 : 0;
        }
        view_.bytes = bytes_;
    }

    const RgbaImage& view() const { return view_; }

private:
    RgbaImage view_;
    std::vector<std::uint8_t> bytes_;
};

MaybeFault mistake_in_report(const TerrainChange& change, const Mask& before, const Mask& after) {
    TerrainChange truth{change.rect};
    for (int y = 0; y < after.height(); ++y) {
        for (int x = 0; x < after.width(); ++x) {
            if (holds(change.rect, {x, y})) {
                ++truth.pixels;
                truth.solid += after.is_solid({x, y}) ? 1 : 0;
            } else if (before.is_solid({x, y}) != after.is_solid({x, y})) {
                return fault("stray-pixel",
                             fmt::format("changes pixel ({}, {}), outside its rectangle.", x, y));
            }
        }
    }
    if (truth == change) return std::nullopt;
    return fault("wrong-report", fmt::format("reports {} solid pixels of {}, but its rectangle has {} of {}.",
                                             change.solid, change.pixels, truth.solid, truth.pixels));
}

/// Whether no solid neighbour is in the way of a normal that points along one axis.
bool faces_the_open(const Mask& mask, Pixel pixel, Direction normal) {
    if (normal.x != 0 && normal.y != 0) return true;
    const Pixel step{static_cast<int>(normal.x), static_cast<int>(normal.y)};
    const bool is_hemmed_in = mask.is_solid({pixel.x + step.y, pixel.y + step.x}) ||
                              mask.is_solid({pixel.x - step.y, pixel.y - step.x});
    return is_hemmed_in || !mask.is_solid({pixel.x + step.x, pixel.y + step.y});
}

class TerrainChecker {
public:
    TerrainChecker(const Mask& start, const Settings& settings)
        : tuning_(settings.tuning),
          parallel_(loop_on_threads(settings.threads)),
          mask_(start),
          terrain_(TerrainAccess::build(start, parallel_, tuning_)),
          refreshed_(terrain_) {}

    MaybeFault operator()(const PaintStep& step) {
        const Shape shape = prepared(step.shape);
        const Pose& pose = step.shape.pose;
        return after_edit(step.mode == Paint::fill ? terrain_.fill(shape, pose)
                                                   : terrain_.carve(shape, pose));
    }

    MaybeFault operator()(const StampStep& step) {
        return after_edit(terrain_.stamp(TerrainAccess::build(step.stamp), step.at, step.mode));
    }

    MaybeFault operator()(const QueryStep& step) const {
        if (step.motion)
            return after_cast(
                step, terrain_.cast(prepared(step.shape), step.shape.pose, std::get<Slide>(*step.motion)));
        const std::optional<Pixel> pixel = terrain_.query(prepared(step.shape), step.shape.pose);
        if (!pixel || (mask_.is_solid(*pixel) &&
                       oracle::ask_cgal(PairCase{step.shape, {oracle::square_of(*pixel)}}) == true))
            return std::nullopt;
        return wrong_pixel(*pixel);
    }

    /// The calls that no step makes. They fail by `require`.
    void check_other_calls() {
        const int width = mask_.width();
        const int height = mask_.height();
        for (const int x : {-1, 0, width / 2, width - 1, width}) {
            for (const int y : {-1, 0, height / 2, height - 1, height}) {
                require(terrain_.is_solid({x, y}) == mask_.is_solid({x, y}), "wrong-pixel",
                        "`is_solid` is wrong in the middle or at the border.");
            }
        }
        for (const Terrain& other :
             {Terrain(width, height), Terrain(width / 2, height), Terrain(width, height / 2)}) {
            require(
                TerrainAccess::have_one_state(terrain_, other) == (mask_ == TerrainAccess::mask_of(other)),
                "stale-state", "Terrains with other pixels have one state, or the reverse.");
        }
        check_refusals(terrain_, Image(mask_).view());
        require(TerrainAccess::have_one_state(terrain_, refreshed_), "stale-state",
                "A refused call changes pixels.");

        const Terrain& same = refreshed_ = terrain_;
        refreshed_ = same;
        const auto by_copy = refreshed_.stamp(terrain_, {1, 1}, Paint::carve);
        require(by_copy == terrain_.stamp(terrain_, {1, 1}, Paint::carve) &&
                    TerrainAccess::have_one_state(terrain_, refreshed_),
                "wrong-stamp", "A terrain stamps itself otherwise than it does its copy.");
    }

private:
    static Fault wrong_pixel(Pixel pixel) {
        return fault(
            "wrong-pixel",
            fmt::format("names pixel ({}, {}), which is not solid or is not hit then.", pixel.x, pixel.y));
    }

    Shape prepared(const Placed& shape) const {
        return detail::ShapeAccess::prepare(shape.geometry, tuning_);
    }

    MaybeFault after_edit(const TerrainChange& change) {
        const Mask before = std::exchange(mask_, TerrainAccess::mask_of(terrain_));
        if (MaybeFault found = mistake_in_report(change, before, mask_)) return found;
        const Image image(mask_);
        if (!TerrainAccess::have_one_state(terrain_, Terrain(image.view(), parallel_)))
            return fault("stale-state", "leaves a state that differs from a full rebuild.");
        if (refreshed_.refresh(image.view(), change.rect) != change ||
            !TerrainAccess::have_one_state(terrain_, refreshed_))
            return fault("wrong-refresh", "is not matched by refreshing its rectangle from an image.");
        return std::nullopt;
    }

    MaybeFault after_cast(const QueryStep& step, const std::optional<TerrainHit>& hit) const {
        if (!hit) return std::nullopt;
        const SweepAnswer said = answer_of(hit->contact);
        if (conflict(oracle::ask_cgal(mask_, step, said.time), oracle::result_of(said)))
            return fault("wrong-time", fmt::format("does not first hit at time {}.", hit->contact.time));
        const SweepCase alone{step.shape, {oracle::square_of(hit->pixel)}, *step.motion};
        if (!mask_.is_solid(hit->pixel) ||
            conflict(oracle::ask_cgal(alone, said.time), oracle::result_of(said)))
            return wrong_pixel(hit->pixel);
        // At the start, the contact is with all the pixels that are hit, and not with this one.
        if (said.time == 0.0) return said.normal ? mistake_in_start(step) : std::nullopt;
        if (const auto objection = oracle::objection_to(said, alone))
            return fault("wrong-contact", "has the right time, but " + *objection + ".");
        if (said.normal && !faces_the_open(mask_, hit->pixel, *said.normal))
            return fault("wrong-contact", "has a normal that points into the ground.");
        return std::nullopt;
    }

    /// Of a cast that has a normal at its start.
    MaybeFault mistake_in_start(const QueryStep& step) const {
        const Shape shape = step.shape.geometry;
        const Shape square = oracle::square_of({});
        std::size_t pixels = 0;
        for (int y = 0; y < mask_.height(); ++y) {
            for (int x = 0; x < mask_.width(); ++x)
                pixels += mask_.is_solid({x, y}) && hits(shape, step.shape.pose, square, {{1.0 * x, 1.0 * y}})
                              ? 1
                              : 0;
        }
        if (pixels <= max_start_pixels) return std::nullopt;
        return fault("wrong-contact", "has a normal, though it starts in more pixels than one is found for.");
    }

    Tuning tuning_;
    ParallelLoop parallel_;
    Mask mask_;
    Terrain terrain_;
    Terrain refreshed_;
};

}  // namespace

std::optional<Fault> check_terrain_invariants(const TerrainCase& terrain, const Settings& settings) {
    if (std::int64_t{terrain.terrain.width()} * terrain.terrain.height() > most_pixels) return std::nullopt;
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    TerrainChecker checker(terrain.terrain, settings);
    for (std::size_t i = 0; i < terrain.steps.size(); ++i) {
        if (MaybeFault found = std::visit(checker, terrain.steps[i])) {
            found->description = fmt::format("Step {} {}", i, found->description);
            return found;
        }
    }
    return fault_in([&] { checker.check_other_calls(); });
}

}  // namespace graze::fuzz

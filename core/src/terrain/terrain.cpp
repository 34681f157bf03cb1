// Checks what callers give, and hands it on.
//
// The pixels are bits (bitmap.hpp) under a pyramid of counts (count_pyramid.hpp). An edit paints words
// (brush.hpp, words.hpp), passes over tiles that are already as they should be, and recounts only its own
// rectangle. Queries and casts descend the pyramid as a quadtree (block.hpp). With `Tuning::fast_stage` off,
// every pixel's centre goes to the predicates, and queries and casts use only the exact tests.
#include <graze/terrain.hpp>

#include <cmath>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/validate_motion.hpp"
#include "core/src/shape/prepare/prepare.hpp"
#include "core/src/terrain/access.hpp"
#include "core/src/terrain/brush.hpp"
#include "core/src/terrain/build.hpp"
#include "core/src/terrain/query.hpp"
#include "core/src/terrain/words.hpp"

namespace graze {
namespace {

using detail::ShapeAccess;
using detail::TerrainState;
using terrain::Rect;

Point checked_place(Point at) {
    return in_default_float_mode([&] {
        if (!in_range(at)) at_place("place of the stamp", [&] { validate(Pose{at}); });
        if (at.x != std::floor(at.x) || at.y != std::floor(at.y))
            throw InvalidInput("place of the stamp: it must be a whole pixel");
        return at;
    });
}

std::unique_ptr<TerrainState> empty_state(int width, int height) {
    validate_terrain_size(width, height);
    return std::make_unique<TerrainState>(width, height);
}

Rect clipped(Point corner, double width, double height, const Rect& all) {
    return {{all.x.clip(corner.x), all.x.clip(corner.x + width)},
            {all.y.clip(corner.y), all.y.clip(corner.y + height)}};
}

TerrainChange counted(TerrainState& state, const Rect& rect, std::optional<Paint> mode) {
    if (rect.empty()) return {};
    return {{rect.x.begin, rect.y.begin, rect.x.size(), rect.y.size()},
            std::uint64_t{1} * rect.x.size() * rect.y.size(),
            terrain::recount(state, rect, mode)};
}

TerrainChange paint(TerrainState& state, const Shape& shape, const Pose& pose, Paint mode) {
    return in_default_float_mode([&] {
        return counted(
            state, paint_shape(state, ShapeAccess::prepared(shape), checked(pose), mode, state.tuning), mode);
    });
}

}  // namespace

Terrain::Terrain(int width, int height) : state_(empty_state(width, height)) {}

Terrain::Terrain(const RgbaImage& image, const ParallelLoop& parallel) {
    const RgbaImage source = terrain::checked(image);
    state_ = empty_state(source.width, source.height);
    terrain::build(*state_, source, parallel);
}

Terrain::Terrain(const Terrain& other) : state_(std::make_unique<TerrainState>(*other.state_)) {}

Terrain& Terrain::operator=(const Terrain& other) {
    if (this != &other) *this = Terrain(other);
    return *this;
}

Terrain::Terrain(Terrain&&) noexcept = default;
Terrain& Terrain::operator=(Terrain&&) noexcept = default;
Terrain::~Terrain() = default;

int Terrain::width() const { return state_->bounds().x.end; }
int Terrain::height() const { return state_->bounds().y.end; }
bool Terrain::is_solid(Pixel pixel) const { return state_->bits.is_set(pixel); }
std::uint64_t Terrain::solid_count() const { return state_->pyramid.solid_count(); }

TerrainChange Terrain::fill(const Shape& shape, const Pose& pose) {
    return paint(*state_, shape, pose, Paint::fill);
}
TerrainChange Terrain::carve(const Shape& shape, const Pose& pose) {
    return paint(*state_, shape, pose, Paint::carve);
}

TerrainChange Terrain::stamp(const Terrain& stamp, Point at, Paint mode) {
    if (&stamp == this) return this->stamp(Terrain(stamp), at, mode);
    const Rect rect = clipped(checked_place(at), stamp.width(), stamp.height(), state_->bounds());
    if (rect.empty()) return {};
    paint_stamp(*state_, stamp.state_->bits, {static_cast<int>(at.x), static_cast<int>(at.y)}, rect, mode);
    return counted(*state_, rect, mode);
}

TerrainChange Terrain::refresh(const RgbaImage& image, PixelRect rect) {
    if (image.width != width() || image.height != height())
        throw InvalidInput("the image and the terrain differ in size");
    if (rect.width < 0 || rect.height < 0) throw InvalidInput("the rectangle's width or height is negative");
    const RgbaImage source = terrain::checked(image);
    const Rect part = clipped({1.0 * rect.x, 1.0 * rect.y}, rect.width, rect.height, state_->bounds());
    if (!part.empty()) read_alpha(state_->bits, source, part);
    return counted(*state_, part, std::nullopt);
}

std::vector<TerrainChange> Terrain::apply(DeformationQueue& queue) {
    std::vector<TerrainChange> changes;
    changes.reserve(queue.size());
    for (const auto& [tool, pose, mode] : queue.waiting_) {
        const Shape* shape = std::get_if<Shape>(&tool);
        changes.push_back(shape != nullptr
                              ? paint(*state_, *shape, pose, mode)
                              : stamp(*std::get<std::shared_ptr<const Terrain>>(tool), pose.at, mode));
    }
    queue.waiting_.clear();
    return changes;
}

std::optional<Pixel> Terrain::query(const Shape& shape, const Pose& pose) const {
    return in_default_float_mode(
        [&] { return terrain::query(*state_, ShapeAccess::prepared(shape), checked(pose)); });
}

std::optional<TerrainHit> Terrain::cast(const Shape& shape, const Pose& pose, const Slide& slide) const {
    return in_default_float_mode([&] {
        if (!is_valid(Motion(slide))) at_place("motion", [&] { validate(Motion(slide)); });
        return terrain::cast(*state_, ShapeAccess::prepared(shape), checked(pose), slide);
    });
}

void DeformationQueue::fill(const Shape& shape, const Pose& pose) {
    waiting_.push_back({shape, checked(pose), Paint::fill});
}

void DeformationQueue::carve(const Shape& shape, const Pose& pose) {
    waiting_.push_back({shape, checked(pose), Paint::carve});
}

void DeformationQueue::stamp(std::shared_ptr<const Terrain> stamp, Point at, Paint mode) {
    if (!stamp) throw InvalidInput("the stamp is null");
    waiting_.push_back({std::move(stamp), {checked_place(at)}, mode});
}

namespace detail {

Terrain TerrainAccess::build(const Mask& mask, const ParallelLoop& parallel, Tuning tuning) {
    Terrain built(mask.width(), mask.height());
    built.state_->tuning = tuning;
    terrain::build(*built.state_, mask, parallel);
    return built;
}

Mask TerrainAccess::mask_of(const Terrain& terrain) { return terrain::mask_of(*terrain.state_); }

bool TerrainAccess::have_one_state(const Terrain& a, const Terrain& b) {
    return a.state_->bits == b.state_->bits && a.state_->pyramid == b.state_->pyramid;
}

std::size_t TerrainAccess::bytes_of(const Terrain& terrain) {
    return sizeof(TerrainState) + terrain.state_->bits.bytes() + terrain.state_->pyramid.bytes();
}

}  // namespace detail
}  // namespace graze

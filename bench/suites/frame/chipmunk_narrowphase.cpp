// A Chipmunk shape caches its own posed coordinates, so each body has one.
#include <chipmunk/chipmunk.h>
extern "C" {
#include <chipmunk/chipmunk_private.h>  // cpCollide, which is cpShapesCollide without a copy of the contacts.
}

#include <array>

#include "bench/suites/frame/narrowphase.hpp"
#include "bench/suites/shapes/bounds.hpp"
#include "core/src/base/overloaded.hpp"
#include "oracle/engines/peers/rings.hpp"

namespace graze::bench {
namespace {

cpVect vector_of(Point point) { return {point.x, point.y}; }

struct Releaser {
    void operator()(cpShape* shape) const { cpShapeFree(shape); }
    void operator()(cpBody* body) const { cpBodyFree(body); }
};

using Owned = std::unique_ptr<cpShape, Releaser>;

class ChipmunkNarrowphase final : public Narrowphase {
    bool accepts(const Geometry& shape, double /*reach*/) const override {
        return shape_of(shape) != nullptr;
    }

    void prepare(std::span<const Geometry> shapes) override {
        shapes_ = shapes;
        bodies_.clear();
    }

    Box place(Index body, std::size_t shape, const Pose& pose) override {
        Owned& own = entry_for(body, bodies_);
        if (!own) own = shape_of(shapes_[shape]);
        const auto [at, cos, sin] = RoundedTransform::of(pose);
        const cpBB box = cpShapeUpdate(own.get(), cpTransformNew(cos, sin, -sin, cos, at.x, at.y));
        return {{box.l, box.b}, {box.r, box.t}};
    }

    bool hit(Index a, Index b) override {
        std::array<cpContact, CP_MAX_CONTACTS_PER_ARBITER> contacts;
        return cpCollide(bodies_[a].get(), bodies_[b].get(), 0, contacts.data()).count > 0;
    }

    Owned shape_of(const Geometry& geometry) const {
        const Overloaded convert{
            [&](const Point& point) { return cpCircleShapeNew(anchor_.get(), 0, vector_of(point)); },
            [&](const Segment& segment) {
                if (segment.a == segment.b) return cpCircleShapeNew(anchor_.get(), 0, vector_of(segment.a));
                return cpSegmentShapeNew(anchor_.get(), vector_of(segment.a), vector_of(segment.b), 0);
            },
            [&](const Circle& disc) {
                return disc.open ? nullptr
                                 : cpCircleShapeNew(anchor_.get(), disc.radius, vector_of(disc.center));
            },
            [&](const Polygon& polygon) { return polygon_of(polygon); },
            [](const auto& /*other*/) -> cpShape* { return nullptr; },
        };
        return Owned(std::visit(convert, geometry));
    }

    cpShape* polygon_of(const Polygon& polygon) const {
        const std::optional<Ring> ring = peers::convex_corners(polygon);
        if (!ring) return nullptr;
        std::vector<cpVect> corners;
        for (const Point corner : *ring) corners.push_back(vector_of(corner));
        return cpPolyShapeNewRaw(anchor_.get(), static_cast<int>(corners.size()), corners.data(), 0);
    }

    std::unique_ptr<cpBody, Releaser> anchor_{cpBodyNewStatic()};
    std::span<const Geometry> shapes_;
    std::vector<Owned> bodies_;
};

}  // namespace

std::unique_ptr<Narrowphase> make_chipmunk_narrowphase() { return std::make_unique<ChipmunkNarrowphase>(); }

}  // namespace graze::bench

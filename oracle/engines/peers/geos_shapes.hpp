// GEOS's geometries, through its stable C interface. Each belongs to the thread that made it.
#pragma once

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <memory>

#include <graze/geometry.hpp>

#include "oracle/engines/peers/edge_tree.hpp"

namespace graze::peers::geos {

/// This thread's.
GEOSContextHandle_t context();

struct Destroyer {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context(), geometry); }
    void operator()(const GEOSPreparedGeometry* prepared) const {
        GEOSPreparedGeom_destroy_r(context(), prepared);
    }
};

using Owned = std::unique_ptr<GEOSGeometry, Destroyer>;
using Prepared = std::unique_ptr<const GEOSPreparedGeometry, Destroyer>;

/// The shape where `transform` puts it, or null if any of it is curved or open. A polygon's first ring is
/// taken as its shell and the others as holes. GEOS is not asked whether that is valid.
Owned build(const Geometry& geometry, const RoundedTransform& transform);

/// `geometry` must outlive the result, whose indexes are built by its first tests.
Prepared prepare(const GEOSGeometry& geometry);

/// GEOS would otherwise build each index when a test first needs it.
void build_indexes(const GEOSPreparedGeometry& prepared, const GEOSGeometry& geometry);

/// GEOS keeps the index of one side alone, and indexes the other anew in each test. So a shape of more than a
/// few edges gets an edge tree, for its tests against others that have one.
std::optional<EdgeTree> tree_if_large(const Geometry& geometry);

/// By GEOS's orientation predicate. `transform` carries `a` into the frame of `b`.
bool hits(const EdgeTree& a, const RoundedTransform& transform, const EdgeTree& b);

// These throw std::runtime_error if GEOS fails.
bool hits(const GEOSPreparedGeometry& prepared, const GEOSGeometry& other);
bool within(const GEOSPreparedGeometry& prepared, const GEOSGeometry& other, double distance);

}  // namespace graze::peers::geos

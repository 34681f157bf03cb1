// GEOS's geometries, through its stable C interface. Each belongs to the thread that made it.
#pragma once

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <memory>

#include <graze/geometry.hpp>

#include "oracle/peers/motion.hpp"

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

/// The shape where `motion` puts it, or null if any of it is curved or open. A polygon's first ring is taken
/// as its shell and the others as holes. GEOS is not asked whether that is valid.
Owned build(const Geometry& geometry, const Motion& motion);

/// `geometry` must outlive the result, whose indexes are built by its first tests.
Prepared prepare(const GEOSGeometry& geometry);

// These throw std::runtime_error if GEOS fails.
bool hits(const GEOSPreparedGeometry& prepared, const GEOSGeometry& other);
bool within(const GEOSPreparedGeometry& prepared, const GEOSGeometry& other, double distance);

}  // namespace graze::peers::geos

#include "oracle/engines/peers/geos_shapes.hpp"
#include "oracle/engines/peers/promises.hpp"

namespace graze::peers {

bool is_valid_for_geos(const Geometry& geometry) {
    const geos::Owned built = geos::build(geometry, {});
    return built && GEOSisValid_r(geos::context(), built.get()) == 1;
}

}  // namespace graze::peers

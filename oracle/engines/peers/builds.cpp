#include "oracle/engines/peers/builds.hpp"

#include <CGAL/version_macros.h>

#include <boost/version.hpp>

#ifdef GRAZE_HAS_CHIPMUNK
#include <chipmunk/chipmunk.h>
#endif
#ifdef GRAZE_HAS_GEOS
#include "oracle/engines/peers/geos_shapes.hpp"
#endif

namespace graze::peers {
namespace {

std::string dotted(int first, int second, int third) {
    return std::to_string(first) + "." + std::to_string(second) + "." + std::to_string(third);
}

#ifdef NDEBUG
constexpr const char* own_assertions = "off";
#else
constexpr const char* own_assertions = "on";
#endif

std::string from_headers(const std::string& library) {
    return library + ", compiled from its headers with graze's compiler and flags, with assertions " +
           own_assertions;
}

[[maybe_unused]] std::string installed(const std::string& library, const char* assertions) {
    return library + ", the installed library as its packager compiled it, with assertions " + assertions;
}

}  // namespace

std::vector<Build> builds() {
    return {
#ifdef GRAZE_HAS_BOX2D
        {"box2d", installed("Box2D " GRAZE_BOX2D_VERSION, GRAZE_BOX2D_ASSERTIONS)},
#endif
#ifdef GRAZE_HAS_CHIPMUNK
        {"chipmunk", installed(std::string("Chipmunk ") + cpVersionString, GRAZE_CHIPMUNK_ASSERTIONS)},
#endif
#ifdef GRAZE_HAS_GEOS
        {"geos", installed(std::string("GEOS ") + GEOSversion(), GRAZE_GEOS_ASSERTIONS)},
#endif
        {"boost", from_headers("Boost.Geometry " + dotted(BOOST_VERSION / 100000, BOOST_VERSION / 100 % 1000,
                                                          BOOST_VERSION % 100))},
        {"cgal", from_headers("CGAL " CGAL_VERSION_STR)},
    };
}

}  // namespace graze::peers

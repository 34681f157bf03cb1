# The libraries that graze is raced against and can be built without.
#
# graze::box2d, graze::chipmunk and graze::geos always exist. Each that was found links its library and defines
# GRAZE_HAS_BOX2D, GRAZE_HAS_CHIPMUNK or GRAZE_HAS_GEOS. The others are empty, and a source file that has one of
# them in its name is left out of the build.

set(GRAZE_WITHOUT_PEERS "" CACHE STRING "Peers to leave out even if installed: a list of box2d, chipmunk and geos")

find_package(box2d 2.4 CONFIG QUIET)
find_package(GEOS 3.10 CONFIG QUIET)

# Chipmunk installs no CMake package.
find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h)
find_library(CHIPMUNK_LIBRARY chipmunk)
if(CHIPMUNK_INCLUDE_DIR AND CHIPMUNK_LIBRARY)
    add_library(chipmunk::chipmunk UNKNOWN IMPORTED)
    set_target_properties(chipmunk::chipmunk PROPERTIES IMPORTED_LOCATION "${CHIPMUNK_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${CHIPMUNK_INCLUDE_DIR}")
endif()

set(GRAZE_MISSING_PEERS "")
set(unknown_peers ${GRAZE_WITHOUT_PEERS})

macro(graze_optional_peer name library)
    add_library(graze::${name} INTERFACE IMPORTED)
    list(REMOVE_ITEM unknown_peers ${name})
    if(TARGET ${library} AND NOT "${name}" IN_LIST GRAZE_WITHOUT_PEERS)
        string(TOUPPER "GRAZE_HAS_${name}" definition)
        target_compile_definitions(graze::${name} INTERFACE ${definition})
        target_link_libraries(graze::${name} INTERFACE ${library})
    else()
        list(APPEND GRAZE_MISSING_PEERS ${name})
        message(STATUS "graze: building without the peer ${name}")
    endif()
endmacro()

graze_optional_peer(box2d box2d::box2d)
graze_optional_peer(chipmunk chipmunk::chipmunk)
graze_optional_peer(geos GEOS::geos_c)

if(unknown_peers)
    message(FATAL_ERROR "GRAZE_WITHOUT_PEERS names ${unknown_peers}; the optional peers are box2d, chipmunk and geos")
endif()

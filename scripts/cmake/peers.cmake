# The libraries that graze is compared with. To add one, write oracle/engines/peers/NAME_peer.cpp and add a line to
# the list at the end.

set(GRAZE_WITHOUT_PEERS "" CACHE STRING "Peers to leave out even if installed: a list such as box2d;chipmunk;geos")

set(GRAZE_OPTIONAL_PEERS "")
set(GRAZE_MISSING_PEERS "")
set(GRAZE_PEER_FUNCTIONS "")
set(GRAZE_PEER_TARGETS "")
set(GRAZE_PEER_DEFINITIONS "")

# For a library that installs no CMake package.
function(graze_import_library target prefix header library)
    find_path(${prefix}_INCLUDE_DIR ${header})
    find_library(${prefix}_LIBRARY ${library})
    if(${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY)
        add_library(${target} UNKNOWN IMPORTED)
        set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${${prefix}_LIBRARY}"
                              INTERFACE_INCLUDE_DIRECTORIES "${${prefix}_INCLUDE_DIR}")
    endif()
endfunction()

# A library that was compiled without NDEBUG shows it by a string. GEOS does its work in a library beside that of
# its C interface.
function(graze_find_assertions result target mark)
    get_target_property(file ${target} LOCATION)
    string(REGEX REPLACE "libgeos_c\\.so[.0-9]*$" "libgeos.so.${GEOS_VERSION}" file "${file}")
    set(${result} unknown PARENT_SCOPE)
    if(EXISTS "${file}")
        file(STRINGS "${file}" marks REGEX "${mark}" LIMIT_COUNT 1)
        set(${result} "$<IF:$<BOOL:${marks}>,on,off>" PARENT_SCOPE)
    endif()
endfunction()

# graze_peer(NAME [TARGET target (PACKAGE package version | HEADER header LIBRARY library) [ASSERTION_MARK regex]])
#
# A peer with a TARGET is optional, and graze::NAME exists either way. If the library is found, that links it and
# defines GRAZE_HAS_<NAME>, and the peer's file is given GRAZE_<NAME>_VERSION and GRAZE_<NAME>_ASSERTIONS. If not, a
# source file that has NAME in its name is left out of the build.
macro(graze_peer name)
    cmake_parse_arguments(peer "" "TARGET;HEADER;LIBRARY;ASSERTION_MARK" "PACKAGE" ${ARGN})
    list(APPEND GRAZE_PEER_FUNCTIONS ${name}_peer)
    if(peer_TARGET)
        graze_optional_peer(${name})
    endif()
endmacro()

macro(graze_optional_peer name)
    string(TOUPPER ${name} peer_prefix)
    set(peer_version "")
    if(peer_PACKAGE)
        find_package(${peer_PACKAGE} CONFIG QUIET)
        list(GET peer_PACKAGE 0 peer_package_name)
        set(peer_version "${${peer_package_name}_VERSION}")
    else()
        graze_import_library(${peer_TARGET} ${peer_prefix} ${peer_HEADER} ${peer_LIBRARY})
    endif()

    add_library(graze::${name} INTERFACE IMPORTED)
    list(APPEND GRAZE_OPTIONAL_PEERS ${name})
    list(APPEND GRAZE_PEER_TARGETS graze::${name})
    if(TARGET ${peer_TARGET} AND NOT "${name}" IN_LIST GRAZE_WITHOUT_PEERS)
        target_compile_definitions(graze::${name} INTERFACE GRAZE_HAS_${peer_prefix})
        target_link_libraries(graze::${name} INTERFACE ${peer_TARGET})
        set(peer_assertions unknown)
        if(peer_ASSERTION_MARK)
            graze_find_assertions(peer_assertions ${peer_TARGET} "${peer_ASSERTION_MARK}")
        endif()
        list(APPEND GRAZE_PEER_DEFINITIONS "GRAZE_${peer_prefix}_VERSION=\"${peer_version}\""
             "GRAZE_${peer_prefix}_ASSERTIONS=\"${peer_assertions}\"")
    else()
        list(REMOVE_ITEM GRAZE_PEER_FUNCTIONS ${name}_peer)
        list(APPEND GRAZE_MISSING_PEERS ${name})
        message(STATUS "graze: building without the peer ${name}")
    endif()
endmacro()

graze_peer(box2d TARGET box2d::box2d PACKAGE box2d 2.4 ASSERTION_MARK "__assert")
graze_peer(chipmunk TARGET chipmunk::chipmunk HEADER chipmunk/chipmunk.h LIBRARY chipmunk ASSERTION_MARK "Debug Enabled")
graze_peer(geos TARGET GEOS::geos_c PACKAGE GEOS 3.10 ASSERTION_MARK "__assert")
graze_peer(boost)
graze_peer(cgal)

set(unknown_peers ${GRAZE_WITHOUT_PEERS})
list(REMOVE_ITEM unknown_peers ${GRAZE_OPTIONAL_PEERS})
if(unknown_peers)
    list(JOIN GRAZE_OPTIONAL_PEERS ", " optional_peers)
    message(FATAL_ERROR "GRAZE_WITHOUT_PEERS names ${unknown_peers}; the optional peers are ${optional_peers}")
endif()

# The library's two dependencies. Each is fetched if it is not installed; the suite needs them installed.

set(GRAZE_HIGHWAY_URL "" CACHE STRING "An archive or a git repository to fetch Highway from, in place of its release")
set(GRAZE_HIGHWAY_TAG origin/HEAD CACHE STRING "The commit to take from that repository")
set(GRAZE_BOOST_URL "" CACHE STRING "An archive or a git repository to fetch Boost from, in place of its release")
set(GRAZE_BOOST_TAG origin/HEAD CACHE STRING "The commit to take from that repository")

include(FetchContent)

# Sets `fetched` to the folder of NAME's sources, which must hold a header that matches one of the patterns.
function(graze_fetch name release sha256)
    set(url "${GRAZE_${name}_URL}")
    if(NOT url)
        set(source URL "${release}" URL_HASH SHA256=${sha256} DOWNLOAD_EXTRACT_TIMESTAMP FALSE)
    elseif(url MATCHES "\\.(tar|tgz|gz|xz|bz2|zst|zip|7z)$")
        set(source URL "${url}" DOWNLOAD_EXTRACT_TIMESTAMP FALSE)
    else()
        set(source GIT_REPOSITORY "${url}" GIT_TAG "${GRAZE_${name}_TAG}")
    endif()
    list(GET source 1 url)
    message(STATUS "graze: fetching ${url}, which GRAZE_${name}_URL can replace")
    # Their own builds would add targets and options to the surrounding project, so this names a folder with none.
    FetchContent_Declare(graze_${name} ${source} SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(graze_${name})
    FetchContent_GetProperties(graze_${name} SOURCE_DIR folder)
    list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
    file(GLOB headers ${patterns})
    if(NOT headers)
        message(FATAL_ERROR "GRAZE_${name}_URL: ${url} has no ${ARGV3}")
    endif()
    set(fetched "${folder}" PARENT_SCOPE)
endfunction()

if(GRAZE_SUITE)
    set(need REQUIRED)
else()
    set(need QUIET)
endif()

# Boost's headers are of no use once the library is built, so an installed graze does not ask for them.
find_package(Boost 1.74 CONFIG ${need})
if(Boost_FOUND)
    set(boost "$<BUILD_INTERFACE:Boost::headers>")
else()
    graze_fetch(BOOST https://github.com/boostorg/boost/releases/download/boost-1.89.0/boost-1.89.0-b2-nodocs.tar.xz
                875cc413afa6b86922b6df3b2ad23dec4511c8a741753e57c1129e7fa753d700
                boost/version.hpp libs/config/include/boost/version.hpp)
    # A release has all headers in one folder, and Boost's repository has them by library.
    set(folders "${fetched}")
    if(NOT EXISTS "${fetched}/boost/version.hpp")
        file(GLOB folders "${fetched}/libs/*/include" "${fetched}/libs/numeric/*/include")
    endif()
    add_library(graze_boost INTERFACE)
    target_include_directories(graze_boost SYSTEM INTERFACE ${folders})
    set(boost "$<BUILD_INTERFACE:graze_boost>")
endif()

set(highway_sources "")
if(TARGET hwy AND NOT TARGET hwy::hwy)
    # The surrounding project builds Highway.
    set(highway hwy)
    return()
endif()
if(NOT TARGET hwy::hwy)
    find_package(hwy CONFIG ${need})
endif()
if(TARGET hwy::hwy)
    set(highway hwy::hwy)
else()
    graze_fetch(HIGHWAY https://github.com/google/highway/archive/refs/tags/1.0.3.tar.gz
                566fc77315878473d9a6bd815f7de78c73734acdcb745c3dde8579560ac5440e hwy/highway.h)
    add_library(graze_highway INTERFACE)
    target_include_directories(graze_highway SYSTEM INTERFACE "${fetched}")
    target_compile_definitions(graze_highway INTERFACE HWY_STATIC_DEFINE)
    set(highway "$<BUILD_INTERFACE:graze_highway>")
    # What chooses a vector target at run time. The last is only in newer versions.
    file(GLOB highway_sources "${fetched}/hwy/targets.cc" "${fetched}/hwy/per_target.cc" "${fetched}/hwy/abort.cc")
    set_source_files_properties(${highway_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION TRUE
                                COMPILE_OPTIONS -w)
endif()

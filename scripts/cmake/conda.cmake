# The toolchain file for build/conda. Nothing may come from the system, whose C library is another.
cmake_path(SET conda NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build/conda")

if(CMAKE_CXX_COMPILER MATCHES "clang[^/]*$")
    set(CMAKE_CXX_COMPILER "${conda}/bin/clang++")
else()
    set(CMAKE_CXX_COMPILER "${conda}/bin/g++")
endif()

set(CMAKE_CXX_COMPILER_LAUNCHER "${conda}/bin/ccache")

set(CMAKE_FIND_ROOT_PATH "${conda}")
foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# These compilers are far newer than the ones that CI uses, and a new warning must not stop a user.
set(GRAZE_WARNINGS_AS_ERRORS OFF)

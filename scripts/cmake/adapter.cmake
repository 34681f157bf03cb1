# The user's own engine: a C or C++ file that defines graze_user_adapter.

set(GRAZE_ADAPTER "" CACHE STRING "A C or C++ adapter file, and after it any other sources or libraries that it needs")

# The sanitizers and coverage of one compiler do not link with those of another.
if(NOT CMAKE_C_COMPILER)
    string(REGEX REPLACE "clang\\+\\+([^/]*)$" "clang\\1" c_compiler "${CMAKE_CXX_COMPILER}")
    string(REGEX REPLACE "g\\+\\+([^/]*)$" "gcc\\1" c_compiler "${c_compiler}")
    if(NOT c_compiler STREQUAL CMAKE_CXX_COMPILER)
        set(CMAKE_C_COMPILER "${c_compiler}")
    endif()
endif()
enable_language(C)

# graze_adapter(TARGET FILE...) builds code that is under test, but not held to this project's warnings.
function(graze_adapter target)
    set(sources ${ARGN})
    set(libraries ${ARGN})
    list(FILTER sources INCLUDE REGEX "\\.(c|cc|cpp|cxx)$")
    list(FILTER libraries EXCLUDE REGEX "\\.(c|cc|cpp|cxx)$")
    if(NOT sources)
        message(FATAL_ERROR "GRAZE_ADAPTER names no .c, .cc, .cpp or .cxx file: ${ARGN}")
    endif()
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/oracle/engines/adapter")
    target_compile_options(${target} PRIVATE -O2 ${GRAZE_INSTRUMENT})
    target_link_libraries(${target} PRIVATE ${libraries} m)
endfunction()

if(GRAZE_ADAPTER)
    list(TRANSFORM GRAZE_ADAPTER PREPEND "${PROJECT_SOURCE_DIR}/" REGEX "^[^/-].*\\.(c|cc|cpp|cxx|a|so)$"
         OUTPUT_VARIABLE adapter_files)
    graze_adapter(user_adapter ${adapter_files})
endif()

# A part of the project is a folder, built as one target from the .cpp files in it.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

function(graze_gnu_options target)
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off
                           -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                           $<$<BOOL:${GRAZE_WARNINGS_AS_ERRORS}>:-Werror>)
    # Newer clangs object to the insides of libstdc++ 12's stable_sort, and of Boost 1.74's numeric casts.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 16)
        target_compile_options(${target} PRIVATE -Wno-deprecated-declarations
                               $<$<VERSION_LESS:$<CXX_COMPILER_VERSION>,20>:-Wno-enum-constexpr-conversion>)
    endif()
    if(NOT PROJECT_IS_TOP_LEVEL)
        # Said first as well, or clang warns when it takes back a surrounding -ffast-math.
        target_compile_options(${target} BEFORE PRIVATE "SHELL:-ffp-contract=off")
    endif()
    # A build that names no type would otherwise not be optimised at all.
    target_compile_options(${target} PRIVATE "$<$<CONFIG:>:-O2;-DNDEBUG>")
    if(NOT GRAZE_SUITE)
        # The library is tuned and tested at -O2, and Release's -O3 takes longer to compile.
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2> -Wno-psabi)
    endif()
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # g++ cannot align Windows' stack for AVX's vectors, yet assumes that it has.
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
        # MinGW's sqrt rounds twice. These make g++ use the processor's instead.
        target_compile_options(${target} PRIVATE -fno-math-errno $<$<CONFIG:Debug>:-Og>)
    endif()
endfunction()

function(graze_msvc_options target)
    target_compile_options(${target} PRIVATE /fp:precise /EHsc /utf-8 /bigobj)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        target_compile_options(${target} PRIVATE /clang:-ffp-contract=off)
    else()
        target_compile_options(${target} PRIVATE "/FI${PROJECT_SOURCE_DIR}/core/src/base/compiler.hpp")
    endif()
endfunction()

# Error bounds count one rounding an operation, so none may be fused or rearranged, whatever flags a surrounding
# project has set.
function(graze_compile_settings target)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    if(MSVC)
        graze_msvc_options(${target})
    else()
        graze_gnu_options(${target})
    endif()
    target_link_options(${target} PRIVATE ${GRAZE_INSTRUMENT})
endfunction()

# Most of a file's time goes on the headers, so GRAZE_UNITY compiles a target's files as one. Highway compiles a file
# once for each instruction set by including it in itself, so those stay apart.
function(graze_unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRAZE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" includes_itself REGEX "hwy/foreach_target.h")
        if(includes_itself)
            set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION TRUE)
        endif()
    endforeach()
endfunction()

# Drops from the list SOURCES each file that is named after a peer that this build lacks.
macro(graze_drop_missing_peers sources)
    foreach(peer IN LISTS GRAZE_MISSING_PEERS)
        list(FILTER ${sources} EXCLUDE REGEX "${peer}[^/]*$")
    endforeach()
endmacro()

# graze_part(FOLDER [PLAIN] [USES part...] [LINKS library...] [PRIVATE_LINKS library...])
#
# The folder core/src/numeric becomes the target core_numeric. USES names the parts whose headers it may include, directly
# or through them; a test holds it to that. PLAIN keeps sanitizers and coverage out of code that is not under test.
function(graze_part folder)
    cmake_parse_arguments(arg "PLAIN" "" "USES;LINKS;PRIVATE_LINKS" ${ARGN})
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${folder}")
    string(REGEX REPLACE "/(.*/)?" "_" target "${path}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "(_test|_main)\\.cpp$")
    graze_drop_missing_peers(sources)

    add_library(${target} STATIC ${sources})
    graze_unite(${target})
    graze_compile_settings(${target})
    if(NOT arg_PLAIN)
        target_compile_options(${target} PRIVATE ${GRAZE_INSTRUMENT})
    endif()
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})

    set(visible ${target})
    foreach(used IN LISTS arg_USES)
        get_target_property(through ${used} GRAZE_VISIBLE)
        list(APPEND visible ${through})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES GRAZE_VISIBLE "${visible}" GRAZE_FOLDER "${path}")
    if(GRAZE_TESTS)
        list(TRANSFORM visible REPLACE ".+" "$<TARGET_PROPERTY:\\0,GRAZE_FOLDER>")
        add_test(NAME arrows.${target}
                 COMMAND ${CMAKE_COMMAND} "-DFOLDER=${folder}" "-DVISIBLE=${visible}"
                         -P "${PROJECT_SOURCE_DIR}/scripts/cmake/check_arrows.cmake")
    endif()
endfunction()

# graze_program(NAME SOURCE library...), where SOURCE is a *_main.cpp.
function(graze_program name source)
    add_executable(${name} ${source})
    graze_compile_settings(${name})
    target_link_libraries(${name} PRIVATE ${ARGN})
    set_property(GLOBAL APPEND PROPERTY GRAZE_PROGRAMS ${name})
endfunction()

# graze_tests(NAME library... [IN folder] [EXCEPT folder])
#
# Builds every *_test.cpp below the current folder, or below IN, into one program.
function(graze_tests name)
    if(NOT GRAZE_TESTS)
        return()
    endif()
    cmake_parse_arguments(arg "" "IN;EXCEPT" "" ${ARGN})
    cmake_path(APPEND arg_IN "*_test.cpp" OUTPUT_VARIABLE pattern)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${pattern}")
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "^${arg_EXCEPT}/")
    endif()
    graze_drop_missing_peers(sources)
    if(NOT rapidcheck_FOUND)
        foreach(source IN LISTS sources)
            file(STRINGS "${source}" needs_rapidcheck REGEX "<rapidcheck")
            if(needs_rapidcheck)
                message(NOTICE "graze: without RapidCheck, ${source} is left out")
                list(REMOVE_ITEM sources "${source}")
            endif()
        endforeach()
    endif()
    graze_program(${name} "${sources}" ${arg_UNPARSED_ARGUMENTS} GTest::gtest_main GTest::gmock
                  $<TARGET_NAME_IF_EXISTS:rapidcheck>)
    # Tests spend their time in the compiler and in the code that they call, not in their own.
    target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    target_compile_definitions(${name} PRIVATE GRAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

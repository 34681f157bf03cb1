include(../scripts/cmake/fetch.cmake)

# g++'s vectorisers fuse products and sums despite -ffp-contract=off, which changes rounded answers.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
# Or else g++ 12 leaves out vzeroupper before calls within a file, which costs Intel's processors 500 ns a call.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)

graze_part(src/base)
target_include_directories(core_base PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(core_base PUBLIC cxx_std_20)
target_sources(core_base PRIVATE ${highway_sources})
# Emscripten catches nothing unless it is asked to, and the library catches some of its own exceptions.
if(EMSCRIPTEN AND NOT CMAKE_CXX_FLAGS MATCHES "-f(wasm-)?exceptions")
    target_compile_options(core_base PUBLIC -fwasm-exceptions)
    target_link_options(core_base PUBLIC -fwasm-exceptions)
endif()

graze_part(src/numeric USES core_base)
graze_part(src/predicates USES core_numeric)
graze_part(src/filter USES core_numeric)
graze_part(src/shape USES core_predicates core_filter)
graze_part(src/query/intersect USES core_shape)
graze_part(src/query/distance USES core_intersect)
graze_part(src/query/contact USES core_distance)
graze_part(src/query/sweep USES core_contact)
graze_part(src/broadphase USES core_shape)
graze_part(src/world USES core_sweep core_broadphase)
graze_part(src/terrain USES core_world)

# Each vector target costs a compilation of every kernel. Left out are those above plain AVX-512 and SVE's variants,
# which gain nothing here, and those below AVX2, which few processors need. The suite tests these last too.
set(unused "(HWY_AVX3-1)|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV")
if(EMSCRIPTEN)
    # Highway 1.0.3 has no vectors of doubles there. The compiler vectorises its plain code instead.
    string(APPEND unused "|HWY_WASM")
endif()
if(NOT GRAZE_SUITE AND NOT GRAZE_SSE4)
    string(APPEND unused "|HWY_SSSE3|HWY_SSE4")
endif()
# Later versions would fall back on SSE2, but the suite tests against plain code, which findings name.
if(GRAZE_SUITE AND hwy_VERSION VERSION_GREATER 1.0.3)
    string(APPEND unused "|HWY_SSE2")
endif()
# Highway 1.0.3 asks for HWY_BASELINE but never defines it, and so fails under -march=native on recent processors.
set(vector_targets "GRAZE_UNUSED_TARGETS=(${unused})" HWY_DISABLED_TARGETS=GRAZE_UNUSED_TARGETS
                   HWY_BASELINE=HWY_BASELINE_TARGETS)
foreach(part IN LISTS GRAZE_LIBRARY_PARTS)
    target_link_libraries(core_${part} PRIVATE ${boost} ${highway})
    target_compile_definitions(core_${part} PRIVATE ${vector_targets})
endforeach()

# clang takes many minutes to optimise this file's inlined kernels once ASan has instrumented them.
if(GRAZE_INSTRUMENT MATCHES "address")
    set_source_files_properties(src/world/batch_kernels.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

# With a precompiled header, the suite's ccache would keep nothing, and g++ 12 for arm64 crashes.
if(NOT GRAZE_SUITE AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_precompile_headers(core_base PRIVATE ../scripts/cmake/standard_headers.hpp)
    foreach(part IN LISTS GRAZE_LIBRARY_PARTS)
        if(NOT part STREQUAL base)
            target_precompile_headers(core_${part} REUSE_FROM core_base)
        endif()
    endforeach()
endif()

# What a game links.
add_library(graze::core ALIAS core_terrain)

if(GRAZE_SUITE OR GRAZE_RECORDER)
    graze_part(formats/cases USES core_base)
    graze_part(formats/write USES core_cases LINKS fmt::fmt nlohmann_json::nlohmann_json)
    graze_part(formats/png USES core_terrain core_write PRIVATE_LINKS PNG::PNG ${boost})
    add_library(graze::png ALIAS core_png)
    graze_part(formats/recorder USES core_world core_write PRIVATE_LINKS ${boost})
    add_library(graze::recorder ALIAS core_recorder)
endif()

if(NOT GRAZE_SUITE)
    graze_tests(core_tests core_terrain ${boost} ${highway} IN src)
    if(GRAZE_TESTS)
        target_sources(core_tests PRIVATE tests/plain_threads.cpp formats/cases/case.cpp
                       tools/answer/answer_pair.cpp tools/answer/vector_target.cpp)
        target_compile_definitions(core_tests PRIVATE ${vector_targets})
        target_precompile_headers(core_tests PRIVATE <random> <gmock/gmock.h> <graze/graze.hpp>)
    endif()
    return()
endif()

find_package(ICU REQUIRED COMPONENTS uc)
find_package(RapidJSON CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(ZLIB REQUIRED)
find_library(SECCOMP_LIBRARY seccomp REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

graze_part(formats/read USES core_png
           PRIVATE_LINKS Boost::headers ICU::uc pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})
target_include_directories(core_read SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS})

graze_part(sim USES core_world core_write)
file(READ sim/player/player.html player_html)
file(READ sim/player/player.js player_js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sim/player/player.html sim/player/player.js)
configure_file(sim/player/assets.hpp.in player/player_assets.hpp @ONLY)
target_include_directories(core_sim PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/player")

graze_part(tools/answer USES core_terrain core_sim PRIVATE_LINKS TBB::tbb hwy::hwy)
target_compile_definitions(core_answer PRIVATE ${vector_targets})
graze_part(tools/draw PLAIN USES core_numeric core_cases PRIVATE_LINKS Boost::headers fmt::fmt pugixml::pugixml)
graze_part(tools/process PLAIN PRIVATE_LINKS ${SECCOMP_LIBRARY})
graze_part(tools/cli PLAIN USES core_read core_process LINKS CLI11::CLI11)

# The library again, with its counts switched on. A program that lists this first takes it in place of the other.
# It has no vectors, so it counts the same on every machine.
add_library(core_counted OBJECT)
foreach(part IN LISTS GRAZE_LIBRARY_PARTS ITEMS sim answer)
    get_target_property(sources core_${part} SOURCES)
    list(FILTER sources EXCLUDE REGEX "/sim/player/")
    target_sources(core_counted PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${part})
endforeach()
set_target_properties(core_counted PROPERTIES UNITY_BUILD ${GRAZE_UNITY} UNITY_BUILD_MODE GROUP)
graze_compile_settings(core_counted)
target_compile_definitions(core_counted PUBLIC GRAZE_COUNTING PRIVATE HWY_COMPILE_ONLY_SCALAR ${vector_targets})
target_compile_options(core_counted PRIVATE -O1)
target_link_libraries(core_counted PUBLIC core_write hwy::hwy TBB::tbb PRIVATE Boost::headers)
set_target_properties(core_counted PROPERTIES EXCLUDE_FROM_ALL TRUE EXPORT_COMPILE_COMMANDS FALSE)

graze_program(graze-collide tools/cli/collide_main.cpp core_cli core_answer)
graze_program(graze-draw tools/cli/draw_main.cpp core_cli core_answer core_draw)
graze_program(graze-simulate sim/simulate_main.cpp core_cli core_sim)
graze_program(platformer examples/platformer_main.cpp core_terrain)
if(GRAZE_TESTS)
    add_test(NAME examples.platformer_draws_the_picture_in_the_readme
             COMMAND sh -c "\"$0\" | cmp - \"$1\"" $<TARGET_FILE:platformer> "${PROJECT_SOURCE_DIR}/docs/platformer.svg")
endif()
graze_tests(core_tests core_cli core_answer core_draw core_recorder PNG::PNG)

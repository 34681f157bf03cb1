find_package(Boost CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)

# Its headers are of no use once the library is built, so an installed graze does not ask for them.
set(boost "$<BUILD_INTERFACE:Boost::headers>")

graze_part(model)
target_include_directories(core_model PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_features(core_model PUBLIC cxx_std_20)

graze_part(exact USES core_model PRIVATE_LINKS ${boost})
graze_part(fast USES core_exact PRIVATE_LINKS hwy::hwy)
graze_part(shape USES core_fast)
graze_part(narrow USES core_shape)
graze_part(prepare USES core_narrow)
graze_part(distance USES core_prepare)
graze_part(sweep USES core_prepare PRIVATE_LINKS ${boost} hwy::hwy)
graze_part(broad USES core_shape PRIVATE_LINKS hwy::hwy)
graze_part(world USES core_distance core_sweep core_broad)
graze_part(terrain USES core_world PRIVATE_LINKS ${boost} hwy::hwy)

# Highway 1.0.3 asks for this macro but never defines it, and so fails under -march=native on recent processors.
foreach(part fast sweep broad terrain)
    target_compile_definitions(core_${part} PRIVATE HWY_BASELINE=HWY_BASELINE_TARGETS)
endforeach()

# What a game links.
add_library(graze::core ALIAS core_terrain)

if(GRAZE_SUITE OR GRAZE_RECORDER)
    graze_part(io USES core_model LINKS fmt::fmt nlohmann_json::nlohmann_json PRIVATE_LINKS PNG::PNG)
    # The recorder and graze::png need only these, so their users need none of the readers' libraries.
    set(writers io/case_writer.cpp io/files.cpp io/png_codec.cpp)
    if(GRAZE_SUITE)
        find_package(RapidJSON CONFIG REQUIRED)
        find_package(ICU REQUIRED COMPONENTS uc)
        target_link_libraries(core_io PRIVATE "$<BUILD_INTERFACE:ICU::uc>")
        target_include_directories(core_io SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIRS})
        set_source_files_properties(${writers} PROPERTIES SKIP_UNITY_BUILD_INCLUSION TRUE)
    else()
        set_target_properties(core_io PROPERTIES SOURCES "${writers}")
    endif()
    graze_part(record USES core_world core_io)
    add_library(graze::recorder ALIAS core_record)
    graze_part(png USES core_terrain core_io)
    add_library(graze::png ALIAS core_png)
endif()

if(NOT GRAZE_SUITE)
    return()
endif()

graze_part(sim USES core_world PRIVATE_LINKS fmt::fmt)
graze_part(answer USES core_terrain core_sim PRIVATE_LINKS TBB::tbb)

# The library again, with its counts switched on. A program that lists this first takes it in place of the other.
add_library(core_counted OBJECT)
foreach(part exact fast shape narrow prepare distance sweep broad world terrain answer)
    get_target_property(sources core_${part} SOURCES)
    target_sources(core_counted PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${part})
endforeach()
set_target_properties(core_counted PROPERTIES UNITY_BUILD ${GRAZE_UNITY} UNITY_BUILD_MODE GROUP)
graze_compile_settings(core_counted)
target_compile_definitions(core_counted PUBLIC GRAZE_COUNTING PRIVATE HWY_COMPILE_ONLY_STATIC)
target_compile_options(core_counted PRIVATE -O1)
target_link_libraries(core_counted PUBLIC core_model hwy::hwy TBB::tbb PRIVATE Boost::headers)
set_target_properties(core_counted PROPERTIES EXCLUDE_FROM_ALL TRUE EXPORT_COMPILE_COMMANDS FALSE)

find_package(pugixml CONFIG REQUIRED)
graze_part(draw PLAIN USES core_model PRIVATE_LINKS Boost::headers fmt::fmt pugixml::pugixml)
graze_part(player PLAIN USES core_sim core_io)
file(READ player/player.html player_html)
file(READ player/player.js player_js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS player/player.html player/player.js)
configure_file(player/assets.hpp.in player/player_assets.hpp @ONLY)
target_include_directories(core_player PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/player")

graze_part(cli PLAIN USES core_io LINKS CLI11::CLI11)

graze_program(graze-collide cli/collide_main.cpp core_cli core_answer)
graze_program(graze-draw cli/draw_main.cpp core_cli core_answer core_draw)
graze_program(graze-simulate cli/simulate_main.cpp core_cli core_player)
graze_tests(core_tests core_cli core_answer core_draw core_player core_record core_png PNG::PNG)

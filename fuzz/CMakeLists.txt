graze_part(input PLAIN USES oracle_traits core_read PRIVATE_LINKS fmt::fmt)
graze_part(properties PLAIN USES fuzz_input oracle_comparison core_recorder core_sim PRIVATE_LINKS fmt::fmt)
graze_part(generate PLAIN USES fuzz_input oracle_subjects core_answer)
graze_part(finding USES fuzz_properties core_read core_answer PRIVATE_LINKS fmt::fmt nlohmann_json::nlohmann_json)
graze_part(targets PLAIN USES fuzz_finding fuzz_generate core_cli PRIVATE_LINKS fmt::fmt)
graze_part(shrink PLAIN USES fuzz_input core_draw)
graze_part(replay PLAIN USES fuzz_finding fuzz_generate fuzz_shrink core_cli)

graze_program(graze-replay replay/replay_main.cpp fuzz_replay)
graze_program(fuzz-large targets/large_main.cpp fuzz_generate fuzz_targets core_cli)
graze_program(fuzz-blind targets/unguided_main.cpp fuzz_targets core_cli)

if(GRAZE_FUZZERS)
    # Before 17, ASan maps its heap at a fixed address, and crashes at start where vm.mmap_rnd_bits is 32.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 17)
        message(FATAL_ERROR "The fuzz targets need clang 17 or later, not ${CMAKE_CXX_COMPILER_VERSION}")
    endif()

    # graze_fuzzer(TARGET [SOURCE...]) builds fuzz-TARGET from targets/TARGET_main.cpp.
    function(graze_fuzzer target)
        set(sources targets/${target}_main.cpp ${ARGN})
        graze_program(fuzz-${target} "${sources}" fuzz_generate fuzz_targets -fsanitize=fuzzer)
        # libFuzzer refuses a corpus if it sees no code at all, as in a coverage build.
        target_compile_options(fuzz-${target} PRIVATE -fsanitize=fuzzer)
    endfunction()

    graze_fuzzer(pair targets/mutator_main.cpp)
    graze_fuzzer(scene targets/mutator_main.cpp)
    graze_fuzzer(distance targets/mutator_main.cpp)
    graze_fuzzer(sweep targets/mutator_main.cpp)
    graze_fuzzer(terrain targets/mutator_main.cpp)
    graze_fuzzer(simulate targets/mutator_main.cpp)
    graze_fuzzer(parse)

    # Bytes reach the geometry only through the generators, so tracing its comparisons would guide nothing.
    # Checked containers catch most stray indices without the cost of ASan.
    if(GRAZE_INSTRUMENT MATCHES "fuzzer")
        foreach(part IN LISTS GRAZE_LIBRARY_PARTS ITEMS sim answer)
            target_compile_options(core_${part} PRIVATE -fno-sanitize-coverage=trace-cmp -D_GLIBCXX_ASSERTIONS)
        endforeach()
    endif()
else()
    # Never built. It gives clang-tidy the flags of these files.
    add_library(fuzz_entries OBJECT EXCLUDE_FROM_ALL targets/pair_main.cpp targets/scene_main.cpp
                targets/distance_main.cpp targets/sweep_main.cpp targets/terrain_main.cpp
                targets/simulate_main.cpp targets/parse_main.cpp targets/mutator_main.cpp)
    graze_compile_settings(fuzz_entries)
    target_link_libraries(fuzz_entries PRIVATE fuzz_generate fuzz_targets)
endif()

graze_tests(fuzz_tests fuzz_generate fuzz_targets fuzz_replay)

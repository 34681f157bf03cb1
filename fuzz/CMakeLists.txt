graze_part(input PLAIN USES oracle_promises PRIVATE_LINKS fmt::fmt)
graze_part(cost PLAIN USES fuzz_input oracle_subjects PRIVATE_LINKS fmt::fmt)
graze_part(properties PLAIN USES fuzz_cost oracle_comparison core_recorder core_sim PRIVATE_LINKS fmt::fmt)
graze_part(generate PLAIN USES fuzz_input core_answer)
graze_part(growth PLAIN USES fuzz_generate)
graze_part(finding USES fuzz_properties core_read core_answer PRIVATE_LINKS fmt::fmt nlohmann_json::nlohmann_json)
graze_part(targets PLAIN USES fuzz_finding fuzz_growth core_cli PRIVATE_LINKS fmt::fmt)
graze_part(shrink PLAIN USES fuzz_input core_draw)
graze_part(replay PLAIN USES fuzz_targets fuzz_shrink core_cli)

include(targets/targets.cmake)
target_sources(fuzz_targets PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/target_table.cpp")

graze_program(graze-replay replay/replay_main.cpp fuzz_replay)
graze_program(fuzz-large targets/large_main.cpp fuzz_generate fuzz_targets core_cli)
graze_program(fuzz-blind targets/unguided_main.cpp fuzz_targets core_cli)
# The programs of the instrumented presets use that of the release preset.
if(NOT GRAZE_INSTRUMENT)
    graze_program(graze-work cost/work_main.cpp core_counted naive_counted fuzz_cost)
endif()

if(GRAZE_FUZZERS)
    # Before 17, ASan maps its heap at a fixed address, and crashes at start where vm.mmap_rnd_bits is 32.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 17)
        message(FATAL_ERROR "The fuzz targets need clang 17 or later, not ${CMAKE_CXX_COMPILER_VERSION}")
    endif()

    graze_program(fuzzer targets/libfuzzer_main.cpp fuzz_targets -fsanitize=fuzzer)
    # libFuzzer refuses a corpus if it sees no code at all, as in a coverage build.
    target_compile_options(fuzzer PRIVATE -fsanitize=fuzzer)
    file(MAKE_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    foreach(name IN LISTS fuzz_target_names)
        file(CREATE_LINK fuzzer "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fuzz-${name}" SYMBOLIC)
        add_custom_target(fuzz-${name})
        add_dependencies(fuzz-${name} fuzzer)
    endforeach()
    # These two are installed, and relocations for the coverage tables would be a sixth of their size.
    target_link_options(fuzzer PRIVATE -no-pie)
    target_link_options(graze-replay PRIVATE -no-pie)

    # Bytes reach the geometry only through the generators, so tracing more than its edges would guide nothing.
    # Checked containers catch most stray indices without the cost of ASan.
    if(GRAZE_INSTRUMENT MATCHES "fuzzer")
        foreach(part IN LISTS GRAZE_LIBRARY_PARTS ITEMS sim answer cases)
            target_compile_options(core_${part} PRIVATE -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth
                                   -D_GLIBCXX_ASSERTIONS)
        endforeach()
    endif()
    add_subdirectory(mutation)
    # Or what the checks run of the library's inline functions would not be counted.
    if(GRAZE_INSTRUMENT MATCHES "coverage-mapping")
        target_compile_options(fuzz_properties PRIVATE ${GRAZE_INSTRUMENT})
    endif()
else()
    # Never built. It gives clang-tidy the flags of these files.
    add_library(fuzz_entries OBJECT EXCLUDE_FROM_ALL targets/libfuzzer_main.cpp mutation/mutants_main.cpp)
    graze_compile_settings(fuzz_entries)
    target_link_libraries(fuzz_entries PRIVATE fuzz_generate fuzz_targets)
endif()

graze_tests(fuzz_tests fuzz_generate fuzz_targets fuzz_replay)
if(TARGET fuzz_tests AND TARGET graze-work)
    add_dependencies(fuzz_tests graze-work)
endif()

# The library again, from the rewritten copy that scripts/mutate puts in the folder `schemata`. Each unit only
# includes sources, and the include path finds the copy first.
add_library(core_mutated OBJECT EXCLUDE_FROM_ALL)
foreach(part IN LISTS GRAZE_LIBRARY_PARTS)
    get_target_property(sources core_${part} SOURCES)
    set(units "")
    foreach(source IN LISTS sources)
        get_source_file_property(stays_apart "${source}" TARGET_DIRECTORY core_${part} SKIP_UNITY_BUILD_INCLUSION)
        set(unit ${part})
        if(stays_apart)
            cmake_path(GET source STEM stem)
            set(unit ${part}_${stem})
        endif()
        file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${source}")
        string(APPEND text_of_${unit} "#include <${path}>\n")
        list(APPEND units ${unit})
    endforeach()
    list(REMOVE_DUPLICATES units)
    foreach(unit IN LISTS units)
        file(CONFIGURE OUTPUT units/${unit}.cpp CONTENT "${text_of_${unit}}")
        target_sources(core_mutated PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/units/${unit}.cpp")
    endforeach()
endforeach()
target_include_directories(core_mutated PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/schemata" "${PROJECT_SOURCE_DIR}"
                           "${PROJECT_SOURCE_DIR}/core/include")
target_compile_options(core_mutated PRIVATE $<TARGET_PROPERTY:core_filter,COMPILE_OPTIONS> -g0 -w
                       "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/switch.hpp\"")
# A kernel has one source for all instruction sets, so on x86 AVX2 and the plain fallback stand for the others.
target_compile_definitions(core_mutated PRIVATE $<TARGET_PROPERTY:core_filter,COMPILE_DEFINITIONS>
                           "HWY_BROKEN_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3|HWY_AVX3_DL)")

# Objects come before archives, so the program takes nothing from the unchanged library.
graze_program(mutants mutants_main.cpp core_mutated fuzz_targets -fsanitize=fuzzer)
set_target_properties(mutants PROPERTIES EXCLUDE_FROM_ALL TRUE)

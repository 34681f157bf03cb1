# graze_join(NAME program...) links the programs into one, which runs whichever it is called as. Each alone would
# hold its own copy of the library and the oracles.
function(graze_join name)
    set(folder "${PROJECT_BINARY_DIR}/joined")
    add_executable(${name} EXCLUDE_FROM_ALL "${folder}/${name}.cpp")
    set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS FALSE)
    set(declarations "")
    set(calls "")
    foreach(program IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER "${program}_main" entry)
        string(APPEND declarations "extern \"C\" int ${entry}(int, char**);\n")
        string(APPEND calls "    if (name == \"${program}\") return ${entry}(argc, argv);\n")
        add_custom_command(OUTPUT "${folder}/${program}.o" DEPENDS $<TARGET_OBJECTS:${program}> VERBATIM
                           COMMAND "${CMAKE_OBJCOPY}" --redefine-sym main=${entry} $<TARGET_OBJECTS:${program}>
                                   "${folder}/${program}.o")
        target_sources(${name} PRIVATE "${folder}/${program}.o")
        get_target_property(libraries ${program} LINK_LIBRARIES)
        target_link_libraries(${name} PRIVATE ${libraries})
    endforeach()
    target_link_options(${name} PRIVATE -s ${GRAZE_INSTRUMENT})
    list(JOIN ARGN ", " names)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/joined.cpp.in" "${folder}/${name}.cpp" @ONLY)
endfunction()

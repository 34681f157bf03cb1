# `cmake --install` and CPack. The component `library` is what other projects link, and `suite` the command.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/graze")

# scripts/run builds only what it needs, so installing first builds the rest. The variables are those of scripts/build.
function(graze_build_to_install component)
    if(GRAZE_SUITE)
        install(CODE "set(ENV{CCACHE_BASEDIR} [[${PROJECT_SOURCE_DIR}]])
                      set(ENV{CCACHE_NOHASHDIR} 1)
                      execute_process(COMMAND [[${CMAKE_COMMAND}]] --build [[${PROJECT_BINARY_DIR}]] --target ${ARGN}
                                      COMMAND_ERROR_IS_FATAL ANY)" COMPONENT ${component})
    endif()
endfunction()

function(graze_install_libraries export)
    graze_build_to_install(library ${ARGN})
    install(TARGETS ${ARGN} EXPORT ${export} ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/graze" COMPONENT library
            INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
    install(EXPORT ${export} NAMESPACE graze:: DESTINATION "${package_folder}" COMPONENT library)
endfunction()

get_target_property(core_parts core_terrain GRAZE_VISIBLE)
set_target_properties(core_terrain PROPERTIES EXPORT_NAME core)
graze_install_libraries(graze-core ${core_parts})
if(TARGET core_recorder)
    set_target_properties(core_recorder PROPERTIES EXPORT_NAME recorder)
    set_target_properties(core_png PROPERTIES EXPORT_NAME png)
    graze_install_libraries(graze-files core_cases core_write core_recorder core_png)
endif()
install(DIRECTORY core/include/graze TYPE INCLUDE COMPONENT library)
write_basic_package_version_file(graze-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES scripts/install/graze-config.cmake "${PROJECT_BINARY_DIR}/graze-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT library)

if(NOT GRAZE_SUITE)
    return()
endif()

# The suite keeps the layout of a checkout, so that its scripts and programs find each other in one way.
set(suite "${CMAKE_INSTALL_LIBEXECDIR}/graze")
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME suite)

include(scripts/cmake/join.cmake)
get_property(programs GLOBAL PROPERTY GRAZE_PROGRAMS)
list(FILTER programs INCLUDE REGEX "^(graze|fuzz)-")
set(links "")

macro(graze_install_joined name)
    graze_join(${name} ${ARGN})
    list(REMOVE_ITEM programs ${ARGN})
    list(APPEND programs ${name})
    foreach(program ${ARGN})
        file(CREATE_LINK ${name} "${PROJECT_BINARY_DIR}/joined/${program}" SYMBOLIC)
        list(APPEND links "${PROJECT_BINARY_DIR}/joined/${program}")
    endforeach()
endmacro()

graze_install_joined(checking graze-check graze-replay fuzz-blind fuzz-large)
if(GRAZE_BENCHMARKS AND TARGET graze-work)
    graze_install_joined(timing graze-bench graze-score graze-straightening graze-claims)
    graze_install_joined(counting graze-counts graze-claim-counts graze-work)
endif()
graze_build_to_install(suite ${programs})
install(TARGETS ${programs} RUNTIME DESTINATION "${suite}/build/release/bin")
install(FILES ${links} DESTINATION "${suite}/build/release/bin")

install(PROGRAMS scripts/graze scripts/python scripts/install/build DESTINATION "${suite}/scripts")
foreach(folder scripts/graze_tools fuzz/campaign fuzz/corpus bench/report oracle/engines/external)
    cmake_path(GET folder PARENT_PATH parent)
    install(DIRECTORY ${folder} DESTINATION "${suite}/${parent}" REGEX "/graze_tools/run$|/(tests|__pycache__)$" EXCLUDE)
endforeach()
install(FILES fuzz/__init__.py DESTINATION "${suite}/fuzz")
install(FILES bench/__init__.py DESTINATION "${suite}/bench")
install(FILES fuzz/targets/parse.dict fuzz/targets/targets.json DESTINATION "${suite}/fuzz/targets")
install(FILES oracle/engines/adapter/graze_adapter.h DESTINATION "${suite}/oracle/engines/adapter")
install(FILES oracle/engines/adapter/graze_adapter.h TYPE INCLUDE)
install(FILES oracle/examples/adapter.c oracle/examples/engine.py DESTINATION "${CMAKE_INSTALL_DOCDIR}/oracle/examples")
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
# The manual links to the references that lie beside the code.
file(GLOB_RECURSE references RELATIVE "${PROJECT_SOURCE_DIR}" core/README.md oracle/README.md fuzz/README.md
     bench/README.md scripts/README.md)
foreach(reference IN LISTS references)
    cmake_path(GET reference PARENT_PATH folder)
    install(FILES ${reference} DESTINATION "${CMAKE_INSTALL_DOCDIR}/${folder}")
endforeach()

file(RELATIVE_PATH way_to_suite "/${CMAKE_INSTALL_BINDIR}" "/${suite}")
file(CREATE_LINK "${way_to_suite}/scripts/graze" "${PROJECT_BINARY_DIR}/graze" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/graze" TYPE BIN)

# The fuzzers come from other builds, by another compiler. Installing brings those up to date, with this
# build's adapter or none.
set(gathered "${PROJECT_BINARY_DIR}/gathered")
install(CODE "set(ENV{GRAZE_ADAPTER} [[${GRAZE_ADAPTER}]])
              execute_process(COMMAND [[${PROJECT_SOURCE_DIR}/scripts/python]] -m graze_tools.gather
                              [[${gathered}]] COMMAND_ERROR_IS_FATAL ANY)")
install(DIRECTORY "${gathered}/" DESTINATION "${suite}" USE_SOURCE_PERMISSIONS)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The graze project")
set(CPACK_STRIP_FILES TRUE)
set(CPACK_DEB_COMPONENT_INSTALL TRUE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libgraze-dev)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The C++20 library: headers, archives and the CMake package.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS libhwy-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SUGGESTS "libfmt-dev, nlohmann-json3-dev, libpng-dev")
# The first release's one package held these files too.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_REPLACES "graze (<= 0.1.0)")

set(CPACK_DEBIAN_SUITE_PACKAGE_NAME graze)
set(CPACK_DEBIAN_SUITE_DESCRIPTION "The commands that check, fuzz and benchmark collision engines.")
set(CPACK_DEBIAN_SUITE_PACKAGE_SHLIBDEPS TRUE)
set(CPACK_DEBIAN_SUITE_PACKAGE_DEPENDS
    "python3 (>= 3.11), python3-jinja2, python3-matplotlib, python3-numpy, python3-scipy, llvm-19")
set(CPACK_DEBIAN_SUITE_PACKAGE_SUGGESTS "libgraze-dev, nodejs, npm, python3-gdal")
include(CPack)

find_package(benchmark CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE)
find_package(CGAL CONFIG REQUIRED)

graze_part(race USES core_answer LINKS benchmark::benchmark fmt::fmt)
graze_part(shapes USES bench_race oracle_cgal oracle_peers)
# CGAL's box intersection only compares, so it is spared the slower rounding flags of the target CGAL::CGAL.
graze_part(broad USES bench_race core_world oracle_naive
           PRIVATE_LINKS Boost::headers graze::box2d graze::chipmunk graze::geos)
target_include_directories(bench_broad SYSTEM PRIVATE ${CGAL_INCLUDE_DIRS})
graze_part(pair USES bench_shapes core_world oracle_naive)
graze_part(frame USES bench_shapes bench_broad core_io)
graze_part(cli USES bench_pair bench_frame core_cli)

set_source_files_properties(cli/run.cpp PROPERTIES COMPILE_DEFINITIONS
    GRAZE_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}")

graze_program(graze-bench cli/bench_main.cpp bench_cli CLI11::CLI11)
graze_tests(bench_tests bench_cli EXCEPT counts)

# These run the library with its counts switched on.
graze_part(counts USES bench_pair)
graze_program(graze-counts counts/counts_main.cpp core_counted bench_counts bench_cli CLI11::CLI11)
graze_tests(counts_tests core_counted bench_counts IN counts)

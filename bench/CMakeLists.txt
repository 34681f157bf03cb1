find_package(benchmark CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE)
find_package(CGAL CONFIG REQUIRED)

graze_part(harness USES core_answer core_cli oracle_subjects LINKS benchmark::benchmark fmt::fmt)
graze_part(suites/shapes USES bench_harness oracle_cgal oracle_peers)
graze_part(suites/floats USES bench_shapes PRIVATE_LINKS hwy::hwy)
# As a game would build it.
target_compile_options(bench_floats PRIVATE -O3 -ffp-contract=fast -ffinite-math-only -fno-math-errno -fno-signed-zeros
                       -fno-trapping-math -Wno-psabi $<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
target_compile_definitions(bench_floats PRIVATE HWY_BASELINE=HWY_BASELINE_TARGETS)
# CGAL's box intersection only compares, so it is spared the slower rounding flags of the target CGAL::CGAL.
graze_part(suites/broad USES bench_floats core_world oracle_naive oracle_adapter
           PRIVATE_LINKS Boost::headers graze::box2d graze::chipmunk graze::geos)
target_include_directories(bench_broad SYSTEM PRIVATE ${CGAL_INCLUDE_DIRS})
graze_part(suites/pair USES bench_floats core_world oracle_naive oracle_adapter)
graze_part(suites/frame USES bench_shapes bench_broad core_read)
graze_part(suites/sweep USES bench_floats core_world PRIVATE_LINKS graze::box2d)
graze_part(suites/contact USES bench_pair bench_frame oracle_contact
           PRIVATE_LINKS graze::box2d graze::chipmunk graze::geos)
graze_part(suites/query USES bench_contact PRIVATE_LINKS Boost::headers graze::box2d graze::chipmunk graze::geos)
graze_part(suites/score USES bench_contact bench_sweep oracle_comparison
           PRIVATE_LINKS graze::box2d graze::chipmunk)
graze_part(suites/terrain USES bench_harness)
graze_part(cli USES bench_pair bench_frame bench_sweep bench_query bench_terrain core_cli)

set_source_files_properties(cli/context.cpp PROPERTIES COMPILE_DEFINITIONS
    GRAZE_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}")

graze_program(graze-bench cli/bench_main.cpp bench_cli CLI11::CLI11)
graze_program(graze-straightening suites/sweep/straightening_main.cpp bench_cli CLI11::CLI11)
graze_program(graze-score suites/score/score_main.cpp bench_score bench_cli CLI11::CLI11)
graze_tests(bench_tests bench_cli bench_score EXCEPT "suites/(counts|claims)")

# These run the library with its counts switched on.
graze_part(suites/counts USES bench_pair)
graze_program(graze-counts suites/counts/counts_main.cpp core_counted bench_counts bench_cli CLI11::CLI11)
graze_tests(counts_tests core_counted bench_counts IN suites/counts)

graze_part(suites/claims USES bench_counts bench_cli)
graze_program(graze-claims suites/claims/claims_main.cpp bench_claims)
graze_program(graze-claim-counts suites/claims/counts_main.cpp core_counted naive_counted bench_claims)
graze_tests(claims_tests core_counted naive_counted bench_claims IN suites/claims)

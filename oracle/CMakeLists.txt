set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE)
find_package(CGAL CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)

graze_part(opinion PLAIN USES core_model)
graze_part(stage PLAIN USES core_model)
graze_part(cgal PLAIN USES oracle_opinion oracle_stage PRIVATE_LINKS CGAL::CGAL)
graze_part(boost PLAIN USES oracle_opinion oracle_stage PRIVATE_LINKS Boost::headers ${GMP_LIBRARY})
graze_part(judge PLAIN USES oracle_cgal oracle_boost)
graze_part(peers PLAIN USES core_model LINKS graze::box2d graze::chipmunk graze::geos
           PRIVATE_LINKS Boost::headers CGAL::CGAL)
list(JOIN GRAZE_MISSING_PEERS ", " missing_peers)
set_source_files_properties(peers/missing.cpp PROPERTIES COMPILE_DEFINITIONS "GRAZE_MISSING_PEERS=\"${missing_peers}\"")
graze_part(subjects USES core_answer core_io)
graze_part(cli PLAIN USES oracle_judge oracle_subjects core_cli)

graze_program(graze-check cli/check_main.cpp oracle_cli)
graze_tests(oracle_tests oracle_cli oracle_peers)

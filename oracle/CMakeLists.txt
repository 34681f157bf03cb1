graze_part(opinion PLAIN USES core_model)

set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE)
find_package(CGAL CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
graze_part(stage PLAIN USES core_model)
# CGAL is linked privately because it would pass -frounding-math on to its users.
graze_part(cgal PLAIN USES oracle_opinion oracle_stage PRIVATE_LINKS CGAL::CGAL)
graze_part(boost PLAIN USES oracle_opinion oracle_stage PRIVATE_LINKS Boost::headers ${GMP_LIBRARY})

graze_tests(oracle_tests oracle_cgal oracle_boost)

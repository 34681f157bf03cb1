graze_part(model)
target_include_directories(core_model PUBLIC include)
target_compile_features(core_model PUBLIC cxx_std_20)

if(NOT GRAZE_SUITE)
    return()
endif()

graze_part(io USES core_model LINKS fmt::fmt nlohmann_json::nlohmann_json)
graze_part(cli PLAIN USES core_io LINKS CLI11::CLI11)

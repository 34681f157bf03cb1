graze_part(model)
target_include_directories(core_model PUBLIC include)
target_compile_features(core_model PUBLIC cxx_std_20)

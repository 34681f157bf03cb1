# What scripts/run builds.
add_custom_target(run_programs)
add_dependencies(run_programs graze-bench graze-check graze-replay graze-draw fuzz-blind)

# -O1 compiles in under two thirds of the time. No benchmark times these; the oracles and the peers are not among them.
foreach(target graze-bench graze-check graze-replay graze-draw fuzz-blind fuzz-large core_draw oracle_cli oracle_promises
        fuzz_input fuzz_cost fuzz_properties fuzz_generate fuzz_growth fuzz_finding fuzz_targets fuzz_shrink fuzz_replay)
    target_compile_options(${target} PRIVATE -O1)
endforeach()

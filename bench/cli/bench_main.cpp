// Runs the benchmarks and prints Google Benchmark's JSON. `graze bench` drives it and writes the report.
#include <iostream>

#include "bench/cli/program.hpp"
#include "bench/cli/run.hpp"

int main(int argc, char** argv) {
    graze::bench::Options options;
    CLI::App app("Runs benchmarks and prints their results as JSON. `graze bench` also writes a report.");
    app.add_flag("--quick", options.quick, "Fewer sizes and shorter repetitions");
    app.add_flag("--small", options.small, "Of the built-in workloads, only sizes up to 1024");
    app.add_option("--filter", options.filter, "Run the rows whose names hold a match");
    app.add_option("--scene", options.scenes, "Time a scene; without --filter, nothing else")
        ->allow_extra_args(false);
    app.add_option("--subject", options.subjects, "Also time this engine, or exec:COMMAND")
        ->allow_extra_args(false);
    app.add_option("--motion", options.motion, "Set a scene without frames moving: teleport or drift");
    app.add_option("--moving", options.moving, "The share of its bodies that move, from 0 to 1");
    app.add_option("--copies", options.copies, "Lay this many copies of each scene side by side");
    return graze::bench::run_program(app, argc, argv, [&](const std::string& vector_target) {
        return graze::bench::run(options, vector_target, std::cout);
    });
}

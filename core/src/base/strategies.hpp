// The one list of broadphase strategies. The library, the commands, the tests, the fuzzer and the benchmarks
// all take theirs from it.
//
// To add one, name it in the public enum `Strategy`, add its line here, and define `make_<enumerator>` (see
// broadphase/pair_finder.hpp) in a new file. The list is a macro so that programs which need only the names,
// such as the oracles, do not link the strategies.
#pragma once

/// Applies `ENTRY(enumerator, name on the command line)` to each.
#define GRAZE_STRATEGIES(ENTRY) \
    ENTRY(automatic, "auto")    \
    ENTRY(grid, "grid")         \
    ENTRY(strips, "strips")     \
    ENTRY(sap, "sap")           \
    ENTRY(tree, "tree")         \
    ENTRY(brute, "brute")

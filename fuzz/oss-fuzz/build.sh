#!/usr/bin/env bash
# Builds the fuzz targets as OSS-Fuzz and ClusterFuzz expect: with CXX and CXXFLAGS, against LIB_FUZZING_ENGINE,
# into OUT, each beside an archive of its seeds. The image needs the group `run` of scripts/packages.txt.
set -euo pipefail
root=$(dirname "$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")")
out=$(realpath -m "${OUT:?set OUT to the folder for the fuzz targets}")
build=${WORK:-$root/build}/oss-fuzz
targets=(pair distance scene sweep terrain simulate parse)

# CMake reads CXX and CXXFLAGS only into a fresh cache. CGAL's arrangements fail the vptr check.
CXX=${CXX:-clang++} CXXFLAGS="${CXXFLAGS:--O1 -fsanitize=fuzzer-no-link,address} -fno-sanitize=vptr" \
    cmake --fresh -S "$root" -B "$build" -G Ninja -DGRAZE_FUZZERS=ON -DGRAZE_TESTS=OFF -DGRAZE_BENCHMARKS=OFF \
    -DGRAZE_FUZZING_ENGINE="${LIB_FUZZING_ENGINE:--fsanitize=fuzzer}"
cmake --build "$build" --target "${targets[@]/#/fuzz-}"

mkdir -p "$out"
for target in "${targets[@]}"; do
    cp "$build/bin/fuzz-$target" "$out/"
    (cd "$root/fuzz/corpus/$target" && cmake -E tar cf "$out/fuzz-${target}_seed_corpus.zip" --format=zip -- *)
done
printf '[libfuzzer]\nentropic = 0\n' | tee "$out"/fuzz-{pair,distance,sweep,terrain,simulate}.options >"$out/fuzz-scene.options"
cp "$root/fuzz/targets/parse.dict" "$out/fuzz-parse.dict"

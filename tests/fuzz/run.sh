#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER [OPTION...]
# Builds the fuzz targets in that folder, with clang++, and runs each from the samples. The options go to libFuzzer.
# A find is kept there as fuzz/TARGET/crash-*, and each corpus stays beside it for the next run.
set -euo pipefail
mkdir -p "${1:?usage: run.sh BUILD_FOLDER [OPTION...]}"
build=$(cd "$1" && pwd)
shift
cd "$(dirname "$0")/../.."
# shellcheck source=tests/scripts/quietly.sh
source tests/scripts/quietly.sh
targets=(text csv json board notation grid cars moves board_answer game game_answer)
quietly cmake -B "$build" -DCMAKE_CXX_COMPILER=clang++ -DSANITIZE=address,undefined,fuzzer-no-link \
  -DCMAKE_CXX_FLAGS_RELEASE=-O1
quietly cmake --build "$build" -j "$(nproc)" --target fuzzers

seed() {
  mkdir -p "$build/fuzz/$1/corpus"
  for file in "${@:2}"; do head -c 2000 "$file" > "$build/fuzz/$1/corpus/${file//\//_}"; done
}
seed text tests/inputs/*/same/*
seed board samples/gridlock/*.in tests/inputs/gridlock/*/*
seed notation tests/fuzz/puzzles.txt tests/inputs/gridlock/{lists,scoring,doubtful}/*
seed csv tests/inputs/gridlock/*/*.csv
seed json tests/inputs/gridlock/*/*.json*
seed grid tests/inputs/gridlock/boards/*.txt
seed cars
tail -n +2 tests/inputs/gridlock/boards/cars-9x9.csv > "$build/fuzz/cars/corpus/seed"
seed moves
echo 'C-1 BD3 "A+4"' > "$build/fuzz/moves/corpus/seed"
seed board_answer samples/gridlock/*.out
seed game samples/tetris3d/*.in tests/inputs/tetris3d/*/*
seed game_answer samples/tetris3d/*.out

fuzz() {
  cd "fuzz/${*: -1}"
  if ! "../../tests/fuzz/fuzz_${*: -1}" corpus -max_len=6000 -timeout=10 "${@:1:$#-1}" > log 2>&1; then
    tail -n 40 log
    return 1
  fi
  echo "${*: -1}: $(grep DONE log)"
}
export -f fuzz
cd "$build"
printf '%s\n' "${targets[@]}" | xargs -n 1 -P "$(nproc)" bash -c 'fuzz "$@"' - "$@"

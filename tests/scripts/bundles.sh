#!/usr/bin/env bash
# usage: bundles.sh BUILD_FOLDER [COMPILER [LAUNCHER]]
# Compiles each of the six bundles alone, and runs it on the samples as ejudge and DOMjudge would.
set -euo pipefail
# shellcheck source=tests/scripts/quietly.sh
source "$(dirname "$0")/quietly.sh"
root=$(cd "$(dirname "$0")/../.." && pwd)
quietly cmake --build "$1" --target bundle
bundles=$(cd "$1/bundle" && pwd)
compiler=${2:-g++}
launcher=${3:-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Runs a bundle, and requires its exit status.
expect() {
  local status=0
  $launcher "$work/$2.exe" "${@:3}" 2> errors || status=$?
  [ "$status" = "$1" ] || { echo "status $status, not $1, from: ${*:2}" && cat errors && exit 1; } >&2
}

cp "$bundles"/*.cpp .
for file in gridlock.cpp tetris3d.cpp; do
  # Judges limit the size of a submission, and one that stores it with CRLF line ends must still take it.
  [ $(($(wc -c < "$file") + $(wc -l < "$file"))) -lt 65536 ] || { echo "$file is too large" && exit 1; }
done
printf '%s\n' *.cpp | xargs -P "$(nproc)" -I {} sh -c "$compiler -O2 -std=c++17 {} -o \$(basename {} .cpp).exe"
$compiler -DEJUDGE -std=gnu++20 -Wall -Werror -fsyntax-only ./*_check.cpp

mkdir 'отзыв жюри'
for program in gridlock tetris3d; do
  tests=("$root/samples/$program"/*.in)
  [ -z "$launcher" ] || tests=("${tests[@]:0:2}")  # a launcher is slow to start
  for test in "${tests[@]}"; do
    cp "$test" 'тест 1.dat'
    cp "${test%.in}.out" 001.ans

    # ejudge: fixed files for the solution, paths for the others, and its own files after the answer.
    cp "$test" $program.in
    expect 0 $program < /dev/null
    rm $program.in
    cmp $program.out 001.ans
    EJUDGE=1 expect 0 ${program}_validate 'тест 1.dat' < "$test"
    EJUDGE=1 expect 0 ${program}_check 'тест 1.dat' $program.out 001.ans 001.inf
    [ ! -e 001.inf ]

    # DOMjudge: streams, and a folder for the message.
    expect 0 $program < "$test" > answer
    expect 42 ${program}_validate --kattis < "$test"
    expect 42 ${program}_check 'тест 1.dat' 001.ans 'отзыв жюри/' < answer
    grep -q '^ok ' 'отзыв жюри/judgemessage.txt'
  done
  echo 2 999 999 > wrong
  EJUDGE=1 expect 1 ${program}_check 'тест 1.dat' wrong 001.ans
  EJUDGE=1 expect 2 ${program}_check 'тест 1.dat' missing 001.ans
  expect 43 ${program}_check 'тест 1.dat' 001.ans 'отзыв жюри/' < wrong
  expect 43 ${program}_validate --kattis < wrong
  expect 2 $program < wrong
done
echo "bundles: ok"

#!/usr/bin/env bash
# usage: packages.sh BUILD_FOLDER
# Builds the packages, compiles each checker and validator with its judge's flags, and calls them in its judge's way.
# shellcheck disable=SC2094  # a judge gives one file both by name and on standard input, and it is only read
set -euo pipefail
# shellcheck source=tests/scripts/quietly.sh
source "$(dirname "$0")/quietly.sh"
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO, in $PWD" >&2' ERR
quietly cmake --build "$build" --target packages
cp -r "$build/packages" "$work/first"
quietly cmake --build "$build" --target packages
diff -r "$build/packages" "$work/first"
for page in "$build"/packages/*.pdf; do pdfinfo "$page" | grep '^Pages: *1$' > /dev/null; done
python3 "$(dirname "$0")/package_contents.py" "$build/packages"

# expect STATUS COMMAND...
expect() {
  local status=0
  "${@:2}" > out 2> errors || status=$?
  [ "$status" = "$1" ] || { echo "status $status, not $1, from: ${*:2}" && cat errors && false; } >&2
}

# unpack JUDGE FLAGS CHECKER VALIDATOR
unpack() {
  mkdir "$work/$program-$1"
  cd "$work/$program-$1"
  cmake -E tar xf "$build/packages/$program-$1.zip"
  echo 2 999 999 > wrong
  echo '«1»' > malformed
  # bundles.sh has compiled the same files with -O2, which takes twice as long.
  [ $# = 1 ] || printf '%s\n' "$3 -o check" "$4 -o validate" | xargs -L 1 -P 2 sh -c "g++ $2 -O0 \"\$@\"" -
}

for program in gridlock tetris3d; do
  unpack kattis '-Wall -Werror -O2 -std=gnu++20 -static' output_validators/checker/check.cpp input_validators/validate.cpp
  mkdir feedback
  for test in data/{sample,secret}/*.in; do
    expect 42 ./validate "$(sed -n 's/^input_validator_flags: //p' data/testdata.yaml)" < "$test"
    expect 42 ./check "$test" "${test%in}ans" feedback/ < "${test%in}ans"
  done
  expect 43 ./check "$test" "${test%in}ans" feedback/ < wrong
  grep -q '^wrong answer' feedback/judgemessage.txt
  expect 43 ./validate --kattis < wrong
  grep -q 'standard input' problem_statement/problem.en.tex
  pdfinfo problem_statement/problem.pdf | grep '^Pages: *2$' > /dev/null
  pdftotext -f 2 problem_statement/problem.pdf - | grep 'Входные данные' > /dev/null
  # Hydro builds solutions as C++14. The wrong ones differ from a right one only by a macro.
  printf '%s\n' submissions/accepted/* | quietly xargs -n 1 -P 2 g++ -std=c++14 -fsyntax-only

  unpack dmoj '-Wall -O2 -std=c++17 -DONLINE_JUDGE' check.cpp validate.cpp
  mapfile -t names < <(sed -n 's/.*{in: \(.*\)\.in,.*/\1/p' init.yml)
  for test in "${names[@]}"; do
    expect 0 ./validate --group st1 < "$test.in"
    expect 0 ./check "$test.in" "$test.out" "$test.out"
  done
  expect 1 ./check "$test.in" wrong "$test.out"
  grep -q 999 out

  unpack ejudge
  python3 -c "import xml.dom.minidom as xml; xml.parse('problems/$program/statement.xml')"
  make -s -j 2 -C problems/$program
  for test in "problems/$program"/tests/*.dat; do
    expect 0 problems/$program/validate "$test" < "$test"
    EJUDGE=1 expect 0 problems/$program/check "$test" "${test%dat}ans" "${test%dat}ans" info
  done
  EJUDGE=1 expect 1 problems/$program/check "$test" wrong "${test%dat}ans"
  EJUDGE=1 expect 2 problems/$program/check "$test" malformed "${test%dat}ans"
  expect 1 problems/$program/validate wrong
  expect 0 problems/$program/validate "$test" wrong
  mistaken=("problems/$program"/solutions/wrong_answer/*)
  g++ -std=c++17 "${mistaken[0]}" -o mistaken
  expect 1 "$build/bin/$program" grade problems/$program/tests --io file --cpu-limit 60 -- ./mistaken
  grep -q ' OK ' out

  unpack polygon '-x c++ -O2 -static -DCMS' files/check.cpp files/validate.cpp
  python3 -c "import xml.dom.minidom as xml; xml.parse('problem.xml')"
  grep -o ' path="[^"]*"' problem.xml | cut -d '"' -f 2 | xargs ls > /dev/null
  for number in $(seq -w "$(sed -n 's/.*<test-count>\(.*\)<.*/\1/p' problem.xml)"); do
    expect 0 ./validate --testset tests < "tests/$number"
    expect 0 ./check "tests/$number" "tests/$number.a" "tests/$number.a"
    [ "$(cat out)" = 1.0 ]
  done
  for answer in wrong malformed; do
    expect 0 ./check tests/01 tests/01.a $answer
    [ "$(cat out)" = 0.0 ]
  done
  grep -q 'found "?1?"' errors
  expect 3 ./check tests/01 wrong tests/01.a
done
echo "packages: ok"

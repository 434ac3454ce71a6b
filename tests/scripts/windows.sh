#!/usr/bin/env bash
# usage: windows.sh NATIVE_BUILD_FOLDER
# Cross-builds the Windows zip in build-windows, and runs every verb from it under Wine against the native programs.
set -euo pipefail
# shellcheck source=tests/scripts/quietly.sh
source "$(dirname "$0")/quietly.sh"
root=$(cd "$(dirname "$0")/../.." && pwd)
native=$(cd "$1/bin" && pwd)
compiler=x86_64-w64-mingw32-g++-posix
build=$root/build-windows
quietly cmake -S "$root" -B "$build" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=$compiler -DSTRICT=ON
rm -f "$build"/*.zip  # of an earlier version
quietly cmake --build "$build" -j "$(nproc)" --target package

work=$(mktemp -d)
# Wine says only why it could not set up a program's memory, which would look like a silent exit of ours.
export WINEPREFIX=$work/wine WINEDEBUG=-all,err+virtual LC_ALL=C.UTF-8
trap 'wineserver -k || true; rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR
mkdir "$WINEPREFIX" "$work/Мои задачи"
wineserver -p
wineboot > "$work/boot.log" 2>&1 || { cat "$work/boot.log" && false; }
cd "$work/Мои задачи"
cmake -E tar xf "$build"/*.zip
mv olympiad-solvers-*/* .

# Requires the same output from both builds, and from each the exit status $status, or 0.
same() {
  local here=0 there=0
  "$native/$program" "$@" > expected 2> expected-errors < /dev/null || here=$?
  wine $program.exe "$@" > got 2> got-errors < /dev/null || there=$?
  cmp expected got && cmp expected-errors got-errors && [ "$here $there" = "${status:-0} ${status:-0}" ] && return
  echo "status $there and natively $here, not ${status:-0}, or another output from: $program $*" && cat got-errors && false
}

# Requires a part of grade's output.
graded() {
  wine $program.exe grade "${@:2}" > got 2> got-errors < /dev/null || true
  grep -q -- "$1" got got-errors || { cat got got-errors && false; }
}

cat > trouble.cpp << 'END'
#include <cstdio>
#include <cstdlib>
#include <cstring>
int main(int, char** argv) {
  if (argv[1][0] == 'a') std::fputs(argv[2], stderr), std::exit(5);
  if (FILE* pipe = argv[1][0] == 'p' ? _popen(argv[2], "wb") : nullptr) return std::fputs(argv[3], pipe), _pclose(pipe);
  if (argv[1][0] == 'c') *static_cast<volatile int*>(nullptr) = 0;
  while (argv[1][0] == 'l') if (void* volatile leak = std::malloc(1 << 20)) std::memset(leak, 1, 1 << 20);
  for (volatile bool flood = argv[1][0] == 'f';;) if (flood) std::printf("%99999d", 1);
}
END
$compiler -static trouble.cpp -o trouble.exe

for program in gridlock tetris3d; do
  cp samples/$program/sample-1.in 'тест 1.in'
  cp samples/$program/sample-1.out 'ответ 1.out'
  same 'тест 1.in'
  status=2 same 'нет такого.in'
  status=2 same samples
  status=2 same 'тест 1.in' -o 'тест 1.in'
  same check 'тест 1.in' 'ответ 1.out'
  verdict=2 # a board is no answer, while a game reads as wrong cubes
  [ $program = gridlock ] || verdict=1
  status=$verdict same check 'тест 1.in' 'тест 1.in'
  same validate 'тест 1.in'
  same show 'тест 1.in'
  status=1 same show 'тест 1.in' 'тест 1.in' --svg -
  for family in $("$native/$program" gen --list | cut -d ' ' -f 1); do same gen --seed 7 --family "$family"; done
  for name in powershell-utf16 dos-ctrl-z; do
    cp "$root/tests/inputs/$program/same/$name.in" saved.in
    wine $program.exe < <(cat saved.in) | cmp - <("$native/$program" saved.in)
  done
  sed 's/$/\r/' 'тест 1.in' | wine $program.exe validate

  cp 'тест 1.in' $program.in
  echo old | tee $program.out > 'новый ответ.out'
  wine $program.exe < /dev/null
  wine $program.exe $program.in -o 'новый ответ.out'
  cmp $program.out 'ответ 1.out'
  "$native/$program" gen --seed 1 > other.in
  wine trouble.exe pipe $program.exe "$(cat other.in)" | cmp - <("$native/$program" other.in)
  rm $program.out
  wine trouble.exe pipe $program.exe "$(seq 3)"
  cmp $program.out 'ответ 1.out'
  cmp 'новый ответ.out' 'ответ 1.out'

  mkdir -p 'один тест'
  cp 'тест 1.in' 'один тест'
  cp $program.exe 'моё решение.exe'
  graded 'passed \([0-9]*\) of \1$' --time-limit 20 -- $program.exe
  graded 'passed 5 of 5' --random 5 --time-limit 20 --io file -- 'моё решение.exe'
  graded 'тест 1 RE .*exit status 5: a "b\\" c\\$' 'один тест' --time-limit 20 -- trouble.exe arguments "a \"b\\\" c\\"
  graded ' RE .*0xC0000005' 'один тест' --time-limit 20 -- trouble.exe crash
  graded ' PE .*64 MiB' 'один тест' --time-limit 60 -- trouble.exe flood
  graded ' TL ' 'один тест' --time-limit 0.5 -- trouble.exe hang
  graded ' TL ' 'один тест' --cpu-limit 0.2 -- trouble.exe hang
  graded ' ML ' 'один тест' --time-limit 20 --memory-limit 100 -- trouble.exe leak
  graded 'cannot start' 'один тест' -- missing.exe
done
program=gridlock
printf '@"%%~dp0trouble.exe" arguments %%1\r\n@exit 5\r\n' > 'my run.bat'
mkdir one
cp samples/gridlock/sample-1.in one
graded 'exit status 5: a&echo|b$' one --time-limit 20 -- 'my run.bat' 'a&echo|b'
graded 'cannot take "%PATH%" as text' one -- 'my run.bat' '%PATH%'
echo old > linked
ln linked link
wine gridlock.exe one/sample-1.in -o linked
cmp link samples/gridlock/sample-1.out
status=3 same check one/sample-1.in link link linked
cp "$root/tests/fuzz/puzzles.txt" list
grep '^02' list | wine gridlock.exe batch -o list
grep '^02' "$root/tests/fuzz/puzzles.txt" | cmp - list
same census --part 3/10000
GRIDLOCK_SEARCH=portable same census --part 3/10000
for board in "$root"/tests/inputs/gridlock/boards/*; do cp "$board" . && same show "${board##*/}"; done
cp "$root/tests/fuzz/puzzles.txt" 'все доски.txt'
same batch 'все доски.txt' --threads 3
same gen --seed 7 --moves 25
same levels --seed 7 --count 20 --moves 4-14 --walls 1
same convert one/sample-1.in --to line
printf '5-3\r\nhint\r\nsolve\r\n' | wine gridlock.exe play one/sample-1.in | grep -c 'after 4 moves' > /dev/null
mkdir класс
cp gridlock.exe класс/Аня.bin
cp tetris3d.exe класс/Боря.bin
echo 'Ready | .bin | | {source}' > languages.txt
graded 'cannot keep the students.*--trust' samples/gridlock --class класс --languages languages.txt
graded 'Аня  *Ready  *26/26' samples/gridlock --class класс --languages languages.txt --trust --report отзывы --jobs 2
[ -s отзывы/Боря/failed.svg ]
[ -z "$(find "$WINEPREFIX" -name 'grade-*')" ]

bash "$root/tests/scripts/bundles.sh" "$build" "$compiler -static" wine
echo "windows: ok"

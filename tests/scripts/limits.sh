#!/usr/bin/env bash
# usage: limits.sh BUILD_FOLDER
# Tries each stated limit, just under and just over, within 512 MB of address space. A minute counts as a hang.
set -euo pipefail
PATH="$(cd "$1/bin" && pwd):$PATH"
large=$(cd "$(dirname "$0")/../inputs/gridlock/large" && pwd)/loose12x12-38.csv
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# try TITLE STATUS PART_OF_THE_MESSAGE COMMAND
try() {
  local status=0 TIMEFORMAT="%5R s  $1"
  time (ulimit -v "${memory:-524288}" && timeout 60 bash -c "$4" > out 2> errors < /dev/null) || status=$?
  if [ $status != "$2" ] || ! grep -q -- "$3" errors <(echo) || [ "$(wc -l < errors)" -gt 1 ]; then
    echo "status $status: $(head -c 300 errors)" && exit 1
  fi
}

# game W D H n m k: each piece is a row of cubes that shifts to and fro.
game() {
  awk -v size="$1 $2 $3" -v n="$4" -v m="$5" -v k="$6" 'BEGIN {
    print size; print n
    for (p = 1; p <= n; p++) {
      print m; for (c = 1; c <= m; c++) print c, p, 1
      print k; for (o = 1; o <= k; o++) print "shift z", o % 2 ? "+" : "-"
    }
  }'
}

# A slow game: every piece is scattered through the middle of the field, and keeps turning.
scattered() {
  awk 'BEGIN {
    srand(1); print "1000 1000 1000"; print 1000
    for (p = 0; p < 1000; p++) {
      # A piece keeps to its own class of coordinates modulo 10, which turns about its base preserve.
      print 1000; x = 495 + p % 10; y = 495 + int(p / 10) % 10; z = 495 + int(p / 100); print x, y, z
      for (c = 1; c < 1000; c++) {
        cell = (c * 7919 + 456336) % 912673
        print x + 10 * (cell % 97 - 48), y + 10 * (int(cell / 97) % 97 - 48), z + 10 * (int(cell / 9409) - 48)
      }
      print 1000; for (o = 0; o < 1000; o++) print "rotate", substr("xyz", 1 + int(3 * rand()), 1)
    }
  }'
}

padded() { cat "$1" && head -c $(($2 - $(wc -c < "$1"))) /dev/zero | tr '\0' "$3"; }

game 1000 1000 1000 1000 1000 1000 > largest.in
try 'W, D, H, n, m, k = 1000' 0 '' 'tetris3d largest.in -o largest.out'
try 'check of its million cubes' 0 '^ok 1000000 cubes' 'tetris3d check largest.in largest.out largest.out'
scattered > scattered.in
try 'the same, scattered and turning' 0 '' 'tetris3d scattered.in'
for over in '1001 1 1 0 1 0' '1 1001 1 0 1 0' '1 1 1001 0 1 0' '9 1000 9 1001 1 0' '1000 9 9 1 1001 0' '9 9 9 1 1 1001'; do
  read -ra sizes <<< "$over"
  game "${sizes[@]}" > over.in
  try "W D H n m k = $over" 2 'to 1000)' 'tetris3d over.in'
done
game 100 100 100 100 100 100 > statement.in
try 'validate at 100' 0 '' 'tetris3d validate statement.in'
try 'show of 10,000 cubes' 0 '' 'tetris3d show statement.in --svg -'
game 137 73 1 73 137 0 > over.in
try 'validate over 100' 3 'to 100)' 'tetris3d validate over.in'
try 'show of 10,001 cubes' 2 'limit is 10000' 'tetris3d show over.in --svg -'
memory=100000 try 'the largest field in 100 MB' 2 'out of memory' 'tetris3d largest.in'

mebibytes64=$((64 << 20))
for program in gridlock tetris3d; do
  $program gen --seed 1 > test.in
  $program test.in > test.out
  padded test.in $mebibytes64 '\r' > full
  try "$program, 64 MiB" 0 '' "$program full"
  try "$program, a byte more" 2 'limit of 64 MiB' "(cat full; echo) | $program"
  try "$program, endless input" 2 'limit of 64 MiB' "yes 2> /dev/null | $program"
  padded /dev/null $mebibytes64 '\377' > full
  try "$program, 64 MiB of binary" 2 'expected' "$program full"
  padded test.out $mebibytes64 '\n' > full
  try "$program check, 64 MiB" 0 '^ok' "$program check test.in full"
  try "$program check, a byte more" 2 'limit of 64 MiB' "(cat full; echo) | $program check test.in -"
  try "$program check, endless output" 2 'limit of 64 MiB' "yes 1 2> /dev/null | $program check test.in -"
done
printf '1\nH 3 1 2\n' > test.in
try 'gridlock check, 14 million legal moves' 1 '1 is enough' "(echo 14000001; yes '1 1 1 -1' 2> /dev/null | head -n 7000000) | gridlock check test.in -"

board=BBoJoooHoJCCGHAAKLGDDoKLooIEEoFFIooo
try 'batch, a line of 1 MiB' 0 '' "printf '%1048576s\n' $board | gridlock batch"
try 'batch, a byte more' 2 'limit of 1 MiB' "printf '%1048577s\n' $board | gridlock batch"
try 'batch, a line of 1 GB' 2 'limit of 1 MiB' 'head -c 1000000000 /dev/zero | gridlock batch'
easy=ooooooooooooAAoooooooooooooooooooooo
memory=40000 try 'batch, an array of 300,000 records on a line' 0 '' \
  "(printf [; yes '{\"id\": 1, \"board\": \"$easy\"},' 2> /dev/null | head -n 300000 | tr -d '\\n'; echo '\"$easy\"]') | gridlock batch --json"
wrapped() { echo "{\"levels\": [\"$easy\"," && head -c $(($1 - 92)) /dev/zero | tr '\0' ' ' && echo "\"$easy\"]}"; }
wrapped $mebibytes64 > full
try 'batch, a value of JSON of 64 MiB' 0 '' 'gridlock batch full'
wrapped $((mebibytes64 + 9)) > full
try 'batch, a larger one' 2 'limit of 64 MiB' 'gridlock batch full'
fold -w 6 <<< $easy > rows
for _ in $(seq 20); do cat rows rows > twice && mv twice rows; done
memory=80000 try 'batch, a million boards as rows' 0 '' 'gridlock batch rows'
memory=200000 try 'the same, for one board' 2 'second board' 'gridlock rows'
try 'batch, 256 threads' 0 '' "yes $board 2> /dev/null | head -n 2000 | gridlock batch --threads 256"
try 'batch, 257 threads' 2 'to 256' 'gridlock batch --threads 257'
try 'batch, the most states' 0 ' 541934$' "echo $board | gridlock batch --cluster >&2"
try 'batch, a label for each of them' 0 '^541934$' "echo $board | gridlock batch --positions --json | wc -l >&2"
# grid ROWS COLUMNS
grid() { echo "$1 $2" && for row in $(seq "$1"); do printf "%-$2s\n" "$([ "$row" = 1 ] && echo AA)" | tr ' ' .; done; }
for size in '3 3' '16 16' '2 3' '3 2' '17 16' '16 17'; do grid "${size% *}" "${size#* }" > "${size/ /x}"; done
for size in 3x3 16x16; do try "a board of $size" 0 '' "gridlock $size && gridlock show $size"; done
for size in 2x3 3x2 17x16 16x17; do try "a board of $size" 2 '3 to 16 cells' "gridlock $size"; done
try 'a search within its memory' 0 '' "echo BBICCoGoIDDDGAAJoLoHoJKLoHEEKLooooFF | gridlock - --steps --memory-limit 2"
try 'a search over its memory' 2 'limit of 1 MB' "echo BBICCoGoIDDDGAAJoLoHoJKLoHEEKLooooFF | gridlock - --steps --memory-limit 1"
memory=32000 try 'a large search within its memory' 0 'not proved' "gridlock '$large' --memory-limit 8 --time-limit 9999"
memory=30000 try 'the system has less than the option' 2 'system has no more memory' "gridlock '$large' --memory-limit 999"
memory=30000 try 'the same, with a solution' 0 'not proved' "gridlock '$large' --memory-limit 999 --time-limit 5"
memory=30000 try 'the default follows the system' 2 'limit of 14 MB' "gridlock '$large'"
memory=30000 try 'a list goes on after such a board' 0 '^2$' \
  "(echo $easy; gridlock convert '$large' --to line; echo $easy) | gridlock batch --memory-limit 999 2> /dev/null | wc -l >&2"
try 'gen, 52 moves' 1 'needs 51' 'gridlock gen --seed 1 --moves 52'
try 'census, 10,001 parts' 2 'up to 10000' 'gridlock census --part 1/10001'
try 'census, 10,000 parts' 0 '' 'gridlock census --part 10000/10000 2> summary'
try 'gen, 30 moves' 0 '' 'gridlock gen --seed 1 --moves 30'

# Kills a run as soon as it starts to write.
drafts=0
for _ in 1 2 3; do
  echo old > answer
  tetris3d largest.in -o answer &
  until compgen -G '.unfinished-*' > /dev/null || ! kill -0 $! 2> /dev/null; do :; done
  kill -KILL $! 2> /dev/null || true
  wait $! 2> /dev/null || true
  [ "$(head -c 4 answer)" = old ] || cmp answer largest.out
  compgen -G '.unfinished-*' > /dev/null && drafts=$((drafts + 1))
  rm -f .unfinished-*
done
[ $drafts -gt 0 ] || { echo "no run was killed while it wrote" && exit 1; }
echo "limits: ok"

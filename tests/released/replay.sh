#!/usr/bin/env bash
# usage: replay.sh RELEASE_FOLDER [--print]
# Runs the calls of that release's transcript, among its stored files, with the programs on the PATH. Shows the first
# calls that differ, and exits 1 if any does. With --print, it prints a new transcript instead.
set -u
release=$(cd "$1" && pwd) || exit
mode=${2:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R "$release/files" "$scratch/work" && cd "$scratch/work" || exit

run() {
  bash -o pipefail -c "$1" < /dev/null 2> "$scratch/errors"
  echo "[$?]"
}

excerpt() { awk 'NR <= 12 { print "    " substr($0, 1, 200) } END { if (NR > 12) print "    and " NR - 12 " more lines" }'; }

# Takes the call's line number, the call, and what the transcript has below it.
check() {
  calls=$((calls + 1))
  run "$2" > "$scratch/got"
  printf %s "$3" | cmp -s - "$scratch/got" && return
  faults=$((faults + 1))
  [ $faults -le 3 ] || return
  echo "${release##*/}/transcript.txt:$1: \$ $2"
  echo "  expected (<) and got (>):"
  printf %s "$3" | diff -a - "$scratch/got" | grep -a '^[<>]' | excerpt
  [ -s "$scratch/errors" ] || return
  echo "  standard error:"
  excerpt < "$scratch/errors"
}

if [ "$mode" = --print ]; then
  while IFS= read -r line; do
    [[ $line = '$ '* || $line = '## '* ]] && echo "$line"
    [[ $line = '$ '* ]] && run "${line:2}"
  done < "$release/transcript.txt"
  exit 0
fi

calls=0 faults=0 number=0 start=0 call='' expected=''
while IFS= read -r line; do
  number=$((number + 1))
  if [[ $line = '$ '* ]]; then
    [ -z "$call" ] || check $start "$call" "$expected"
    start=$number call=${line:2} expected=''
  elif [[ $line != '## '* ]]; then
    expected+=$line$'\n'
  fi
done < "$release/transcript.txt"
check $start "$call" "$expected"
echo "$faults of $calls calls differ"
[ $faults = 0 ]

#!/usr/bin/env bash
# usage: replay.sh RELEASE_FOLDER
# Runs the calls of that release's transcript, among its stored files, with the programs on the PATH, and prints a new one.
set -u
release=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$release"/files/* "$work"
cd "$work" || exit
while IFS= read -r line; do
  [[ $line = '$ '* || $line = '## '* ]] && echo "$line"
  [[ $line = '$ '* ]] || continue
  bash -o pipefail -c "${line:2}" < /dev/null 2> "$work/.errors"
  echo "[$?]"
done < "$release/transcript.txt"

#!/usr/bin/env bash
# usage: archives.sh BUILD_FOLDER
# Builds the .tar.gz and the .deb, unpacks each, and grades the samples that it holds with the programs that it holds.
set -euo pipefail
# shellcheck source=tests/scripts/quietly.sh
source "$(dirname "$0")/quietly.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
quietly cpack --config "$1/CPackConfig.cmake" -B "$work"
cd "$work"
tar xf ./*.tar.gz
dpkg-deb --extract ./*.deb deb
for prefix in olympiad-solvers-*/ deb/usr/; do
  for program in gridlock tetris3d; do
    quietly "${prefix}bin/$program" grade -- "${prefix}bin/$program"
  done
done
echo "archives: ok"

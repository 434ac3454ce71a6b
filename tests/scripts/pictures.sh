#!/usr/bin/env bash
# Draws the manuals' figures into FOLDER/gridlock/figures and FOLDER/tetris3d/figures, with the programs on the PATH.
set -euo pipefail
samples="$(dirname "$0")/../../samples"
folder=${1:?usage: pictures.sh FOLDER}
mkdir -p "$folder"/{gridlock,tetris3d}/figures

gridlock show "$samples/gridlock/sample-1.in" --svg "$folder/gridlock/figures/sample.svg" --animate
gridlock show "$samples/gridlock/sample-1.in" --svg "$folder/gridlock/figures/moves.svg"
tetris3d show "$samples/tetris3d/stack.in" --svg "$folder/tetris3d/figures/stack.svg"
tetris3d show "$samples/tetris3d/rotate-x.in" --step 1:0 --svg "$folder/tetris3d/figures/before.svg"
for axis in x y z; do
  tetris3d show "$samples/tetris3d/rotate-$axis.in" --step 1:1 --svg "$folder/tetris3d/figures/rotate-$axis.svg"
done

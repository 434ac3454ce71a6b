#!/usr/bin/env bash
# Draws the manuals' figures into FOLDER/gridlock/figures and FOLDER/tetris3d/figures, with the programs on the PATH.
set -euo pipefail
samples="$(dirname "$0")/../../samples"
folder=${1:?usage: pictures.sh FOLDER}
mkdir -p "$folder"/{gridlock,tetris3d}/figures

gridlock show "$samples/gridlock/sample-1.in" --svg "$folder/gridlock/figures/sample.svg" --animate
printf '4 7\n...B...\nAA.B...\n..CC.x.\n.......\n' | gridlock show - --svg "$folder/gridlock/figures/rows.svg"
tetris3d show "$samples/tetris3d/stack.in" --svg "$folder/tetris3d/figures/stack.svg"

# The statements' figures serve both languages, so they have no words. This takes the caption off a picture.
without_caption() {
  awk '/^<text x="14" / { if (!bottom) { split($0, parts, "\""); bottom = parts[4] - 12 }; next }
       !/^<title>/ { lines[++count] = $0 }
       END {
         sub(/height="[0-9]+" viewBox="[^"]*"/, "height=\"" bottom "\"", lines[1])
         for (i = 1; i <= count; i++) print lines[i]
       }'
}

# Each move is titled as in the output, and the arrow alone marks the exit.
gridlock show "$samples/gridlock/sample-1.in" --svg - | without_caption |
  sed -E '/>(exit|start|.*leaves)<\/text>/d; s/>[0-9]+: block ([0-9]+) (left|up) />\1 -/; s/>[0-9]+: block ([0-9]+) [a-z]+ />\1 /' \
    > "$folder/gridlock/figures/moves.svg"

{
  echo '<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="425" font-family="monospace" font-size="30">'
  echo '<rect width="1600" height="425" fill="#fff"/>'
  left=0
  for axis in '' x y z; do
    tetris3d show "$samples/tetris3d/rotate-${axis:-x}.in" --step "1:${#axis}" --svg - | without_caption |
      sed -E "1s/^<svg /<svg x=\"$left\" /; s/(id=\"|#)(head|shadow|base|marked|piece)/\1$axis\2/g
              /^<rect /d; /=[0-9]+<\/text>/d; s/font-size=\"17\"/font-size=\"28\"/"
    echo "<text x=\"$((left + 190))\" y=\"410\" text-anchor=\"middle\">${axis:+rotate $axis}</text>"
    left=$((left + 400))
  done
  echo '</svg>'
} > "$folder/tetris3d/figures/rotations.svg"

# The chart is drawn from the summary of a whole census, which takes too long to run here.
awk '$1 ~ /^[0-9]+$/ {
  height = 6 + 24 * log($2) / log(10)
  bars = bars sprintf("<rect x=\"%d\" y=\"%.1f\" width=\"10\" height=\"%.1f\" fill=\"#3d8fd1\"/>\n", 90 + 12 * $1, 290 - height, height)
  if ($1 % 5 == 0) bars = bars sprintf("<text x=\"%d\" y=\"306\" text-anchor=\"middle\">%d</text>\n", 95 + 12 * $1, $1)
}
END {
  print "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"730\" height=\"335\" font-family=\"Helvetica, Arial, sans-serif\" font-size=\"13\" fill=\"#1c2330\">"
  print "<rect width=\"730\" height=\"335\" rx=\"8\" fill=\"#fff\"/>"
  print "<text x=\"90\" y=\"26\" font-weight=\"bold\">How many boards need each number of moves</text>"
  split("1 1,000 a_million a_billion", names)
  for (i = 1; i <= 4; i++) {
    sub("_", " ", names[i])
    printf "<path d=\"M86 %dH716\" stroke=\"#cdd3dc\"/><text x=\"80\" y=\"%d\" text-anchor=\"end\">%s</text>\n", 356 - 72 * i, 360 - 72 * i, names[i]
  }
  print bars "<text x=\"400\" y=\"326\" text-anchor=\"middle\">moves to bring the target to the edge</text></svg>"
}' "$samples/../gridlock/figures/census.txt" > "$folder/gridlock/figures/census.svg"

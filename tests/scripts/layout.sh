#!/usr/bin/env bash
# Checks that includes point one way, and that each link in the manuals leads to a file.
set -euo pipefail
cd "$(dirname "$0")/../.."
status=0
order=(verbs judge making picture formats search game)
for program in gridlock tetris3d; do
  for i in "${!order[@]}"; do
    for earlier in "${order[@]:0:i}"; do
      git grep -n "#include \"$program/$earlier/" -- "$program/${order[i]}" && status=1
    done
  done
  git grep -n "#include \"$program/" -- common gridlock tetris3d ":!$program" && status=1
done
git grep -n '#include "common/toolkit/' -- gridlock/{formats,search,game} && status=1
[ $status = 0 ] || echo "includes must point this way: ${order[*]} common"

while IFS=: read -r page link; do
  link=${link:2}
  [ -e "$(dirname "$page")/$link" ] || { echo "$page: there is no $link" && status=1; }
done < <(git grep -oE '\]\([^)#:]+[)#]' -- '*.md' | sed 's/.$//')
exit $status

#!/usr/bin/env bash
# Checks that includes point one way, that the solvers need no tool, and that each link in the manuals leads to a file.
set -euo pipefail
cd "$(dirname "$0")/../.."
status=0

# refuse RULE PATTERN PATH...
refuse() { if git grep -nE "$2" -- "${@:3}"; then echo "$1" && status=1; fi; }

order=(tools/verbs tools/running tools/judge tools/making tools/picture tools/formats search game)
for program in gridlock tetris3d; do
  for i in "${!order[@]}"; do
    for earlier in "${order[@]:0:i}"; do
      refuse "includes must point this way: ${order[*]}" "#include \"$program/$earlier/" "$program/${order[i]}"
    done
  done
  refuse "only $program itself may include its files" "#include \"$program/" common gridlock tetris3d ":!$program"
  refuse "no folder of the tools may include tools.h" "#include \"$program/tools/tools.h" "$program/tools/*/*"
  refuse "main.cpp may include no tool but tools.h" '#include ".*/tools/([^t]|t[^o])' "$program/main.cpp"
done
refuse "only main.cpp may include the tools" '#include ".*/tools/' common gridlock tetris3d ':!*/tools/*' ':!*/main.cpp'
refuse "one problem must not name the other" '[Tt]etris' gridlock
refuse "one problem must not name the other" '[Gg]ridlock|[Rr]ush' tetris3d

while IFS=: read -r page link; do
  link=${link:2}
  [ -e "$(dirname "$page")/$link" ] || { echo "$page: there is no $link" && status=1; }
done < <(git grep -oE '\]\([^)#:]+[)#]' -- '*.md' | sed 's/.$//')
exit $status

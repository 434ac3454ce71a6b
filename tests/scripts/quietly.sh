# shellcheck shell=bash
# Runs a command, and shows what it printed only if it fails.
quietly() {
  local log status=0
  log=$(mktemp)
  "$@" > "$log" 2>&1 || status=$?
  [ $status = 0 ] || { cat "$log" && echo "status $status from: $*"; } >&2
  rm "$log"
  return $status
}

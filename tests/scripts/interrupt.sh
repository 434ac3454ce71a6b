#!/usr/bin/env bash
# usage: interrupt.sh SIGNAL MEGABYTES COMMAND...
# Sends the signal when the command holds that much memory, and prints its exit status. A search's memory tells how far
# it has got, on a machine of any speed.
set -m # or the command would ignore SIGINT
exec 3>&2 2> /dev/null
"${@:3}" 2>&3 &
pages=$((($2 << 20) / $(getconf PAGESIZE)))
while read -r _ resident _ < /proc/$!/statm && ((resident < pages)); do sleep 0.01; done
kill "-$1" $!
wait $!
echo $?

#!/bin/sh
# Ends what bfscope started and removes the folder $1, as soon as bfscope lets go of this script's standard input.
# The system does that for it if it is killed. Each line of the input lists the process groups that are running.

trap '' HUP INT TERM
PATH="/usr/bin:/bin:$PATH"

groups=
while read -r line; do
    groups=$line
done

for group in $groups; do
    kill -s KILL -- "-$group"
done

# A process that has left its group still has the variable. Only Linux shows that.
grep -lzxF "BFSCOPE_OWNER=$1" /proc/[0-9]*/environ | while IFS=/ read -r _ _ process _; do
    kill -s KILL "$process"
done

rm -rf -- "$1"

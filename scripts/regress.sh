#!/bin/sh
# Runs the solutions on their stored testcases: scripts/regress.sh [NAME...]
set -eu
script=$(readlink -f -- "$0")
cd "$(dirname "$script")/.."
# `cargo coach` takes a moment longer, to show a terminal that it is building.
[ -t 2 ] || exec cargo run --quiet --package coach-runner -- test "$@"
exec cargo coach test "$@"

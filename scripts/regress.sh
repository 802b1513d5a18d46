#!/bin/sh
# Runs the solutions on their stored testcases: scripts/regress.sh [NAME...]
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
exec cargo coach test "$@"

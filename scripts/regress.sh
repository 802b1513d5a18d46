#!/bin/sh
# Runs the solutions on their stored testcases: scripts/regress.sh [NAME...]
set -eu
script=$(readlink -f -- "$0")
cd "$(dirname "$script")/.."
exec cargo coach test "$@"

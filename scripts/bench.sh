#!/usr/bin/env bash
# Times our programs beside their peers in one run, after checking that they all print the same.
# Needs Linux, cc, hyperfine and GNU time.
set -euo pipefail
CDPATH='' cd -- "$(dirname -- "$0")/.."

for tool in cc hyperfine /usr/bin/time; do
    command -v "$tool" >/dev/null || { echo "error: the benchmark needs $tool" >&2; exit 1; }
done
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/bin"

# Prints that many hdu1846 cases, with numbers up to 10^9.
cases() {
    awk -v count="$1" 'function pick() { return 1 + int(rand() * 1e9) }
        BEGIN { srand(1); print count; while (count--) printf "%d %d\n", pick(), pick() }'
}

# Prints tree-game's largest input: 100 paths of 10^5 nodes, with names and edges in random order.
trees() {
    awk 'function shuffle(list, count,    i, j, held) {
            for (i = count; i > 1; i--) {
                j = 1 + int(rand() * i)
                held = list[i]; list[i] = list[j]; list[j] = held
            }
        }
        BEGIN {
            srand(1); nodes = 100000; print 100
            for (i = 1; i <= nodes; i++) name[i] = edge[i] = i
            for (tree = 1; tree <= 100; tree++) {
                shuffle(name, nodes); shuffle(edge, nodes - 1); print nodes
                for (i = 1; i < nodes; i++) print name[edge[i]], name[edge[i] + 1]
            }
        }'
}

# compare INPUT PEER PROGRAM...: each one's best of 20 times, and its speed as a ratio to the peer's.
compare() (
    input=$work/$1
    shift
    cd "$work/bin"
    for program in "$@"; do
        [ "$program" = wc-l ] || cmp <("./$1" <"$input") <("./$program" <"$input") || exit 1
    done
    # The programs take turns, so that a busy spell does not fall on one alone.
    hyperfine --runs 1 --style none --export-csv ../times.csv --command-name '{program}' \
        --parameter-list program "$(IFS=,; echo "$*")" --parameter-list round "$(seq -s, 20)" \
        "./{program} <../${input##*/}" 2>/dev/null
    awk -F, -v programs="$*" 'NR > 1 && (!($1 in best) || $2 < best[$1]) { best[$1] = $2 }
        END {
            count = split(programs, names, " ")
            for (i = 1; i <= count; i++) {
                time = best[names[i]]
                printf "  %-16s %5.0f ms %5.1fx\n", names[i], 1000 * time, best[names[1]] / time
            }
        }' ../times.csv
)

# build NAME ARGS: copies the executable that `cargo build ARGS` makes to $work/bin/NAME.
build() {
    cp "$(cargo build --quiet --message-format=json "${@:2}" |
        sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')" "$work/bin/$1"
}

# Builds a problem in every form, and sets `forms` to their names in $work/bin.
build_forms() {
    forms=("$1" "$1-dev" "$1-rust")
    build "$1" --release --package "$1"
    build "$1-dev" --package "$1"
    cargo coach bundle "$1" -o "$work/$1.rs"
    rustc -O -o "$work/bin/$1-rust" "$work/$1.rs"
    if cargo coach bundle "$1" --lang c -o "$work/$1.c"; then
        cc -O2 -o "$work/bin/$1-c" "$work/$1.c"
        forms+=("$1-c")
    else
        echo "skipped: the C submission"
    fi
}

# Gives a command with arguments a name in $work/bin.
wrap() {
    printf '#!/bin/sh\nexec %s\n' "$2" >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}

echo "building" >&2
build grundy_sum --release --package gametheory --example grundy_sum
build search_bench --release --package gametheory --example search_bench
for job in outcomes-loop outcomes lasker-loop lasker; do wrap "$job" "./search_bench $job"; done
for peer in scanf fread tree-scanf textbook; do
    cc -O2 -o "$work/bin/$peer" "scripts/bench/$peer.c"
done
cc -O2 -DSEEN=16 -o "$work/bin/textbook-seen-16" scripts/bench/textbook.c
wrap wc-l "wc -l"
wrap by-period ./grundy_sum
wrap no-period "./grundy_sum --no-period"

build_forms hdu1846
echo "hdu1846 on 3 million cases"
cases 3000000 >"$work/cases"
compare cases scanf fread wc-l "${forms[@]}"

echo "hdu1846's peak memory"
for count in 3000000 30000000; do
    cases "$count" | /usr/bin/time -f "  $count cases: %M KiB" "$work/bin/hdu1846" 2>&1 | tail -n 1
done

build_forms tree-game
echo "tree-game on 100 trees of 10^5 nodes"
trees >"$work/trees"
compare trees tree-scanf "${forms[@]}"

echo "10^7 Grundy values for the Fibonacci takes up to 987"
echo 1 2 3 5 8 13 21 34 55 89 144 233 377 610 987 >"$work/takes"
compare takes textbook textbook-seen-16 no-period by-period

touch "$work/nothing"
echo "who wins each heap up to 10^6, with 100 takes"
compare nothing outcomes-loop outcomes

echo "Lasker's Nim to heap 3000"
compare nothing lasker-loop lasker

echo "the solver's peak memory on a chain of 10^7 positions"
/usr/bin/time -f "  %M KiB" "$work/bin/search_bench" chain 2>&1 | tail -n 1

echo "the whole regression, with everything built"
scripts/regress.sh >/dev/null
/usr/bin/time -f "  %e s" scripts/regress.sh 2>&1 | tail -n 1

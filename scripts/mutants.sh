#!/usr/bin/env bash
# Makes one small mistake at a time in right programs, and counts how many of them `check` catches.
# scripts/mutants.sh [NAME...]. scripts/mutants/README.md has the method.
set -euo pipefail
CDPATH='' cd -- "$(dirname -- "$0")/mutants"
here=$PWD
coach=$(cargo build --quiet --package coach --message-format=json |
    sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')
# Outside the checkout, no stored case helps.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# The kind of each mistake, a pattern, and what takes its place.
mistakes=(
    'narrow-type@long long@int' 'narrow-type@__int128@long long'
    'narrow-type@\bint\b@short' 'narrow-type@\bint\b@unsigned char'
    'small-array@([A-Z]{4,})\];@\1 - 1];' 'small-array@([A-Z]{4,})( \+ 1)?\];@\1 / 2];'
    'no-reset@memset\(.*\);@;' 'no-reset@\w+\[\w+\]\.clear\(\);@;' 'no-reset@^ +\w+ = 0;@;'
    'off-by-one@ <= @ < ' 'off-by-one@ < @ <= ' 'off-by-one@ >= @ > ' 'off-by-one@ > @ >= '
    'off-by-one@ [-+] 1\b@' 'off-by-one@ = ([0-9]+)\b@ = \1 + 1'
    'flipped@ == @ != ' 'flipped@ != @ == ' 'flipped@ <=? @ > ' 'flipped@ >=? @ < '
)

# mutants NAME: for each mutant, its kind, the number of the line that changes, and the new line.
mutants() {
    local number=0 line mistake kind pattern replacement place changed
    while IFS= read -r line; do
        number=$((number + 1))
        [[ $line == *"int main"* ]] && continue
        for mistake in "${mistakes[@]}"; do
            IFS=@ read -r kind pattern replacement <<<"$mistake"
            for ((place = 1; ; place++)); do
                changed=$(sed -E "s@$pattern@$replacement@$place" <<<"$line")
                [[ $changed != "$line" ]] || break
                echo "$kind@$number@$changed"
            done
        done
    done <"$here/right/$1.cpp"
}

names=("$@")
((${#names[@]})) || for file in "$here"/right/*.cpp; do names+=("$(basename "$file" .cpp)"); done
caught=0 missed=0 harmless=0
for name in "${names[@]}"; do
    "$coach" check "$name" "$here/right/$name.cpp" >report 2>&1 || { cat report; exit 1; }
    while IFS=@ read -r kind number changed; do
        CHANGED=$changed awk -v number="$number" 'NR == number { $0 = ENVIRON["CHANGED"] } 1' \
            "$here/right/$name.cpp" >mutant.cpp
        verdict=$("$coach" check "$name" mutant.cpp 2>/dev/null </dev/null | awk 'NR == 1 { print $1 }' || true)
        mutant="$name:$number: ${changed#"${changed%%[! ]*}"}"
        if [[ $verdict == CE ]]; then
            continue
        elif grep -qxF -- "$mutant" "$here/harmless.txt"; then
            [[ $verdict == AC ]] || { echo "error: $verdict for the harmless $mutant" >&2; exit 1; }
            harmless=$((harmless + 1))
        elif [[ $verdict =~ ^(WA|PE|RE|TLE|MLE|OLE)$ ]]; then
            caught=$((caught + 1))
            echo "$verdict $kind $mutant"
        else
            missed=$((missed + 1))
            echo "MISSED $kind $mutant"
        fi
    done < <(mutants "$name")
done
echo "caught $caught of $((caught + missed)) wrong programs, and passed $harmless harmless ones"

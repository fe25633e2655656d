#!/usr/bin/env bash
# Fuzzes the readers side by side, starting from the fixtures.
# usage: scripts/fuzz.sh SECONDS
set -euo pipefail

# The folder is hidden because `cargo install --git` refuses a repository with two packages in sight.
corpus=.fuzz/corpus
mkdir -p $corpus/{codes,board_files,saved_data,posted_boards,backups}
awk -v to=$corpus '
  /^== / { n++; skip = 2; sub(/-z[0-9a-z]*$/, "", $2); printf "%s", $2 > (to "/codes/seed" n) }
  n && skip-- <= 0 { print > (to "/board_files/seed" n) }' tests/fixtures/released/codes.txt
# The Trail and the worked examples have every twist.
awk -v to=$corpus 'FNR == 1 || /^---/ { n++; next } { print > (to "/board_files/trail" n) }' assets/trail/*.txt
awk -v to=$corpus '/^example / { sub(/-z[0-9a-z]*$/, "", $3); printf "%s", $3 > (to "/codes/example" NR) }' assets/puzzles/*.txt
awk -F '"' -v to=$corpus '$4 { printf "%s", $4 > (to "/saved_data/seed" NR) }' tests/fixtures/released/backup-v1.json

awk -F '"' '$4 { print $2, $4 }' tests/fixtures/released/backup-played.json > $corpus/backups/released
cp tests/fixtures/progress.txt $corpus/backups
posted=('*1..\n11..' '+---+\n|@ +|\n| * |\n+---+' '2 2\n* 1\n1 1' '04 03 00 01 01 02' '\04\03\00\01\01\02')
for index in "${!posted[@]}"; do
  printf '%b' "${posted[index]}" > "$corpus/posted_boards/seed$index"
done

# With no unsafe code there is nothing for a sanitizer to find, and without one stable Rust will do.
options=(--fuzz-dir .fuzz --sanitizer none --debug-assertions)
cargo fuzz build "${options[@]}"
runs=()
for target in codes board_files saved_data posted_boards backups; do
  cargo fuzz run "${options[@]}" $target -- -max_total_time="$1" -timeout=5 -verbosity=0 -print_final_stats=1 &
  runs+=($!)
done
for run in "${runs[@]}"; do
  wait "$run"
done

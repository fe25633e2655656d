#!/usr/bin/env bash
# Runs the golden codes in a real browser. wasm-pack passes in silence when it finds nothing to
# run there, so the count is checked too.
set -euo pipefail

log=$(wasm-pack test --headless --chrome --mode no-install --test golden 2>&1) || status=$?
printf '%s\n' "$log"
[[ ${status:-0} == 0 ]] && grep -Eq 'test result: ok\. [1-9][0-9]* passed' <<<"$log"

#!/usr/bin/env bash
# Runs the browser layer's tests and the golden codes in a real browser. wasm-pack passes in silence
# when it finds nothing to run there, so both are checked to have run.
set -euo pipefail

log=$(wasm-pack test --headless --chrome --mode no-install 2>&1) || status=$?
printf '%s\n' "$log"
[[ ${status:-0} == 0 && $(grep -Ec 'test result: ok\. [1-9][0-9]* passed' <<<"$log") -ge 2 ]]

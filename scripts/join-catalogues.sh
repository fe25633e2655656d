#!/usr/bin/env bash
# Trunk runs this after each build. It joins each language's files, so that the page gets a language in one request.
# English is built into the program, and the page never says what the terminal does.
set -euo pipefail

joined=$TRUNK_STAGING_DIR/data/locales
mkdir -p "$joined"
for file in assets/locales/*/*.ftl; do
  language=$(basename "$(dirname "$file")")
  if [[ $language != en && $file != */terminal.ftl ]]; then
    # A file may lack its last line break.
    { cat "$file" && echo; } >>"$joined/$language.ftl"
  fi
done

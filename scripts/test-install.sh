#!/usr/bin/env bash
# Installs the program from its package and from git, and plays each copy away from the checkout.
set -euo pipefail

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Sharing one build folder saves compiling the dependencies again.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$checkout/target}

# usage: plays NAME INSTALL_ARGUMENT...
plays() {
  local root=$scratch/$1
  shift
  cargo install --quiet --locked --debug --root "$root" "$@"
  printf 'bugs\nb.b\n...\n.@.\n' >board.txt
  [[ $(echo stay | "$root/bin/misstep" play board.txt) == *"You won"* ]]
  echo "installed and played: $*"
}

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
cargo package --quiet --locked --allow-dirty --no-verify
cd "$scratch"
tar -xmzf "$CARGO_TARGET_DIR/package/misstep-$version.crate"
plays package --path "misstep-$version"
if [[ -e $checkout/.git ]]; then
  plays git --git "file://$checkout"
fi

#!/usr/bin/env bash
# Installs whatever a command needs and is missing, then runs it with those tools on PATH.
# usage: scripts/with-tools.sh "TOOL..." COMMAND [ARGUMENT...]
#
# Tools go in a per-user cache. System packages are installed only when already running as root;
# otherwise the command that would install them is printed.
set -euo pipefail

cache=${MISSTEP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/misstep}

have() { command -v "$1" >/dev/null; }

give_up() {
  printf 'Could not install %s. Run this, then try again:\n  %s\n' "$1" "$2" >&2
  exit 1
}

# Puts a cached tool on PATH, and says whether it is there.
use_cached() {
  [[ -e $cache/$1/ready ]] && PATH=$cache/$1/bin:$PATH
}

# usage: from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$1 conda
  shift
  use_cached "$folder" && return
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  echo "Installing $* in $cache" >&2
  rm -rf "${cache:?}/$folder"
  "$conda" create --quiet --yes --prefix "$cache/$folder" --override-channels --channel conda-forge "$@" >&2 &&
    touch "$cache/$folder/ready" && use_cached "$folder"
}

# usage: from_cargo CRATE VERSION
from_cargo() {
  local folder=$1-$2 install=(cargo install "$1" --version "$2")
  use_cached "$folder" && return
  echo "Building $1 $2 in $cache. This takes a few minutes, once." >&2
  # Some releases ship a lock file that no longer resolves.
  "${install[@]}" --root "$cache/$folder" --locked || "${install[@]}" --root "$cache/$folder" || give_up "$1" "${install[*]}"
  touch "$cache/$folder/ready"
  use_cached "$folder"
}

# usage: from_system "DEBIAN PACKAGES" "HOMEBREW PACKAGES"
from_system() {
  [[ $(uname) != Darwin ]] || give_up "$2" "brew install $2"
  if [[ $EUID == 0 ]] && have apt-get; then
    # shellcheck disable=SC2086 # It is a list.
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes $1 >&2 && return
  fi
  give_up "$1" "sudo apt-get install $1"
}

target=wasm32-unknown-unknown

# A whole toolchain, for machines where rustup cannot add to the one that is there.
conda_rust() {
  from_conda rust-1.96 rust=1.96 rust-std-$target=1.96 rust-src=1.96
}

need_wasm() {
  local bindgen
  have cargo || give_up Rust "curl --proto '=https' -sSf https://sh.rustup.rs | sh"
  [[ -d $(rustc --print target-libdir --target $target) ]] || use_cached rust-1.96 ||
    { have rustup && rustup target add $target; } ||
    conda_rust || give_up "Rust's wasm target" "rustup target add $target"
  # The command must match the library exactly.
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen" ]] || from_cargo wasm-bindgen-cli "$bindgen"
}

need_rust_src() {
  [[ -d $(rustc --print sysroot)/lib/rustlib/src/rust/library ]] || use_cached rust-1.96 ||
    { have rustup && rustup component add rust-src; } ||
    conda_rust || give_up "Rust's library source" "rustup component add rust-src"
}

need_trunk() {
  need_wasm
  have trunk || use_cached trunk-0.21.14 || from_conda trunk-0.21.14 trunk=0.21.14 || from_cargo trunk 0.21.14
  # Older versions of wasm-opt make a page that dies at start. Given a version, trunk fetches that one.
  local binaryen
  binaryen=$(wasm-opt --version 2>/dev/null | grep -Eo '[0-9]+' | head -n 1) || true
  ((${binaryen:-0} >= 121)) || from_conda binaryen-121 binaryen=121 || export TRUNK_TOOLS_WASM_OPT=version_121
}

need_wasm_pack() {
  need_wasm
  have wasm-pack || from_conda wasm-pack-0.14.0 wasm-pack=0.14 || from_cargo wasm-pack 0.14.0
  have chromedriver || from_system "chromium chromium-driver" chromedriver
}

need_node() {
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null ||
    from_conda nodejs-22 nodejs=22 || give_up "Node.js 20 or later" "conda install --channel conda-forge nodejs"
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts || give_up "the npm packages" "npm ci"
}

need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome || from_system chromium "--cask chromium"
}

need_firefox() {
  [[ -n ${FIREFOX:-} ]] || have firefox || have firefox-esr || from_system firefox-esr "--cask firefox"
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    give_up "rustfmt and clippy" "rustup component add rustfmt clippy"
  have shellcheck || from_conda shellcheck shellcheck || from_system shellcheck shellcheck
  have actionlint || from_conda actionlint actionlint ||
    give_up actionlint "go install github.com/rhysd/actionlint/cmd/actionlint@latest"
}

need_fuzzer() {
  have cargo-fuzz || from_cargo cargo-fuzz 0.13.2
}

for tool in $1; do
  "need_${tool//-/_}"
done
shift
exec "$@"

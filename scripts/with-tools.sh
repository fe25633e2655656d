#!/usr/bin/env bash
# Installs whatever a command needs and is missing, then runs it with those tools on PATH.
# usage: scripts/with-tools.sh "TOOL..." COMMAND [ARGUMENT...]
#
# Tools go in a per-user cache: prebuilt from their makers or conda-forge, or else compiled. System
# packages are installed only as root, or through sudo if MISSTEP_SUDO is set. All that is left is
# named at the end, with one command that installs it.
set -euo pipefail

cache=${MISSTEP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/misstep}
releases=${MISSTEP_RELEASES:-https://github.com}
target=wasm32-unknown-unknown
missing='' packages='' commands=''

have() { command -v "$1" >/dev/null; }

# usage: lacks NAME COMMAND
lacks() {
  [[ $commands == *"$2"* ]] || { missing+=", $1" && commands+=" && $2"; }
}

# Puts a cached tool on PATH, and says whether it is there.
use_cached() {
  [[ -e $cache/$1/ready ]] && PATH=$cache/$1/bin:$PATH
}

mark_ready() {
  touch "$cache/$1/ready" && use_cached "$1"
}

# This machine as Rust names it, with the given flavour of Linux.
machine() {
  local processor
  processor=$(uname -m | sed s/arm64/aarch64/)
  if [[ $(uname) == Darwin ]]; then echo "$processor-apple-darwin"; else echo "$processor-unknown-linux-$1"; fi
}

# usage: from_release FOLDER PROGRAM ARCHIVE_PATH
from_release() {
  local folder=$cache/$1
  use_cached "$1" && return
  rm -rf "${folder:?}" && mkdir -p "$folder/bin" "$folder/archive"
  curl --fail --silent --location --connect-timeout 5 "$releases/$3" | tar -xzf - -C "$folder/archive" 2>/dev/null &&
    find "$folder/archive" -type f -name "$2*" -perm -u+x -exec mv {} "$folder/bin" \; &&
    "$folder/bin/$2" --version >/dev/null 2>&1 && mark_ready "$1"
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
    mark_ready "$folder"
}

# usage: from_cargo CRATE VERSION
from_cargo() {
  local folder=$1-$2 install=(cargo install "$1" --version "$2")
  use_cached "$folder" && return
  echo "Building $1 $2 in $cache. This takes a few minutes, once." >&2
  # A tool runs for seconds, so a debug build saves more than it costs. Some releases ship a lock
  # file that no longer resolves.
  local quick=(env CARGO_PROFILE_DEV_DEBUG=false "${install[@]}" --debug --root "$cache/$folder")
  if "${quick[@]}" --locked || "${quick[@]}"; then mark_ready "$folder"; else lacks "$1" "${install[*]}"; fi
}

as_root() {
  if [[ $EUID == 0 ]]; then
    "$@"
  else
    [[ -n ${MISSTEP_SUDO:-} ]] && sudo "$@"
  fi
}

# usage: from_system DEBIAN_PACKAGE HOMEBREW_COMMAND [APT_OPTION...]
from_system() {
  if [[ $(uname) == Darwin ]]; then
    lacks "$1" "$2"
  elif ! { have apt-get && as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "${@:3}" "$1" >&2; }; then
    missing+=", $1" packages+=" $1"
  fi
}

need_wasm() {
  local version
  if ! have cargo; then
    lacks Rust "curl --proto '=https' -sSf https://sh.rustup.rs | sh"
    return
  fi
  # The conda route is a whole toolchain, for machines where rustup cannot add to its own.
  [[ -d $(rustc --print target-libdir --target $target) ]] || use_cached rust-1.96 ||
    { have rustup && rustup target add $target; } || from_conda rust-1.96 rust=1.96 rust-std-$target=1.96 ||
    lacks "Rust's wasm target" "rustup target add $target"
  # The command must match the library exactly.
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    from_release "wasm-bindgen-cli-$version" wasm-bindgen \
      "wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-$(machine musl).tar.gz" ||
    from_cargo wasm-bindgen-cli "$version"
}

need_trunk() {
  local binaryen
  need_wasm
  have trunk || from_conda trunk-0.21.14 trunk=0.21.14 ||
    from_release trunk-0.21.14 trunk "trunk-rs/trunk/releases/download/v0.21.14/trunk-$(machine musl).tar.gz" ||
    from_cargo trunk 0.21.14
  # Older versions of wasm-opt make a page that dies at start. Given a version, trunk fetches that one.
  binaryen=$(wasm-opt --version 2>/dev/null | grep -Eo '[0-9]+' | head -n 1) || true
  ((${binaryen:-0} >= 121)) || from_conda binaryen-121 binaryen=121 || export TRUNK_TOOLS_WASM_OPT=version_121
}

need_wasm_pack() {
  need_wasm
  have wasm-pack || from_conda wasm-pack-0.14.0 wasm-pack=0.14 || from_cargo wasm-pack 0.14.0
  have chromedriver || from_system chromium-driver "npm install --global chromedriver"
}

need_node() {
  if node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || from_conda nodejs-22 nodejs=22; then
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts || lacks "the npm packages" "npm ci"
  else
    from_system npm "brew install node"
  fi
}

need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome ||
    [[ -d "/Applications/Google Chrome.app" ]] || from_system chromium "brew install --cask google-chrome"
}

need_firefox() {
  [[ -n ${FIREFOX:-} ]] || have firefox || have firefox-esr || [[ -d /Applications/Firefox.app ]] ||
    from_system firefox-esr "brew install --cask firefox"
}

# Only Linux has a WebKit that can be driven with no window.
need_webkit() {
  [[ $(uname) == Darwin ]] && return
  have WebKitWebDriver || from_system webkit2gtk-driver '' --no-install-recommends
  have xvfb-run || from_system xvfb '' --no-install-recommends
  have xauth || from_system xauth ''
}

need_linters() {
  local system processor
  system=$(uname | tr '[:upper:]' '[:lower:]') processor=$(uname -m | sed 's/x86_64/amd64/;s/aarch64/arm64/')
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    lacks "rustfmt and clippy" "rustup component add rustfmt clippy"
  have shellcheck || from_conda shellcheck shellcheck || from_system shellcheck "brew install shellcheck"
  have actionlint || from_conda actionlint actionlint ||
    from_release actionlint actionlint "rhysd/actionlint/releases/download/v1.7.7/actionlint_1.7.7_${system}_$processor.tar.gz" ||
    lacks actionlint "go install github.com/rhysd/actionlint/cmd/actionlint@latest"
}

need_fuzzer() {
  have cargo-fuzz || from_cargo cargo-fuzz 0.13.2
}

for tool in $1; do
  "need_${tool//-/_}"
done
if [[ -n $missing ]]; then
  commands=${packages:+ && sudo apt-get install$packages}$commands
  printf 'Could not install %s. Run this, then try again:\n  %s\n' "${missing#, }" "${commands# && }" >&2
  exit 1
fi
shift
exec "$@"

# Each target installs what it needs. docs/contributing.md describes them all.
WITH := scripts/with-tools.sh
LAB := cargo run --quiet --release --features lab --example lab --
WASM := --target wasm32-unknown-unknown

.PHONY: serve dist zip check test tools lint test-native test-wasm test-browser test-install prove puzzles bench soak fuzz pictures

serve:
	$(WITH) trunk trunk serve --release --dist target/serve

dist:
	$(WITH) "trunk node" trunk build --release --dist target/trunk
	$(WITH) node node scripts/finish-site.js target/trunk dist

zip: dist
	$(WITH) node node scripts/zip-site.js

check:
	cargo fmt --check
	cargo clippy --locked --all-targets --all-features -- -D warnings
	cargo test --locked --lib --quiet -- --skip ::slow_

test: tools lint test-native test-wasm test-browser test-install

# First, so that all that is missing is named at once.
tools:
	$(WITH) "trunk wasm-pack linters node chromium firefox webkit" true

lint:
	$(WITH) "wasm linters" cargo fmt --check
	$(WITH) wasm cargo clippy --locked --all-targets --all-features -- -D warnings
	$(WITH) wasm cargo clippy --locked --lib --bins --tests $(WASM) -- -D warnings
	$(WITH) linters shellcheck scripts/*.sh .ci/run
	$(WITH) linters actionlint
	$(WITH) node npm run --silent lint

test-native:
	$(WITH) wasm cargo test --locked

test-wasm:
	$(WITH) wasm-pack scripts/test-wasm.sh

test-browser: dist
	$(WITH) wasm cargo build --locked
	$(WITH) "node chromium firefox webkit" node --test --test-concurrency=2 --test-timeout=1200000 --test-reporter=spec tests/browser/*.test.js

test-install:
	$(WITH) wasm scripts/test-install.sh

prove:
	$(LAB) prove
	$(LAB) expert
	$(LAB) bots
	$(LAB) guesses

puzzles:
	$(LAB) stock

bench: dist
	$(WITH) wasm cargo build --release
	$(LAB) bench
	$(LAB) puzzles
	$(LAB) heavy
	$(LAB) robots
	$(WITH) "node chromium" node scripts/bench.js

soak: dist
	$(WITH) wasm cargo build --locked
	SOAK_INPUTS=20000 $(WITH) "node chromium" node --test --test-reporter=spec tests/browser/soak.test.js

FUZZ_SECONDS ?= 600
fuzz:
	$(WITH) fuzzer scripts/fuzz.sh $(FUZZ_SECONDS)

pictures: dist
	$(WITH) wasm cargo build --locked
	$(WITH) "node chromium" node scripts/pictures.js

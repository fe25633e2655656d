#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| misstep::lab::fuzz::posted_boards(bytes));

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| checks::check_code(text));

#[allow(dead_code)]
mod checks;

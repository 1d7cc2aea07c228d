#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::check_save(bytes));

#[allow(dead_code)]
mod checks;

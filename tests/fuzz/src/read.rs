#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| bfscope::unstable::read_in_every_way(bytes));

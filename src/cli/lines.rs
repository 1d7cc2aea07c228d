//! Reads lines of any length in bounded memory.

use std::io::{self, BufRead};

/// Lines that end in LF, CRLF or CR. Of each, only the first `keep` bytes are held.
pub(super) struct Lines<R> {
    input: io::Bytes<R>,
    keep: usize,
    after_carriage_return: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R, keep: usize) -> Self {
        Self { input: input.bytes(), keep, after_carriage_return: false }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        for byte in &mut self.input {
            let byte = match byte {
                Ok(byte) => byte,
                Err(error) => return Some(Err(error)),
            };
            let after_carriage_return = std::mem::replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if after_carriage_return => {}
                b'\n' | b'\r' => return Some(Ok(line)),
                _ if line.len() < self.keep => line.push(byte),
                _ => {}
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    }
}

//! The bytes of a file as UTF-8, with a way to read the beginning twice.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Large enough that the allocator hands a spent piece back to the system.
const PIECE: usize = 1 << 20;

pub(super) struct Source<R> {
    text: DecodeReaderBytes<R, Vec<u8>>,
    /// Read again before any more of `text`.
    recorded: VecDeque<VecDeque<u8>>,
    ended: bool,
}

impl<R: Read> Source<R> {
    pub(super) fn new(input: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { text, recorded: VecDeque::new(), ended: false }
    }

    /// Reads ahead without consuming.
    pub(super) fn preview(&mut self) -> impl Read {
        Preview(self)
    }
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(piece) = self.recorded.front_mut() else {
            // A terminal would wait for a second Ctrl-D.
            return if self.ended { Ok(0) } else { self.text.read(buffer) };
        };
        let count = piece.read(buffer)?;
        if piece.is_empty() {
            self.recorded.pop_front();
        }
        Ok(count)
    }
}

struct Preview<'a, R>(&'a mut Source<R>);

impl<R: Read> Read for Preview<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Source { text, recorded, ended } = &mut *self.0;
        let count = text.read(buffer)?;
        match recorded.back_mut() {
            _ if count == 0 => *ended = true,
            Some(piece) if piece.len() < PIECE => piece.extend(&buffer[..count]),
            _ => recorded.push_back(buffer[..count].to_vec().into()),
        }
        Ok(count)
    }
}

//! The bytes of a file as UTF-8, with a way to read the beginning several times.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Large enough that the allocator hands a spent piece back to the system.
const PIECE: usize = 1 << 20;

pub(super) struct DecodedText<R> {
    text: DecodeReaderBytes<R, Vec<u8>>,
    /// Read again before any more of `text`. Each piece but the last holds [`PIECE`] bytes.
    recorded: VecDeque<Vec<u8>>,
    /// How much of the first piece has been consumed.
    consumed: usize,
    ended: bool,
}

impl<R: Read> DecodedText<R> {
    pub(super) fn new(input: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { text, recorded: VecDeque::new(), consumed: 0, ended: false }
    }

    /// Reads from the beginning without consuming. After `limit` bytes, it fails with
    /// [`ErrorKind::FileTooLarge`].
    pub(super) fn preview(&mut self, limit: usize) -> impl Read {
        debug_assert_eq!(self.consumed, 0);
        Preview { whole: self, position: 0, limit }
    }

    /// Reads and records more, within one piece.
    fn record(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        if self.recorded.back().is_none_or(|piece| piece.len() == PIECE) {
            self.recorded.push_back(Vec::new());
        }
        let piece = self.recorded.back_mut().expect("a piece was just added");
        let room = buffer.len().min(PIECE - piece.len());
        piece.try_reserve(room).map_err(|_| too_long(ErrorKind::OutOfMemory))?;
        let count = self.text.read(&mut buffer[..room])?;
        piece.extend_from_slice(&buffer[..count]);
        self.ended = count == 0;
        Ok(count)
    }
}

impl<R: Read> Read for DecodedText<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(piece) = self.recorded.front() {
            if self.consumed < piece.len() {
                let count = (&piece[self.consumed..]).read(buffer)?;
                self.consumed += count;
                return Ok(count);
            }
            self.recorded.pop_front();
            self.consumed = 0;
        }
        // A terminal would wait for a second Ctrl-D.
        if self.ended { Ok(0) } else { self.text.read(buffer) }
    }
}

struct Preview<'a, R> {
    whole: &'a mut DecodedText<R>,
    position: usize,
    limit: usize,
}

impl<R: Read> Read for Preview<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.limit {
            return Err(too_long(ErrorKind::FileTooLarge));
        }
        let piece = self.whole.recorded.get(self.position / PIECE);
        let mut known = piece.map_or(&[][..], |piece| &piece[self.position % PIECE..]);
        let count =
            if known.is_empty() { self.whole.record(buffer)? } else { known.read(buffer)? };
        self.position += count;
        Ok(count)
    }
}

fn too_long(kind: ErrorKind) -> io::Error {
    io::Error::new(kind, TooLongToInfer)
}

/// A preview has reached its limit.
#[derive(Debug, thiserror::Error)]
#[error("it is too long to tell the problem from; name the problem with --judge")]
pub(super) struct TooLongToInfer;

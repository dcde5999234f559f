//! A window on a stream of bytes that knows its line and column.

use std::io::{self, ErrorKind, Read};

use super::complaint::{Complaint, Expectation, Found, InputHint};
use super::error::{Place, ReadError};
use crate::text::printable;

/// The bytes classified at once. So many can always be looked at, though they may not be input.
pub(super) const BLOCK: usize = 64;
pub(super) const CTRL_Z: u8 = 0x1a;
/// Stays in the second-level cache while the kernel fills it and the reader scans it.
const CAPACITY: usize = 128 * 1024;
/// The bytes kept behind the cursor, and looked at ahead of it, to show a line.
const CONTEXT: usize = 256;
/// The characters shown on each side of a fault.
const SHOWN: usize = 36;
/// Space, tab, the no-break spaces in UTF-8 and in Windows-1252, and the ideographic space.
const BLANKS: [&[u8]; 7] =
    [b" ", b"\t", b"\xc2\xa0", b"\xa0", b"\xe2\x80\xaf", b"\xe2\x80\x87", b"\xe3\x80\x80"];

/// `text` without the blanks and line ends that it begins with.
pub(super) fn after_space(mut text: &[u8]) -> &[u8] {
    text = text.trim_ascii_start();
    while let Some(rest) = BLANKS.iter().find_map(|blank| text.strip_prefix(*blank)) {
        text = rest.trim_ascii_start();
    }
    text
}

/// Parsing sees no type of source, and so is compiled once and not for each.
pub(crate) type Cursor<'a> = Buffered<dyn Read + 'a>;

pub(crate) struct Buffered<R: ?Sized> {
    buffer: Vec<u8>,
    at: usize,
    filled: usize,
    /// How many bytes have left the front of the buffer.
    dropped: u64,
    exhausted: bool,
    failure: Option<io::Error>,
    line: u64,
    /// Where the line would begin if each character before the cursor were one byte.
    line_origin: u64,
    source: R,
}

impl<R: Read> Buffered<R> {
    pub(crate) fn new(source: R) -> Self {
        Self {
            source,
            buffer: vec![0; 4 * CONTEXT + BLOCK],
            at: 0,
            filled: 0,
            dropped: 0,
            exhausted: false,
            failure: None,
            line: 1,
            line_origin: 0,
        }
    }

    pub(crate) fn cursor(&mut self) -> &mut Cursor<'_> {
        self
    }
}

impl Cursor<'_> {
    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// The input ahead: at least `wanted` bytes, unless it ends sooner.
    #[inline(always)]
    pub(crate) fn ahead(&mut self, wanted: usize) -> &[u8] {
        if self.filled - self.at < wanted {
            self.refill(wanted);
        }
        &self.buffer[self.at..self.filled]
    }

    /// Like [`Self::ahead`], as a length and a slice that runs a [`BLOCK`] past it.
    #[inline(always)]
    pub(super) fn padded(&mut self, wanted: usize) -> (usize, &[u8]) {
        (self.ahead(wanted).len(), &self.buffer[self.at..])
    }

    #[inline(always)]
    pub(crate) fn peek(&mut self) -> Option<u8> {
        self.ahead(1).first().copied()
    }

    /// Passes `count` characters of one byte each, within a line.
    #[inline(always)]
    pub(crate) fn advance(&mut self, count: usize) {
        self.at += count;
    }

    /// Records that the bytes just passed held `lines` line ends, the last `column` bytes ago.
    #[inline(always)]
    pub(crate) fn count_lines(&mut self, lines: usize, column: usize) {
        if lines > 0 {
            self.line += lines as u64;
            self.line_origin = self.dropped + self.at as u64 - column as u64;
        }
    }

    /// Passes `count` bytes, the last of which is the only line end among them.
    #[inline(always)]
    pub(super) fn advance_line(&mut self, count: usize) {
        self.advance(count);
        self.count_lines(1, 0);
    }

    /// Passes one byte of any text.
    pub(super) fn skip_byte(&mut self) {
        let continues_a_character = self.buffer[self.at] & 0xc0 == 0x80;
        self.line_origin += u64::from(continues_a_character);
        self.at += 1;
    }

    /// Passes blanks within the line, and returns the byte after them.
    #[inline(always)]
    pub(super) fn skip_blanks(&mut self) -> Option<u8> {
        loop {
            match self.peek()? {
                b' ' | b'\t' => self.at += 1,
                0x80.. if self.skip_wide_blank() => {}
                byte => return Some(byte),
            }
        }
    }

    /// Passes blanks and line ends, and returns the byte after them.
    #[inline(always)]
    pub(super) fn skip_space(&mut self) -> Option<u8> {
        loop {
            match self.skip_blanks()? {
                b'\n' => self.at += 1,
                b'\r' => self.at += 1 + usize::from(self.ahead(2).starts_with(b"\r\n")),
                byte => return Some(byte),
            }
            self.count_lines(1, 0);
        }
    }

    /// Whether a line ends here. The end of the input ends one too.
    #[inline(always)]
    pub(super) fn at_line_end(&mut self) -> bool {
        matches!(self.peek(), None | Some(b'\n' | b'\r')) || self.at_end()
    }

    /// Whether only a Ctrl-Z and white space, or nothing, is left.
    pub(super) fn at_end(&mut self) -> bool {
        self.peek().is_none_or(|byte| {
            let is_filler = |byte: &u8| *byte == CTRL_Z || byte.is_ascii_whitespace();
            byte == CTRL_Z && self.ahead(CONTEXT).iter().all(is_filler) && self.exhausted
        })
    }

    /// The rest of the line, or its first few hundred bytes.
    pub(super) fn rest_of_line(&mut self) -> &[u8] {
        let mut length = 0;
        while length < CONTEXT
            && self.ahead(length + 1).get(length).is_some_and(|byte| !b"\r\n".contains(byte))
        {
            length += 1;
        }
        &self.buffer[self.at..][..length]
    }

    /// The rest of the line, clipped and safe to print.
    pub(super) fn excerpt(&mut self) -> String {
        let text = printable(&String::from_utf8_lossy(self.rest_of_line()));
        match text.char_indices().nth(SHOWN) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    }

    #[cold]
    pub(crate) fn place(&mut self) -> Place {
        let after = self.excerpt();
        let behind = &self.buffer[self.at.saturating_sub(CONTEXT)..self.at];
        let line = behind.rsplit(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
        let mut before = printable(&String::from_utf8_lossy(line));
        if let Some((start, symbol)) = before.char_indices().nth_back(SHOWN) {
            before.replace_range(..start + symbol.len_utf8(), "…");
        }
        let column = self.dropped + self.at as u64 - self.line_origin + 1;
        Place { line: self.line, column, before, after }
    }

    /// An error at the cursor that names what stands there.
    #[cold]
    pub(crate) fn expected(&mut self, what: Expectation) -> ReadError {
        let rest = self.rest_of_line().to_vec();
        let character = rest.utf8_chunks().next().and_then(|text| text.valid().chars().next());
        let found = match (rest.first(), character) {
            _ if self.at_end() => Found::FileEnd,
            (None, _) => Found::LineEnd,
            (Some(byte), None) => Found::Byte { code: format!("{byte:02X}") },
            (_, Some(symbol)) if symbol.is_ascii_graphic() => Found::Text { text: symbol.into() },
            (_, Some(symbol)) => Found::Character { code: format!("{:04X}", u32::from(symbol)) },
        };
        let hint = rest.iter().take(2).any(|&byte| byte == 0).then_some(InputHint::Utf16);
        self.place().error(Complaint::Unexpected(what, found)).hinting(hint)
    }

    /// A failed read looks like the end of the input until this is asked.
    pub(crate) fn take_failure(&mut self) -> Option<ReadError> {
        let cause = self.failure.take()?;
        Some(self.place().failure(cause))
    }

    #[cold]
    fn skip_wide_blank(&mut self) -> bool {
        let ahead = self.ahead(3);
        let Some(blank) = BLANKS.iter().find(|blank| ahead.starts_with(blank)) else {
            return false;
        };
        self.at += blank.len();
        self.line_origin += blank.len() as u64 - 1;
        true
    }

    /// It starts small, for callers that read many small files.
    fn grow_buffer(&mut self) {
        if self.buffer.len() < CAPACITY {
            let mut larger = vec![0; (self.buffer.len() * 12).min(CAPACITY)];
            larger[..self.filled].copy_from_slice(&self.buffer[..self.filled]);
            self.buffer = larger;
        }
    }

    #[inline(never)]
    fn refill(&mut self, wanted: usize) {
        if self.exhausted {
            return;
        }
        let spent = self.at.saturating_sub(CONTEXT);
        if spent >= BLOCK {
            self.grow_buffer();
            // Some processors copy a file three times faster to an address aligned like its offset.
            let offset = (self.dropped + spent as u64) as usize;
            let lead = offset.wrapping_sub(self.buffer.as_ptr().addr()) % BLOCK;
            self.buffer.copy_within(spent..self.filled, lead);
            (self.at, self.filled) = (self.at - spent + lead, self.filled - spent + lead);
            self.dropped += (spent - lead) as u64;
        }
        let room = self.buffer.len() - BLOCK;
        while !self.exhausted && self.filled - self.at < wanted {
            match self.source.read(&mut self.buffer[self.filled..room]) {
                Ok(count) => (self.filled, self.exhausted) = (self.filled + count, count == 0),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => (self.failure, self.exhausted) = (Some(error), true),
            }
        }
    }
}

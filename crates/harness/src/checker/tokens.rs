//! Cuts an output into tokens.

use gridescape_io::text::printable;

/// The most bytes of a token that a message shows.
const LONGEST_QUOTE: usize = 40;

/// A place in an output. Copy it to look ahead.
#[derive(Clone, Copy, Debug)]
pub(super) struct OutputTokens<'a> {
    output: &'a [u8],
    /// The end of the last token read.
    position: usize,
    /// Whether brackets and commas are tokens of their own.
    is_json: bool,
}

impl<'a> OutputTokens<'a> {
    pub(super) fn new(output: &'a [u8], is_json: bool) -> Self {
        Self { output, position: 0, is_json }
    }

    pub(super) fn next(&mut self) -> Option<&'a [u8]> {
        let rest = self.output[self.position..].trim_ascii_start();
        let is_punctuation = |byte: &u8| self.is_json && b"[],".contains(byte);
        let length = if is_punctuation(rest.first()?) {
            1
        } else {
            let end =
                rest.iter().position(|byte| byte.is_ascii_whitespace() || is_punctuation(byte));
            end.unwrap_or(rest.len())
        };
        self.position = self.output.len() - rest.len() + length;
        Some(&rest[..length])
    }

    pub(super) fn peek(mut self) -> Option<&'a [u8]> {
        self.next()
    }

    pub(super) fn is_at_start(&self) -> bool {
        self.position == 0
    }

    /// The text that was read after `earlier`, without the white space around it.
    pub(super) fn text_since(&self, earlier: &Self) -> &'a [u8] {
        self.output[earlier.position..self.position].trim_ascii()
    }

    /// Reads on to the end of the line of the last token.
    pub(super) fn finish_line(&mut self) {
        let rest = &self.output[self.position..];
        self.position += rest.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(rest.len());
    }

    /// The line of the last token read, counted from 1.
    pub(super) fn line(&self) -> usize {
        let before = &self.output[..self.position];
        let ends_line = |pair: &&[u8]| pair[0] == b'\n' || pair[0] == b'\r' && pair[1] != b'\n';
        1 + before.windows(2).filter(ends_line).count()
    }
}

/// Only as a judge's own file would spell it: no sign and no leading zero.
pub(super) fn number(token: &[u8]) -> Option<u64> {
    let (b"0" | [b'1'..=b'9', ..]) = token else { return None };
    str::from_utf8(token).ok()?.parse().ok()
}

/// The same, perhaps after a minus sign.
pub(super) fn is_integer(token: &[u8]) -> bool {
    number(token.strip_prefix(b"-").unwrap_or(token)).is_some()
}

/// A token in quotes, clipped, with whatever could not be seen spelt out.
pub(crate) fn quote(token: &[u8]) -> String {
    let shown = String::from_utf8_lossy(&token[..token.len().min(LONGEST_QUOTE)]);
    let more = if token.len() > LONGEST_QUOTE { "..." } else { "" };
    format!("{:?}{more}", printable(&shown))
}

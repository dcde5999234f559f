//! What each byte means to a judge: one byte at a time, or 64.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::cursor::BLOCK;
use crate::Judge;
use crate::text::list;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Floor,
    Wall,
    /// A hazard or a portal.
    Mark,
    Start,
    Goal,
    Other,
}

pub(crate) struct Alphabet {
    pub(super) judge: &'static Judge,
    classes: [Class; 256],
    pub(super) first_mark: u8,
    mark_count: u8,
}

/// A block of bytes by kind, one bit each. The start, the goal and letters in the other case are
/// rare, and in none of these.
pub(super) struct Masks {
    pub(super) floor: u64,
    pub(super) wall: u64,
    pub(super) mark: u64,
    pub(super) newline: u64,
}

impl Alphabet {
    pub(crate) fn new(judge: &'static Judge) -> Self {
        let symbols = judge.symbols;
        let first_mark = symbols.hazard.or(symbols.first_portal).unwrap_or(0);
        let mark_count = judge.family.portal_letters().max(symbols.hazard.is_some().into());
        let mut alphabet = Self { judge, classes: [Class::Other; 256], first_mark, mark_count };
        let marks = (first_mark..first_mark + mark_count).map(|mark| (Some(mark), Class::Mark));
        let singles = [
            (Some(symbols.floor), Class::Floor),
            (Some(symbols.wall), Class::Wall),
            (symbols.start, Class::Start),
            (symbols.goal, Class::Goal),
        ];
        for (symbol, class) in marks.chain(singles) {
            let Some(symbol) = symbol else { continue };
            alphabet.classes[usize::from(symbol)] = class;
            if !alphabet.has_letters() {
                alphabet.classes[usize::from(symbol.to_ascii_lowercase())] = class;
            }
        }
        alphabet
    }

    /// Whether portals differ by letter, so that letter case carries meaning.
    #[inline(always)]
    pub(super) fn has_letters(&self) -> bool {
        self.mark_count > 1
    }

    #[inline(always)]
    pub(super) fn class(&self, byte: u8) -> Class {
        self.classes[usize::from(byte)]
    }

    #[inline(always)]
    pub(super) fn masks<S: Simd>(&self, simd: S, block: &[u8; BLOCK]) -> Masks {
        let bytes = u8x64::from_slice(simd, block);
        Masks {
            floor: bytes.simd_eq(self.judge.symbols.floor).to_bitmask(),
            wall: bytes.simd_eq(self.judge.symbols.wall).to_bitmask(),
            mark: (bytes - self.first_mark).simd_lt(self.mark_count).to_bitmask(),
            newline: bytes.simd_eq(b'\n').to_bitmask(),
        }
    }

    /// For a message: "`.`, `#`, `J` or `F`".
    pub(crate) fn describe(&self) -> String {
        let symbols = self.judge.symbols;
        let quoted = |symbol: u8| format!("`{}`", char::from(symbol));
        let marks = match self.mark_count {
            0 => None,
            1 => Some(quoted(self.first_mark)),
            count => Some([self.first_mark, self.first_mark + count - 1].map(quoted).join(" to ")),
        };
        let singles = [Some(symbols.floor), Some(symbols.wall), symbols.start, symbols.goal];
        list(singles.into_iter().flatten().map(quoted).chain(marks), "or")
    }
}

//! An edit as data.

use std::ops::Range;

use super::reason::EditReason;

const LONGEST_WORD: usize = 12;

/// New text for some bytes of a source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Change {
    pub(super) range: Range<usize>,
    pub(super) text: String,
}

impl Change {
    pub(super) fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub(super) fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }
}

/// One way to change a program, which may mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What was wrong, if it does.
    pub reason: EditReason,
    /// Lower for edits that are smaller and more often needed.
    pub rank: u8,
    /// The byte that the reason speaks of.
    pub(super) anchor: usize,
    /// In order, and apart.
    pub(super) changes: Vec<Change>,
}

impl Edit {
    /// `source`, for which it was made, after the edit.
    pub fn apply(&self, source: &[u8]) -> Vec<u8> {
        apply(source, 0..source.len(), &self.changes)
    }

    /// For this edit and a `later` one, the two that have the same result in the other order.
    /// `None` if they touch.
    pub fn swapped_with(&self, later: &Self) -> Option<(Self, Self)> {
        let mut undoing = Vec::new();
        for Change { range, text } in &self.changes {
            let start = place_after(&self.changes[..undoing.len()], range.start)?;
            undoing.push(Change::new(start..start + text.len(), " ".repeat(range.len())));
        }
        let first = later.moved_by(&undoing)?;
        let second = self.moved_by(&first.changes)?;
        Some((first, second))
    }

    /// Whether both respell a word or a sign, and `later` respells what this one wrote.
    pub fn is_respelt_by(&self, later: &Self) -> bool {
        let is_short = |it: &Change| it.text.len().max(it.range.len()) <= LONGEST_WORD;
        self.changes.iter().chain(&later.changes).all(is_short)
            && self.swapped_with(later).is_none()
    }

    /// The same edit of a source that has had these `changes`.
    fn moved_by(&self, changes: &[Change]) -> Option<Self> {
        let moved = |Change { range, text }: &Change| {
            let start = place_after(changes, range.start)?;
            let is_apart = |it: &Change| it.range.end <= range.start || range.end <= it.range.start;
            changes.iter().all(is_apart).then(|| Change::new(start..start + range.len(), text))
        };
        let anchor = place_after(changes, self.anchor)?;
        let changes = self.changes.iter().map(moved).collect::<Option<_>>()?;
        Some(Self { anchor, changes, ..self.clone() })
    }

    /// The line of `source` that the reason speaks of, from 1.
    pub fn line(&self, source: &[u8]) -> usize {
        source[..self.anchor].split(|&byte| byte == b'\n').count()
    }
}

/// Where the byte `at` is after `changes`. `None` if it is in the middle of one.
fn place_after(changes: &[Change], at: usize) -> Option<usize> {
    let mut place = at;
    for Change { range, text } in changes {
        if range.end <= at {
            place = place + text.len() - range.len();
        } else if range.start < at {
            return None;
        }
    }
    Some(place)
}

/// A `part` of `source` after `changes`, which are in order and within it.
pub(super) fn apply<'a>(
    source: &[u8],
    part: Range<usize>,
    changes: impl IntoIterator<Item = &'a Change>,
) -> Vec<u8> {
    let mut edited = Vec::new();
    let mut done = part.start;
    for Change { range, text } in changes {
        edited.extend(&source[done..range.start]);
        edited.extend(text.as_bytes());
        done = range.end;
    }
    edited.extend(&source[done..part.end]);
    edited
}

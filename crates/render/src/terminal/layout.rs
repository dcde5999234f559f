//! Blocks of text, side by side where they fit.

use std::fmt::Display;

use anstyle::Style;
use textwrap::core::display_width;

pub(super) const WIDTH: usize = 80;
/// The blanks between two blocks.
pub(super) const GAP: usize = 3;
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();

pub(super) fn paint(text: impl Display, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

/// `text`, with blanks after it up to `width`.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

/// The lines of a table, with two blanks between its columns. A row may lack its last cells.
pub(crate) fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = display_width(cell).max(*width);
        }
    }
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| padded(cell, width + 2));
        String::from_iter(cells).trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// Lines of one width.
pub(super) struct TextBlock {
    lines: Vec<String>,
    pub(super) width: usize,
}

impl TextBlock {
    pub(super) fn new(lines: &[String]) -> Self {
        let width = lines.iter().map(|line| display_width(line)).max().unwrap_or(0);
        Self { lines: lines.iter().map(|line| padded(line, width)).collect(), width }
    }

    /// Both must have the same number of lines.
    fn beside(self, right: Self) -> Self {
        let join = |(left, right)| format!("{left}{:GAP$}{right}", "");
        let lines = self.lines.iter().zip(&right.lines).map(join).collect();
        Self { lines, width: self.width + GAP + right.width }
    }
}

/// The blocks in bands, with an empty line between bands. A group stays together if it can.
pub(super) fn in_bands(groups: impl IntoIterator<Item = Vec<TextBlock>>) -> String {
    let mut blocks = Vec::new();
    for group in groups {
        if group.iter().map(|block| block.width + GAP).sum::<usize>() <= WIDTH + GAP {
            blocks.extend(group.into_iter().reduce(TextBlock::beside));
        } else {
            blocks.extend(group);
        }
    }
    let mut bands: Vec<TextBlock> = Vec::new();
    for block in blocks {
        match bands.pop_if(|band| band.width + GAP + block.width <= WIDTH) {
            Some(band) => bands.push(band.beside(block)),
            None => bands.push(block),
        }
    }
    let join = |band: &TextBlock| {
        band.lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    };
    bands.iter().map(join).collect::<Vec<_>>().join("\n\n")
}

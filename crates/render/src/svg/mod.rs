//! A still picture: the answer in words, the board, a close-up if it is large, and a legend.

mod board;
mod overlay;

use std::fmt::{self, Write};

use gridescape_core::Size;
use gridescape_words::Words;
use textwrap::core::display_width;

use self::board::Board;
use crate::picture::{Colour, Key, Medium, PALETTE, escape, legend};
use crate::story::Story;
use crate::window::Window;
use crate::words::{Telling, narrate, wrap};

const MARGIN: f64 = 24.0;
/// Room for the numbers of rows and columns.
const RULER: f64 = 32.0;
const LEAST_WIDTH: f64 = 640.0;
const LEAST_LEGEND_COLUMN: f64 = 260.0;
const LEGEND_FONT_SIZE: f64 = 13.0;
/// Where a label begins in its column.
const LEGEND_INDENT: f64 = 34.0;
const LEGEND_ROW: f64 = 28.0;
const CLOSE_UP: Size = Size::flat(7, 21);
/// SVG does not wrap text, so lines are cut to a generous guess at the width of a character.
/// A Korean or Chinese one counts as two.
const CHARACTER_PER_FONT_SIZE: f64 = 0.52;
const LONGEST_LINE: f64 = 1000.0;

/// The picture of a story whose grid [can be drawn](crate::can_draw). `title` may be any text.
pub fn svg(words: Words, story: &Story<'_>, title: &str) -> String {
    draw(Telling { story, words }, title).expect("writing to memory cannot fail")
}

/// Only the board of `story`, to stand in a page.
pub(crate) fn board_alone(story: Telling<'_>) -> String {
    let board = Board::new(story, Window::whole(story.case.size()));
    let mut body = String::new();
    board.draw(&mut body, RULER, RULER).expect("writing to memory cannot fail");
    let (width, height) = (board.width + 2.0 * RULER, board.height + 2.0 * RULER);
    format!(
        r##"<svg viewBox="0 0 {width} {height}" role="img" style="width:100%;max-width:{width}px">
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
{body}</svg>"##
    )
}

fn draw(story: Telling<'_>, title: &str) -> Result<String, fmt::Error> {
    let size = story.case.size();
    let board = Board::new(story, Window::whole(size));
    let close_up = (!board.is_detailed)
        .then(|| Board::new(story, Window::around(story.focus(), CLOSE_UP, size)));
    let widest = close_up.iter().fold(board.width, |width, board| width.max(board.width));
    let width = LEAST_WIDTH.max(RULER + widest);
    let mut sheet = Figure { body: String::new(), width, y: MARGIN - 8.0 };

    let (headline, reasons) = (story.headline(), story.reasons());
    sheet.text(&headline, 20.0, "bold", PALETTE.ink)?;
    sheet.text(&reasons, 14.0, "normal", PALETTE.ink)?;
    sheet.text(&format!("{title} · {}", story.setting()), 12.0, "normal", PALETTE.faint_ink)?;
    let others = story.other_divisions();
    if !others.is_empty() {
        sheet.text(&story.title_of_division(0), 14.0, "bold", PALETTE.ink)?;
    }
    let top = sheet.board(&board)?;
    if let Some(close_up) = &close_up {
        sheet.y += MARGIN / 2.0;
        let span = story.span(&close_up.atlas.window);
        let caption =
            narrate!(story, "picture-close-up", span = span, focus = story.kind_of_focus());
        sheet.text(&caption, 14.0, "bold", PALETTE.ink)?;
        sheet.board(close_up)?;
    }
    for other in &others {
        sheet.y += MARGIN / 2.0;
        sheet.text(&story.title_of_division(other.shown_division), 14.0, "bold", PALETTE.ink)?;
        sheet.board(&Board::new(Telling { story: other, ..story }, Window::whole(size)))?;
    }
    // The legend goes beside a narrow board, and below a wide one.
    let (keys, right) = (legend(story, Medium::Still), MARGIN + RULER + board.width + MARGIN);
    let column = legend_column(&keys);
    if right + column <= MARGIN + width {
        sheet.legend(&keys, right, top, 1)?;
    } else {
        let columns = (((width - RULER) / column) as usize).max(1);
        sheet.legend(&keys, MARGIN + RULER, sheet.y + MARGIN, columns)?;
    }

    let (width, height, body) = (width + 2.0 * MARGIN, sheet.y + MARGIN, sheet.body);
    let lettering = lettering(story.words);
    let (headline, reasons) = (escape(&headline), escape(&reasons));
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
  viewBox="0 0 {width} {height}" role="img" {lettering}>
<title>{headline}</title>
<desc>{reasons}</desc>
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
{body}</svg>
"##
    ))
}

/// The attributes that choose a font with the letters of this language.
fn lettering(words: Words) -> String {
    let fonts = match words {
        Words::English => return r#"font-family="Helvetica, Arial, sans-serif""#.to_owned(),
        Words::Korean => "Malgun Gothic, Apple SD Gothic Neo, Noto Sans CJK KR, Noto Sans KR",
        Words::Chinese => "Microsoft YaHei, PingFang SC, Noto Sans CJK SC, Noto Sans SC",
    };
    format!(r#"xml:lang="{}" font-family="Helvetica, Arial, {fonts}, sans-serif""#, words.tag())
}

/// Wide enough for every label. A wide letter is a square, and takes two columns.
fn legend_column(keys: &[Key]) -> f64 {
    let columns = keys.iter().map(|key| display_width(&key.label)).max().unwrap_or(0);
    LEAST_LEGEND_COLUMN.max(LEGEND_INDENT + columns as f64 * LEGEND_FONT_SIZE / 2.0)
}

/// A picture that grows downwards.
struct Figure {
    body: String,
    /// Between the margins.
    width: f64,
    /// The bottom of what is drawn so far.
    y: f64,
}

impl Figure {
    fn text(&mut self, text: &str, size: f64, weight: &str, ink: Colour) -> fmt::Result {
        writeln!(self.body, r#"<g font-size="{size}" font-weight="{weight}" fill="{ink}">"#)?;
        let columns = self.width.min(LONGEST_LINE) / (size * CHARACTER_PER_FONT_SIZE);
        for line in wrap(text, columns as usize) {
            self.y += size + 6.0;
            writeln!(self.body, r#"<text x="{MARGIN}" y="{}">{}</text>"#, self.y, escape(&line))?;
        }
        self.y += 4.0;
        writeln!(self.body, "</g>")
    }

    /// Returns the top of the board.
    fn board(&mut self, board: &Board<'_>) -> Result<f64, fmt::Error> {
        let top = self.y + RULER + 4.0;
        board.draw(&mut self.body, MARGIN + RULER, top)?;
        self.y = top + board.height;
        Ok(top)
    }

    fn legend(&mut self, keys: &[Key], left: f64, top: f64, columns: usize) -> fmt::Result {
        let rows = keys.len().div_ceil(columns);
        writeln!(self.body, r#"<g font-size="{LEGEND_FONT_SIZE}" fill="{}">"#, PALETTE.ink)?;
        for (index, Key { icon, label }) in keys.iter().enumerate() {
            let x = left + (index / rows) as f64 * legend_column(keys) + 12.0;
            let y = top + (index % rows) as f64 * LEGEND_ROW + 12.0;
            writeln!(self.body, r#"<g transform="translate({x} {y}) scale(.8)">{icon}</g>"#)?;
            writeln!(
                self.body,
                r#"<text x="{}" y="{y}" dy="5">{}</text>"#,
                x + 22.0,
                escape(label)
            )?;
        }
        self.y = self.y.max(top + rows as f64 * LEGEND_ROW - 4.0);
        writeln!(self.body, "</g>")
    }
}

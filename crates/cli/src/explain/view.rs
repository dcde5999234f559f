//! A story in the terminal. Colour only repeats what the characters say.

use std::fmt::Display;

use anstyle::Style;
use gridescape_core::Pos;
use gridescape_io::internal::counted;

use super::maps::Maps;
use super::prose::wrap;
use super::story::{Ending, Move, Story};

pub(super) const WIDTH: usize = 80;
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();

/// How many legs are listed at each end of a long route, besides its jumps.
const LEGS_AT_EACH_END: usize = 5;

/// A jump, or a run of steps in one direction.
struct Leg {
    from: Pos,
    how: Move,
    length: usize,
    to: Pos,
}

impl Story<'_> {
    /// The whole view, with ANSI styles: print it through `anstream`.
    pub(crate) fn to_terminal(&self) -> String {
        let fill = |text: &str| wrap(text, WIDTH).join("\n");
        let maps = Maps::new(self);
        let mut blocks = vec![
            fill(&self.setting()),
            format!("{}\n{}", paint(self.headline(), BOLD), fill(&self.reasons())),
        ];
        blocks.extend(maps.caption().map(|caption| fill(&caption)));
        blocks.extend([maps.draw(), maps.key().join("\n")]);
        if self.ending != Ending::WalledIn {
            blocks.push(self.itinerary());
        }
        if maps.caption().is_some() && crate::picture::can_draw(self.grid) {
            blocks.push("To see all of it: gridescape explain FILE --out replay.html".to_owned());
        }
        blocks.join("\n\n") + "\n"
    }

    /// The route as a table, a leg to a line.
    fn itinerary(&self) -> String {
        let hazard_note = |at| match self.timeline.hazard(at) {
            Some(minute) => format!("{} at minute {minute}", self.judge.terms.hazard),
            None => String::new(),
        };
        let row = |minute: u32, how: String, at: Pos, note: String| {
            [minute.to_string(), how, at.to_string(), note]
        };
        let start = self.grid.start();
        let mut rows = vec![
            ["Minute", "Move", "To", ""].map(str::to_owned),
            row(0, "start".to_owned(), start, hazard_note(start)),
        ];

        let (count, mut skipped) = (self.legs().count(), 0);
        for (index, Leg { from, how, length, to }) in self.legs().enumerate() {
            let from_end = index.min(count - 1 - index);
            if from_end >= LEGS_AT_EACH_END && count > 3 * LEGS_AT_EACH_END && how != Move::Jump {
                skipped += length;
                continue;
            }
            if skipped > 0 {
                let steps = counted(std::mem::take(&mut skipped), "step");
                rows.push(row(self.minute_at(from), steps, from, hazard_note(from)));
            }
            rows.push(match how {
                Move::Jump => {
                    let portal = format!("{} {}", self.judge.terms.portal, self.symbol(to));
                    row(self.minute_at(to), how.name().to_owned(), to, portal)
                }
                _ => {
                    row(self.minute_at(to), format!("{length} {}", how.name()), to, hazard_note(to))
                }
            });
        }
        if let Some(how) = self.last_move() {
            let (minute, how) = (self.decisive_minute(), format!("1 {}", how.name()));
            rows.push(match self.ending {
                Ending::CutOff { caught, .. } => {
                    row(minute, how, caught.at, format!("{}: cut off", hazard_note(caught.at)))
                }
                _ => [minute.to_string(), how, "outside".to_owned(), String::new()],
            });
        }
        table(&rows)
    }

    fn legs(&self) -> impl Iterator<Item = Leg> {
        let mut moves = self.moves().peekable();
        std::iter::from_fn(move || {
            let (from, how, to) = moves.next()?;
            let mut leg = Leg { from, how, length: 1, to };
            while let Some((.., to)) = moves.next_if(|next| next.1 == how && how != Move::Jump) {
                (leg.length, leg.to) = (leg.length + 1, to);
            }
            Some(leg)
        })
    }
}

/// The first row is the heading.
fn table(rows: &[[String; 4]]) -> String {
    let [a, b, c] = [0, 1, 2].map(|col| rows.iter().map(|row| row[col].len()).max().unwrap_or(0));
    let line = |(index, [minute, how, place, note]): (usize, &[String; 4])| {
        let line = format!("{minute:>a$}  {how:b$}  {place:c$}  {note}");
        paint(line.trim_end(), if index == 0 { BOLD } else { Style::new() })
    };
    rows.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}

pub(super) fn paint(text: impl Display, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

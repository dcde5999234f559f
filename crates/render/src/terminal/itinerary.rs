//! The route as a table, a leg to a line.

use gridescape_core::{Cell, Direction, Pos};
use textwrap::core::display_width;

use super::layout::{BOLD, aligned, paint};
use crate::story::{Conclusion, Heading, RouteMove, Story};
use crate::words::{Telling, narrate};

/// How many legs are listed at each end of a long route.
const LEGS_AT_EACH_END: usize = 5;
/// How many events are listed between those ends. Keys are listed beyond that.
const MOST_EVENTS_BETWEEN: usize = 26;

/// One event, or a run of plain steps in one direction.
struct Leg {
    last: RouteMove,
    length: usize,
    /// The extra moves made by its end.
    extra_moves: u32,
    /// Whether it is a jump or an extra move, or ends on a new key or in a door.
    is_event: bool,
}

/// For a story that has a route.
pub(super) fn table(story: Telling<'_>) -> String {
    let row = |time: u32, how: String, at: Pos, note: String| {
        vec![time.to_string(), how, story.place(at), note]
    };
    let start = story.route[0];
    let start_note = hazard_note(story, start.at);
    let mut rows = vec![
        vec![
            story.measure_name(),
            narrate!(story, "leg-title-move"),
            narrate!(story, "leg-title-to"),
        ],
        row(start.cost - story.wait, narrate!(story, "leg-start"), start.at, start_note),
    ];
    if story.wait > 0 {
        rows.push(row(start.cost, narrate!(story, "leg-wait"), start.at, String::new()));
    }

    let count = legs(&story).count();
    let mut skipped = 0;
    let mut skipped_to = start;
    let mut events_between = 0;
    for (index, leg) in legs(&story).enumerate() {
        let is_between =
            count > 3 * LEGS_AT_EACH_END && index.min(count - 1 - index) >= LEGS_AT_EACH_END;
        events_between += usize::from(is_between && leg.is_event);
        let stands_out =
            leg.last.finds_key() || leg.is_event && events_between <= MOST_EVENTS_BETWEEN;
        if is_between && !stands_out {
            skipped += leg.length;
            skipped_to = leg.last.to;
            continue;
        }
        if skipped > 0 {
            let how = if events_between > MOST_EVENTS_BETWEEN {
                narrate!(story, "story-moves", count = skipped)
            } else {
                narrate!(story, "story-steps", count = skipped)
            };
            let note = hazard_note(story, skipped_to.at);
            rows.push(row(skipped_to.cost, how, skipped_to.at, note));
            skipped = 0;
        }
        let end = leg.last.to;
        rows.push(row(end.cost, how(story, leg.last, leg.length), end.at, note(story, &leg)));
    }

    if let Some(failed) = story.failed_move() {
        let note = if matches!(story.ending, Conclusion::CutOff(_)) {
            narrate!(story, "leg-cut-off", minute = story.hazard_time(failed.to.at))
        } else if failed.is_extra() && story.budget().is_some() && !is_door(&story, failed) {
            narrate!(story, "leg-no-extra-move")
        } else {
            narrate!(story, "leg-no-key")
        };
        rows.push(row(failed.to.cost, how(story, failed, 1), failed.to.at, note));
    }
    if let Some(exit) = story.exit() {
        let time = story.decisive_time().to_string();
        rows.push(vec![time, run_of_steps(story, exit, 1), narrate!(story, "leg-outside")]);
    }
    with_times_to_the_right(rows)
}

fn with_times_to_the_right(mut rows: Vec<Vec<String>>) -> String {
    let width = rows.iter().map(|row| display_width(&row[0])).max().unwrap_or(0);
    for row in &mut rows {
        row[0] = " ".repeat(width - display_width(&row[0])) + &row[0];
    }
    let mut lines = aligned(&rows);
    lines[0] = paint(&lines[0], BOLD);
    lines.join("\n")
}

fn is_door(story: &Story<'_>, next: RouteMove) -> bool {
    matches!(story.role(next.to.at), Cell::Door(_))
}

fn legs<'a>(story: &'a Story<'_>) -> impl Iterator<Item = Leg> + 'a {
    let is_special = |next: RouteMove| {
        next.is_extra() || matches!(next.heading(), Heading::Jump | Heading::Leap)
    };
    // Of several doors in a row, only the last is named.
    let is_arrival = |next: RouteMove| next.finds_key() || is_door(story, next);
    let mut moves = story.moves().peekable();
    let mut extra_moves = 0;
    std::iter::from_fn(move || {
        let mut last = moves.next()?;
        let mut length = 1;
        while let Some(next) = moves.next_if(|&next| {
            let is_between_doors = is_door(story, last) && is_door(story, next);
            next.heading() == last.heading()
                && !is_special(last)
                && !is_special(next)
                && (!is_arrival(last) || is_between_doors)
        }) {
            last = next;
            length += 1;
        }
        extra_moves += u32::from(last.is_extra());
        Some(Leg { last, length, extra_moves, is_event: is_special(last) || is_arrival(last) })
    })
}

fn how(story: Telling<'_>, last: RouteMove, length: usize) -> String {
    match last.heading() {
        Heading::Leap if last.is_extra() => narrate!(story, "thing-extra-move"),
        heading => run_of_steps(story, heading, length),
    }
}

fn run_of_steps(story: Telling<'_>, heading: Heading, count: usize) -> String {
    use Direction::{Down, Left, Right, Up};
    match heading {
        Heading::Straight(Up) => narrate!(story, "leg-up", count = count),
        Heading::Straight(Down) => narrate!(story, "leg-down", count = count),
        Heading::Straight(Left) => narrate!(story, "leg-left", count = count),
        Heading::Straight(Right) => narrate!(story, "leg-right", count = count),
        Heading::Diagonal(Up, Left) => narrate!(story, "leg-up-left", count = count),
        Heading::Diagonal(Up, _) => narrate!(story, "leg-up-right", count = count),
        Heading::Diagonal(_, Left) => narrate!(story, "leg-down-left", count = count),
        Heading::Diagonal(..) => narrate!(story, "leg-down-right", count = count),
        Heading::NextLayer => narrate!(story, "leg-next-layer", count = count),
        Heading::PreviousLayer => narrate!(story, "leg-previous-layer", count = count),
        Heading::Leap => narrate!(story, "leg-leap"),
        Heading::Jump => narrate!(story, "leg-jump"),
    }
}

fn note(story: Telling<'_>, leg: &Leg) -> String {
    let at = leg.last.to.at;
    let mut notes = Vec::new();
    if leg.last.is_extra() && leg.last.heading() != Heading::Leap {
        notes.push(narrate!(story, "thing-extra-move"));
    }
    if let (true, Some(budget)) = (leg.last.is_extra(), story.budget()) {
        notes.push(narrate!(story, "leg-budget", left = budget - leg.extra_moves));
    }
    match story.role(at) {
        Cell::Portal(_) if leg.last.heading() == Heading::Jump => {
            notes.push(narrate!(story, "story-portal", symbol = story.spelling(at)));
        }
        Cell::Key(letter) if leg.last.finds_key() => {
            notes.push(narrate!(story, "leg-key", key = story.key_name(letter)));
        }
        Cell::Door(letter) => {
            notes.push(narrate!(story, "leg-door", door = story.door_name(letter)))
        }
        Cell::Floor
        | Cell::Wall
        | Cell::Start
        | Cell::Goal
        | Cell::Hazard
        | Cell::Portal(_)
        | Cell::Key(_) => {}
    }
    notes.push(hazard_note(story, at));
    notes.retain(|note| !note.is_empty());
    notes.join(story.words.punctuation().comma)
}

fn hazard_note(story: Telling<'_>, at: Pos) -> String {
    match story.hazard_time(at) {
        Some(minute) => narrate!(story, "leg-hazard", minute = minute),
        None => String::new(),
    }
}

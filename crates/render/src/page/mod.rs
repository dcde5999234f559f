//! A page that reports on a program and replays a story, with everything that it needs inside it.

mod data;
mod fix;
mod packed;
mod report;

use gridescape_core::search::TraceStep;
use gridescape_words::Words;
use minijinja::{Value, context};

use self::data::Data;
use self::report::ReportSection;
pub use self::report::cannot_run_page;
use crate::picture::{Key, Medium, can_draw, legend, legend_of_wrong_route, plain};
use crate::story::{Conclusion, Story};
use crate::svg::board_alone;
use crate::template::filled;
use crate::words::Telling;

const TEMPLATE: &str = include_str!("assets/page.html");
const STYLE: &str = include_str!("assets/page.css");
const SCRIPT: &str = concat!(
    "\"use strict\";\n",
    include_str!("assets/unpack.js"),
    include_str!("assets/story.js"),
    include_str!("assets/narrator.js"),
    include_str!("assets/camera.js"),
    include_str!("assets/pen.js"),
    include_str!("assets/ground.js"),
    include_str!("assets/lines.js"),
    include_str!("assets/board.js"),
    include_str!("assets/gestures.js"),
    include_str!("assets/player.js"),
);

/// The page for a story. `title` may be any text.
///
/// A story whose grid [cannot be drawn](can_draw) is told only in words.
pub fn page(words: Words, story: &Story<'_>, title: &str) -> String {
    page_with(words, Some(story), title, None)
}

fn page_with(
    words: Words,
    story: Option<&Story<'_>>,
    title: &str,
    report: Option<&ReportSection>,
) -> String {
    let story = story.map(|story| Telling { story, words });
    let wrong_route = report.map_or(&[][..], |report| &report.wrong_route);
    let drawn = story.filter(|story| can_draw(story.case.size()));
    let replay = drawn.map(|story| replay_of(story, wrong_route));

    let values = context! {
        language => words.tag(),

        title => plain(title),
        style => Value::from_safe_string(STYLE.to_owned()),
        report,
        report_html => report.map(|report| report.to_html(words, replay.as_ref())),
        story => story.map(words_of),
        replay,
    };
    filled(words, TEMPLATE, values)
}

fn words_of(story: Telling<'_>) -> Value {
    context! {
        setting => plain(&story.setting()),
        headline => plain(&story.headline()),
        reasons => plain(&story.reasons()),
    }
}

fn replay_of(story: Telling<'_>, wrong_route: &[TraceStep]) -> Value {
    let breach = story.first_breach(wrong_route);
    let mut keys = legend_of_wrong_route(story.words, wrong_route.len() > 1, breach.is_some());
    keys.extend(legend(story, Medium::Replay));
    let key_value = |key: Key| {
        context! { icon => Value::from_safe_string(key.icon), label => plain(&key.label) }
    };
    context! {
        legend => keys.into_iter().map(key_value).collect::<Vec<_>>(),
        wrong_route => plain(&story.wrong_route_in_words(wrong_route, breach)),
        measure => story.measure_name(),
        has_route => story.division().is_none() && story.ending != Conclusion::Unknown,
        title => (story.divisions.len() > 1).then(|| story.title_of_division(0)),
        other_boards => Vec::from_iter(story.other_divisions().iter().map(|other| context! {
            title => story.title_of_division(other.shown_division),
            svg => Value::from_safe_string(board_alone(Telling { story: other, ..story })),
        })),
        is_searched => story.ending != Conclusion::Unknown,
        data => Value::from_safe_string(Data::new(story, wrong_route, breach).to_json()),
        script => Value::from_safe_string(SCRIPT.to_owned()),
    }
}

//! The report of `stress`, for people: paragraphs with a blank line between them.

use std::ffi::OsStr;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use gridescape_harness::run::MEGABYTE;
use gridescape_harness::shrink::cells;
use gridescape_harness::stress::{Failure, SIZE_CLASSES, Verdict};
use gridescape_io::internal::{list, printable};

use super::{Outcome, culprit, shown};
use crate::explain::Story;

const BOLD: Style = Style::new().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();

/// How much of a file or a stream is shown.
const MOST_LINES: usize = 24;
const STDERR_LINES: usize = 8;
const MOST_COLUMNS: usize = 100;

pub(super) fn report(outcome: &Outcome) -> String {
    let paragraphs = match &outcome.report.failure {
        Some(failure) => find(outcome, failure),
        None => pass(outcome),
    };
    paragraphs.join("\n\n")
}

pub(super) fn headline(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Ok => "No failure found",
        Verdict::WrongAnswer => "Wrong answer",
        Verdict::RuntimeError => "Runtime error",
        Verdict::TimeLimit => "Time limit exceeded",
        Verdict::MemoryLimit => "Memory limit exceeded",
        Verdict::OutputLimit => "Output limit exceeded",
    }
}

/// What exactly went wrong, as a clause.
pub(super) fn reason(outcome: &Outcome, failure: &Failure) -> String {
    match (&failure.rejection, failure.verdict) {
        (Some(rejection), _) if failure.cases.len() > 1 => rejection.to_string(),
        (Some(rejection), _) => rejection.reason.clone(),
        (_, Verdict::TimeLimit) => format!("your program ran past {}", time_limit(outcome)),
        (_, Verdict::MemoryLimit) => format!("your program went past {}", memory_limit(outcome)),
        _ => format!("your program {}", failure.run.ending),
    }
}

fn find(outcome: &Outcome, failure: &Failure) -> Vec<String> {
    let (judge, run) = (outcome.settings.judge, &failure.run);
    let input = match &failure.cases[..] {
        [grid] => format!("this {}×{} grid", grid.rows(), grid.cols()),
        cases => format!("these {} cases", grouped(cases.len() as u64)),
    };
    let mut paragraphs = vec![
        format!(
            "{BAD}{}{BAD:#} on {input}: {}",
            headline(failure.verdict),
            reason(outcome, failure)
        ),
        excerpt(&failure.input, Keep::Start(MOST_LINES)),
    ];
    let words = |bytes: &[u8]| String::from_utf8_lossy(bytes).split_whitespace().take(2).count();
    let (printed, is_wrong) = (words(&run.stdout), failure.rejection.is_some());
    if printed == 0 && is_wrong && failure.mistakes.is_empty() {
        paragraphs.push(
            "Your program printed nothing. Like a judge, gridescape gives it standard input and \
             reads its\nstandard output, so it must not open files for them."
                .into(),
        );
    } else if printed > 1 || printed == 1 && (!is_wrong || words(&failure.expected) > 1) {
        // Otherwise the first line has said it all.
        for (title, bytes) in [("Expected:", &failure.expected), ("Your output:", &run.stdout)] {
            paragraphs.push(format!("{title}\n{}", excerpt(bytes, Keep::Start(STDERR_LINES))));
        }
    }
    if words(&run.stderr) > 0 {
        let end = excerpt(&run.stderr, Keep::End(STDERR_LINES));
        paragraphs.push(format!("The end of its standard error:\n{end}"));
    }
    let case = culprit(failure);
    let story = Story::new(judge, &failure.cases[case]).to_terminal();
    let which =
        if failure.cases.len() > 1 { format!(" to case {}", case + 1) } else { String::new() };
    paragraphs.push(format!("Why the right answer{which} is what it is:\n{}", story.trim_end()));
    if let Some(finding) = &failure.finding {
        let (line, message) = (finding.line, printable(&finding.message));
        let code = excerpt(finding.code.as_bytes(), Keep::Start(1));
        paragraphs
            .push(format!("{BOLD}The sanitizers stop at line {line}:{BOLD:#} {message}\n{code}"));
    }
    if failure.mistakes.len() > 1 {
        paragraphs.push("Two mistakes explain its answers. This grid may show only one.".into());
    }
    for (index, mistake) in failure.mistakes.iter().enumerate() {
        let advice = mistake.advice(judge);
        let subject = if index == 0 { "Your program" } else { "It also" };
        let (cause, fix) = (advice.cause, advice.fix);
        paragraphs
            .push(format!("{BOLD}{subject} behaves as if {cause}{BOLD:#} ({mistake}).\n{fix}"));
    }
    if failure.repeats.varies {
        let (runs, failed) = (failure.repeats.runs, failure.repeats.failed);
        paragraphs.push(format!(
            "{BOLD}Your program is not deterministic:{BOLD:#} its result on this input varies, and it \
             failed {failed} of {runs} more runs.\nLook for a variable that is never set, a read \
             outside an array, or a use of time or chance."
        ));
    }
    paragraphs.push(footer(outcome, failure));
    paragraphs
}

fn footer(outcome: &Outcome, failure: &Failure) -> String {
    let mut footer = format!("Tried {}", effort(outcome));
    let (before, after) = (failure.first_cells as u64, cells(&failure.cases) as u64);
    if after < before {
        footer +=
            &format!(", and shrank the input from {} cells to {}", grouped(before), grouped(after));
    }
    footer += ".\n";
    if let Some(folder) = &outcome.folder {
        footer += &format!(
            "Saved input.txt, expected.txt, actual.txt and replay.html in {}\n",
            shown(folder)
        );
    }
    footer + &format!("Repeat with: {}", command(outcome))
}

fn pass(outcome: &Outcome) -> Vec<String> {
    let (tally, judge) = (&outcome.report.tally, outcome.settings.judge);
    let sides = SIZE_CLASSES.into_iter().chain([usize::MAX]).map(|side| side.min(judge.max_side));
    let classes = (sides.zip(tally.by_size).filter(|&(_, count)| count > 0))
        .map(|(side, count)| format!("{} up to {side}×{side}", grouped(count)));
    let (rows, cols) = tally.largest;
    let minutes = grouped(tally.most_minutes.into());
    let mut extremes = vec![format!("{rows}×{cols} cells"), format!("an answer of {minutes}")];
    if tally.most_marks > 0 {
        let (terms, count) = (judge.terms, grouped(tally.most_marks as u64));
        extremes.push(if judge.family.has_hazards() {
            format!("{count} {}", terms.hazards)
        } else {
            format!("{count} {}s", terms.portal)
        });
    }
    let (time, cases, cells) = tally.slowest;
    let mut rows = vec![
        format!("  Sizes     {}", list(classes, "and")),
        format!("  Extremes  {}", list(extremes, "and")),
        format!(
            "  Slowest   {:.2} s, on {} of {} cells, against {}",
            time.as_secs_f64(),
            if cases == 1 { "a grid".to_owned() } else { format!("{cases} grids") },
            grouped(cells as u64),
            time_limit(outcome)
        ),
    ];
    if tally.most_memory > 0 {
        let megabytes = tally.most_memory.div_ceil(MEGABYTE);
        rows.push(format!("  Memory    {megabytes} MB seen, against {}", memory_limit(outcome)));
    }
    if tally.unrepeated > 0 {
        let count = tally.unrepeated;
        rows.push(format!("  Close     {count} of the runs passed a limit, but not when repeated"));
    }
    vec![
        format!("{GOOD}{}{GOOD:#} on {}.", headline(Verdict::Ok), effort(outcome)),
        rows.join("\n"),
        format!(
            "That is evidence, not proof: another --seed or a longer --time tries other grids.\n\
             Repeat with: {}",
            command(outcome)
        ),
    ]
}

fn effort(outcome: &Outcome) -> String {
    format!("{} grids in {:.1} s", grouped(outcome.report.tally.grids()), outcome.seconds)
}

fn time_limit(outcome: &Outcome) -> String {
    let seconds = outcome.settings.limits.time.as_secs_f64();
    let is_assumed = outcome.settings.judge.limits.time_assumed;
    limit(outcome, format!("{seconds} s"), outcome.args.time_limit.is_some(), is_assumed)
}

fn memory_limit(outcome: &Outcome) -> String {
    let megabytes = outcome.settings.limits.memory / MEGABYTE;
    let is_assumed = outcome.settings.judge.limits.memory_assumed;
    limit(outcome, format!("{megabytes} MB"), outcome.args.memory_limit.is_some(), is_assumed)
}

fn limit(outcome: &Outcome, amount: String, is_chosen: bool, is_assumed: bool) -> String {
    let raised = if outcome.gets_extra_time { " for this language" } else { "" };
    match (is_chosen, is_assumed) {
        (true, _) => format!("your limit of {amount}"),
        (_, true) => format!("an assumed limit of {amount}{raised}"),
        _ => format!("the limit of {amount}{raised}"),
    }
}

/// The command line that gives the same grids again.
fn command(outcome: &Outcome) -> String {
    let (args, settings) = (outcome.args, &outcome.settings);
    let text = |word: &OsStr| word.to_string_lossy().into_owned();
    let path = |path: &std::path::PathBuf| match text(path.as_os_str()) {
        name if name.starts_with('-') && name != "-" => format!("./{name}"),
        name => name,
    };
    let seconds = |time: Duration| time.as_secs_f64().to_string();
    let mut words = vec!["gridescape".to_owned(), "stress".to_owned()];
    words.extend(args.solution.as_ref().map(path));
    for (flag, value) in [
        ("--judge", Some(settings.judge.id.to_owned())),
        ("--seed", Some(settings.seed.to_string())),
        ("--time", args.time.map(seconds)),
        ("--time-limit", args.time_limit.map(seconds)),
        ("--memory-limit", args.memory_limit.map(|limit| limit.to_string())),
        ("--from", args.from.as_ref().map(path)),
        ("--out", args.out.as_ref().map(path)),
        ("--compiler", args.compiler.as_deref().map(text)),
        ("--flags", args.flags.clone()),
    ] {
        words.extend(value.into_iter().flat_map(|value| [flag.to_owned(), value]));
    }
    words.extend((!args.command.is_empty()).then(|| "--".to_owned()));
    words.extend(args.command.iter().map(|word| text(word)));
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}

/// A word for the shell, with no character in it that could steer a terminal.
fn quoted(word: &str) -> String {
    if printable(word) == word
        && let Ok(quoted) = shlex::try_quote(word)
    {
        return quoted.into_owned();
    }
    format!("$'{}'", word.as_bytes().escape_ascii())
}

enum Keep {
    Start(usize),
    End(usize),
}

/// Some lines of a file, indented, clipped and safe to print.
fn excerpt(bytes: &[u8], keep: Keep) -> String {
    let text = String::from_utf8_lossy(bytes);
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let clipped = |line: &&str| {
        let start: String = line.chars().take(MOST_COLUMNS).collect();
        format!("    {}{}", printable(&start), if start.len() < line.len() { " ..." } else { "" })
    };
    match keep {
        Keep::End(most) => lines[lines.len().saturating_sub(most)..].iter().map(clipped).collect(),
        Keep::Start(most) if lines.len() > most => {
            let more = format!("    ... and {} more lines", lines.len() - most / 2);
            lines[..most / 2].iter().map(clipped).chain([more]).collect()
        }
        Keep::Start(_) => lines.iter().map(clipped).collect::<Vec<_>>(),
    }
    .join("\n")
}

/// 1234567 as "1,234,567".
pub(super) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

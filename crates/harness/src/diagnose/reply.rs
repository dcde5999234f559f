//! What a solution says about one case, whether or not it is right.

use std::collections::BTreeMap;

use gridescape_core::search::Course;
use gridescape_core::{Answer, Cell, Direction, Distance, Grid, Pos, Question, Rules, Symbol};
use gridescape_io::Judge;

use crate::checker::claims;
use crate::trial::{Trial, Verdict};

/// What a solution did on one case.
#[derive(Clone, Debug)]
pub(super) struct Reply {
    pub(super) case: Grid,
    /// [`Answer::Unknown`] where a reference program prints something that cannot be read.
    pub(super) right: Answer,
    pub(super) verdict: Verdict,
    /// Its answer, if its output reads as one.
    pub(super) claim: Option<Answer>,
    pub(super) route: PrintedRoute,
    /// Whether it printed nothing at all.
    pub(super) is_silent: bool,
    /// Whether it printed a number below minus a billion.
    pub(super) has_overflowed: bool,
}

impl Reply {
    /// The reply in a trial of one case.
    pub(super) fn new(problem: &Judge, trial: &Trial) -> Self {
        Self::with_output(problem, trial, &trial.run.stdout)
    }

    /// The same, as if `output` had been printed. The verdict stays.
    pub(super) fn with_output(problem: &Judge, trial: &Trial, output: &[u8]) -> Self {
        let case = &trial.cases[0];
        let mut right = trial.answers[0].clone();
        if right == Answer::Unknown {
            right = trial.reference_output.as_deref().and_then(lone_number).unwrap_or(right);
        }
        let claim = match problem.rules().question {
            _ if !has_ended(trial) => None,
            Question::Unknown => lone_number(output),
            _ => claim_in(problem, case, output),
        };
        Self {
            case: case.clone(),
            right,
            verdict: trial.verdict,
            route: PrintedRoute::of(problem.rules(), case, claim.as_ref(), output),
            claim,
            is_silent: output.trim_ascii().is_empty(),
            has_overflowed: has_overflowed(output),
        }
    }

    pub(super) fn failed(&self) -> bool {
        self.verdict != Verdict::Ok
    }

    /// Whether it ended as it should, but its output is no answer.
    pub(super) fn is_unreadable(&self) -> bool {
        self.verdict == Verdict::WrongAnswer && self.claim.is_none()
    }
}

/// Whether the solution came to its end, with no crash and within its limits.
pub(super) fn has_ended(trial: &Trial) -> bool {
    matches!(trial.verdict, Verdict::Ok | Verdict::WrongAnswer)
}

/// What `output` says about `case`, if it is one answer.
pub(super) fn claim_in(problem: &Judge, case: &Grid, output: impl AsRef<[u8]>) -> Option<Answer> {
    claims(problem, [case], output.as_ref())?.pop()
}

/// Where the rules are not known, an output that is one number can still be too high or too low.
fn lone_number(output: &[u8]) -> Option<Answer> {
    str::from_utf8(output).ok()?.trim().parse().ok().map(Answer::Number)
}

fn has_overflowed(output: &[u8]) -> bool {
    let words = output.split(|&byte| !byte.is_ascii_digit() && byte != b'-');
    let mut numbers = words.filter_map(|word| str::from_utf8(word).ok()?.parse::<i64>().ok());
    numbers.any(|number| number < -1_000_000_000)
}

/// The item that is there most often.
pub(super) fn commonest<T: Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0_usize) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(item, _)| item)
}

/// The number of `replies` that failed.
pub(super) fn failures(replies: &[Reply]) -> usize {
    replies.iter().filter(|reply| reply.failed()).count()
}

/// What is to be said of a printed route, leaving hazards aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PrintedRoute {
    Broken,
    /// It would do but for its last step or its stated length.
    OneStepOff,
    /// Also where no route is printed.
    Whole,
}

impl PrintedRoute {
    /// Walks the route in `output`, which reads as `claim`.
    pub(super) fn of(rules: &Rules, case: &Grid, claim: Option<&Answer>, output: &[u8]) -> Self {
        let stated = claim.and_then(Answer::number);
        let Some(stated) = stated.filter(|_| rules.question.prints_route()) else {
            return Self::Whole;
        };
        let output = String::from_utf8_lossy(output);
        let letters = output.split_ascii_whitespace().nth(2).unwrap_or_default();
        let course = Course::without_hazard(rules, case);
        let size = case.size();
        let is_open = |at: &Pos| course.role(size.index(*at)) != Cell::Wall;
        let is_goal = |at: Pos| is_open(&at) && course.is_goal[size.index(at)];
        let step = |at: Pos, direction: Direction| size.moved(at, direction.into());

        let mut before = None;
        let mut here = course.starts.first().map(|&start| size.spot(start));
        for letter in letters.bytes() {
            let (Some(from), Some(direction)) = (here, Direction::from_letter(letter)) else {
                return Self::Broken;
            };
            before = Some(from);
            here = step(from, direction).filter(is_open);
        }
        let is_next_to_goal =
            |at: Pos| Direction::ALL.into_iter().filter_map(|way| step(at, way)).any(is_goal);
        let is_at_goal = here.is_some_and(is_goal);
        let is_near_goal =
            is_at_goal || before.is_some_and(is_goal) || here.is_some_and(is_next_to_goal);
        match letters.len().abs_diff(stated as usize) {
            0 if is_at_goal => Self::Whole,
            0 | 1 if is_near_goal => Self::OneStepOff,
            _ => Self::Broken,
        }
    }
}

/// An answer that is not a table, or one entry of a table. They are in order, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum AnswerEntry {
    /// Not even a wait of 0 is safe.
    NoWait,
    Yes,
    Number(u32),
    AnyWait,
    Wall,
    NoWay,
    /// A cell of a changed grid.
    Symbol(Symbol),
}

/// The entries of `answer`. It has none if it is not known.
pub(super) fn entries(answer: &Answer, question: Question) -> Vec<AnswerEntry> {
    let of_distance = |distance: &Distance| match *distance {
        Distance::WALL => AnswerEntry::Wall,
        Distance::UNREACHED => AnswerEntry::NoWay,
        Distance(cost) => AnswerEntry::Number(cost),
    };
    match answer {
        Answer::NoWay if question == Question::LongestWait => vec![AnswerEntry::NoWait],
        Answer::NoWay => vec![AnswerEntry::NoWay],
        Answer::Number(number) => vec![AnswerEntry::Number(*number)],
        Answer::Yes => vec![AnswerEntry::Yes],
        Answer::AnyWait => vec![AnswerEntry::AnyWait],
        Answer::Table(table) => table.values().iter().map(of_distance).collect(),
        Answer::Numbers(numbers) => numbers.iter().copied().map(AnswerEntry::Number).collect(),
        Answer::Grid(cells) => cells.values().iter().copied().map(AnswerEntry::Symbol).collect(),
        Answer::Unknown => Vec::new(),
    }
}

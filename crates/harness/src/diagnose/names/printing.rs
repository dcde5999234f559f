//! Mistakes in printing. For most, one fixed edit of the output makes every answer readable.

use std::collections::HashSet;

use gridescape_core::{Answer, Direction, Question, Solver};
use gridescape_io::{Judge, Wording};
use gridescape_source::Source;

use crate::diagnose::Clue;
use crate::diagnose::repair::{
    Repair, Splitting, first_case_wording, holds_only_answers, is_bare, one_line,
};
use crate::diagnose::reply::{Reply, claim_in, commonest, failures, has_ended};
use crate::diagnose::subject::Subject;
use crate::mistakes::Mistake;
use crate::trial::{Result, Trial};

/// The varied cases on which a repair is tried, besides the probes.
const VARIED_CASES: usize = 24;
/// Cases with no way are added, drawn from this many, since the word for it may be the mistake.
const NO_WAY_DRAWS: usize = 200;
const NO_WAY_CASES: usize = 6;
/// The cases on which a program that never flushes must print nothing.
const SILENT_CASES: usize = 8;
/// The most words of debugging text on the side of the answer where their number is fixed.
const MOST_SKIPPED: usize = 12;
/// A number in the output is taken for the answer if it goes along with this many different ones.
const FEWEST_FOLLOWED_ANSWERS: usize = 4;

/// A fault in the way that answers are printed.
pub(in crate::diagnose) struct Misprint {
    pub(in crate::diagnose) repair: Repair,
    pub(in crate::diagnose) mistake: Option<Mistake>,
    /// What it does, if that has no name.
    pub(in crate::diagnose) clue: Option<Clue>,
    pub(in crate::diagnose) remainder: Remainder,
}

/// What is wrong after the repair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::diagnose) enum Remainder {
    Nothing,
    /// Most answers are right or off by one amount, so the repair does find the answer.
    SomeAnswers,
    /// The repair may be picking out something else.
    MostAnswers,
}

/// Whether `replies` give a reason to look at the printing.
pub(in crate::diagnose) fn is_suspect(problem: &Judge, replies: &[Reply]) -> bool {
    let prints_route = problem.rules().question.prints_route();
    let has_bad_route = |reply: &Reply| {
        prints_route && reply.failed() && reply.claim.as_ref().and_then(Answer::number).is_some()
    };
    let without_way: Vec<_> = replies.iter().filter(|reply| reply.right == Answer::NoWay).collect();
    let has_other_word = without_way.first().is_some_and(|first| {
        first.failed() && without_way.iter().all(|reply| reply.claim == first.claim)
    });
    problem.rules().question != Question::Unknown
        && (has_other_word
            || replies.iter().any(|reply| reply.is_unreadable() || has_bad_route(reply)))
}

/// The repair that makes the most answers right, among those that make all of them readable.
pub(in crate::diagnose) fn find(
    subject: &mut Subject,
    failure: &Trial,
) -> Result<Option<Misprint>> {
    let problem = subject.problem;
    let mut cases = [subject.supply.probes(), &subject.varied(0..VARIED_CASES)].concat();
    let mut solver = Solver::new();
    let mut without_way = subject.varied(VARIED_CASES..NO_WAY_DRAWS);
    without_way.retain(|case| solver.answer(case, problem.rules()) == Answer::NoWay);
    cases.extend(without_way.into_iter().take(NO_WAY_CASES));
    let mut trials = subject.run_alone(cases)?;
    trials.push(failure.clone());
    let has_crashes = trials.iter().any(|trial| !has_ended(trial));
    trials.retain(has_ended);
    if trials.len() < VARIED_CASES {
        return Ok(None);
    }

    let mut best: Option<(Repair, Vec<Reply>)> = None;
    for repair in candidates(problem, &trials) {
        let replies = trials.iter().rev().map(|trial| subject.reply_with(trial, Some(&repair)));
        let replies: Vec<Reply> = replies.take_while(|reply| !reply.is_unreadable()).collect();
        let is_better = best.as_ref().is_none_or(|(_, best)| failures(&replies) < failures(best));
        if replies.len() == trials.len() && is_better {
            best = Some((repair, replies));
        }
    }
    let Some((repair, replies)) = best else { return Ok(None) };

    let wrong = failures(&replies);
    let right = replies.iter().filter(|reply| !reply.failed());
    let has_varied_answers = right.map(|reply| &reply.right).collect::<HashSet<_>>().len() > 1;
    let remainder = match wrong {
        0 if !has_crashes => Remainder::Nothing,
        _ if has_varied_answers && 2 * wrong < replies.len() => Remainder::SomeAnswers,
        _ if follows_the_right_answer(&replies) => Remainder::SomeAnswers,
        _ => Remainder::MostAnswers,
    };
    let is_needed = match &repair {
        // Shuffled letters, or a number that is read as no way, may be right a few times by chance.
        Repair::Route { .. } => {
            let wrong_before = trials.iter().filter(|trial| trial.failed()).count();
            let mut pairs = trials.iter().rev().zip(&replies);
            let spoils_none = pairs.all(|(trial, reply)| trial.failed() || !reply.failed());
            wrong == 0 && wrong_before > 0
                || wrong_before >= wrong + 8 && (spoils_none || wrong_before > 3 * wrong)
        }
        _ if wrong == 0 => trials.iter().any(Trial::failed),
        _ => trials.iter().any(|trial| subject.reply_with(trial, None).is_unreadable()),
    };
    let mistake = match &repair {
        Repair::FirstAnswer => ends_with_no_way(problem, &trials).then_some(Mistake::AnswersTwice),
        Repair::Extract { .. } if shows_debugging(problem, &trials) => Some(Mistake::ExtraOutput),
        Repair::Extract { .. } => return Ok(None),
        Repair::CharacterCode => None,
        Repair::Reword { .. } => Some(Mistake::WrongWord),
        Repair::Route { is_reversed: true, .. } => Some(Mistake::RouteReversed),
        Repair::Route { is_reversed: false, .. } => Some(Mistake::RouteLetters),
    };
    let clue = match repair {
        _ if mistake.is_some() => None,
        Repair::CharacterCode => Some(Clue::PrintsCharacters),
        _ => Some(Clue::SeveralAnswers { is_first_right: remainder == Remainder::Nothing }),
    };
    Ok(is_needed.then_some(Misprint { repair, mistake, clue, remainder }))
}

/// Whether most numbers differ from the right ones by one amount, over several right answers.
fn follows_the_right_answer(replies: &[Reply]) -> bool {
    let numbers = |reply: &Reply| reply.right.number().zip(reply.claim.as_ref()?.number());
    let pairs: Vec<(u32, u32)> = replies.iter().filter_map(numbers).collect();
    let excess = |&(right, claim): &(u32, u32)| i64::from(claim) - i64::from(right);
    let usual = commonest(pairs.iter().map(excess));
    let following: Vec<_> = pairs.iter().filter(|pair| Some(excess(pair)) == usual).collect();
    4 * following.len() >= 3 * pairs.len()
        && following.iter().collect::<HashSet<_>>().len() >= FEWEST_FOLLOWED_ANSWERS
}

/// Evidence that the output is still in a buffer when the solution ends.
pub(in crate::diagnose) fn unflushed(
    subject: &mut Subject,
    failure: &Trial,
) -> Result<Option<Clue>> {
    let is_silent = |trial: &Trial| trial.run.stdout.is_empty();
    let source =
        subject.tester.solution.source().filter(|_| has_ended(failure) && is_silent(failure));
    let Some(line) = source.and_then(Source::line_of_unflushed_writer) else { return Ok(None) };
    // Many programs make a writer out of habit, and print in another way.
    let others = subject.run_alone(subject.varied(0..SILENT_CASES))?;
    Ok(others.iter().all(is_silent).then_some(Clue::NeverFlushes { line }))
}

fn printed(trial: &Trial) -> String {
    one_line(&String::from_utf8_lossy(&trial.run.stdout))
}

/// Of two that do equally well, the earlier is taken.
fn candidates(problem: &Judge, trials: &[Trial]) -> Vec<Repair> {
    let mut repairs = Vec::new();
    if problem.rules().question.prints_route() {
        repairs.extend(route_repairs());
    }
    if Mistake::AnswersTwice.applies_to(problem) {
        repairs.push(Repair::FirstAnswer);
    }
    repairs.push(Repair::CharacterCode);
    let found = found_wording(problem, trials);
    let no_way = no_way_wording(problem, trials);
    if found.is_some() || no_way.is_some() {
        repairs.push(Repair::Reword { found, no_way });
    }
    for skipped in 0..=MOST_SKIPPED {
        for words in Splitting::ALL {
            repairs.extend([true, false].map(|from_end| Repair::Extract {
                words,
                skipped,
                from_end,
            }));
        }
    }
    repairs
}

fn route_repairs() -> Vec<Repair> {
    let same = Direction::ALL;
    let is_opposite = |a: Direction, b: Direction| a.change() == (-b.change().0, -b.change().1);
    let opposite = same.map(|a| same.into_iter().find(|&b| is_opposite(a, b)).unwrap_or(a));
    let mut repairs = Vec::from(
        [same, opposite].map(|directions| Repair::Route { directions, is_reversed: true }),
    );
    for code in 0..4_usize.pow(4) {
        let directions = [0, 1, 2, 3].map(|place| same[code / 4_usize.pow(place) % 4]);
        if directions != same && same.iter().all(|direction| directions.contains(direction)) {
            repairs.push(Repair::Route { directions, is_reversed: false });
        }
    }
    repairs
}

/// What the solution mostly prints in place of the word for no way.
fn no_way_wording(problem: &Judge, trials: &[Trial]) -> Option<String> {
    let without_way: Vec<_> = trials.iter().filter(|it| it.answers == [Answer::NoWay]).collect();
    let wrong = without_way.iter().filter(|trial| trial.failed());
    let text = commonest(wrong.map(|trial| printed(trial)))?;
    let is_always_printed = without_way.iter().all(|trial| printed(trial) == text);
    let is_a_word = match claim_in(problem, &trials[0].cases[0], &text) {
        // A number may as well be the length of a route that is not allowed.
        Some(Answer::Number(_)) => is_always_printed && without_way.len() >= NO_WAY_CASES,
        Some(_) => false,
        // And a negative one may be an overflow.
        None if text.parse::<i64>().is_ok() => is_always_printed,
        None => !text.is_empty() && !holds_wording(&text, &problem.output.no_way),
    };
    is_a_word.then_some(text)
}

/// What the solution mostly prints around its number, where the judge wants words there.
fn found_wording(problem: &Judge, trials: &[Trial]) -> Option<String> {
    let question = problem.rules().question;
    let right = first_case_wording(&problem.output.found);
    if right == Wording::ANSWER || question == Question::Table {
        return None;
    }
    let wording_in = |trial: &Trial| {
        let text = printed(trial);
        match trial.answers[0] {
            Answer::Number(_) if question.prints_route() => {
                text.split(' ').next().map(str::to_owned)
            }
            Answer::Number(_) => {
                let end = text.rfind(|symbol: char| symbol.is_ascii_digit())? + 1;
                let before = text[..end].trim_end_matches(|symbol: char| symbol.is_ascii_digit());
                Some(format!("{before}{}{}", Wording::ANSWER, &text[end..]))
            }
            Answer::Yes => Some(text),
            Answer::NoWay
            | Answer::AnyWait
            | Answer::Table(_)
            | Answer::Numbers(_)
            | Answer::Grid(_)
            | Answer::Unknown => None,
        }
    };
    let text = commonest(trials.iter().filter_map(wording_in))?;
    let is_no_way = text.eq_ignore_ascii_case(&first_case_wording(&problem.output.no_way));
    (!text.is_empty() && !is_no_way && !holds_wording(&text, &right)).then_some(text)
}

fn holds_wording(text: &str, wording: &str) -> bool {
    format!(" {text} ").contains(&format!(" {} ", first_case_wording(wording)))
}

/// Whether the word for no way ends nearly every output that has more than one answer.
fn ends_with_no_way(problem: &Judge, trials: &[Trial]) -> bool {
    let no_way = format!(" {}", first_case_wording(&problem.output.no_way));
    let with_way = trials.iter().filter(|trial| trial.answers != [Answer::NoWay]);
    let is_several = |trial: &&Trial| claim_in(problem, &trial.cases[0], printed(trial)).is_none();
    let several: Vec<_> = with_way.filter(is_several).collect();
    !several.is_empty() && several.iter().all(|trial| printed(trial).ends_with(&no_way))
}

/// A second answer is not debugging text, but a missing `return`. A number printed beside the one
/// word for no way cannot be that, unless more is printed only where there is no way.
fn shows_debugging(problem: &Judge, trials: &[Trial]) -> bool {
    let has_way = |trial: &&Trial| trial.answers != [Answer::NoWay];
    let is_one_answer =
        |trial: &Trial| claim_in(problem, &trial.cases[0], &trial.run.stdout).is_some();
    if trials.iter().filter(has_way).all(is_one_answer) {
        return false;
    }
    let no_way = first_case_wording(&problem.output.no_way);
    trials.iter().filter(|trial| trial.failed()).any(|trial| {
        let text = printed(trial);
        let is_beside_no_way = trial.answers == [Answer::NoWay]
            && holds_wording(&text, &no_way)
            && !text.replace(&no_way, "").trim().is_empty();
        let is_table = problem.rules().question == Question::Table;
        !is_bare(problem, &text)
            || is_table && text.split(' ').count() > trial.cases[0].area()
            || is_beside_no_way
            || !is_table && !holds_only_answers(problem, &trial.cases[0], &text)
    })
}

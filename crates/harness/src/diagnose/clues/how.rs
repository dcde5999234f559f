//! Finds what the wrong answers have in common.

use gridescape_core::{Answer, Question};
use gridescape_io::Judge;

use super::chance::beats_a_coin;
use crate::diagnose::repair::first_case_wording;
use crate::diagnose::reply::{AnswerEntry, PrintedRoute, Reply, commonest, entries};
use crate::diagnose::{Clue, Pattern};
use crate::trial::Verdict;

/// A pattern that does not fit every failure must fit this share of them.
const MOST: f64 = 0.75;
/// At least as many as the patterns that are tried.
const PATTERNS: usize = 16;

/// An entry that is wrong.
#[derive(Clone, Copy)]
struct WrongEntry {
    right: AnswerEntry,
    claim: AnswerEntry,
}

impl WrongEntry {
    fn excess(self) -> Option<i64> {
        let (AnswerEntry::Number(right), AnswerEntry::Number(claim)) = (self.right, self.claim)
        else {
            return None;
        };
        Some(i64::from(claim) - i64::from(right))
    }
}

/// What the failures among `replies` have in common. `has_similar` says that some are much alike.
/// It must hold for the `reported` failure too, since the user sees that beside it.
pub(super) fn clues(
    problem: &Judge,
    replies: &[Reply],
    reported: &Reply,
    has_similar: bool,
) -> Vec<Clue> {
    if let Some(clue) = same_everywhere(problem, replies) {
        return vec![clue];
    }
    let wrong: Vec<&Reply> = replies.iter().filter(|reply| reply.failed()).collect();
    let failures = wrong.len();
    let of_reported = patterns(problem, &[reported]);
    let mut patterns = patterns(problem, &wrong);
    patterns.retain(|(pattern, fits)| {
        beats_a_coin(*fits, failures, PATTERNS)
            && (!reported.failed() || of_reported.contains(&(pattern.clone(), 1)))
    });
    let first_with = |least: f64| {
        let (pattern, fits) = patterns.iter().find(|&&(_, fits)| fits as f64 >= least)?.clone();
        Some(Clue::How { pattern, fits, failures, is_all: fits == failures, has_similar })
    };
    let never = never_says_no_way(problem, replies);
    match first_with(failures as f64) {
        Some(always) => [always].into_iter().chain(never).collect(),
        None => Vec::from_iter(never.or_else(|| first_with(MOST * failures as f64))),
    }
}

/// A clue, if all of `replies` are the same, whatever their case.
pub(super) fn same_everywhere(problem: &Judge, replies: &[Reply]) -> Option<Clue> {
    let first = replies.first()?;
    let grids = replies.len();
    let is_same = |reply: &Reply| match &first.claim {
        Some(_) => reply.claim == first.claim,
        None => {
            reply.verdict == first.verdict
                && reply.claim.is_none()
                && reply.is_silent == first.is_silent
        }
    };
    let failed = replies.iter().filter(|reply| reply.failed()).count();
    if !replies.iter().all(is_same) || !beats_a_coin(failed, failed, PATTERNS) {
        return None;
    }
    match (first.verdict, &first.claim) {
        (_, Some(claim)) => match entries(claim, problem.rules().question)[..] {
            [entry] => Some(Clue::AlwaysAnswers { answer: shown(problem, entry), grids }),
            _ => None,
        },
        (Verdict::RuntimeError, None) => Some(Clue::AlwaysCrashes { grids }),
        (verdict, None) if verdict.is_limit() => Some(Clue::NeverStops { grids }),
        (_, None) => first.is_silent.then_some(Clue::NeverPrints { grids }),
    }
}

/// A clue, if all of `replies` are right about whether there is a route.
pub(super) fn only_route_wrong(problem: &Judge, replies: &[Reply]) -> Option<Clue> {
    let question = problem.rules().question;
    let has_right_word = |reply: &Reply| {
        let has_way = reply.claim.as_ref().map(|claim| claim.number().is_some());
        has_way == Some(reply.right.number().is_some())
    };
    let wrong: Vec<&Reply> = replies.iter().filter(|reply| reply.failed()).collect();
    let is_length_right = wrong.iter().all(|reply| reply.claim.as_ref() == Some(&reply.right));
    // Where the route must be a shortest one, a wrong length is a fault of the search.
    let is_search_right =
        question == Question::AnyRoute || question == Question::ShortestRoute && is_length_right;
    let is_shown = is_search_right
        && replies.iter().all(has_right_word)
        && replies.iter().any(|reply| reply.right == Answer::NoWay)
        && beats_a_coin(wrong.len(), wrong.len(), PATTERNS);
    is_shown.then(|| Clue::OnlyRouteWrong {
        found: shown(problem, AnswerEntry::Yes),
        no_way: shown(problem, AnswerEntry::NoWay),
        grids: replies.len(),
        is_length_right,
    })
}

fn never_says_no_way(problem: &Judge, replies: &[Reply]) -> Option<Clue> {
    let question = problem.rules().question;
    let is_no_way = |entry: &AnswerEntry| matches!(entry, AnswerEntry::NoWay | AnswerEntry::NoWait);
    let holds_no_way = |answer: &Answer| entries(answer, question).iter().any(is_no_way);
    let grids = replies.iter().filter(|reply| holds_no_way(&reply.right)).count();
    // An output that does not read as an answer may still hold the word.
    let may_say_it = |reply: &Reply| reply.claim.as_ref().map_or(!reply.is_silent, holds_no_way);
    (!replies.iter().any(may_say_it) && beats_a_coin(grids, grids, PATTERNS))
        .then(|| Clue::NeverSaysNoWay { no_way: shown(problem, AnswerEntry::NoWay), grids })
}

/// Each pattern with the number of failures that it fits. The most telling come first.
fn patterns(problem: &Judge, wrong: &[&Reply]) -> Vec<(Pattern, usize)> {
    let question = problem.rules().question;
    let mut patterns = Vec::new();
    let mut add = |pattern: Pattern, fits: &dyn Fn(&Reply) -> bool| {
        patterns.push((pattern, wrong.iter().filter(|reply| fits(reply)).count()));
    };
    add(Pattern::PrintsNothing, &|reply| reply.verdict == Verdict::WrongAnswer && reply.is_silent);
    add(Pattern::Overflows, &|reply| reply.has_overflowed);
    if problem.rules().measures().count() > 1 {
        add(Pattern::FirstNumberRight, &|reply| match (&reply.claim, &reply.right) {
            (Some(Answer::Numbers(claim)), Answer::Numbers(right)) => {
                claim.first() == right.first()
            }
            _ => false,
        });
    }
    if question.prints_route() {
        add(Pattern::BrokenRoute, &|reply| reply.route != PrintedRoute::Whole);
    }

    let mismatches: Vec<Vec<WrongEntry>> =
        wrong.iter().map(|reply| mismatches(reply, question)).collect();
    let mut add = |pattern: Pattern, fits: &dyn Fn(WrongEntry) -> bool| {
        let all_fit = |list: &&Vec<WrongEntry>| !list.is_empty() && list.iter().copied().all(fits);
        patterns.push((pattern, mismatches.iter().filter(all_fit).count()));
    };
    let no_way = || shown(problem, AnswerEntry::NoWay);
    let is_no_way = |entry| matches!(entry, AnswerEntry::NoWay | AnswerEntry::NoWait);
    let firsts = || mismatches.iter().filter_map(|list| list.first().copied());
    let is_flood = question == Question::ReachAll;
    add(Pattern::DeniesAWay { no_way: no_way(), is_flood }, &|it| {
        is_no_way(it.claim) && it.right != AnswerEntry::Wall
    });
    if let Some(excess) = commonest(firsts().filter_map(WrongEntry::excess)) {
        let pattern = Pattern::OffBy { amount: excess.unsigned_abs(), is_high: excess > 0 };
        add(pattern, &|it| it.excess() == Some(excess));
    }
    add(Pattern::OnlyWallsWrong, &|it| it.right == AnswerEntry::Wall);
    if let Some(claim) = commonest(firsts().map(|it| it.claim)) {
        add(Pattern::Prints { answer: shown(problem, claim) }, &|it| it.claim == claim);
    }
    add(Pattern::InventsAWay { no_way: no_way() }, &|it| is_no_way(it.right));
    add(Pattern::TooHigh, &|it| it.excess() > Some(0));
    add(Pattern::TooLow, &|it| it.excess().is_some_and(|by| by < 0));
    if question == Question::LongestWait {
        add(Pattern::WaitsTooLong, &|it| it.claim > it.right);
        add(Pattern::WaitsTooLittle, &|it| it.claim < it.right);
    } else if question != Question::Regions {
        add(Pattern::TooHighOrDenies { no_way: no_way(), is_flood }, &|it| it.claim > it.right);
        add(Pattern::TooLowOrInvents { no_way: no_way() }, &|it| it.claim < it.right);
    }
    patterns
}

fn mismatches(reply: &Reply, question: Question) -> Vec<WrongEntry> {
    let Some(claim) = &reply.claim else { return Vec::new() };
    let is_detour = reply.right.number().is_some() && claim.number() > reply.right.number();
    if question == Question::AnyRoute && is_detour {
        return Vec::new();
    }
    // Once the number of regions is wrong, the numbers after it no longer belong together.
    let most = if matches!(claim, Answer::Numbers(_)) { 1 } else { usize::MAX };
    let pairs = entries(&reply.right, question).into_iter().zip(entries(claim, question));
    pairs
        .filter(|(right, claim)| right != claim)
        .take(most)
        .map(|(right, claim)| WrongEntry { right, claim })
        .collect()
}

fn shown(problem: &Judge, entry: AnswerEntry) -> String {
    let output = &problem.output;
    match entry {
        AnswerEntry::Number(number) => number.to_string(),
        AnswerEntry::NoWait | AnswerEntry::NoWay => first_case_wording(&output.no_way),
        AnswerEntry::Yes => first_case_wording(&output.found),
        AnswerEntry::AnyWait => first_case_wording(&output.any_wait),
        AnswerEntry::Wall => output.wall.clone(),
        AnswerEntry::Symbol(symbol) => problem.spelling(symbol).to_owned(),
    }
}

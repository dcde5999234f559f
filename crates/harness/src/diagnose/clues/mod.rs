//! Finds the clues, which say only what was measured. docs/clues.md gives the tests.

mod chance;
mod facts;
mod how;
mod mirror;
pub(super) mod passing;
pub(super) mod property;
mod property_list;
mod region_property;
pub(super) mod sample;
mod when;

use super::names::wrapping;
use super::reply::{Reply, failures};
use super::subject::Subject;
use super::{Among, Clue, Pattern, Split};
use crate::mistakes::Mistake;
use crate::trial::Result;

/// With fewer failures than this among varied cases, similar ones are tried.
const FEW_FAILURES: usize = 20;

/// The clues in `replies` that a wrong solver gives too. The most telling come first.
pub(super) fn in_replies(subject: &Subject, replies: &[Reply], reported: &Reply) -> Vec<Clue> {
    let mut splits = when::splits(subject, replies, reported, Among::Varied);
    // The cause is known, so a condition that only goes along with it would lead elsewhere.
    if !splits.last().is_some_and(Split::is_complete) {
        splits.clear();
    }
    ordered(splits, how::clues(subject.problem, replies, reported, false))
}

/// The same with more runs where those say too little, and a mistake that is known by when it shows.
pub(super) fn by_experiment(
    subject: &mut Subject,
    replies: &[Reply],
    failure: &Reply,
) -> Result<(Vec<Clue>, Option<Mistake>)> {
    let problem = subject.problem;
    // When such a program fails says only when its one answer happens to be right.
    if let Some(clue) = how::same_everywhere(problem, replies) {
        return Ok((vec![clue], None));
    }
    let mut splits = when::splits(subject, replies, failure, Among::Varied);
    let mut how = how::clues(problem, replies, failure, false);
    let mut near = Vec::new();
    if failures(replies) < FEW_FAILURES && (splits.is_empty() || how.is_empty()) {
        // These share much with the failing case, so they are compared only with each other.
        near = sample::near(subject, failure)?;
        if splits.is_empty() {
            splits = when::splits(subject, &near, failure, Among::Similar);
        }
        if how.is_empty() {
            how = how::clues(problem, &[replies, &near[1..]].concat(), failure, true);
        }
    }
    let all = [replies, near.get(1..).unwrap_or_default()].concat();
    if let Some(clue) = wrapping::evidence(subject, &all) {
        return Ok((vec![clue], Some(Mistake::NoLowerBound)));
    }
    // The search is right then, and a condition on the grid would lead back into it.
    if let Some(clue) = how::only_route_wrong(problem, &all) {
        how.retain(|clue| matches!(clue, Clue::How { pattern: Pattern::BrokenRoute, .. }));
        return Ok(([vec![clue], how].concat(), None));
    }
    let mistake = splits.first().and_then(Split::mistake);
    let is_placed = splits.first().is_some_and(Split::is_complete);
    let mut clues = ordered(splits, how);
    // A wrong bound or move shows often. A rare failure depends on the order only by the way.
    let may_be_a_move = (FEW_FAILURES..replies.len()).contains(&failures(replies));
    // Beside a condition that takes in every failure, a mirror adds nothing.
    if !is_placed
        && may_be_a_move
        && subject.follows_the_rules()
        && let Some(mirror) = mirror::clue(subject, &all)?
    {
        clues.insert(clues.len().min(2), mirror);
    }
    Ok((clues, mistake))
}

/// A split that takes in every failure says more than the kind of wrong answer. Others say less.
fn ordered(splits: Vec<Split>, how: Vec<Clue>) -> Vec<Clue> {
    let is_complete = splits.last().is_some_and(Split::is_complete);
    let when = splits.into_iter().map(Clue::When).collect();
    if is_complete { [when, how].concat() } else { [how, when].concat() }
}

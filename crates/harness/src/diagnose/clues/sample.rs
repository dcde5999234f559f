//! Gathers replies until there are enough, right and wrong, to compare.
//!
//! When to stop depends only on how many fail, and Fisher's test takes that number as given. So
//! stopping early does not make a clue more likely.

use std::collections::HashSet;

use gridescape_core::Grid;
use rand::seq::IndexedRandom;

use crate::diagnose::reply::{Reply, failures};
use crate::diagnose::subject::Subject;
use crate::shrinker::neighbours;
use crate::supply::Stream;
use crate::trial::Result;

const FAILURES_WANTED: usize = 40;
const PASSES_WANTED: usize = 120;
const ROUND: usize = 48;
const MOST_CASES: usize = 480;
/// The places in the stream of random numbers from here on are for similar cases.
const FIRST_SIMILAR: u64 = 1 << 40;
/// The longest chain of changes that leads from a failing case to a new one.
const MOST_CHANGES: usize = 3;

/// Adds replies to varied cases.
pub(in crate::diagnose) fn add_varied(
    subject: &mut Subject,
    replies: &mut Vec<Reply>,
) -> Result<()> {
    let mut drawn = 0;
    gather(subject, replies, |subject, _, count| {
        drawn += count;
        subject.varied(drawn - count..drawn)
    })
}

/// Replies to cases that are a few changes from one that fails, for a failure that is too rare
/// among others.
pub(super) fn near(subject: &mut Subject, failure: &Reply) -> Result<Vec<Reply>> {
    let mut replies = vec![failure.clone()];
    let mut random = subject.supply.random(Stream::Clues, FIRST_SIMILAR);
    gather(subject, &mut replies, |subject, replies, count| {
        let failing: Vec<&Reply> = replies.iter().filter(|reply| reply.failed()).collect();
        let mut cases = Vec::new();
        // Listing the neighbours is the dear part, so each list gives several cases.
        for chain in 0..count / 4 {
            let mut case = failing.choose(&mut random).map_or(&failure.case, |it| &it.case).clone();
            for _ in 0..chain % MOST_CHANGES {
                if let Some(next) = neighbours(subject.supply.model, &case).choose(&mut random) {
                    case = next.case.clone();
                }
            }
            let near = neighbours(subject.supply.model, &case);
            cases.extend(near.sample(&mut random, 4).map(|neighbour| neighbour.case.clone()));
        }
        cases
    })?;
    Ok(replies)
}

fn gather(
    subject: &mut Subject,
    replies: &mut Vec<Reply>,
    mut draw: impl FnMut(&Subject, &[Reply], usize) -> Vec<Grid>,
) -> Result<()> {
    let mut asked: HashSet<Grid> = HashSet::new();
    replies.retain(|reply| asked.insert(reply.case.clone()));
    let mut drawn = 0;
    while !subject.is_spent() {
        let times = subject.times_as_many();
        let failed = failures(replies);
        let passed = replies.len() - failed;
        let has_enough = failed >= FAILURES_WANTED * times && passed >= PASSES_WANTED * times;
        let nearly_all_fail =
            failed >= 2 * ROUND && passed < ROUND / 8 || failed >= 4 * ROUND * times;
        let hardly_any_fail = drawn >= 3 * ROUND * times && failed * 50 < replies.len();
        if has_enough || nearly_all_fail || hardly_any_fail || drawn >= MOST_CASES * times {
            break;
        }
        let mut cases = draw(subject, replies, ROUND * times);
        drawn += ROUND * times;
        cases.retain(|case| asked.insert(case.clone()));
        replies.extend(subject.ask(cases)?);
    }
    Ok(())
}

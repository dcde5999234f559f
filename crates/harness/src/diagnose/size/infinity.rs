//! A number for "not reached" that is too small even for small grids, such as the longer side.

use std::collections::{BTreeMap, BTreeSet};

use gridescape_core::Question;

use super::{SizeClue, SizeFinding};
use crate::diagnose::reply::{AnswerEntry, Reply, entries, failures};
use crate::mistakes::Mistake;

const FEWEST_FAILURES: usize = 8;
/// A lower cap says that the search hardly moves.
const LEAST_CAP: u32 = 3;

/// Whether every distance is the lesser of the right one and a cap, which depends only on the size.
pub(in crate::diagnose) fn in_replies(
    replies: &[Reply],
    question: Question,
) -> Option<SizeFinding> {
    let mut pairs_by_size: BTreeMap<_, BTreeSet<(AnswerEntry, AnswerEntry)>> = BTreeMap::new();
    for reply in replies {
        let right = entries(&reply.right, question);
        let claimed = entries(reply.claim.as_ref()?, question);
        if reply.failed() && claimed == right {
            return None;
        }
        let size = reply.case.size();
        let pairs = pairs_by_size.entry((size.cells(), size.to_string())).or_default();
        pairs.extend(right.into_iter().zip(claimed));
    }

    let mut example = None;
    for ((_, size), pairs) in pairs_by_size {
        let wrong = pairs.iter().filter(|(right, claimed)| right != claimed);
        let Some(&(_, cap)) = wrong.clone().next() else { continue };
        let AnswerEntry::Number(number) = cap else { return None };
        let is_capped = |&(right, claimed): &(AnswerEntry, AnswerEntry)| match right {
            AnswerEntry::Number(_) => claimed == right.min(cap),
            _ => claimed == right,
        };
        if !pairs.iter().all(is_capped) {
            return None;
        }
        // Several distances on each side tell a cap from an answer that is constant, or one too low.
        let below = pairs.iter().filter(|&&(right, _)| right < cap).count();
        if example.is_none() && number >= LEAST_CAP && wrong.count() >= 2 && below >= 2 {
            example = Some(SizeClue::Capped { cap: number, size, failures: failures(replies) });
        }
    }
    let clue = example.filter(|_| failures(replies) >= FEWEST_FAILURES)?;
    Some(SizeFinding::named(Mistake::SmallInfinity, clue))
}

//! Tells whether a solution treats one direction otherwise than another.

use gridescape_core::Solver;
use gridescape_gen::parts::Mirror;

use crate::diagnose::Clue;
use crate::diagnose::reply::{Reply, failures};
use crate::diagnose::subject::Subject;
use crate::trial::Result;

/// The failures that are mirrored, and the fewest that must then be right.
const MOST_MIRRORED: usize = 12;
const FEWEST_MENDED: usize = 3;

/// A clue, if failing cases become right in a mirror that leaves their answers the same. No
/// test for chance is needed: a solution that is the same in every direction never does that.
pub(super) fn clue(subject: &mut Subject, replies: &[Reply]) -> Result<Option<Clue>> {
    let model = subject.supply.model;
    let mut solver = Solver::new();
    let mut best = (FEWEST_MENDED - 1, None);
    for mirror in Mirror::ALL {
        let mut images = Vec::new();
        for reply in replies.iter().filter(|reply| reply.failed()) {
            let image = mirror.apply(&reply.case);
            // Only the mirror along the diagonal leaves the two corners what they are.
            let has_fixed_ends = model.rules.has_side_as_end()
                || mirror != Mirror::Diagonal
                    && (model.rules.placed_start(&image) != image.given_start
                        || model.rules.placed_goal(&image) != image.given_goal);
            let is_same = solver.answer(&image, &model.rules) == reply.right;
            if !has_fixed_ends && is_same && image != reply.case && model.admits(&image) {
                images.push(image);
            }
            if images.len() == MOST_MIRRORED {
                break;
            }
        }
        let mirrored = subject.ask(images)?;
        let (tried, mended) = (mirrored.len(), mirrored.len() - failures(&mirrored));
        // A few may pass by the way, where the order of the moves is not the cause.
        if mended > best.0 && 2 * mended >= tried {
            best = (mended, Some(Clue::Mirror { mirror, tried, mended }));
        }
    }
    Ok(best.1)
}

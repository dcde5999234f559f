//! Makes a failing input smaller while it keeps failing.
//!
//! Each round drops cases, then bands of rows and columns, then simplifies cells, always from
//! coarse to fine, so that a million cells take tens of tries. When that stalls it tries two edits
//! at once: a race stays tied only if both runners lose a step.
//!
//! Every edit lowers the number of cases, cells, hazards and portals, walls, or letters, in that
//! order of weight, so shrinking ends.

mod edit;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Instant;

use gridescape_core::{Family, Grid};

use self::edit::Edit;

/// Shrinks `cases`, on which `fails` holds, until no edit helps or `deadline` has passed.
///
/// `fails` sees only non-empty lists of grids of `family`, none with longer sides than before.
pub fn shrink(
    cases: Vec<Grid>,
    family: Family,
    deadline: Instant,
    mut fails: impl FnMut(&[Grid]) -> bool,
) -> Vec<Grid> {
    shrink_in_groups(cases, family, deadline, 1, |group| fails(&group[0]).then_some(0))
}

/// Like [`shrink`], for a test that is cheaper on many inputs at once. `first_failing` gets up to
/// `width` inputs, and gives the index of the first that fails.
pub fn shrink_in_groups(
    cases: Vec<Grid>,
    family: Family,
    deadline: Instant,
    width: usize,
    first_failing: impl FnMut(&[Vec<Grid>]) -> Option<usize>,
) -> Vec<Grid> {
    let mut shrinker =
        Shrinker { best: cases, family, deadline, width, first_failing, passed: HashSet::new() };
    while shrinker.drop_cases() | shrinker.edit_each(edit::cuts)
        || shrinker.edit_each(edit::simplifications)
        || shrinker.edit_each(edit::double_cuts)
    {}
    shrinker.best
}

/// Ever larger copies of `cases` with their middle rows and columns cut out, up to half the sides.
pub(crate) fn miniatures(cases: &[Grid], family: Family) -> impl Iterator<Item = Vec<Grid>> {
    [16, 8, 4, 2].into_iter().filter_map(move |factor| {
        let cut = |grid: &Grid| {
            edit::middle_cut(grid, factor).apply(grid, family).unwrap_or_else(|| grid.clone())
        };
        let smaller = Vec::from_iter(cases.iter().map(cut));
        (smaller != cases).then_some(smaller)
    })
}

/// The number of cells in all of `cases`.
pub fn cells(cases: &[Grid]) -> usize {
    cases.iter().map(Grid::area).sum()
}

/// A group of candidates stops growing at this many cells.
const GROUP_CELLS: usize = 1 << 20;

struct Shrinker<F> {
    best: Vec<Grid>,
    family: Family,
    deadline: Instant,
    width: usize,
    first_failing: F,
    /// Hashes of the inputs that did not fail.
    passed: HashSet<u64>,
}

impl<F: FnMut(&[Vec<Grid>]) -> Option<usize>> Shrinker<F> {
    fn drop_cases(&mut self) -> bool {
        let mut progress = false;
        let mut run = self.best.len() / 2;
        while run > 0 {
            progress |= self.sweep(
                |cases| (0..cases.len()).step_by(run).collect(),
                |cases, &from| {
                    let kept = [&cases[..from], &cases[cases.len().min(from + run)..]].concat();
                    (!kept.is_empty()).then_some(kept)
                },
            );
            run = run.min(self.best.len()) / 2;
        }
        progress
    }

    /// Tries `edits` on each case, at every scale from the grid's longer side down to one cell.
    fn edit_each(&mut self, edits: fn(&Grid, usize) -> Vec<Edit>) -> bool {
        let family = self.family;
        let mut progress = false;
        for case in 0..self.best.len() {
            let mut scale = self.best[case].rows().max(self.best[case].cols()).next_power_of_two();
            while scale > 0 {
                progress |= self.sweep(
                    |cases| edits(&cases[case], scale),
                    |cases, edit| {
                        let grid = edit.apply(&cases[case], family)?;
                        Some([&cases[..case], &[grid], &cases[case + 1..]].concat())
                    },
                );
                scale /= 2;
            }
        }
        progress
    }

    /// Goes once through a list of moves. After a success the list is made anew, and the sweep
    /// carries on from the same place, since the moves before it have just been refused.
    fn sweep<M>(
        &mut self,
        list: impl Fn(&[Grid]) -> Vec<M>,
        apply: impl Fn(&[Grid], &M) -> Option<Vec<Grid>>,
    ) -> bool {
        let mut moves = list(&self.best);
        let (mut next, mut progress) = (0, false);
        while next < moves.len() && Instant::now() < self.deadline {
            let (mut places, mut group, mut size) = (Vec::new(), Vec::new(), 0);
            while next < moves.len() && group.len() < self.width && size < GROUP_CELLS {
                let fresh = |cases: &Vec<Grid>| {
                    !self.passed.contains(&hash(cases)) && !group.contains(cases)
                };
                if let Some(cases) = apply(&self.best, &moves[next]).filter(fresh) {
                    size += cells(&cases);
                    places.push(next);
                    group.push(cases);
                }
                next += 1;
            }
            let found = if group.is_empty() { None } else { (self.first_failing)(&group) };
            self.passed.extend(group[..found.unwrap_or(group.len())].iter().map(|c| hash(c)));
            if let Some(found) = found {
                self.best = group.swap_remove(found);
                (moves, next, progress) = (list(&self.best), places[found], true);
            }
        }
        progress
    }
}

fn hash(cases: &[Grid]) -> u64 {
    // A grid's own hash leaves out the letters of its portals.
    let letters: Vec<u8> = cases.iter().flat_map(Grid::portals).map(|(_, letter)| letter).collect();
    BuildHasherDefault::<DefaultHasher>::default().hash_one((cases, letters))
}

//! Makes a failing input smaller while it keeps failing.
//!
//! Each round drops cases, then bands of layers, rows and columns, then simplifies cells and lowers
//! numbers, always from coarse to fine, so that a million cells take tens of tries. When that stalls
//! it tries two reductions at once: a race stays tied only if both runners lose a step.
//!
//! A reduction is tried only if it drops a case or lowers the weight of one, so shrinking ends.

mod cut;
mod neighbours;
mod proposals;
mod reduction;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;

use gridescape_core::{Grid, Model};

pub use self::neighbours::{GridChange, Neighbour, neighbours};
use self::reduction::Reduction;
use crate::cases::cells;

/// How many times shorter the sides of each of the [`miniatures`] are.
pub const MINIATURE_FACTORS: [usize; 4] = [16, 8, 4, 2];

/// Shrinks `cases`, on which `fails` holds, until no reduction helps. A large input that hardly
/// shrinks is given up after a fixed amount of work.
///
/// `fails` sees only non-empty lists of cases, of which each is admitted by `model` or unchanged.
pub fn shrink(
    cases: Vec<Grid>,
    model: &Model,
    mut fails: impl FnMut(&[Grid]) -> bool,
) -> Vec<Grid> {
    shrink_in_groups(cases, model, 1, |group| ControlFlow::Continue(fails(&group[0]).then_some(0)))
}

/// Like [`shrink`], for a test that is cheaper on many inputs at once. `first_failing` gets up to
/// `width` inputs, and gives the index of the first that fails, or else ends the shrinking.
pub fn shrink_in_groups(
    cases: Vec<Grid>,
    model: &Model,
    width: usize,
    first_failing: impl FnMut(&[Vec<Grid>]) -> ControlFlow<(), Option<usize>>,
) -> Vec<Grid> {
    let mut shrinker = Shrinker {
        best: cases,
        model,
        work_left: MOST_WORK,
        width,
        first_failing,
        passed: HashSet::new(),
    };
    while shrinker.drop_cases() | shrinker.reduce_each(proposals::cuts)
        || shrinker.reduce_each(proposals::simplifications)
        || shrinker.reduce_each(proposals::lower_numbers)
        || shrinker.reduce_each(proposals::double_cuts)
    {}
    shrinker.best
}

/// Ever larger copies of `cases` with their middle rows and columns cut out, up to half the sides.
pub fn miniatures(cases: &[Grid], model: &Model) -> impl Iterator<Item = Vec<Grid>> {
    MINIATURE_FACTORS.into_iter().filter_map(move |factor| {
        let cut = |case: &Grid| {
            let reduction = proposals::middle_cut(case, factor);
            reduction.apply(model, case).unwrap_or_else(|| case.clone())
        };
        let smaller = Vec::from_iter(cases.iter().map(cut));
        (smaller != cases).then_some(smaller)
    })
}

/// A group of candidates stops growing at this many cells.
const GROUP_CELLS: usize = 1 << 20;
/// The most cells in all the inputs that are reduced.
const MOST_WORK: usize = 200_000_000;

struct Shrinker<'a, F> {
    best: Vec<Grid>,
    model: &'a Model,
    work_left: usize,
    width: usize,
    first_failing: F,
    /// Hashes of the inputs that did not fail.
    passed: HashSet<u64>,
}

impl<F: FnMut(&[Vec<Grid>]) -> ControlFlow<(), Option<usize>>> Shrinker<'_, F> {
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

    /// Tries `reductions` on each case, at every scale from the grid's longest side down to one cell.
    fn reduce_each(&mut self, reductions: fn(&Model, &Grid, usize) -> Vec<Reduction>) -> bool {
        let model = self.model;
        let mut progress = false;
        for case in 0..self.best.len() {
            let mut scale = self.best[case].size().longest_side().next_power_of_two();
            while scale > 0 {
                progress |= self.sweep(
                    |cases| reductions(model, &cases[case], scale),
                    |cases, reduction| {
                        let reduced = reduction.apply(model, &cases[case])?;
                        Some([&cases[..case], &[reduced], &cases[case + 1..]].concat())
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
        while next < moves.len() && self.work_left > 0 {
            let (first, work_of_a_move) = (next, cells(&self.best));
            let end = moves.len().min(first + self.work_left.div_ceil(work_of_a_move));
            let (mut places, mut group, mut size) = (Vec::new(), Vec::new(), 0);
            while next < end && group.len() < self.width && size < GROUP_CELLS {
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
            let found = if group.is_empty() { None } else { self.test(&group) };
            // The moves after a success are free, so that the width does not change the result.
            let tried = found.map_or(next, |found| places[found] + 1) - first;
            self.work_left = self.work_left.saturating_sub(tried * work_of_a_move);
            self.passed.extend(group[..found.unwrap_or(group.len())].iter().map(|c| hash(c)));
            if let Some(found) = found {
                self.best = group.swap_remove(found);
                (moves, next, progress) = (list(&self.best), places[found], true);
            }
        }
        progress
    }

    fn test(&mut self, group: &[Vec<Grid>]) -> Option<usize> {
        let result = (self.first_failing)(group);
        if result.is_break() {
            self.work_left = 0;
        }
        result.continue_value().flatten()
    }
}

fn hash(cases: &[Grid]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(cases)
}

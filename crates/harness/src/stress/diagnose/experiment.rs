//! Mistakes that are known by where they show: after another case, off the square, or at size.

use std::time::{Duration, Instant};

use gridescape_core::Grid;
use rand::RngExt;

use super::at_least;
use super::reply::{Reply, replies};
use crate::Result;
use crate::catalogue::Mistake;
use crate::check::Fault;
use crate::sample;
use crate::shrink::cells;
use crate::stress::grids::{Grids, Stream};
use crate::stress::large::extremes;
use crate::stress::trial::{Tester, Trial, Verdict, alone};

/// State that needs more cases or cells than this to show may be an array that is too small.
const STALE_AT_MOST: (usize, usize) = (6, 200);
/// A grid with a side this long, or this many cells, is large.
const LARGE_FROM: (usize, usize) = (16, 100);
/// A failure that cannot be shrunk below this many cells is not one of logic.
const VERY_LARGE: usize = 400;
/// This many oblong grids must fail, and [`SQUARES_PER_OBLONG`] times as many squares as it took
/// oblongs must pass. A bug that is blind to shape does that once in 5^6 = 15,625 times.
const OBLONG_FAILURES: usize = 6;
const SQUARES_PER_OBLONG: usize = 4;
const OBLONG_TIME: Duration = Duration::from_millis(1500);
const MOST_CHECKS: u64 = 1000;

pub(super) fn name(
    tester: &Tester,
    grids: &Grids,
    failure: &Trial,
    is_minimal: bool,
) -> Result<Option<Mistake>> {
    let [grid] = &failure.cases[..] else { return after_another_case(tester, grids, failure) };
    Ok(if only_off_the_square(tester, grids, grid)? {
        Some(Mistake::RowsColumnsSwapped)
    } else if only_when_large(tester, grids, failure, is_minimal)? {
        Some(Mistake::LargeInput)
    } else {
        None
    })
}

/// The probes and more small grids, each as an input of its own.
pub(super) fn varied(grids: &Grids) -> impl Iterator<Item = Vec<Grid>> {
    let more = (0..MOST_CHECKS).map(|i| grids.choice(&mut grids.random(Stream::Confirming, i)));
    at_least(grids.probes().len() + 16, alone(grids.probes().iter().cloned().chain(more)))
}

fn after_another_case(tester: &Tester, grids: &Grids, failure: &Trial) -> Result<Option<Mistake>> {
    let (most_cases, most_cells) = STALE_AT_MOST;
    if failure.cases.len() > most_cases || cells(&failure.cases) > most_cells {
        return Ok(None);
    }
    let each_alone = alone(failure.cases.clone()).chain(varied(grids));
    if tester.find(each_alone, Trial::failed)?.is_some() {
        return Ok(None);
    }
    // Each of the other two holds only if it accounts for every longer file as well.
    let (mut run_together, mut stops_early) = (true, true);
    let mut hear = |trial: &Trial| {
        let printed: String =
            String::from_utf8_lossy(&trial.run.stdout).split_whitespace().collect();
        let word = |minutes: &Option<u32>| {
            minutes.map_or(tester.judge.no_way_out.to_owned(), |minutes| minutes.to_string())
        };
        let joined: String = trial.minutes.iter().map(word).collect();
        let is_cut_short = trial.rejection.as_ref().is_some_and(|r| r.fault == Fault::Missing);
        run_together &= trial.verdict != Verdict::RuntimeError && printed == joined;
        stops_early &= is_cut_short || !trial.failed();
        !run_together && !stops_early
    };
    if hear(failure) {
        let is_an_answer = failure.rejection.as_ref().is_none_or(|r| r.fault == Fault::Answer);
        return Ok(is_an_answer.then_some(Mistake::StaleState));
    }
    tester.find(grids.probes().chunks(4).map(<[Grid]>::to_vec), hear)?;
    let early = stops_early.then_some(Mistake::StopsEarly);
    Ok(run_together.then_some(Mistake::MissingLineBreak).or(early))
}

fn only_off_the_square(tester: &Tester, grids: &Grids, failing: &Grid) -> Result<bool> {
    let longer = failing.rows().max(failing.cols());
    if failing.rows() == failing.cols() || longer >= LARGE_FROM.0 {
        return Ok(false);
    }
    // Both kinds come from one recipe and one range of sides, so only the shape differs. Thin
    // grids are left out, since they have faults of their own.
    let (family, sides) = (tester.judge.family, 3..=(longer + 2).max(8));
    let draw = |stream, index, is_square| {
        let random = &mut grids.random(stream, index);
        loop {
            let [rows, cols] = [(); 2].map(|()| random.random_range(sides.clone()));
            if (rows == cols) == is_square {
                return sample::sized(family, rows, cols, random);
            }
        }
    };
    let squares = |from: usize, to: usize| {
        tester.pack((from..to).map(|index| draw(Stream::Square, index as u64, true)).collect())
    };
    let first_squares = 16 * SQUARES_PER_OBLONG;
    if tester.find(squares(0, first_squares), Trial::failed)?.is_some() {
        return Ok(false);
    }
    let deadline = Instant::now() + OBLONG_TIME;
    let oblongs = (0..MOST_CHECKS).map(|index| draw(Stream::Oblong, index, false)).collect();
    let oblongs = tester.pack(oblongs).into_iter().take_while(|_| Instant::now() < deadline);
    let (mut tried, mut failed) = (0, 0);
    let enough = tester.find(oblongs, |trial| {
        let wrong = |replies: Vec<Reply>| replies.iter().filter(|reply| !reply.is_right).count();
        tried += trial.cases.len();
        failed += replies(tester.judge, trial).map_or(usize::from(trial.failed()), wrong);
        failed >= OBLONG_FAILURES
    })?;
    if enough.is_none() {
        return Ok(false);
    }
    let least = (tried * SQUARES_PER_OBLONG).saturating_sub(first_squares);
    let more = squares(first_squares, first_squares + least.max(MOST_CHECKS as usize));
    Ok(tester.find(at_least(least.div_ceil(tester.batch_size()), more), Trial::failed)?.is_none())
}

fn only_when_large(
    tester: &Tester,
    grids: &Grids,
    failure: &Trial,
    is_minimal: bool,
) -> Result<bool> {
    let (grid, (side, area)) = (&failure.cases[0], LARGE_FROM);
    let stderr = String::from_utf8_lossy(&failure.run.stderr);
    let is_recursion = ["RecursionError", "StackOverflowError", "overflowed its stack"]
        .iter()
        .any(|sign| stderr.contains(sign));
    if grid.rows().max(grid.cols()) < side && grid.area() < area || is_recursion {
        return Ok(false);
    }
    if tester.find(varied(grids), Trial::failed)?.is_some() {
        return Ok(false);
    }
    // A rare slip of logic also needs room. What tells them apart is that size alone is enough.
    let breaks = |trial: &Trial| trial.failed() && !trial.verdict.is_limit();
    Ok(is_minimal && grid.area() >= VERY_LARGE
        || tester.patient().find(alone(extremes(tester.judge)), breaks)?.is_some())
}

//! Finds the wrong solver that answers as the program does.
//!
//! Every solver of the catalogue, and every pair of them, is a suspect until one answer clears it.
//! The program is asked about the probes, then about grids on which the remaining suspects differ,
//! and then about many on which the best one is wrong and many others.

use gridescape_core::Grid;
use gridescape_io::Judge;

use super::at_least;
use super::reply::{Reply, Route, replies};
use crate::Result;
use crate::catalogue::{Board, Mistake, Variant};
use crate::judging::any_route;
use crate::stress::grids::{Grids, Stream};
use crate::stress::trial::{Tester, Trial};

/// Grids from which those that separate the suspects, or defeat the best, are drawn.
const DRAWS: u64 = 20_000;
/// The least and the most grids that confirm the best suspect.
const CONFIRMING: (usize, usize) = (32, 800);
/// The least number of wrong answers that it must have foretold.
const FORETOLD: usize = 8;
/// Trying a thousand suspects on a grid larger than this takes too long.
const MAX_CELLS: usize = 2500;

#[derive(Clone, Debug)]
struct Suspect {
    /// Empty for a solver without a name.
    mistakes: Vec<Mistake>,
    solver: Variant,
    /// Where programs differ in detail, any answer from that of `solver` to this one's fits.
    harshest: Option<Variant>,
}

impl Suspect {
    fn all(variants: &[Variant]) -> Vec<Self> {
        let exactly = |mistakes, solver| Self { mistakes, solver, harshest: None };
        let mut all: Vec<_> =
            variants.iter().map(|v| exactly(Vec::from_iter(v.mistake()), *v)).collect();
        let mut forced = variants.iter().filter(|v| v.mistake() == Some(Mistake::PortalForced));
        if let (Some(&solver), harshest) = (forced.next(), forced.next_back().copied()) {
            all.push(Self { mistakes: vec![Mistake::PortalForced], solver, harshest });
        }
        for (a, b) in variants.iter().flat_map(|a| variants.iter().map(move |b| (a, b))) {
            if let (Some(first), Some(second), Some(both)) = (a.mistake(), b.mistake(), a.with(b))
                && first < second
            {
                all.push(exactly(vec![first, second], both));
            }
        }
        all
    }

    /// A program that expects one hazard, or portals in pairs, reads a variable that it never set
    /// when there are fewer. What it does then says nothing either way.
    fn is_silent_on(&self, grid: &Grid) -> bool {
        self.mistakes.iter().any(|mistake| match mistake {
            Mistake::OneFire => grid.hazards().next().is_none(),
            Mistake::TwoPortalsOnly => has_lone_portal(grid),
            _ => false,
        })
    }

    fn is_wrong(&self, judge: &Judge, board: &Board) -> bool {
        self.solver.is_wrong(self.solver.answer(board), board.minutes(), any_route(judge))
    }

    fn foretells(&self, judge: &Judge, board: &Board, reply: Reply) -> bool {
        let answer = self.solver.answer(board);
        let or_never = |minutes: Option<u32>| minutes.unwrap_or(u32::MAX);
        let highest = self.harshest.map_or(answer, |harshest| harshest.answer(board));
        let least_route = if self.solver.miscounts() { Route::OneStepOff } else { Route::Whole };
        let is_same = (or_never(answer)..=or_never(highest)).contains(&or_never(reply.claim))
            && reply.route >= least_route;
        is_same || reply.is_right && any_route(judge) && !self.is_wrong(judge, board)
    }
}

fn has_lone_portal(grid: &Grid) -> bool {
    let mut counts = [0_u32; 256];
    grid.portals().for_each(|(_, letter)| counts[usize::from(letter)] += 1);
    counts.contains(&1)
}

/// A wrong solver that has answered as the program does throughout.
pub(in crate::stress) struct Model {
    suspect: Suspect,
    pub(in crate::stress) mistakes: Vec<Mistake>,
    /// The smallest grid seen on which both are wrong.
    pub(in crate::stress) example: Grid,
}

impl Model {
    pub(in crate::stress) fn matching(
        tester: &Tester,
        grids: &Grids,
        failure: &Trial,
    ) -> Result<Option<Self>> {
        let mut inquiry =
            Inquiry { tester, suspects: Suspect::all(&grids.variants), wrong: Vec::new() };
        if matches!(&failure.cases[..], [grid] if grid.area() <= MAX_CELLS) {
            inquiry.hear(failure);
        }
        inquiry.ask(usize::MAX, grids.probes().to_vec())?;

        let mut draws = (0..DRAWS).map(|i| grids.small(&mut grids.random(Stream::Confirming, i)));
        for _ in 0..2 {
            let separating = inquiry.separating(draws.by_ref().take(DRAWS as usize / 10));
            inquiry.ask(usize::MAX, separating)?;
        }
        let Some(best) = inquiry.suspects.first().cloned() else { return Ok(None) };
        let (judge, (least, most)) = (tester.judge, CONFIRMING);
        let defeating = draws.filter(|grid| best.is_wrong(judge, &Board::new(grid, judge.rules())));
        let others = (DRAWS..).map(|i| grids.choice(&mut grids.random(Stream::Confirming, i)));
        let confirming = defeating.zip(others).flat_map(<[Grid; 2]>::from);
        inquiry.ask(least, confirming.filter(|grid| !best.is_silent_on(grid)).take(most))?;
        Ok(inquiry.conclusion())
    }

    /// Whether it is wrong on `cases`, which must be a single one.
    pub(in crate::stress) fn fails_on(&self, judge: &Judge, cases: &[Grid]) -> bool {
        let [grid] = cases else { return false };
        let board = Board::new(grid, judge.rules());
        let is_wrong =
            |solver: Variant| Suspect { solver, ..self.suspect.clone() }.is_wrong(judge, &board);
        !self.suspect.is_silent_on(grid)
            && is_wrong(self.suspect.harshest.unwrap_or(self.suspect.solver))
    }

    /// Whether `trial` is a wrong answer that it gives too.
    pub(in crate::stress) fn explains(&self, judge: &Judge, trial: &Trial) -> bool {
        let foretold = |replies: Vec<Reply>| {
            self.suspect.foretells(judge, &Board::new(&trial.cases[0], judge.rules()), replies[0])
        };
        trial.failed()
            && self.fails_on(judge, &trial.cases)
            && replies(judge, trial).is_some_and(foretold)
    }
}

struct Inquiry<'a> {
    tester: &'a Tester<'a>,
    /// Single mistakes come before pairs.
    suspects: Vec<Suspect>,
    /// The grids that the program got wrong.
    wrong: Vec<Grid>,
}

impl Inquiry<'_> {
    /// Runs the program on `least` of `grids` or more, while any suspect is left.
    fn ask(&mut self, least: usize, grids: impl IntoIterator<Item = Grid>) -> Result<()> {
        let (tester, mut grids) = (self.tester, grids.into_iter());
        if self.suspects.is_empty() {
            return Ok(());
        }
        // Grids on which a suspect is silent get runs of their own, which may crash.
        let is_unusual = |grid: &Grid| {
            tester.judge.family.has_hazards() && grid.hazards().next().is_none()
                || has_lone_portal(grid)
        };
        let batches = std::iter::from_fn(|| {
            let (unusual, usual): (Vec<_>, _) =
                grids.by_ref().take(tester.batch_size()).partition(is_unusual);
            (!usual.is_empty() || !unusual.is_empty()).then_some([usual, unusual])
        });
        let inputs = at_least(least, batches.flatten().filter(|cases| !cases.is_empty()));
        tester.find(inputs, |trial| {
            self.hear(trial);
            self.suspects.is_empty()
        })?;
        Ok(())
    }

    fn hear(&mut self, trial: &Trial) {
        let judge = self.tester.judge;
        let replies = replies(judge, trial);
        for (case, grid) in trial.cases.iter().enumerate() {
            let reply = replies.as_ref().map(|replies| replies[case]);
            let board = Board::new(grid, judge.rules());
            self.suspects.retain(|suspect| {
                suspect.is_silent_on(grid)
                    || reply.is_some_and(|reply| suspect.foretells(judge, &board, reply))
            });
            if reply.is_some_and(|reply| !reply.is_right) && !self.wrong.contains(grid) {
                self.wrong.push(grid.clone());
            }
        }
    }

    /// For each rival of the best suspect that has another name, a grid on which the two differ.
    fn separating(&self, draws: impl Iterator<Item = Grid>) -> Vec<Grid> {
        let Some(best) = self.suspects.first() else { return Vec::new() };
        let mut rivals: Vec<_> = self.rivals(best).collect();
        let mut separating = Vec::new();
        for grid in draws.filter(|grid| !best.is_silent_on(grid)) {
            if rivals.is_empty() {
                break;
            }
            let board = Board::new(&grid, self.tester.judge.rules());
            let (answer, before) = (best.solver.answer(&board), rivals.len());
            rivals
                .retain(|rival| rival.is_silent_on(&grid) || rival.solver.answer(&board) == answer);
            separating.extend((rivals.len() < before).then_some(grid));
        }
        separating
    }

    /// A pair is no rival to a single mistake, which is the simpler account.
    fn rivals(&self, best: &Suspect) -> impl Iterator<Item = &Suspect> {
        let most = best.mistakes.len().max(1);
        (self.suspects.iter())
            .filter(move |s| s.mistakes.len() <= most && s.mistakes != best.mistakes)
    }

    fn conclusion(&self) -> Option<Model> {
        let best = self.suspects.first().filter(|best| !best.mistakes.is_empty())?;
        let foretold: Vec<_> = self.wrong.iter().filter(|grid| !best.is_silent_on(grid)).collect();
        let example = (*foretold.iter().min_by_key(|grid| grid.area())?).clone();
        (foretold.len() >= FORETOLD && self.rivals(best).next().is_none()).then(|| Model {
            suspect: best.clone(),
            mistakes: best.mistakes.clone(),
            example,
        })
    }
}

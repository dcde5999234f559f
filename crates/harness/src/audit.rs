//! Finds the mistakes that a set of tests lets through, and the tests that stop them.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use gridescape_core::{Grid, Size};
use gridescape_gen::parts::nearest_size;
use gridescape_io::Judge;
use rayon::prelude::*;

use crate::cases::cells;
use crate::file_limits::most_cases;
use crate::mistakes::Mistake;
use crate::suites::dense::breed;
use crate::suites::form::{MistakeForm, SMALL_AREAS};
use crate::suites::input::into_files;
use crate::suites::killers::Killers;
use crate::suites::slip::Need;
use crate::suites::{SolvedInput, Test};

/// Bred cases close many gaps at once, so some are offered beside the killers of single forms.
const BRED_CANDIDATES: usize = 4;

/// What a set of tests lets through.
pub struct Audit<'a> {
    problem: &'a Judge,
    killers: Killers<'a>,
    /// Of the mistakes that survive, every form that no test is known to defeat.
    gaps: Vec<MistakeForm>,
}

impl<'a> Audit<'a> {
    /// Tries every form of every mistake on `tests`, whose cases the problem admits.
    pub fn new(problem: &'a Judge, tests: &[SolvedInput]) -> Self {
        let killers = Killers::new(problem);
        let mut tests: Vec<&SolvedInput> = tests.iter().collect();
        tests.sort_by_key(|test| cells(&test.cases));
        let passes = |form: &MistakeForm, areas: Range<usize>| {
            !tests.iter().any(|test| form.fails_on_cases_in(areas.clone(), problem, test))
        };
        let is_suspect = |form: &MistakeForm| passes(form, SMALL_AREAS) && killers.can_fail(form);
        let mut gaps: Vec<MistakeForm> =
            MistakeForm::all(problem).into_par_iter().filter(is_suspect).collect();

        // Large cases are slow to search, and one form that passes them settles its mistake.
        let survives = |&mistake: &Mistake| {
            let mut forms = gaps.iter().filter(|form| form.mistake() == mistake);
            forms.any(|form| passes(form, SMALL_AREAS.end..usize::MAX))
        };
        let survivors: Vec<Mistake> = Mistake::ALL.par_iter().copied().filter(survives).collect();
        gaps.retain(|form| survivors.contains(&form.mistake()));
        Self { problem, killers, gaps }
    }

    /// The mistakes of which some form passes every test, in the order of the manual.
    pub fn survivors(&self) -> Vec<Mistake> {
        mistakes_of(&self.gaps)
    }

    /// A few tests after which no mistake survives. Each is named after the first that it defeats.
    pub fn missing_tests(&self) -> Vec<Test> {
        let problem = self.problem;
        let mut candidates = self.candidates();
        let small_cells =
            SMALL_AREAS.end + 4 * nearest_size(&problem.model, Size::flat(1, 1)).cells();
        let mut open: Vec<&MistakeForm> = self.gaps.iter().collect();
        // Searching a full-size test is slow, so it counts only for what needs its size.
        let closes = |input: &SolvedInput, form: &MistakeForm| {
            let is_for_size = cells(&input.cases) > small_cells;
            (!is_for_size || form.need() == Need::FullSize) && form.fails_on(problem, input)
        };
        let mut tests = Vec::new();
        loop {
            let gain = |input: &SolvedInput| open.iter().filter(|form| closes(input, form)).count();
            let merit = |&index: &usize| {
                (gain(&candidates[index]), Reverse(cells(&candidates[index].cases)))
            };
            let best = (0..candidates.len()).max_by_key(merit);
            let Some(best) = best.filter(|&best| gain(&candidates[best]) > 0) else { return tests };
            let input = candidates.swap_remove(best);
            let (closed, rest): (Vec<&MistakeForm>, _) =
                open.iter().partition(|form| closes(&input, form));
            open = rest;
            let defeats = mistakes_of(closed);
            let test = Test::new(problem, defeats[0].name().to_owned(), input.cases);
            tests.push(Test { defeats, ..test });
        }
    }

    fn candidates(&self) -> Vec<SolvedInput> {
        let model = &self.problem.model;
        let mut candidates: Vec<SolvedInput> =
            self.gaps.par_iter().filter_map(|form| self.killers.smallest(form)).collect();
        if most_cases(self.problem) > 1 {
            let mut small: Vec<Grid> = Vec::new();
            for input in
                candidates.iter().filter(|input| SMALL_AREAS.contains(&cells(&input.cases)))
            {
                if !small.windows(input.cases.len()).any(|cases| cases == input.cases) {
                    small.extend_from_slice(&input.cases);
                }
            }
            candidates.extend(
                into_files(self.problem, small)
                    .into_iter()
                    .map(|cases| SolvedInput::new(model, cases)),
            );
        } else {
            let solvers = Vec::from_iter(self.gaps.iter().filter_map(MistakeForm::solver));
            let bred = breed(model, &solvers, &[], BRED_CANDIDATES.min(solvers.len()), 0);
            candidates.extend(bred.into_iter().map(|case| SolvedInput::new(model, vec![case])));
        }
        candidates
    }
}

fn mistakes_of<'a>(forms: impl IntoIterator<Item = &'a MistakeForm>) -> Vec<Mistake> {
    let mistakes: BTreeSet<Mistake> = forms.into_iter().map(MistakeForm::mistake).collect();
    mistakes.into_iter().collect()
}

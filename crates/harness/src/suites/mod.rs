//! A small set of tests that wrong and slow solutions do not survive.
//!
//! From small to large: edges, the smallest killer of each mistake, dense grids that are bred to
//! defeat many wrong solvers each, random cases, and the worst cases of slow algorithms and small
//! arrays.

mod batches;
pub(crate) mod dense;
pub(crate) mod form;
pub(crate) mod input;
pub(crate) mod killers;
mod large;
pub(crate) mod slip;
mod small;

use gridescape_core::{Grid, Question};
use gridescape_io::Judge;
use rayon::prelude::*;

use self::form::{MistakeForm, SMALL_AREAS};
use self::input::NamedInput;
pub use self::input::SolvedInput;
use crate::cases::right_output;
use crate::file::File;
use crate::mistakes::Mistake;
use crate::trial::{self, Reference};

/// The most tests in a suite.
const MOST_TESTS: usize = 40;

/// The tests for one problem. They depend only on the problem and the seed.
#[derive(Debug)]
pub struct Suite<'a> {
    /// Whose format and rules they follow.
    pub problem: &'a Judge,
    /// What they were drawn from.
    pub seed: u64,
    /// The small ones first.
    pub tests: Vec<Test>,
}

/// One input with its answer.
#[derive(Debug)]
pub struct Test {
    /// Its number and what it tests, such as `07-tie-allowed`.
    pub name: String,
    /// The cases in its input.
    pub cases: Vec<Grid>,
    /// The input file.
    pub input: Vec<u8>,
    /// A right output. Empty if the rules are not known.
    pub answer: Vec<u8>,
    /// The mistakes that it is there to defeat, in some form. It usually defeats more.
    pub defeats: Vec<Mistake>,
}

/// The cases of each small test of the suite with this seed. They are quick to make.
pub fn small_tests(problem: &Judge, seed: u64) -> Vec<Vec<Grid>> {
    small_inputs(problem, seed).into_iter().map(|named| named.input.cases).collect()
}

fn small_inputs(problem: &Judge, seed: u64) -> Vec<NamedInput> {
    small::inputs(problem, MOST_TESTS.saturating_sub(large::count(problem)), seed)
}

impl<'a> Suite<'a> {
    /// Builds the suite, on all cores. The generator must be able to keep the problem's promises.
    pub fn new(problem: &'a Judge, seed: u64) -> Self {
        let (mut inputs, large) =
            rayon::join(|| small_inputs(problem, seed), || large::inputs(problem, seed));
        inputs.extend(large);
        small::remove_repeats(&mut inputs);
        let credits = credits(problem, &inputs);
        let finish = |(index, (named, defeats)): (usize, (NamedInput, Vec<Mistake>))| {
            let name = format!("{:02}-{}", index + 1, named.name);
            Test { defeats, ..Test::new(problem, name, named.input.cases) }
        };
        let tests = inputs.into_par_iter().zip(credits).enumerate().map(finish).collect();
        Self { problem, seed, tests }
    }

    /// Puts the setter's own inputs first, in place of any equal tests.
    pub fn begin_with(&mut self, own: &[Vec<Grid>]) {
        let mut tests = Vec::new();
        for cases in own {
            let defeats = self
                .tests
                .extract_if(.., |test| test.cases == *cases)
                .flat_map(|test| test.defeats)
                .collect();
            tests.push(Test {
                defeats,
                ..Test::new(self.problem, "00-sample".to_owned(), cases.clone())
            });
        }
        self.tests.splice(..0, tests);
        let digits = self.tests.len().to_string().len().max(2);
        for (number, test) in (1..).zip(&mut self.tests) {
            let (_, purpose) = test.name.split_once('-').expect("a name begins with a number");
            test.name = format!("{number:0digits$}-{purpose}");
        }
    }

    /// `NAME.in` and `NAME.out` for each test.
    pub fn files(&self) -> Vec<File<'_>> {
        self.tests.iter().flat_map(|test| test.files("", "out")).collect()
    }
}

impl Test {
    /// Writes and solves `cases`, which one file of `problem` must be able to hold.
    pub fn new(problem: &Judge, name: String, cases: Vec<Grid>) -> Self {
        let mut input = Vec::new();
        problem.write_input(&mut input, &cases).expect("the problem admits the cases");
        let answer = match problem.rules().question {
            Question::Unknown => Vec::new(),
            _ => right_output(problem, &cases),
        };
        Self { name, cases, input, answer, defeats: Vec::new() }
    }

    /// Runs `reference`. Where the rules are not known, what it prints becomes the answer.
    ///
    /// # Errors
    ///
    /// If it fails, or breaks rules that are known.
    pub fn answer_with(&mut self, problem: &Judge, reference: &Reference<'_>) -> trial::Result<()> {
        let output = reference.plain_output(problem, &self.cases, &self.input)?;
        if problem.rules().question == Question::Unknown {
            // The files are the same on every system.
            let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
            self.answer =
                lines.flat_map(|line| [line.trim_ascii_end(), b"\n"]).flatten().copied().collect();
        }
        Ok(())
    }

    /// The input and the answer, with `prefix` before their names.
    pub fn files(&self, prefix: &str, answer_extension: &str) -> [File<'_>; 2] {
        [("in", &self.input), (answer_extension, &self.answer)].map(|(extension, bytes)| {
            File::new(format!("{prefix}{}.{extension}", self.name), bytes)
        })
    }
}

/// The mistakes to the name of each test. A form goes to a test that has its mistake already, or
/// is named after it, and otherwise to the first that defeats it.
fn credits(problem: &Judge, inputs: &[NamedInput]) -> Vec<Vec<Mistake>> {
    let own_mistake = |named: &NamedInput| Vec::from_iter(Mistake::from_name(&named.name));
    let mut credits: Vec<Vec<Mistake>> = inputs.iter().map(own_mistake).collect();
    for form in MistakeForm::all(problem) {
        let mistake = form.mistake();
        let defeats =
            |&index: &usize| form.fails_on_cases_in(SMALL_AREAS, problem, &inputs[index].input);
        let mut credited = (0..inputs.len()).filter(|&index| credits[index].contains(&mistake));
        if !credited.any(|index| defeats(&index))
            && let Some(index) = (0..inputs.len()).find(defeats)
        {
            credits[index].push(mistake);
        }
    }
    credits
}

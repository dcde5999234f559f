//! The cases of one file, with their answers.

use gridescape_core::{Answer, Grid, Model};
use gridescape_io::Judge;

use crate::cases::right_answers;
use crate::file_limits::{most_cases, most_cells};

/// The cases of one file, with their answers.
#[derive(Clone, Debug)]
pub struct SolvedInput {
    /// At least one.
    pub cases: Vec<Grid>,
    /// One for each case.
    pub answers: Vec<Answer>,
}

impl SolvedInput {
    /// Solves the cases.
    pub fn new(model: &Model, cases: Vec<Grid>) -> Self {
        Self { answers: right_answers(&model.rules, &cases), cases }
    }

    /// Each case with its answer.
    pub fn solved_cases(&self) -> impl Iterator<Item = (&Grid, &Answer)> {
        self.cases.iter().zip(&self.answers)
    }
}

/// A test before it has a number and its files.
pub(crate) struct NamedInput {
    pub(crate) name: String,
    pub(crate) input: SolvedInput,
}

impl NamedInput {
    pub(crate) fn new(model: &Model, name: impl Into<String>, cases: Vec<Grid>) -> Self {
        Self { name: name.into(), input: SolvedInput::new(model, cases) }
    }
}

/// `cases`, in their order, in as few files as a judge might use.
pub(crate) fn into_files(problem: &Judge, cases: Vec<Grid>) -> Vec<Vec<Grid>> {
    let mut files: Vec<Vec<Grid>> = Vec::new();
    let mut cells = 0;
    for case in cases {
        cells += case.area();
        match files.last_mut() {
            Some(file) if file.len() < most_cases(problem) && cells <= most_cells(problem) => {
                file.push(case);
            }
            _ => {
                cells = case.area();
                files.push(vec![case]);
            }
        }
    }
    files
}

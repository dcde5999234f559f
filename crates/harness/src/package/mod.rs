//! A [`Suite`] as a problem package in the legacy Kattis format, which needs only a C++ compiler.

mod programs;
mod statement;

use gridescape_core::{Grid, Solver};
use gridescape_gen::{Generator, Shape};
use gridescape_io::{Judge, Layout};
use uuid::Uuid;

pub use self::programs::{checker, validator};
use crate::catalogue::Mistake;
use crate::judging::{most_cases, most_cells};
use crate::suite::folder::File;
use crate::suite::{Suite, Test};

/// The namespace of every package's uuid. Changing it would turn them into other problems.
const NAMESPACE: Uuid = Uuid::from_u128(0x6f1d_52c4_9a3e_4b70_8c15_e2a7_30d9_b846);

/// Everything in a package.
#[derive(Debug)]
pub struct Package {
    suite: Suite,
    samples: Vec<Test>,
    owner: String,
}

/// The judge has no input file for a package's programs to read.
#[derive(Debug, thiserror::Error)]
#[error(
    "{0} hands its grid to a function and has no file format of its own, so it cannot be \
     packaged; `gridescape suite` still writes its tests"
)]
pub struct NoFileFormat(&'static Judge);

impl Package {
    /// Builds the suite and the samples. `owner` holds the rights.
    ///
    /// # Errors
    ///
    /// See [`NoFileFormat`].
    pub fn new(judge: &'static Judge, seed: u64, owner: &str) -> Result<Self, NoFileFormat> {
        if judge.layout == Layout::JsonArray {
            return Err(NoFileFormat(judge));
        }
        Ok(Self { suite: Suite::new(judge, seed), samples: samples(judge), owner: owner.into() })
    }

    /// The secret tests.
    pub fn suite(&self) -> &Suite {
        &self.suite
    }

    /// Every file, with its path in the package.
    pub fn files(&self) -> Vec<File<'_>> {
        let judge = self.suite.judge;
        let mut texts = vec![
            ("problem_statement/problem.en.tex".to_owned(), statement::latex(judge)),
            ("input_validators/validator.cpp".to_owned(), validator(judge)),
            ("submissions/accepted/search.cpp".to_owned(), programs::right_solution(judge)),
        ];
        texts.extend(
            checker(judge).map(|text| ("output_validators/checker/checker.cpp".into(), text)),
        );
        if judge.has_case_count() {
            let flags =
                format!("input_validator_flags: {} {}\n", most_cases(judge), most_cells(judge));
            texts.push(("data/testdata.yaml".to_owned(), flags));
        }
        let is_defeated =
            |mistake: &&Mistake| self.suite.tests.iter().any(|test| test.defeats.contains(mistake));
        texts.extend(Mistake::ALL.iter().filter(is_defeated).filter_map(|&mistake| {
            let source = programs::wrong_solution(judge, mistake)?;
            Some((format!("submissions/wrong_answer/{mistake}.cpp"), source))
        }));
        texts.push(("problem.yaml".to_owned(), self.metadata()));

        let samples = self.samples.iter().flat_map(|test| test.files("data/sample/", "ans"));
        let secret = self.suite.tests.iter().flat_map(|test| test.files("data/secret/", "ans"));
        let texts = texts.into_iter().map(|(path, text)| File::new(path, text.into_bytes()));
        samples.chain(secret).chain(texts).collect()
    }

    fn metadata(&self) -> String {
        let Suite { judge, seed, .. } = self.suite;
        let validation = match checker(judge) {
            Some(_) => "validation: custom",
            None => "validator_flags: case_sensitive",
        };
        format!(
            "name: {}\nuuid: {}\nlicense: permission\nrights_owner: {}\n{validation}\n\
             limits:\n  memory: {}\n",
            yaml_string(&statement::name(judge)),
            Uuid::new_v5(&NAMESPACE, format!("{judge} {seed}").as_bytes()),
            yaml_string(&self.owner),
            judge.limits.megabytes,
        )
    }
}

/// A way out that shows the judge's hazard or portal at work, and a grid without a way out. They
/// are public, so they do not depend on the seed.
fn samples(judge: &Judge) -> Vec<Test> {
    let first = |shape, wanted: fn(Option<u32>) -> bool| -> Grid {
        let generator = Generator::new(judge.family, 0).with_shape(shape).with_size(5, 7);
        let generator = generator.expect("the size is small");
        let mut grids = (0..).map(|index| generator.grid(index));
        grids
            .find(|grid| wanted(Solver::new().minutes(grid, judge.rules())))
            .expect("it is endless")
    };
    let way_out = first(Shape::RaceWon, |minutes| minutes >= Some(4));
    let none = first(
        if judge.family.has_hazards() { Shape::RaceTied } else { Shape::Rubble },
        |minutes| minutes.is_none(),
    );
    let files = if judge.has_case_count() {
        vec![vec![way_out, none]]
    } else {
        vec![vec![way_out], vec![none]]
    };
    (1..).zip(files).map(|(number, cases)| Test::new(judge, format!("{number}"), cases)).collect()
}

/// In double quotes. YAML takes several characters besides the controls for line breaks, or bars
/// them, so all but letters, digits and plain ASCII are escaped.
fn yaml_string(text: &str) -> String {
    let escape = |symbol: char| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        ' '..='~' => symbol.to_string(),
        _ if symbol.is_alphanumeric() => symbol.to_string(),
        _ => format!("\\U{:08X}", u32::from(symbol)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

//! A [`Suite`] as a problem package in the legacy Kattis format, which needs only a C++ compiler.

mod archive;
mod demand;
mod facts;
mod input_facts;
mod programs;
mod region_facts;
mod samples;
mod statement;
mod templates;
mod wrong_solutions;

use std::time::Duration;

use gridescape_core::{Grid, Question};
use gridescape_io::Judge;
use gridescape_source::{Language, Source, java};
use uuid::Uuid;

pub use self::archive::zip;
use self::demand::Demand;
pub use self::programs::{Programs, Refusal};
use self::statement::{FileBounds, HTML, LATEX, statement};
use crate::file::File;
use crate::file_limits::{most_cases, most_cells};
use crate::program::{Limits, MEGABYTE, MOST_OUTPUT, Solution};
use crate::suites::{Suite, Test};
use crate::trial::{self, Reference};

/// The namespace of every package's uuid. Changing it would turn them into other problems.
const NAMESPACE: Uuid = Uuid::from_u128(0x6f1d_52c4_9a3e_4b70_8c15_e2a7_30d9_b846);
/// The format's limit on a program's output, unless `problem.yaml` sets one.
const USUAL_OUTPUT_MEGABYTES: usize = 8;
/// What DOMjudge takes off the limit for Java's stack and machine. The rest is its heap.
const JAVA_MEGABYTES: u32 = 128;

/// The memory limit of a package, in megabytes. A low one is raised, so that Java has a heap.
pub fn memory_limit(problem: &Judge) -> u32 {
    let megabytes = problem.limits.megabytes;
    megabytes.max(JAVA_MEGABYTES + megabytes.min(JAVA_MEGABYTES))
}

/// What a setter chooses for a package, besides the problem.
#[derive(Clone, Debug, Default)]
pub struct Choices<'a> {
    /// What the secret tests are drawn from.
    pub seed: u64,
    /// Who holds the rights.
    pub owner: &'a str,
    /// The cases of each sample. If there is none, some are drawn.
    pub samples: &'a [Vec<Grid>],
    /// The accepted solution, in place of the package's own. See [`Package::answer_with`].
    pub solution: Option<Source>,
}

/// Everything in a package.
#[derive(Debug)]
pub struct Package<'a> {
    programs: Programs<'a>,
    suite: Suite<'a>,
    samples: Vec<Test>,
    choices: Choices<'a>,
}

impl<'a> Package<'a> {
    /// Builds the suite and the samples.
    ///
    /// # Errors
    ///
    /// See [`Refusal`].
    pub fn new(problem: &'a Judge, choices: Choices<'a>) -> Result<Self, Refusal> {
        let programs = Programs::new(problem)?;
        if choices.solution.is_none() && problem.rules().question == Question::Unknown {
            return Err(Refusal::UnknownRules(problem.id.clone()));
        }
        let mut suite = Suite::new(problem, choices.seed);
        let samples = samples::samples(problem, choices.samples);
        // `verifyproblem` warns of a repeated input, and refuses a package with no secret test.
        let is_new = |test: &Test| samples.iter().all(|sample| sample.input != test.input);
        if suite.tests.iter().any(is_new) {
            suite.tests.retain(is_new);
        }
        let allowed = Demand {
            seconds: problem.limits.seconds.into(),
            megabytes: memory_limit(problem).into(),
        };
        let tests = samples.iter().chain(&suite.tests);
        if choices.solution.is_none()
            && let Some(Demand { seconds, megabytes }) =
                Demand::beyond(allowed, problem.rules(), tests)
        {
            return Err(Refusal::LimitsTooLow { id: problem.id.clone(), seconds, megabytes });
        }
        Ok(Self { programs, suite, samples, choices })
    }

    /// Runs the setter's solution on every test, within the package's own limits. Where the rules
    /// are not known, this gives the tests their answers.
    ///
    /// # Errors
    ///
    /// If the package would reject it.
    pub fn answer_with(&mut self, program: &dyn Solution) -> trial::Result<()> {
        let problem = self.suite.problem;
        let limits = Limits {
            time: Duration::from_secs(problem.limits.seconds.into()),
            memory: u64::from(memory_limit(problem)) * MEGABYTE,
            output: MOST_OUTPUT,
        };
        let mut tests = self.samples.iter_mut().chain(&mut self.suite.tests);
        tests.try_for_each(|test| test.answer_with(problem, &Reference { program, limits }))
    }

    /// The secret tests.
    pub fn suite(&self) -> &Suite<'a> {
        &self.suite
    }

    /// Every file, with its path in the package.
    pub fn files(&self) -> Vec<File<'_>> {
        let problem = self.suite.problem;
        let programs = self.programs;
        let bounds = self.file_bounds();
        let statement = |markup| statement(markup, problem, programs, bounds, &self.samples);

        let mut files = Vec::new();
        files.extend(self.samples.iter().flat_map(|test| test.files("data/sample/", "ans")));
        files.extend(self.suite.tests.iter().flat_map(|test| test.files("data/secret/", "ans")));
        let mut add = |path: &str, text: String| files.push(File::new(path, text.into_bytes()));
        add("problem_statement/problem.en.tex", statement(LATEX));
        add("problem.html", statement(HTML));
        add("input_validators/validator.cpp", programs.validator());
        if problem.has_several_cases() {
            let flags = format!("input_validator_flags: {} {}\n", bounds.cases, bounds.cells);
            add("data/testdata.yaml", flags);
        }
        if let Some(checker) = programs.checker() {
            add("output_validators/checker/checker.cpp", checker);
        }
        match &self.choices.solution {
            Some(source) => {
                add(&format!("submissions/accepted/{}", file_name(source)), source.text.clone())
            }
            None => add("submissions/accepted/search.cpp", programs.right_solution()),
        }
        for wrong in wrong_solutions::choose(problem, programs, &self.suite.tests) {
            add(&format!("submissions/wrong_answer/{}.cpp", wrong.mistake), wrong.source);
        }
        add("domjudge-problem.ini", format!("timelimit = {}\n", problem.limits.seconds));
        add("problem.yaml", self.metadata());
        files
    }

    fn tests(&self) -> impl Iterator<Item = &Test> {
        self.samples.iter().chain(&self.suite.tests)
    }

    fn file_bounds(&self) -> FileBounds {
        let problem = self.suite.problem;
        let cells = self.tests().map(|test| test.cases.iter().map(Grid::area).sum());
        let cases = self.tests().map(|test| test.cases.len());
        FileBounds {
            cases: problem.max_cases.unwrap_or(cases.fold(most_cases(problem), usize::max)),
            cells: cells.fold(most_cells(problem), usize::max),
        }
    }

    fn metadata(&self) -> String {
        let problem = self.suite.problem;
        let validation = if problem.rules().question.prints_route() {
            "validation: custom"
        } else {
            "validator_flags: case_sensitive"
        };
        let mut text = format!(
            "name: {}\nuuid: {}\nlicense: permission\nrights_owner: {}\n{validation}\n\
             limits:\n  memory: {}\n",
            yaml_string(&problem.title),
            self.uuid(),
            yaml_string(self.choices.owner),
            memory_limit(problem),
        );
        // `verifyproblem` wants room for twice the longest answer.
        let longest_answer = self.tests().map(|test| test.answer.len()).max().unwrap_or(0);
        let megabytes = (2 * longest_answer).div_ceil(1 << 20);
        if megabytes > USUAL_OUTPUT_MEGABYTES {
            text += &format!("  output: {megabytes}\n");
        }
        text
    }

    fn uuid(&self) -> Uuid {
        let Suite { problem, seed, .. } = self.suite;
        let mut name = format!("{problem} {seed}");
        // The files of different setters often have the same name.
        if Judge::with_id(&problem.id) != Some(problem) {
            name += &format!(" {}", problem.title);
        }
        Uuid::new_v5(&NAMESPACE, name.as_bytes())
    }
}

/// A name that the format allows, and from which a judge tells the language.
fn file_name(source: &Source) -> String {
    let tokens = source.tokens();
    let stem = match source.language {
        Language::Java => {
            let main = java::main_class(&tokens);
            java::public_type(&tokens).map(str::to_owned).or(main).unwrap_or("Main".to_owned())
        }
        Language::Kotlin | Language::Rust => "main".to_owned(),
        Language::Cpp | Language::C | Language::Go | Language::Python | Language::JavaScript => {
            "solution".to_owned()
        }
    };
    format!("{stem}.{}", source.language.extensions()[0])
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

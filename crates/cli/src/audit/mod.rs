//! `gridescape audit`.

mod answer_files;

use std::borrow::Cow;
use std::collections::HashSet;
use std::error::Error;
use std::fmt::Write as _;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use gridescape_core::Grid;
use gridescape_harness::audit::Audit;
use gridescape_harness::checker::check;
use gridescape_harness::mistakes::Mistake;
use gridescape_harness::suites::{SolvedInput, Test};
use gridescape_io::text::counted;
use gridescape_io::{Judge, Named, Reader};
use gridescape_words::Words;
use rayon::prelude::*;

use self::answer_files::{AnswerFinder, has_answer_ending};
use crate::args::{OpenFile, RequiredJudge, ensure_rules_are_known};
use crate::check::read_output;
use crate::folder::Folder;
use crate::input_folder::inputs_in;
use crate::terminal::shown;
use crate::{Status, terminal, words};

/// Hidden, because `oj test` refuses any visible file with a dot that is not a test.
const MANIFEST: &str = ".gridescape-audit-manifest";

/// Check the tests that you have, and name the mistakes that pass them all
///
/// It reports the inputs that are not valid, the answer files that are wrong, and each known
/// mistake that passes every test. It exits with 1 if there is any of these.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridescape audit test --judge uva11624
  gridescape audit data/sample data/secret --judge my.toml --add data/secret")]
pub(crate) struct Args {
    /// Test inputs, or folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    judge: RequiredJudge,
    /// Write the few tests that stop the mistakes which pass
    #[arg(long, value_name = "DIR")]
    add: Option<PathBuf>,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

struct TestFiles {
    input: PathBuf,
    answers: Vec<PathBuf>,
}

/// A file that is not right, and why, in words that name it.
struct BadFile {
    path: PathBuf,
    message: String,
}

/// What one input and its answer files turn out to be.
#[derive(Default)]
struct Examined {
    invalid: Option<BadFile>,
    /// There too if only the layout is not valid: such a test still rejects wrong programs.
    input: Option<SolvedInput>,
    wrong_answers: Vec<BadFile>,
}

#[derive(Default)]
struct AuditResult {
    tests: usize,
    /// The answer files that were opened and checked.
    answers: usize,
    /// The inputs for which no answer file was found.
    unanswered: Vec<PathBuf>,
    /// The answer files whose input cannot be solved.
    unchecked: Vec<PathBuf>,
    /// The tests that cannot be read, or that break a bound or a promise.
    left_out: usize,
    invalid: Vec<BadFile>,
    wrong_answers: Vec<BadFile>,
    survivors: Vec<Mistake>,
    added: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Status> {
    let named = &args.judge.judge;
    ensure_rules_are_known(named)?;
    let tests = find_tests(&args.paths)?;
    let folder = args.add.as_deref().map(|path| Folder::open(path, MANIFEST)).transpose()?;

    let mut result = AuditResult { tests: tests.len(), ..AuditResult::default() };
    let mut usable = Vec::new();
    let all_examined: Vec<_> = tests.par_iter().map(|test| examine(named, test)).collect();
    for (test, examined) in tests.iter().zip(all_examined) {
        let examined = examined?;
        if test.answers.is_empty() {
            result.unanswered.push(test.input.clone());
        } else if examined.input.is_none() {
            result.unchecked.extend_from_slice(&test.answers);
        } else {
            result.answers += test.answers.len();
        }
        usable.extend(examined.input);
        result.invalid.extend(examined.invalid);
        result.wrong_answers.extend(examined.wrong_answers);
    }
    result.left_out = tests.len() - usable.len();
    let audit = Audit::new(named.problem, &usable);
    result.survivors = audit.survivors();
    if let Some(mut folder) = folder.filter(|_| !result.survivors.is_empty()) {
        let uses_ans = tests
            .iter()
            .flat_map(|test| &test.answers)
            .any(|path| path.extension() == Some("ans".as_ref()));
        result.added =
            add(&mut folder, audit.missing_tests(), if uses_ans { "ans" } else { "out" })?;
    }

    terminal::verdict(if args.json { result.to_json() } else { result.to_text(named)? })?;
    Ok(if result.is_clean() { Status::Fine } else { Status::Rejected })
}

/// Each input once, with its answers. Those are not inputs, though `test/*` names them too.
fn find_tests(given: &[PathBuf]) -> anyhow::Result<Vec<TestFiles>> {
    let full =
        |path: &Path| path.canonicalize().with_context(|| format!("cannot open {}", shown(path)));
    let mut finder = AnswerFinder::default();
    let mut tests = Vec::new();
    let mut seen = HashSet::new();
    let mut all_answers = HashSet::new();
    for path in given {
        for input in if path.is_dir() { inputs_in(path)? } else { vec![path.clone()] } {
            let full_input = full(&input)?;
            ensure!(full_input.is_file(), "{} is not a file", shown(&input));
            if !has_answer_ending(&input) && seen.insert(full_input) {
                let answers = finder.answers_to(&input)?;
                all_answers.extend(answers.iter().filter_map(|answer| full(answer).ok()));
                tests.push(TestFiles { input, answers });
            }
        }
    }
    tests.retain(|test| !full(&test.input).is_ok_and(|input| all_answers.contains(&input)));
    ensure!(!tests.is_empty(), "these are answers; give the inputs, or their folder");
    Ok(tests)
}

fn examine(
    named: &Named,
    TestFiles { input: path, answers }: &TestFiles,
) -> anyhow::Result<Examined> {
    let problem = named.problem;
    let OpenFile { name, bytes } = OpenFile::open(Some(path))?;
    let mut examined = Examined::default();
    if let Err(error) = problem.validate(bytes) {
        if let Some(cause) = error.source() {
            bail!("cannot read {name}: {cause}");
        }
        let message = named.report(Words::English, error, &name);
        examined.invalid = Some(BadFile { path: path.to_owned(), message });
    }
    let admitted = |case: Result<Grid, _>| case.ok().filter(|case| problem.model.admits(case));
    let cases: Option<Vec<Grid>> =
        Reader::new(OpenFile::open(Some(path))?.bytes, problem).map(admitted).collect();
    let Some(cases) = cases.filter(|cases| !cases.is_empty()) else { return Ok(examined) };
    let input = SolvedInput::new(&problem.model, cases);

    for path in answers {
        let message = objection_to_answer(problem, &input, path)?;
        examined
            .wrong_answers
            .extend(message.map(|message| BadFile { path: path.clone(), message }));
    }
    Ok(Examined { input: Some(input), ..examined })
}

/// A judge compares the bytes, so what `check` overlooks in an output is a fault in an answer.
fn objection_to_answer(
    problem: &Judge,
    input: &SolvedInput,
    path: &Path,
) -> anyhow::Result<Option<String>> {
    let name = shown(path);
    let bytes = fs::read(path).with_context(|| format!("cannot read {name}"))?;
    let text = read_output(&bytes[..]).with_context(|| format!("cannot read {name}"))?;
    if let Err(rejection) = check(problem, input.solved_cases(), &text) {
        let reason = gridescape_render::rejection(words(), problem, &rejection, true);
        return Ok(Some(format!("{name}:{}: {reason}", rejection.line)));
    }
    let flaw = match bytes[..] {
        _ if bytes == text => return Ok(None),
        [0xef, 0xbb, 0xbf, ..] => "begins with a byte order mark",
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "is in UTF-16",
        _ => "ends with Ctrl-Z",
    };
    Ok(Some(format!(
        "{name}: it {flaw}, so a judge would reject the right output; save it as plain text in UTF-8, with no BOM"
    )))
}

/// Keeps what earlier audits added, which may be why their mistakes no longer pass.
fn add(
    folder: &mut Folder,
    mut tests: Vec<Test>,
    answer_extension: &str,
) -> anyhow::Result<Vec<PathBuf>> {
    for test in &mut tests {
        let mistake = test.name.clone();
        for number in 1.. {
            test.name = format!("audit-{mistake}-{number}");
            let held = folder.read(&format!("{}.in", test.name))?;
            if held.is_none_or(|held| held == test.input) {
                break;
            }
        }
    }
    let files = Vec::from_iter(tests.iter().flat_map(|test| test.files("", answer_extension)));
    folder.write(&files, |_| true)?;
    Ok(tests.iter().map(|test| folder.path().join(format!("{}.in", test.name))).collect())
}

impl AuditResult {
    fn is_clean(&self) -> bool {
        self.invalid.is_empty() && self.wrong_answers.is_empty() && self.survivors.is_empty()
    }

    fn to_json(&self) -> String {
        #[derive(serde::Serialize)]
        struct AuditJson<'a> {
            tests: usize,
            answers: usize,
            unanswered: Vec<Cow<'a, str>>,
            invalid: Vec<Cow<'a, str>>,
            wrong_answers: Vec<Cow<'a, str>>,
            survivors: Vec<&'static str>,
        }
        let json = AuditJson {
            tests: self.tests,
            answers: self.answers,
            unanswered: self.unanswered.iter().map(|path| path.to_string_lossy()).collect(),
            invalid: self.invalid.iter().map(|fault| fault.path.to_string_lossy()).collect(),
            wrong_answers: self
                .wrong_answers
                .iter()
                .map(|fault| fault.path.to_string_lossy())
                .collect(),
            survivors: self.survivors.iter().map(|mistake| mistake.name()).collect(),
        };
        serde_json::to_string(&json).expect("it has only numbers and strings")
    }

    fn to_text(&self, named: &Named) -> anyhow::Result<String> {
        let mut text = String::new();
        for fault in &self.invalid {
            writeln!(text, "invalid: {}", fault.message)?;
        }
        for fault in &self.wrong_answers {
            writeln!(text, "wrong answer: {}", fault.message)?;
        }
        if let Some(first) = self.unanswered.first() {
            let tests = counted(self.unanswered.len(), "test");
            writeln!(
                text,
                "No answer file was found for {tests}, beginning with {}.",
                shown(first)
            )?;
        }
        for path in &self.unchecked {
            writeln!(text, "not checked: {}, since its input cannot be solved", shown(path))?;
        }
        if !self.survivors.is_empty() {
            if self.left_out > 0 {
                let tests = counted(self.left_out, "test");
                writeln!(text, "Left out: {tests} with a grid that the problem does not allow.")?;
            }
            writeln!(text, "A program with one of these mistakes can pass every test:")?;
        }
        let width = self.survivors.iter().map(|mistake| mistake.name().len()).max().unwrap_or(0);
        for mistake in &self.survivors {
            let advice = gridescape_render::advice(words(), *mistake, named.problem);
            let cause = about_any_program(&advice.cause);
            writeln!(text, "  {:width$}  {cause}", mistake.name())?;
        }
        for path in &self.added {
            writeln!(text, "added: {}", shown(path))?;
        }
        let wrong_answers = match self.answers {
            0 => "no answer checked".to_owned(),
            checked => {
                format!("{} among {checked}", counted(self.wrong_answers.len(), "wrong answer"))
            }
        };
        write!(
            text,
            "Checked {} of {named}: {} not valid, {wrong_answers}, {} not caught.",
            counted(self.tests, "test"),
            self.invalid.len(),
            counted(self.survivors.len(), "mistake"),
        )?;
        if !self.survivors.is_empty() && self.added.is_empty() {
            write!(text, "\nAdd --add DIR to write the tests that catch them.")?;
        }
        Ok(text)
    }
}

/// The advice speaks to the program's author, and the reader of an audit is someone else.
fn about_any_program(cause: &str) -> String {
    cause.replace("Your program", "It").replace("Your function", "It").replace("your program", "it")
}

//! Tells the problem of one solution. To test a program against the wrong problem would accuse it
//! falsely, so any doubt is an error.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use gridescape_io::text::printable;
use gridescape_io::{InPath, Judge, Listing, Named, NamingError, NumberInPath, Site, SiteInPath};
use gridescape_source::Source;
use gridescape_words::say;

use super::given::InputFile;
use super::source_file;
use crate::terminal::{self, shown};
use crate::words;

/// Programmers gives the function of every problem this name.
const COMMON_FUNCTION: &str = "solution";
/// These say little about the problem. `solve` is what many call their helper.
const VAGUE_FUNCTIONS: [&str; 2] = [COMMON_FUNCTION, "solve"];

/// Something that points to some problems.
pub(super) struct Sign {
    origin: SignOrigin,
    pub(super) problems: Vec<Named>,
    /// Whether the problem must be among them. Otherwise they are only suggestions.
    pub(super) is_sure: bool,
}

enum SignOrigin {
    Name(String),
    Functions(Vec<&'static str>),
    Input(String),
}

/// The `chosen` problem, or else the only one that all signs agree on.
pub(super) fn which_problem(
    chosen: Option<&Named>,
    solutions: &[PathBuf],
    inputs: &[InputFile],
) -> anyhow::Result<Named> {
    let sources: Vec<Option<Source>> = solutions.iter().map(|it| source_file::read(it)).collect();
    if let Some(named) = chosen {
        let paths = solutions.iter().map(PathBuf::as_path);
        ensure_site_is_clear(named, paths.zip(sources.iter().map(Option::as_ref)))?;
        return Ok(named.clone());
    }
    let mut signs: Vec<Sign> = solutions.iter().map(|path| Sign::in_path(path)).collect();
    signs.extend(sources.iter().flatten().map(Sign::in_functions));
    signs.extend(inputs.iter().map(Sign::in_input));
    agreed_problem(&Vec::from_iter(&signs))
}

/// The only problem that all sure signs agree on. It says which it takes, and why.
pub(super) fn agreed_problem(signs: &[&Sign]) -> anyhow::Result<Named> {
    let sure: Vec<&Sign> =
        signs.iter().copied().filter(|it| it.is_sure && !it.problems.is_empty()).collect();
    if let Some(first) = sure.iter().min_by_key(|sign| sign.problems.len()) {
        let agreed = first.problems.iter().filter(|it| sure.iter().all(|sign| sign.has(it)));
        if let [named] = agreed.collect::<Vec<_>>()[..] {
            terminal::note(first.reason_for(named));
            return Ok(named.clone());
        }
    }
    Err(doubt(signs))
}

/// Asks for `--judge`, and lists what it may be.
pub(super) fn doubt(signs: &[&Sign]) -> anyhow::Error {
    let mut candidates: Vec<&Named> = Vec::new();
    for named in signs.iter().flat_map(|sign| &sign.problems) {
        if candidates.iter().all(|other| other.problem.id != named.problem.id) {
            candidates.push(named);
        }
    }
    let mut lines = vec![match candidates[..] {
        [] => say!(words(), "which-no-sign"),
        _ => say!(words(), "which-candidates"),
    }];
    lines.extend(
        candidates
            .iter()
            .map(|it| format!("  --judge {it:<12}{}", printable(&it.title_in(words())))),
    );
    lines.push(NamingError::how_to_go_on(words()));
    anyhow!(lines.join("\n"))
}

/// Refuses a bare number that other sites use too, unless a solution looks like one for our site.
pub(super) fn ensure_site_is_clear<'a>(
    named: &Named,
    solutions: impl Iterator<Item = (&'a Path, Option<&'a Source>)>,
) -> anyhow::Result<()> {
    let rivals = named.rival_sites();
    let Some(listing) = named.listing.filter(|_| !rivals.is_empty()) else { return Ok(()) };
    let mut verdicts =
        solutions.map(|(path, source)| is_for(named, listing, path, source)).peekable();
    // A command has neither a path nor a source.
    let is_clear = match verdicts.peek() {
        Some(_) => verdicts.any(|is_for| is_for),
        None => is_for(named, listing, Path::new(""), None),
    };
    let sites: Vec<String> = rivals.iter().map(ToString::to_string).collect();
    ensure!(
        is_clear,
        say!(
            words(),
            "which-site-in-doubt",
            number = listing.number(),
            sites = sites,
            title = named.title_in(words()),
            problem = named.name
        )
    );
    Ok(())
}

fn is_for(named: &Named, listing: &Listing, path: &Path, source: Option<&Source>) -> bool {
    let in_path = NumberInPath::find(path).filter(|it| Some(it.number) == listing.number());
    if let Some(site) = in_path.map(|it| it.site).filter(|&site| site != SiteInPath::Unnamed) {
        return site == SiteInPath::Known(listing.site);
    }
    if named.problem.function().is_some() {
        return source.is_some_and(|source| has_the_form_of(named.problem, source));
    }
    // Of the sites for whole programs, Baekjoon is the one whose problems go by a bare number.
    !listing.rival_sites().contains(&Site::Baekjoon)
        && source.is_none_or(|source| has_the_form_of(named.problem, source))
}

/// Whether it defines the problem's function or, if there is none, is no function for another site.
pub(super) fn has_the_form_of(problem: &Judge, source: &Source) -> bool {
    match problem.function() {
        Some(function) => !source.defined_functions(&[&function.name]).is_empty(),
        None => source.is_program() || !is_bare_function(source),
    }
}

/// It has the marks of the templates of LeetCode and Programmers.
fn is_bare_function(source: &Source) -> bool {
    let tokens = source.tokens();
    let starts = ["main", "print", "console"].iter().any(|word| tokens.has(word));
    !starts && (tokens.has("Solution") || tokens.has(COMMON_FUNCTION))
}

impl Sign {
    pub(super) fn in_path(solution: &Path) -> Self {
        let origin = SignOrigin::Name(shown(solution));
        match Named::in_path(solution) {
            InPath::Sure(named) => Self { origin, problems: vec![named], is_sure: true },
            InPath::Suggestions(problems) => Self { origin, problems, is_sure: false },
        }
    }

    /// A program that reads standard input gives none: its `shortestPath` says nothing.
    pub(super) fn in_functions(source: &Source) -> Self {
        let function_of = |problem: &'static Judge| Some(problem.function()?.name.as_str());
        let names: Vec<&str> = Judge::all().filter_map(function_of).collect();
        let mut defined =
            if source.is_program() { Vec::new() } else { source.defined_functions(&names) };
        let is_sure = defined.iter().any(|name| !VAGUE_FUNCTIONS.contains(name));
        defined.retain(|name| !is_sure || !VAGUE_FUNCTIONS.contains(name));
        let is_defined =
            |problem: &&'static Judge| function_of(problem).is_some_and(|it| defined.contains(&it));
        let problems = Judge::all().filter(is_defined).map(Named::from).collect();
        Self { origin: SignOrigin::Functions(defined), problems, is_sure }
    }

    pub(super) fn in_input(file: &InputFile) -> Self {
        Self {
            origin: SignOrigin::Input(file.name.clone()),
            problems: Judge::all().filter(|it| file.is_input_of(it)).map(Named::from).collect(),
            is_sure: true,
        }
    }

    pub(super) fn has(&self, named: &Named) -> bool {
        self.problems.iter().any(|own| own.problem.id == named.problem.id)
    }

    fn reason_for(&self, named: &Named) -> String {
        let (problem, title) = (&named.name, printable(&named.title_in(words())));
        match &self.origin {
            SignOrigin::Name(path) => {
                say!(words(), "which-taken-for-name", problem = problem, title = title, path = path)
            }
            SignOrigin::Functions(names) => say!(
                words(),
                "which-taken-for-function",
                problem = problem,
                title = title,
                names = names
            ),
            SignOrigin::Input(path) => say!(
                words(),
                "which-taken-for-input",
                problem = problem,
                title = title,
                path = path
            ),
        }
    }
}

//! Tells the problem of each file of a class. A file in doubt is skipped, never graded by a guess.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use gridescape_io::{Judge, Listing, Named, NumberInPath, Site, SiteInPath};
use gridescape_source::Source;
use serde::Serialize;

use super::files::HandedFile;
use crate::stress::which_problem::{Sign, has_the_form_of};

/// Other problems of the same site have a function with one of these names.
const REUSED_FUNCTIONS: [&str; 2] = ["minMoves", "shortestPath"];
/// A folder with this many problems is no single piece of homework.
const MANY_PROBLEMS: usize = 3;

/// Why a file is not tested.
#[derive(Clone, Debug, Serialize)]
pub(super) enum Skip {
    UnknownProblem { number: u64 },
    UnknownFunction,
    OtherProblem { problem: String },
    InDoubt { problems: Vec<String> },
    NoSign,
    NotASolution,
}

/// What one file says about its problem.
pub(super) struct FileEvidence<'a> {
    file: &'a HandedFile,
    /// Its `part` counts within the file's own parts.
    pub(super) number: Option<NumberInPath>,
    pub(super) in_path: Sign,
    pub(super) in_functions: Option<Sign>,
}

/// What is known of a file before its classmates are asked.
enum Claim {
    Known(Named),
    /// A bare number or title fits these.
    Maybe(Vec<Named>),
    Conflict(Vec<Named>),
    Nothing,
}

impl<'a> FileEvidence<'a> {
    /// `above` are the folders that hold the whole class. They may name its site, and its problem
    /// unless the user has.
    pub(super) fn of(file: &'a HandedFile, above: &[String], is_problem_chosen: bool) -> Self {
        let inner: PathBuf = file.parts.iter().collect();
        let whole: PathBuf = above.iter().chain(&file.parts).collect();
        let number = NumberInPath::find(&whole)
            .and_then(|it| Some(NumberInPath { part: it.part.checked_sub(above.len())?, ..it }));
        let mut in_path = Sign::in_path(&whole);
        if number.is_none() && (is_problem_chosen || !in_path.is_sure) {
            in_path = Sign::in_path(&inner);
        }
        Self { file, number, in_path, in_functions: file.source().map(Sign::in_functions) }
    }

    fn claim(&self) -> Claim {
        let fits =
            |named: &Named| self.file.source().is_none_or(|it| has_the_form_of(named.problem, it));
        let by_function = self.in_functions.as_ref().filter(|sign| sign.is_sure);
        if let (true, [named]) = (self.in_path.is_sure, &self.in_path.problems[..]) {
            return match by_function {
                Some(sign) if !sign.has(named) => {
                    Claim::Conflict([&self.in_path.problems[..], &sign.problems].concat())
                }
                // A function with a slip in its name is that student's fault, and is told to them.
                _ if fits(named) || named.problem.function().is_some() => {
                    Claim::Known(named.clone())
                }
                _ => Claim::Conflict(vec![named.clone()]),
            };
        }
        let fitting: Vec<Named> =
            self.in_path.problems.iter().filter(|it| fits(it)).cloned().collect();
        match (&fitting[..], by_function.map(|sign| &sign.problems[..])) {
            ([named], _) if named.problem.function().is_some() && self.file.source().is_some() => {
                Claim::Known(named.clone())
            }
            (_, Some([named])) if self.is_its_function(named) => Claim::Known(named.clone()),
            (_, Some(several @ [_, _, ..])) => Claim::Conflict(several.to_vec()),
            ([], _) => Claim::Nothing,
            _ => Claim::Maybe(fitting),
        }
    }

    /// A name that the site uses again counts only with the arguments of our problem.
    fn is_its_function(&self, named: &Named) -> bool {
        let (Some(function), Some(source)) = (named.problem.function(), self.file.source()) else {
            return false;
        };
        !REUSED_FUNCTIONS.contains(&function.name.as_str())
            || self.number.is_none() && {
                let tokens = source.tokens();
                function.arguments.iter().all(|argument| tokens.has(&argument.name))
            }
    }

    /// Whether its number may be that of a month or a day, as in the folders `2206` and `1012`.
    fn may_be_a_date(&self) -> bool {
        self.number.is_some_and(|NumberInPath { number, part, .. }| {
            let is_folder = part + 1 < self.file.parts.len();
            is_folder
                && matches!((number / 100, number % 100), (1..=12, 1..=31) | (18..=35, 1..=12))
        })
    }
}

/// What the files of a class say together.
struct Habits {
    /// The ids of the problems that some file surely solves.
    known: HashSet<String>,
    /// The site of all whole programs, if one is named or known and no other.
    only_site: Option<Site>,
    /// Or else they may be the numbers of students.
    numbers_are_problems: bool,
}

impl Habits {
    fn of(all: &[FileEvidence], claims: &[Claim]) -> Self {
        let mut known = HashSet::new();
        let mut sites = Vec::new();
        let mut places: HashMap<u64, HashSet<&[String]>> = HashMap::new();
        let (mut numbered, mut telling) = (0, 0);
        for (evidence, claim) in all.iter().zip(claims) {
            let sure = match claim {
                Claim::Known(named) => Some(named),
                Claim::Maybe(fitting) => {
                    fitting.iter().find(|named| has_own_number(evidence, named))
                }
                _ => None,
            };
            known.extend(sure.map(|named| named.problem.id.clone()));
            sites.extend(sure.and_then(Named::site).map(SiteInPath::Known));
            let Some(number) = evidence.number else { continue };
            sites.push(number.site);
            places.entry(number.number).or_default().insert(&evidence.file.parts[..=number.part]);
            numbered += 1;
            telling +=
                usize::from(number.site != SiteInPath::Unnamed || !matches!(claim, Claim::Nothing));
        }
        sites.retain(|site| {
            !matches!(
                site,
                SiteInPath::Unnamed | SiteInPath::Known(Site::LeetCode | Site::Programmers)
            )
        });
        sites.dedup();
        let only_site = match sites[..] {
            [SiteInPath::Known(site)] => Some(site),
            _ => None,
        };
        // Several students solve one problem, but each has a number of their own.
        let recurring = places.values().filter(|places| places.len() > 1).count();
        let numbers_are_problems =
            recurring >= MANY_PROBLEMS || telling > 0 && telling * 3 >= numbered;
        Self { known, only_site, numbers_are_problems }
    }

    /// The one of `fitting` that a bare number means in this class.
    fn meaning<'a>(&self, evidence: &FileEvidence, fitting: &'a [Named]) -> Option<&'a Named> {
        let number = evidence.number?.number;
        let has_number = |named: &Named| named.listing.and_then(Listing::number) == Some(number);
        let is_meant = |named: &&Named| {
            let is_usual = self.known.contains(&named.problem.id)
                || fitting.len() == 1 && self.only_site.is_some() && named.site() == self.only_site;
            has_own_number(evidence, named) || is_usual && !evidence.may_be_a_date()
        };
        match fitting.iter().filter(is_meant).collect::<Vec<_>>()[..] {
            [named] if fitting.iter().all(has_number) => Some(named),
            _ => None,
        }
    }
}

/// Whether the path has the number of `named`, and no other site has it.
fn has_own_number(evidence: &FileEvidence, named: &Named) -> bool {
    let number = evidence.number.map(|it| it.number);
    named
        .listing
        .is_some_and(|it| number.is_some() && it.number() == number && it.rival_sites().is_empty())
}

/// The problem of each file, and whether the numbers in their paths are those of problems.
pub(super) fn assign(
    all: &[FileEvidence],
    chosen: Option<&Named>,
) -> (Vec<Result<Named, Skip>>, bool) {
    let claims: Vec<Claim> = all.iter().map(FileEvidence::claim).collect();
    let habits = Habits::of(all, &claims);
    let own = |(evidence, claim)| own_problem(evidence, claim, chosen, &habits);
    let mut problems: Vec<_> = all.iter().zip(claims).map(own).collect();

    // Among the files of many problems, one that names none is seldom for the chosen one.
    let others: Vec<String> =
        problems.iter().filter_map(|it| other_problem(it.as_ref().err()?)).collect();
    let is_mixed = HashSet::<&String>::from_iter(&others).len() >= MANY_PROBLEMS
        && others.len() * 4 >= all.len();
    if let Some(chosen) = chosen.filter(|_| !is_mixed) {
        for problem in problems.iter_mut().filter(|it| matches!(it, Err(Skip::NoSign))) {
            *problem = Ok(chosen.clone());
        }
    }
    (problems, habits.numbers_are_problems)
}

fn own_problem(
    evidence: &FileEvidence,
    claim: Claim,
    chosen: Option<&Named>,
    habits: &Habits,
) -> Result<Named, Skip> {
    let is_chosen = |named: &Named| chosen.is_some_and(|it| is_same_problem(it, named));
    let in_doubt =
        |all: &[Named]| Skip::InDoubt { problems: all.iter().map(|it| it.name.clone()).collect() };
    let named = match claim {
        Claim::Known(named) => named,
        Claim::Conflict(all) => return Err(in_doubt(&all)),
        Claim::Maybe(fitting) => match (habits.meaning(evidence, &fitting), chosen) {
            (Some(named), _) => named.clone(),
            // Two problems are called 토마토.
            (None, Some(chosen)) if fitting.iter().any(is_chosen) => {
                let is_other_known =
                    |it: &Named| !is_chosen(it) && habits.known.contains(&it.problem.id);
                return if fitting.iter().any(is_other_known) {
                    Err(in_doubt(&fitting))
                } else {
                    Ok(chosen.clone())
                };
            }
            (None, _) => return Err(in_doubt(&fitting)),
        },
        Claim::Nothing => return Err(without_a_claim(evidence, chosen, habits)),
    };
    match chosen {
        None => Ok(named),
        Some(chosen) if is_chosen(&named) => Ok(chosen.clone()),
        Some(_) => Err(Skip::OtherProblem { problem: named.problem.id.clone() }),
    }
}

fn without_a_claim(evidence: &FileEvidence, chosen: Option<&Named>, habits: &Habits) -> Skip {
    let is_problem =
        |it: &NumberInPath| it.site != SiteInPath::Unnamed || habits.numbers_are_problems;
    let is_function = |source: &Source| {
        chosen.is_some_and(|it| {
            it.problem.function().is_none() && !has_the_form_of(it.problem, source)
        })
    };
    match evidence.number.filter(is_problem) {
        // The number of a user's own problem is only in the name of its file.
        Some(it) if chosen.is_some_and(|chosen| has_number(chosen, it.number)) => Skip::NoSign,
        Some(it) => Skip::UnknownProblem { number: it.number },
        None if evidence.file.source().is_some_and(is_function) => Skip::UnknownFunction,
        None => Skip::NoSign,
    }
}

fn has_number(named: &Named, number: u64) -> bool {
    let problem = named.problem;
    let in_id = NumberInPath::find(Path::new(&problem.id)).map(|it| it.number);
    named.file.is_some()
        && (in_id == Some(number) || problem.sites.iter().any(|it| it.number() == Some(number)))
}

/// A user's file may be a changed copy of a built-in problem.
fn is_same_problem(chosen: &Named, named: &Named) -> bool {
    let is_users = chosen.file.is_some();
    let (chosen, problem) = (chosen.problem, named.problem);
    let function_of = |it: &'static Judge| it.function().map(|it| &it.name);
    chosen.id == problem.id
        || chosen.sites.iter().any(|listing| problem.sites.contains(listing))
        || is_users && function_of(chosen).is_some() && function_of(chosen) == function_of(problem)
}

fn other_problem(skip: &Skip) -> Option<String> {
    match skip {
        Skip::UnknownProblem { number } => Some(number.to_string()),
        Skip::OtherProblem { problem } => Some(problem.clone()),
        Skip::InDoubt { problems } => problems.first().cloned(),
        _ => None,
    }
}

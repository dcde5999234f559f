//! Turns the files of a class into a list of what to test, what to skip, and who has nothing.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use gridescape_io::Named;
use gridescape_source::Source;

use super::files::{Content, Defect, HandedFile};
use super::helpers;
use super::problems::{self, FileEvidence, Skip};
use super::students::{Convention, NamesInPath};
use crate::stress::which_problem::has_the_form_of;

/// One row of the results, before any test.
pub(super) struct RosterEntry<'a> {
    pub(super) student: String,
    pub(super) file: &'a HandedFile,
    pub(super) task: Task<'a>,
}

pub(super) enum Task<'a> {
    Test {
        named: Named,
        helpers: Vec<&'a HandedFile>,
    },
    Skip(Skip),
    /// The file may hold a solution, but cannot be read.
    Unusable(Defect),
    /// The student has only these files.
    Nothing {
        others: Vec<String>,
    },
}

/// `evidence` is that of the files that may be solutions, in order.
pub(super) fn entries<'a>(
    files: &'a [HandedFile],
    evidence: &[FileEvidence],
    chosen: Option<&Named>,
) -> Vec<RosterEntry<'a>> {
    let solutions: Vec<&HandedFile> = files.iter().filter(|it| it.may_be_solution()).collect();
    let (problems, numbers_are_problems) = problems::assign(evidence, chosen);

    let mut candidates = Vec::new();
    let mut keys = Vec::new();
    for ((file, evidence), problem) in solutions.iter().zip(evidence).zip(&problems) {
        let named = problem.as_ref().ok();
        let is_problems = numbers_are_problems || !evidence.in_path.problems.is_empty();
        let number = evidence.number.filter(|_| is_problems).map(|it| it.number);
        candidates.push(NamesInPath::of(file, number, named));
        let key = named.map(|it| it.problem.id.clone()).or(number.map(|it| it.to_string()));
        // The classes of one Java program are no sign of several students.
        keys.push(key.filter(|_| named.is_none_or(|named| stands_alone(file, named))));
    }
    let keyed: Vec<_> =
        candidates.iter().zip(keys).filter_map(|(it, key)| Some((it, key?))).collect();
    let convention = Convention::of(&keyed);

    let mut entries = Vec::new();
    for ((&file, problem), candidates) in solutions.iter().zip(problems).zip(&candidates) {
        let task =
            problem.map_or_else(Task::Skip, |named| Task::Test { named, helpers: Vec::new() });
        entries.push(RosterEntry {
            student: convention.student(candidates).to_owned(),
            file,
            task,
        });
    }
    let mut entries = with_helpers(entries, files);
    let depths = candidates.iter().map(|it| convention.depth(it)).collect();
    entries.extend(without_a_source(files, &entries, convention, &depths));
    entries
}

/// Whether it can be a whole solution by itself.
fn stands_alone(file: &HandedFile, named: &Named) -> bool {
    let is_whole = |source: &Source| match named.problem.function() {
        Some(_) => has_the_form_of(named.problem, source),
        None => {
            let tokens = source.tokens();
            let starts = tokens.has("main") || source.name.starts_with("main.");
            source.is_program() || starts || tokens.has("print")
        }
    };
    file.source().is_none_or(is_whole)
}

/// Gives each solution the files that it needs. Those get no row of their own.
fn with_helpers<'a>(
    mut entries: Vec<RosterEntry<'a>>,
    files: &'a [HandedFile],
) -> Vec<RosterEntry<'a>> {
    let headers: Vec<&HandedFile> =
        files.iter().filter(|it| matches!(it.content, Content::Header(_))).collect();
    let mut used: HashSet<&Path> = HashSet::new();
    let mut has_whole = HashSet::new();
    let mut fragments = Vec::new();
    for index in 0..entries.len() {
        let RosterEntry { student, file, task: Task::Test { named, .. } } = &entries[index] else {
            continue;
        };
        let key = (student.clone(), named.problem.id.clone());
        if !stands_alone(file, named) || is_a_test(file) {
            fragments.push((index, key));
            continue;
        }
        has_whole.insert(key);
        // A classmate's `queue.py` is no helper.
        let is_own = |other: &&RosterEntry| {
            other.student == *student
                || other.file.folder() == file.folder() && !stands_alone(other.file, named)
        };
        let mut offered: Vec<&HandedFile> =
            entries.iter().filter(is_own).map(|it| it.file).collect();
        offered.extend(&headers);
        let needed = helpers::needed_by(file, &offered);
        used.extend(needed.iter().map(|helper| helper.path.as_path()));
        if let Task::Test { helpers, .. } = &mut entries[index].task {
            *helpers = needed;
        }
    }
    for (index, key) in fragments {
        if has_whole.contains(&key) {
            entries[index].task = Task::Skip(Skip::NotASolution);
        }
    }
    // Two files that need each other must not both vanish.
    let needs_its_user = |entry: &RosterEntry| matches!(&entry.task, Task::Test { helpers, .. } if !helpers.is_empty() && entry.file.source().is_some_and(Source::is_program));
    entries.retain(|entry| !used.contains(entry.file.path.as_path()) || needs_its_user(entry));
    entries
}

/// As `test_sol.py` and `MainTest.java` are.
fn is_a_test(file: &HandedFile) -> bool {
    let name = file.parts.last().map_or("", String::as_str);
    name.starts_with("test_") || name.contains("_test.") || name.contains("Test.")
}

/// The files that cannot be read, and the students who have no source at all.
fn without_a_source<'a>(
    files: &'a [HandedFile],
    entries: &[RosterEntry],
    convention: Convention,
    depths: &HashSet<usize>,
) -> Vec<RosterEntry<'a>> {
    let mut found = Vec::new();
    let mut others: BTreeMap<String, Vec<&HandedFile>> = BTreeMap::new();
    for file in files.iter().filter(|file| !file.may_be_solution()) {
        let candidates = NamesInPath::of(file, None, None);
        let student = convention.student(&candidates).to_owned();
        if let Content::Unusable(defect) = &file.content {
            found.push(RosterEntry { student, file, task: Task::Unusable(defect.clone()) });
        } else if convention.is_work(file, &candidates, depths) {
            // A folder with a solution in it belongs to whoever wrote that.
            let place = &file.parts[..=convention.depth(&candidates)];
            if !entries.iter().any(|entry| entry.file.parts.starts_with(place)) {
                others.entry(student).or_default().push(file);
            }
        }
    }
    let present: HashSet<String> =
        entries.iter().chain(&found).map(|it| it.student.clone()).collect();
    for (student, files) in others {
        // `kim_report.pdf` lies beside `kim.py`.
        let is_of_classmate = |name: &String| {
            let rest = student.strip_prefix(name.as_str());
            rest.is_some_and(|rest| {
                rest.is_empty()
                    || rest.starts_with(['_', ' ', '-'])
                        && matches!(files[0].content, Content::Other)
            })
        };
        if !present.iter().any(is_of_classmate) {
            let plain = files.iter().filter(|it| !matches!(it.content, Content::Folder));
            let others = plain.filter_map(|it| it.parts.last().cloned()).collect();
            found.push(RosterEntry { student, file: files[0], task: Task::Nothing { others } });
        }
    }
    found
}

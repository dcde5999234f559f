//! The results of one run of a class: those that an earlier run left, and those still to come.

use std::collections::{HashSet, VecDeque};

use gridescape_io::Named;
use gridescape_render::{ClassRow, ClassTable};
use gridescape_words::{Words, say, tell};
use serde_json::Value;

use super::helpers::text_of;
use super::problems::Skip;
use super::record::{ClassFolder, Hashes, Stored};
use super::roster::{RosterEntry, Task};
use super::submission::Submission;
use crate::folder::hash;
use crate::stress::find_folder::{FindFolder, REPLAY};
use crate::stress::job::Job;
use crate::stress::{Args, json};
use crate::{json_words, terminal, words};

/// A row names this many of the files that are no source.
const MOST_FILES_NAMED: usize = 5;

pub(super) struct Results<'a> {
    args: &'a Args,
    folder: ClassFolder,
    entries: &'a [RosterEntry<'a>],
    /// One for each entry, once it is known.
    done: Vec<Option<Stored>>,
    /// Each with the index of its entry.
    waiting: VecDeque<(usize, Submission<'a>)>,
    tested: usize,
    /// How many entries have had their line of JSON.
    printed: usize,
}

impl<'a> Results<'a> {
    /// Takes over the results that still hold. `settings` are all that decides a verdict, but for
    /// the problem and the source.
    pub(super) fn new(
        args: &'a Args,
        folder: ClassFolder,
        entries: &'a [RosterEntry<'a>],
        chosen: Option<&Named>,
        settings: &[String],
    ) -> anyhow::Result<Self> {
        let mut results = Self {
            args,
            folder,
            entries,
            done: Vec::new(),
            waiting: VecDeque::new(),
            tested: 0,
            printed: 0,
        };
        let hashes: Vec<Hashes> = entries.iter().map(|entry| Hashes::of(entry.file)).collect();
        let mut earlier = results.earlier_results(&hashes);
        for (index, (entry, hashes)) in entries.iter().zip(&hashes).enumerate() {
            let Task::Test { named, helpers } = &entry.task else {
                results.done.push(Some(untested(entry, hashes, chosen, args.seed.or_pick())?));
                continue;
            };
            let mut all = [
                settings,
                &[named.name.clone(), named.problem.source.clone(), hashes.source.clone()],
            ]
            .concat();
            all.extend(helpers.iter().filter_map(|it| text_of(it)).map(|it| hash(&it.bytes)));
            let hashes = Hashes { test: hash(all.join("\n").as_bytes()), ..hashes.clone() };
            let earlier = earlier[index].take();
            let folder = match &earlier {
                Some(earlier) => earlier.folder.clone(),
                None => results.folder.new_folder_name(&entry.file.parts),
            };
            let path = results.folder.path().join(&folder);
            let earlier =
                earlier.filter(|it| it.hashes.test == hashes.test && path.join(REPLAY).is_file());
            let submission = Submission {
                student: &entry.student,
                file: entry.file,
                helpers,
                named,
                hashes,
                folder,
            };
            let result = earlier.map(|earlier| submission.labelled(earlier));
            match &result {
                Some(result) => results.folder.remember(result.clone()),
                None => {
                    FindFolder::check(&path, &args.from, named)?;
                    results.waiting.push_back((index, submission));
                }
            }
            results.done.push(result);
        }
        results.retire_replaced(&hashes)?;

        let unchanged = results.done.iter().flatten().filter(|it| it.row.page.is_some()).count();
        let new = results.waiting.len();
        terminal::note(say!(words(), "class-plan", new = new, unchanged = unchanged));
        Ok(results)
    }

    /// The problem of the next solution to test.
    pub(super) fn next_problem(&self) -> Option<Named> {
        self.waiting.front().map(|(_, submission)| submission.named.clone())
    }

    /// Saves at once, so that a run that is stopped loses nothing.
    pub(super) fn test_next(&mut self, job: &Job) -> anyhow::Result<()> {
        let Some((index, submission)) = self.waiting.pop_front() else { return Ok(()) };
        let result = submission.test(job, self.folder.path())?;
        self.tested += 1;
        let (row, all) = (&result.row, self.tested + self.waiting.len());
        terminal::progress(format_args!(
            "[{}/{all}] {}: {}",
            self.tested, row.solution, row.verdict
        ));
        self.folder.remember(result.clone());
        self.done[index] = Some(result);
        // The caller saves the last one, and prints the table even if that fails.
        if self.waiting.is_empty() { Ok(()) } else { self.save() }
    }

    pub(super) fn save(&mut self) -> anyhow::Result<()> {
        self.print_json()?;
        let now: Vec<&Stored> = self.done.iter().flatten().collect();
        let earlier = self.earlier_only();
        // A file that `--judge` passes over keeps the result that it has.
        let has_result = |it: &Stored| {
            it.row.page.is_none()
                && earlier.iter().any(|old| {
                    old.hashes.path == it.hashes.path && old.hashes.source == it.hashes.source
                })
        };
        let mut rows: Vec<ClassRow> =
            now.iter().filter(|it| !has_result(it)).map(|it| it.row.clone()).collect();
        rows.extend(earlier.iter().map(|it| ClassRow { is_earlier: true, ..it.row.clone() }));
        self.folder.save(&ClassTable { rows, ..self.of_this_run() })
    }

    pub(super) fn of_this_run(&self) -> ClassTable {
        ClassTable {
            words: words(),
            rows: self.done.iter().flatten().map(|result| result.row.clone()).collect(),
            seed: (self.tested > 0).then(|| self.args.seed.or_pick()),
            earlier_results: self.earlier_only().len(),
        }
    }

    /// The results that this run has not taken over, and whose pages are still there.
    fn earlier_only(&self) -> Vec<&Stored> {
        let now: HashSet<&str> = self.done.iter().flatten().map(|it| it.folder.as_str()).collect();
        let has_page = |it: &Stored| self.folder.path().join(&it.folder).join(REPLAY).is_file();
        self.folder
            .results
            .iter()
            .filter(|it| !now.contains(it.folder.as_str()) && has_page(it))
            .collect()
    }

    /// The earlier result of each entry: by its place on the disk, or else by its name in the class.
    fn earlier_results(&self, hashes: &[Hashes]) -> Vec<Option<Stored>> {
        let mut unclaimed = self.folder.results.clone();
        let mut found = vec![None; self.entries.len()];
        for is_by_name in [false, true] {
            for ((entry, hashes), found) in self.entries.iter().zip(hashes).zip(&mut found) {
                let (Task::Test { named, .. }, None) = (&entry.task, &found) else { continue };
                let is_its = |old: &Stored| {
                    let is_same_file = if is_by_name {
                        old.row.solution == entry.file.name()
                    } else {
                        old.hashes.path == hashes.path
                    };
                    // The same text under another problem was a slip in `--judge`.
                    is_same_file
                        && (old.row.judge.as_ref() == Some(&named.problem.id)
                            || old.hashes.source == hashes.source)
                };
                *found = unclaimed.iter().position(is_its).map(|index| unclaimed.remove(index));
            }
        }
        found
    }

    /// A result goes if its file has gone and its student now has another row for that problem.
    fn retire_replaced(&mut self, hashes: &[Hashes]) -> anyhow::Result<()> {
        let waiting = self.waiting.iter().map(|(_, it)| it.folder.clone());
        let in_use: HashSet<String> =
            self.done.iter().flatten().map(|it| it.folder.clone()).chain(waiting).collect();
        let is_gone = |old: &Stored| {
            let was_looked_for =
                |it: &Hashes| old.hashes.argument.is_empty() || it.argument == old.hashes.argument;
            hashes.iter().any(was_looked_for) && hashes.iter().all(|it| it.path != old.hashes.path)
        };
        let replaces = |entry: &RosterEntry, old: &ClassRow| {
            entry.student == old.student
                && match &entry.task {
                    Task::Test { named, .. } => old.judge.as_ref() == Some(&named.problem.id),
                    Task::Nothing { .. } | Task::Unusable(_) => self
                        .args
                        .judge
                        .as_ref()
                        .is_some_and(|it| old.judge.as_ref() == Some(&it.problem.id)),
                    Task::Skip(_) => false,
                }
        };
        self.folder.retire(|old| {
            !in_use.contains(&old.folder)
                && is_gone(old)
                && self.entries.iter().any(|it| replaces(it, &old.row))
        })
    }

    /// In the order of the files, as far as their results are known.
    fn print_json(&mut self) -> std::io::Result<()> {
        while let (true, Some(Some(result))) = (self.args.json, self.done.get(self.printed)) {
            let out = result.row.page.as_ref().map(|_| self.folder.path().join(&result.folder));
            let mut line = result.json.clone();
            line["solution"] = self.entries[self.printed].file.path.to_string_lossy().into();
            line["student"] = result.row.student.as_str().into();
            line["judge"] = result.row.judge.clone().into();
            line["out"] = out.map(|out| out.to_string_lossy().into_owned()).into();
            terminal::verdict(line)?;
            self.printed += 1;
        }
        Ok(())
    }
}

fn untested(
    entry: &RosterEntry,
    hashes: &Hashes,
    chosen: Option<&Named>,
    seed: u64,
) -> serde_json::Result<Stored> {
    let chosen_id = || chosen.map(|named| named.problem.id.clone());
    let outcome = |words: Words| match &entry.task {
        Task::Skip(skip @ Skip::OtherProblem { problem }) => {
            (ClassRow::SKIPPED, tell!(words, "skip", skip), Some(problem.clone()))
        }
        Task::Skip(skip) => (ClassRow::SKIPPED, tell!(words, "skip", skip), None),
        Task::Unusable(defect) => {
            (ClassRow::NO_SOLUTION, tell!(words, "defect", defect), chosen_id())
        }
        Task::Nothing { others } => {
            let files = &others[..others.len().min(MOST_FILES_NAMED)];
            (ClassRow::NO_SOLUTION, say!(words, "class-no-solution", files = files), chosen_id())
        }
        Task::Test { .. } => unreachable!("it is tested"),
    };
    let (verdict, reason, judge) = outcome(words());
    let (_, json_reason, _) = outcome(json_words());
    let json: Value = json::of_untested(verdict, &json_reason, seed)?;
    let row = ClassRow {
        student: entry.student.clone(),
        solution: entry.file.name(),
        judge,
        ..ClassRow::untested(verdict, reason)
    };
    Ok(Stored { folder: String::new(), hashes: hashes.clone(), row, json })
}

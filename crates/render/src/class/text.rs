//! The results of a class in a terminal. They stay short however many files there are.

use gridescape_io::text::printable;
use gridescape_words::say;

use super::{ClassRow, ClassTable, Column, Student};
use crate::terminal::aligned;

/// The problems that stand side by side. More get another table.
const MOST_COLUMNS: usize = 6;
/// More skipped files than this are only counted.
const MOST_SKIPPED: usize = 10;
/// Below the table of students by problems.
const MOST_FAILURES: usize = 40;
/// In characters.
const LONGEST_FIX: usize = 60;
const MOST_NAMES: usize = 8;

impl ClassTable {
    /// A row for each file if there is one problem, or else students by problems.
    pub fn to_terminal(&self) -> String {
        let words = self.words;
        let columns = self.columns();
        let skipped = self.rows.iter().filter(|row| row.is_skipped()).count();
        let mut listed: Vec<&ClassRow> =
            self.rows.iter().filter(|row| !row.is_skipped() || skipped <= MOST_SKIPPED).collect();
        let mut paragraphs = Vec::new();
        let mut last_lines = Vec::new();
        if columns.len() > 1 {
            let students = self.students();
            paragraphs
                .extend(columns.chunks(MOST_COLUMNS).map(|it| self.by_problem(&students, it)));
            listed.retain(|row| !row.passed() || row.is_cut_short);
            if listed.len() > MOST_FAILURES {
                let more = listed.drain(MOST_FAILURES..).count();
                last_lines.push(say!(words, "class-more-rows", rows = more));
            }
        }
        if !listed.is_empty() {
            paragraphs.push(self.by_file(&listed));
        }
        paragraphs.extend(self.reasons_for_no_test(&listed));
        paragraphs.extend(self.mistakes());

        last_lines.push(self.score());
        last_lines.extend(self.seed.map(|seed| say!(words, "class-seed", seed = seed)));
        if self.rows.iter().any(|row| row.passed() && !row.warnings.is_empty()) {
            last_lines.push(say!(words, "class-see-warnings"));
        }
        if skipped > 0 {
            last_lines.push(say!(words, "class-skipped", files = skipped));
        }
        if self.earlier_results > 0 {
            last_lines.push(say!(words, "class-earlier-results", results = self.earlier_results));
        }
        paragraphs.push(last_lines.join("\n"));
        paragraphs.join("\n\n")
    }

    fn by_file(&self, rows: &[&ClassRow]) -> String {
        let words = self.words;
        let mut headings = vec![
            say!(words, "class-heading-solution"),
            say!(words, "class-heading-verdict"),
            say!(words, "class-heading-mistake"),
            say!(words, "class-heading-size"),
        ];
        if rows.iter().any(|row| !row.fix.is_empty()) {
            headings.push(say!(words, "class-heading-fix"));
        }
        let count = headings.len();
        let cells = |row: &&ClassRow| {
            let fix = match row.fix.char_indices().nth(LONGEST_FIX) {
                Some((end, _)) => format!("{}…", &row.fix[..end]),
                None => row.fix.clone(),
            };
            let (verdict, mistakes) = (row.verdict_in_full(words), row.mistakes.join(" + "));
            [row.solution.clone(), verdict, mistakes, row.size.clone(), fix][..count].to_vec()
        };
        table([headings].into_iter().chain(rows.iter().map(cells)))
    }

    /// Only the students who have tried one of these problems, or have nothing at all.
    fn by_problem(&self, students: &[Student], columns: &[Column]) -> String {
        let mut headings = vec![say!(self.words, "class-heading-student")];
        headings.extend(columns.iter().map(|column| column.heading.to_owned()));
        let mut lines = vec![headings];
        for student in students {
            let mut cells = vec![student.name.to_owned()];
            if student.has_nothing() {
                cells.push(ClassRow::NO_SOLUTION.to_owned());
            } else if columns.iter().any(|column| !student.tries(column).is_empty()) {
                cells.extend(columns.iter().map(|column| self.cell(&student.tries(column))));
            } else {
                continue;
            }
            lines.push(cells);
        }
        table(lines)
    }

    fn cell(&self, tries: &[&ClassRow]) -> String {
        let passed = tries.iter().filter(|row| row.passed()).count();
        let Some(best) = tries.iter().find(|row| row.passed()).or(tries.first()) else {
            return "-".to_owned();
        };
        if 0 < passed && passed < tries.len() {
            let verdict = &best.verdict;
            return say!(
                self.words,
                "class-some-tries",
                verdict = verdict,
                passed = passed,
                all = tries.len()
            );
        }
        best.verdict_in_full(self.words)
    }

    fn reasons_for_no_test(&self, rows: &[&ClassRow]) -> Option<String> {
        let untested = rows.iter().filter(|row| !row.was_tested());
        let lines: Vec<String> =
            untested.map(|row| printable(&format!("{}: {}", row.solution, row.reason))).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    fn mistakes(&self) -> Option<String> {
        let mistakes = self.commonest_mistakes();
        let mut lines = vec![vec![
            say!(self.words, "class-commonest"),
            say!(self.words, "class-heading-students"),
        ]];
        for mistake in &mistakes {
            let mut names: Vec<&str> = mistake.students.iter().copied().take(MOST_NAMES).collect();
            names.extend((mistake.students.len() > MOST_NAMES).then_some("…"));
            let students = format!("{}: {}", mistake.students.len(), names.join(", "));
            lines.push(vec![mistake.name.to_owned(), students]);
        }
        (!mistakes.is_empty()).then(|| table(lines))
    }
}

fn table(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let safe = |row: Vec<String>| row.iter().map(|cell| printable(cell)).collect();
    aligned(&Vec::from_iter(rows.into_iter().map(safe))).join("\n")
}

//! The results of a class as a page that links to each report.

use gridescape_io::text::printable;
use minijinja::{Value, context};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{ClassRow, ClassTable, Student};
use crate::template::filled;

const TEMPLATE: &str = include_str!("page.html");
/// All else is escaped, so that a student's `a#b` or `javascript:` stays the name of a folder.
const ESCAPED_IN_LINKS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'_').remove(b'-');

impl ClassTable {
    /// Students by problems, the commonest mistakes, and then each file that does not pass.
    pub fn to_page(&self) -> String {
        let words = self.words;
        let columns = self.columns();
        let student = |student: &Student| {
            let cells: Vec<Vec<Value>> = columns
                .iter()
                .map(|it| student.tries(it).into_iter().map(|row| self.entry(row)).collect())
                .collect();
            context! {
                name => printable(student.name),
                nothing => student.has_nothing().then_some(ClassRow::NO_SOLUTION),
                cells,
                skipped => student.skipped(),
            }
        };
        let mistakes: Vec<Value> = self
            .commonest_mistakes()
            .iter()
            .map(|mistake| {
                let names = printable(&Vec::from_iter(mistake.students.iter().copied()).join(", "));
                context! { name => mistake.name, count => mistake.students.len(), names }
            })
            .collect();
        let entries = |is_wanted: fn(&ClassRow) -> bool| -> Vec<Value> {
            self.rows.iter().filter(|row| is_wanted(row)).map(|row| self.entry(row)).collect()
        };
        let values = context! {
        language => words.tag(),
        score => self.score(),
        columns => Vec::from_iter(columns.iter().map(|column| printable(column.heading))),
        students => Vec::from_iter(self.students().iter().map(student)),
        mistakes,
        failures => entries(|row| !row.is_skipped() && (!row.passed() || !row.warnings.is_empty())),
        skipped => entries(ClassRow::is_skipped),
                };
        filled(words, TEMPLATE, values)
    }

    fn entry(&self, row: &ClassRow) -> Value {
        let link =
            |page| Value::from_safe_string(utf8_percent_encode(page, ESCAPED_IN_LINKS).to_string());
        let sentences = [&row.reason].into_iter().chain(&row.warnings).filter(|it| !it.is_empty());
        context! {
            solution => printable(&row.solution),
            verdict => row.verdict_in_full(self.words),
            passed => row.passed(),
            is_earlier => row.is_earlier,
            link => row.page.as_deref().map(link),
            mistakes => row.mistakes.join(" + "),
            sentences => Vec::from_iter(sentences.map(|it| printable(it))),
            fix => printable(&row.fix),
        }
    }
}

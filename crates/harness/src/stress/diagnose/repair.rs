//! Mistakes in printing: one fixed edit of the output makes every answer right.

use gridescape_io::{AnswerForm, Judge};

use super::experiment::varied;
use crate::Result;
use crate::catalogue::Mistake;
use crate::stress::grids::Grids;
use crate::stress::trial::{Tester, Trial, Verdict};

const LETTERS: &str = "UDLR";
/// The most words of debugging text on the side of the answer where their number is fixed.
const MOST_SKIPPED: usize = 12;

enum Repair {
    /// Takes the answer from a fixed place among the words, counted from one end.
    Extract {
        skipped: usize,
        from_end: bool,
        only_bare_lines: bool,
    },
    Capitalise,
    /// This word stands for no way out, and the right one is never printed.
    Translate(String),
    /// Replaces U, D, L and R by these letters.
    Route {
        letters: String,
        reversed: bool,
    },
}

pub(super) fn name(tester: &Tester, grids: &Grids, failure: &Trial) -> Result<Option<Mistake>> {
    let judge = tester.judge;
    if failure.verdict != Verdict::WrongAnswer || failure.cases.len() > 1 {
        return Ok(None);
    }
    let mut repairs = candidates(judge, failure);
    repairs.retain(|repair| repair.mends(judge, failure));
    if repairs.is_empty() {
        return Ok(None);
    }
    let mut is_debugging = shows_debugging(judge, failure);
    tester.find(varied(grids), |trial| {
        is_debugging |= shows_debugging(judge, trial);
        repairs.retain(|repair| repair.mends(judge, trial));
        repairs.is_empty()
    })?;
    let mistake = repairs.first().map(Repair::mistake);
    Ok(mistake.filter(|&mistake| mistake != Mistake::ExtraOutput || is_debugging))
}

fn candidates(judge: &Judge, failure: &Trial) -> Vec<Repair> {
    let word = String::from_utf8_lossy(&failure.run.stdout).trim().to_owned();
    let mut repairs = vec![Repair::Capitalise];
    repairs.extend(
        (!word.is_empty() && !word.contains(judge.no_way_out)).then_some(Repair::Translate(word)),
    );
    for skipped in 0..=MOST_SKIPPED {
        for (from_end, only_bare_lines) in
            [(true, false), (false, false), (true, true), (false, true)]
        {
            repairs.push(Repair::Extract { skipped, from_end, only_bare_lines });
        }
    }
    if judge.answer_form != AnswerForm::Minutes {
        repairs
            .extend([LETTERS, "DURL"].map(|l| Repair::Route { letters: l.into(), reversed: true }));
        for code in 0..256 {
            let letters: String = (0..4).map(|i| &LETTERS[code >> (2 * i) & 3..][..1]).collect();
            if LETTERS.chars().all(|letter| letters.contains(letter)) {
                repairs.push(Repair::Route { letters, reversed: false });
            }
        }
    }
    repairs
}

impl Repair {
    fn mistake(&self) -> Mistake {
        match self {
            Self::Extract { .. } => Mistake::ExtraOutput,
            Self::Capitalise | Self::Translate(_) => Mistake::WrongWord,
            Self::Route { reversed: true, .. } => Mistake::RouteReversed,
            Self::Route { .. } => Mistake::RouteLetters,
        }
    }

    fn mends(&self, judge: &Judge, trial: &Trial) -> bool {
        let output = String::from_utf8_lossy(&trial.run.stdout);
        let accepts = |words: &[&str]| trial.accepts(judge, words.join(" ").as_bytes());
        let mut words: Vec<&str> = output.split_whitespace().collect();
        match self {
            _ if !matches!(trial.verdict, Verdict::Ok | Verdict::WrongAnswer) => false,
            Self::Extract { skipped, from_end, only_bare_lines } => {
                let lines = output.lines().filter(|line| !only_bare_lines || is_bare(judge, line));
                let splits = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-';
                words =
                    lines.flat_map(|line| line.split(splits)).filter(|w| !w.is_empty()).collect();
                let longest = if judge.answer_form == AnswerForm::Minutes { 1 } else { 3 };
                (1..=longest).any(|length| {
                    let mut answers = words.windows(length);
                    let answer =
                        if *from_end { answers.nth_back(*skipped) } else { answers.nth(*skipped) };
                    answer.is_some_and(accepts)
                })
            }
            Self::Capitalise => {
                let first = words.first().map(|word| word.to_ascii_uppercase()).unwrap_or_default();
                accepts(&[&[&*first], words.get(1..).unwrap_or_default()].concat())
            }
            Self::Translate(word) if trial.minutes == [None] => output.trim() == word,
            Self::Translate(_) => !trial.failed(),
            Self::Route { letters, reversed } => {
                let [verdict, steps, route] = words[..] else { return !trial.failed() };
                let renamed = |step| LETTERS.find(step).map_or("?", |i| &letters[i..=i]);
                let mut route: Vec<&str> = route.chars().map(renamed).collect();
                if *reversed {
                    route.reverse();
                }
                accepts(&[verdict, steps, &route.concat()])
            }
        }
    }
}

/// Whether a line holds nothing but what an answer is made of.
fn is_bare(judge: &Judge, line: &str) -> bool {
    let line = line.trim();
    let is_route = line == "YES" || line.chars().all(|letter| LETTERS.contains(letter));
    line == judge.no_way_out
        || line.bytes().all(|byte| byte.is_ascii_digit())
        || judge.answer_form != AnswerForm::Minutes && is_route
}

/// A second answer is not debugging text, but a missing `return`. A number printed beside the one
/// word for no way out cannot be that.
fn shows_debugging(judge: &Judge, trial: &Trial) -> bool {
    let output = String::from_utf8_lossy(&trial.run.stdout);
    let is_foreign = |line: &str| {
        !is_bare(judge, line)
            && (trial.minutes == [None] || !line.split(' ').all(|w| is_bare(judge, w)))
    };
    let has_number = || output.lines().any(|line| line.trim().parse::<u64>().is_ok());
    output.lines().any(is_foreign) || trial.minutes == [None] && has_number()
}

//! Tells whose each file is.
//!
//! ```text
//! kim/week1/BOJ_7576.py     week1/7576/kim.py     graph/B7576_kim.py     kim.zip
//! ```
//!
//! First go the parts of a path that name a week, a site or a problem. Of the rest, the student is
//! the first part that tells the files of one problem apart, as a topic or a date does not.

use std::collections::{HashMap, HashSet};

use gridescape_io::{Named, is_site_name};

use super::archive::is_zip;
use super::files::{Content, HandedFile};

/// Folders and files with these names are nobody's, with or without a number.
const COMMON_NAMES: &str = "\
    main sol solution solutions solve src source code codes test tests answer submission submissions \
    week wk day round hw homework assignment lab task level lv year study algorithm algo problem problems \
    주차 주 회차 일차 차 월 년 번 과제 문제 풀이 周 第周 作业 java python py cpp kotlin js javascript com \
    individual personal common 개인 공통 \
    bronze silver gold platinum easy medium hard readme license docs doc assets images img data \
    input output results report template sample samples example examples makefile gridescape";
const MONTHS: &str = "\
    jan feb mar apr may jun jul aug sep oct nov dec \
    january february march april june july august september october november december";
/// A file of these kinds is the coach's, not a student's work in the wrong form.
const COACHS_EXTENSIONS: [&str; 12] =
    ["csv", "xlsx", "xls", "toml", "json", "yml", "yaml", "xml", "iml", "in", "out", "ans"];
/// How many parts that may be names are tried.
const MOST_RANKS: usize = 4;

/// The parts of one path that may be a student's name.
pub(super) struct NamesInPath {
    names: Vec<NameInPath>,
    /// If there are none.
    fallback: String,
}

struct NameInPath {
    text: String,
    /// Which part of the path it is.
    depth: usize,
    is_file_name: bool,
}

/// Where the names are in the paths of one class.
#[derive(Clone, Copy)]
pub(super) struct Convention {
    rank: usize,
    word: WordOfFile,
}

/// Which word of a file's name is the student, in `JY_7576_tomato` or in `Tomato_kim`.
#[derive(Clone, Copy)]
enum WordOfFile {
    All,
    First,
    Last,
}

impl NamesInPath {
    /// `number` is that of the file's problem, unless numbers may be those of students.
    pub(super) fn of(file: &HandedFile, number: Option<u64>, named: Option<&Named>) -> Self {
        let last = file.parts.len() - 1;
        let mut names: Vec<NameInPath> = Vec::new();
        let mut beside_number = None;
        for (depth, part) in file.parts.iter().enumerate() {
            let is_file_name = depth == last && !matches!(file.content, Content::Folder);
            let text = if is_file_name || is_zip(part) { stem(part) } else { part };
            let follows_year = depth > 0 && file.parts[depth - 1].parse::<u16>().is_ok();
            let is_month = follows_year && has_word(MONTHS, &text.to_lowercase());
            let candidate = |text| NameInPath { text, depth, is_file_name };
            if let Some(number) = number.filter(|&number| has_number(text, number)) {
                // The rest is a title more often than a name.
                let rest = without_problem(text, number, named).map(candidate);
                if is_file_name { names.extend(rest) } else { beside_number = rest }
            } else if !is_month && !is_common(text, number.is_some()) && !is_title(text, named) {
                names.push(candidate(text.to_owned()));
            }
        }
        if names.is_empty() {
            names.extend(beside_number);
        }
        let first = &file.parts[0];
        let fallback = if last == 0 || is_zip(first) { stem(first) } else { first };
        Self { names, fallback: fallback.to_owned() }
    }
}

impl Convention {
    /// Each file comes with a key that the files of its problem share.
    pub(super) fn of(files: &[(&NamesInPath, String)]) -> Self {
        let whole = |rank| Self { rank, word: WordOfFile::All };
        let scores: Vec<usize> =
            (0..MOST_RANKS).map(|rank| whole(rank).separation(files)).collect();
        let best = scores.iter().copied().max().unwrap_or(0);
        // A later part always tells more apart, such as the tries of one student.
        let rank = scores.iter().position(|score| score * 3 >= best).unwrap_or(0);
        let ways =
            [WordOfFile::All, WordOfFile::First, WordOfFile::Last].map(|word| Self { rank, word });
        let good = ways.into_iter().filter(|way| way.separation(files) * 5 >= scores[rank] * 4);
        let names =
            |way: &Self| HashSet::<&str>::from_iter(files.iter().map(|it| way.student(it.0))).len();
        // With one problem, fewer names would only mean that two students are taken for one.
        let is_one_problem = files.iter().all(|file| file.1 == files[0].1);
        good.min_by_key(names).filter(|_| !is_one_problem && best > 0).unwrap_or(whole(rank))
    }

    pub(super) fn student(self, candidates: &NamesInPath) -> &str {
        let Some(name) = self.candidate(candidates) else { return &candidates.fallback };
        let mut words = name.text.split(is_separator).filter(|word| !word.is_empty());
        let word = match self.word {
            WordOfFile::First if name.is_file_name => words.next(),
            WordOfFile::Last if name.is_file_name => words.next_back(),
            _ => None,
        };
        word.unwrap_or(&name.text)
    }

    /// In which part of the path the name is.
    pub(super) fn depth(self, candidates: &NamesInPath) -> usize {
        self.candidate(candidates).map_or(0, |name| name.depth)
    }

    /// Whether a file that is no source stands where the work of a student does.
    pub(super) fn is_work(
        self,
        file: &HandedFile,
        candidates: &NamesInPath,
        depths: &HashSet<usize>,
    ) -> bool {
        let Some(name) = candidates.names.get(self.rank) else { return false };
        let extension =
            file.parts[name.depth].rsplit('.').next().unwrap_or_default().to_lowercase();
        let is_coachs = name.depth > 0 || COACHS_EXTENSIONS.contains(&extension.as_str());
        depths.contains(&name.depth) && !(name.is_file_name && is_coachs)
    }

    fn candidate(self, candidates: &NamesInPath) -> Option<&NameInPath> {
        candidates.names.get(self.rank).or(candidates.names.last())
    }

    /// How many more solvers than one it finds for each problem, in all.
    fn separation(self, files: &[(&NamesInPath, String)]) -> usize {
        let mut solvers: HashMap<&str, HashSet<&str>> = HashMap::new();
        for (candidates, problem) in files {
            solvers.entry(problem).or_default().insert(self.student(candidates));
        }
        solvers.values().map(|names| names.len() - 1).sum()
    }
}

/// `kim` of `kim.zip` and of `kim.py.txt`.
fn stem(name: &str) -> &str {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_doubled = ["txt", "gz"].contains(&extension.to_ascii_lowercase().as_str());
    match stem.rsplit_once('.') {
        Some((inner, first)) if is_doubled && first.len() <= 5 => inner,
        _ => stem,
    }
}

fn is_separator(letter: char) -> bool {
    !letter.is_alphanumeric()
}

fn has_word(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

fn has_number(text: &str, number: u64) -> bool {
    text.split(|letter: char| !letter.is_ascii_digit()).any(|digits| digits.parse() == Ok(number))
}

/// Whether it names a week, a date, a site or a language. A long number may be a student's, and
/// where no problem is numbered a short one too.
fn is_common(text: &str, is_problem_numbered: bool) -> bool {
    if text.bytes().all(|it| it.is_ascii_digit()) {
        return is_problem_numbered && text.len() < 5;
    }
    let text = text.to_lowercase();
    let mut words = text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty());
    let is_week = |word| word == "w" && text.len() > 1;
    // `BJ` and `LC` are people's initials too, but a folder of a site is far more usual.
    words.all(|word| has_word(COMMON_NAMES, word) || is_site_name(word) || is_week(word))
}

fn is_title(text: &str, named: Option<&Named>) -> bool {
    let letters = |text: &str| text.to_lowercase().replace(is_separator, "");
    named.is_some_and(|it| it.problem.names.iter().any(|name| letters(name) == letters(text)))
}

/// What is left of `BOJ_7576_kim` or of `G5_7576`.
fn without_problem(text: &str, number: u64, named: Option<&Named>) -> Option<String> {
    let is_rank = |word: &str| matches!(word.as_bytes(), [_, digit] if digit.is_ascii_digit());
    let mut words = Vec::new();
    for word in text.split(is_separator) {
        // The name may touch the number, as in `kim7576`. A lone letter is a site.
        let touching =
            word.split(|it: char| it.is_ascii_digit()).filter(|it| it.chars().count() > 1);
        if has_number(word, number) { words.extend(touching) } else { words.push(word) }
    }
    words.retain(|word| !is_common(word, true) && !is_rank(word) && !is_title(word, named));
    let rest = words.join("_");
    (!rest.is_empty() && !is_title(&rest, named)).then_some(rest)
}

//! Answers that are a number or a fixed text, with the problem's words around them.

use gridescape_core::{Answer, Question};
use gridescape_io::Wording;

use super::tokens::{OutputTokens, is_integer, number};
use super::{Checker, Objection, Rejection};

/// Tokens that fit one of the problem's wordings.
struct FittingWords<'a> {
    /// What stands for `{answer}`, if the wording has that.
    value: Option<&'a [u8]>,
    after: OutputTokens<'a>,
}

impl<'a> Checker<'a> {
    pub(super) fn words(&mut self, right: &Answer) -> Result<(), Rejection> {
        let output = &self.problem.output;
        let wording = match right {
            Answer::NoWay => &output.no_way,
            Answer::AnyWait => &output.any_wait,
            Answer::Number(_)
            | Answer::Yes
            | Answer::Table(_)
            | Answer::Numbers(_)
            | Answer::Grid(_)
            | Answer::Unknown => &output.found,
        };
        if let Some(found) = self.matching(wording)
            && found.value.map(number) == right.number().map(|right| Some(right.into()))
        {
            self.tokens = found.after;
            return Ok(());
        }
        let value = right.number().map(|right| right.to_string()).unwrap_or_default();
        let expected = self.with_case_number(wording).replace(Wording::ANSWER, &value);
        Err(self.mismatch(&expected.replace('\n', " ")))
    }

    pub(super) fn claimed_words(&mut self) -> Option<Answer> {
        let (answer, found) = self.any_match()?;
        self.tokens = found.after;
        match found.value {
            Some(value) => Some(Answer::Number(number(value)?.try_into().ok()?)),
            None => Some(answer),
        }
    }

    #[cold]
    fn mismatch(&mut self, expected: &str) -> Rejection {
        let before = self.tokens;
        if let Some((_, found)) = self.any_match() {
            self.tokens = found.after;
            let got = String::from_utf8_lossy(self.tokens.text_since(&before));
            let got = got.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
            return self.reject(Objection::WrongAnswer { expected: expected.to_owned(), got });
        }
        if self.tokens.next().is_none() {
            return self.missing(expected);
        }
        if expected.contains(' ') {
            self.tokens.finish_line();
        }
        self.malformed(expected, self.tokens.text_since(&before))
    }

    /// The wording that fits the most of the output, and the answer that it stands for if it holds
    /// no number. `-1` and `1000000000` look like numbers, so the fixed texts win a tie.
    fn any_match(&self) -> Option<(Answer, FittingWords<'a>)> {
        let output = &self.problem.output;
        let mut wordings = vec![(Answer::Yes, &output.found)];
        if !self.problem.rules().asks_about_regions() {
            wordings.push((Answer::NoWay, &output.no_way));
        }
        if self.problem.rules().question == Question::LongestWait {
            wordings.push((Answer::AnyWait, &output.any_wait));
        }
        let matches =
            wordings.into_iter().filter_map(|(answer, text)| Some((answer, self.matching(text)?)));
        matches.max_by_key(|(_, found)| found.after.text_since(&self.tokens).len())
    }

    fn matching(&self, wording: &str) -> Option<FittingWords<'a>> {
        let mut found = FittingWords { value: None, after: self.tokens };
        for word in self.with_case_number(wording).split_ascii_whitespace() {
            let token = found.after.next()?;
            match word.split_once(Wording::ANSWER) {
                Some((before, after)) => {
                    let value =
                        token.strip_prefix(before.as_bytes())?.strip_suffix(after.as_bytes())?;
                    found.value = Some(Some(value).filter(|value| is_integer(value))?);
                }
                None if token == word.as_bytes() => {}
                None => return None,
            }
        }
        Some(found)
    }

    pub(super) fn with_case_number(&self, wording: &str) -> String {
        wording.replace(Wording::CASE, &(self.case + 1).to_string())
    }
}

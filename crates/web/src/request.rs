//! What the page asks of the engine. site/src/engine/protocol.ts is the other side.

use std::collections::BTreeMap;

use gridescape_source::headers;
use gridescape_words::{Variable, Words};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::drawing::{Drawing, Palette};
use crate::problems::{self, ProblemChoice, ProblemEntry, ProblemFiles};
use crate::stress::{self, Submission};
use crate::view::Outcome;
use crate::{MESSAGES, Page, Refusal, explain, languages};

#[derive(Deserialize)]
struct Envelope {
    words: String,
    request: Request,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Languages {},
    AllHeaders {},
    Say { id: String, variables: BTreeMap<String, Value> },
    GuessLanguage { text: String },
    FindProblems { query: String },
    DescribeProblem { problem: ProblemChoice },
    Palette { problem: ProblemChoice },
    WriteDrawing { problem: ProblemChoice, drawing: Drawing },
    Explain { problem: ProblemChoice, text: String, number: usize },
    Test(Submission),
    Retell {},
}

/// Answers the page's requests, and keeps what later ones need.
#[derive(Default)]
pub struct Engine {
    files: ProblemFiles,
    last_test: Option<Outcome>,
}

impl Engine {
    /// Both the request and the reply are JSON. The reply is a `Result`, whose error is for the user.
    pub fn respond(&mut self, request: &[u8], page: &'static dyn Page) -> String {
        let envelope = serde_json::from_slice(request).map_err(|error| error.to_string());
        let answer = envelope.and_then(|Envelope { words, request }| {
            self.answer(Words::of_locale(&words).unwrap_or_default(), request, page)
        });
        json!(answer).to_string()
    }

    fn answer(
        &mut self,
        words: Words,
        request: Request,
        page: &'static dyn Page,
    ) -> Result<Value, Refusal> {
        let mut find = |problem: &ProblemChoice| self.files.find(words, problem);
        match request {
            Request::Languages {} => plain(languages::all()),
            Request::AllHeaders {} => plain(headers::whole()),
            Request::Say { id, variables } => {
                let named = variables.iter().map(|(name, value)| (&**name, value as &dyn Variable));
                plain(MESSAGES.say(words, &id, &Vec::from_iter(named)))
            }
            Request::GuessLanguage { text } => plain(languages::guess(&text)),
            Request::FindProblems { query } => plain(problems::search(words, &query)),
            Request::DescribeProblem { problem } => {
                plain(ProblemEntry::of(words, &find(&problem)?))
            }
            Request::Palette { problem } => plain(Palette::of(words, find(&problem)?.problem)?),
            Request::WriteDrawing { problem, drawing } => {
                plain(drawing.to_input(find(&problem)?.problem)?)
            }
            Request::Explain { problem, text, number } => {
                plain(explain::explain(words, &find(&problem)?, &text, number)?)
            }
            Request::Test(_) | Request::Retell {} if !cfg!(feature = "stress") => {
                unreachable!("the page asks the other build")
            }
            Request::Test(submission) => {
                let outcome = stress::test(words, find(&submission.problem)?, &submission, page)?;
                plain(self.last_test.insert(outcome).view(words))
            }
            Request::Retell {} => plain(self.last_test.as_ref().map(|it| it.view(words))),
        }
    }
}

fn plain(answer: impl Serialize) -> Result<Value, Refusal> {
    Ok(json!(answer))
}

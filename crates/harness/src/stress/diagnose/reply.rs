//! What a program claims about one grid, whether or not it is right.

use gridescape_core::{Cell, Grid, Pos};
use gridescape_io::{AnswerForm, Judge};

use crate::run::Ending;
use crate::stress::trial::Trial;

#[derive(Clone, Copy, Debug)]
pub(super) struct Reply {
    /// The minutes or steps that it states, or `None` for no way out.
    pub(super) claim: Option<u32>,
    /// Whether the judge accepts it.
    pub(super) is_right: bool,
    pub(super) route: Route,
}

/// What is to be said of a printed route, leaving hazards aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Route {
    Broken,
    /// It would do but for its last step or its stated length.
    OneStepOff,
    /// Also where no route is asked for.
    Whole,
}

/// One reply for each case, unless the program crashed or printed something else.
pub(super) fn replies(judge: &Judge, trial: &Trial) -> Option<Vec<Reply>> {
    let output = str::from_utf8(&trial.run.stdout).ok()?;
    let tokens: Vec<&str> = output.split_ascii_whitespace().collect();
    if trial.run.ending != Ending::Exited(0) {
        return None;
    }
    if judge.answer_form != AnswerForm::Minutes {
        let (claim, route) = match (&tokens[..], &trial.cases[..]) {
            ([word], [_]) if *word == judge.no_way_out => (None, Route::Whole),
            (["YES", stated, letters @ ..], [grid]) if letters.len() < 2 => {
                let stated = stated.parse().ok()?;
                (Some(stated), walk(judge, grid, letters.first().unwrap_or(&""), stated))
            }
            _ => return None,
        };
        return Some(vec![Reply { claim, is_right: !trial.failed(), route }]);
    }
    let reply = |(token, &right): (&&str, &Option<u32>)| {
        let claim = if *token == judge.no_way_out { None } else { Some(token.parse().ok()?) };
        Some(Reply { claim, is_right: claim == right, route: Route::Whole })
    };
    (tokens.len() == trial.cases.len())
        .then(|| tokens.iter().zip(&trial.minutes).map(reply).collect())?
}

fn walk(judge: &Judge, grid: &Grid, letters: &str, stated: u32) -> Route {
    let is_open = |at: Pos| grid.get(at).is_some_and(|cell| cell != Cell::Wall);
    let is_end = |at: Pos| is_open(at) && judge.rules().ends_at(grid, at);
    let (mut before, mut at) = (None, grid.start());
    for letter in letters.bytes() {
        let (down, right) = match letter {
            _ if !is_open(at) => return Route::Broken,
            b'U' => (-1, 0),
            b'D' => (1, 0),
            b'L' => (0, -1),
            b'R' => (0, 1),
            _ => return Route::Broken,
        };
        before = Some(at);
        at = Pos::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right));
    }
    let is_near_end = is_end(at) || before.is_some_and(is_end) || grid.neighbours(at).any(is_end);
    match letters.len().abs_diff(stated as usize) {
        0 if is_end(at) => Route::Whole,
        0 | 1 if is_near_end => Route::OneStepOff,
        _ => Route::Broken,
    }
}

//! Works out which test defeats which mistake.

use gridescape_core::Solver;
use gridescape_io::{AnswerForm, Judge};

use super::{Test, kills};
use crate::catalogue::Mistake;
use crate::check::check;

/// The catalogue's solvers are tried on grids up to this size. The rest are for other faults.
const LARGEST_TRIED: usize = 4096;

/// Credits each form of each mistake to the first test that defeats it, unless one that has the
/// mistake to its name already does.
pub(super) fn credit(judge: &Judge, tests: &mut [Test]) {
    for &mistake in Mistake::ALL {
        let mut credit_form = |defeats: &dyn Fn(&Test) -> bool| {
            if !tests.iter().any(|test| test.defeats.contains(&mistake) && defeats(test))
                && let Some(test) = tests.iter_mut().find(|test| defeats(test))
            {
                test.defeats.push(mistake);
            }
        };
        for variant in mistake.variants(judge.family) {
            credit_form(&|test| {
                let mut grids = test.cases.iter().filter(|grid| grid.area() <= LARGEST_TRIED);
                grids.any(|grid| kills(judge, grid, &variant))
            });
        }
        credit_form(&|test| defeats_misprint(judge, test, mistake));
    }
}

/// Whether the checker rejects the answer of `test` once `mistake` has spoilt it.
fn defeats_misprint(judge: &Judge, test: &Test, mistake: Mistake) -> bool {
    let answer = String::from_utf8_lossy(&test.answer);
    let with_route = |change: &dyn Fn(&str) -> String| match answer.trim_end().rsplit_once('\n') {
        Some((head, route)) => format!("{head}\n{}", change(route)),
        None => answer.to_string(),
    };
    let has_route = judge.answer_form != AnswerForm::Minutes;
    let forms = match mistake {
        Mistake::ExtraOutput => vec![format!("debug\n{answer}")],
        Mistake::WrongWord => vec![answer.replace(judge.no_way_out, "none")],
        Mistake::MissingLineBreak if has_route || test.cases.len() > 1 => {
            vec![answer.replace('\n', "")]
        }
        Mistake::StopsEarly if test.cases.len() > 1 => {
            answer.lines().take(1).map(str::to_owned).collect()
        }
        Mistake::RouteReversed if has_route => {
            vec![with_route(&|route| route.chars().rev().collect())]
        }
        Mistake::RouteLetters if has_route => [["L", "R"], ["U", "D"]]
            .map(|[a, b]| with_route(&|route| route.replace(a, "?").replace(b, a).replace('?', b)))
            .into(),
        _ => return false,
    };
    let mut solver = Solver::new();
    forms.iter().all(|output| {
        let cases = test.cases.iter().map(|grid| (grid, solver.minutes(grid, judge.rules())));
        check(judge, cases, output.as_bytes()).is_err()
    })
}

//! An input that is only a size or a list, drawn as the grid that it stands for.

use gridescape_core::{Grid, Pos};
use gridescape_harness::stress::Failure;
use gridescape_words::say;

use super::Report;

/// A larger grid does not fit a terminal.
const LONGEST_SIDE: usize = 30;

/// The grid of the failing case, with a sentence that says how to read it.
pub(crate) struct ListedGrid {
    pub(crate) title: String,
    pub(crate) rows: String,
}

impl Report<'_> {
    /// `None` where the input shows the grid already.
    pub(crate) fn drawing(&self, failure: &Failure) -> Option<ListedGrid> {
        let problem = self.problem();
        let culprit = failure.trial.culprit();
        let case = &failure.trial.cases[culprit];
        let size = case.size();
        if problem.shows_grid() || size.cols.max(size.layers * size.rows) > LONGEST_SIDE {
            return None;
        }
        let ends = match (case.given_start, case.given_goal) {
            (Some(start), Some(goal)) if start == goal => "Same",
            (Some(_), Some(_)) => "Both",
            (Some(_), None) => "Start",
            (None, Some(_)) => "Goal",
            (None, None) => "Neither",
        };
        let title = say!(
            self.words,
            "drawing-title",
            case = (failure.trial.cases.len() > 1).then_some(culprit + 1),
            listed = problem.model.bounds.list.map(|list| problem.spelling(list.symbol)),
            ends = ends,
        );
        let mut rows = String::new();
        for at in size.spots() {
            if at.layer > 0 && at.pos() == Pos::default() {
                rows.push('\n');
            }
            rows += self.drawn_cell(case, at);
            rows.push(if at.col + 1 == size.cols { '\n' } else { ' ' });
        }
        Some(ListedGrid { title, rows })
    }

    fn drawn_cell(&self, case: &Grid, at: Pos) -> &str {
        if case.given_start == Some(at) {
            "S"
        } else if case.given_goal == Some(at) {
            "G"
        } else {
            self.problem().spelling(case.cells[at])
        }
    }
}

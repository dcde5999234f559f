//! What to tell the user about each mistake, in the terms of their judge.

use gridescape_core::Goal;
use gridescape_io::{AnswerForm, Judge, Layout, Terms};

use super::Mistake;

/// Two sentences about a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// What goes wrong: a clause that follows "Your program behaves as if".
    pub cause: String,
    /// What to do about it: a sentence.
    pub fix: String,
}

impl Mistake {
    /// Whether the rules and the format of `judge` leave room for this mistake.
    pub fn applies_to(self, judge: &Judge) -> bool {
        match self {
            Self::StaleState | Self::StopsEarly | Self::MissingLineBreak => judge.has_case_count(),
            Self::RouteReversed | Self::RouteLetters => judge.answer_form != AnswerForm::Minutes,
            Self::LargeInput | Self::ExtraOutput | Self::WrongWord => true,
            _ => !self.variants(judge.family).is_empty(),
        }
    }

    /// The cause and the fix.
    pub fn advice(self, judge: &Judge) -> Advice {
        let Terms { hazard, hazards, the_hazard, portal, goal, .. } = judge.terms;
        let symbol = char::from(judge.symbols.hazard.unwrap_or(b'?'));
        let (rules, side, no_way_out) = (judge.rules(), judge.max_side, judge.no_way_out);
        macro_rules! advice {
            ($cause:literal, $fix:literal) => {
                Advice { cause: format!($cause), fix: format!($fix) }
            };
        }
        match self {
            Self::OneFire => advice!(
                "only one {hazard} spreads",
                "A grid may hold several {symbol}: put them all in the queue before the search starts."
            ),
            Self::OneFirePerRow => advice!(
                "only one {hazard} in each row spreads",
                "A row may hold several {symbol}: look at every cell, not only for one match."
            ),
            Self::FiresInTurn => advice!(
                "the {hazards} spread one after another",
                "They all spread at once: put every {symbol} in one queue, and run one search."
            ),
            Self::TieAllowed => advice!(
                "you may enter a cell in the same minute as {the_hazard}",
                "A tie loses: enter a cell only if {the_hazard} gets there strictly later."
            ),
            Self::FireHeadStart => advice!(
                "{the_hazard} had a minute's head start",
                "You both start at minute 0, and one minute's lead is enough: check where each count begins."
            ),
            Self::NeverBurnsAsZero => advice!(
                "a cell that no {hazard} can reach were taken from the start",
                "Such a cell is always safe: begin its time at infinity, not at 0 or -1."
            ),
            Self::FireThroughWalls => advice!(
                "{the_hazard} could pass through walls",
                "Walls stop it as they stop you: test for them in both searches."
            ),
            Self::FireStandsStill => advice!(
                "the {hazards} never spread",
                "Check that each {symbol} reaches the queue, and that your own search looks at the result."
            ),
            Self::GoalNotSheltered => advice!(
                "{the_hazard} could enter the {goal}",
                "It never does: treat the {goal} as a wall while {the_hazard} spreads."
            ),
            Self::ExitOffByOne if rules.goal() == Goal::LeaveGrid => advice!(
                "the step out of the grid were left out, or counted twice",
                "It takes one minute, so a start on the border answers 1."
            ),
            Self::ExitOffByOne if rules.goal() == Goal::StandOnBorder => advice!(
                "there were one step more, or one fewer, at the end",
                "Stop on the border cell and do not step out: a start on the border takes 0 steps."
            ),
            Self::ExitOffByOne => advice!(
                "there were one step more, or one fewer, at the end",
                "Count steps, not cells: the start is minute 0, and the step onto the {goal} counts."
            ),
            Self::StartOnBorder => advice!(
                "a start on the border were not a way out",
                "Test for the border when a cell leaves the queue, so that the start is tested too."
            ),
            Self::MissingSide => advice!(
                "one side of the grid were not a way out",
                "Test all four sides; counted from 0, the last row is the height minus 1."
            ),
            Self::MissingDirection => advice!(
                "one of the four directions were missing",
                "Check the table of steps, and the loop over it, for up, down, left and right."
            ),
            Self::DiagonalMoves => advice!(
                "diagonal steps were allowed",
                "Everything moves only up, down, left or right."
            ),
            Self::RowsColumnsSwapped if judge.layout == Layout::Counted { width_first: true } => {
                advice!(
                    "rows and columns were exchanged somewhere",
                    "This judge gives the width before the height: check that, and every test of the bounds."
                )
            }
            Self::RowsColumnsSwapped => advice!(
                "rows and columns were exchanged somewhere",
                "Check that every loop, bound and border test pairs rows with the height and columns with the width."
            ),
            Self::PortalCost if rules.jump_minutes() == 0 => advice!(
                "a jump between {portal}s took a minute",
                "It is free: give the far {portal} the same minute, and put it at the front of the queue."
            ),
            Self::PortalCost => {
                advice!("a jump between {portal}s were free", "It takes a minute, as a step does.")
            }
            Self::PortalForced => advice!(
                "a {portal} could not be walked over",
                "Jumping is optional: from a {portal}, try the four steps as well."
            ),
            Self::TwoPortalsOnly => advice!(
                "only two of several {portal}s were linked",
                "Any number may share a letter: keep them in a list, and jump to all of them."
            ),
            Self::PortalsIgnored => advice!(
                "the {portal}s led nowhere",
                "Check that they are collected while reading, and that the search jumps from them."
            ),
            Self::PortalLettersMixed => advice!(
                "{portal}s with different letters were linked",
                "Keep one list for each letter."
            ),
            Self::StartPortalIgnored => advice!(
                "a {portal} under the start could not be used",
                "Jump when a cell leaves the queue, so that the start is covered too."
            ),
            Self::StaleState => advice!(
                "something were left over from the previous case",
                "Each case alone is right: reset every array, queue and flag between cases, and read no cell outside the current grid."
            ),
            Self::StopsEarly => advice!(
                "the input ended before its last case",
                "Loop over all the cases, and look for a return, break or exit that leaves that loop."
            ),
            Self::LargeInput => advice!(
                "an array or a number type were too small",
                "Only large grids fail: allow for {side} by {side} cells, for a queue that holds them all, and for a route through half of them."
            ),
            Self::ExtraOutput => advice!(
                "it printed debugging text besides right answers",
                "Print nothing but the answers; prompts and notes belong on standard error."
            ),
            Self::MissingLineBreak => advice!(
                "right answers ran into each other",
                "End every answer with a line break, {no_way_out} included."
            ),
            Self::WrongWord if judge.answer_form != AnswerForm::Minutes => advice!(
                "the judge wanted other words than it does",
                "Print exactly YES or {no_way_out}, in capitals."
            ),
            Self::WrongWord => advice!(
                "the judge wanted something else where there is no way out",
                "Print exactly {no_way_out}."
            ),
            Self::RouteReversed => advice!(
                "the route were wanted from its end to its start",
                "Following the links back gives the last step first: reverse the letters before printing."
            ),
            Self::RouteLetters => advice!(
                "the letters stood for other directions",
                "U and D lower and raise the row, L and R the column: match the letters to your table of steps."
            ),
        }
    }
}

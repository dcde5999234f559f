//! The mistakes around a right search that can be simulated: of output, of what one case leaves
//! for the next, and of size.

use std::ops::Range;

use gridescape_core::search::{Course, NEVER, Search};
use gridescape_core::{Answer, Cell, Distance, Grid, Question, Rules, Solver};
use gridescape_io::{Axis, Judge};

use super::input::SolvedInput;
use crate::cases::right_output;
use crate::checker::check;
use crate::file_limits::most_cases;
use crate::mistakes::Mistake;

/// One form of such a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    NoWayWithoutHazard,
    DebuggingText,
    OtherWordForNoWay,
    NoWayAfterAnswer,
    RouteReversed,
    RouteLettersSwapped(u8, u8),
    NoLineBreaks,
    /// The program returns where it should go on to the next case.
    StopsAfter {
        has_way: bool,
    },
    /// Where there is no way, the answer of the case before is printed.
    AnswerKept,
    /// The cells that the case before reached count as visited.
    VisitedKept,
    /// The hazards and portals of the case before are still there.
    MarksKept,
    /// An array is one short along this axis.
    ArrayTooShort(Axis),
    /// Distances are kept in 16 bits.
    NarrowNumbers,
}

/// What a test needs before a slip can show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    OneCase,
    TwoCases,
    FullSize,
}

impl Slip {
    const ALL: [Self; 17] = [
        Self::NoWayWithoutHazard,
        Self::DebuggingText,
        Self::OtherWordForNoWay,
        Self::NoWayAfterAnswer,
        Self::RouteReversed,
        Self::RouteLettersSwapped(b'L', b'R'),
        Self::RouteLettersSwapped(b'U', b'D'),
        Self::NoLineBreaks,
        Self::StopsAfter { has_way: true },
        Self::StopsAfter { has_way: false },
        Self::AnswerKept,
        Self::VisitedKept,
        Self::MarksKept,
        Self::ArrayTooShort(Axis::Layer),
        Self::ArrayTooShort(Axis::Row),
        Self::ArrayTooShort(Axis::Col),
        Self::NarrowNumbers,
    ];

    /// Those that `problem` leaves room for.
    pub(crate) fn all(problem: &Judge) -> impl Iterator<Item = Self> {
        let rules = problem.rules();
        Self::ALL.into_iter().filter(move |slip| {
            let has_room = match slip {
                Self::MarksKept => rules.has_hazard() || rules.portal_letters() > 0,
                Self::OtherWordForNoWay
                | Self::AnswerKept
                | Self::StopsAfter { has_way: false } => !rules.asks_about_regions(),
                Self::ArrayTooShort(Axis::Layer) => rules.has_layers,
                _ => true,
            };
            has_room
                && rules.question != Question::Unknown
                && slip.mistake().applies_to(problem)
                && (slip.need() != Need::TwoCases || most_cases(problem) > 1)
        })
    }

    pub(crate) fn mistake(self) -> Mistake {
        match self {
            Self::NoWayWithoutHazard => Mistake::NeedsAFire,
            Self::DebuggingText => Mistake::ExtraOutput,
            Self::OtherWordForNoWay => Mistake::WrongWord,
            Self::NoWayAfterAnswer => Mistake::AnswersTwice,
            Self::RouteReversed => Mistake::RouteReversed,
            Self::RouteLettersSwapped(..) => Mistake::RouteLetters,
            Self::NoLineBreaks => Mistake::MissingLineBreak,
            Self::StopsAfter { .. } => Mistake::StopsEarly,
            Self::AnswerKept | Self::VisitedKept | Self::MarksKept => Mistake::StaleState,
            Self::ArrayTooShort(_) | Self::NarrowNumbers => Mistake::LargeInput,
        }
    }

    pub(crate) fn need(self) -> Need {
        match self.mistake() {
            Mistake::MissingLineBreak | Mistake::StopsEarly | Mistake::StaleState => Need::TwoCases,
            Mistake::LargeInput => Need::FullSize,
            _ => Need::OneCase,
        }
    }

    /// Whether it is rejected on `input`. Only cases with `areas` are searched again.
    pub(crate) fn fails_on(
        self,
        areas: Range<usize>,
        problem: &Judge,
        input: &SolvedInput,
    ) -> bool {
        let rules = problem.rules();
        let longest = problem.model.bounds.longest_sides();
        let fails_at = |(index, (case, right)): (usize, (&Grid, &Answer))| {
            let has_way = *right != Answer::NoWay;
            let is_searched = areas.contains(&case.area());
            let before = index.checked_sub(1);
            let case_before = before.map(|before| &input.cases[before]).filter(|_| is_searched);
            let had_way = before.map(|before| input.answers[before] != Answer::NoWay);
            match self {
                Self::NoWayWithoutHazard => {
                    has_way && rules.cells_with(case, Cell::Hazard).is_empty()
                }
                Self::DebuggingText => true,
                Self::OtherWordForNoWay => match right {
                    Answer::Table(table) => table.values().contains(&Distance::UNREACHED),
                    _ => !has_way,
                },
                Self::NoWayAfterAnswer => has_way,
                Self::RouteReversed => {
                    is_searched && rejects_route(problem, case, right, |route| route.reverse())
                }
                Self::RouteLettersSwapped(a, b) => {
                    is_searched
                        && rejects_route(problem, case, right, |route| swap_letters(route, a, b))
                }
                Self::NoLineBreaks => before.is_some(),
                Self::StopsAfter { has_way } => had_way == Some(has_way),
                Self::AnswerKept => had_way == Some(true) && !has_way,
                Self::VisitedKept => {
                    case_before.is_some_and(|old| with_visited(rules, old, case) != *right)
                }
                Self::MarksKept => {
                    case_before.is_some_and(|old| with_marks(rules, old, case) != *right)
                }
                Self::ArrayTooShort(axis) => axis.of(case.size().last()) == axis.of(longest.last()),
                Self::NarrowNumbers => greatest_number(right) > u32::from(u16::MAX),
            }
        };
        input.solved_cases().enumerate().any(fails_at)
    }
}

/// Whether the right output is rejected once `spoil` has changed the letters of its route.
fn rejects_route(problem: &Judge, case: &Grid, right: &Answer, spoil: impl Fn(&mut [u8])) -> bool {
    let Some(steps) = right.number() else { return false };
    let mut output = right_output(problem, std::slice::from_ref(case));
    let end = output.trim_ascii_end().len();
    spoil(&mut output[end - steps as usize..end]);
    check(problem, [(case, right)], &output).is_err()
}

fn swap_letters(route: &mut [u8], a: u8, b: u8) {
    for letter in route.iter_mut().filter(|letter| [a, b].contains(letter)) {
        *letter = if *letter == a { b } else { a };
    }
}

/// The answer to `case` if no cell can be entered that was reached in the case `before`.
fn with_visited(rules: &Rules, before: &Grid, case: &Grid) -> Answer {
    if rules.asks_about_regions() {
        return with_regions_visited(rules, before, case);
    }
    let mut search = Search::default();
    let reached = search.trace(&Course::new(rules, before)).reached;
    let mut course = Course::new(rules, case);
    course.closes_at.resize(case.area(), NEVER);
    for (cell, at) in case.size().spots().enumerate() {
        if reached.size().contains(at) && reached[at].cost().is_some() {
            // A walk may still begin there.
            course.closes_at[cell] = course.closes_at[cell].min(1);
        }
    }
    search.answer(&course)
}

/// The same, where each cell that was in a region is in none.
fn with_regions_visited(rules: &Rules, before: &Grid, case: &Grid) -> Answer {
    let groups = &rules.regions[0].groups;
    let Some(outside) = rules.symbols().find(|symbol| groups[symbol.index()].is_none()) else {
        return Solver::new().answer(case, rules);
    };
    let mut mixed = case.clone();
    for at in before.size().spots().filter(|&at| case.size().contains(at)) {
        if groups[before.cells[at].index()].is_some() {
            mixed.cells[at] = outside;
        }
    }
    Solver::new().answer(&mixed, rules)
}

/// The answer to `case` if the hazards and portals of the case `before` lie on its floor.
fn with_marks(rules: &Rules, before: &Grid, case: &Grid) -> Answer {
    let mut mixed = case.clone();
    for at in before.size().spots().filter(|&at| case.size().contains(at)) {
        let is_mark = matches!(rules.role(before.cells[at]), Cell::Hazard | Cell::Portal(_));
        if is_mark && rules.role(case.cells[at]) == Cell::Floor {
            mixed.cells[at] = before.cells[at];
        }
    }
    Solver::new().answer(&mixed, rules)
}

fn greatest_number(answer: &Answer) -> u32 {
    let in_table = match answer {
        Answer::Table(table) => table.values().iter().filter_map(|distance| distance.cost()).max(),
        Answer::Numbers(numbers) => numbers.iter().copied().max(),
        _ => None,
    };
    answer.number().or(in_table).unwrap_or(0)
}

//! Finds the size at which a wrong answer or a crash begins.
//!
//! One dial of a plain room is turned up, and halving finds two values close together of which the
//! first passes and the second fails. The room asks the same of the program's logic at both, so size
//! itself is the cause.

use std::ops::RangeInclusive;

use gridescape_core::{Grid, Model, Question, Size, Solver, Symbol};
use gridescape_gen::parts::{Mirror, largest_size, sized_case};
use gridescape_io::{Axis, InputForm};

use super::description::{commonest_portal, commonest_source, route_moves};
use super::room::Room;
use super::{LARGE_AREA, LARGE_SIDE, Quantity, SizeAdvice, SizeClue, SizeFinding};
use crate::diagnose::reply::{AnswerEntry, entries};
use crate::diagnose::subject::Subject;
use crate::mistakes::Mistake;
use crate::supply::Stream;
use crate::trial::{Result, Trial, alone};

/// The sides that do not grow, and the least value of the one that does.
const THIN: usize = 5;
const SMALL_SIDE: usize = 8;
/// A failure that begins at a shorter route, or at fewer of something, may be one of logic.
const LONG_ROUTE: usize = 60;
const MANY: usize = 16;
/// Where no room fails, this many random grids must all pass with a side one shorter, and three
/// quarters of as many fail. Chance does that less than once in 100,000 times.
const RANDOM_GRIDS: usize = 16;
/// The highest values of the narrow number types.
const TYPE_LIMITS: [usize; 4] = [127, 255, 32_767, 65_535];

/// What is turned up, while all else stays.
#[derive(Clone, Copy)]
enum Dial {
    /// The length of the wall that winds through this room.
    Route(Room),
    /// The sides, with the dearest floor. So a large answer needs no long route.
    Cost,
    /// One side of a thin strip.
    Side(Axis),
    /// The columns of the largest grid. A row that is one too short may harm only the last.
    LastColumn,
    /// How many of the symbol are in this room.
    Count(Room, Symbol),
    /// All sides.
    Area,
}

/// Where `failure` begins. The solution must be right on small cases.
pub(in crate::diagnose) fn find(subject: &Subject, failure: &Trial) -> Result<SizeFinding> {
    let search = ThresholdSearch { subject, model: subject.supply.model, case: &failure.cases[0] };
    let is_too_deep = failure.run.is_too_deep();
    let mut finding = SizeFinding::default();
    let mut dials = search.dials();
    let is_region_too_deep = is_too_deep && Mistake::RecursionTooDeep.applies_to(subject.problem);
    // The depth goes with the cells of a region, whatever its sides.
    dials.retain(|(dial, _)| !is_region_too_deep || matches!(dial, Dial::Area));
    for (dial, values) in dials {
        if let Some(found) = search.along(dial, values)? {
            finding = found;
            break;
        }
    }
    if is_too_deep {
        finding.mistake = is_region_too_deep.then_some(Mistake::RecursionTooDeep);
        finding.advice = (!is_region_too_deep).then_some(SizeAdvice::DeepRecursion);
    }
    Ok(finding)
}

struct ThresholdSearch<'a> {
    subject: &'a Subject<'a>,
    model: &'a Model,
    case: &'a Grid,
}

impl ThresholdSearch<'_> {
    /// Those of which the failing grid has much, with their values.
    fn dials(&self) -> Vec<(Dial, RangeInclusive<usize>)> {
        let (model, case, rules) = (self.model, self.case, &self.model.rules);
        let largest = largest_size(model);
        let longest = largest.longest_side();
        let mut dials = Vec::new();
        if self.subject.follows_the_rules() && !rules.asks_about_regions() {
            let moves = route_moves(rules, case).unwrap_or(case.area() / 2);
            if moves >= LONG_ROUTE {
                let room = Room::square(model, (3 * moves).isqrt() + 4);
                dials.push((Dial::Route(room), 0..=room.winding().winding_wall));
            }
            let dear = self.room(Dial::Cost, longest);
            if self.answer_in(dear) > self.answer_in(Room { is_dear: false, ..dear }) {
                dials.push((Dial::Cost, THIN..=longest));
            }
        }
        for axis in [Axis::Col, Axis::Row, Axis::Layer] {
            if side(axis, case.size()) >= LARGE_SIDE {
                let longest = side(axis, model.bounds.longest_sides());
                dials.push((Dial::Side(axis), SMALL_SIDE..=longest));
            }
        }
        let crowds = [commonest_source(rules, case), commonest_portal(rules, case)];
        for crowd in crowds.into_iter().flatten().filter(|crowd| crowd.count >= MANY) {
            let room = Room::square(model, (4 * crowd.count).isqrt() + 4);
            dials.push((Dial::Count(room, crowd.symbol), 4..=crowd.count + crowd.count / 2));
        }
        if case.size().cols == largest.cols && self.rows_are_text() {
            dials.push((Dial::LastColumn, largest.cols - 1..=largest.cols));
        }
        let is_ample = |&side: &usize| self.room(Dial::Area, side).size.cells() >= 4 * case.area();
        dials.push((Dial::Area, THIN..=(THIN..longest).find(is_ample).unwrap_or(longest)));
        dials
    }

    fn room(&self, dial: Dial, value: usize) -> Room {
        let model = self.model;
        let open = |layers, rows, cols| Room::open(model, Size { layers, rows, cols });
        let thin = THIN.min(model.bounds.most_cells() / value.max(1)).max(1);
        match dial {
            Dial::Route(room) => Room { winding_wall: value, ..room },
            Dial::Cost => Room { is_dear: true, ..Room::square(model, value) },
            Dial::Side(_) if model.bounds.square => open(1, value, value),
            Dial::Side(Axis::Layer) => open(value, thin, thin),
            Dial::Side(Axis::Row) => open(1, value, thin),
            Dial::Side(Axis::Col) => open(1, thin, value),
            Dial::LastColumn => Room::open(model, Size { cols: value, ..largest_size(model) }),
            Dial::Count(room, symbol) => room.crowded(symbol, value),
            Dial::Area => open(value, value, value),
        }
    }

    fn along(&self, dial: Dial, values: RangeInclusive<usize>) -> Result<Option<SizeFinding>> {
        let highest = *values.end();
        let mut boundary = self.boundary(dial, values)?;
        if let (None, Dial::Side(axis)) = (boundary, dial) {
            let side = side(axis, self.case.size());
            boundary = self.random_grids_begin_at(dial, side, highest)?.then_some([side - 1, side]);
        }
        let Some([low, high]) = boundary else { return Ok(None) };
        let (Some((_, passes)), Some((quantity, fails))) =
            (self.reading(dial, low), self.reading(dial, high))
        else {
            return Ok(None);
        };
        let least = match quantity {
            Quantity::Answer | Quantity::Moves => LONG_ROUTE,
            Quantity::Layers | Quantity::Rows | Quantity::Columns => LARGE_SIDE,
            Quantity::Symbols { .. } => MANY,
            Quantity::Cells => LARGE_AREA,
        };
        if fails < least || fails <= passes || self.is_only_the_area(dial, low, high)? {
            return Ok(None);
        }

        let most_cells = self.model.bounds.most_cells();
        let advice = match dial {
            Dial::Route(_) | Dial::Cost => {
                let is_near = |limit| (passes.saturating_sub(4)..=fails + 4).contains(&limit);
                let most = self.reading(dial, highest).map_or(0, |it| it.1).max(most_cells);
                if TYPE_LIMITS.into_iter().any(is_near) {
                    SizeAdvice::NarrowType { limit: passes }
                } else if self.is_capped(dial, [high, highest])? {
                    SizeAdvice::SmallInfinity { limit: passes, most }
                } else {
                    SizeAdvice::SmallNumber { limit: passes, most }
                }
            }
            Dial::Side(Axis::Col) | Dial::LastColumn
                if fails == highest && self.rows_are_text() =>
            {
                SizeAdvice::NoRoomForTheEnd { places: highest + 2 }
            }
            Dial::Side(_) | Dial::LastColumn if fails + 1 >= highest => {
                SizeAdvice::JustTooShort { quantity: quantity.clone(), places: highest + 2 }
            }
            Dial::Side(_) | Dial::LastColumn => {
                SizeAdvice::ShortSide { quantity: quantity.clone(), limit: passes, most: highest }
            }
            Dial::Count(..) | Dial::Area => {
                SizeAdvice::SmallArray { limit: passes, most: most_cells }
            }
        };
        let is_infinity = matches!(advice, SizeAdvice::SmallInfinity { .. });
        let mistake = if is_infinity { Mistake::SmallInfinity } else { Mistake::LargeInput };
        let size = self.room(dial, high).size.to_string();
        let is_exact = fails == passes + 1;
        let clue = SizeClue::Threshold { quantity, passes, fails, is_exact, size };
        Ok(Some(SizeFinding { advice: Some(advice), ..SizeFinding::named(mistake, clue) }))
    }

    /// What the user would call this value of the dial.
    fn reading(&self, dial: Dial, value: usize) -> Option<(Quantity, usize)> {
        let room = self.room(dial, value);
        Some(match dial {
            Dial::Route(_) => {
                let rules = &self.model.rules;
                let moves = route_moves(rules, &room.build(self.model)?)?;
                let is_a_distance = rules.question != Question::LongestWait;
                let answer =
                    self.answer_in(room).filter(|&answer| answer >= moves && is_a_distance);
                answer.map_or((Quantity::Moves, moves), |answer| (Quantity::Answer, answer))
            }
            Dial::Cost => (Quantity::Answer, self.answer_in(room)?),
            Dial::Side(Axis::Layer) => (Quantity::Layers, value),
            Dial::Side(Axis::Row) => (Quantity::Rows, value),
            Dial::Side(Axis::Col) | Dial::LastColumn => (Quantity::Columns, value),
            Dial::Count(_, symbol) => {
                let symbol = self.subject.problem.spelling(symbol).to_string();
                (Quantity::Symbols { symbol }, value)
            }
            Dial::Area => (Quantity::Cells, room.size.cells()),
        })
    }

    /// Whether a plain square with as many cells fails too.
    fn is_only_the_area(&self, dial: Dial, low: usize, high: usize) -> Result<bool> {
        let failing = self.room(dial, high);
        let square = Room::square(self.model, failing.size.cells().isqrt() + 1);
        let control = match dial {
            Dial::Cost => Room { is_dear: false, ..failing },
            Dial::Side(_) if square.size.rows < low => square,
            _ => return Ok(false),
        };
        self.any_fails(Vec::from_iter(control.build(self.model)))
    }

    /// Whether two different distances give one answer: a number that is too low, or no way.
    fn is_capped(&self, dial: Dial, values: [usize; 2]) -> Result<bool> {
        let cases = values.into_iter().filter_map(|it| self.room(dial, it).build(self.model));
        let trials = self.subject.tester.with_full_limits().run_all(alone(cases).collect())?;
        let question = self.model.rules.question;
        let mut seen = Vec::new();
        for reply in trials.iter().map(|trial| self.subject.reply(trial)) {
            let highest = |answer| {
                entries(answer, question).into_iter().filter(|&it| it != AnswerEntry::Wall).max()
            };
            seen.extend(reply.claim.as_ref().and_then(highest).zip(highest(&reply.right)));
        }
        let [(first, near), (second, far)] = seen[..] else { return Ok(false) };
        Ok(first == second && near < far && (first == AnswerEntry::NoWay || first < near))
    }

    /// Whether random grids begin to fail at exactly this `side`, and still do at the `longest`.
    fn random_grids_begin_at(&self, dial: Dial, side: usize, longest: usize) -> Result<bool> {
        let failures = |side: usize| -> Result<usize> {
            let random = &mut self.subject.supply.random(Stream::Square, u64::from(u32::MAX));
            let draw = |_| sized_case(self.model, self.room(dial, side).size, random);
            let inputs = alone((0..RANDOM_GRIDS).filter_map(draw)).collect();
            let trials = self.subject.tester.with_full_limits().run_all(inputs)?;
            Ok(trials.iter().filter(|trial| breaks(trial)).count())
        };
        Ok(!self.subject.is_spent()
            && 4 * failures(side)? >= 3 * RANDOM_GRIDS
            && failures(side - 1)? == 0
            && (side == longest || failures(longest)? > 0))
    }

    /// A value that passes and a higher one that fails, if the first passes and the last fails.
    fn boundary(&self, dial: Dial, values: RangeInclusive<usize>) -> Result<Option<[usize; 2]>> {
        let (mut passes, mut fails) = values.into_inner();
        let lowest = self.cases(dial, passes);
        if self.subject.is_spent()
            || lowest.is_empty()
            || !self.any_fails(self.cases(dial, fails))?
            || self.any_fails(lowest)?
        {
            return Ok(None);
        }
        while passes + 1 < fails && !self.subject.is_spent() {
            let middle = passes.midpoint(fails);
            let cases = self.cases(dial, middle);
            if cases.is_empty() {
                break;
            }
            if self.any_fails(cases)? {
                fails = middle;
            } else {
                passes = middle;
            }
        }
        Ok(Some([passes, fails]))
    }

    fn cases(&self, dial: Dial, value: usize) -> Vec<Grid> {
        let Some(case) = self.room(dial, value).build(self.model) else { return Vec::new() };
        if !matches!(dial, Dial::Side(_) | Dial::LastColumn | Dial::Area) {
            return vec![case];
        }
        // An array that is too short may show from one corner only.
        let image = Mirror::Rows.apply(&Mirror::Columns.apply(&case));
        let is_new = image != case && self.model.admits(&image);
        [case].into_iter().chain(is_new.then_some(image)).collect()
    }

    fn any_fails(&self, cases: Vec<Grid>) -> Result<bool> {
        let tester = self.subject.tester.with_full_limits().afresh();
        Ok(tester.run_all(alone(cases).collect())?.iter().any(breaks))
    }

    fn answer_in(&self, room: Room) -> Option<usize> {
        let answer = Solver::new().answer(&room.build(self.model)?, &self.model.rules);
        answer.number().map(|number| number as usize)
    }

    fn rows_are_text(&self) -> bool {
        matches!(&self.subject.problem.input, InputForm::Lines(lines) if !lines.spaced)
    }
}

fn side(axis: Axis, size: Size) -> usize {
    axis.of(size.last()) + 1
}

fn breaks(trial: &Trial) -> bool {
    trial.failed() && !trial.verdict.is_limit()
}

//! Finds what the time or the memory of a solution grows with.
//!
//! Each experiment compares two rooms that differ in one respect, at the smallest size where the
//! difference shows. The dearer one is stopped as soon as it has shown that.

use gridescape_core::search::Selection;
use gridescape_core::{Cell, Grid, Model, Question, Size};
use gridescape_gen::parts::Palette;
use gridescape_source::Source;
use gridescape_source::hints::{self, Recursion};

use super::description::{
    Commonest, commonest_portal, commonest_source, route_moves, spreading_source,
};
use super::meter::{CLEAR_MEMORY, CLEAR_TIME, Cost, CostMeter};
use super::room::Room;
use super::{Growth, SizeAdvice, SizeClue, SizeFinding, may_use_pypy};
use crate::diagnose::subject::Subject;
use crate::mistakes::Mistake;
use crate::program::PyPy;
use crate::trial::{Result, Trial, Verdict};

/// Even a search of every route ends at once on so few cells.
const ENDLESS_CELLS: usize = 12;
/// No search that visits each cell a few times, or even once for each other cell, is slow at this side.
const TINY_SIDE: usize = 20;
const FIRST_SIDE: usize = 32;
const MANY: usize = 8;

/// Why `failure` exceeds the limit on time or memory.
pub(in crate::diagnose) fn cause_of_limit(
    subject: &Subject,
    failure: &Trial,
) -> Result<SizeFinding> {
    let source = subject.tester.solution.source();
    let recursion = source.and_then(hints::recursive_search);
    if failure.cells() <= ENDLESS_CELLS {
        let endless =
            |Recursion { function, line }| SizeAdvice::EndlessRecursion { function, line };
        return Ok(SizeFinding { advice: recursion.map(endless), ..SizeFinding::default() });
    }
    let meter = CostMeter::new(&subject.tester, 1, failure.verdict == Verdict::MemoryLimit)?;
    if meter.start.verdict.is_limit() {
        return Ok(SizeFinding::default());
    }
    let case = failure.cases.iter().max_by_key(|case| case.area()).expect("an input has a case");
    let contrasts = Contrasts { meter, model: subject.supply.model, source, recursion, case };
    let finding = match subject.growth {
        Growth::Even(pair) => {
            // Copying a route is so quick that it may show only at full size.
            let is_unexplained = 2 * subject.growth.forecast(failure.cells()) < failure.run.time;
            let cause = if is_unexplained || contrasts.model.rules.question.prints_route() {
                contrasts.cause()?
            } else {
                contrasts.search_per_source(pair[0])?
            };
            match cause {
                None => Some(contrasts.even(pair)?),
                found => found,
            }
        }
        Growth::Flat(cost) if failure.cases.len() >= MANY => {
            let high = contrasts.meter.shown(cost);
            let clue = SizeClue::PerCase { high, cases: failure.cases.len() };
            Some(SizeFinding::advised(clue, SizeAdvice::ClearOnlyWhatIsUsed))
        }
        Growth::Steep(pair) => contrasts.cause()?.or_else(|| Some(contrasts.steep(pair))),
        Growth::Flat(_) | Growth::Unknown => contrasts.cause()?,
    };
    Ok(finding.unwrap_or_default())
}

struct Contrasts<'a> {
    meter: CostMeter<'a>,
    model: &'a Model,
    source: Option<&'a Source>,
    recursion: Option<Recursion>,
    /// The largest of the failure.
    case: &'a Grid,
}

/// What a failing grid has much of.
enum Factor {
    Sources(Commonest),
    Crowd(Commonest),
    Regions,
    /// Walls, and perhaps a long route between them.
    Walls {
        has_long_route: bool,
    },
}

impl Contrasts<'_> {
    /// Doubles the sides up to those of the failure, and at each step tries each factor.
    fn cause(&self) -> Result<Option<SizeFinding>> {
        if let Some(finding) = self.explosion()? {
            return Ok(Some(finding));
        }
        if let Some(advice) =
            self.tries_every_path().filter(|_| self.case.area() <= TINY_SIDE.pow(2))
        {
            return Ok(Some(SizeFinding { advice: Some(advice), ..SizeFinding::default() }));
        }
        let factors = self.factors();
        let layers = self.case.size().layers;
        let patience = (self.meter.tester.limits.time / 3).max(2 * CLEAR_TIME);
        let mut last: Option<Cost> = None;
        let mut side = FIRST_SIDE.min(self.case.area().isqrt() / 2).max(8);
        while last.is_none_or(|last| last.cells < self.case.area()) {
            let room =
                Room::open(self.model, Size { layers: side.min(layers), rows: side, cols: side });
            if last.is_some_and(|last| last.size == room.size) {
                break;
            }
            let Some(open) = self.meter.whole_cost(room, patience)? else { break };
            for factor in &factors {
                let finding = match factor {
                    Factor::Sources(sources) => self.sources(room, open, sources)?,
                    Factor::Crowd(crowd) => self.crowd(room, open, crowd)?,
                    Factor::Regions => self.regions(room, open)?,
                    Factor::Walls { has_long_route } => self.walls(room, open, *has_long_route)?,
                };
                if finding.is_some() {
                    return Ok(finding);
                }
            }
            last = Some(open);
            side *= 2;
        }
        Ok(last.and_then(|open| self.memory_for_each_cell(open)))
    }

    fn factors(&self) -> Vec<Factor> {
        let (rules, case) = (&self.model.rules, self.case);
        if rules.asks_about_regions() {
            return vec![Factor::Regions];
        }
        let is_many = |found: &Commonest| found.count >= MANY;
        let sources = commonest_source(rules, case).filter(is_many);
        let portals = commonest_portal(rules, case).filter(is_many);
        let size = case.size();
        let moves = route_moves(rules, case).unwrap_or(case.area() / 2);
        let has_long_route = moves >= 3 * (size.layers + size.rows + size.cols);

        // A program that searches from each source may be too slow with even one.
        let spreading = sources.or_else(|| spreading_source(rules, case));
        let mut factors = Vec::from_iter(spreading.map(Factor::Sources));
        factors.extend([portals, sources].into_iter().flatten().map(Factor::Crowd));
        if has_long_route || rules.cells_with(case, Cell::Wall).len() >= MANY {
            factors.push(Factor::Walls { has_long_route });
        }
        factors
    }

    /// A cost that multiplies with each further row and column. The number of routes does that,
    /// and nothing else.
    fn explosion(&self) -> Result<Option<SizeFinding>> {
        let hazard = Palette::new(self.model).hazard;
        let mut furnishings: Vec<Box<dyn Fn(Room) -> Room>> = vec![Box::new(|room| room)];
        if let Some(hazard) = hazard {
            furnishings.push(Box::new(move |room| room.crowded(hazard, 1)));
        }
        // A recursion that remembers only its successes is slow where there are dead ends.
        if self.recursion.is_some() {
            furnishings.push(Box::new(Room::comb));
        }
        for furnish in furnishings {
            // The rows and the columns grow in turn, since one more of each may cost a hundredfold.
            let room = |both_sides: usize| {
                let square = Room::square(self.model, both_sides / 2).size;
                furnish(Room::open(self.model, Size { cols: both_sides.div_ceil(2), ..square }))
            };
            let Some([low, high]) = self.exploding_pair(room)? else { continue };
            let [low, high] = [low, high].map(|cost| self.meter.shown(cost));
            let has_walls = room(TINY_SIDE).winding_wall > 0;
            let clue = SizeClue::Explodes { low, high, has_walls };
            return Ok(Some(match self.tries_every_path() {
                Some(advice) => SizeFinding::advised(clue, advice),
                None => SizeFinding::named(Mistake::MarksTooLate, clue),
            }));
        }
        Ok(None)
    }

    fn exploding_pair(&self, room: impl Fn(usize) -> Room) -> Result<Option<[Cost; 2]>> {
        let noticeable = self.meter.noticeable();
        let largest = self.meter.cost(room(2 * TINY_SIDE), 3 * noticeable)?;
        if !largest.is_some_and(|cost| cost.was_stopped) {
            return Ok(None);
        }
        // A run that is slow and yet ends tells this from an endless loop.
        for sides in 8..2 * TINY_SIDE {
            let Some(low) = self.meter.cost(room(sides), 20 * noticeable)? else { continue };
            if low.was_stopped {
                break;
            }
            if low.time >= noticeable {
                let high = self.meter.cost(room(sides + 4), 4 * low.time)?;
                return Ok(high.filter(|high| high.was_stopped).map(|high| [low, high]));
            }
        }
        Ok(None)
    }

    fn sources(&self, room: Room, open: Cost, sources: &Commonest) -> Result<Option<SizeFinding>> {
        // Open ground has no hazard, and so leaves out the search for it.
        let one = room.crowded(sources.symbol, 1);
        let Some(low) = self.meter.whole_cost(one, self.meter.limit_beside(open))? else {
            return Ok(None);
        };
        // Half a row makes the queue no longer than one source does.
        let count = room.size.cols / 2;
        let Some(high) = self.meter.dearer(room.crowded(sources.symbol, count), low)? else {
            return Ok(None);
        };
        let [low, high] = [low, high].map(|cost| self.meter.shown(cost));
        let clue = SizeClue::PerSource { low, high, count, symbol: self.spelling(sources) };
        Ok(Some(match self.model.rules.role(sources.symbol) {
            Cell::Goal => SizeFinding::advised(clue, SizeAdvice::OneSearchFromAll),
            _ => SizeFinding::named(Mistake::SearchPerSource, clue),
        }))
    }

    /// With a few sources such a program is slow in step with its cells, as a right one is.
    fn search_per_source(&self, small: Cost) -> Result<Option<SizeFinding>> {
        let Some(sources) = spreading_source(&self.model.rules, self.case) else { return Ok(None) };
        let room = Room::open(self.model, small.size);
        let Some(open) = self.meter.whole_cost(room, self.meter.limit_beside(small))? else {
            return Ok(None);
        };
        self.sources(room, open, &sources)
    }

    fn crowd(&self, room: Room, open: Cost, crowd: &Commonest) -> Result<Option<SizeFinding>> {
        let count = (room.size.cells() / 3).min(crowd.count);
        let Some(high) = self.meter.dearer(room.crowded(crowd.symbol, count), open)? else {
            return Ok(None);
        };
        let is_portal = matches!(self.model.rules.role(crowd.symbol), Cell::Portal(_));
        // A search for each source shows with a crowd first, and with a few only on a larger grid.
        for times in [2, 4].into_iter().filter(|_| !is_portal) {
            let larger = Room::square(self.model, times * room.size.cols);
            if let Some(open) = self.meter.whole_cost(larger, self.meter.limit_beside(high))?
                && let Some(finding) = self.sources(larger, open, crowd)?
            {
                return Ok(Some(finding));
            }
        }
        let [low, high] = [open, high].map(|cost| self.meter.shown(cost));
        let clue = SizeClue::Crowd { low, high, count, symbol: self.spelling(crowd) };
        let advice = match is_portal {
            true => SizeAdvice::EmptyThePortals,
            false => self.list_as_queue().unwrap_or(SizeAdvice::ConstantWorkForEach),
        };
        Ok(Some(SizeFinding::advised(clue, advice)))
    }

    fn regions(&self, room: Room, open: Cost) -> Result<Option<SizeFinding>> {
        let dotted = Room { is_dotted: true, ..room };
        let rules = &self.model.rules;
        let count_in = |room: Room| {
            let case = room.build(self.model)?;
            Some(Selection::best(rules, &rules.regions[0], &case).map().regions.len())
        };
        let (Some(few), Some(many)) = (count_in(room), count_in(dotted)) else { return Ok(None) };
        if many < MANY * few.max(1) {
            return Ok(None);
        }
        let Some(high) = self.meter.dearer(dotted, open)? else { return Ok(None) };
        let [low, high] = [open, high].map(|cost| self.meter.shown(cost));
        let clue = SizeClue::PerRegion { low, high, few, many };
        Ok(Some(SizeFinding::advised(clue, SizeAdvice::NoPassForEachRegion)))
    }

    fn walls(&self, room: Room, open: Cost, has_long_route: bool) -> Result<Option<SizeFinding>> {
        let walled = self.meter.cost(room.comb(), self.meter.limit_beside(open))?;
        let Some(high) = walled.filter(|&walled| self.meter.is_dearer(walled, open)) else {
            let (control, cost) = walled.map_or((room, open), |walled| (room.comb(), walled));
            return if has_long_route { self.route(room, control, cost) } else { Ok(None) };
        };
        let [low, high] = [open, high].map(|cost| self.meter.shown(cost));
        let advice = self.tries_every_path().unwrap_or(match self.model.rules.budget() {
            Some(_) => SizeAdvice::OneSearchForAllWalls,
            None => SizeAdvice::VisitOnce,
        });
        Ok(Some(SizeFinding::advised(SizeClue::Walls { low, high }, advice)))
    }

    /// `control` has the size of `room` and a short route, and takes `short`.
    fn route(&self, room: Room, control: Room, short: Cost) -> Result<Option<SizeFinding>> {
        let Some(long) = self.meter.dearer(room.winding(), short)? else { return Ok(None) };
        let (Some(many), Some(few)) = (self.moves_in(room.winding()), self.moves_in(control))
        else {
            return Ok(None);
        };
        let [low, high] = [short, long].map(|cost| self.meter.shown(cost));
        let clue = SizeClue::Route { low, high, few, many };
        Ok(Some(match self.grows_with_unused_walls(room, long)? {
            Some(true) => SizeFinding::advised(clue, SizeAdvice::NoPassForEachMove),
            Some(false) if self.model.rules.question.prints_route() => {
                let line = self.source.and_then(hints::growing_string);
                let advice = line.map(|line| SizeAdvice::StringGrows { line });
                SizeFinding { advice, ..SizeFinding::named(Mistake::RouteCopied, clue) }
            }
            _ => SizeFinding::advised(clue, SizeAdvice::ConstantWorkForEachMove),
        }))
    }

    /// A copy of the route costs the same in any grid, and a pass over the grid for each move does
    /// not. So this puts a shorter corridor into a far larger grid, where no noise hides that.
    fn grows_with_unused_walls(&self, room: Room, long: Cost) -> Result<Option<bool>> {
        let Size { layers, rows, cols } = room.size;
        let half = Room::open(self.model, Size { layers, rows: rows / 2, cols: cols / 2 });
        let size = Room::open(self.model, Size { layers, rows: 4 * rows, cols: 4 * cols }).size;
        let padded = Room { size, ..half };
        if self.moves_in(half.winding()) != self.moves_in(padded.winding()) {
            return Ok(None);
        }
        let patience = self.meter.tester.limits.time;
        let alone = self.meter.whole_cost(half.winding(), self.meter.limit_beside(long))?;
        let (Some(alone), Some(walls)) = (alone, self.meter.whole_cost(padded, patience)?) else {
            return Ok(None);
        };
        let allowed = 2 * (alone.time + walls.time) + self.meter.noticeable();
        Ok(self.meter.cost(padded.winding(), allowed)?.map(|cost| cost.was_stopped))
    }

    fn memory_for_each_cell(&self, open: Cost) -> Option<SizeFinding> {
        let bytes = open.memory / open.cells as u64;
        let is_the_cause = self.meter.watches_memory
            && open.memory >= CLEAR_MEMORY
            && 2 * bytes * self.case.area() as u64 >= self.meter.tester.limits.memory;
        let clue = SizeClue::Memory { high: self.meter.shown(open) };
        let floods_by_recursion = self.recursion.is_some() && self.model.rules.asks_about_regions();
        is_the_cause.then(|| match floods_by_recursion {
            true => SizeFinding::named(Mistake::RecursionTooDeep, clue),
            false => SizeFinding::advised(clue, SizeAdvice::LessForEachCell { bytes }),
        })
    }

    fn steep(&self, pair: [Cost; 2]) -> SizeFinding {
        let [low, high] = pair.map(|cost| self.meter.shown(cost));
        let advice = self.list_as_queue().unwrap_or(SizeAdvice::VisitOnce);
        SizeFinding::advised(SizeClue::Grows { low, high }, advice)
    }

    /// The method is right, so the question is whether the time goes to the search at all.
    fn even(&self, pair: [Cost; 2]) -> Result<SizeFinding> {
        let [low, high] = pair.map(|cost| self.meter.shown(cost));
        let searched = pair[1];
        let used = Room::square(self.model, 4).size;
        let walls = Room { used, ..Room::open(self.model, searched.size) };
        if !Palette::new(self.model).walls.is_empty()
            && searched.cells == searched.size.cells()
            && let Some(idle) = self.meter.whole_cost(walls, 3 * searched.time)?
            && 3 * idle.time >= 2 * searched.time
        {
            // With a table to print, the printing may be what is slow.
            let prints_little = self.model.rules.question != Question::Table;
            let advice = match self.source.and_then(hints::slow_reader).filter(|_| prints_little) {
                Some((reader, line)) => SizeAdvice::SlowReading { line, reader },
                None => SizeAdvice::TimeIsOutsideTheSearch,
            };
            let clue = SizeClue::WithoutSearch { low: self.meter.shown(idle), high };
            return Ok(SizeFinding::advised(clue, advice));
        }
        // If PyPy is here, it has been tried in vain.
        let tester = &self.meter.tester;
        let may_use_pypy =
            may_use_pypy(tester) && !matches!(tester.solution.pypy()?, PyPy::Ready { .. });
        let advice = SizeAdvice::MethodIsRight { may_use_pypy };
        Ok(SizeFinding::advised(SizeClue::Grows { low, high }, advice))
    }

    fn tries_every_path(&self) -> Option<SizeAdvice> {
        let Recursion { function, line } = self.recursion.clone()?;
        Some(SizeAdvice::TriesEveryPath { function, line })
    }

    fn list_as_queue(&self) -> Option<SizeAdvice> {
        self.source.and_then(hints::list_as_queue).map(|line| SizeAdvice::ListAsQueue { line })
    }

    fn moves_in(&self, room: Room) -> Option<usize> {
        route_moves(&self.model.rules, &room.build(self.model)?)
    }

    fn spelling(&self, found: &Commonest) -> String {
        self.meter.tester.problem.spelling(found.symbol).to_string()
    }
}

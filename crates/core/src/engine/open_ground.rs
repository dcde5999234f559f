//! Without walls there is nothing to search: every distance is the Manhattan distance.
//!
//! The walker is safe all the way to an end exactly if it gets to that end before any hazard
//! could: a hazard that caught it on the way would be at the end no later. So each side of the
//! grid needs only the hazard's time at each of its cells, which two sweeps give:
//!
//! ```text
//! . F . . . .
//! . . . . . F
//! . . . . . .
//! - 2 - - - 1     each hazard, dropped straight onto the side
//! 3 2 3 3 2 1     and spread along it
//! ```

use super::ends::shelter;
use super::{Attempt, Engine, GaveUp, Tuning};
use crate::bits::ones;
use crate::engine::EngineRules;
use crate::planes::{Mark, Planes};
use crate::{Goal, Pos};

/// Bounds the memory for the times along a side.
const LONGEST_SIDE: usize = 1 << 20;
/// What a hazard or portal costs, in cells of the queue engine. A cell of a side costs one.
const MARK_COST: usize = 4;
const NEVER: usize = usize::MAX / 4;

/// A grid without walls, and not so thin that its sides outweigh it.
pub(super) fn accepts(planes: &Planes) -> bool {
    let (cols, stride) = (planes.cols, planes.stride());
    let is_open = |first: usize| {
        let ends = [first, first + cols - 1];
        let [head, tail] = ends.map(|cell| cell / 64);
        let (from_first, to_last) = (u64::MAX << (ends[0] % 64), u64::MAX >> (63 - ends[1] % 64));
        let walls = |word: usize| !planes.open[word];
        if head == tail {
            return walls(head) & from_first & to_last == 0;
        }
        let between = planes.open[head + 1..tail].iter().fold(0, |any, word| any | !word);
        walls(head) & from_first | between | walls(tail) & to_last == 0
    };
    planes.rows.max(cols) <= LONGEST_SIDE && (0..planes.rows).all(|row| is_open(row * stride))
}

/// Gives up where a walk may need several jumps, or a hazard must go round the goal. Also among
/// many marks or between long sides: one of them is near then, and a flood ends sooner.
pub(super) fn minutes(
    planes: &Planes,
    rules: EngineRules,
    scratch: &mut Vec<usize>,
    tuning: Tuning,
) -> Attempt {
    let start = planes.start;
    let mut budget = tuning.budget(Engine::OpenGround, planes);
    if rules.goal != Goal::ReachCell {
        budget.book(planes.rows + planes.cols, 0)?;
    }
    let marks = ones(&planes.marks).map(|at| budget.book(MARK_COST, 0).map(|()| planes.pos(at)));
    let marks: Vec<Pos> = marks.collect::<Result<_, _>>()?;
    let nearest_mark = |to: Pos| marks.iter().map(|at| at.manhattan(to)).min();
    let minutes = match (rules.goal, planes.goal, planes.mark) {
        (Goal::ReachCell, None, _) => None,
        (Goal::ReachCell, Some(goal), Mark::Hazard) if shelter(planes, rules).is_none() => {
            let walk = start.manhattan(goal);
            nearest_mark(goal).is_none_or(|burns| walk < burns).then_some(walk)
        }
        (Goal::ReachCell, Some(goal), Mark::Portal) if planes.letters.is_empty() => {
            let jump = rules.jump_minutes() as usize;
            let jumping = nearest_mark(start).zip(nearest_mark(goal)).map(|(a, b)| a + jump + b);
            Some(start.manhattan(goal).min(jumping.unwrap_or(NEVER)))
        }
        (Goal::LeaveGrid | Goal::StandOnBorder, _, Mark::Hazard) => {
            let (bottom, right) = (planes.rows - 1, planes.cols - 1);
            [(false, 0), (false, bottom), (true, 0), (true, right)]
                .into_iter()
                .filter_map(|(upright, line)| to_side(planes, &marks, upright, line, scratch))
                .min()
        }
        _ => return Err(GaveUp),
    };
    Ok(minutes.map(|minutes| minutes as u32 + rules.exit_minutes()))
}

/// The steps to the nearest safe cell of a row, or of a column if `upright`.
fn to_side(
    planes: &Planes,
    hazards: &[Pos],
    upright: bool,
    line: usize,
    burns: &mut Vec<usize>,
) -> Option<usize> {
    let along_and_away = |at: Pos| {
        if upright { (at.row, at.col.abs_diff(line)) } else { (at.col, at.row.abs_diff(line)) }
    };
    burns.clear();
    burns.resize(if upright { planes.rows } else { planes.cols }, NEVER);
    for (along, away) in hazards.iter().copied().map(along_and_away) {
        burns[along] = burns[along].min(away);
    }
    let spread = |behind: usize, minute: &mut usize| {
        *minute = (behind + 1).min(*minute);
        *minute
    };
    burns.iter_mut().fold(NEVER, spread);
    burns.iter_mut().rfold(NEVER, spread);
    let (from, away) = along_and_away(planes.start);
    let walks =
        burns.iter().enumerate().map(|(along, &burns)| (away + along.abs_diff(from), burns));
    walks.filter(|(walk, burns)| walk < burns).map(|(walk, _)| walk).min()
}

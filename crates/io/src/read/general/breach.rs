//! Names a bound or a promise that a case breaks, and finds its place in an exact file.

use gridescape_core::{Breach, Grid, Pos, Promise, Size, Symbol};

use super::fields;
use crate::problem::{Axis, Field, Judge};
use crate::read::complaint::{Complaint, Quantity, Written};
use crate::read::error::{Place, ReadError};

/// Checks `case`, which stands in an exact file from `first_line` on.
pub(super) fn check(problem: &Judge, case: &Grid, first_line: u64) -> Result<(), ReadError> {
    let model = &problem.model;
    let Err(breach) = model.check_bounds(case).and_then(|()| model.check_promises(case)) else {
        return Ok(());
    };
    // The text has gone by, but in an exact file it is what the writer makes of the case.
    let text = written(problem, case);
    let mut changed = case.clone();
    let complaint = match breach {
        Breach::Size => wrong_size(problem, case.size()),
        Breach::Number { index } => {
            // The place is where the text first differs from that of a changed case.
            changed.numbers[index] = u32::from(case.numbers[index] == 0);
            let (least, most) = model.bounds.numbers[index].range(case.size()).into_inner();
            let quantity = Quantity::of(problem, Field::Number(index));
            Complaint::NumberOutOfRange { quantity, least, most }
        }
        Breach::Count { symbol, count } => {
            Complaint::SymbolCount { symbol: Written::of(problem, symbol), count }
        }
        Breach::ListLength => {
            let length = model.bounds.list.expect("only a list has a length").length;
            let (least, most) = length.range(case.size()).into_inner();
            let quantity = Quantity::of(problem, Field::ListLength);
            Complaint::NumberOutOfRange { quantity, least, most }
        }
        Breach::EndCount { end, count } => Complaint::EndCount { end: end.into(), count },
        Breach::End { end, .. } => Complaint::EndMisplaced { end: end.into() },
        Breach::Promise { promise, at } => {
            if let Some(at) = at {
                change_cell(problem, &mut changed, at);
            }
            broken(promise)
        }
    };
    let other_text = written(problem, &changed);
    let offset = text.bytes().zip(other_text.bytes()).position(|(byte, other)| byte != other);
    let mut place = Place::in_text(&text, offset.unwrap_or(0));
    place.line += first_line - 1;
    Err(place.error(complaint))
}

/// Why the statement does not allow `size`.
pub(super) fn wrong_size(problem: &Judge, size: Size) -> Complaint {
    let bounds = &problem.model.bounds;
    for (axis, side) in [(Axis::Layer, size.layers), (Axis::Row, size.rows), (Axis::Col, size.cols)]
    {
        let allowed = fields::allowed(problem, Field::Side(axis));
        if !allowed.contains(&side) {
            let quantity = Quantity::of(problem, Field::Side(axis));
            let (least, most) = allowed.into_inner();
            return Complaint::SideOutOfRange { quantity, least, most, found: side };
        }
    }
    if bounds.square && size.rows != size.cols {
        return Complaint::NotSquare { size: size.to_string() };
    }
    let (least, most) = (*bounds.cells.start(), bounds.most_cells());
    Complaint::CellsOutOfRange { least, most, found: size.cells() }
}

fn broken(promise: Promise) -> Complaint {
    match promise {
        Promise::WayExists => Complaint::NoWay,
        Promise::NotAllWalls => Complaint::AllWalls,
        Promise::WalledBorder => Complaint::OpenBorder,
        Promise::PortalsInPairs => Complaint::UnpairedPortal,
        Promise::KeysInOrder => Complaint::KeysOutOfOrder,
        Promise::DifferentEnds => Complaint::SameEnds,
        Promise::RegionCount { only_counted, least, most } => {
            let (is_exact, most) = (least == most, (most < u32::MAX).then_some(most));
            match only_counted {
                true => Complaint::CountedRegions { least, most, is_exact },
                false => Complaint::RegionCount { least, most, is_exact },
            }
        }
        Promise::RegionSize(most) => Complaint::RegionTooLarge { most },
    }
}

/// Puts any other symbol on `at`, if there is one.
fn change_cell(problem: &Judge, case: &mut Grid, at: Pos) {
    let next = (case.cells[at].index() + 1) % problem.spellings.len();
    case.cells[at] = Symbol(next as u8);
}

fn written(problem: &Judge, case: &Grid) -> String {
    let mut text = Vec::new();
    // A case that cannot be written, such as one that is not square, is shown without its text.
    let _ = problem.write_case(&mut text, case);
    String::from_utf8_lossy(&text).into_owned()
}

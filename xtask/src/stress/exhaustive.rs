//! Every small grid, numbered.

use gridescape_core::{Cell, Family, Grid, Pos};
use gridescape_io::Judge;

/// Every grid of up to so many cells is tried.
const SMALL: usize = 9;

pub(super) struct Exhaustive {
    /// Each with the number of its first grid.
    sizes: Vec<(u64, Size)>,
    pub(super) count: u64,
}

/// The grids of one family and size.
struct Size {
    family: Family,
    rows: usize,
    cols: usize,
    /// Each way to place the start and the goal, as indices of cells.
    ends: Vec<(usize, Option<usize>)>,
    /// What any other cell may hold.
    kinds: Vec<Cell>,
}

impl Exhaustive {
    /// Only an inner start tests the hazard, so for that there are also 3×4, 4×3 and perhaps 4×4.
    pub(super) fn new(four_by_four: bool) -> Self {
        let small = (1..=SMALL).flat_map(|area| {
            (1..=area).filter(move |rows| area % rows == 0).map(move |rows| (rows, area / rows))
        });
        let larger = [(3, 4), (4, 3)].into_iter().chain(four_by_four.then_some((4, 4)));
        let mut families = gridescape_selftest::families();
        families.retain(|&family| Judge::all().iter().any(|judge| judge.family == family));

        let (mut sizes, mut count) = (Vec::new(), 0);
        for (rows, cols) in small.chain(larger) {
            for &family in &families {
                if rows * cols <= SMALL || (family.has_hazards() && !family.has_goal()) {
                    let size = Size::new(family, rows, cols);
                    let first = count;
                    count += size.count();
                    sizes.push((first, size));
                }
            }
        }
        Self { sizes, count }
    }

    pub(super) fn case(&self, number: u64) -> (Family, Grid) {
        let (first, size) = &self.sizes[self.sizes.partition_point(|size| size.0 <= number) - 1];
        (size.family, size.grid(number - first))
    }
}

impl Size {
    fn new(family: Family, rows: usize, cols: usize) -> Self {
        let area = rows * cols;
        let is_inner = |&cell: &usize| {
            (1..rows - 1).contains(&(cell / cols)) && (1..cols - 1).contains(&(cell % cols))
        };
        let starts = (0..area).filter(|cell| area <= SMALL || is_inner(cell));
        let ends = if family.has_corner_ends() {
            vec![(0, Some(area - 1))]
        } else if family.has_goal() {
            let goals = |start| (0..area).filter(move |&goal| goal != start);
            starts.flat_map(|start| goals(start).map(move |goal| (start, Some(goal)))).collect()
        } else {
            starts.map(|start| (start, None)).collect()
        };
        let mut kinds = vec![Cell::Wall, Cell::Floor];
        kinds.extend(family.has_hazards().then_some(Cell::Hazard));
        kinds.extend((0..family.portal_letters().min(2)).map(Cell::Portal));
        Self { family, rows, cols, ends, kinds }
    }

    /// What `cell` may hold, given the ends.
    fn choices(&self, cell: usize, (start, goal): (usize, Option<usize>)) -> &[Cell] {
        match self.family.has_corner_ends() {
            true if cell == start => &self.kinds[1..],
            false if cell == start || Some(cell) == goal => &[Cell::Floor],
            _ => &self.kinds,
        }
    }

    fn count(&self) -> u64 {
        let cells = 0..self.rows * self.cols;
        let fillings = |ends| cells.clone().map(move |cell| self.choices(cell, ends).len() as u64);
        self.ends.iter().map(|&ends| fillings(ends).product::<u64>()).sum()
    }

    /// Reads `number` as digits, each of which makes one choice.
    fn grid(&self, number: u64) -> Grid {
        let mut digits = number as u32;
        let mut choose = |among: usize| {
            let choice = digits % among as u32;
            digits /= among as u32;
            choice as usize
        };
        let ends = self.ends[choose(self.ends.len())];
        let place = |cell| Pos::new(cell / self.cols, cell % self.cols);
        Grid::from_fn(self.rows, self.cols, place(ends.0), ends.1.map(place), |at| {
            let choices = self.choices(at.row * self.cols + at.col, ends);
            choices[choose(choices.len())]
        })
        .expect("the start is open")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_size_holds_each_of_its_grids_once() {
        // Four cells: the ends, times what the other cells can hold.
        for (id, count) in [("fire3", 4 * 27), ("abc184e", 12 * 16), ("lc3552", 3 * 64)] {
            let family = Judge::find(id).unwrap().family;
            let size = Size::new(family, 2, 2);
            let grids: HashSet<Grid> = (0..size.count()).map(|number| size.grid(number)).collect();
            assert_eq!((size.count() as usize, grids.len()), (count, count), "{id}");
            assert!(grids.iter().all(|grid| family.admits(grid)));
        }
    }
}

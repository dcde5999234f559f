//! Each shape is what its name says.

use gridescape_core::verify::Timeline;
use gridescape_core::{Cell, Family, Goal, Grid, Rules, Solver};
use gridescape_gen::{Generator, Shape};

const REACH: Rules = Rules::new(Goal::ReachCell);
const FIRE: Family = Family::new(Rules::new(Goal::LeaveGrid)).with_hazards();
const FLOOD: Family = Family::new(REACH.with_sheltered_goal()).with_hazards();
const SLOW_JUMPS: Family = Family::new(REACH.with_slow_jumps()).with_portals(26);
const CORNERS: Family = Family::new(REACH).with_portals(26).with_corner_ends();

fn grids(family: Family, shape: Shape, rows: usize, cols: usize) -> impl Iterator<Item = Grid> {
    let generator = Generator::new(family, 5).with_shape(shape).with_size(rows, cols).unwrap();
    (0..40).map(move |index| generator.grid(index))
}

fn without_marks(grid: &Grid) -> Grid {
    let plain = |at| if grid.cell(at) == Cell::Wall { Cell::Wall } else { Cell::Floor };
    Grid::from_fn(grid.rows(), grid.cols(), grid.start(), grid.goal(), plain).unwrap()
}

#[test]
fn every_shape_fits_every_family_at_every_small_size() {
    for family in [FIRE, FLOOD, SLOW_JUMPS, CORNERS, Family::new(REACH)] {
        for &shape in Shape::ALL {
            for (rows, cols) in (1..=6).flat_map(|rows| (1..=6).map(move |cols| (rows, cols))) {
                if rows * cols < family.min_area() {
                    continue;
                }
                for grid in grids(family, shape, rows, cols).take(10) {
                    assert_eq!((grid.rows(), grid.cols()), (rows, cols));
                    assert!(family.admits(&grid), "{shape} {grid:?}");
                }
            }
        }
    }
}

#[test]
fn races_against_the_hazard_turn_on_one_minute() {
    for family in [FIRE, FLOOD] {
        for (shape, lead) in [(Shape::RaceWon, 1), (Shape::RaceTied, 0), (Shape::RaceLost, -1)] {
            for grid in grids(family, shape, 9, 13) {
                let rules = family.rules();
                let route = Solver::new().route(&without_marks(&grid), rules).unwrap();
                let gate = route.cells().count() - 1 - usize::from(rules.goal_is_sheltered());
                let burns = Timeline::new(&grid, rules).hazard(route.cells().nth(gate).unwrap());
                assert_eq!(burns, (gate as u32).checked_add_signed(lead), "{grid:?}");
                assert_eq!(Solver::new().minutes(&grid, rules).is_some(), lead > 0, "{grid:?}");
            }
        }
    }
}

#[test]
fn a_jump_that_wins_its_race_saves_one_minute() {
    for family in [SLOW_JUMPS, CORNERS] {
        for (shape, saved) in [(Shape::RaceWon, 1), (Shape::RaceTied, 0), (Shape::RaceLost, 0)] {
            for grid in grids(family, shape, 9, 13) {
                let [jumping, walking] = [&grid, &without_marks(&grid)]
                    .map(|grid| Solver::new().minutes(grid, family.rules()).unwrap());
                assert_eq!((grid.portals().count(), walking - jumping), (2, saved), "{grid:?}");
            }
        }
    }
}

#[test]
fn corridors_are_long_and_can_be_escaped() {
    for shape in [Shape::Snake, Shape::Columns, Shape::Spiral, Shape::Stairs] {
        for family in [FIRE, FLOOD, SLOW_JUMPS] {
            for grid in grids(family, shape, 30, 41) {
                let minutes = Solver::new().minutes(&grid, family.rules());
                assert!(minutes > Some(grid.area() as u32 / 3), "{minutes:?} {grid:?}");
            }
        }
    }
}

#[test]
fn a_grid_depends_on_its_seed_and_index_alone() {
    let grid = |seed, index| Generator::new(FIRE, seed).with_size(9, 9).unwrap().grid(index);
    assert_eq!(grid(1, 2), grid(1, 2));
    assert_ne!(grid(1, 2), grid(2, 1));
    assert_ne!(grid(1, 2), grid(1, 3));
}

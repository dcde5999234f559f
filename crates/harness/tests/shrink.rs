//! The shrinker, on the wrong solvers of the catalogue and on failures that need size.

use std::time::{Duration, Instant};

use gridescape_core::{Cell, Family, Goal, Grid, Pos, Rules, verify};
use gridescape_harness::catalogue::{Mistake, variants};
use gridescape_harness::sample;
use gridescape_harness::shrink::{cells, shrink, shrink_in_groups};

const REACH: Rules = Rules::new(Goal::ReachCell);
const FIRE: Family = Family::new(Rules::new(Goal::LeaveGrid)).with_hazards();
const FAMILIES: [Family; 7] = [
    FIRE,
    Family::new(Rules::new(Goal::StandOnBorder)).with_hazards(),
    Family::new(REACH.with_sheltered_goal()).with_hazards(),
    Family::new(REACH),
    Family::new(REACH).with_portals(1),
    Family::new(REACH.with_slow_jumps()).with_portals(26),
    Family::new(REACH).with_portals(26).with_corner_ends(),
];

fn later() -> Instant {
    Instant::now() + Duration::from_secs(600)
}

fn grid(rows: usize, cols: usize, index: u64) -> Grid {
    sample::sized(FIRE, rows, cols, &mut sample::random(3, index))
}

#[test]
fn every_wrong_solver_has_a_small_killer() {
    for family in FAMILIES {
        let any_route = family.rules().goal() == Goal::StandOnBorder;
        for variant in variants(family) {
            let killer = variant.smallest_killer(family, any_route);
            let killer = killer.unwrap_or_else(|| panic!("{variant:?} is right on {family:?}"));
            assert!(family.admits(&killer) && variant.fails_on(&killer, family, any_route));
            assert!(killer.area() <= 20, "{variant:?} {killer:?}");
        }
    }
}

#[test]
fn failures_on_larger_grids_shrink_to_a_few_cells_within_the_family() {
    for family in FAMILIES {
        for variant in Mistake::ALL.iter().filter_map(|m| m.variants(family).first().copied()) {
            let fails = |grid: &Grid| variant.fails_on(grid, family, false);
            let mut grids =
                (0..).map(|index| sample::sized(family, 14, 19, &mut sample::random(2, index)));
            let found = grids.find(fails).unwrap();
            let small = shrink(vec![found], family, later(), |cases| {
                assert!(family.admits(&cases[0]));
                fails(&cases[0])
            });
            assert!(fails(&small[0]) && cells(&small) <= 25, "{variant:?} {small:?}");
        }
    }
}

#[test]
fn a_full_size_grid_shrinks_to_its_threshold_in_few_tries() {
    let mut tries = 0;
    let small = shrink(vec![grid(1000, 1000, 0)], FIRE, later(), |cases| {
        tries += 1;
        cases[0].cols() > 700
    });
    assert_eq!((small[0].rows(), small[0].cols()), (1, 701));
    assert!(tries < 300, "{tries}");
}

#[test]
fn open_ground_is_fenced_in_as_it_shrinks() {
    let open = Grid::from_fn(41, 41, Pos::new(20, 20), None, |_| Cell::Floor).unwrap();
    let is_far = |cases: &[Grid]| verify::simulate(&cases[0], FIRE.rules()) == Some(21);
    assert_eq!(cells(&shrink(vec![open], FIRE, later(), is_far)), 3 * 22);
}

#[test]
fn two_cases_are_kept_if_both_are_needed() {
    let cases: Vec<Grid> = (0..500).map(|i| grid(if i == 321 { 9 } else { 4 }, 5, i)).collect();
    let fails = |cases: &[Grid]| cases.windows(2).any(|pair| pair[0].rows() > pair[1].rows());
    let small = shrink(cases.clone(), FIRE, later(), fails);
    assert_eq!(small.iter().map(Grid::area).collect::<Vec<_>>(), [2, 1]);
    let grouped =
        shrink_in_groups(cases, FIRE, later(), 16, |group| group.iter().position(|c| fails(c)));
    assert_eq!(grouped, small);
}

#[test]
fn nothing_is_tried_after_the_deadline() {
    let cases = vec![grid(9, 9, 0), grid(9, 9, 1)];
    assert_eq!(shrink(cases.clone(), FIRE, Instant::now(), |_| panic!("too late")), cases);
}

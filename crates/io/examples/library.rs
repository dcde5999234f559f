//! Solves a built-in problem, a problem file, and a grid that is built in memory.

use std::error::Error;

use gridescape_core::{Answer, Cell, Grid, Rules, Size, Solver};
use gridescape_io::{Judge, Reader};

const PROBLEM_FILE: &str = r##"
version = 1
title = "Cheese"

[input]
header = "R C"

[symbols]
floor = "."
wall = "#"
start = "M"
goal = "C"

[bounds]
R = "1..50"
C = "1..50"
"##;

fn main() -> Result<(), Box<dyn Error>> {
    let mut solver = Solver::new();

    // A built-in problem, and the output that its judge expects.
    let tomatoes = Judge::find("boj7576").ok_or("no such problem")?;
    let mut output = Vec::new();
    for grid in Reader::new("3 2\n1 0 0\n-1 -1 0\n".as_bytes(), tomatoes) {
        tomatoes.write_answer(&mut output, &mut solver, &grid?)?;
    }
    assert_eq!(output, b"3\n");

    // A problem file, and the answer as a value.
    let cheese = Judge::parse(PROBLEM_FILE, "cheese")?;
    let grid = Reader::new("2 3\nM#C\n...\n".as_bytes(), &cheese).next().ok_or("no case")??;
    assert_eq!(solver.answer(&grid, cheese.rules()), Answer::Number(4));

    // Each cell's distance from the nearest of several sources.
    let rules = Rules::distances();
    let picture = ["S..#", ".#.S"].map(str::as_bytes);
    let grid = Grid::from_cells(&rules, Size::flat(2, 4), |at| match picture[at.row][at.col] {
        b'S' => Cell::Start,
        b'#' => Cell::Wall,
        _ => Cell::Floor,
    })?;
    let Answer::Table(table) = solver.answer(&grid, &rules) else {
        return Err("these rules ask for a table".into());
    };
    let top_row: Vec<Option<u32>> = table.values()[..4].iter().map(|cell| cell.cost()).collect();
    assert_eq!(top_row, [Some(0), Some(1), Some(2), None]);
    Ok(())
}

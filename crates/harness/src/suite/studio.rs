//! Draws the full-size grids.
//!
//! Each is drawn with its goal at the bottom or the right. Where there is a race, that cell is
//! only a gate: a ring of walls is added, with the way out just behind the gate. The whole is
//! then turned, so that the tests leave by all four sides.

use gridescape_core::verify::Timeline;
use gridescape_core::{Cell, Family, Goal, Grid, Pos, Rules};
use gridescape_gen::{Generator, Shape};
use rand::RngExt;

use super::sketch::Sketch;
use crate::sample;

/// Floor and walls between two open corners.
const TERRAIN: Family = Family::new(Rules::new(Goal::ReachCell)).with_corner_ends();

/// Draws for one family at one size.
pub(super) struct Studio {
    pub(super) family: Family,
    seed: u64,
    /// The longest side of a grid.
    outer: usize,
    /// What is left of it inside the ring, where there is one.
    side: usize,
}

impl Studio {
    pub(super) fn new(family: Family, outer: usize, seed: u64) -> Self {
        let has_ring = family.has_hazards() || !family.has_goal();
        Self { family, seed, outer, side: outer - 2 * usize::from(has_ring) }
    }

    pub(super) fn framed(&self, inner: Sketch) -> Sketch {
        if self.side == self.outer {
            return inner;
        }
        let mut sketch = Sketch::new(inner.rows + 2, inner.cols + 2, |at| {
            let at = Pos::new(at.row.wrapping_sub(1), at.col.wrapping_sub(1));
            if at.row < inner.rows && at.col < inner.cols { inner[at] } else { Cell::Wall }
        });
        let is_below = usize::from(inner.goal.row == inner.rows - 1);
        let door = Pos::new(inner.goal.row + 1 + is_below, inner.goal.col + 2 - is_below);
        sketch[door] = Cell::Floor;
        (sketch.start, sketch.goal) = (Pos::new(inner.start.row + 1, inner.start.col + 1), door);
        sketch
    }

    pub(super) fn open(&self) -> Sketch {
        Sketch::open(self.side, self.side)
    }

    pub(super) fn square(&self, shape: Shape) -> Sketch {
        Sketch::of(&self.terrain(shape, self.side).grid(0))
    }

    /// Random terrain, a third as wide as it is high, that joins its two corners.
    pub(super) fn tall(&self, shape: Shape) -> Sketch {
        let generator = self.terrain(shape, self.side / 3);
        let joins = |grid: &Grid| {
            let timeline = Timeline::new(grid, TERRAIN.rules());
            grid.goal().and_then(|goal| timeline.walker(goal)).is_some()
        };
        Sketch::of(&(0..).map(|index| generator.grid(index)).find(joins).expect("it is endless"))
    }

    fn terrain(&self, shape: Shape, cols: usize) -> Generator {
        let generator = Generator::new(TERRAIN, self.seed).with_shape(shape);
        generator.with_size(self.side, cols).expect("a judge's sides make a grid")
    }

    /// Starts as far from the goal as the family allows.
    pub(super) fn longest(&self, shape: Shape) -> Sketch {
        let mut sketch = self.square(shape);
        if !self.family.has_corner_ends() {
            sketch.start = layers(&sketch).pop().expect("the goal is a layer")[0];
        }
        sketch
    }

    /// The longest walk, with a hazard one step behind the walker, or a short cut for each letter.
    pub(super) fn with_race(&self, mut sketch: Sketch) -> Sketch {
        let layers = layers(&sketch);
        let mut far = layers.len() - 1;
        if self.family.has_hazards() {
            sketch[layers[far][0]] = Cell::Hazard;
            far -= 1;
        }
        if self.family.has_corner_ends() {
            far = layers.iter().position(|[first, _]| *first == sketch.start).unwrap_or(far);
        } else {
            sketch.start = layers[far][0];
        }
        let letters = self.family.portal_letters();
        let stretch = far / (usize::from(letters) + 1);
        for letter in 0..letters {
            let exit = stretch * (usize::from(letter) + 1);
            for depth in [exit, exit + stretch / 8 + 2] {
                sketch[layers[depth][usize::from(letter % 2)]] = Cell::Portal(letter);
            }
        }
        sketch
    }

    /// The walker and the hazard come from the two ends of a snake, and meet in its middle.
    pub(super) fn long_tie(&self) -> Sketch {
        let mut sketch = self.square(Shape::Columns);
        sketch.goal.col = self.side / 4 * 2;
        tied(sketch)
    }

    /// Open ground, with letters on a quarter of it where there are any.
    pub(super) fn sealed(&self) -> Sketch {
        let mut sketch = self.open();
        if let Some(last) = self.family.portal_letters().checked_sub(1) {
            let corner = Pos::new(self.side - 1, 0);
            sketch.fill(corner, Pos::new(self.side / 2 + 1, self.side / 2), Cell::Portal(last));
        }
        if !self.family.has_corner_ends() {
            sketch.start = sketch.centre();
        }
        sketch.wall_in(sketch.goal);
        sketch
    }

    /// A tree of H shapes, whose leaves are all equally far from the start at its centre.
    pub(super) fn branching(&self) -> Sketch {
        let mut sketch = Sketch::new(self.side, self.side, |_| Cell::Wall);
        sketch.start = sketch.centre();
        let (mut tips, mut arm) = (vec![sketch.start], self.side / 4);
        while arm >= 2 {
            for (down, right) in [(0, arm), (arm, 0)] {
                let ends = |at: &Pos| {
                    [
                        Pos::new(at.row - down, at.col - right),
                        Pos::new(at.row + down, at.col + right),
                    ]
                };
                tips = tips.iter().flat_map(ends).collect();
                tips.chunks(2).for_each(|ends| sketch.fill(ends[0], ends[1], Cell::Floor));
            }
            arm /= 2;
        }
        sketch.fill(tips[tips.len() - 1], sketch.goal, Cell::Floor);
        sketch
    }

    /// Hazards on nearly every cell. The last of them ties with the walker.
    pub(super) fn crowd_with_tie(&self) -> Sketch {
        let mut sketch = Sketch::new(self.side, self.side, |_| Cell::Hazard);
        sketch.start = Pos::new(self.side - 1, self.side - 2);
        sketch.wall_in(sketch.start);
        sketch.fill(sketch.start, sketch.goal, Cell::Floor);
        sketch
    }

    /// The first hazard and the last each close a near exit, and the walker takes a far one. So a
    /// queue goes wrong whichever of its entries it loses: the oldest, the newest or the walker.
    pub(super) fn crowd_between_exits(&self) -> Sketch {
        let (last, middle) = (self.outer - 1, self.outer / 2);
        let mut sketch = Sketch::new(self.outer, self.outer, |Pos { row, col }| match col {
            0 => Cell::Wall,
            _ if col == 1 || row == middle => Cell::Floor,
            2 if row == 0 || row == last => Cell::Hazard,
            3.. if (2..last - 1).contains(&row) && row.abs_diff(middle) > 1 => Cell::Hazard,
            _ => Cell::Wall,
        });
        sketch.start = Pos::new(middle, 1);
        sketch
    }

    /// Hazards line a snake on either side of a hall. Each is nearer to the hall than the one
    /// before, so one search for each is slow even if it stops where it improves nothing.
    pub(super) fn ranks(&self) -> Sketch {
        let side = self.side;
        let mut sketch = Sketch::new(side, side, |at| {
            let depth = at.row.min(side - 1 - at.row);
            let turn = if (depth + 1) / 3 % 2 == 0 { 0 } else { side - 1 };
            match depth % 3 {
                _ if depth >= side / 9 * 3 || at.col == turn => Cell::Floor,
                0 => Cell::Hazard,
                1 => Cell::Floor,
                _ => Cell::Wall,
            }
        });
        sketch.goal.row = side / 2;
        sketch.start = Pos::new(side / 2, side - 1 - side / 8);
        sketch
    }

    /// No ring: every border cell is open, and hazards leave a quarter of the grid to the walker.
    pub(super) fn open_border(&self) -> Sketch {
        let mut sketch = Sketch::open(self.outer, self.outer);
        let Pos { row, col } = sketch.centre();
        sketch.start = Pos::new(row, col);
        sketch[Pos::new(row - 1, col)] = Cell::Hazard;
        sketch[Pos::new(row, col - 1)] = Cell::Hazard;
        sketch
    }

    /// Portals on nearly every cell. Only the very last leads to the goal, down a short lane, so
    /// a search takes all the others from its queue first.
    pub(super) fn portal_flood(&self, letters: u8) -> Sketch {
        let (mut random, side) = (sample::random(self.seed, 1), self.side);
        let mut sketch = Sketch::new(side, side, |_| Cell::Portal(random.random_range(0..letters)));
        let (landing, goal) = (Pos::new(side - 1, side - 9), sketch.goal);
        sketch.fill(Pos::new(side - 2, landing.col - 1), goal, Cell::Wall);
        sketch.fill(landing, goal, Cell::Floor);
        sketch[landing] = Cell::Portal(letters - 1);
        sketch[Pos::new(0, 0)] = Cell::Floor;
        sketch
    }
}

/// Puts the walker and a hazard equally far from the goal, and as far as can be from each other.
pub(super) fn tied(mut sketch: Sketch) -> Sketch {
    let apart = |[a, b]: &[Pos; 2]| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col));
    let [start, hazard] = layers(&sketch).into_iter().max_by_key(apart).expect("there is a goal");
    sketch.start = start;
    sketch[hazard] = Cell::Hazard;
    sketch
}

/// For each distance from the goal, the first and the last cell at it. `sketch` is bare terrain.
fn layers(sketch: &Sketch) -> Vec<[Pos; 2]> {
    let grid = Grid::from_fn(sketch.rows, sketch.cols, sketch.goal, None, |at| sketch[at]);
    let grid = grid.expect("the goal is open");
    let timeline = Timeline::new(&grid, TERRAIN.rules());
    let mut layers: Vec<Option<[Pos; 2]>> = Vec::new();
    for at in grid.positions() {
        let Some(depth) = timeline.walker(at).map(|depth| depth as usize) else { continue };
        layers.resize(layers.len().max(depth + 1), None);
        layers[depth].get_or_insert([at; 2])[1] = at;
    }
    layers.into_iter().flatten().collect()
}

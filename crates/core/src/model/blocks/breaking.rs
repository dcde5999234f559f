//! A walk that may break some walls. Each number of walls broken has a front, and all move in step.
//!
//! A cell is worth entering again only with fewer walls broken. So the fronts share one record, of
//! the fewest with which each cell has been entered, and the memory hardly grows with the budget.
//! A block keeps that number in binary, a word for each digit, to compare 64 cells at once.

use fearless_simd::{Level, dispatch};

use super::layout::{Cells, Layout, steps_within_block};

/// Sets of cells.
pub(super) struct Ground {
    pub(super) everything: Vec<u64>,
    pub(super) walls: Vec<u64>,
    pub(super) starts: Vec<u64>,
    pub(super) goals: Vec<u64>,
}

/// All fronts in one list, the thriftiest first.
#[derive(Default)]
struct Fronts {
    cells: List,
    /// For each front: its walls broken, and where it ends in `cells`.
    ends: Vec<(usize, usize)>,
}

#[derive(Default)]
struct List {
    slots: Vec<Cells>,
    length: usize,
}

/// The parts of a [`List`] as locals, which stay in registers.
struct Room<'a> {
    slots: &'a mut [Cells],
    length: usize,
}

#[derive(Clone, Copy)]
struct Block<const DIGITS: usize> {
    /// The cells that the present front steps onto.
    entered: u64,
    /// The walls that the front before it has just broken.
    arrived: u64,
    walls: u64,
    /// The fewest walls broken, lowest digit first. Every digit is set until a cell is entered.
    fewest: [u64; DIGITS],
}

struct Record<const DIGITS: usize> {
    layout: Layout,
    budget: usize,
    blocks: Vec<Block<DIGITS>>,
    /// The steps of the present front that leave their block.
    crossings: List,
    /// The blocks with cells that are entered or have arrived.
    touched: Vec<u32>,
}

pub(super) fn fewest_steps(layout: Layout, ground: &Ground, budget: u32) -> Option<u32> {
    let walls: u32 = ground.walls.iter().map(|word| word.count_ones()).sum();
    let budget = budget.min(walls) as usize;
    match budget {
        0..3 => Record::<2>::new(layout, ground, budget).search(ground),
        3..15 => Record::<4>::new(layout, ground, budget).search(ground),
        15..255 => Record::<8>::new(layout, ground, budget).search(ground),
        255..16_383 => Record::<14>::new(layout, ground, budget).search(ground),
        _ => Record::<30>::new(layout, ground, budget).search(ground),
    }
}

impl<const DIGITS: usize> Record<DIGITS> {
    fn new(layout: Layout, ground: &Ground, budget: usize) -> Self {
        let block = |index: usize| Block {
            entered: 0,
            arrived: 0,
            walls: ground.walls[index],
            fewest: [ground.everything[index] & !ground.starts_in(index); DIGITS],
        };
        let blocks = (0..layout.blocks).map(block).collect();
        let (crossings, touched) = (List::default(), vec![0; layout.blocks + 1]);
        Self { layout, budget, blocks, crossings, touched }
    }

    fn search(mut self, ground: &Ground) -> Option<u32> {
        let (mut now, mut next) = (Fronts::default(), Fronts::default());
        let mut broken_walls = List::default();
        for block in (0..self.layout.blocks).filter(|&block| ground.starts[block] != 0) {
            now.cells.add_up_to(1, |list| list.add(Cells { block, bits: ground.starts_in(block) }));
        }
        now.end_front(0);

        let (level, mut steps) = (Level::new(), 0);
        while let Some(&(mut broken, _)) = now.ends.first() {
            if now.cells.get().iter().any(|cells| cells.bits & ground.goals[cells.block] != 0) {
                return Some(steps);
            }
            let (mut ends, mut first) = (now.ends.iter().peekable(), 0);
            loop {
                let end = ends.next_if(|front| front.0 == broken).map_or(first, |front| front.1);
                let front = &now.cells.get()[first..end];
                let touched = dispatch!(level, _ => self.enter_around(front, broken_walls.get()));
                dispatch!(level, _ => self.settle(broken, touched, &mut next.cells, &mut broken_walls));
                next.end_front(broken);
                first = end;
                broken = match ends.peek() {
                    _ if broken_walls.length > 0 => broken + 1,
                    Some(front) => front.0,
                    None => break,
                };
            }
            std::mem::swap(&mut now, &mut next);
            next.cells.length = 0;
            next.ends.clear();
            steps += 1;
        }
        None
    }

    /// Enters every neighbour of `front`, and notes the `arrivals`. Returns how many blocks that
    /// touches.
    #[inline(always)]
    fn enter_around(&mut self, front: &[Cells], arrivals: &[Cells]) -> usize {
        let (blocks, touched, layout) = (&mut self.blocks[..], &mut self.touched[..], self.layout);
        self.crossings.length = 0;
        // A front has a block only once, so these are all new.
        self.crossings.add_up_to(
            6 * front.len(),
            #[inline(always)]
            |crossings| {
                for (&cells, touched) in front.iter().zip(&mut *touched) {
                    blocks[cells.block].entered = steps_within_block(cells.bits);
                    *touched = cells.block as u32;
                    layout.for_each_step_out(
                        cells,
                        #[inline(always)]
                        |cells| crossings.add(cells),
                    );
                }
            },
        );
        let mut count = front.len();
        for cells in self.crossings.get() {
            let entered = &mut blocks[cells.block].entered;
            touched[count] = cells.block as u32;
            count += usize::from(*entered == 0);
            *entered |= cells.bits;
        }
        for cells in arrivals {
            let block = &mut blocks[cells.block];
            touched[count] = cells.block as u32;
            count += usize::from(block.entered == 0);
            block.arrived = cells.bits;
        }
        count
    }

    /// Keeps those of the entered cells for which `broken` is a new record. The walls among them
    /// leave for the front that has broken one more.
    #[inline(always)]
    fn settle(&mut self, broken: usize, touched: usize, staying: &mut List, leaving: &mut List) {
        let own: [u64; DIGITS] =
            std::array::from_fn(|digit| (broken as u64 >> digit & 1).wrapping_neg());
        let breakable = if broken < self.budget { u64::MAX } else { 0 };
        let blocks = &mut self.blocks[..];
        leaving.length = 0;
        leaving.add_up_to(
            touched,
            #[inline(always)]
            |leaving| {
                staying.add_up_to(
                    touched,
                    #[inline(always)]
                    |staying| {
                        for index in self.touched[..touched].iter().map(|&index| index as usize) {
                            let block = &mut blocks[index];
                            let kept = block.keep_better(own);
                            let bits = kept & !block.walls | std::mem::take(&mut block.arrived);
                            staying.add(Cells { block: index, bits });
                            leaving
                                .add(Cells { block: index, bits: kept & block.walls & breakable });
                        }
                    },
                );
            },
        );
    }
}

impl<const DIGITS: usize> Block<DIGITS> {
    /// Takes the entered cells whose record is above the number `own`, and makes it their record.
    #[inline(always)]
    fn keep_better(&mut self, own: [u64; DIGITS]) -> u64 {
        let differences: [u64; DIGITS] =
            std::array::from_fn(|digit| self.fewest[digit] ^ own[digit]);
        // The highest digit that differs decides.
        let mut is_above = 0;
        for (differs, digit) in differences.into_iter().zip(self.fewest) {
            is_above ^= (is_above ^ digit) & differs;
        }
        let kept = std::mem::take(&mut self.entered) & is_above;
        for (digit, differs) in self.fewest.iter_mut().zip(differences) {
            *digit ^= differs & kept;
        }
        kept
    }
}

impl Ground {
    fn starts_in(&self, block: usize) -> u64 {
        self.starts[block] & !self.walls[block]
    }
}

impl Fronts {
    /// Makes a front of the cells that were added since the last, if there are any.
    #[inline(always)]
    fn end_front(&mut self, broken: usize) {
        if self.cells.length > self.ends.last().map_or(0, |front| front.1) {
            self.ends.push((broken, self.cells.length));
        }
    }
}

impl List {
    #[inline(always)]
    fn get(&self) -> &[Cells] {
        &self.slots[..self.length]
    }

    /// Lets `fill` add at most `most`.
    #[inline(always)]
    fn add_up_to(&mut self, most: usize, fill: impl FnOnce(&mut Room<'_>)) {
        if self.slots.len() < self.length + most {
            self.slots.resize(self.length + most, Cells { block: 0, bits: 0 });
        }
        let mut room = Room { slots: &mut self.slots, length: self.length };
        fill(&mut room);
        self.length = room.length;
    }
}

impl Room<'_> {
    /// Takes only a block that holds cells, without a branch.
    #[inline(always)]
    fn add(&mut self, cells: Cells) {
        self.slots[self.length] = cells;
        self.length += usize::from(cells.bits != 0);
    }
}

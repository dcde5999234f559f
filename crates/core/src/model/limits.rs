//! How large a case the searches take.

use super::{Grid, Rules, Size};

/// Why a case is too large to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say what they are")]
pub enum TooLarge {
    #[error("a grid has at most {most} cells under these rules")]
    Cells { most: usize },
    #[error("with {budget} extra moves, a grid has at most {most} cells")]
    Budget { budget: u32, most: usize },
}

impl Rules {
    /// The most kinds of keys.
    pub const MOST_KEYS: usize = 10;
    /// The most pairs of a cell and a set of keys. Each takes 12 bytes in the search.
    pub const MOST_STATES: usize = 1 << 27;
    /// The same, times the number of extra moves that may be left. It bounds the time.
    pub const MOST_STATES_WITH_BUDGET: u64 = 1 << 32;

    /// Checks that a case of this size, with these header numbers, can be searched.
    ///
    /// # Errors
    ///
    /// The limit that it exceeds.
    pub fn check_size(&self, size: Size, numbers: &[u32]) -> Result<(), TooLarge> {
        let quantities = self.regions.iter().flat_map(|regions| regions.quantities());
        if let Some(most) = quantities.map(|quantity| quantity.most_cells()).min()
            && size.cells() > most
        {
            return Err(TooLarge::Cells { most });
        }
        let keys = self.key_letters();
        let states_per_cell = 1_usize << (keys + usize::from(self.portals.forced));
        // A shortest walk enters a cell at most once for each number of keys held, and may then jump.
        let cost_per_cell = 2 * (keys + 1) * self.greatest_cost() as usize;
        let most = if self.is_plain_walk() {
            Grid::MAX_CELLS
        } else {
            (Self::MOST_STATES / states_per_cell).min(i32::MAX as usize / cost_per_cell)
        };
        if size.cells() > most {
            return Err(TooLarge::Cells { most });
        }
        if let Some(budget) = self.budget() {
            let budget = budget.among(numbers);
            let useful = u64::from(budget).min((size.cells() * (keys + 1)) as u64);
            let most = Self::MOST_STATES_WITH_BUDGET / (useful + 1) / states_per_cell as u64;
            if size.cells() as u64 > most {
                return Err(TooLarge::Budget { budget, most: most as usize });
            }
        }
        Ok(())
    }
}

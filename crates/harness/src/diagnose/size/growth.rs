//! How the time grows on ever larger copies of an input that is too slow.

use std::ops::RangeInclusive;
use std::time::Duration;

use gridescape_core::Grid;

use super::meter::{CLEAR_TIME, Cost, CostMeter, MEASURABLE_TIME};
use crate::cases::cells;
use crate::trial::{Result, Tester};

/// Powers of the number of cells. Caches alone raise the power a little, and a pass over the grid
/// for each move makes it 1.5 or more.
const EVEN_POWERS: RangeInclusive<f64> = 0.7..=1.25;
const STEEP_POWER: f64 = 1.4;
/// A run is stopped when it has shown a power of 1.8, with four times the cells of the one before.
const MOST_GROWTH_IN_A_STEP: u32 = 12;
/// A run that takes this long has shown all that a larger one would.
const AMPLE_TIME: Duration = Duration::from_millis(600);
/// A limit shorter than this could stop a run before it has shown a steep growth.
const LEAST_LIMIT: Duration = Duration::from_secs(4);

/// How the time of a program depends on the number of cells.
#[derive(Clone, Copy, Debug, Default)]
pub enum Growth {
    /// The smaller inputs show nothing.
    #[default]
    Unknown,
    /// As many tiny grids take half the limit already.
    Flat(Cost),
    /// In step with the cells, between these two runs, and that accounts for the failure.
    Even([Cost; 2]),
    /// Clearly faster than the cells.
    Steep([Cost; 2]),
}

impl Growth {
    /// `smaller` are ever larger inputs like `cases`.
    pub(crate) fn measure(
        tester: &Tester,
        cases: &[Grid],
        smaller: Vec<Vec<Grid>>,
    ) -> Result<Self> {
        let mut meter = CostMeter::new(tester, cases.len(), false)?;
        let limit = meter.tester.limits.time;
        meter.tester = meter.tester.with_time(limit.max(LEAST_LIMIT));
        let tiny = meter.cost_in(&meter.start);
        if tiny.was_stopped {
            return Ok(Self::Flat(tiny));
        }
        let mut costs: Vec<Cost> = Vec::new();
        for input in smaller {
            let before = costs.last().copied().unwrap_or(tiny);
            if cells(&input) < 2 * before.cells {
                continue;
            }
            let most = MOST_GROWTH_IN_A_STEP * before.time.max(MEASURABLE_TIME) + 2 * tiny.start;
            let Some(cost) = meter.cost_of(input, most)? else { continue };
            costs.push(cost);
            if cost.was_stopped || cost.time >= AMPLE_TIME && before.time >= meter.noticeable() {
                break;
            }
        }
        let pair = match costs[..] {
            [.., low, high] => [low, high],
            [high] if high.was_stopped => [tiny, high],
            _ => return Ok(Self::Unknown),
        };
        let [low, high] = pair;
        let even = Self::Even(pair);
        Ok(if high.time < CLEAR_TIME {
            Self::Unknown
        } else if power(pair) >= STEEP_POWER || costs.len() == 1 {
            Self::Steep(pair)
        } else if EVEN_POWERS.contains(&power(pair))
            && low.time >= MEASURABLE_TIME
            && !high.was_stopped
            && 2 * even.forecast(cells(cases)) >= limit
        {
            even
        } else {
            Self::Unknown
        })
    }

    /// The least time that an input of this many `cells` is expected to take.
    pub(crate) fn forecast(self, cells: usize) -> Duration {
        let (from, power) = match self {
            Self::Unknown | Self::Flat(_) => return Duration::ZERO,
            Self::Even([_, high]) => (high, 1.0),
            Self::Steep(pair) => (pair[1], power(pair).clamp(1.0, 2.0)),
        };
        let seconds = from.time.as_secs_f64() * (cells as f64 / from.cells as f64).powf(power);
        Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX).saturating_add(from.start)
    }
}

/// A time that is too short to measure counts as the longest that it may be.
fn power([low, high]: [Cost; 2]) -> f64 {
    let times = high.time.div_duration_f64(low.time.max(MEASURABLE_TIME));
    times.log(high.cells as f64 / low.cells as f64)
}

//! Keeps out what chance could explain.

use std::f64::consts::LN_2;

use crate::diagnose::Count;

/// How often chance alone may produce a clue of one kind, over all that are tried.
const RISK: f64 = 0.001;

impl Count {
    /// The share that failed.
    pub(super) fn rate(self) -> f64 {
        f64::from(self.failed) / f64::from(self.cases.max(1))
    }

    /// The cases that are not in `part`.
    pub(super) fn without(self, part: Self) -> Self {
        Self { cases: self.cases - part.cases, failed: self.failed - part.failed }
    }

    /// How well its own rate predicts each of its cases: 0 at best, and otherwise less.
    pub(super) fn log_likelihood(self) -> f64 {
        let term = |count: u32| match count {
            0 => 0.0,
            _ => f64::from(count) * (f64::from(count) / f64::from(self.cases)).ln(),
        };
        term(self.failed) + term(self.cases - self.failed)
    }
}

/// Whether more fail `inside` than `outside`, by Fisher's exact test, where this is the best of
/// `tried` comparisons.
pub(super) fn fails_more_often(inside: Count, outside: Count, tried: usize) -> bool {
    let cases = (inside.cases + outside.cases) as usize;
    let failed = (inside.failed + outside.failed) as usize;
    let chosen = inside.cases as usize;
    let log_ways = log_binomials(cases);
    let all_ways = log_ways(cases, chosen);
    let chance_of = |count: usize| {
        (log_ways(failed, count) + log_ways(cases - failed, chosen - count) - all_ways).exp()
    };
    let by_chance: f64 = (inside.failed as usize..=failed.min(chosen)).map(chance_of).sum();
    by_chance * (tried as f64) < RISK
}

/// Whether `count` of `total` is more than a fair coin gives, where this is the best of `tried`.
pub(super) fn beats_a_coin(count: usize, total: usize, tried: usize) -> bool {
    let log_ways = log_binomials(total);
    let chance_of = |heads: usize| (log_ways(total, heads) - total as f64 * LN_2).exp();
    let by_chance: f64 = (count..=total).map(chance_of).sum();
    by_chance * (tried as f64) < RISK
}

/// The logarithm of the number of ways to choose some of `all`, which is at most `most`.
fn log_binomials(most: usize) -> impl Fn(usize, usize) -> f64 {
    let mut factorials = vec![0.0];
    for number in 1..=most {
        factorials.push(factorials[number - 1] + (number as f64).ln());
    }
    move |all, some| factorials[all] - factorials[some] - factorials[all - some]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_is_one_in_a_thousand_over_all_that_is_tried() {
        // One of the 184,756 ways to choose 10 of 20 puts every failure inside.
        let (inside, outside) = (Count { cases: 10, failed: 10 }, Count { cases: 10, failed: 0 });
        assert!(fails_more_often(inside, outside, 184));
        assert!(!fails_more_often(inside, outside, 185));
        assert!(beats_a_coin(10, 10, 1));
        assert!(!beats_a_coin(10, 10, 2));
        assert!(!beats_a_coin(9, 10, 1));
    }

    #[test]
    fn every_outcome_that_is_as_extreme_counts() {
        // 18 or more heads of 20 come 211 times in 2^20, which is 0.000201.
        assert!(beats_a_coin(18, 20, 4));
        assert!(!beats_a_coin(18, 20, 5));
        // 101 of the 184,756 choices put 9 or 10 of the failures inside, which is 0.000547.
        let (inside, outside) = (Count { cases: 10, failed: 9 }, Count { cases: 10, failed: 1 });
        assert!(fails_more_often(inside, outside, 1));
        assert!(!fails_more_often(inside, outside, 2));
        assert!(!fails_more_often(Count { failed: 0, ..inside }, outside, 1));
        assert!(!beats_a_coin(0, 0, 1));
    }
}

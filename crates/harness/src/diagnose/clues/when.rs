//! Finds what the cases that fail have in common.

use rayon::prelude::*;

use super::chance::fails_more_often;
use super::facts::Facts;
use super::property::Property;
use super::property_list::property_tests;
use crate::diagnose::reply::Reply;
use crate::diagnose::subject::Subject;
use crate::diagnose::{Among, Count, Split};
use crate::mistakes::Mistake;

/// A condition that leaves failures outside it is shown only if most cases inside it fail and failures
/// are this much rarer outside, or if nearly all fail and a second one takes in the rest. A weaker one
/// only goes along with the cause.
const LEAST_RATIO: f64 = 4.0;
const NEARLY_ALL: f64 = 0.95;
/// One that takes in every failure points nowhere unless this share of its cases fail.
const LEAST_RATE: f64 = 1.0 / 3.0;
/// Similar cases are not independent, so a test for chance says little about so few of them.
const FEWEST_OUTSIDE: u32 = 5;
/// For a name, this many cases outside the condition must be right.
const RIGHT_FOR_A_NAME: u32 = 100;

impl Split {
    /// Whether no case outside it fails.
    pub(super) fn is_complete(&self) -> bool {
        self.outside.failed == 0
    }

    /// The name that it is enough for.
    pub(super) fn mistake(&self) -> Option<Mistake> {
        let is_enough = self.is_complete()
            && self.among == Among::Varied
            && self.outside.cases >= RIGHT_FOR_A_NAME;
        let [property] = &self.properties[..] else { return None };
        property.mistake().filter(|_| is_enough)
    }
}

/// The best split of `replies`, and a second if that takes in all the failures that are left. One of
/// them must take in the `reported` failure, or they would lead away from it.
pub(super) fn splits(
    subject: &Subject,
    replies: &[Reply],
    reported: &Reply,
    among: Among,
) -> Vec<Split> {
    let failed = Cases::from_fn(replies.len(), |index| replies[index].failed());
    let all = Cases::from_fn(replies.len(), |_| true);
    if failed.len() == 0 || failed == all {
        return Vec::new();
    }
    let conditions = conditions(subject, replies);
    let table = Table { conditions: &conditions, failed: &failed };
    let Some((first, inside)) = table.best_split(&all, among) else { return Vec::new() };
    let rest = Cases::from_fn(replies.len(), |index| !inside.contains(index));
    if let Some((second, _)) = table.best_split(&rest, Among::Rest)
        && second.is_complete()
    {
        return vec![first, second];
    }
    let is_reported = |reply: &Reply| reply.failed() && reply.case == reported.case;
    let has_reported = replies.iter().position(is_reported).is_none_or(|it| inside.contains(it));
    // Where many others fail too, it says only when the program happens to be right.
    let stands_out = first.inside.rate() >= LEAST_RATIO * first.outside.rate();
    Vec::from_iter((has_reported && stands_out).then_some(first))
}

/// Some of the cases, one bit each.
#[derive(Clone, PartialEq, Eq)]
struct Cases(Vec<u64>);

impl Cases {
    fn from_fn(count: usize, is_in: impl Fn(usize) -> bool) -> Self {
        let mut words = vec![0; count.div_ceil(64)];
        for index in (0..count).filter(|&index| is_in(index)) {
            words[index / 64] |= 1 << (index % 64);
        }
        Self(words)
    }

    fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    fn and(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(a, b)| a & b).collect())
    }

    fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

struct Condition {
    property: Property,
    cases: Cases,
}

/// Those that divide `replies`, each in another way.
fn conditions(subject: &Subject, replies: &[Reply]) -> Vec<Condition> {
    let problem = subject.problem;
    let tests = property_tests(problem, subject.follows_the_rules());
    let row_of = |reply: &Reply| -> Vec<bool> {
        let facts = Facts::new(problem.rules(), &reply.case, &reply.right);
        tests.iter().map(|test| (test.holds)(&facts)).collect()
    };
    let rows: Vec<Vec<bool>> = replies.par_iter().map(row_of).collect();

    let mut conditions: Vec<Condition> = Vec::new();
    let mut add = |property: Property, cases: Cases| {
        let divides = (1..replies.len()).contains(&(cases.len() as usize));
        if divides && conditions.iter().all(|earlier| earlier.cases != cases) {
            conditions.push(Condition { property, cases });
        }
    };
    for (column, test) in tests.into_iter().enumerate() {
        add(test.property, Cases::from_fn(rows.len(), |row| rows[row][column]));
        if let Some(opposite) = test.opposite {
            add(opposite, Cases::from_fn(rows.len(), |row| !rows[row][column]));
        }
    }
    conditions
}

struct Table<'a> {
    conditions: &'a [Condition],
    failed: &'a Cases,
}

impl Table<'_> {
    fn count(&self, cases: &Cases) -> Count {
        Count { cases: cases.len(), failed: cases.and(self.failed).len() }
    }

    /// The split of the `divided` cases, and those inside it. Two conditions are joined only if one
    /// alone leaves many right cases inside, or says too little to be shown.
    fn best_split(&self, divided: &Cases, among: Among) -> Option<(Split, Cases)> {
        let total = self.count(divided);
        let singles = self.conditions.len();
        let pairs = singles * singles / 2;
        let mut best: Option<(f64, Split, Cases)> = None;
        let mut offer = |parts: &[&Condition], cases: Cases| {
            let inside = self.count(&cases);
            let outside = total.without(inside);
            let is_pair = parts.len() > 1;
            let tried = if is_pair { pairs } else { singles };
            let is_strong = outside.failed == 0 && inside.rate() >= LEAST_RATE
                || inside.rate() >= NEARLY_ALL
                || inside.rate() >= (LEAST_RATIO * outside.rate()).max(0.5);
            // A choice among more must fit better by as much, and so must one that leaves failures.
            let fit = inside.log_likelihood() + outside.log_likelihood() - (tried as f64).ln();
            let fit = fit - if outside.failed > 0 { (singles as f64).ln() } else { 0.0 };
            if !is_strong
                || outside.cases < FEWEST_OUTSIDE
                || best.as_ref().is_some_and(|(best_fit, ..)| fit <= *best_fit)
            {
                return;
            }
            let adds_to = |part: &&Condition| {
                let only_that = self.count(&part.cases.and(divided)).without(inside);
                fails_more_often(inside, only_that, singles)
            };
            if fails_more_often(inside, outside, tried) && (!is_pair || parts.iter().all(adds_to)) {
                let properties = parts.iter().map(|part| part.property.clone()).collect();
                best = Some((fit, Split { properties, inside, outside, among }, cases));
            }
        };
        for condition in self.conditions {
            offer(&[condition], condition.cases.and(divided));
        }
        for (index, first) in self.conditions.iter().enumerate() {
            let first_cases = first.cases.and(divided);
            for second in &self.conditions[index + 1..] {
                offer(&[first, second], first_cases.and(&second.cases));
            }
        }
        best.map(|(_, split, cases)| (split, cases))
    }
}

//! Asks the solution under test about small cases, one reply for each.

use std::collections::HashMap;
use std::time::Duration;

use gridescape_core::{Answer, Grid, Question};
use gridescape_io::Judge;

use super::repair::Repair;
use super::reply::{PrintedRoute, Reply, has_ended};
use super::size::{Growth, is_large};
use crate::checker::claims;
use crate::supply::{Stream, Supply};
use crate::trial::{Budget, Result, Tester, Trial, Verdict, alone};

/// The budget is looked at after this many runs.
const RUNS_AT_ONCE: usize = 8;
/// Most experiments end by themselves after a few hundred runs.
const BUDGET: Budget = Budget { runs: 2000, time: Duration::from_secs(12) };
/// After a limit the user has waited long already.
const TIME_AFTER_A_LIMIT: Duration = Duration::from_secs(3);
/// A program that starts slowly gets the time for this many runs, which a name needs,
const RUNS_FOR_A_NAME: u32 = 150;
/// up to this.
const MOST_TIME: Duration = Duration::from_secs(45);
/// No more is asked after this many hangs.
const MOST_HANGS: usize = 24;
/// Once hangs are expected, the limit is this, and a few times what a run that ends takes.
const SHORT_LIMIT: Duration = Duration::from_millis(50);
/// This many wrong answers from a file of several cases are asked for again, alone.
const CHECKED_ALONE: usize = 4;
/// Where cases share a run, this many times as many are asked.
const MORE_IN_SHARED_RUNS: usize = 4;

/// The solution under test.
pub(super) struct Subject<'a> {
    pub(super) tester: Tester<'a>,
    pub(super) problem: &'a Judge,
    pub(super) supply: &'a Supply<'a>,
    /// What is done to each output before it is read.
    pub(super) repair: Option<Repair>,
    /// Whether a case that is right alone was wrong after others, twice over.
    pub(super) keeps_state: bool,
    /// What is known of a failure that is too slow.
    pub(super) growth: Growth,
    expects_hangs: bool,
    hangs: usize,
    slowest_end: Option<Duration>,
    shares_runs: bool,
    checked_alone: usize,
    trials: HashMap<Grid, Trial>,
}

impl<'a> Subject<'a> {
    /// A solution that has failed in `failure`, with a budget of its own.
    pub(super) fn new(tester: &Tester<'a>, supply: &'a Supply<'a>, failure: &Trial) -> Self {
        let question = tester.problem.rules().question;
        let has_plain_answers = question != Question::Unknown && !question.prints_route();
        let expects_hangs = failure.verdict.is_limit();
        let time = match &failure.cases[..] {
            _ if expects_hangs => TIME_AFTER_A_LIMIT,
            [case] if is_large(case) => BUDGET.time,
            _ => (RUNS_FOR_A_NAME * failure.run.time).clamp(BUDGET.time, MOST_TIME),
        };
        let tester = tester.with_budget(Budget { time, ..BUDGET });
        Self {
            tester: match expects_hangs {
                true => tester.with_time(tester.limits.time.min(Duration::from_secs(1))),
                false => tester.with_time_for(&failure.run),
            },
            problem: tester.problem,
            supply,
            repair: None,
            keeps_state: false,
            growth: Growth::Unknown,
            expects_hangs,
            hangs: 0,
            slowest_end: None,
            shares_runs: tester.batch_size() > 1 && has_plain_answers && !expects_hangs,
            checked_alone: 0,
            trials: HashMap::new(),
        }
    }

    /// Whether the rules say what is right, and not a reference program.
    pub(super) fn follows_the_rules(&self) -> bool {
        self.tester.reference.is_none()
    }

    /// Whether many cases cost no more than one.
    pub(super) fn shares_runs(&self) -> bool {
        self.shares_runs && self.repair.is_none()
    }

    /// How many times the usual number of cases an experiment asks for.
    pub(super) fn times_as_many(&self) -> usize {
        if self.shares_runs() { MORE_IN_SHARED_RUNS } else { 1 }
    }

    /// From now on, each case gets a run of its own.
    pub(super) fn ask_each_alone(&mut self) {
        self.shares_runs = false;
    }

    /// Whether no more runs may be started.
    pub(super) fn is_spent(&self) -> bool {
        self.tester.is_spent() || self.hangs >= MOST_HANGS
    }

    /// Varied small cases, by their place in one list.
    pub(super) fn varied(&self, places: std::ops::Range<usize>) -> Vec<Grid> {
        let draw = |index| self.supply.sharp(&mut self.supply.random(Stream::Clues, index as u64));
        places.map(draw).collect()
    }

    /// The replies to `cases`, in order. The last are missing if the budget is spent.
    pub(super) fn ask(&mut self, cases: Vec<Grid>) -> Result<Vec<Reply>> {
        if self.shares_runs() && !self.is_spent() {
            if let Some(replies) = self.ask_together(&cases)? {
                return Ok(replies);
            }
            self.shares_runs = false;
        }
        let trials = self.run_alone(cases)?;
        Ok(trials.iter().map(|trial| self.reply(trial)).collect())
    }

    /// A run for each of `cases`, in order. The last are missing if the budget is spent.
    pub(super) fn run_alone(&mut self, cases: Vec<Grid>) -> Result<Vec<Trial>> {
        let mut trials = Vec::new();
        for group in cases.chunks(if self.expects_hangs { 2 } else { RUNS_AT_ONCE }) {
            let mut new = group.to_vec();
            new.retain(|case| !self.trials.contains_key(case));
            if !new.is_empty() && self.is_spent() {
                break;
            }
            for trial in self.tester.run_all(alone(new).collect())? {
                self.hangs += usize::from(trial.verdict.is_limit());
                self.expects_hangs |= trial.verdict == Verdict::TimeLimit;
                if has_ended(&trial) {
                    self.slowest_end = self.slowest_end.max(Some(trial.run.time));
                }
                self.trials.insert(trial.cases[0].clone(), trial);
            }
            if let Some(slowest) = self.slowest_end.filter(|_| self.expects_hangs) {
                let short = SHORT_LIMIT + 5 * slowest;
                self.tester = self.tester.with_time(short.min(self.tester.limits.time));
            }
            trials.extend(group.iter().map(|case| self.trials[case].clone()));
        }
        Ok(trials)
    }

    /// The reply in a trial of one case.
    pub(super) fn reply(&self, trial: &Trial) -> Reply {
        self.reply_with(trial, self.repair.as_ref())
    }

    /// The same, with another repair.
    pub(super) fn reply_with(&self, trial: &Trial, repair: Option<&Repair>) -> Reply {
        let Some(repair) = repair.filter(|_| has_ended(trial)) else {
            return Reply::new(self.problem, trial);
        };
        let output = repair.apply(self.problem, trial);
        let is_right = self.tester.accepts(trial, output.as_bytes());
        let verdict = if is_right { Verdict::Ok } else { Verdict::WrongAnswer };
        Reply { verdict, ..Reply::with_output(self.problem, trial, output.as_bytes()) }
    }

    /// `None` if a run of several cases does not show what each would get alone.
    fn ask_together(&mut self, cases: &[Grid]) -> Result<Option<Vec<Reply>>> {
        let mut replies = Vec::new();
        for trial in self.tester.run_all(self.tester.pack(cases.to_vec()))? {
            let is_readable = has_ended(&trial) && !trial.answers.contains(&Answer::Unknown);
            let claims = claims(self.problem, &trial.cases, &trial.run.stdout);
            let Some(claims) = claims.filter(|_| is_readable) else { return Ok(None) };
            let first = replies.len();
            for ((case, right), claim) in trial.cases.iter().zip(&trial.answers).zip(claims) {
                replies.push(Reply {
                    case: case.clone(),
                    right: right.clone(),
                    verdict: if claim == *right { Verdict::Ok } else { Verdict::WrongAnswer },
                    claim: Some(claim),
                    route: PrintedRoute::Whole,
                    is_silent: false,
                    has_overflowed: false,
                });
            }
            if !self.are_the_same_alone(&trial, &replies[first..])? {
                return Ok(None);
            }
        }
        Ok(Some(replies))
    }

    fn are_the_same_alone(&mut self, together: &Trial, replies: &[Reply]) -> Result<bool> {
        let wrong = replies.iter().skip(1).filter(|reply| reply.failed());
        let wrong: Vec<&Reply> = wrong.take(CHECKED_ALONE - self.checked_alone).collect();
        self.checked_alone += wrong.len();
        let trials = self.run_alone(wrong.iter().map(|reply| reply.case.clone()).collect())?;
        if trials.iter().any(|trial| !trial.failed()) {
            let again = self.tester.afresh().run(together.cases.clone())?;
            self.keeps_state = again.run.stdout == together.run.stdout;
        }
        Ok(trials.iter().zip(wrong).all(|(trial, reply)| self.reply(trial).claim == reply.claim))
    }
}

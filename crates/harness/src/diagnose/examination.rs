//! Chooses the experiments for one failure, and collects what they show.

use gridescape_core::{Grid, Solver};
use gridescape_io::Judge;

use super::Clue;
use super::clues::passing::{self, Passing};
use super::clues::{self, sample};
use super::names::matching::{self, Resemblance};
use super::names::printing::{self, Misprint, Remainder};
use super::names::{input, sealed_hazard, several_cases, square};
use super::reply::{Reply, failures};
use super::size::{self, InputFact, SizeAdvice, SizeFinding, description, infinity, threshold};
use super::subject::Subject;
use crate::mistakes::{Mistake, WrongSolver};
use crate::trial::{Result, Trial, Verdict};

const MOST_CLUES: usize = 3;
/// A failure with more cells is described in words, and is not compared with small cases.
const LARGEST_SHOWN: usize = 400;
/// The varied cases that are asked first, besides the probes.
const FIRST_CASES: usize = 24;

/// What the experiments show.
#[derive(Debug, Default)]
pub struct Diagnosis {
    /// The mistakes that are certain enough to name.
    pub mistakes: Vec<Mistake>,
    /// At most three, the most telling first.
    pub clues: Vec<Clue>,
    /// The nearest input on which the solution is right.
    pub passing: Option<Passing>,
    /// A solver that gives the same wrong answer.
    pub wrong_solver: Option<WrongSolver>,
    /// What the input holds, if it is too large to print.
    pub description: Vec<InputFact>,
    /// What to do about the first clue, such as the size at which the failure begins.
    /// It is more exact than the general fix of a mistake of size, and may come with no name.
    pub advice: Option<SizeAdvice>,
}

impl Diagnosis {
    /// Takes back the name and the advice that blame the size of the input.
    pub(crate) fn withdraw_size(&mut self) {
        let blames_size = |it: &Mistake| matches!(it, Mistake::LargeInput | Mistake::SmallInfinity);
        if self.mistakes.iter().any(blames_size) {
            self.mistakes.retain(|mistake| !blames_size(mistake));
            self.advice = None;
        }
    }

    /// Takes back what only describes the failures, once a line is known to break the language's
    /// rules. What the program does after that line is chance.
    pub(crate) fn withdraw_statistics(&mut self) {
        self.clues
            .retain(|it| !matches!(it, Clue::When(_) | Clue::How { .. } | Clue::Mirror { .. }));
    }

    /// Names a stack that has overflowed in `failure`. On a small grid, the recursion is endless.
    pub(crate) fn add_deep_recursion(&mut self, problem: &Judge, failure: &Trial) {
        let mistake = Mistake::RecursionTooDeep;
        let is_a_crash = failure.verdict == Verdict::RuntimeError;
        let is_large = failure.cases.iter().any(|case| case.area() > LARGEST_SHOWN);
        if is_a_crash && is_large && self.mistakes.is_empty() && mistake.applies_to(problem) {
            self.mistakes.push(mistake);
            self.advice = None;
        }
    }

    /// Names memory that is never set. It can look like any mistake, so the rest is taken back.
    pub(crate) fn add_unset_memory(&mut self) {
        self.withdraw_size();
        self.mistakes.retain(|&mistake| mistake != Mistake::StaleState);
        // Clues that led to nothing only describe what happened to be in the memory.
        let has_another_cause = self.advice.is_some() || !self.mistakes.is_empty();
        self.clues.truncate(if has_another_cause { MOST_CLUES - 1 } else { 0 });
        self.clues.push(Clue::UnsetMemory);
        self.mistakes.push(Mistake::UnsetMemory);
    }
}

pub(super) struct Examination<'a> {
    subject: Subject<'a>,
    failure: &'a Trial,
    diagnosis: Diagnosis,
}

impl<'a> Examination<'a> {
    pub(super) fn new(subject: Subject<'a>, failure: &'a Trial) -> Self {
        Self { subject, failure, diagnosis: Diagnosis::default() }
    }

    pub(super) fn run(mut self, resemblance: Option<&Resemblance>) -> Result<Diagnosis> {
        if let Some(resemblance) = resemblance {
            self.report_resemblance(resemblance)?;
        } else {
            self.experiment()?;
        }
        let Self { subject, failure, mut diagnosis } = self;
        // A failure that needs no earlier case may be what makes cases disturb each other.
        let is_explained = !diagnosis.mistakes.is_empty();
        if subject.keeps_state && is_explained && !diagnosis.mistakes.contains(&Mistake::StaleState)
        {
            diagnosis.mistakes.push(Mistake::StaleState);
        }
        if failure.cells() > LARGEST_SHOWN {
            diagnosis.description =
                description::describe(subject.problem, &failure.cases, subject.follows_the_rules());
        }
        let introductions = usize::from(diagnosis.clues.contains(&Clue::NotOnlyPrinting));
        diagnosis.clues.truncate(MOST_CLUES + introductions);
        Ok(diagnosis)
    }

    /// Only the experiments on how the input is read.
    pub(super) fn run_on_reading(mut self) -> Result<Diagnosis> {
        if !self.examine_unread_input()? {
            self.examine_case_count()?;
        }
        Ok(self.diagnosis)
    }

    /// The failing case, if there is only one and it is small.
    fn small_case(&self) -> Option<&'a Grid> {
        match &self.failure.cases[..] {
            [case] if case.area() <= LARGEST_SHOWN => Some(case),
            _ => None,
        }
    }

    fn experiment(&mut self) -> Result<()> {
        let failure = self.failure;
        if self.examine_unread_input()? {
            return Ok(());
        }
        if let Some(clue) = printing::unflushed(&mut self.subject, failure)? {
            self.diagnosis.clues.push(clue);
            return Ok(());
        }
        if matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            self.report_size(size::cause_of_limit(&self.subject, failure)?);
        }
        let has_a_cause = !self.diagnosis.mistakes.is_empty() || self.diagnosis.advice.is_some();
        if failure.verdict.is_limit() && (self.small_case().is_none() || has_a_cause) {
            return Ok(());
        }
        if failure.cases.len() > 1 {
            let finding = several_cases::examine(&mut self.subject, failure)?;
            self.diagnosis.mistakes.extend(finding.mistake);
            self.diagnosis.clues.extend(finding.clue);
            return self.look_for_another_mistake();
        }

        let mut replies = self.first_replies()?;
        if size::is_large(&failure.cases[0])
            && !failure.verdict.is_limit()
            && failures(&replies) == 0
        {
            if replies.len() >= FIRST_CASES {
                self.report_size(threshold::find(&self.subject, failure)?);
            }
            if self.small_case().is_none() || !self.diagnosis.clues.is_empty() {
                return Ok(());
            }
        }
        if 4 * failures(&replies) > replies.len() && self.examine_case_count()? {
            return Ok(());
        }
        // It takes few runs, and the clues may take all the time that is left.
        if failures(&replies) < replies.len() {
            self.find_passing(|_| false)?;
        }
        replies.extend(self.small_case().map(|_| self.subject.reply(failure)));
        let is_explained =
            printing::is_suspect(self.subject.problem, &replies) && self.examine_printing()?;
        if !is_explained {
            self.examine_answers()?;
        }
        Ok(())
    }

    fn first_replies(&mut self) -> Result<Vec<Reply>> {
        let cases = [self.subject.supply.probes(), &self.subject.varied(0..FIRST_CASES)].concat();
        self.subject.ask(cases)
    }

    /// A solution that keeps state may be wrong on single cases too.
    fn look_for_another_mistake(&mut self) -> Result<()> {
        if !self.diagnosis.mistakes.is_empty() {
            self.subject.ask_each_alone();
            if let Some(resemblance) = matching::find(&mut self.subject, None)? {
                self.name_parts(&resemblance);
            }
        }
        Ok(())
    }

    fn examine_unread_input(&mut self) -> Result<bool> {
        let is_unread = input::is_ignored(&mut self.subject, self.failure)?;
        self.diagnosis.mistakes.extend(is_unread.then_some(Mistake::IgnoresInput));
        Ok(is_unread)
    }

    fn examine_case_count(&mut self) -> Result<bool> {
        if input::reads_case_count(&mut self.subject)? {
            self.diagnosis.mistakes.push(Mistake::ReadsCaseCount);
        } else if input::skips_case_count(&mut self.subject)? {
            self.diagnosis.clues.push(Clue::SkipsCaseCount);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Says whether nothing is left to explain. Otherwise a repair may stay in place.
    fn examine_printing(&mut self) -> Result<bool> {
        let Some(misprint) = printing::find(&mut self.subject, self.failure)? else {
            return Ok(false);
        };
        let Misprint { repair, mistake, clue, remainder } = misprint;
        self.subject.repair = Some(repair);
        let mut resemblance = None;
        if remainder != Remainder::Nothing {
            let known = self.small_case().map(|_| self.subject.reply(self.failure));
            resemblance = matching::find(&mut self.subject, known)?;
        }
        if remainder == Remainder::MostAnswers && resemblance.is_none() {
            self.subject.repair = None;
            return Ok(false);
        }
        self.diagnosis.mistakes.extend(mistake);
        self.diagnosis.clues.extend(clue);
        if let Some(resemblance) = &resemblance {
            self.name_parts(resemblance);
            self.add_clues_in(resemblance);
        }
        Ok(resemblance.is_some() || remainder == Remainder::Nothing)
    }

    fn examine_answers(&mut self) -> Result<()> {
        let failure = self.small_case().map(|_| self.subject.reply(self.failure));
        let mut replies = self.first_replies()?;
        replies.extend(failure.clone());
        sample::add_varied(&mut self.subject, &mut replies)?;
        if Mistake::SmallInfinity.applies_to(self.subject.problem)
            && let Some(finding) =
                infinity::in_replies(&replies, self.subject.problem.rules().question)
        {
            self.report_size(finding);
            return Ok(());
        }
        let wrong = replies.iter().filter(|reply| reply.failed());
        let smallest = wrong.min_by_key(|reply| reply.case.area()).cloned();
        let Some(failure) = failure.filter(Reply::failed).or(smallest) else { return Ok(()) };

        let (found, mistake) = clues::by_experiment(&mut self.subject, &replies, &failure)?;
        self.add_clues(found);
        if let Some(mistake) = mistake {
            self.diagnosis.mistakes.push(mistake);
        } else if square::only_others_fail(&mut self.subject, &replies)? {
            self.diagnosis.mistakes.push(Mistake::RowsColumnsSwapped);
        } else if sealed_hazard::is_needed(&mut self.subject, &replies)? {
            self.diagnosis.mistakes.push(Mistake::NeedsAFire);
            if sealed_hazard::has_hazard(self.subject.problem.rules(), &failure.case) {
                self.diagnosis.clues.insert(0, Clue::AnotherMistake);
            }
        }
        Ok(())
    }

    fn report_resemblance(&mut self, resemblance: &Resemblance) -> Result<()> {
        self.name_parts(resemblance);
        let case = &self.failure.cases[0];
        let Reply { claim, right, .. } = self.subject.reply(self.failure);
        if resemblance.has_unnamed_cause_of(case, &right) {
            self.diagnosis.clues.push(Clue::AnotherMistake);
        }
        self.add_clues_in(resemblance);
        let mut solvers = resemblance.suspect.predictors().iter();
        self.diagnosis.wrong_solver = solvers.find(|it| Some(it.answer(case)) == claim).cloned();
        let rules = self.subject.problem.rules();
        self.find_passing(|case| resemblance.may_fail_on(case, &Solver::new().answer(case, rules)))
    }

    fn name_parts(&mut self, resemblance: &Resemblance) {
        let mut names: Vec<_> =
            resemblance.certain_parts.iter().filter_map(WrongSolver::mistake).collect();
        names.sort_unstable();
        self.diagnosis.mistakes.extend(names);
        let grids = resemblance.replies.len();
        let is_one_of_two = resemblance.suspect.parts.len() > 1;
        let mut clues = Vec::new();
        for part in resemblance.certain_parts.iter().filter(|part| part.mistake().is_none()) {
            clues.push(Clue::AnswersLike { solver: Box::new(part.clone()), grids, is_one_of_two });
        }
        if let [first, second] = resemblance.look_alikes[..] {
            clues.push(Clue::LookAlikes { mistakes: [first, second], grids });
        }
        self.add_clues(clues);
    }

    fn report_size(&mut self, finding: SizeFinding) {
        self.diagnosis.mistakes.extend(finding.mistake);
        self.diagnosis.clues.extend(finding.clue.map(Clue::Size));
        self.diagnosis.advice = finding.advice;
    }

    fn add_clues_in(&mut self, resemblance: &Resemblance) {
        let reported = self.subject.reply(self.failure);
        self.add_clues(clues::in_replies(&self.subject, &resemblance.replies, &reported));
    }

    fn add_clues(&mut self, clues: Vec<Clue>) {
        let is_said = self.diagnosis.clues.contains(&Clue::NotOnlyPrinting);
        if self.subject.repair.is_some() && !clues.is_empty() && !is_said {
            self.diagnosis.clues.push(Clue::NotOnlyPrinting);
        }
        self.diagnosis.clues.extend(clues);
    }

    fn find_passing(&mut self, may_fail: impl Fn(&Grid) -> bool) -> Result<()> {
        if let Some(case) = self.small_case() {
            self.diagnosis.passing = passing::nearest(&self.subject, case, may_fail)?;
        }
        Ok(())
    }
}

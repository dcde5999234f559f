//! The order in which edits are tried, and what is kept of them.

use std::cell::OnceCell;

use gridescape_source::Language;
use gridescape_source::edits::{self, Edit, EditHints, EditReason};

use super::fix::{Fix, FixEvidence, Revision};
use super::progress::{Advance, advances};
use super::proof::{FullRun, PlainBuild};
use super::quiz::{self, is_small};
use super::round::{Round, spread};
use super::{Shared, sieve};
use crate::program::JobEnding;
use crate::stress::Stage;
use crate::trial::{Result, Trial};

const MOST_BUGS: usize = 3;
/// Edits are tried in groups of this many, so that a likely one is found without the rest.
const GROUP: usize = 400;
/// The groups of edits that are tried for a second or third bug, and as one bug of several.
const LIKELY_GROUPS: usize = 3;
/// The share of the budget after which unlikely single edits give way to the search for several.
const SHARE_FOR_ONE_EDIT: f64 = 0.5;
/// A full run takes seconds, and so only this many are made.
const MOST_FULL_RUNS: usize = 5;
/// So many of the edits that save steps are tried on a large input, where each may take seconds.
const QUICKER_EDITS: usize = 2;
/// The partial cures of a first bug, and of a second, from which the search goes on.
const ADVANCES: [usize; MOST_BUGS - 1] = [3, 1];

pub(super) struct EditSearch<'a> {
    shared: &'a Shared<'a>,
    hints: EditHints,
    /// The failure that the user has been shown.
    shown: &'a Trial,
    /// Small inputs. Each counterexample of an edit joins them.
    inputs: Vec<Trial>,
    further_inputs: OnceCell<Vec<Trial>>,
    /// The large input on which the last full run failed.
    large_failure: Option<Trial>,
    /// The inputs that the user's own program fails.
    failed_at_first: Vec<Vec<u8>>,
    full_runs: usize,
    pub(super) best: Option<Fix>,
    show: ShowFix<'a>,
}

/// Is given the edits whose full run comes next, and then what is left of them if that fails.
type ShowFix<'a> = &'a mut dyn FnMut(Option<&Fix>);

/// Whether the search is over.
type IsMended = bool;

/// A revision that is right on small grids, and the large one on which it fails.
type Unfinished<'a> = Option<(Revision<'a>, Trial)>;

impl<'a> EditSearch<'a> {
    pub(super) fn new(
        shared: &'a Shared<'a>,
        hints: EditHints,
        shown: &'a Trial,
        show: ShowFix<'a>,
    ) -> Self {
        Self {
            shared,
            hints,
            shown,
            inputs: Vec::new(),
            further_inputs: OnceCell::new(),
            large_failure: None,
            failed_at_first: Vec::new(),
            full_runs: 0,
            best: None,
            show,
        }
    }

    pub(super) fn run(&mut self, original: &Revision<'a>) -> Result<IsMended> {
        self.inputs = quiz::first_inputs(&self.shared.tester, self.shared.plan)?;
        let tester = &self.shared.tester;
        if is_small(self.shown) && quiz::is_one_sided(tester, &self.inputs, self.shown)? {
            let contrasts = quiz::contrasts(tester, self.shown)?;
            // A program that always prints the same would pass, so a pass would show nothing.
            if contrasts.is_empty() {
                return Ok(false);
            }
            self.inputs.extend(contrasts);
        }
        let edits = edits::candidates(original.original.language, &original.bytes, &self.hints);
        // Until it reads its input, no other edit makes a difference.
        if let Some(edit) = edits.iter().find(|edit| edit.reason == EditReason::UsesFile) {
            let next = original.with(edit);
            if let Some(build) = PlainBuild::new(self.shared, &next)?
                && build.differs_from(self.shown)?
            {
                return self.mend_behind_files(&next, &build);
            }
        }
        self.mend_with(original, &edits, self.shown, true)
    }

    /// `revision` uses the standard streams, where the user's program has files.
    fn mend_behind_files(
        &mut self,
        revision: &Revision<'a>,
        build: &PlainBuild,
    ) -> Result<IsMended> {
        let mut unfinished = None;
        let mut failure = build.first_failure(&self.inputs)?;
        if failure.is_none() {
            let known = self.inputs.len();
            if self.prove(revision, build, true, &mut unfinished)? {
                return Ok(true);
            }
            failure = self.inputs.get(known).cloned().or(unfinished.map(|(_, large)| large));
        }
        if self.best.is_none() {
            self.best = Some(revision.to_fix(FixEvidence::StillWrong));
        }
        self.mend(revision, failure.as_ref().unwrap_or(self.shown), true)
    }

    fn is_spent(&self) -> bool {
        self.shared.work.is_spent() || self.full_runs >= MOST_FULL_RUNS
    }

    /// Looks for the edits that `revision` still needs. It `is_sure` if those that it has would be
    /// worth showing by themselves.
    fn mend(
        &mut self,
        revision: &Revision<'a>,
        failure: &Trial,
        is_sure: bool,
    ) -> Result<IsMended> {
        if revision.edits.len() == MOST_BUGS || self.is_spent() {
            return Ok(false);
        }
        let mut edits = edits::candidates(revision.original.language, &revision.bytes, &self.hints);
        edits.retain(|edit| !revision.would_be_reworked_by(edit));
        self.mend_with(revision, &edits, failure, is_sure)
    }

    fn mend_with(
        &mut self,
        revision: &Revision<'a>,
        edits: &[Edit],
        failure: &Trial,
        is_sure: bool,
    ) -> Result<IsMended> {
        let depth = revision.edits.len();
        let mut unfinished = None;
        let is_costly = failure.verdict.is_limit() && !is_small(failure);
        if is_costly {
            let mut telling = quiz::inputs_that_show_waste(&self.shared.tester, failure)?;
            telling.retain(|new| self.inputs.iter().all(|old| old.input != new.input));
            self.inputs.extend(telling);
        } else if !is_small(failure) {
            let suspects = edits.iter().filter(|edit| edit.reason.is_about_size());
            if self.try_alone(revision, suspects, failure, &mut unfinished)? {
                return Ok(true);
            }
            if let Some((revision, failure)) = unfinished {
                return self.mend(&revision, &failure, is_sure);
            }
        }
        let programs = self.shared.edited_programs(&revision.bytes, edits)?;
        let round = programs.map(|it| Round::new(self.shared, edits, it, &self.inputs, failure));
        let Some(mut round) = round.transpose()?.flatten() else {
            let is_likely =
                |it: &&Edit| is_small(failure) || is_costly && it.reason.has_hidden_cost();
            let likeliest = edits.iter().filter(is_likely);
            return self.try_alone(revision, likeliest, failure, &mut unfinished);
        };
        let failed = round.checks_where(false);
        if depth == 0 {
            self.failed_at_first =
                failed.iter().map(|&it| round.checks[it].trial.input.clone()).collect();
        }
        let (batched, others): (Vec<usize>, Vec<usize>) =
            (0..edits.len()).partition(|&edit| round.programs.has(edit));
        let has_small_failure = failed.iter().any(|&check| is_small(&round.checks[check].trial));
        let likely = &batched[..batched.len().min(GROUP * LIKELY_GROUPS)];
        let batched = if failed.is_empty() {
            &[]
        } else if depth > 0 || !has_small_failure {
            likely
        } else {
            &batched
        };
        // The faults that a batch cannot hold, or may hide, need builds of their own.
        let is_suspect = |(index, edit): &(usize, &Edit)| {
            let is_hidden = edit.reason.depends_on_the_build() && failed.first() != Some(&0);
            is_small(failure) && (is_hidden || others.contains(index) && edit.rank <= 21)
        };
        let suspects = edits.iter().enumerate().filter(is_suspect).map(|it| it.1);
        let (mut first_suspects, suspects): (Vec<&Edit>, Vec<&Edit>) =
            suspects.partition(|edit| edit.rank <= 13);

        for (number, group) in batched.chunks(GROUP).enumerate() {
            if number >= LIKELY_GROUPS && self.shared.work.share_spent() > SHARE_FOR_ONE_EDIT {
                break;
            }
            if self.try_in_batches(revision, &mut round, group, &mut unfinished)? {
                return Ok(true);
            }
            // The second group is mostly built already, so it costs less than these.
            if unfinished.is_none()
                && number > 0
                && self.try_alone(revision, first_suspects.drain(..), failure, &mut unfinished)?
            {
                return Ok(true);
            }
            if unfinished.is_some() {
                break;
            }
        }
        let suspects = first_suspects.into_iter().chain(suspects);
        if unfinished.is_none() && self.try_alone(revision, suspects, failure, &mut unfinished)? {
            return Ok(true);
        }
        if let Some((revision, failure)) = unfinished {
            return self.mend(&revision, &failure, is_sure);
        }
        let is_wrong =
            |&check: &usize| round.checks[check].before.result.ending != JobEnding::Stopped;
        if failure.verdict.is_limit()
            && (failed.is_empty() || is_costly && !failed.iter().any(is_wrong))
        {
            return self.speed_up(revision, &round, likely, failure, is_sure);
        }
        if !has_small_failure || depth + 1 == MOST_BUGS {
            return Ok(false);
        }
        for advance in advances(self.shared, &round, likely)?.into_iter().take(ADVANCES[depth]) {
            let next = revision.with(&edits[advance.edit]);
            let is_sure = is_sure && advance.is_sure;
            if is_sure {
                self.keep_partial(&next, &round, &advance)?;
            }
            let mut left = round.checks.iter().zip(&advance.attempts).filter(|it| !it.1.passes);
            if let Some((check, _)) = left.next()
                && self.mend(
                    &next,
                    &Trial { verdict: failure.verdict, ..check.trial.clone() },
                    is_sure,
                )?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// For a revision that gives right answers, and whose waste no edit has been seen to end.
    fn speed_up(
        &mut self,
        revision: &Revision<'a>,
        round: &Round,
        likely: &[usize],
        failure: &Trial,
        is_sure: bool,
    ) -> Result<IsMended> {
        let mut unfinished = None;
        let hidden = round.edits.iter().filter(|edit| edit.reason.has_hidden_cost());
        if self.try_alone(revision, hidden, failure, &mut unfinished)? {
            return Ok(true);
        }
        if let Some((revision, failure)) = unfinished {
            return self.mend(&revision, &failure, is_sure);
        }
        let quicker = sieve::quicker(round, likely)?.into_iter().map(|edit| &round.edits[edit]);
        let untried = quicker.filter(|edit| !edit.reason.has_hidden_cost());
        self.try_alone(revision, untried.take(QUICKER_EDITS), failure, &mut unfinished)
    }

    fn try_in_batches(
        &mut self,
        revision: &Revision<'a>,
        round: &mut Round,
        edits: &[usize],
        unfinished: &mut Unfinished<'a>,
    ) -> Result<IsMended> {
        let mut shortlist = sieve::shortlist(round, edits)?;
        while !self.is_spent()
            && let Some(finalist) = sieve::next_finalist(round, &mut shortlist)?
        {
            if let Some(trial) = round.refutation(finalist.edit, self.further_inputs()?)?.cloned() {
                round.add(std::slice::from_ref(&trial), true)?;
                self.inputs.push(trial);
                continue;
            }
            let next = revision.with(&round.edits[finalist.edit]);
            let Some(build) = PlainBuild::new(self.shared, &next)? else { continue };
            let known = self.inputs.len();
            if self.prove(&next, &build, !finalist.is_slower, unfinished)? {
                return Ok(true);
            }
            round.add(&self.inputs[known..], true)?;
            // Edits that are alike on small grids are mostly alike on large ones.
            if unfinished.is_some() {
                shortlist.truncate(shortlist.len().min(3).saturating_sub(1));
            }
        }
        Ok(false)
    }

    fn try_alone<'e>(
        &mut self,
        revision: &Revision<'a>,
        edits: impl IntoIterator<Item = &'e Edit>,
        failure: &Trial,
        unfinished: &mut Unfinished<'a>,
    ) -> Result<IsMended> {
        let most = match revision.original.language {
            Language::C => 40,
            Language::Python | Language::JavaScript => 10,
            _ => 4,
        };
        for edit in edits.into_iter().take(most / (1 + revision.edits.len())) {
            if self.is_spent() {
                break;
            }
            let next = revision.with(edit);
            let Some(build) = PlainBuild::new(self.shared, &next)? else { continue };
            if build.passes(failure)?
                && build.passes_all(&self.inputs)?
                && self.prove(&next, &build, true, unfinished)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Gives a revision that passes the small inputs its full run.
    fn prove(
        &mut self,
        revision: &Revision<'a>,
        build: &PlainBuild,
        may_be_kept: bool,
        unfinished: &mut Unfinished<'a>,
    ) -> Result<IsMended> {
        let was_large = !is_small(self.shown);
        if !build.passes(self.shown)? {
            if was_large && may_be_kept && unfinished.is_none() {
                *unfinished = Some((revision.clone(), self.shown.clone()));
            }
            return Ok(false);
        }
        if let Some(large) = self.large_failure.as_ref().filter(|_| unfinished.is_some())
            && !build.passes(large)?
        {
            return Ok(false);
        }
        if self.prove_fewer(revision)? {
            return Ok(true);
        }
        let grids = self.inputs.iter().map(|trial| trial.cases.len()).sum();
        let fix = revision.to_fix(FixEvidence::SmallGrids { grids });
        (self.show)(Some(&fix));
        (self.shared.progress)(Stage::ProvingEdits(grids as u64));
        let earlier = self.best.replace(fix);
        self.full_runs += 1;
        let full_run = build.full_run()?;
        if let FullRun::Passes { grids } = full_run {
            self.best = Some(revision.to_fix(FixEvidence::FullRun { grids }));
            return Ok(true);
        }
        self.best = earlier;
        match full_run {
            FullRun::Fails(trial) if is_small(&trial) => self.inputs.push(*trial),
            FullRun::Fails(trial) => {
                if may_be_kept && unfinished.is_none() {
                    let evidence = FixEvidence::SmallGridsOnly { grids, verdict: trial.verdict };
                    if !was_large
                        && revision.edits.len()
                            <= self.best.as_ref().map_or(0, |it| it.edits.len()) + 1
                    {
                        self.best = Some(revision.to_fix(evidence));
                    }
                    *unfinished = Some((revision.clone(), (*trial).clone()));
                }
                self.large_failure = Some(*trial);
            }
            FullRun::Passes { .. } | FullRun::CannotRun => {}
        }
        (self.show)(self.best.as_ref());
        Ok(false)
    }

    /// An edit that was progress may be needless once a later one is made.
    fn prove_fewer(&mut self, revision: &Revision<'a>) -> Result<IsMended> {
        for earlier in 0..revision.edits.len() - 1 {
            if let Some(fewer) = revision.without(earlier)
                && let Some(build) = PlainBuild::new(self.shared, &fewer)?
                && build.passes(self.shown)?
                && build.passes_all(&self.inputs)?
                && self.prove(&fewer, &build, false, &mut None)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Keeps a partial cure, if a plain build bears it out and it is the best so far.
    fn keep_partial(
        &mut self,
        revision: &Revision,
        round: &Round,
        advance: &Advance,
    ) -> Result<()> {
        let is_mended = |&check: &usize| {
            advance.attempts[check].passes
                && self.failed_at_first.contains(&round.checks[check].trial.input)
        };
        let mended: Vec<usize> = (0..round.checks.len()).filter(is_mended).collect();
        let is_better = self.best.as_ref().is_none_or(|best| {
            matches!(best.evidence, FixEvidence::Partly { mended: most, .. } if most < mended.len())
        });
        if !is_better || self.failed_at_first.is_empty() {
            return Ok(());
        }
        let Some(build) = PlainBuild::new(self.shared, revision)? else { return Ok(()) };
        let sample: Vec<Trial> =
            spread(&mended, 24).into_iter().map(|it| round.checks[it].trial.clone()).collect();
        if build.passes_all(&sample)? {
            let evidence =
                FixEvidence::Partly { mended: mended.len(), failed: self.failed_at_first.len() };
            self.best = Some(revision.to_fix(evidence));
        }
        Ok(())
    }

    fn further_inputs(&self) -> Result<&[Trial]> {
        if let Some(inputs) = self.further_inputs.get() {
            return Ok(inputs);
        }
        let inputs = quiz::further_inputs(&self.shared.tester, self.shared.plan)?;
        Ok(self.further_inputs.get_or_init(|| inputs))
    }
}

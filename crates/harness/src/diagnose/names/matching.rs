//! Finds the wrong solver that answers as the solution does.
//!
//! Every solver of the catalogue is a suspect until one answer clears it, and when none is left,
//! every pair. The solution is asked about the probes, then about cases on which the remaining
//! suspects differ, and then about many on which the best one is wrong, and many others.

use std::collections::{BTreeSet, HashSet};

use gridescape_core::{Answer, Grid, Offset, Question, Rules, Solver};
use rayon::prelude::*;

use super::suspect::Suspect;
use crate::diagnose::reply::{Reply, failures};
use crate::diagnose::subject::Subject;
use crate::mistakes::{Mistake, WrongSolver};
use crate::supply::Stream;
use crate::trial::Result;

/// The most cases drawn in search of one on which a suspect is wrong, or differs from a rival. Two
/// that agree on them all are taken to be the same.
const MOST_DRAWS: usize = 20_000;
/// With enough wrong answers for a name, the search for more ends after this many.
const USUAL_DRAWS: usize = 3000;
const DRAWS_AT_ONCE: usize = 250;
/// The cases on which each mistake of the best suspect must show, and the fewest that will do.
const WRONG_ANSWERS_WANTED: usize = 20;
const FEWEST_WRONG_ANSWERS: usize = 8;
/// The solution must give this many different answers.
const FEWEST_ANSWERS: usize = 3;
/// The other cases that confirm it.
const VARIED_CASES: usize = 48;
/// The best suspect changes at most this often.
const MOST_ROUNDS: usize = 16;

/// A suspect that has survived.
#[derive(Debug)]
pub(in crate::diagnose) struct Resemblance {
    pub(in crate::diagnose) suspect: Suspect,
    /// The parts of the suspect that no rival lacks.
    pub(in crate::diagnose) certain_parts: Vec<WrongSolver>,
    /// If no part is certain: the two mistakes that give the same answers.
    pub(in crate::diagnose) look_alikes: Vec<Mistake>,
    /// All that the solution said.
    pub(in crate::diagnose) replies: Vec<Reply>,
}

impl Resemblance {
    /// Whether the suspect may be wrong on `case`.
    pub(in crate::diagnose) fn may_fail_on(&self, case: &Grid, right: &Answer) -> bool {
        !self.suspect.is_silent_on(case)
            && self.suspect.predictors().iter().any(|solver| solver.fails_on(case, right))
    }

    /// Whether one part of a pair is certain, and is right on `case`.
    pub(in crate::diagnose) fn has_unnamed_cause_of(&self, case: &Grid, right: &Answer) -> bool {
        let [certain] = &self.certain_parts[..] else { return false };
        self.suspect.parts.len() > 1
            && !certain.depends_on_move_order()
            && !certain.fails_on(case, right)
    }

    /// Whether `reply` is wrong, and one that the suspect gives too.
    pub(in crate::diagnose) fn explains(&self, reply: &Reply) -> bool {
        reply.failed()
            && self.may_fail_on(&reply.case, &reply.right)
            && self.suspect.predicts(reply)
    }
}

/// The simplest suspect that resembles the solution, which has already given the `known` reply.
pub(in crate::diagnose) fn find(
    subject: &mut Subject,
    known: Option<Reply>,
) -> Result<Option<Resemblance>> {
    let solvers = &subject.supply.wrong_solvers;
    if solvers.is_empty() || !subject.follows_the_rules() {
        return Ok(None);
    }
    let mut search = SuspectSearch {
        rules: subject.problem.rules(),
        suspects: Suspect::singles(solvers),
        replies: Vec::new(),
        asked: HashSet::new(),
        drawn: Vec::new(),
        subject,
    };
    search.observe(Vec::from_iter(known));
    if search.is_hopeless() {
        return Ok(None);
    }
    search.ask(search.subject.supply.probes().to_vec())?;
    if failures(&search.replies) == 0 {
        return Ok(None);
    }
    if let Some(resemblance) = search.settle()? {
        return Ok(Some(resemblance));
    }
    if search.is_hopeless() {
        return Ok(None);
    }
    search.suspect_pairs();
    search.settle()
}

struct SuspectSearch<'a, 'b> {
    subject: &'b mut Subject<'a>,
    rules: &'a Rules,
    /// The exact ones come first.
    suspects: Vec<Suspect>,
    replies: Vec<Reply>,
    asked: HashSet<Grid>,
    drawn: Vec<SolvedCase>,
}

struct SolvedCase {
    case: Grid,
    right: Answer,
}

impl SuspectSearch<'_, '_> {
    /// No solver crashes, so after a crash a pair is no better than the singles that are left.
    fn is_hopeless(&self) -> bool {
        self.suspects.is_empty() && self.replies.iter().any(|reply| reply.claim.is_none()) && {
            let singles = Suspect::singles(&self.subject.supply.wrong_solvers);
            let mut unread = self.replies.iter().filter(|reply| reply.claim.is_none());
            unread.any(|reply| !singles.iter().any(|single| single.is_silent_on(&reply.case)))
        }
    }

    fn ask(&mut self, mut cases: Vec<Grid>) -> Result<()> {
        cases.retain(|case| self.asked.insert(case.clone()));
        let replies = self.subject.ask(cases)?;
        self.observe(replies);
        Ok(())
    }

    fn observe(&mut self, replies: Vec<Reply>) {
        self.suspects.retain_mut(|suspect| replies.iter().all(|reply| suspect.observe(reply)));
        self.suspects.sort_by_key(Suspect::is_band);
        self.asked.extend(replies.iter().map(|reply| reply.case.clone()));
        self.replies.extend(replies);
    }

    fn suspect_pairs(&mut self) {
        // A small wrong answer clears most suspects, and at the least cost.
        let mut replies: Vec<&Reply> = self.replies.iter().collect();
        replies.sort_by_key(|reply| (!reply.failed(), reply.case.area()));
        let solvers = &self.subject.supply.wrong_solvers;
        let pairs_with = |index: usize| {
            let later = solvers[index + 1..].iter();
            let mut pairs: Vec<Suspect> =
                later.filter_map(|second| Suspect::pair(&solvers[index], second)).collect();
            pairs.retain_mut(|pair| replies.iter().all(|reply| pair.observe(reply)));
            pairs
        };
        self.suspects = (0..solvers.len()).into_par_iter().flat_map_iter(pairs_with).collect();
        self.suspects.sort_by_key(Suspect::is_band);
    }

    fn settle(&mut self) -> Result<Option<Resemblance>> {
        for _ in 0..MOST_ROUNDS {
            let Some(best) = self.suspects.first().cloned() else { break };
            let separating = self.separating(&best);
            if !separating.is_empty() {
                self.ask(separating)?;
            } else if self.confirm(&best)? {
                let shown_parts = self.shown_parts(&best);
                if !shown_parts.is_empty() {
                    return Ok(self.resemblance(best, shown_parts));
                }
                self.suspects.remove(0);
            }
            if self.subject.is_spent() {
                break;
            }
        }
        Ok(None)
    }

    /// The exact suspects with other names. A band says less, and so is no rival.
    fn rivals(&self, best: &Suspect) -> Vec<Suspect> {
        let is_rival = |it: &&Suspect| !it.is_band() && it.names() != best.names();
        self.suspects.iter().filter(is_rival).cloned().collect()
    }

    /// For each rival, a case on which it differs from `best`.
    fn separating(&mut self, best: &Suspect) -> Vec<Grid> {
        let mut rivals = self.rivals(best);
        let mut cases = Vec::new();
        for index in 0..MOST_DRAWS {
            if rivals.is_empty() {
                break;
            }
            self.draw_up_to(index);
            let SolvedCase { case, right } = &self.drawn[index];
            if best.is_silent_on(case) || self.asked.contains(case) {
                continue;
            }
            let answer = best.predictors()[0].answer(case);
            let agrees = |rival: &WrongSolver| {
                let other = rival.answer(case);
                other == answer
                    || !rival.is_rejected(&other, right) && !rival.is_rejected(&answer, right)
            };
            let before = rivals.len();
            rivals.retain(|rival| rival.is_silent_on(case) || agrees(&rival.predictors()[0]));
            if rivals.len() < before {
                cases.push(case.clone());
            }
        }
        cases
    }

    /// Asks about cases that could clear `best`, and says whether it is still the best after all.
    fn confirm(&mut self, best: &Suspect) -> Result<bool> {
        let times = self.subject.times_as_many();
        let mut cases = Vec::new();
        for simpler in best.without_each_part(self.rules) {
            let shown = self.times_shown(best, &simpler);
            let mut missing = (WRONG_ANSWERS_WANTED * times).saturating_sub(shown);
            for index in 0..MOST_DRAWS {
                let has_enough = shown + cases.len() >= WRONG_ANSWERS_WANTED;
                if missing == 0 || index >= USUAL_DRAWS && has_enough {
                    break;
                }
                self.draw_up_to(index);
                let SolvedCase { case, right } = &self.drawn[index];
                if !self.asked.contains(case) && self.may_show(best, &simpler, case, right) {
                    cases.push(case.clone());
                    missing -= 1;
                }
            }
        }
        cases.extend(self.subject.varied(0..VARIED_CASES * times));
        cases.retain(|case| !best.is_silent_on(case));

        let group_size = if self.subject.shares_runs() { cases.len().max(1) } else { 8 };
        for group in cases.chunks(group_size) {
            if self.subject.is_spent() {
                return Ok(false);
            }
            self.ask(group.to_vec())?;
            let is_same =
                |it: &Suspect| it.parts == best.parts && it.predictors() == best.predictors();
            if !self.suspects.first().is_some_and(is_same) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The parts that have shown often enough for a name. There are none unless every part has shown.
    fn shown_parts(&self, best: &Suspect) -> Vec<WrongSolver> {
        let mut shown = Vec::new();
        for (part, simpler) in best.parts.iter().zip(best.without_each_part(self.rules)) {
            match self.times_shown(best, &simpler) {
                0 => return Vec::new(),
                1..FEWEST_WRONG_ANSWERS => {}
                _ => shown.push(part.clone()),
            }
        }
        shown
    }

    fn times_shown(&self, best: &Suspect, simpler: &[WrongSolver]) -> usize {
        let wrong = self.replies.iter().filter(|reply| reply.failed());
        wrong.filter(|reply| self.may_show(best, simpler, &reply.case, &reply.right)).count()
    }

    /// Whether a wrong answer to `case` counts for `best`, and against the `simpler` solvers.
    fn may_show(
        &self,
        best: &Suspect,
        simpler: &[WrongSolver],
        case: &Grid,
        right: &Answer,
    ) -> bool {
        if !best.is_band() || best.names() != [Some(Mistake::DepthFirst)] {
            return best.differs_from(simpler, case, right);
        }
        // Some order nearly always finds the shortest route, so this band never has to be wrong. It
        // does have to be right where there is one route, and to stay within what a walk can take.
        // That leaves no other cause where nothing but the route can vary.
        let rules = self.rules;
        let has_plain_steps = Offset::are_same(&rules.moves, &Offset::four())
            || Offset::are_same(&rules.moves, &Offset::six());
        let is_plain_walk = has_plain_steps
            && !rules.has_hazard()
            && rules.extra_moves.is_none()
            && rules.portal_letters() + rules.key_letters() == 0
            && rules.tiles.iter().all(|tile| tile.cost == 1)
            && !rules.finish.is_at_border();
        is_plain_walk
            && rules.starts(case).len() == 1
            && rules.goals(case).len() <= 1
            && best.predictors().iter().step_by(5).any(|solver| solver.fails_on(case, right))
    }

    /// Many mistakes can keep a program from moving at all, and then its answers tell none apart.
    fn has_varied_answers(&self) -> bool {
        let claims: HashSet<_> = self.replies.iter().filter_map(|it| it.claim.as_ref()).collect();
        claims.len() >= if self.rules.question == Question::YesOrNo { 2 } else { FEWEST_ANSWERS }
    }

    fn resemblance(
        &mut self,
        suspect: Suspect,
        shown_parts: Vec<WrongSolver>,
    ) -> Option<Resemblance> {
        let rivals = self.rivals(&suspect);
        let mut certain_parts = shown_parts;
        certain_parts.retain(|part| rivals.iter().all(|it| it.names().contains(&part.mistake())));
        let names: BTreeSet<_> = rivals.iter().chain([&suspect]).flat_map(Suspect::names).collect();
        let look_alikes = match Vec::from_iter(names)[..] {
            [Some(first), Some(second)] if certain_parts.is_empty() => vec![first, second],
            _ => Vec::new(),
        };
        if certain_parts.is_empty() && look_alikes.is_empty() || !self.has_varied_answers() {
            return None;
        }
        let replies = std::mem::take(&mut self.replies);
        Some(Resemblance { suspect, certain_parts, look_alikes, replies })
    }

    fn draw_up_to(&mut self, index: usize) {
        if index < self.drawn.len() {
            return;
        }
        let supply = self.subject.supply;
        let draw = |index: usize| {
            let case = supply.small(&mut supply.random(Stream::Confirming, index as u64));
            SolvedCase { right: Solver::new().answer(&case, &supply.model.rules), case }
        };
        let first = self.drawn.len();
        self.drawn.par_extend((first..first + DRAWS_AT_ONCE).into_par_iter().map(draw));
    }
}

//! Chooses the small tests of a suite, so that together they defeat every form of every mistake.

use std::collections::BTreeSet;

use gridescape_core::Grid;
use gridescape_gen::parts::edge_cases;
use gridescape_io::Judge;
use rayon::prelude::*;

use super::batches;
use super::dense::breed;
use super::form::MistakeForm;
use super::input::{NamedInput, into_files};
use super::killers::Killers;
use super::slip::Need;
use crate::file_limits::most_cases;
use crate::mistakes::{Mistake, WrongSolver};

/// Bred cases are worth more than killers of their own, up to the first number. Beyond the second
/// they find next to nothing new.
const FEWEST_BRED: usize = 7;
const MOST_BRED: usize = 10;

/// The small tests, in at most `room` files unless it takes more to defeat every form.
pub(super) fn inputs(problem: &Judge, room: usize, seed: u64) -> Vec<NamedInput> {
    let killers = Killers::new(problem);
    let can_fail_when_small =
        |form: &MistakeForm| form.need() != Need::FullSize && killers.can_fail(form);
    let forms: Vec<MistakeForm> =
        MistakeForm::all(problem).into_par_iter().filter(can_fail_when_small).collect();

    let mut inputs = edge_inputs(problem);
    let edge_count = inputs.len();
    inputs.extend(smallest_killers(&forms, &killers));
    remove_repeats(&mut inputs);
    let killer_count = inputs.len() - edge_count;
    inputs.extend(bred_inputs(problem, &forms, &inputs, room, seed));
    inputs.extend(batches::small_inputs(problem, room.saturating_sub(inputs.len()), seed));
    remove_repeats(&mut inputs);

    // Breeding is a matter of luck, but no form may be left.
    for form in &forms {
        if !inputs.iter().any(|named| form.fails_on(problem, &named.input))
            && let Some(input) = killers.smallest(form)
        {
            let name = form.mistake().name();
            inputs.push(NamedInput { name: name.to_owned(), input });
        }
    }
    let killers_first = (edge_count..edge_count + killer_count).rev();
    let least_useful_first = killers_first.chain((1..inputs.len()).rev());
    trim(problem, inputs, &forms, room, least_useful_first)
}

/// One test each, or the smallest and one for the rest where a file may hold many cases.
fn edge_inputs(problem: &Judge) -> Vec<NamedInput> {
    let model = &problem.model;
    let mut edges = edge_cases(model);
    let rest =
        if most_cases(problem) > 1 { edges.split_off(edges.len().min(1)) } else { Vec::new() };
    let own = edges.into_iter().map(|(name, case)| NamedInput::new(model, name, vec![case]));
    let shared = into_files(problem, rest.into_iter().map(|(_, case)| case).collect());
    own.chain(shared.into_iter().map(|cases| NamedInput::new(model, "edge-cases", cases))).collect()
}

/// One for the most usual form of each mistake of solving.
fn smallest_killers(forms: &[MistakeForm], killers: &Killers<'_>) -> Vec<NamedInput> {
    let killer = |&mistake: &Mistake| {
        let is_it = |form: &&MistakeForm| form.solver().is_some() && form.mistake() == mistake;
        let input = killers.smallest(forms.iter().find(is_it)?)?;
        Some(NamedInput { name: mistake.name().to_owned(), input })
    };
    Mistake::ALL.par_iter().filter_map(killer).collect()
}

fn bred_inputs(
    problem: &Judge,
    forms: &[MistakeForm],
    known: &[NamedInput],
    room: usize,
    seed: u64,
) -> Vec<NamedInput> {
    let model = &problem.model;
    let solvers: Vec<&WrongSolver> = forms.iter().filter_map(MistakeForm::solver).collect();
    let known_cases: Vec<Grid> = known.iter().flat_map(|named| named.input.cases.clone()).collect();
    let count = match most_cases(problem) {
        1 => room.saturating_sub(known.len()).clamp(FEWEST_BRED, MOST_BRED),
        _ => MOST_BRED,
    };
    let files = into_files(problem, breed(model, &solvers, &known_cases, count, seed));
    files.into_iter().map(|cases| NamedInput::new(model, "many-traps", cases)).collect()
}

pub(super) fn remove_repeats(inputs: &mut Vec<NamedInput>) {
    for index in (0..inputs.len()).rev() {
        if inputs[..index].iter().any(|earlier| earlier.input.cases == inputs[index].input.cases) {
            inputs.remove(index);
        }
    }
}

/// Drops tests in the given order until there is room, but none that alone defeats some form.
fn trim(
    problem: &Judge,
    inputs: Vec<NamedInput>,
    forms: &[MistakeForm],
    room: usize,
    order: impl Iterator<Item = usize>,
) -> Vec<NamedInput> {
    if inputs.len() <= room {
        return inputs;
    }
    let winners = |form: &MistakeForm| {
        Vec::from_iter(
            (0..inputs.len()).filter(|&index| form.fails_on(problem, &inputs[index].input)),
        )
    };
    let mut winners_by_form: Vec<Vec<usize>> = forms.par_iter().map(winners).collect();
    let mut dropped = BTreeSet::new();
    for index in order {
        let is_needed = winners_by_form.iter().any(|winners| winners[..] == [index]);
        if inputs.len() - dropped.len() > room && !is_needed {
            dropped.insert(index);
            for winners in &mut winners_by_form {
                winners.retain(|&winner| winner != index);
            }
        }
    }
    let numbered = inputs.into_iter().enumerate();
    numbered.filter(|(index, _)| !dropped.contains(index)).map(|(_, named)| named).collect()
}

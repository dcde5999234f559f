//! Chooses the numbers of a header so that they matter.

use gridescape_core::{Amount, Grid, Model, Question, Solver};
use rand::RngExt;

use crate::random::{Random, pick};

/// Budgets are compared one by one, up to this many above the least, in grids up to this area.
const BUDGETS_COMPARED: u32 = 6;
const LARGEST_COMPARED: usize = 400;

/// Mostly sets a budget that just suffices or just fails, and a deadline at the answer or one off.
/// The case must keep every promise but that of a way, which it may lose.
pub(crate) fn choose_numbers(model: &Model, case: &mut Grid, random: &mut Random) {
    let size = case.size();
    for (index, bounds) in model.bounds.numbers.iter().enumerate() {
        let range = bounds.range(size);
        let low = range.start().saturating_add(random.random_range(0..=4)).min(*range.end());
        let any = random.random_range(range.clone());
        case.numbers[index] = pick(random, &[*range.start(), low, low, any, *range.end()]);
    }
    if model.rules.check_size(size, &case.numbers).is_err() {
        case.numbers = model.bounds.numbers.iter().map(|bounds| bounds.least).collect();
        return;
    }
    if let Some(Amount::Given(index)) = model.rules.budget()
        && case.area() <= LARGEST_COMPARED
        && random.random_ratio(3, 4)
    {
        choose_budget(model, case, index, random);
    }
    if let Some(Amount::Given(index)) = model.rules.deadline.map(|deadline| deadline.limit) {
        choose_deadline(model, case, index, random);
    }
}

fn choose_budget(model: &Model, case: &mut Grid, index: usize, random: &mut Random) {
    let range = model.bounds.numbers[index].range(case.size());
    let last = range.start().saturating_add(BUDGETS_COMPARED).min(*range.end());
    let mut rules = model.rules.clone();
    rules.deadline = None;
    let mut solver = Solver::new();
    let mut close_calls = vec![*range.start()];
    let mut answer_before = None;
    for budget in *range.start()..=last {
        case.numbers[index] = budget;
        let answer = solver.answer(case, &rules);
        if answer_before.is_some_and(|before| before != answer) {
            close_calls.extend([budget - 1, budget]);
        }
        answer_before = Some(answer);
    }
    case.numbers[index] = pick(random, &close_calls);
}

fn choose_deadline(model: &Model, case: &mut Grid, index: usize, random: &mut Random) {
    let range = model.bounds.numbers[index].range(case.size());
    let Some(cost) = cost_without_deadline(model, case) else { return };
    let ample = cost.saturating_mul(2).saturating_add(10);
    let limit = pick(random, &[cost.saturating_sub(1), cost, cost, cost + 1, ample, *range.end()]);
    case.numbers[index] = limit.clamp(*range.start(), *range.end());
}

/// The number that a deadline is compared with.
pub fn cost_without_deadline(model: &Model, case: &Grid) -> Option<u32> {
    let mut rules = model.rules.clone();
    rules.deadline = None;
    if rules.question == Question::YesOrNo {
        rules.question = Question::Shortest;
    }
    Solver::new().answer(case, &rules).number()
}

//! What the templates are told about a problem. They know nothing else.

use gridescape_core::{
    Amount, Cell, Direction, Finish, Landing, Offset, Promise, Question, Rules, Start, Symbol, Tie,
};
use gridescape_io::{EmptyLine, Judge, Lines, Wording};
use minijinja::{Value, context};

use super::input_facts::{bounds, input, number_member};

/// The facts of `problem` as it would be under `rules`, which a wrong solver may have edited.
pub(super) fn facts(problem: &Judge, lines: &Lines, rules: &Rules) -> Value {
    let model = &problem.model;
    let output = &problem.output;
    let words = [&output.found, &output.no_way, &output.any_wait];
    let extra = rules.extra_moves.as_ref().map(|extra| {
        context! {
            moves => moves(&extra.moves),
            landing => match extra.landing {
                Landing::Floor => "floor",
                Landing::Walls => "walls",
                Landing::Anywhere => "anywhere",
            },
            cost => extra.cost,
            budget => extra.budget.map(|budget| amount(problem, budget)),
        }
    });
    let hazard = context! {
        moves => moves(&rules.hazard.moves),
        speed => rules.hazard.speed,
        tie => match rules.hazard.tie {
            Tie::Loses => "loses",
            Tie::WinsOnGoal => "wins-on-goal",
            Tie::Wins => "wins",
        },
        stopped_by => spellings(problem, &rules.hazard.stopped_by),
    };
    let portals = context! {
        letters => rules.portal_letters(),
        cost => rules.portals.cost,
        forced => rules.portals.forced,
    };
    let mut roles = Vec::new();
    for tile in &rules.tiles {
        if !roles.contains(&role_name(tile.role)) {
            roles.push(role_name(tile.role));
        }
    }
    context! {
        input => input(problem, lines),
        bounds => bounds(problem),
        tiles => Vec::from_iter(rules.symbols().map(|symbol| tile(problem, rules, symbol))),
        longest_symbol => problem.spellings.iter().map(String::len).max(),
        has_walls => roles.contains(&role_name(Cell::Wall)),
        has_doors => roles.contains(&role_name(Cell::Door(0))),
        roles,
        has_layers => rules.has_layers,
        has_costs => has_costs(rules),
        every_move_costs_one => every_move_costs_one(rules),
        moves => moves(&rules.moves),
        route_letters => route_letters(rules).filter(|_| rules.question.prints_route()),
        extra,
        hazard => rules.has_hazard().then_some(hazard),
        portals => (rules.portal_letters() > 0).then_some(portals),
        keys => rules.key_letters(),
        start => start_name(rules.start),
        finish => finish_name(rules.finish),
        start_side => if let Start::Side(side) = rules.start { Some(side.side_name()) } else { None },
        finish_side => if let Finish::Side(side) = rules.finish { Some(side.side_name()) } else { None },
        ends_together => ends_together(problem),
        finish_is_a_cell => rules.finish.is_a_cell(),
        finish_is_at_border => rules.finish.is_at_border(),
        finish_needs_keys => rules.finish_needs_keys,
        ends => placed_ends(problem, rules),
        counts_start => rules.counts_start,
        deadline => rules.deadline.map(|deadline| context! {
            limit => amount(problem, deadline.limit),
            strict => deadline.strict,
        }),
        question => question_name(rules.question),
        regions => super::region_facts::region_facts(problem, rules),
        is_flood => rules.question.is_flood(),
        may_have_no_way => model.may_have_no_way(),
        output => context! {
            found => output.found,
            no_way => output.no_way,
            any_wait => output.any_wait,
            wall => output.wall,
            empty_line => problem.empty_line.map(|place| match place {
                EmptyLine::BetweenCases => "between",
                EmptyLine::AfterEachCase => "after",
            }),
            numbers_cases => words.iter().any(|words| words.contains(Wording::CASE)),
        },
        promises => context! {
            way_exists => model.has_promise(Promise::WayExists),
            not_all_walls => model.has_promise(Promise::NotAllWalls),
            walled_border => model.has_promise(Promise::WalledBorder),
            portals_in_pairs => model.has_promise(Promise::PortalsInPairs),
            keys_in_order => model.has_promise(Promise::KeysInOrder),
            different_ends => model.has_promise(Promise::DifferentEnds),
        },
    }
}

fn has_costs(rules: &Rules) -> bool {
    rules.tiles.iter().any(|tile| tile.cost != 1)
}

/// Whether a plain queue gives the walks in order of cost.
pub(super) fn every_move_costs_one(rules: &Rules) -> bool {
    let extra_cost = rules.extra_moves.as_ref().and_then(|extra| extra.cost);
    !has_costs(rules)
        && extra_cost.is_none_or(|cost| cost == 1)
        && (rules.portal_letters() == 0 || rules.portals.cost == 1)
}

/// The letter of each move, if all have one.
pub(super) fn route_letters(rules: &Rules) -> Option<String> {
    let mut letters = String::new();
    for &offset in &rules.moves {
        let direction = Direction::ALL.into_iter().find(|&step| Offset::from(step) == offset)?;
        letters.push(char::from(direction.letter()));
    }
    Some(letters)
}

/// The most cells that may hold `symbol`, unless the size of the grid is the only limit.
pub(super) fn most_of(problem: &Judge, symbol: Symbol) -> Option<usize> {
    let most = *problem.model.promises.counts[symbol.index()].end();
    (most < problem.model.bounds.most_cells()).then_some(most)
}

pub(super) fn spellings<'p>(problem: &'p Judge, symbols: &[Symbol]) -> Vec<&'p str> {
    symbols.iter().map(|&symbol| problem.spelling(symbol)).collect()
}

fn tile(problem: &Judge, rules: &Rules, symbol: Symbol) -> Value {
    let tile = rules.tile(symbol);
    context! {
        text => problem.spelling(symbol),
        role => role_name(tile.role),
        cost => tile.cost,
        stops_hazard => rules.hazard.stopped_by.contains(&symbol),
        letter => match tile.role {
            Cell::Portal(letter) | Cell::Key(letter) | Cell::Door(letter) => letter,
            Cell::Floor | Cell::Wall | Cell::Start | Cell::Goal | Cell::Hazard => 0,
        },
        least => problem.model.promises.counts[symbol.index()].start(),
        most => most_of(problem, symbol),
    }
}

/// The ends that a corner or coordinates give, with the symbols that may be under them.
fn placed_ends(problem: &Judge, rules: &Rules) -> Vec<Value> {
    let end = |name: &str, place: &str, on: &[Symbol]| {
        context! {
            name,
            place,
            on => Vec::from_iter(on.iter().map(|symbol| symbol.index())),
            texts => spellings(problem, on),
        }
    };
    let promises = &problem.model.promises;
    let mut ends = Vec::new();
    if rules.start.is_placed() {
        ends.push(end("start", start_name(rules.start), &promises.start_on));
    }
    if matches!(rules.finish, Finish::BottomRight | Finish::Given) {
        ends.push(end("goal", finish_name(rules.finish), &promises.goal_on));
    }
    ends
}

/// The ends that have several symbols.
fn ends_together(problem: &Judge) -> Vec<Value> {
    let mut ends = Vec::new();
    for (end, allowed) in &problem.model.promises.ends_together {
        let symbols = Vec::from_iter(problem.rules().symbols_for(end.role()));
        ends.push(context! {
            on => Vec::from_iter(symbols.iter().map(|symbol| symbol.index())),
            texts => spellings(problem, &symbols),
            is_single => *allowed.end() == 1,
        });
    }
    ends
}

fn moves(moves: &[Offset]) -> Value {
    let reach = moves.iter().map(|step| step.rows.abs()).max().unwrap_or(0);
    let mut named = vec![
        ("four", Offset::four()),
        ("six", Offset::six()),
        ("eight", Offset::eight()),
        ("diagonal", Offset::diagonal()),
        ("knight", Offset::knight()),
    ];
    if moves.len() > reach as usize {
        named.push(("square", Offset::square(reach)));
    }
    let step =
        |step: &Offset| context!(layers => step.layers, rows => step.rows, cols => step.cols);
    context! {
        name => named.iter().find(|(_, list)| Offset::are_same(list, moves)).map(|(name, _)| name),
        reach,
        steps => Vec::from_iter(moves.iter().map(step)),
    }
}

/// `code` is an expression in C++.
pub(super) fn amount(problem: &Judge, amount: Amount) -> Value {
    match amount {
        Amount::Fixed(value) => context!(code => value),
        Amount::Given(index) => context! {
            code => format!("grid.{}", number_member(problem, index)),
            name => problem.number_names[index],
        },
    }
}

pub(super) fn role_name(role: Cell) -> &'static str {
    match role {
        Cell::Floor => "FLOOR",
        Cell::Wall => "WALL",
        Cell::Start => "START",
        Cell::Goal => "GOAL",
        Cell::Hazard => "HAZARD",
        Cell::Portal(_) => "PORTAL",
        Cell::Key(_) => "KEY",
        Cell::Door(_) => "DOOR",
    }
}

fn start_name(start: Start) -> &'static str {
    match start {
        Start::Symbol => "symbol",
        Start::TopLeft => "top-left",
        Start::Given => "given",
        Start::Side(_) => "side",
    }
}

fn finish_name(finish: Finish) -> &'static str {
    match finish {
        Finish::Symbol => "symbol",
        Finish::BottomRight => "bottom-right",
        Finish::Given => "given",
        Finish::Side(_) => "side",
        Finish::Border => "border",
        Finish::OtherBorder => "other-border",
        Finish::Outside => "outside",
        Finish::Anywhere => "anywhere",
    }
}

fn question_name(question: Question) -> &'static str {
    match question {
        Question::Shortest => "shortest",
        Question::ShortestRoute => "shortest-route",
        Question::AnyRoute => "any-route",
        Question::YesOrNo => "yes-or-no",
        Question::ReachAll => "reach-all",
        Question::Table => "table",
        Question::LongestWait => "longest-wait",
        Question::Regions => "regions",
        Question::Unknown => "unknown",
    }
}

//! A test of the grid's four sides that lacks one.

use super::conditions::{limits, parts};
use super::{Survey, distinct, is_logical};
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::{Link, Node};

pub(super) fn propose(survey: &Survey) {
    let is_whole = |it: &Node| {
        is_logical(it.operator())
            && it.parent().is_none_or(|outer| outer.operator() != it.operator())
    };
    for chain in survey.all(Kind::Binary).filter(is_whole) {
        let links: Vec<Link> =
            parts(chain, chain.operator()).into_iter().flat_map(Node::links).collect();
        complete_the_border(survey, chain, &links);
        complete_the_bounds(survey, chain, &links);
    }
}

/// `r == 0 or c == 0 or r == n - 1`.
fn complete_the_border(survey: &Survey, chain: Node, links: &[Link]) {
    let or = survey.syntax.or();
    let sides: Vec<_> = links.iter().filter(|it| it.operator.text().starts_with("==")).collect();
    let ([first, _, _], true) = (&sides[..], chain.operator() == or) else { return };
    let ends = limits(survey, chain).into_iter().map(|limit| format!("{limit} - 1"));
    let ends: Vec<String> = ends.chain(["0".to_owned()]).collect();
    for index in distinct(sides.iter().map(|side| side.left.text())) {
        for end in &ends {
            let code = format!("{index} {} {end}", first.operator.text());
            let change = Change::insert(chain.end(), format!(" {or} {code}"));
            survey.offer(18, EditReason::TestMissing { code }, chain, [change]);
        }
    }
}

/// `x >= 0 && x < n && y >= 0`, wherever it stands.
fn complete_the_bounds(survey: &Survey, chain: Node, links: &[Link]) {
    let is_order = |it: &&Link| ["<", "<=", ">", ">="].contains(&it.operator.text());
    let bounds: Vec<&Link> = links.iter().filter(is_order).collect();
    let indexes = bounds.iter().map(|it| if it.left.is_literal() { it.right } else { it.left });
    let indexes: Vec<&str> = indexes.map(Node::text).collect();
    let is_half_tested = |it: &&&str| indexes.iter().filter(|other| other == it).count() == 1;
    let open: Vec<&str> = indexes.iter().filter(is_half_tested).copied().collect();
    if bounds.len() < 2 || open.is_empty() {
        return;
    }
    let joiner = chain.operator();
    let [lower, upper] = if joiner == survey.syntax.and() { [">=", "<"] } else { ["<", ">="] };
    let too_low =
        if survey.syntax.is_python() { EditReason::NoLowerBound } else { EditReason::BoundMissing };
    let add = |rank, reason, tests: String| {
        survey.offer(rank, reason, chain, [Change::insert(chain.start(), tests)]);
    };
    let lower = |index: &&str| format!("{index} {lower} 0 {joiner} ");
    for index in &open {
        add(17, too_low.clone(), lower(index));
        for limit in limits(survey, chain) {
            add(17, EditReason::BoundMissing, format!("{index} {upper} {limit} {joiner} "));
        }
    }
    add(18, too_low, open.iter().map(lower).collect());
}

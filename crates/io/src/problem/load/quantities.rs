//! Loads `size` and `only_if` of `[regions]`: numbers that each region has.

use gridescape_core::{Comparison, Condition, Operand, Quantity};
use toml::{Spanned, Value};

use super::file::Text;
use super::input::Input;
use super::rules::amount;
use super::symbols::Symbols;
use super::values::{Loaded, fault};

const COUNT: &str = "count";

/// `groups` has the group of each symbol.
pub(super) fn quantity(
    written: &Text,
    groups: &[Option<u8>],
    symbols: &Symbols,
) -> Loaded<Quantity> {
    let words = Vec::from_iter(written.get_ref().split_whitespace());
    Ok(match words[..] {
        ["cells"] => Quantity::Cells,
        ["squared-cells"] => Quantity::SquaredCells,
        ["perimeter"] => Quantity::Perimeter,
        ["sum"] => Quantity::Sum(numbers(written, groups, symbols)?),
        [COUNT, _, ..] => {
            let mut counted = symbols.known(&part(written, &words[1..]))?;
            if counted.iter().any(|symbol| groups[symbol.index()].is_none()) {
                let message = "no region can hold this symbol: it must be `floor`, and in any `of`";
                return fault(written, message);
            }
            counted.sort_unstable();
            counted.dedup();
            Quantity::Count(counted)
        }
        _ => {
            let message = "expected cells, squared-cells, perimeter, sum, or count with symbols, \
                           such as \"count o\"";
            return fault(written, message);
        }
    })
}

/// Such as `cells >= 3`, or `count o > count v`.
pub(super) fn condition(
    written: &Text,
    groups: &[Option<u8>],
    input: &Input,
    symbols: &Symbols,
) -> Loaded<Condition> {
    let words = Vec::from_iter(written.get_ref().split_whitespace());
    // The word after `count` is a symbol, even if it looks like a sign.
    let earliest = if words.first() == Some(&COUNT) { 2 } else { 1 };
    let sign_at = |place: usize| {
        Some((place, Comparison::ALL.into_iter().find(|it| it.sign == words[place])?))
    };
    let Some((place, comparison)) = (earliest..words.len()).find_map(sign_at) else {
        let signs = Comparison::ALL.map(|it| it.sign).join(" ");
        let message = format!("expected one of {signs} between blanks, as in \"cells >= 3\"");
        return fault(written, message);
    };
    let number = |value| amount(&Spanned::new(written.span(), value), input).map(Operand::Amount);
    let right = part(written, &words[place + 1..]);
    let is_in_header = input.numbers.iter().any(|name| name.get_ref() == right.get_ref());
    let right = match right.get_ref().parse() {
        Ok(fixed) => number(Value::Integer(fixed))?,
        Err(_) if is_in_header => number(Value::String(right.into_inner()))?,
        Err(_) => Operand::Quantity(quantity(&right, groups, symbols)?),
    };
    let left = quantity(&part(written, &words[..place]), groups, symbols)?;
    Ok(Condition { left, comparison, right })
}

/// Some words of `whole`. A fault in them is blamed on all of it.
fn part(whole: &Text, words: &[&str]) -> Text {
    Spanned::new(whole.span(), words.join(" "))
}

/// The number that each symbol stands for.
fn numbers(written: &Text, groups: &[Option<u8>], symbols: &Symbols) -> Loaded<Vec<u32>> {
    let number = |(spelling, group): (&String, &Option<u8>)| match (group, spelling.parse()) {
        (None, _) => Ok(0),
        (_, Ok(number)) => Ok(number),
        _ => fault(written, format!("a sum needs numbers from 0, and `{spelling}` is none")),
    };
    symbols.spellings.iter().zip(groups).map(number).collect()
}

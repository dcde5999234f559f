//! Puts many edits into one source, behind a switch, so that it is compiled once.
//!
//! ```text
//! if (x < n)      becomes      if ((
//!                              //<edit 7
//!                              gridescape_edit == 7 ? !!(x <= n) :
//!                              //>
//!                              !!(x < n)))
//! ```
//!
//! An edit that the compiler rejects is dropped by emptying the lines between its marks.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::edit::{Change, Edit, apply};
use super::kinds::Kind;
use super::steps::with_steps_counted;
use super::syntax::{Node, Syntax};
use crate::{Language, regex};

const OPENING_MARK: &str = "//<edit ";
const CLOSING_MARK: &str = "//>";
/// The bytes of edited code in one source. Java allows a method 64 KB of instructions, and a C++
/// compiler takes about a second for this much.
const MOST_BYTES: usize = 48_000;
/// An edit that needs more bytes repeats a whole block, so only the likeliest of them get a place.
const LARGE_EDIT: usize = 500;
const BYTES_FOR_LARGE_EDITS: usize = 24_000;

/// A source that counts its steps, and makes whichever of its edits it is told to.
#[derive(Clone, Debug)]
pub struct SwitchedSource {
    /// The whole of it.
    pub text: String,
    /// The numbers of its edits, in order.
    pub edits: Vec<usize>,
    /// How often a compiler has refused it.
    refusals: usize,
}

impl SwitchedSource {
    /// The text for C or C++. Whatever runs it defines the two names that it declares.
    pub fn for_c_compiler(&self) -> String {
        let declarations = "extern int gridescape_edit;\nvoid gridescape_step(void);\n";
        format!("{declarations}#line 1 \"edited\"\n{}\n\n", self.text)
    }

    /// Drops the edits whose lines a compiler's `messages` blame, also for an error in a template.
    /// Gives whether there were any.
    pub fn drop_rejected(&mut self, messages: &str) -> bool {
        let place = regex(r"(?m)^(?:edited|[^:\n]*\.java):(\d+):\d+:");
        let lines: Vec<usize> =
            place.captures_iter(messages).filter_map(|found| found[1].parse().ok()).collect();
        let mut owner = None;
        let mut owners: Vec<Option<usize>> = Vec::new();
        for line in self.text.lines() {
            if let Some(number) = line.strip_prefix(OPENING_MARK) {
                owner = number.parse().ok();
            }
            owners.push(owner);
            owner = owner.filter(|_| line != CLOSING_MARK);
        }
        self.refusals += 1;
        let texts: Vec<&str> = self.text.lines().collect();
        let mut dropped: Vec<usize> = Vec::new();
        for first in lines.iter().filter_map(|line| line.checked_sub(1)) {
            // An error that keeps coming back is of a whole chain of choices, and blames its first.
            let is_in_chain = |&index: &usize| owners[index].is_some() || texts[index].is_empty();
            let chain = (first..owners.len()).take_while(is_in_chain);
            let count = if self.refusals > 2 { usize::MAX } else { 1 };
            dropped.extend(chain.take(count).filter_map(|index| owners[index]));
        }
        if dropped.is_empty() {
            let lines =
                texts.iter().zip(&owners).filter(|(line, _)| may_be_to_blame(line, messages));
            dropped.extend(lines.filter_map(|(_, &owner)| owner));
        }
        let is_dropped = |owner: Option<usize>| owner.is_some_and(|it| dropped.contains(&it));
        let kept = self.text.lines().zip(owners).filter(|&(_, owner)| !is_dropped(owner));
        self.text = kept.flat_map(|(line, _)| [line, "\n"]).collect();
        self.edits.retain(|edit| !dropped.contains(edit));
        !dropped.is_empty()
    }
}

/// For an error that is reported outside every edit. Java blames a lambda if an edit sets a variable
/// that it uses. Otherwise only a new statement can have such an effect.
fn may_be_to_blame(line: &str, messages: &str) -> bool {
    let Some((_, rest)) = messages.split_once("effectively.final.var: ") else {
        return line.starts_with("if (gridescape");
    };
    let name = rest.split(',').next().unwrap_or_default();
    let is_changing = |after: &str| {
        let after = after.trim_start();
        ["= ", "+=", "-=", "|=", "++", "--"].iter().any(|operator| after.starts_with(operator))
    };
    line.split(name).skip(1).any(is_changing) || line.contains(&format!("++{name}"))
}

/// Where a choice can be made while the program runs. Those that start together nest in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum SiteKind {
    BetweenStatements,
    Statement,
    Condition,
    Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct SwitchSite {
    range: Range<usize>,
    kind: SiteKind,
}

/// What one edit has at one site.
struct Alternative {
    edit: usize,
    site: SwitchSite,
    code: String,
}

/// The first source has the first edits. Some edits fit in none, such as one of a global's type.
pub(super) fn switched_sources(syntax: &Syntax, edits: &[Edit]) -> Vec<SwitchedSource> {
    let mut sources = Vec::new();
    let mut group = Vec::new();
    let (mut bytes, mut large_bytes) = (0, 0);
    for (number, edit) in edits.iter().enumerate() {
        let Some(alternatives) = alternatives(syntax, number, edit) else { continue };
        let size: usize = alternatives.iter().map(|it| it.code.len() + 16).sum();
        if size > LARGE_EDIT {
            large_bytes += size;
            if large_bytes > BYTES_FOR_LARGE_EDITS {
                continue;
            }
        }
        if bytes + size > MOST_BYTES && !group.is_empty() {
            sources.extend(switched(syntax, &std::mem::take(&mut group)));
            bytes = 0;
        }
        bytes += size;
        group.extend(alternatives);
    }
    sources.extend(switched(syntax, &group));
    sources
}

fn alternatives(syntax: &Syntax, number: usize, edit: &Edit) -> Option<Vec<Alternative>> {
    let changes: Vec<Change> = edit.changes.iter().map(|it| trimmed(syntax, it)).collect();
    let mut sites: Vec<SwitchSite> =
        changes.iter().map(|it| site_for(syntax, it)).collect::<Option<_>>()?;
    sites.sort_by_key(|site| Reverse(site.range.len()));
    let mut left = changes;
    let mut alternatives = Vec::new();
    for site in sites {
        let is_within = |change: &mut Change| {
            let is_at_edge = change.range.is_empty()
                && site.kind == SiteKind::Statement
                && [site.range.start, site.range.end].contains(&change.range.start);
            site.range.start <= change.range.start
                && change.range.end <= site.range.end
                && !is_at_edge
        };
        let own: Vec<Change> = left.extract_if(.., is_within).collect();
        if !own.is_empty() {
            let code = apply(syntax.text.as_bytes(), site.range.clone(), &own);
            let code = typed(syntax, &site, String::from_utf8_lossy(&code).into_owned());
            alternatives.push(Alternative { edit: number, site, code });
        }
    }
    left.is_empty().then_some(alternatives)
}

/// One value of a wider type widens a whole chain of `?:`, and Java then blames only its first edit.
fn typed(syntax: &Syntax, site: &SwitchSite, code: String) -> String {
    if syntax.language != Language::Java || site.kind != SiteKind::Value {
        return code;
    }
    let declarator = syntax.node_around(&site.range).parent();
    let declarator =
        declarator.filter(|it| it.is(Kind::Declarator) && it.field("dimensions").is_none());
    match declarator.and_then(|it| it.parent()?.field("type")) {
        Some(declared) if declared.label() == "integral_type" => {
            format!("({}) ({code})", declared.text())
        }
        _ => code,
    }
}

/// A deletion takes whole lines, but only the statement on them matters.
fn trimmed(syntax: &Syntax, change: &Change) -> Change {
    let old = &syntax.text[change.range.clone()];
    if !change.text.is_empty() || !old.trim_end().ends_with([';', '}']) {
        return change.clone();
    }
    let start = change.range.end - old.trim_start().len();
    Change::new(start..start + old.trim().len(), "")
}

fn site_for(syntax: &Syntax, change: &Change) -> Option<SwitchSite> {
    let range = &change.range;
    let inner = syntax.node_around(range);
    let is_new_statement = range.is_empty() && change.text.trim_end().ends_with([';', '}']);
    if is_new_statement {
        return Some(SwitchSite { range: range.clone(), kind: SiteKind::BetweenStatements });
    }
    // What is added to the end of an expression belongs to it.
    let before = range.start.saturating_sub(1)..range.end;
    let is_suffix = range.is_empty() && change.text.starts_with([' ', '.']);
    let inner = if is_suffix { syntax.node_around(&before) } else { inner };
    let mut nodes = [inner].into_iter().chain(inner.ancestors());
    nodes.find_map(|node| Some(SwitchSite { range: node.range(), kind: site_kind(node)? }))
}

fn site_kind(node: Node) -> Option<SiteKind> {
    let kind = node.kind();
    let is_in_function = node.inside(Kind::is_function).is_some();
    if node.has_errors() {
        return None;
    }
    if kind == Kind::Block || kind.is_statement() {
        let has_label = || node.descendants().iter().any(|it| it.label() == "labeled_statement");
        let needs_braces = node.label() == "constructor_body"
            || node.parent().is_some_and(|it| it.label() == "switch_statement");
        let is_possible = is_in_function
            && kind != Kind::Declaration
            && !needs_braces
            && !(node.syntax.is_c_family() && has_label());
        return is_possible.then_some(SiteKind::Statement);
    }
    let owner = node.inside(Kind::is_statement)?;
    // Java knows that `while (true)` never ends, and refuses some programs if it does not.
    if owner.condition() == Some(node) && kind != Kind::Truth {
        return Some(SiteKind::Condition);
    }
    is_initial_value(node, owner, is_in_function).then_some(SiteKind::Value)
}

/// Whether it is the value of a declaration, or an item of one, and need not be a constant.
fn is_initial_value(node: Node, declaration: Node, is_in_function: bool) -> bool {
    let is_group = |it: &Node| matches!(it.kind(), Kind::List | Kind::Arguments);
    if is_group(&node) || !declaration.is(Kind::Declaration) {
        return false;
    }
    let whole = node.ancestors().take_while(is_group).last().unwrap_or(node);
    let value = whole.parent().and_then(Node::target_and_value).map(|(_, value)| value);
    let head = &node.syntax.text[declaration.start()..whole.start()];
    let may_be_a_size = head.contains("const") && whole == node;
    let is_constant = match node.syntax.language {
        Language::Java => false,
        Language::C if !is_in_function || head.contains("static") => true,
        // A reference cannot be bound to a choice among values.
        _ if head.contains('&') && !head.contains("const") => true,
        _ => may_be_a_size || head.contains("constexpr") || node.text().starts_with('"'),
    };
    value == Some(whole) && !is_constant
}

fn switched(syntax: &Syntax, alternatives: &[Alternative]) -> Option<SwitchedSource> {
    let is_java = syntax.language == Language::Java;
    let switch = if is_java { "gridescape.Batch.edit" } else { "gridescape_edit" };
    let mut choices: BTreeMap<_, String> = BTreeMap::new();
    for Alternative { edit, site, code } in alternatives {
        let choice = match site.kind {
            SiteKind::BetweenStatements => format!("if ({switch} == {edit}) {{ {code} }}"),
            SiteKind::Statement => format!("if ({switch} == {edit}) {{ {code} }} else"),
            SiteKind::Condition => format!("{switch} == {edit} ? !!({code}) :"),
            SiteKind::Value => format!("{switch} == {edit} ? ({code}) :"),
        };
        let is_wrapping = site.kind != SiteKind::BetweenStatements;
        let order = (site.range.start, is_wrapping, Reverse(site.range.end), site.kind);
        *choices.entry(order).or_default() +=
            &format!("\n{OPENING_MARK}{edit}\n{choice}\n{CLOSING_MARK}\n");
    }
    let (mut closings, mut openings) = (Vec::new(), Vec::new());
    for ((start, _, Reverse(end), kind), choices) in choices {
        let (opening, closing) = match kind {
            SiteKind::BetweenStatements => (choices, ""),
            SiteKind::Statement => (format!("{{{choices}"), "}"),
            SiteKind::Condition => (format!("({choices}!!("), "))"),
            SiteKind::Value => (format!("({choices}("), "))"),
        };
        openings.push(Change::insert(start, opening));
        closings.push(Change::insert(end, closing));
    }
    closings.reverse();
    let mut changes =
        [closings, openings, default_values(syntax), loosened_fields(syntax)].concat();
    changes.sort_by_key(|change| change.range.start);
    let text = apply(syntax.text.as_bytes(), 0..syntax.text.len(), &changes);

    let mut edits: Vec<usize> = alternatives.iter().map(|it| it.edit).collect();
    edits.dedup();
    let text = with_steps_counted(&Syntax::parse(syntax.language, &text)?);
    Some(SwitchedSource { text, edits, refusals: 0 })
}

/// Java would refuse the whole file for one edit that leaves a variable unset.
fn default_values(syntax: &Syntax) -> Vec<Change> {
    let default_value = |declarator: Node| {
        let declaration = declarator.parent()?;
        let is_unset = declaration.label() == "local_variable_declaration"
            && declarator.field("value").is_none()
            && !declaration.text().starts_with("final");
        let value = match declaration.field("type")?.label() {
            _ if declarator.field("dimensions").is_some() => " = null",
            "integral_type" | "floating_point_type" => " = 0",
            "boolean_type" => " = false",
            _ => " = null",
        };
        is_unset.then(|| Change::insert(declarator.end(), value))
    };
    syntax.root().all(Kind::Declarator).into_iter().filter_map(default_value).collect()
}

/// It would too for a final field that is set behind a switch, and blame no edit.
fn loosened_fields(syntax: &Syntax) -> Vec<Change> {
    let is_set_later = |field: &Node| {
        let mut declarators = field.children().into_iter().filter(|it| it.is(Kind::Declarator));
        field.label() == "field_declaration" && declarators.any(|it| it.field("value").is_none())
    };
    let fields = syntax.root().all(Kind::Declaration).into_iter().filter(is_set_later);
    let modifiers = fields.flat_map(Node::children).filter(|it| it.label() == "modifiers");
    let words = modifiers.flat_map(Node::tokens).filter(|it| it.text() == "final");
    words.map(|word| word.replace("")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::edits::{EditHints, candidates};

    #[test]
    fn a_field_that_a_constructor_sets_is_not_final() {
        let text =
            b"class P { static final int N = 4; private final int r; P(int r) { this.r = r; } }";
        let edits = candidates(Language::Java, text, &EditHints::default());
        let sources = crate::edits::switched_sources(Language::Java, text, &edits);
        assert!(sources[0].text.contains("static final int N"), "{}", sources[0].text);
        assert!(sources[0].text.contains("private  int r;"), "{}", sources[0].text);
    }

    #[test]
    fn an_error_outside_every_edit_drops_those_that_may_cause_it() {
        let choices = [
            "if (gridescape_edit == 0) { n += 1; }",
            "if (gridescape_edit == 1) { m = n; }",
            "gridescape_edit == 2 ? !!(n == 0) :",
        ];
        let marked = choices
            .iter()
            .enumerate()
            .map(|(edit, it)| format!("{OPENING_MARK}{edit}\n{it}\n{CLOSING_MARK}\n"));
        let text = format!("f(() -> n);\n{}", marked.collect::<String>());
        let mut source = SwitchedSource { text, edits: vec![0, 1, 2], refusals: 0 };
        assert!(
            source.drop_rejected("A.java:1:9: cant.ref.non.effectively.final.var: n, (lambda)")
        );
        assert_eq!(source.edits, [1, 2]);
        assert!(source.drop_rejected("A.java:1:1: something else"));
        assert_eq!(source.edits, [2]);
        assert!(!source.drop_rejected("A.java:1:1: something else"));
    }
}

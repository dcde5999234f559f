//! A program that reads or writes a file, as it did on its writer's machine.

use super::Survey;
use crate::Language;
use crate::edits::edit::Change;
use crate::edits::kinds::Kind;
use crate::edits::reason::EditReason;
use crate::edits::syntax::Node;

/// One edit for all the files, since a judge has none of them.
pub(super) fn propose(survey: &Survey) {
    // What stands under `#ifndef ONLINE_JUDGE` is off already.
    let is_conditional =
        |node: Node| node.ancestors().any(|it| it.label().starts_with("preproc_if"));
    let uses = survey.nodes.iter().filter_map(|&it| Some((it, without_file(survey, it)?)));
    let uses: Vec<(Node, Vec<Change>)> = uses.collect();
    for (rank, wants_conditional) in [(5, false), (20, true)] {
        let mut chosen: Vec<&(Node, Vec<Change>)> = Vec::new();
        for found in uses.iter().filter(|it| wants_conditional || !is_conditional(it.0)) {
            if !chosen.iter().any(|outer| outer.0.holds(found.0)) {
                chosen.push(found);
            }
        }
        if let Some(&&(first, _)) = chosen.first() {
            let changes = chosen.iter().flat_map(|it| it.1.clone());
            survey.offer(rank, EditReason::UsesFile, first, changes);
        }
    }
}

/// What makes `node` use a standard stream, if it uses a file.
fn without_file(survey: &Survey, node: Node) -> Option<Vec<Change>> {
    if node.is(Kind::Simple) {
        let has = |names: &[&str]| node.all(Kind::Call).iter().any(|call| call.calls(names));
        let sets_stream = node.target_and_value().is_some_and(|it| it.0.text().starts_with("sys."));
        let is_redirection =
            has(&["freopen", "freopen_s", "setIn", "setOut"]) || has(&["open"]) && sets_stream;
        return is_redirection.then(|| vec![node.remove()]);
    }
    if node.is(Kind::Declaration) {
        return cpp_stream(survey, node);
    }
    let arguments = node.arguments();
    let path = *arguments.first().filter(|it| it.integer().is_none())?;
    let writes = arguments.get(1).is_some_and(|mode| mode.text().contains(['w', 'a']));
    let name = node.field("type").or(node.callee()).filter(|_| node.is(Kind::Call))?.text();
    let change = match (survey.syntax.language, name.trim_start_matches("java.io.")) {
        _ if path.text().contains("stdin") || path.text().contains("FileDescriptor") => None,
        (Language::Python, "open") => Some(path.replace(if writes { "1" } else { "0" })),
        (Language::JavaScript, "readFileSync") => Some(path.replace("0")),
        (Language::JavaScript, "createReadStream") => Some(node.replace("process.stdin")),
        (Language::C | Language::Cpp, "fopen") => {
            Some(node.replace(if writes { "stdout" } else { "stdin" }))
        }
        // Its result is kept or tested.
        (Language::C | Language::Cpp, "freopen") => {
            arguments.get(2).map(|it| node.replace(it.text()))
        }
        (Language::Java, "File" | "FileInputStream") => Some(node.replace("System.in")),
        (Language::Java, "FileOutputStream") => Some(node.replace("System.out")),
        (Language::Java, "PrintWriter") if path.is(Kind::Text) => Some(path.replace("System.out")),
        (Language::Java, "FileReader") => {
            Some(node.replace(format!("new {}InputStreamReader(System.in)", java_io(survey))))
        }
        (Language::Java, "FileWriter") => {
            Some(node.replace(format!("new {}OutputStreamWriter(System.out)", java_io(survey))))
        }
        _ => None,
    };
    Some(vec![change?])
}

fn java_io(survey: &Survey) -> &'static str {
    if survey.syntax.text.contains("java.io.*") { "" } else { "java.io." }
}

/// `ifstream in("input.txt");` becomes another name for `cin`, which is not opened or closed.
fn cpp_stream(survey: &Survey, declaration: Node) -> Option<Vec<Change>> {
    let written = declaration.field("type")?.text();
    let std = if written.starts_with("std::") { "std::" } else { "" };
    let (stream, standard) = match written.trim_start_matches("std::") {
        "ifstream" => ("istream", "cin"),
        "ofstream" => ("ostream", "cout"),
        _ => return None,
    };
    let name = declaration.declared_name()?.text();
    let mut changes = vec![match name == standard {
        true => declaration.remove(),
        false => declaration.replace(format!("{std}{stream}& {name} = {std}{standard};")),
    }];
    let is_its = |call: &Node| call.receiver().is_some_and(|it| it.text() == name);
    for call in survey.calls_of(&["open", "close", "is_open"]).into_iter().filter(is_its) {
        let statement = call.parent().filter(|it| it.is(Kind::Simple));
        changes.push(statement.map_or(call.replace("true"), Node::remove));
    }
    let text = &survey.syntax.text;
    if !text.contains("<iostream>") && !text.contains("<bits/") {
        changes.extend(text.find("<fstream>").map(|at| Change::new(at..at + 2, "<io")));
    }
    Some(changes)
}

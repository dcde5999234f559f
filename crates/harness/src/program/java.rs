//! Java, with any file name, class name and package.

use std::ffi::OsString;
use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Build;
use crate::run::{Limits, MEGABYTE};
use crate::{Error, Result};

/// The machine's own code and tables, which are not the program's doing.
const MACHINE_MEMORY: u64 = 256 * MEGABYTE;

/// The launcher and its arguments.
pub(super) fn compile(build: &Build) -> Result<(OsString, Vec<OsString>)> {
    let javac = build.compiler(&["javac"])?;
    let bytes = fs::read(build.source).map_err(|error| build.unreadable(error))?;
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_start_matches('\u{feff}');
    let outline = Outline::of(text);

    // javac insists that the file is named after its public class.
    let copy = build.folder.join(format!("{}.java", outline.public.as_deref().unwrap_or("Main")));
    fs::write(&copy, text)?;
    let classes = build.folder.join("classes");
    fs::create_dir(&classes)?;
    let mut command = Command::new(&javac);
    command.args([
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
        "-encoding",
        "UTF-8",
        "-nowarn",
    ]);
    command.args(&build.toolchain.flags).arg("-d").arg(&classes).arg(&copy);
    build.first_success([((), command)]).map_err(|error| match error {
        Error::Compile { messages, .. } => build.compile_error(
            messages.replace(&*copy.to_string_lossy(), &build.shown.to_string_lossy()),
        ),
        other => other,
    })?;

    let main =
        outline.main.ok_or_else(|| build.compile_error("no class has a `main` method".into()))?;
    let java = which::which(javac.with_file_name("java"))
        .or_else(|_| which::which("java"))
        .map_err(|_| Error::MissingCompiler("java".into()))?;
    Ok((java.into(), vec!["-cp".into(), classes.into(), main.into()]))
}

/// The memory limit is given to the heap, so that garbage is collected and not held against the
/// program.
pub(super) fn flags(limits: &Limits) -> [String; 5] {
    [
        format!("-Xmx{}m", (limits.memory / MEGABYTE).max(8)),
        format!("-Xss{}m", stack(limits) / MEGABYTE),
        "-XX:+UseSerialGC".into(),
        "-XX:-UsePerfData".into(),
        "-DONLINE_JUDGE=true".into(),
    ]
}

pub(super) fn memory_with_overhead(limits: &Limits) -> u64 {
    limits.memory.saturating_add(stack(limits) + MACHINE_MEMORY)
}

/// Room for a million calls. With more, the machine takes seconds to report endless recursion.
fn stack(limits: &Limits) -> u64 {
    limits.stack().min(128 * MEGABYTE)
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Outline {
    /// The public top-level type.
    public: Option<String>,
    /// The full name of the outermost type with a `main` method: the public one, if it has one.
    main: Option<String>,
}

impl Outline {
    fn of(text: &str) -> Self {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
            let comment = r"//[^\r\n]*|/\*.*?\*/";
            let literal = r#"""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#;
            let word = r"[\w$.\x{80}-\x{10ffff}]+";
            Regex::new(&format!(r"(?s){comment}|{literal}|({word}|\S)")).expect("it is valid")
        });
        let tokens: Vec<&str> =
            TOKEN.captures_iter(text).filter_map(|token| Some(token.get(1)?.as_str())).collect();

        let mut outline = Self::default();
        let (mut package, mut mains) = (String::new(), Vec::new());
        // One entry for each open brace, with the name of the type that it opens, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut is_public, mut declared) = (false, None);
        for pair in tokens.windows(2) {
            match (pair[0], pair[1]) {
                ("package", name) => package = format!("{name}."),
                ("public", _) => is_public = true,
                ("class" | "interface" | "enum" | "record", name)
                    if name.starts_with(|c: char| c.is_alphabetic() || "_$".contains(c)) =>
                {
                    declared = Some(name);
                    if is_public && scopes.is_empty() {
                        outline.public = Some(name.into());
                    }
                }
                ("void", "main") => {
                    mains.extend(scopes.iter().copied().collect::<Option<Vec<&str>>>());
                }
                (mark @ ("{" | "}" | ";"), _) => {
                    match mark {
                        "{" => scopes.push(declared),
                        "}" => drop(scopes.pop()),
                        _ => {}
                    }
                    (is_public, declared) = (false, None);
                }
                _ => {}
            }
        }
        let usual = outline.public.as_deref().unwrap_or("Main");
        let main = mains.iter().min_by_key(|path| (path.len(), path.first() != Some(&usual)));
        // A `main` outside any class belongs to a class named after the file.
        let name = |path: &Vec<&str>| if path.is_empty() { usual.into() } else { path.join("$") };
        outline.main = main.map(|path| package + &name(path));
        outline
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(text: &str) -> (String, String) {
        let Outline { public, main } = Outline::of(text);
        (public.unwrap_or_default(), main.unwrap_or_default())
    }

    #[test]
    fn finds_the_public_class_and_the_one_to_start() {
        const MAIN: &str = "public static void main(String[] a) { char c = '{'; }";
        for (text, public, main) in [
            (format!("class Pair {{}} class Fire {{ {MAIN} }}"), "", "Fire"),
            (format!("package a.b; public final class X{{ {MAIN} }}"), "X", "a.b.X"),
            (format!("// public class No {{\n/* class A {{ */ class B {{ {MAIN} }}"), "", "B"),
            (format!("class T {{ {MAIN} }} public class 불 {{ {MAIN} }}"), "불", "불"),
            (
                format!("class A {{ String s = \"\\\"}}\"; public static class B {{ {MAIN} }} }}"),
                "",
                "A$B",
            ),
            (format!("public class P {{}} class Main {{ {MAIN} }}"), "P", "Main"),
            ("class Solution { int minMoves() { return 0; } }".into(), "", ""),
        ] {
            assert_eq!(names(&text), (public.into(), main.into()), "{text}");
        }
    }
}

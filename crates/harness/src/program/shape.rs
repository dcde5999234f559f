//! Decides whether a source runs as a function or as a program.

use gridescape_io::Judge;
use gridescape_source::{Language, Source, SourceNote, Tokens};

use super::Unusable;

/// How a source runs.
#[derive(Clone, Debug)]
pub struct SourceShape {
    /// Whether a driver calls it.
    pub is_function: bool,
    /// What in it may explain a failure.
    pub notes: Vec<SourceNote>,
}

impl SourceShape {
    /// An error if it can be neither for `problem`.
    pub fn of(source: &Source, problem: &Judge) -> Result<Self, Unusable> {
        let foreign_line = source.line_that_hides_the_next();
        let mut notes = Vec::from_iter(foreign_line.map(|line| SourceNote::NotUtf8 { line }));
        notes.extend(source.line_of_scanf_s().map(|line| SourceNote::ScanfS { line }));
        let Some(function) = problem.function() else {
            return Ok(Self { is_function: false, notes });
        };
        let (tokens, file, function) =
            (source.tokens(), source.name.clone(), function.name.clone());
        let defines_it = !source.defined_functions(&[&function]).is_empty();
        let is_function = defines_it && !source.is_program();
        if is_function && !has_a_driver(source.language) {
            return Err(Unusable::FunctionNeedsMain { file, language: source.language.name() });
        } else if is_function {
            notes.extend(is_python_2(source, &tokens).then_some(SourceNote::Python2));
        } else if defines_it {
            notes.push(SourceNote::RunsAsProgram { function });
        } else if !source.is_program() && solves_another_problem(source, &tokens) {
            return Err(Unusable::FunctionMissing { file, function });
        }
        Ok(Self { is_function, notes })
    }
}

fn has_a_driver(language: Language) -> bool {
    matches!(language, Language::Cpp | Language::Java | Language::Python | Language::JavaScript)
}

/// For a file that does not read: one that does not print either is some other function.
fn solves_another_problem(source: &Source, tokens: &Tokens) -> bool {
    let is_script = source.language.speed().is_script();
    let signs: &[&str] = if is_script { &["print", "stdout", "console"] } else { &["main"] };
    tokens.has("Solution") || !signs.iter().any(|sign| tokens.has(sign))
}

/// The marks of LeetCode's template for Python 2, and something that has changed since.
fn is_python_2(source: &Source, tokens: &Tokens) -> bool {
    let is_old = tokens.has_run(&["Solution", "(", "object"]) && source.text.contains(":rtype");
    let differs = ["/", "iteritems", "itervalues", "has_key", "map", "filter", "zip"];
    is_old && differs.iter().any(|word| tokens.has(word))
}

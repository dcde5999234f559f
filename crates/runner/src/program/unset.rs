//! Tells whether a C or C++ program reads memory that it has never set.
//!
//! It is built twice, with its variables filled in two ways. Nothing else differs from the plain
//! build, so a result that changes depends on what was in the memory.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::recipe::Recipe;
use super::{Program, tools};
use crate::Result;
use crate::run::{Ending, Limits};

/// A program that prints at random must not seem to follow the filling.
const RUNS: usize = 6;

struct Filling {
    /// For `-ftrivial-auto-var-init`, which GCC 12 and Clang 16 have.
    of_locals: &'static str,
    /// For `MALLOC_PERTURB_`. The GNU C library fills new memory with its complement (mallopt(3)).
    of_heap: &'static str,
}

const ZEROS: Filling = Filling { of_locals: "zero", of_heap: "255" };
const PATTERN: Filling = Filling { of_locals: "pattern", of_heap: "1" };

impl Program {
    pub(super) fn follows_the_filling(&self, input: &[u8], limits: Limits) -> Result<bool> {
        let Some(recipe) = &self.launch.recipe else { return Ok(false) };
        let (zeros, pattern) = std::thread::scope(|scope| {
            let zeros = scope.spawn(|| steady_result(self, recipe, &ZEROS, input, limits));
            let pattern = steady_result(self, recipe, &PATTERN, input, limits);
            (zeros.join().expect("compiling does not panic"), pattern)
        });
        let Some((zeros, pattern)) = zeros?.zip(pattern?) else { return Ok(false) };
        // What an earlier call left on the stack may be the one value that matters.
        let plain = self.run_other_build(Path::new(&self.launch.executable), &[], input, limits)?;
        let has_ended = matches!(plain.ending, Ending::Exited(_) | Ending::Signal(_));
        Ok(zeros != pattern || has_ended && zeros != (plain.ending, plain.stdout))
    }
}

/// The ending and the output, unless they vary, or the program does not build or end.
fn steady_result(
    program: &Program,
    recipe: &Recipe,
    filling: &Filling,
    input: &[u8],
    limits: Limits,
) -> Result<Option<(Ending, Vec<u8>)>> {
    let never = AtomicBool::new(false);
    let mut compiler = recipe.command(filling.of_locals);
    compiler.arg(format!("-ftrivial-auto-var-init={}", filling.of_locals));
    if tools::run(compiler, &recipe.folder, &never)?.ending != Ending::Exited(0) {
        return Ok(None);
    }
    let executable = recipe.executable(filling.of_locals);
    let mut first = None;
    for _ in 0..RUNS {
        let variables = [("MALLOC_PERTURB_", filling.of_heap)];
        let run = program.run_other_build(&executable, &variables, input, limits)?;
        let has_ended = matches!(run.ending, Ending::Exited(_) | Ending::Signal(_));
        let result = (run.ending, run.stdout);
        if !has_ended || first.as_ref().is_some_and(|first| *first != result) {
            return Ok(None);
        }
        first = Some(result);
    }
    Ok(first)
}
